import { findingsOf, publicationIn, type Publication } from '../../analysis/publish/publication';
import { writeCsv, writeXlsx } from '../../formats/table/write-table';
import type { Language } from '../../messages/message';
import { stageName } from '../../messages/terms';
import { memoised } from '../../study/lookup';
import { typeset, type SetReport } from '../document/typeset';
import { PRINT_WIDTH } from '../drawing/drawing';
import { drawingToSvg } from '../drawing/svg';
import { weightedTree } from '../charts/weighted-tree';
import { studyReport } from '../study-report';
import { writeHtml } from '../writers/html';
import { worksheetsOf } from '../writers/workbook';
import { frameworkJson } from './framework-json';
import { weightedFrameworkRows } from './framework-rows';

export const EXPORT_NAMES = [
  'framework.json',
  'framework.csv',
  'framework.xlsx',
  'framework.svg',
  'report.html',
  'report.docx',
] as const;
export type ExportName = (typeof EXPORT_NAMES)[number];

/** Analyses the publication once, and then writes whichever of its files is asked for. */
export function exporterOf(
  publication: Publication,
  language: Language,
): (name: ExportName) => Promise<Uint8Array> {
  const analysed = memoised(findingsOf);
  const worded = publicationIn(publication, language);
  const findings = analysed(worded);
  let cached: SetReport | undefined;
  const report = (): SetReport => (cached ??= typeset(studyReport(worded, findings), language));
  const rows = weightedFrameworkRows(findings, language, publication.study.about.levelNames);
  const writers: Record<ExportName, () => string | Uint8Array | Promise<string | Uint8Array>> = {
    // Programs match its names with those of the replication package, whatever the language.
    'framework.json': () => frameworkJson(publication, analysed(publication), language),
    'framework.csv': () => writeCsv(rows),
    'framework.xlsx': () => writeXlsx(worksheetsOf(report(), { name: stageName.framework[language], rows })),
    'framework.svg': () =>
      drawingToSvg(weightedTree(findings.weights.nodes, { width: PRINT_WIDTH, language })),
    'report.html': () => writeHtml(report()),
    'report.docx': async () => (await import('../writers/docx')).writeDocx(report()),
  };
  return async (name) => {
    const content = await writers[name]();
    return typeof content === 'string' ? new TextEncoder().encode(content) : content;
  };
}
