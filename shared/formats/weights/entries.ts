import { answers, roleNames } from '../../messages/files/reading';
import { LIMITS, pastLimit } from '../../messages/limits';
import type { Message } from '../../messages/message';
import { refuse } from '../../messages/refusal';
import {
  comparisonFileMessages,
  comparisonRoles,
  type PairNames,
} from '../../messages/weights/comparison-files';
import { tidyName } from '../../text/names';
import { columnLabel, doubt, leavingOut, type Answer } from '../table/choices';
import { proposeFields, requireRoles, type Field } from '../table/columns';
import { combinationsIn } from '../table/grid';
import { columnsWith, settle } from '../table/reading';
import { rowsIn } from '../table/rows';
import type { Reading, Table, TableOptions } from '../table/table';
import { itemKey, proposeMatrix } from './matrix-reading';

/** One cell of a matrix or one long row, as written. */
export interface Entry extends PairNames {
  /** Undefined where the table has no such column. */
  parent?: string;
  cell: string;
  /** What the expert answered before revising; '' if they did not. */
  firstCell: string;
  row: number;
}

export interface Entries {
  layout: 'matrix' | 'rows';
  /** In order of first appearance. */
  items: string[];
  entries: Entry[];
  notes: Message[];
}

// prettier-ignore
const FIELDS = {
  expert: { name: roleNames.expert, headings: ['expert'], meanings: ['rater', 'respondent'] },
  parent: { name: comparisonRoles.parent, headings: ['parent', '上级', '上级节点', '上级指标', '父节点', '父级', '上級'] },
  left: { name: comparisonRoles.left, headings: ['left', 'left item', 'item a', '左', '左项', '左侧', '左边', '左項', '指标a', '左侧指标'] },
  right: { name: comparisonRoles.right, headings: ['right', 'right item', 'item b', '右', '右项', '右侧', '右边', '右項', '指标b', '右侧指标'] },
  value: { name: comparisonRoles.value, headings: ['value', 'ratio', 'judgment', 'judgement', '比值', '值', '数值', '标度', '判断值', '數值', '取值', '分值'] },
  first: { name: comparisonRoles.first, headings: ['first value', '初次比值'] },
} satisfies Record<string, Field>;

/** Where pairs repeat and no heading says "expert", a column that tells the repeats apart may name the experts. */
function doubtExpertColumn(reading: Reading): void {
  const distinct = (columns: number[]): number => combinationsIn(reading, columns);
  const pair = columnsWith(reading, 'parent', 'left', 'right');
  const own = columnsWith(reading, 'unused').filter((column) => distinct([...pair, column]) > distinct(pair));
  const [column] = own.sort((a, b) => distinct([a]) - distinct([b]));
  if (column === undefined) return;
  const label = columnLabel(reading, column);
  const naming: Answer = [{ column: { expert: [label] } }, answers.counts(roleNames.expert)];
  doubt(reading, comparisonFileMessages.namesExperts(label), [naming, leavingOut(label)], { column });
}

/** A labelled square matrix, or else long rows. */
export function proposeComparisons(table: Table, options?: TableOptions): Reading {
  const chosen = Object.keys({ ...table.choices.column, ...options?.column });
  const isLong = chosen.some((role) => !['label', 'item'].includes(role));
  const matrix = isLong ? undefined : proposeMatrix(table, options);
  if (matrix && columnsWith(matrix, 'item').length > 1) return matrix;
  const reading = proposeFields(table, FIELDS, options);
  if (matrix && columnsWith(reading, 'left', 'right').length === 0) return matrix;
  if (!reading.uses.includes('expert') && reading.uses.includes('left')) doubtExpertColumn(reading);
  return { ...reading, layout: 'long' };
}

/** Gives every spelling of a name its first one, and notes where that was more than tidying. */
function speller(notes: Message[]): (text: string) => string {
  const names = new Map<string, string>();
  const spellings = new Map<string, string>();
  return (text) => {
    const known = spellings.get(text);
    if (known !== undefined) return known;
    const key = itemKey(text);
    const name = names.get(key) ?? tidyName(text);
    if (name !== tidyName(text)) notes.push(comparisonFileMessages.sameName(text, name));
    names.set(key, name);
    spellings.set(text, name);
    return name;
  };
}

function longEntries(table: Reading): Entries {
  const { file, header, notes } = table;
  if (columnsWith(table, 'left', 'right').length === 0)
    refuse(comparisonFileMessages.unknownLayout(header.filter(Boolean)), { file });
  requireRoles(table, 'left', 'right', 'value');
  if (!table.uses.includes('expert')) notes.push(comparisonFileMessages.oneExpert);
  const [itemName, expertName] = [speller(notes), speller(notes)];
  const entries = rowsIn<keyof typeof FIELDS>(table).map((row): Entry => {
    const named = (role: keyof typeof FIELDS): string =>
      row.cell(role) || row.refuse(role, comparisonFileMessages.blankName);
    return {
      expert: row.has('expert') ? expertName(named('expert')) : null,
      parent: row.has('parent') ? row.cell('parent') : undefined,
      left: itemName(named('left')),
      right: itemName(named('right')),
      cell: row.cell('value'),
      firstCell: row.cell('first'),
      row: row.number,
    };
  });
  const items = [...new Set(entries.flatMap((entry) => [entry.left, entry.right]))];
  table.counted = { expert: [...new Set(entries.flatMap((entry) => entry.expert ?? []))], item: items };
  return { layout: 'rows', items, entries, notes };
}

/** Rows are matched to columns by name, so their order is free. */
function matrixEntries(reading: Reading): Entries {
  const { file, header, rows, notes } = reading;
  const itemName = speller(notes);
  const [[label = 0], columns] = [columnsWith(reading, 'label'), columnsWith(reading, 'item')];
  if (columns.length > LIMITS.siblings) refuse(pastLimit.siblings, { file });
  const items = columns.map((column) => itemName(header[column] ?? ''));
  const rowNames = rows.map(({ cells }) => itemName(cells[label] ?? ''));
  rowNames.forEach((name, index) => {
    const place = { file, row: rows[index]?.number };
    if (name === '') refuse(comparisonFileMessages.blankName, place);
    if (rowNames.indexOf(name) < index) refuse(comparisonFileMessages.repeatedLabel(name), place);
  });
  const entries = items.flatMap((left, index) => {
    if (items.indexOf(left) < index) refuse(comparisonFileMessages.repeatedLabel(left), { file });
    const { number: row, cells } =
      rows[rowNames.indexOf(left)] ?? refuse(comparisonFileMessages.noRowFor(left), { file });
    return items.map((right, place) => {
      return { expert: null, left, right, cell: cells[columns[place] ?? -1] ?? '', firstCell: '', row };
    });
  });
  reading.counted = { item: items };
  return { layout: 'matrix', items, entries, notes };
}

export function entriesOf(table: Table, options?: TableOptions): Entries {
  const reading = settle((choices) => proposeComparisons(table, choices), options);
  return reading.layout === 'long' ? longEntries(reading) : matrixEntries(reading);
}
