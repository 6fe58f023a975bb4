import { type ResultTable, type Text } from '../../measures/table';
import { worksheetOf } from '../../measures/worksheet';
import { common } from '../../messages/common';
import { inOwnWords, type LevelNames } from '../../messages/levels';
import { type Language } from '../../messages/message';
import { auditWords as words, facetTitle } from '../../messages/scorers/audit-tables';
import { levelName } from '../../messages/terms';
import type { AuditInput } from '../../study/records/scorers';
import type { AuditResults } from './audit-results';
import { auditTables, type OfFacet } from './tables';

type Sheet = ReturnType<typeof worksheetOf>;

export function facetSheet(table: ResultTable<OfFacet>, language: Language, levelNames?: LevelNames): Sheet {
  const facet = { heading: levelName.facet, cell: (row: OfFacet) => facetTitle(row.facet) };
  return worksheetOf({ ...table, columns: [facet, ...table.columns] }, language, levelNames);
}

/** An audit as a workbook: its figures unrounded, then the joined scores. */
export function auditWorkbook(
  audit: AuditInput,
  results: AuditResults,
  language: Language,
  levelNames?: LevelNames,
): Sheet[] {
  const t = (text: Text): string => inOwnWords(text, language, levelNames);
  const header = [words.case, levelName.facet, ...audit.raters, words.group, words.outcome, words.text];
  const scores = audit.cases.flatMap(({ id, group, outcome, text }, index) =>
    audit.facets.map(({ name, scores: given }) => [
      id,
      t(facetTitle(name)),
      ...given.map((column) => column[index] ?? null),
      group,
      outcome,
      text,
    ]),
  );
  return [
    ...auditTables(results).map((table) => facetSheet(table, language, levelNames)),
    { name: t(words.cases), rows: [header.map(t), ...scores] },
    { name: t(common.notes), rows: [common.notes, ...results.notes].map((note) => [t(note)]) },
  ].filter(({ rows }) => rows.length > 1);
}
