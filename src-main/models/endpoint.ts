import type { ModelReply, ModelRequest } from '@shared/host/models';
import type { Language } from '@shared/messages/message';
import { endpointMessages } from '@shared/messages/models/endpoint';
import { refuse } from '@shared/messages/refusal';
import { setTimeout as sleep } from 'node:timers/promises';
import OpenAI, { type APIError, type ClientOptions } from 'openai';
import { Agent, fetch } from 'undici';
import { kindOf, refusesTemperature, waitAfter, type Failure } from './failures';

export interface EndpointOptions {
  baseUrl: string;
  /** Blank for a local server that wants none. */
  apiKey: string;
  retries: number;
  timeoutSeconds: number;
  signal: AbortSignal;
  /** Of the failures that are told in our own words. */
  language?: Language;
}

export interface Reply extends ModelReply {
  finishReason: string | null;
}

/** The server, not the model, ended such a reply, so its text says nothing of what the model can do. */
const INCOMPLETE = /length|max.?tokens|filter|sensitive|safety/i;
/** The server broke off, and may not the next time. The second is DeepSeek's. */
const BROKEN_OFF = /error|insufficient_system_resource/i;

/** The client keeps only `error` of an error's body, but Gemini wraps that in an array and others have none. */
class Client extends OpenAI {
  protected override makeStatusError(
    status: number,
    body: object | undefined,
    message: string | undefined,
    headers: Headers,
  ): APIError {
    const [first] = [body].flat() as ({ error?: unknown } | undefined)[];
    return super.makeStatusError(status, { error: first?.error ?? first }, message, headers);
  }
}

/** An OpenAI-compatible chat endpoint, with its retries. */
export class Endpoint {
  private readonly client: OpenAI;
  private readonly refusingTemperature = new Set<string>();
  /** A rate limit holds back every request, not only the one that met it, which is why the client's own retries are off. */
  private notBefore = 0;

  constructor(private readonly options: EndpointOptions) {
    const { baseUrl, apiKey, timeoutSeconds } = options;
    // Given a blank address, the client would fall back on one of its own.
    const url = URL.canParse(baseUrl) ? new URL(baseUrl) : undefined;
    if (!url || !/^https?:$/.test(url.protocol) || url.username || url.password || url.search)
      refuse(endpointMessages.badAddress);
    if (/[^\x21-\x7e]/.test(apiKey)) refuse(endpointMessages.badKey);
    // Node's own fetch gives up after 300 s, whatever the timeout.
    const transport = {
      fetch,
      fetchOptions: { dispatcher: new Agent({ headersTimeout: 0, bodyTimeout: 0 }) },
    };
    this.client = new Client({
      ...(transport as unknown as ClientOptions),
      baseURL: url.href.replace(/\/(chat\/completions\/?)?$/, ''),
      apiKey: apiKey || 'none',
      defaultHeaders: apiKey ? {} : { Authorization: null },
      organization: null,
      project: null,
      maxRetries: 0,
      timeout: timeoutSeconds * 1000,
      logLevel: 'off',
    });
  }

  /** An incomplete reply is a failure that keeps what did arrive. Throws only when the signal is aborted. */
  async ask(request: ModelRequest): Promise<Reply | (Failure & Partial<Reply>)> {
    const { retries, signal, language = 'en' } = this.options;
    const recorded = JSON.stringify([request.model, request.extraBody]);
    if (this.withoutKey(recorded) !== recorded) refuse(endpointMessages.keyInRequest);
    for (let attempt = 0; ;) {
      while (Date.now() < this.notBefore) await sleep(this.notBefore - Date.now(), undefined, { signal });
      const withTemperature = !this.refusingTemperature.has(request.model);
      try {
        const reply = await this.complete(request, withTemperature);
        const reason = reply.finishReason ?? '';
        if (INCOMPLETE.test(reason))
          return { ...reply, kind: 'incomplete', error: endpointMessages.endedBy(reason)[language] };
        return reply.text.trim()
          ? reply
          : { ...reply, kind: 'incomplete', error: endpointMessages.blank[language] };
      } catch (error) {
        signal.throwIfAborted();
        if (withTemperature && refusesTemperature(error)) {
          this.refusingTemperature.add(request.model);
          continue;
        }
        const kind = kindOf(error);
        if (kind !== 'transient' || attempt >= retries)
          return { kind, error: this.withoutKey((error as Error).message).slice(0, 300) };
        const { milliseconds, holdsAll } = waitAfter(error, attempt++);
        if (holdsAll) this.notBefore = Math.max(this.notBefore, Date.now() + milliseconds);
        await sleep(milliseconds, undefined, { signal });
      }
    }
  }

  private async complete(
    { model, messages, temperature, extraBody }: ModelRequest,
    withTemperature: boolean,
  ): Promise<Reply> {
    const { signal, timeoutSeconds, language = 'en' } = this.options;
    const body = { ...(withTemperature && { temperature }), ...extraBody, model, messages };
    // The client's timeout ends with the headers, and it leaves its listener on any signal it is given.
    const request = new AbortController();
    const abort = (): void => request.abort();
    const timer = setTimeout(abort, timeoutSeconds * 1000);
    signal.addEventListener('abort', abort);
    try {
      const completion: Partial<OpenAI.ChatCompletion> | null = await this.client.chat.completions.create(
        body,
        { signal: request.signal },
      );
      const choice = completion?.choices?.[0];
      const finishReason = choice?.finish_reason ?? null;
      if (finishReason && BROKEN_OFF.test(finishReason))
        throw new Error(endpointMessages.endedBy(finishReason)[language]);
      // A filter may withhold the message altogether.
      if (!choice?.message && !INCOMPLETE.test(finishReason ?? ''))
        throw new Error(endpointMessages.noCompletion[language]);
      // Some servers send the text as a list of parts.
      const content = (choice?.message?.content ?? choice?.message?.refusal ?? '') as
        string | { text?: string }[];
      const text = typeof content === 'string' ? content : content.map((part) => part.text ?? '').join('');
      return {
        text: this.withoutKey(text),
        reportedModel: completion?.model ? this.withoutKey(completion.model) : null,
        finishReason,
        temperature: body.temperature ?? null,
      };
    } catch (error) {
      throw request.signal.aborted ? new Error(endpointMessages.timedOut(timeoutSeconds)[language]) : error;
    } finally {
      clearTimeout(timer);
      signal.removeEventListener('abort', abort);
    }
  }

  /** Servers echo a rejected key. A stand-in such as "x" is no secret, and hiding it would garble replies. */
  private withoutKey(text: string): string {
    const { apiKey } = this.options;
    return apiKey.length >= 6 ? text.replaceAll(apiKey, '[key]') : text;
  }
}
