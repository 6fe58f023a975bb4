import { agreementTerms, procedureNames } from '../../messages/agreement/agreement';
import { COEFFICIENTS } from '../../messages/agreement/coefficients';
import type { Message } from '../../messages/message';
import type { Interval, Resampling } from '../../stats/resampling';
import { defaultComparison, pinCoding, type CodedStudy } from '../../study/agreement/pin';
import type { AgreementRun } from '../../study/records/agreement';
import type { Study } from '../../study/study';
import { codingAgreement, type CodingAgreement } from './coding-agreement';
import { kappaReading } from './readings';
import { coefficientRows, tableAgreement, type TableAgreement } from './table-agreement';

/** The one figure that stands for a run. */
export interface Headline {
  name: Message;
  value: number | null;
  ci: Interval | null;
  /** Null for an overlap, which is only descriptive. */
  reading: Message | null;
}

/** `procedureName` goes wherever the figure does. */
export type RunResults = { procedureName: Message; headline: Headline } & (
  { kind: 'coding'; agreement: CodingAgreement } | { kind: 'table'; agreement: TableAgreement }
);

function codingResults(agreement: CodingAgreement): RunResults {
  const { procedure, pooledKappa, positiveAgreement } = agreement;
  const headline =
    procedure === 'overlap'
      ? { name: agreementTerms.positiveAgreement, value: positiveAgreement, ci: null, reading: null }
      : { name: agreementTerms.pooledKappa, ...pooledKappa, reading: kappaReading(pooledKappa.value) };
  return { kind: 'coding', procedureName: procedureNames[procedure], headline, agreement };
}

export function runResults(
  study: Pick<Study, 'people'>,
  run: AgreementRun,
  resampling: Resampling,
): RunResults {
  if (!('table' in run)) return codingResults(codingAgreement(study, run, resampling));
  const agreement = tableAgreement(run.table, resampling);
  const key = agreement.cohenKappa && run.table.level === 'nominal' ? 'cohenKappa' : 'krippendorffAlpha';
  const {
    value = null,
    ci = null,
    reading = null,
  } = coefficientRows(agreement).find((row) => row.key === key) ?? {};
  const headline = { name: COEFFICIENTS[key].name, value, ci, reading };
  return { kind: 'table', procedureName: procedureNames[run.procedure], headline, agreement };
}

/** The default codebook test on the sheets as they stand; null until two coders have finished the same transcript. */
export function liveResults(study: CodedStudy, resampling: Resampling): RunResults | null {
  const comparison = defaultComparison(study);
  return comparison && codingResults(codingAgreement(study, pinCoding(study, comparison), resampling));
}
