import { codeConfusion, type CodingFigures } from '@shared/analysis/agreement/code-confusion';
import { codingAgreement } from '@shared/analysis/agreement/coding-agreement';
import { disagreementsIn, otherRulings, type Disagreement } from '@shared/analysis/agreement/disagreements';
import { runResults, tableHeadline, type Headline } from '@shared/analysis/agreement/run-results';
import { tableAgreement, type TableAgreement } from '@shared/analysis/agreement/table-agreement';
import { segmentRows, unitRows, type TableFormat } from '@shared/formats/agreement/coded-rows';
import {
  readCodingTable,
  type CodingOptions,
  type CodingTables,
} from '@shared/formats/agreement/read-coding-table';
import type { OutputCell, Table } from '@shared/formats/table/table';
import { writeCsv, writeXlsx } from '@shared/formats/table/write-table';
import { DEFAULT_RESAMPLING } from '@shared/stats/resampling';
import { pinCoding, withSignedNames, type CodedStudy, type Compared } from '@shared/study/agreement/pin';
import { pairsAmong } from '@shared/study/lookup';
import type { Adjudication, AgreementRun, CodingTable, PinnedCoding } from '@shared/study/records/agreement';
import type { Study } from '@shared/study/study';
import { reportProgress } from '../progress';

export { unalignedCodes } from '@shared/analysis/agreement/alignment';
export { proposeCodes } from '@shared/formats/agreement/read-coding-table';
export { readReturnFile, writePackFile, writeReturnFile } from '@shared/formats/pack-file';

const resampling = { ...DEFAULT_RESAMPLING, onProgress: reportProgress };
const MOST_CONFUSED_CODES = 12;

const pinnedOf = (study: CodedStudy, compared: Compared): PinnedCoding =>
  withSignedNames(study, 'transcripts' in compared ? compared : pinCoding(study, compared));

export function codingFigures(study: CodedStudy, compared: Compared): CodingFigures {
  const pinned = pinnedOf(study, compared);
  const pairs = pairsAmong([...pinned.coderIds.keys()]);
  return {
    agreement: codingAgreement(study, pinned, resampling),
    wasOpen: pinned.codes.filter(({ invented }) => invented).length * 2 > pinned.codes.length,
    confusions: pairs.map((pair) => ({ pair, ...codeConfusion(pinned, pair, MOST_CONFUSED_CODES) })),
  };
}

export function disagreements(
  study: CodedStudy & Pick<Study, 'adjudications'>,
  compared: Compared,
): { codes: PinnedCoding['codes']; found: Disagreement[]; others: Adjudication[] } {
  const pinned = pinnedOf(study, compared);
  const found = disagreementsIn(study, pinned);
  return { codes: pinned.codes, found, others: otherRulings(study, pinned, found) };
}

export function tableFigures(table: CodingTable): TableAgreement {
  return tableAgreement(table, resampling);
}

/** A table of codes with one coefficient for each variable, and no time spent on intervals. */
export function previewCodes(
  source: Table,
  options: CodingOptions,
): CodingTables & { headlines: Headline[] } {
  const read = readCodingTable(source, options);
  const headlines = read.variables.map(({ table }) =>
    tableHeadline(table, tableAgreement(table, { ...DEFAULT_RESAMPLING, resamples: 0 })),
  );
  return { ...read, headlines };
}

export function runHeadlines(study: Pick<Study, 'people'>, runs: readonly AgreementRun[]): Headline[] {
  return runs.map((run) => runResults(study, run, DEFAULT_RESAMPLING).headline);
}

const written = async (name: string, rows: OutputCell[][], format: TableFormat): Promise<Uint8Array> =>
  format === 'csv' ? writeCsv(rows) : writeXlsx([{ name, rows }]);

export function segmentsFile(study: Study, format: TableFormat): Promise<Uint8Array> {
  return written('segments', segmentRows(study), format);
}

export function unitsFile(study: CodedStudy, compared: Compared, format: TableFormat): Promise<Uint8Array> {
  return written('units', unitRows(study, pinnedOf(study, compared)), format);
}
