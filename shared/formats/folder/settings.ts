// `study.json` is written by hand, so it is brought to one spelling before any part reads it.
import { z } from 'zod';
import { folderMessages } from '../../messages/files/folder';
import type { Message } from '../../messages/message';
import { at } from '../../messages/refusal';
import { weightSettingsSchema } from '../../study/records/pairwise-round';
import { thresholdsSchema } from '../../study/records/rating-round';
import type { NamedFile } from '../file';
import { readJson } from '../json';

export const SETTINGS_FILE = 'study.json';

const NUMBERS = ['relevantFrom', 'minCvi', 'minScaleCvi', 'maxCv', 'maxCr', 'excludeAbove'];
const CHOICES = ['method', 'aggregate', 'level', 'expertsIn', 'criterion'];
const KEYS = [
  ...thresholdsSchema.keyof().options,
  ...weightSettingsSchema.keyof().options,
  ...CHOICES,
  ...['name', 'description', 'synthetic', 'scale', 'labels', 'categories', 'referenceGroup'],
  ...['ratingRounds', 'codingTables', 'equalWeights', 'exclusions', 'eligibility', 'audits', 'modelGroups'],
];
const OTHER_NAMES = {
  minCvi: ['cvi', 'icvi', 'minicvi'],
  minScaleCvi: ['scvi', 'scviave', 'minscvi'],
  maxCv: ['cv'],
  maxCr: ['cr', 'consistencyratio'],
  aggregate: ['aggregation'],
};

const bare = (key: string): string => key.toLowerCase().replace(/[^a-z]/g, '');
const KEY_OF = new Map([
  ...KEYS.map((key) => [bare(key), key] as const),
  ...Object.entries(OTHER_NAMES).flatMap(([key, names]) => names.map((name) => [name, key] as const)),
]);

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

function tidied(key: string, value: unknown): unknown {
  if (key === 'name' && typeof value === 'number') return String(value);
  if (typeof value !== 'string') return value;
  if (NUMBERS.includes(key) && /^-?\d*\.?\d+$/.test(value)) return Number(value);
  return CHOICES.includes(key) ? value.toLowerCase() : value;
}

/** The settings under their proper keys. A key that means nothing is noted, so that no misspelt threshold goes unseen. */
export function readSettings(file: NamedFile | undefined): {
  settings: Record<string, unknown>;
  notes: Message[];
} {
  const written = Object.entries(file ? readJson(file, z.looseObject({})) : {}).flatMap(ungrouped);
  const settings: Record<string, unknown> = {};
  const unknown: string[] = [];
  for (const [spelling, value] of written.filter(([, given]) => given !== null)) {
    const key = KEY_OF.get(bare(spelling));
    if (key) settings[key] = tidied(key, value);
    else unknown.push(spelling);
  }
  const note = at({ file: SETTINGS_FILE }, folderMessages.unknownSettings(unknown));
  return { settings, notes: unknown.length > 0 ? [note] : [] };
}
