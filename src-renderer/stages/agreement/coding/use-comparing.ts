import {
  comparableCoders,
  defaultComparison,
  type CodedStudy,
  type Compared,
  type Comparison,
} from '@shared/study/agreement/pin';
import type { AgreementRun } from '@shared/study/records/agreement';
import { useMemo, useState } from 'react';
import { useStudy } from '../../../state/session';

export type CodingRun = Extract<AgreementRun, { unit: unknown }>;

/** What the results, the disagreements and the unit table are about. */
export interface Comparing {
  coded: CodedStudy;
  runs: CodingRun[];
  /** Null for the coding as it stands. */
  run: CodingRun | null;
  /** Null where there is nothing to compare yet. */
  compared: Compared | null;
  live: Comparison | null;
  showRun(id: string | null): void;
  change(settings: Partial<Comparison>): void;
}

export function useComparing(): Comparing {
  const { people, transcripts, codes, sheets, agreementRuns } = useStudy();
  const [runId, showRun] = useState<string | null>(null);
  const [chosen, setChosen] = useState<Partial<Comparison>>({});
  const coded = useMemo(() => ({ people, transcripts, codes, sheets }), [people, transcripts, codes, sheets]);
  const live = useMemo(() => {
    const defaults = defaultComparison(coded);
    const able = comparableCoders(coded).map(({ id }) => id);
    const coderIds = chosen.coderIds?.filter((id) => able.includes(id));
    return defaults && { ...defaults, ...chosen, coderIds: coderIds ?? defaults.coderIds };
  }, [coded, chosen]);
  const runs = agreementRuns.filter((run) => 'unit' in run);
  const run = runs.find(({ id }) => id === runId) ?? (live ? null : runs.at(-1)) ?? null;
  const change = (settings: Partial<Comparison>): void => setChosen({ ...chosen, ...settings });
  return { coded, runs, run, compared: run ?? live, live, showRun, change };
}
