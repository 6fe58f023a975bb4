import { HEADLINES, liveResults, runResults, type RunResults } from '@shared/analysis/agreement/run-results';
import { printed, readingOf } from '@shared/measures/measure';
import { agreementStatus as words } from '@shared/messages/agreement/agreement-stage';
import { verbatim } from '@shared/messages/message';
import { sum } from '@shared/stats/descriptives';
import { packOf } from '@shared/study/agreement/pack-of';
import { defaultComparison } from '@shared/study/agreement/pin';
import { memoised } from '@shared/study/lookup';
import type { AgreementRun } from '@shared/study/records/agreement';
import type { Study } from '@shared/study/study';
import type { StageStatus } from '../../workbench/stage';

const POINT_ESTIMATES = { resamples: 0, seed: 0 };
/** Past this, working out the live kappa after every edit would be felt while coding. */
const MOST_LIVE_CODINGS = 3000;

/** A kept run is worked out once, but past this that would still hold up opening the study. */
const MOST_KEPT_MARKS = 100_000;

const isHuge = (run: AgreementRun): boolean =>
  'transcripts' in run &&
  sum(run.transcripts.flatMap(({ marks }) => marks.map(({ length }) => length))) > MOST_KEPT_MARKS;

const keptResults = memoised((run: AgreementRun) => runResults({ people: [] }, run, POINT_ESTIMATES));

function statusOf({ procedureName, headline }: RunResults, isKept: boolean): StageStatus {
  const measure = HEADLINES[headline.key];
  const figure = words.figure(procedureName, measure.name, printed(measure, headline.value));
  if (measure.reading && readingOf(measure, headline.value)?.tone !== 'good')
    return { state: 'attention', headline: figure, next: words.revise };
  return isKept
    ? { state: 'done', headline: figure }
    : { state: 'started', headline: figure, next: words.keep };
}

export function agreementStatusOf(study: Study): StageStatus {
  if (packOf(study)) return { state: 'started', next: words.saveReturn };
  const kept = study.agreementRuns.at(-1);
  if (kept && isHuge(kept)) return { state: 'done', headline: verbatim(kept.name) };
  if (kept) return statusOf(keptResults(kept), true);
  if (defaultComparison(study)) {
    const isSmall = sum(study.sheets.map(({ codings }) => codings.length)) <= MOST_LIVE_CODINGS;
    const live = isSmall && liveResults(study, POINT_ESTIMATES);
    return live ? statusOf(live, false) : { state: 'started', next: words.keep };
  }
  const out = study.assignments.filter(({ receipts }) => receipts.length === 0).length;
  if (out > 0) return { state: 'started', headline: words.awaiting(out), next: words.importReturns };
  return { state: study.sortingTests.length > 0 ? 'started' : 'empty', next: words.begin };
}
