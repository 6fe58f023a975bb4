import { roleNames, shapeNames } from '../../messages/files/reading';
import { itemFileMessages } from '../../messages/items/item-files';
import type { Message } from '../../messages/message';
import { at, refuse } from '../../messages/refusal';
import { studyMessages } from '../../messages/study';
import { DEFAULT_GROUP, type RespondentAnswers } from '../../study/diagnosis/answers';
import { promptFor, rankingIn, stillToAsk } from '../../study/diagnosis/prompt';
import { rankingItems } from '../../study/items/kinds';
import { rankingText, readRanking } from '../../study/items/ranking';
import { labelsOf } from '../../study/items/versions';
import { groupBy, mustFind } from '../../study/lookup';
import { findPerson } from '../../study/people';
import type { Item } from '../../study/records/items';
import type { Answer } from '../../study/records/diagnosis';
import { isModelName } from '../../study/scorers/settings';
import type { Study } from '../../study/study';
import { nameKey, tidyName } from '../../text/names';
import { isMissing, missingNotes, parseNumber } from '../table/cells';
import { heed, leaveOutIgnored, leaveOutRows, rowsListed } from '../table/choices';
import { requireRoles } from '../table/columns';
import { columnsWith } from '../table/reading';
import { namePattern } from '../table/shapes';
import { doubtRow } from '../table/stray-rows';
import type { OutputCell, Reading, Table, TableOptions, TableRow } from '../table/table';
import { hints, means } from '../table/vocabulary';
import {
  fieldsOf,
  findItem,
  HEADINGS,
  itemOfRow,
  proposeItemFields,
  versionOfRow,
  withoutZeroDecimals,
  type FieldList,
  type ItemFileRow,
} from '../items/fields';

/** Stands in a table for a reply that was no ranking: a blank would mean that the item was never put. */
export const UNREADABLE = 'unreadable';

/** What programs write for an empty cell. "N/A" and "I don't know" are replies, and so wrong. */
const BLANKS = new Set(['', 'na', '<na>', '#n/a', 'nan', '(空)', '(跳过)', '(跳過)']);

function isBlank(cell: string, { missing = [] }: TableOptions): boolean {
  const key = nameKey(cell);
  return BLANKS.has(key) || missing.some((word) => nameKey(word) === key);
}

export interface AnswersReading {
  sheets: RespondentAnswers[];
  notes: Message[];
}

interface Entry {
  row: ItemFileRow;
  item: Item;
  cell: string;
}

const WHO = ['group', 'occasion', 'trial'] as const;
const LONG: FieldList = {
  required: ['respondent', 'item', 'ranking'],
  optional: [...WHO, 'version', 'shown'],
};
const WIDE: FieldList = {
  required: ['respondent'],
  optional: WHO,
  others: { item: { name: roleNames.item, isMany: true } },
};

function entriesOf(reading: Reading, rows: readonly ItemFileRow[], items: readonly Item[]): Entry[] {
  const { file, header } = reading;
  if (reading.layout === 'long')
    return rows.map((row) => ({ row, item: itemOfRow(row, items), cell: row.cell('ranking') }));
  const columns = columnsWith(reading, 'item').map((column) => {
    const heading = header[column] ?? '';
    return {
      column,
      item: findItem(items, heading) ?? refuse(itemFileMessages.unknownItem(heading), { file }),
    };
  });
  return rows.flatMap((row) =>
    columns.map(({ item, column }) => ({ row, item, cell: row.cells[column] ?? '' })),
  );
}

/** A first or last row that is right throughout, under a name unlike the others', may be the key. */
function doubtKeys(reading: Reading, items: readonly Item[], nameOf: (row: TableRow) => string): void {
  const { rows, header } = reading;
  const { breaks } = namePattern(rows.map(nameOf));
  const columns = columnsWith(reading, 'item');
  const isRight = ({ cells }: TableRow, column: number): boolean => {
    const version = findItem(items, header[column] ?? '')?.current;
    return !!version && String(readRanking(cells[column] ?? '', labelsOf(version))) === String(version.key);
  };
  for (const row of rows.length > 2 && columns.length > 1 ? [rows[0], rows.at(-1)] : []) {
    const name = row ? nameOf(row) : '';
    const isOdd = hints(name, 'derived') || (breaks(name) && !isModelName(name));
    if (
      row &&
      isOdd &&
      columns.every((column) => isRight(row, column)) &&
      !rowsListed(reading, 'asData')(row)
    )
      doubtRow(reading, row, shapeNames.key);
  }
}

