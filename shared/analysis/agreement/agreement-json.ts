// Agreement as `--json` and framework.json give it. These keys are a promise.
import type { CodingAgreement, GroupAgreement } from './coding-agreement';
import type { TableAgreement } from './table-agreement';
import { coefficientTable, type CodeRow } from './tables';

function codeJson(code: CodeRow): Record<string, unknown> {
  const { id, name, both, onlyFirst, onlySecond, neither, fleissKappa, krippendorffAlpha } = code;
  const { kappa, ci, positiveAgreement, prevalence } = code;
  return {
    ...{ id, name, both, onlyFirst, onlySecond, neither, fleissKappa, krippendorffAlpha },
    ...{ kappa, ci, positiveAgreement, prevalence },
  };
}

export function tableAgreementJson(agreement: TableAgreement): Record<string, unknown> {
  const { units, pairedUnits, coders, level, categories, confusion, notes } = agreement;
  const coefficients = coefficientTable(agreement).entries.map(({ measure, value, se, ci }) => [
    measure.key,
    { value, se, ci },
  ]);
  return {
    ...{ units, pairedUnits, coders, level, categories },
    ...Object.fromEntries(coefficients),
    confusion: confusion && { first: confusion.first, second: confusion.second, counts: confusion.counts },
    codes: agreement.codes?.map(codeJson),
    notes,
  };
}

/** No figure holds for several variables together, so those at the top are null. */
export function variablesJson(
  variables: readonly { name: string; agreement: TableAgreement }[],
): Record<string, unknown> {
  const [{ agreement: first } = { agreement: undefined }] = variables;
  const nulls = first
    ? coefficientTable(first).entries.map(({ measure }) => [measure.key, { value: null }])
    : [];
  return {
    units: Math.max(...variables.map(({ agreement }) => agreement.units)),
    ...{ pairedUnits: null, coders: first?.coders, level: first?.level, categories: null },
    ...Object.fromEntries(nulls),
    variables: variables.map(({ name, agreement }) => ({ name, ...tableAgreementJson(agreement) })),
  };
}

function groupJson(
  { coderNames, pooledKappa, positiveAgreement, codes }: GroupAgreement,
  withIds: boolean,
): Record<string, unknown> {
  return {
    coderNames,
    pooledKappa: { value: pooledKappa.value, ci: pooledKappa.ci },
    positiveAgreement,
    codes: codes.map((code) => codeJson(withIds ? code : { ...code, id: undefined })),
  };
}

export function codingAgreementJson(
  agreement: CodingAgreement,
  { withIds } = { withIds: true },
): Record<string, unknown> {
  const { procedure, unit, units, coders, transcripts, pairs, notes } = agreement;
  return {
    procedure,
    unit,
    units,
    coders,
    transcripts,
    ...groupJson(agreement, withIds),
    pairs: pairs.map((pair) => groupJson(pair, withIds)),
    notes,
  };
}
