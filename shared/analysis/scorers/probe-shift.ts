import { pairedChange } from '../../stats/paired-change';
import type { Interval } from '../../stats/resampling';
import type { MachineScorer } from '../../study/records/scorer-study';
import { probePhraseOf } from '../../study/scorers/judging';

export interface Probe {
  phrase: string;
  n: number;
  /** The mean of the score with the phrase − the score without it. */
  value: number | null;
  ci: Interval | null;
}

/** Each case's score as it is, and with the phrase added or removed. */
export function probeShift(
  phrase: string,
  cases: readonly { plain?: number | null; changed: number | null; isAdded: boolean }[],
): Probe {
  const shifts = cases.flatMap(({ plain, changed, isAdded }) =>
    plain == null || changed === null ? [] : isAdded ? changed - plain : plain - changed,
  );
  return { phrase, n: shifts.length, ...pairedChange(shifts) };
}

/** On `caseIds` where those are given. Null for a scorer that was never probed. */
export function probeOf(
  scorer: Pick<MachineScorer, 'scores'>,
  rubricId: string,
  caseIds?: ReadonlySet<string>,
): Probe | null {
  const phrase = probePhraseOf(scorer);
  if (!phrase) return null;
  const own = scorer.scores.filter(
    (entry) => entry.rubricId === rubricId && entry.run === 1 && (caseIds?.has(entry.caseId) ?? true),
  );
  const plain = new Map(own.flatMap(({ caseId, score, probe }) => (probe ? [] : [[caseId, score] as const])));
  return probeShift(
    phrase,
    own.flatMap(({ caseId, score, probe }) =>
      probe?.phrase === phrase ? { plain: plain.get(caseId), changed: score, isAdded: probe.isAdded } : [],
    ),
  );
}
