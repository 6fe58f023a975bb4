// `study.json` is written by hand, so it is brought to one spelling before any part reads it.
import { z } from 'zod';
import { folderMessages } from '../../messages/files/folder';
import type { Message } from '../../messages/message';
import { at } from '../../messages/refusal';
import type { Given, Settings } from '../../settings/setting';
import type { NamedFile } from '../file';
import { readJson } from '../json';

export const SETTINGS_FILE = 'study.json';

const aliases = z.registry<{ aliases: readonly string[] }>();

/** Declared settings as the entries of a part's schema. */
export function shapeOf<Declared extends Settings>(
  settings: Declared,
): { [Key in keyof Declared]: z.ZodOptional<z.ZodType<Given<Declared>[Key]>> } {
  const entries = Object.values(settings).map(({ key, input, aliases: others = [] }) => {
    const isValid = (given: unknown): boolean => input.read(given) !== undefined;
    const schema = z.custom(isValid, `give ${input.expected}`).transform(input.read).optional();
    aliases.add(schema, { aliases: others });
    return [key, schema];
  });
  return Object.fromEntries(entries);
}

const bare = (key: string): string => key.toLowerCase().replace(/[^a-z]/g, '');

/** The entries that say which method or scale an object describes, as in `"method": {"weights": "geometric"}`. */
const OWN_ENTRIES = new Map([
  ['method', ['name', 'weights']],
  ['scale', ['low', 'high', 'min', 'max']],
]);

type Entry = readonly [string, unknown];

const isObject = (value: unknown): value is object =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** Settings may be grouped under `thresholds`, `method` or `scale`. */
function ungrouped([key, value]: Entry): Entry[] {
  const group = bare(key);
  if (!isObject(value) || !['thresholds', 'method', 'scale'].includes(group)) return [[key, value]];
  const isOwn = ([inner]: Entry): boolean => OWN_ENTRIES.get(group)?.includes(inner) ?? false;
  const entries = Object.entries(value);
  const own = entries.filter(isOwn);
  const itself = group === 'scale' ? Object.fromEntries(own) : own[0]?.[1];
  return [...(own.length > 0 ? [[group, itself] as const] : []), ...entries.filter((entry) => !isOwn(entry))];
}

/** The settings under their proper keys. A key that means nothing is noted, so that no misspelt threshold goes unseen. */
export function readSettings(
  file: NamedFile | undefined,
  schemas: readonly z.ZodObject[],
): {
  settings: Record<string, unknown>;
  notes: Message[];
} {
  const spellings = schemas
    .flatMap(({ shape }) => Object.entries<z.ZodType>(shape))
    .flatMap(([key, schema]) =>
      [key, ...(aliases.get(schema)?.aliases ?? [])].map((name) => [bare(name), key] as const),
    );
  const keyOf = new Map(spellings);
  const written = Object.entries(file ? readJson(file, z.looseObject({})) : {}).flatMap(ungrouped);
  const settings: Record<string, unknown> = {};
  const unknown: string[] = [];
  for (const [spelling, value] of written.filter(([, given]) => given !== null)) {
    const key = keyOf.get(bare(spelling));
    if (key) settings[key] = value;
    else unknown.push(spelling);
  }
  const note = at({ file: SETTINGS_FILE }, folderMessages.unknownSettings(unknown));
  return { settings, notes: unknown.length > 0 ? [note] : [] };
}
