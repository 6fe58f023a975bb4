import { tableMessages } from '../../messages/files/tables';
import type { Message } from '../../messages/message';
import { refuse } from '../../messages/refusal';
import { scoringMessages as messages, scoringTableWords as words } from '../../messages/scoring/scoring';
import { nodesNamed } from '../../study/find-node';
import { pathsOf } from '../../study/items/facets';
import type { FrozenNode } from '../../study/records/framework';
import type { CaseRow, CaseValues, ScoringSettings } from '../../study/records/scoring';
import { labelOf, leavesOf, rowKey, rowsFor } from '../../study/scoring/cases';
import { pathName } from '../../study/tree';
import { nameKey, tidyName } from '../../text/names';
import { doubtfulComma, isMissing, isNoScore, missingNotes, parseNumber, parseRating } from '../table/cells';
import { leaveOutRows, rowName } from '../table/choices';
import { doubtPlaceholders } from '../table/judgments/propose';
import { columnsWith, isHidden, settle, startReading } from '../table/reading';
import type { OutputCell, Reading, Table, TableOptions } from '../table/table';
import { means } from '../table/vocabulary';

const PERCENT = /\s*[%％]$/;

const ROLES = {
  case: { name: words.case },
  rater: { name: words.rater },
  values: { name: words.indicator, isMany: true },
};

