import { CODING, COEFFICIENTS, type Coefficient } from '../../measures/agreement';
import { GENERAL } from '../../measures/general';
import { readingOf, type Measure } from '../../measures/measure';
import {
  figureCell,
  figureColumn,
  figureColumns,
  intervalColumn,
  readingColumn,
  resultTable,
  type Column,
  type ResultTable,
} from '../../measures/table';
import { agreementTableWords as words } from '../../messages/agreement/agreement';
import { common } from '../../messages/common';
import { listOf } from '../../messages/message';
import type { CodeAgreement, CodingAgreement, GroupAgreement } from './coding-agreement';
import type { Estimate, Estimates } from './estimates';

export interface CoefficientRow extends Estimate {
  measure: Measure<Coefficient>;
}

/** The coefficients that apply to a table, a row each. */
export function coefficientTable(estimates: Estimates): ResultTable<CoefficientRow> {
  return resultTable<CoefficientRow>({
    id: 'coefficients',
    title: words.coefficients,
    entries: Object.values(COEFFICIENTS).flatMap((measure) => {
      const estimate = estimates[measure.key];
      return estimate ? { ...estimate, measure } : [];
    }),
    columns: [
      { heading: words.coefficient, cell: ({ measure }) => measure.name },
      {
        ...figureColumn(GENERAL.value, () => null),
        cell: ({ measure, value }) => figureCell(measure, value),
      },
      figureColumn(GENERAL.se, ({ se }) => se),
      intervalColumn(GENERAL.value, ({ ci }) => ci),
      { heading: common.reading, cell: ({ measure, value }) => readingOf(measure, value)?.label ?? null },
    ],
  });
}

/** A code's figures, or without an id those of all codes pooled. */
export type CodeRow = Partial<CodeAgreement>;

function codeColumns(coderNames: readonly string[], kappas: readonly Column<CodeRow>[]): Column<CodeRow>[] {
  const only = (key: 'onlyFirst' | 'onlySecond', name = ''): Column<CodeRow> => ({
    ...figureColumn<CodeRow>(CODING[key], (row) => row[key]),
    heading: words.only(name),
  });
  const counts = [
    ...figureColumns(CODING.both),
    only('onlyFirst', coderNames[0]),
    only('onlySecond', coderNames[1]),
    ...figureColumns(CODING.neither),
  ];
  return [
    { heading: words.code, cell: ({ name }) => name ?? words.allCodes },
    ...(coderNames.length === 2 ? counts : []),
    ...kappas,
    ...figureColumns(CODING.positiveAgreement, CODING.prevalence),
  ];
}

const KAPPA_COLUMNS: Column<CodeRow>[] = [
  ...figureColumns(CODING.kappa),
  intervalColumn(CODING.kappa, ({ ci }) => ci),
];

export function codeTable(
  { procedure }: Pick<CodingAgreement, 'procedure'>,
  { codes, coderNames, pooledKappa: { value: kappa, ci }, positiveAgreement }: GroupAgreement,
): ResultTable<CodeRow> {
  const forMany = coderNames.length === 2 ? [] : figureColumns(CODING.fleissKappa, CODING.krippendorffAlpha);
  return resultTable<CodeRow>({
    id: 'codes',
    title: words.byCode,
    entries: [...codes, { kappa, ci, positiveAgreement: positiveAgreement ?? undefined }],
    style: ({ id }) => ({ bold: !id }),
    columns: codeColumns(coderNames, procedure === 'codebook' ? [...KAPPA_COLUMNS, ...forMany] : []),
  });
}

/** The same by code, for a table in which a unit may have several. */
export function setCodeTable(entries: readonly CodeRow[], coderNames: string[]): ResultTable<CodeRow> {
  const columns = codeColumns(coderNames, KAPPA_COLUMNS);
  return resultTable({ id: 'codes', title: words.byCode, entries, columns });
}

/** All coders together, then each pair where there are more than two. */
export function coderTable(agreement: CodingAgreement): ResultTable<GroupAgreement> {
  const isTest = agreement.procedure === 'codebook';
  return resultTable<GroupAgreement>({
    id: 'coders',
    title: words.pairs,
    entries: [agreement, ...agreement.pairs],
    columns: [
      { heading: CODING.coders.name, cell: ({ coderNames }) => listOf(coderNames) },
      isTest && figureColumn(CODING.pooledKappa, ({ pooledKappa }) => pooledKappa.value),
      isTest && intervalColumn(CODING.pooledKappa, ({ pooledKappa }) => pooledKappa.ci),
      ...figureColumns(CODING.positiveAgreement),
      isTest && readingColumn(CODING.pooledKappa, ({ pooledKappa }) => pooledKappa.value),
    ],
  });
}
