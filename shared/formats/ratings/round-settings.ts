// The keys of `study.json` that concern rating rounds.
import { z } from 'zod';
import {
  DESIGN_SETTINGS,
  RULE_SETTINGS,
  SCALE_SETTINGS,
  STOPPING_SETTINGS,
  THRESHOLD_SETTINGS,
} from '../../settings/ratings';
import {
  authorityTablesSchema,
  criterionSchema,
  ratingRoundSchema,
  thresholdsSchema,
} from '../../study/records/rating-round';
import { SETTINGS_FILE, shapeOf } from '../folder/settings';
import { checkShape } from '../json';

const commonSchema = z.object({
  ...shapeOf({
    ...THRESHOLD_SETTINGS,
    ...RULE_SETTINGS,
    ...STOPPING_SETTINGS,
    ...SCALE_SETTINGS,
    ...DESIGN_SETTINGS,
  }),
  byCriterion: thresholdsSchema.shape.byCriterion,
  expertsIn: z.enum(['rows', 'columns']).optional(),
  labels: z.array(z.string()).optional(),
  criterion: criterionSchema.optional(),
});

const roundSchema = commonSchema.extend({
  round: z.int().positive(),
  name: z.string().optional(),
  instructions: z.string().optional(),
  consent: z.string().optional(),
  /** The headings that are criteria, whatever else their words may suggest. */
  criteria: z.array(criterionSchema).optional(),
  /** The wording that experts saw; unlike `labels`, it does not affect how cells are read. */
  wording: z.array(z.string()).optional(),
  closed: z.boolean().optional(),
  asksAuthority: z.boolean().optional(),
  authorityTables: authorityTablesSchema.optional(),
  thresholdChanges: ratingRoundSchema.shape.thresholdChanges.optional(),
  /** Experts whose response came after closing. */
  late: z.array(z.string()).optional(),
  /** Those whose response held no rating. Given this list, any other empty column is someone who never replied. */
  blank: z.array(z.string()).optional(),
});
export type RoundSettings = z.infer<typeof roundSchema>;

export const ratingSettingsSchema = commonSchema.extend({ ratingRounds: z.array(roundSchema).optional() });

/** One round's settings. Top-level keys, which flags override, hold for every round; `overridden` names those that displaced the round's own. */
export function settingsOfRound(
  settings: Readonly<Record<string, unknown>>,
  round: number,
): RoundSettings & { overridden: string[] } {
  const { ratingRounds = [], ...common } = checkShape(settings, ratingSettingsSchema, SETTINGS_FILE);
  const own = ratingRounds.find((entry) => entry.round === round) ?? { round };
  const overridden = (Object.keys(common) as (keyof typeof common)[]).filter(
    (key) => key in own && String(own[key]) !== String(common[key]),
  );
  // Rules for every round are also for every criterion.
  return { ...own, ...((common.keep ?? common.drop) && { byCriterion: undefined }), ...common, overridden };
}
