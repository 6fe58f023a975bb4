import { itemFileMessages } from '../../messages/items/item-files';
import { roleNames } from '../../messages/files/reading';
import type { Message } from '../../messages/message';
import { at, refuse } from '../../messages/refusal';
import type { Edit } from '../../study/edit';
import {
  checkedDraft,
  itemsByName,
  needsNewVersion,
  storeItem,
  type ItemDraft,
} from '../../study/items/bank';
import { distinctName, facetOf, facetsMeant, itemTree, pathsOf } from '../../study/items/facets';
import { isRatingScale } from '../../study/items/kinds';
import { rankingText } from '../../study/items/ranking';
import { labelsOf } from '../../study/items/versions';
import { ensurePerson, findPerson, pseudonymOf } from '../../study/people';
import type { FrozenNode } from '../../study/records/framework';
import type { Item, ItemOption, ItemVersion } from '../../study/records/items';
import type { Study } from '../../study/study';
import { nameKey, tidyName } from '../../text/names';
import { isMissing } from '../table/cells';
import { requireRoles } from '../table/columns';
import type { OutputCell, Table } from '../table/table';
import {
  checkedAt,
  countOfRow,
  fieldsOf,
  itemOfRow,
  withoutZeroDecimals,
  type FieldList,
  type FieldName,
  type ItemFileRow,
} from './fields';
import {
  inLabelOrder,
  OPTION_HEADING,
  optionColumns,
  optionsAndKey,
  type OptionColumn,
} from './item-options';

type Bank = Pick<Study, 'nodes' | 'items'>;

export const ITEM_FIELDS: FieldList = {
  required: ['item', 'facet'],
  optional: [
    'key',
    'reversed',
    'dimension',
    'category',
    'formerFacet',
    'scenario',
    'question',
    'origin',
    'source',
    'author',
    'version',
    'reason',
  ],
  others: { option: { name: roleNames.option, isMany: true, test: OPTION_HEADING } },
};

export interface ItemRow {
  draft: ItemDraft;
  /** A pseudonym; blank keeps the author on record. */
  author: string;
  version: number;
  effect: 'new' | 'revised' | 'same';
}

export interface ItemsReading {
  rows: ItemRow[];
  /** For each row whose facet the framework lacks, why. Such an item is kept, needing a facet. */
  unplaced: Message[];
  notes: Message[];
}

/** The facets that a row could mean; its dimension and category settle a repeated name. */
function facetsOfRow(row: ItemFileRow, nodes: readonly FrozenNode[]): FrozenNode[] {
  const path = (['category', 'dimension', 'facet'] as const).map((name) => row.cell(name)).filter(Boolean);
  const byName = facetsMeant(nodes, row.cell('facet'));
  const byPath = byName.length > 1 ? facetsMeant(nodes, path.join(' > ')) : [];
  return byPath.length === 1 ? byPath : byName;
}

function originOf(row: ItemFileRow, source: string): Item['origin'] {
  const cell = row.cell('origin');
  if (/^(self|own|original|new|自编|原创|自行)/i.test(cell)) return 'self-developed';
  if (/^(adapt|改编)/i.test(cell)) return 'adapted';
  if (cell !== '') refuse(itemFileMessages.unknownOrigin(cell), row.place('origin'));
  return source === '' ? 'self-developed' : 'adapted';
}

/** In a table with a column for reversed items, a row with neither key nor options is a rating-scale item. */
function scoringOf(
  row: ItemFileRow,
  columns: readonly OptionColumn[],
  known?: readonly ItemOption[],
): Pick<ItemVersion, 'options' | 'key' | 'reversed'> {
  const isUnkeyed = [row.cell('key'), ...columns.map(({ column }) => row.cells[column] ?? '')].every((cell) =>
    isMissing(cell),
  );
  // A ranking item that has lost its key must not turn into a statement.
  if (row.has('reversed') && isUnkeyed && !known?.length)
    return { options: [], key: [], reversed: row.isYes('reversed') };
  const keyText = row.filled('key');
  return checkedAt(row.place('key'), () => optionsAndKey(row.cells, columns, keyText, known));
}

/** Reads items against a bank. A row with a known item's name updates it; columns the file lacks keep their values. */
export function readItems(table: Table, study: Bank): ItemsReading {
  const fields = fieldsOf(table, ITEM_FIELDS);
  if (!fields.reading.uses.includes('reversed')) requireRoles(fields.reading, 'key');
  const columns = optionColumns(fields.reading);
  const nodes = study.nodes.length > 0 ? itemTree(study) : [];
  const firstRows = new Map<string, number>();
  const unplaced: Message[] = [];
  if (table.rows.length === 0) refuse(itemFileMessages.noRows, { file: table.file });

  const rows = fields.rows.map((row): ItemRow => {
    const name = withoutZeroDecimals(tidyName(row.filled('item')));
    const first = firstRows.get(nameKey(name));
    if (first) refuse(itemFileMessages.repeatedItem(name, first), row.place('item'));
    firstRows.set(nameKey(name), row.number);

    const known = itemsByName(study.items).get(nameKey(name));
    const text = (field: FieldName, kept = ''): string => (row.has(field) ? row.cell(field) : kept);
    const former = text('formerFacet');
    const facet = text('facet') || former;
    const facets = facetsOfRow(row, nodes);
    if (facet === '' || (nodes.length > 0 && facets.length !== 1 && text('facet') !== ''))
      unplaced.push(at(row.place('facet'), itemFileMessages.unplaced(facet, pathsOf(nodes, facets))));
    const node = facets.length === 1 ? facets[0] : undefined;
    const source = text('source', known?.source);
    const stated = {
      name,
      facetId: node?.id ?? null,
      facet: node ? distinctName(nodes, node) : facet,
      origin: originOf(row, source),
      source,
      authorId: known?.authorId ?? null,
      scenario: text('scenario', known?.current.scenario),
      question: text('question', known?.current.question),
      reason: text('reason'),
      ...scoringOf(row, columns, known?.current.options),
    };
    const draft = checkedAt(row.place(), () => checkedDraft(stated));
    const effect = !known ? 'new' : needsNewVersion(known, draft) ? 'revised' : 'same';
    return { draft, author: tidyName(text('author')), version: countOfRow(row, 'version') ?? 1, effect };
  });

  // Merged cells leave the scenario blank on all rows but its first.
  const ranking = rows.filter(({ draft }) => !isRatingScale(draft));
  const bare = ranking.filter(({ draft }) => draft.scenario === '').map(({ draft }) => draft.name);
  const some = bare.length > 0 && bare.length < ranking.length;
  const notes = some ? [at({ file: table.file }, itemFileMessages.withoutScenario(bare))] : [];
  return { rows, unplaced, notes: [...summarised(unplaced), ...notes, ...fields.notes] };
}

