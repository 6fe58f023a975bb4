import { refuse } from '../../messages/refusal';
import { ratingTableMessages } from '../../messages/files/survey';
import { groupBy } from '../../study/lookup';
import { nameKey } from '../../text/names';
import type { Table } from '../table/table';
import { columnsHeaded, criterionIn, CRITERION_HEADINGS, PARENT_HEADINGS, type ItemName } from './layout';

/** The item that each row is about. Parents that are written once for several rows are carried down. */
export function itemNamesOf(table: Table, labelColumn: number | undefined): ItemName[] {
  const parentColumns = columnsHeaded(table, PARENT_HEADINGS)
    .filter((column) => column !== labelColumn)
    .reverse();
  const [criterionColumn] = columnsHeaded(table, CRITERION_HEADINGS);
  let above: string[] = [];
  const names = table.rows.map(({ number, cells }): ItemName => {
    const own = cells[labelColumn ?? -1] ?? '';
    const parents = parentColumns.map((column) => cells[column] ?? '');
    const firstGiven = parents.findIndex(Boolean);
    if (firstGiven >= 0) above = [...above.slice(0, firstGiven), ...parents.slice(firstGiven)];
    const path = own || firstGiven >= 0 ? [...above, own].filter(Boolean) : [];
    const stated = cells[criterionColumn ?? -1];
    const criterion = stated
      ? (criterionIn(stated) ??
        refuse(ratingTableMessages.unknownCriterion(stated), { file: table.file, row: number }))
      : null;
    return { label: path.at(-1) ?? '', heading: path.join(' > '), criterion };
  });
  const byLabel = groupBy(names, ({ label }) => nameKey(label));
  const repeats = new Set(
    [...byLabel]
      .filter(([, same]) => new Set(same.map(({ heading }) => nameKey(heading))).size > 1)
      .map(([key]) => key),
  );
  return names.map((name) => (repeats.has(nameKey(name.label)) ? { ...name, label: name.heading } : name));
}
