import { z } from 'zod';
import { refuse } from '../../messages/refusal';
import { fitMessages as messages } from '../../messages/scorers/fitting';
import { savedScorerSchema, type SavedScorer } from '../../study/records/scoring-model';
import { digestOf } from '../../study/rounds';
import type { NamedFile } from '../file';
import { checkShape, parseJson } from '../json';

const FORMAT = 'facetwork-scorer';

/** Heads the column by which a table of scores marks the cases that its scorer learned from. */
export const SEEN_HEADING = 'seen in training';

export function writeScorer(scorer: SavedScorer): { digest: string; bytes: Uint8Array } {
  const content = savedScorerSchema.parse(scorer);
  const digest = digestOf(content);
  return {
    digest,
    bytes: new TextEncoder().encode(`${JSON.stringify({ format: FORMAT, digest, ...content }, null, 1)}\n`),
  };
}

export function readScorer(file: NamedFile): SavedScorer & { digest: string } {
  const place = { file: file.name };
  const json = parseJson(file);
  const head =
    z.object({ format: z.literal(FORMAT), version: z.number(), digest: z.string() }).safeParse(json).data ??
    refuse(messages.notAScorer, place);
  if (head.version > 1) refuse(messages.newerScorer, place);
  const content = checkShape(json, savedScorerSchema, file.name);
  return digestOf(content) === head.digest
    ? { ...content, digest: head.digest }
    : refuse(messages.altered, place);
}
