import type { z } from 'zod';
import { containerMessages } from '../messages/files/containers';
import { LIMITS, pastLimit } from '../messages/limits';
import { refuse } from '../messages/refusal';
import { decodeText } from './encoding';
import type { NamedFile } from './file';

/** Checked on the text, before parsing spends memory on the nesting. */
function isNestedTooDeeply(text: string): boolean {
  let depth = 0;
  let inString = false;
  for (let index = 0; index < text.length; index++) {
    const mark = text[index];
    if (inString) {
      if (mark === '\\') index++;
      else if (mark === '"') inString = false;
    } else if (mark === '"') inString = true;
    else if (mark === ']' || mark === '}') depth--;
    else if ((mark === '[' || mark === '{') && ++depth > LIMITS.nesting) return true;
  }
  return false;
}

export function parseJson(file: NamedFile, text: string = decodeText(file).text): unknown {
  if (isNestedTooDeeply(text)) refuse(pastLimit.nesting, { file: file.name });
  try {
    return JSON.parse(text);
  } catch (error) {
    return refuse(containerMessages.notJson((error as Error).message), { file: file.name });
  }
}

/** `value` as the schema types it; otherwise a refusal that names the first wrong entry. */
export function checkShape<Schema extends z.ZodType>(
  value: unknown,
  schema: Schema,
  file: string,
): z.infer<Schema> {
  const checked = schema.safeParse(value, { reportInput: true });
  if (checked.success) return checked.data;
  const [issue] = checked.error.issues;
  const found = JSON.stringify(issue?.input)?.slice(0, 60) ?? null;
  return refuse(
    containerMessages.wrongEntry(issue?.path.map(String).join('.') ?? '', found, issue?.message ?? ''),
    { file },
  );
}

export function readJson<Schema extends z.ZodType>(
  file: NamedFile,
  schema: Schema,
  text?: string,
): z.infer<Schema> {
  return checkShape(parseJson(file, text), schema, file.name);
}