/** The leaves that a heading could mean, as it stands or else without its number and its unit: "1.2 Falls (per year)". */
function leavesHeaded(nodes: readonly FrozenNode[], heading: string): FrozenNode[] {
  const unnumbered = heading.replace(/^[A-Z]?\d+(\.\d+)*[.、)]?\s*/, '');
  const withoutUnit = (name: string): string => name.replace(/\s*[(（[][^(（[]*[)）\]]$/, '');
  const leaves = leavesOf(nodes);
  const letters = (name: string): string => nameKey(name).replace(/[\s\p{P}]/gu, '');
  const names = [heading, unnumbered, withoutUnit(heading), withoutUnit(unnumbered)];
  const found = [
    ...names.map((name) => nodesNamed(nodes, name).filter((node) => leaves.includes(node))),
    // Statistics programs turn "Follow-up" into "Follow.up" or "follow_up".
    ...names.map((name) => leaves.filter((leaf) => letters(name) && letters(leaf.name) === letters(name))),
  ].find(({ length }) => length > 0);
  const inFull = found?.filter(({ id }) => nameKey(pathName(nodes, id)) === nameKey(heading));
  return inFull?.length === 1 ? inFull : (found ?? []);
}

/** The first spare column. One that only counts the rows, or a survey's time stamp, gives way to a column of names. */
function caseColumn({ header, rows, uses }: Reading): number | undefined {
  const rater = uses.indexOf('rater');
  const hasWords = (column: number): boolean =>
    rows.every(({ cells }) => parseNumber(cells[column] || '0') === null);
  const isBookkeeping = (column: number): boolean =>
    means(header[column] ?? '', 'platform') ||
    rows.every(({ cells }, at) => Number(cells[column]) === Number(rows[0]?.cells[column]) + at);
  const tellsApart = (column: number): boolean =>
    new Set(rows.map(({ cells }) => `${cells[column]}\n${cells[rater]}`)).size === rows.length;
  const spare = [...header.keys()].filter((at) => !uses[at] && (at < uses.indexOf('values') || hasWords(at)));
  const [first] = spare;
  if (first === undefined || !isBookkeeping(first)) return first;
  const named = spare.filter((at) => !isBookkeeping(at) && hasWords(at));
  return named.find(tellsApart) ?? named[0] ?? first;
}

/** The case, its rater if there are several, and a column for each leaf, in any order. */
export function proposeCases(
  table: Table,
  nodes: readonly FrozenNode[],
  options?: TableOptions,
): Reading<keyof typeof ROLES> {
  const reading = startReading(table, ROLES, options);
  const { header, uses } = reading;
  header.forEach((heading, column) => {
    if (isHidden(reading, column)) uses[column] ??= 'hidden';
    else if (leavesHeaded(nodes, heading).length > 0) uses[column] ??= 'values';
    else if (means(heading, 'rater') && !uses.includes('rater')) uses[column] ??= 'rater';
  });
  if (!uses.includes('case')) {
    // Experts may themselves be what is scored.
    const column = caseColumn(reading) ?? uses.indexOf('rater');
    if (column >= 0) uses[column] = 'case';
  }
  leaveOutRows(reading, (row) => (/^(weights?|权重)$/i.test(rowName(row)) ? 'summary' : undefined));
  // Each leaf may have a unit of its own, so a code such as -99 is sought column by column.
  for (const column of columnsWith(reading, 'values')) doubtPlaceholders(reading, [column]);
  return { ...reading, uses: uses.map((use) => use ?? 'unused') };
}

export function readCases(
  table: Table,
  nodes: readonly FrozenNode[],
  scale: ScoringSettings['scale'],
  options: TableOptions = {},
): CaseValues & { notes: Message[] } {
  const reading = settle((choices) => proposeCases(table, nodes, choices), options);
  const { file, header, choices } = reading;
  const [columns, [rater = -1]] = [columnsWith(reading, 'values'), columnsWith(reading, 'rater')];
  if (columns.length === 0) refuse(messages.noColumns(header.filter(Boolean)), { file });
  const [name = refuse(messages.noCaseColumn, { file })] = columnsWith(reading, 'case');
  const leafIds: CaseValues['leafIds'] = [];
  for (const column of columns) {
    const heading = header[column] ?? '';
    const place = { file, column: heading };
    const found = leavesHeaded(nodes, heading);
    const [leaf = refuse(messages.notALeaf, place)] = found;
    if (found.length > 1) refuse(messages.ambiguous(heading, pathsOf(nodes, found)), place);
    if (leafIds.includes(leaf.id)) refuse(messages.twoColumns(leaf.name), place);
    const long = reading.rows.map(({ cells }) => cells[column] ?? '').filter((cell) => cell.length > 1);
    const fraction = long.some((cell) => PERCENT.test(cell)) && long.find((cell) => /^0?[.,]\d+$/.test(cell));
    if (fraction) refuse(messages.doubtfulFraction(fraction), place);
    const comma = doubtfulComma(long);
    if (comma) refuse(tableMessages.doubtfulComma(comma), place);
    leafIds.push(leaf.id);
  }

  const blanks: string[] = [];
  const seen = new Map<string, number>();
  const rows = reading.rows.map(({ number: row, cells }): CaseRow => {
    const values = columns.map((column) => {
      const cell = cells[column] ?? '';
      // A label such as "4 - Good" is a rating only on a scale; elsewhere its words could be a unit, as in "2 million".
      const value = (scale ? parseRating : parseNumber)(cell) ?? parseNumber(cell.replace(PERCENT, ''));
      if (isMissing(cell, choices) || (value === null && isNoScore(cell))) {
        blanks.push(cell);
        return null;
      }
      if (value !== null && !(scale && (value < scale.low || value > scale.high))) return value;
      const cause = value !== null && scale ? messages.offScale(value, scale) : messages.notANumber(cell);
      return refuse(cause, { file, row, column: header[column] });
    });
    const own = { name: tidyName(cells[name] ?? ''), rater: tidyName(cells[rater] ?? ''), values };
    if (own.name === '') refuse(messages.blankCase, { file, row });
    const key = rowKey(own);
    const earlier = seen.get(key);
    if (earlier) refuse(messages.repeated(own.name, earlier), { file, row });
    seen.set(key, row);
    return own;
  });
  if (rows.length === 0) refuse(messages.noRows, { file });
  const distinct = (key: 'name' | 'rater'): string[] =>
    [...new Set(rows.map((row) => row[key]))].filter(Boolean);
  reading.counted = {
    case: distinct('name'),
    ...(rater >= 0 && { rater: distinct('rater') }),
    values: columns.map((column) => header[column] ?? ''),
  };
  return {
    leafIds,
    rows,
    notes: [...reading.notes, ...missingNotes(blanks, { missing: [...new Set(blanks)] })],
  };
}

/** The table that `readCases` reads, with a column for every leaf. Without rows it is the template. */
export function caseRows(
  nodes: readonly FrozenNode[],
  values: CaseValues,
  headings: readonly [string, string] = ['case', 'rater'],
): OutputCell[][] {
  const leaves = leavesOf(nodes);
  const rows = rowsFor(
    values,
    leaves.map(({ id }) => id),
  );
  return [
    [...headings, ...leaves.map((leaf) => labelOf(nodes, leaf))],
    ...rows.map(({ name, rater, values: own }) => [name, rater || null, ...own]),
  ];
}