function summarised(unplaced: readonly Message[]): Message[] {
  return unplaced.length > 0 ? [...unplaced.slice(0, 3), itemFileMessages.keptUnplaced(unplaced.length)] : [];
}

export function importItems(edit: Edit, rows: readonly ItemRow[]): void {
  const authors = new Map(
    [...new Set(rows.map(({ author }) => author).filter(Boolean))].map((author) => {
      const person = findPerson(edit.study, author);
      return [author, person && !person.withdrawnAt ? person.id : ensurePerson(edit, author, 'expert')];
    }),
  );
  const known = itemsByName(edit.study.items);
  for (const { draft, author, version } of rows) {
    const authorId = authors.get(author) ?? draft.authorId;
    storeItem(edit, { ...draft, authorId }, known.get(nameKey(draft.name)), version);
  }
}

/** Gives the items their earlier versions, from a table laid out as the items are. */
export function readEarlierVersions(edit: Edit, table: Table): void {
  const fields = fieldsOf(table, {
    ...ITEM_FIELDS,
    required: ['item', 'version'],
    optional: ['key', 'reversed', 'facet', 'scenario', 'question', 'reason'],
  });
  const columns = optionColumns(fields.reading);
  const { items } = edit.study;
  for (const row of fields.rows) {
    const { id, name, current, earlier } = edit.get('items', itemOfRow(row, items).id);
    const number = countOfRow(row, 'version') ?? current.number;
    if (number >= current.number || earlier.some((old) => old.number === number))
      refuse(itemFileMessages.notEarlier(name, number, current.number), row.place('version'));
    const version: ItemVersion = {
      number,
      scenario: row.cell('scenario'),
      question: row.cell('question'),
      facet: row.cell('facet'),
      reason: row.cell('reason'),
      ...scoringOf(row, columns),
    };
    edit.update('items', id, { earlier: [...earlier, version].sort((a, b) => a.number - b.number) });
  }
}

function contentColumns(versions: readonly ItemVersion[]): {
  header: string[];
  cells(version: ItemVersion): OutputCell[];
} {
  const worded = versions.filter(({ options }) => options.some(({ text }) => text !== ''));
  const labels = [...new Set(worded.flatMap(labelsOf))].sort(inLabelOrder);
  const ifRatingScale = (cell: string): string[] => (versions.some(isRatingScale) ? [cell] : []);
  return {
    header: [
      'scenario',
      'question',
      ...labels.map((label) => `option ${label}`),
      'key',
      ...ifRatingScale('reversed'),
      'version',
      'reason',
    ],
    cells: ({ scenario, question, options, key, reversed, number, reason }) => [
      scenario,
      question,
      ...labels.map((label) => options.find((option) => option.label === label)?.text ?? ''),
      rankingText(key),
      ...ifRatingScale(key.length > 0 ? '' : reversed ? 'yes' : 'no'),
      number,
      reason,
    ],
  };
}

export function itemRows(study: Bank & Pick<Study, 'people'>): OutputCell[][] {
  const nodes = itemTree(study);
  const content = contentColumns(study.items.map(({ current }) => current));
  const anyUnplaced = study.items.some((item) => !facetOf(nodes, item));
  return [
    [
      'item',
      'facet',
      ...content.header,
      'origin',
      'source',
      'author',
      ...(anyUnplaced ? ['former facet'] : []),
    ],
    ...study.items.map((item) => {
      const facet = facetOf(nodes, item);
      return [
        item.name,
        facet ? distinctName(nodes, facet) : '',
        ...content.cells(item.current),
        item.origin,
        item.source,
        item.authorId && pseudonymOf(study, item.authorId),
        ...(anyUnplaced ? [facet ? '' : item.current.facet || '?'] : []),
      ];
    }),
  ];
}

export function earlierVersionRows(items: readonly Item[]): OutputCell[][] {
  const content = contentColumns(items.flatMap(({ earlier }) => earlier));
  return [
    ['item', 'facet', ...content.header],
    ...items.flatMap(({ name, earlier }) =>
      earlier.map((version) => [name, version.facet, ...content.cells(version)]),
    ),
  ];
}
