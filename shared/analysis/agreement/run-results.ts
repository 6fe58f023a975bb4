import { CODING, COEFFICIENTS } from '../../measures/agreement';
import type { Uncorrected } from '../../measures/corrections';
import { procedureNames } from '../../messages/agreement/agreement';
import type { Message } from '../../messages/message';
import type { Interval, Resampling } from '../../stats/resampling';
import { defaultComparison, pinCoding, type CodedStudy } from '../../study/agreement/pin';
import type { AgreementRun, CodingTable } from '../../study/records/agreement';
import type { Study } from '../../study/study';
import { codingAgreement, type CodingAgreement } from './coding-agreement';
import { tableAgreement, type TableAgreement } from './table-agreement';

/** The measures that can stand for a run. An overlap's is only descriptive, and has no reading. */
export const HEADLINES = {
  codebook: CODING.pooledKappa,
  overlap: CODING.positiveAgreement,
  cohenKappa: COEFFICIENTS.cohenKappa,
  krippendorffAlpha: COEFFICIENTS.krippendorffAlpha,
};

export interface Headline {
  key: keyof typeof HEADLINES;
  value: number | null;
  ci: Interval | null;
}

/** `procedureName` goes wherever the figure does. */
export type RunResults = { procedureName: Message; headline: Headline } & (
  { kind: 'coding'; agreement: CodingAgreement } | { kind: 'table'; agreement: TableAgreement }
);

function codingResults(agreement: CodingAgreement): RunResults {
  const { procedure, pooledKappa, positiveAgreement } = agreement;
  const headline = {
    key: procedure,
    ...(procedure === 'overlap' ? { value: positiveAgreement, ci: null } : pooledKappa),
  };
  return { kind: 'coding', procedureName: procedureNames[procedure], headline, agreement };
}

/** Cohen's kappa for two known coders' nominal codes, and alpha for any other table. */
export function tableHeadline({ level, areCounts }: CodingTable, agreement: TableAgreement): Headline {
  const key = agreement.cohenKappa && !areCounts && level === 'nominal' ? 'cohenKappa' : 'krippendorffAlpha';
  const { value = null, ci = null } = agreement[key] ?? {};
  return { key, value, ci };
}

export function runResults(
  study: Pick<Study, 'people'> & Uncorrected,
  run: AgreementRun,
  resampling: Resampling,
): RunResults {
  if (!('table' in run)) return codingResults(codingAgreement(study, run, resampling));
  const agreement = tableAgreement(run.table, resampling, study);
  const headline = tableHeadline(run.table, agreement);
  return { kind: 'table', procedureName: procedureNames[run.procedure], headline, agreement };
}

/** The default codebook test on the sheets as they stand; null until two coders have finished the same transcript. */
export function liveResults(study: CodedStudy, resampling: Resampling): RunResults | null {
  const comparison = defaultComparison(study);
  return comparison && codingResults(codingAgreement(study, pinCoding(study, comparison), resampling));
}
