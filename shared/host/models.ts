import { z } from 'zod';
import { LANGUAGES } from '../messages/message';

/** One run of requests to one endpoint. The page makes up the id. */
const modelSessionSchema = z.object({
  id: z.string(),
  baseUrl: z.string(),
  apiKey: z.string(),
  language: z.enum(LANGUAGES),
});
export type ModelSession = z.infer<typeof modelSessionSchema>;

const modelRequestSchema = z.object({
  model: z.string(),
  messages: z.array(z.object({ role: z.enum(['system', 'user', 'assistant']), content: z.string() })),
  temperature: z.number(),
  /** Fields that a provider wants of its own. A temperature among them wins. */
  extraBody: z.record(z.string(), z.unknown()).optional(),
});
export type ModelRequest = z.infer<typeof modelRequestSchema>;

/** One prompt, alone and without history. */
export function loneRequest(prompt: string, settings: Omit<ModelRequest, 'messages'>): ModelRequest {
  return { ...settings, messages: [{ role: 'user', content: prompt }] };
}

/** The arguments of `askModel`, which each host checks. */
export const modelCallSchema = z.tuple([modelSessionSchema, modelRequestSchema]);

export interface ModelReply {
  text: string;
  reportedModel: string | null;
  /** Null where the model refused to have one set. */
  temperature: number | null;
}

/** A failed, cut-off or filtered request. `givesUp` says that the rest would fare no better. */
export interface ModelFailure {
  error: string;
  givesUp: boolean;
}

/** The page may not reach the network itself, so the host asks for it. */
export interface ModelHost {
  askModel(session: ModelSession, request: ModelRequest): Promise<ModelReply | ModelFailure>;
  /** Abandons the run's requests and forgets its key. */
  endModelRun(id: string): Promise<void>;
}

/** Further fields of a request, from a JSON object. Undefined for anything else, or fields that would change the request's kind. */
export function readExtraBody(json: string): Record<string, unknown> | undefined {
  try {
    const fields = z.record(z.string(), z.unknown()).parse(JSON.parse(json));
    return 'model' in fields || 'messages' in fields || fields.stream ? undefined : fields;
  } catch {
    return undefined;
  }
}
