// The keys of `study.json` that concern rating rounds.
import { z } from 'zod';
import { scaleMessages } from '../../messages/rating-terms';
import { refuse } from '../../messages/refusal';
import { parseScale } from '../../study/ratings/scale';
import {
  authorityTablesSchema,
  criterionSchema,
  ratingRoundSchema,
  thresholdsSchema,
  type Scale,
} from '../../study/records/rating-round';
import { checkShape } from '../json';

export const SETTINGS_FILE = 'study.json';

const scaleSetting = z.union([
  z.string(),
  z.tuple([z.int(), z.int()]).transform(([low, high]) => `${low}-${high}`),
  z.object({ low: z.int(), high: z.int() }).transform(({ low, high }) => `${low}-${high}`),
  z.object({ min: z.int(), max: z.int() }).transform(({ min, max }) => `${min}-${max}`),
]);

const commonSchema = thresholdsSchema.partial().extend({
  scale: scaleSetting.optional(),
  expertsIn: z.enum(['rows', 'columns']).optional(),
  labels: z.array(z.string()).optional(),
  criterion: criterionSchema.optional(),
});

const roundSchema = commonSchema.extend({
  round: z.int().positive(),
  name: z.string().optional(),
  instructions: z.string().optional(),
  consent: z.string().optional(),
  /** The wording that experts saw; unlike `labels`, it does not affect how cells are read. */
  wording: z.array(z.string()).optional(),
  closed: z.boolean().optional(),
  asksAuthority: z.boolean().optional(),
  authorityTables: authorityTablesSchema.optional(),
  thresholdChanges: ratingRoundSchema.shape.thresholdChanges.optional(),
  /** Experts whose response came after closing, and those whose response held no rating. */
  late: z.array(z.string()).optional(),
  blank: z.array(z.string()).optional(),
});
export type RoundSettings = z.infer<typeof roundSchema>;

const settingsSchema = commonSchema.extend({ ratingRounds: z.array(roundSchema).optional() });

/** People copy the flags' spelling: "min-cvi" and "min_cvi" mean `minCvi`. */
function camelCased(settings: unknown): Record<string, unknown> {
  const entries = typeof settings === 'object' && settings !== null ? Object.entries(settings) : [];
  return Object.fromEntries(
    entries.map(([key, value]) => [
      key.replace(/[-_](\w)/g, (_, letter: string) => letter.toUpperCase()),
      value,
    ]),
  );
}

/** One round's settings. Top-level keys, which flags override, hold for every round; `overridden` names those that displaced the round's own. */
export function settingsOfRound(
  settings: Readonly<Record<string, unknown>>,
  round: number,
): RoundSettings & { overridden: string[] } {
  const flat = { ...camelCased(settings.thresholds), ...camelCased(settings) };
  const { ratingRounds = [], ...common } = checkShape(flat, settingsSchema, SETTINGS_FILE);
  const own = ratingRounds.find((entry) => entry.round === round) ?? { round };
  const overridden = (Object.keys(common) as (keyof typeof common)[]).filter(
    (key) => key in own && String(own[key]) !== String(common[key]),
  );
  return { ...own, ...common, overridden };
}

export function scaleOfSettings({ scale }: RoundSettings): Scale | undefined {
  return scale === undefined
    ? undefined
    : (parseScale(scale) ?? refuse(scaleMessages.unreadable(scale), { file: SETTINGS_FILE }));
}
