import type { z } from 'zod';
import { containerMessages } from '../messages/files/containers';
import { LIMITS, pastLimit } from '../messages/limits';
import { refuse } from '../messages/refusal';
import type { NamedFile } from './file';

const [QUOTE, BACKSLASH, OPEN_LIST, CLOSE_LIST, OPEN_OBJECT, CLOSE_OBJECT] = new TextEncoder().encode(
  '"\\[]{}',
);

/** Checked on the bytes, before parsing spends memory on the nesting. */
function isNestedTooDeeply(bytes: Uint8Array): boolean {
  let depth = 0;
  let inString = false;
  for (let index = 0; index < bytes.length; index++) {
    const byte = bytes[index];
    if (inString) {
      if (byte === BACKSLASH) index++;
      else if (byte === QUOTE) inString = false;
    } else if (byte === QUOTE) inString = true;
    else if (byte === CLOSE_LIST || byte === CLOSE_OBJECT) depth--;
    else if ((byte === OPEN_LIST || byte === OPEN_OBJECT) && ++depth > LIMITS.nesting) return true;
  }
  return false;
}

/** Windows editors still save "Unicode" as UTF-16. */
function asUtf8(bytes: Uint8Array): Uint8Array {
  const label =
    bytes[0] === 0xff && bytes[1] === 0xfe
      ? 'utf-16le'
      : bytes[0] === 0xfe && bytes[1] === 0xff
        ? 'utf-16be'
        : null;
  return label ? new TextEncoder().encode(new TextDecoder(label).decode(bytes)) : bytes;
}

export function parseJson({ name, bytes }: NamedFile): unknown {
  const utf8 = asUtf8(bytes);
  if (isNestedTooDeeply(utf8)) refuse(pastLimit.nesting, { file: name });
  try {
    return JSON.parse(new TextDecoder('utf-8', { fatal: true }).decode(utf8));
  } catch (error) {
    return refuse(containerMessages.notJson((error as Error).message), { file: name });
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

export function readJson<Schema extends z.ZodType>(file: NamedFile, schema: Schema): z.infer<Schema> {
  return checkShape(parseJson(file), schema, file.name);
}
