import type { Disagreement } from '@shared/analysis/agreement/disagreements';
import { groupBy } from '@shared/study/lookup';
import type { CodeId, PersonId } from '@shared/study/records/ids';
import { overlaps } from '@shared/text/spans';

/** The disagreements behind one figure. */
export interface Narrowing {
  /** Only these codes. */
  codeIds?: readonly CodeId[];
  /** Only where these two differ. */
  pair?: readonly PersonId[];
  /** For a cell of the heat map: the first of the pair gave the first code, and the second the second in its place. */
  swapped?: boolean;
}

export function narrowed(
  all: readonly Disagreement[],
  coderIds: readonly PersonId[],
  { codeIds, pair, swapped }: Narrowing,
): Disagreement[] {
  const [first = -1, second = -1] = pair?.map((id) => coderIds.indexOf(id)) ?? [];
  const wanted = codeIds && new Set(codeIds);
  const found = all.filter(
    ({ codeId, applied }) => (wanted?.has(codeId) ?? true) && (!pair || applied[first] !== applied[second]),
  );
  if (!swapped) return found;
  const directed = found.filter(({ codeId, applied }) => applied[codeId === codeIds?.[0] ? first : second]);
  const byTranscript = groupBy(directed, ({ transcriptId }) => transcriptId);
  return directed.filter((one) =>
    byTranscript.get(one.transcriptId)?.some((other) => other.codeId !== one.codeId && overlaps(one, other)),
  );
}