/** A row per answer or, as surveys export them, a row per respondent and a column per item. */
export function proposeAnswers(table: Table, items: readonly Item[], options?: TableOptions): Reading {
  const long = proposeItemFields(table, LONG, options);
  const { layout } = long.choices;
  const hasItemColumns = table.header.some((heading) => findItem(items, heading));
  const isLong =
    layout === 'long' || (layout !== 'wide' && (!hasItemColumns || long.uses.includes('ranking')));
  const reading = isLong ? long : proposeItemFields(table, WIDE, options);
  const { header, uses } = Object.assign(reading, {
    layout: isLong ? 'long' : 'wide',
    layouts: ['wide', 'long'],
  });
  if (layout === reading.layout) heed(reading, 'layout');
  header.forEach((heading, column) => {
    if (!isLong && uses[column] === 'unused' && findItem(items, heading)) uses[column] = 'item';
  });
  if (!isLong && !uses.includes('respondent') && uses[0] === 'unused') uses[0] = 'respondent';

  const nameOf = ({ cells }: TableRow): string => cells[uses.indexOf('respondent')] ?? '';
  leaveOutIgnored(reading, columnsWith(reading, 'respondent', 'group'));
  const keys = new Set([...new Set(reading.rows.map(nameOf))].filter((name) => means(name, 'key')));
  leaveOutRows(reading, (row) => (keys.has(nameOf(row)) ? 'answerKey' : undefined), nameOf);
  if (!isLong) doubtKeys(reading, items, nameOf);
  return reading;
}

function rankingOf({ row, cell }: Entry, labels: readonly string[]): string[] | null {
  const shownText = row.cell('shown');
  if (shownText === '') return readRanking(withoutZeroDecimals(cell), labels);
  const shown =
    readRanking(shownText, labels) ??
    refuse(itemFileMessages.badShown(shownText, labels), row.place('shown'));
  return rankingIn(cell, shown);
}

function groupOf(respondent: string, entries: readonly Entry[]): string | undefined {
  const [first, ...rest] = entries
    .map(({ row }) => ({ row, group: tidyName(row.cell('group')) }))
    .filter(({ group }) => group);
  const other =
    first && rest.find(({ group }) => group !== first.group && nameKey(group) !== nameKey(first.group));
  if (other)
    refuse(
      itemFileMessages.twoGroups(respondent, first.group, first.row.number, other.group),
      other.row.place('group'),
    );
  return first?.group;
}

/** Each occasion of a group is a group of its own. */
function groupOn(group: string | undefined, occasion: string): string | undefined {
  if (occasion === '') return group;
  return group && nameKey(group) !== nameKey(occasion) ? `${group} (${occasion})` : occasion;
}

function trialOf(cell: string): string {
  return isMissing(cell) ? '' : String(parseNumber(cell) ?? nameKey(cell));
}

/** What to note once the whole table is read. */
interface Tally {
  copies: number;
  untitledTrials: number;
  unreadable: Entry[];
  versionless: Set<string>;
}

function answersOf(respondent: string, entries: readonly Entry[], tally: Tally): Answer[] {
  const given = new Map<string, { answer: Answer; row: ItemFileRow }>();
  const unnumbered = new Map<string, number>();
  for (const entry of entries) {
    const { row, item } = entry;
    const version = versionOfRow(row, item);
    if (item.earlier.length > 0 && row.cell('version') === '') tally.versionless.add(item.name);
    const ranking = rankingOf(entry, labelsOf(version));
    const slot = `${item.id}/${version.number}`;
    let trial = trialOf(row.cell('trial'));
    if (trial === '') {
      const count = (unnumbered.get(slot) ?? 0) + 1;
      unnumbered.set(slot, count);
      trial = String(count);
      if (count > 1) tally.untitledTrials++;
    }
    const earlier = given.get(`${slot}/${trial}`);
    if (!earlier) {
      given.set(`${slot}/${trial}`, {
        answer: { itemId: item.id, version: version.number, trial, ranking },
        row,
      });
      if (!ranking) tally.unreadable.push(entry);
    } else if (String(earlier.answer.ranking) === String(ranking)) tally.copies++;
    else refuse(itemFileMessages.twoAnswers(respondent, item.name, trial, earlier.row.number), row.place());
  }
  return [...given.values()].map(({ answer }) => answer);
}

