import { at, refuse } from '../../messages/refusal';
import { ratingTableMessages } from '../../messages/files/survey';
import { nameKey } from '../../text/names';
import { stemOf } from '../file';
import { parseRating } from '../table/cells';
import { columnsOf, leftOutNotes, type AnswerTest } from '../table/survey';
import type { Table, TableOptions } from '../table/table';
import {
  columnsHeaded,
  criterionIn,
  CRITERION_HEADINGS,
  ITEM_HEADINGS,
  PARENT_HEADINGS,
  valueColumns,
  type Arranged,
  type ItemName,
} from './layout';
import { itemNamesOf } from './row-names';

/** A row for each expert and item. A filled-in questionnaire is such a table, with one expert. */
export function longRows(table: Table, isAnswer: AnswerTest, options: TableOptions): Arranged {
  const { file, header } = table;
  const columns = columnsOf(table, isAnswer, options);
  const [labelColumn] = columnsHeaded(table, [...ITEM_HEADINGS, ...PARENT_HEADINGS]);
  const who = columns.find(({ kind, filled }) => kind === 'person' && filled.length > 0)?.index;
  const comment = columns.find(({ kind }) => kind === 'comment')?.index;
  const values = valueColumns(table);
  const names = itemNamesOf(table, labelColumn);

  const experts = new Map<string, { name: string; position: number }>();
  const items = new Map<string, Arranged['items'][number]>();
  const remarks: Arranged['remarks'] = [];
  let name = who === undefined ? stemOf(file) : '';
  table.rows.forEach(({ number, cells }, position) => {
    const item = names[position] as ItemName;
    // People write a name once above the rows that it covers.
    name = cells[who ?? -1] || name;
    if (!name || !item.label) {
      if (values.some((column) => cells[column]))
        refuse(ratingTableMessages.blankName, { file, row: number });
      return;
    }
    const expert = experts.get(nameKey(name)) ?? { name, position: experts.size };
    experts.set(nameKey(name), expert);
    for (const column of values) {
      const criterion = item.criterion ?? criterionIn(header[column] ?? '');
      const key = `${criterion} ${nameKey(item.label)}`;
      const entry = items.get(key) ?? { ...item, criterion, cells: [] };
      items.set(key, entry);
      const [earlier, text] = [entry.cells[expert.position]?.text, cells[column] ?? ''];
      if (
        earlier &&
        text &&
        (parseRating(earlier) ?? nameKey(earlier)) !== (parseRating(text) ?? nameKey(text))
      )
        refuse(ratingTableMessages.ratedTwice(name, item.label, earlier, text), { file, row: number });
      if (!earlier) entry.cells[expert.position] = { text, row: number, column: header[column] ?? '' };
    }
    const text = cells[comment ?? -1];
    if (text) remarks.push({ expert: expert.position, about: item.label, text });
  });

  const used = [
    labelColumn,
    who,
    comment,
    ...values,
    ...columnsHeaded(table, [...PARENT_HEADINGS, ...CRITERION_HEADINGS]),
  ];
  const unused = columns.filter(({ index, filled }) => !used.includes(index) && filled.length > 0);
  return {
    experts: [...experts.values()].map((expert) => ({ name: expert.name, email: '' })),
    items: [...items.values()],
    remarks,
    notes: [
      ...(who === undefined ? [at({ file }, ratingTableMessages.oneExpert(name))] : []),
      ...leftOutNotes(
        file,
        unused.map((column) => [column, 'description'] as const),
      ),
    ],
  };
}
