import type { UnitRange } from '../../text/units';
import type { PinnedTranscript } from '../records/agreement';

/** Units in a row on which the same coders, at least one, applied a code. */
export interface Stretch extends UnitRange {
  code: number;
  /** For each compared coder, whether they applied it. */
  applied: boolean[];
}

/** By code, then position. This is interval arithmetic: its cost follows the codings, not the units. */
export function stretchesOf({ marks }: PinnedTranscript): Stretch[] {
  const edges: { code: number; at: number; coder: number }[] = [];
  marks.forEach((own, coder) => {
    for (let index = 0; index < own.length; index += 3) {
      const code = own[index] as number;
      edges.push(
        { code, at: own[index + 1] as number, coder },
        { code, at: own[index + 2] as number, coder },
      );
    }
  });
  edges.sort((a, b) => a.code - b.code || a.at - b.at);
  const applied = marks.map(() => false);
  const stretches: Stretch[] = [];
  edges.forEach(({ code, at, coder }, index) => {
    applied[coder] = !applied[coder];
    const to = edges[index + 1]?.at ?? at;
    if (to > at && applied.includes(true)) stretches.push({ code, from: at, to, applied: [...applied] });
  });
  return stretches;
}