export function readAnswers(
  table: Table,
  study: Pick<Study, 'items' | 'people'>,
  options: TableOptions = {},
): AnswersReading {
  const items = rankingItems(study.items);
  const { reading, rows, notes } = fieldsOf(table, WIDE, (choices) => proposeAnswers(table, items, choices));
  if (reading.layout === 'long') requireRoles(reading, ...LONG.required);
  const entries = entriesOf(reading, rows, items);
  const answered = entries.filter(({ cell }) => !isBlank(cell, options));
  const nameOf = ({ row }: Entry): string => withoutZeroDecimals(tidyName(row.filled('respondent')));
  const tally: Tally = { copies: 0, untitledTrials: 0, unreadable: [], versionless: new Set() };
  const [ungrouped, respelt]: [string[], string[]] = [[], []];

  // A prompt that was exported but never put to anyone has no respondent either.
  const named = entries.filter(
    (entry) => entry.row.cell('respondent') !== '' || !isBlank(entry.cell, options),
  );
  const occasionOf = ({ row }: Entry): string => withoutZeroDecimals(tidyName(row.cell('occasion')));
  const isAnswered = new Set(answered);
  const sheets = [
    ...groupBy(named, (entry) => nameKey(`${nameOf(entry)} \0 ${occasionOf(entry)}`)).values(),
  ].map((own) => {
    const first = own[0] as Entry;
    const respondent = nameOf(first);
    if (findPerson(study, respondent)?.withdrawnAt)
      refuse(studyMessages.hasWithdrawn(respondent), first.row.place('respondent'));
    if (own.some((entry) => nameOf(entry) !== respondent)) respelt.push(respondent);
    const group = groupOn(groupOf(respondent, own), occasionOf(first));
    if (!group) ungrouped.push(respondent);
    const answers = answersOf(
      respondent,
      own.filter((entry) => isAnswered.has(entry)),
      tally,
    );
    return { respondent, group: group ?? DEFAULT_GROUP, answers };
  });

  reading.counted = {
    respondent: [...new Set(sheets.map(({ respondent }) => respondent))],
    item: [...new Set(entries.map(({ item }) => item.name))],
  };
  const groupSpellings = groupBy(new Set(sheets.map(({ group }) => group)), nameKey);
  for (const [spelling = '', ...others] of groupSpellings.values())
    if (others.length > 0) respelt.push(spelling);
  const examples = tally.unreadable
    .map(({ row, cell }) => ({ row: row.number, cell }))
    .sort((a, b) => a.row - b.row);
  const guesses = [
    reading.uses.includes('shown') && itemFileMessages.shownLetters,
    ...missingNotes(
      entries.map(({ cell }) => cell).filter((cell) => isBlank(cell, options)),
      options,
    ),
    examples.length > 0 && itemFileMessages.unreadable(examples),
    tally.copies > 0 && itemFileMessages.copies(tally.copies),
    tally.untitledTrials > 0 && itemFileMessages.repeatsAsTrials(tally.untitledTrials),
    tally.versionless.size > 0 && itemFileMessages.versionless([...tally.versionless]),
    respelt.length > 0 && itemFileMessages.respelt(respelt),
    ungrouped.length > 0 &&
      ungrouped.length < sheets.length &&
      itemFileMessages.ungrouped(ungrouped, DEFAULT_GROUP),
  ];
  return {
    sheets,
    notes: [...notes, ...guesses.flatMap((guess) => (guess ? [at({ file: table.file }, guess)] : []))],
  };
}

export const ANSWER_COLUMNS = ['respondent', 'group', 'trial', 'item', 'ranking', 'version'] as const;

export function answerRows(items: readonly Item[], sheets: readonly RespondentAnswers[]): OutputCell[][] {
  const hasOccasions = new Set(sheets.map(({ respondent }) => respondent)).size < sheets.length;
  const occasion = (name: string): string[] => (hasOccasions ? [name] : []);
  return [
    [...ANSWER_COLUMNS, ...occasion(HEADINGS.occasion[0])],
    ...sheets.flatMap(({ respondent, group, answers }) =>
      answers.map(({ itemId, version, trial, ranking }) => [
        respondent,
        group,
        trial,
        mustFind(items, itemId).name,
        ranking ? rankingText(ranking) : UNREADABLE,
        version,
        ...occasion(group),
      ]),
    ),
    // Someone who answered nothing fails every gate, and must not vanish from the table.
    ...sheets
      .filter(({ answers }) => answers.length === 0)
      .flatMap(({ respondent, group }) =>
        rankingItems(items)
          .slice(0, 1)
          .map(({ name }) => [respondent, group, null, name, null, null, ...occasion(group)]),
      ),
  ];
}

/** A prompt a row, with blank cells for who answered and how. Once they are filled it reads as a table of answers. */
export function promptRows(
  items: readonly Item[],
  template: string,
  trials: number,
  seed: number,
): OutputCell[][] {
  const rows = stillToAsk(items, trials, []).map(({ item, trial }) => {
    const { text, shown } = promptFor(item, template, seed, trial);
    return [item.name, item.current.number, trial, rankingText(shown), text, '', '', ''];
  });
  return [
    ['item', 'version', 'trial', HEADINGS.shown[0], 'prompt', 'respondent', 'group', 'ranking'],
    ...rows,
  ];
}
