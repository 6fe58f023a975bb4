import { present } from '../../measures/table';
import { tableMessages } from '../../messages/files/tables';
import type { Message } from '../../messages/message';
import { at, refuse, type Place } from '../../messages/refusal';
import { caseFileMessages as messages, fitMessages } from '../../messages/scorers/fitting';
import { scoreFileMessages } from '../../messages/scorers/score-files';
import { caseWords } from '../../messages/scorers/scoring-screen';
import { groupBy } from '../../study/lookup';
import type { Scorable, Speech } from '../../study/records/scoring-model';
import { secondsIn, turnsOfCell } from '../../text/dialogue';
import { nameKey } from '../../text/names';
import { doubtfulComma, idKey, isMissing, parseRating } from '../table/cells';
import { findColumn, proposeFields, requireColumn, type Field } from '../table/columns';
import { doubtPlaceholders } from '../table/judgments/propose';
import { columnsWith, proposeAll, settle } from '../table/reading';
import type { OutputCell, Reading, Table, TableOptions, TableRow } from '../table/table';

export interface ReadCase extends Scorable {
  name: string;
  group: string;
  outcome: number | null;
  person: string;
  /** The model that wrote it; '' where people did. */
  playedBy: string;
  /** By the heading of each column of scores. */
  scores: Record<string, number>;
}

const CASE_HEADINGS = {
  case: ['case', 'case id', 'id', 'conversation id', 'call id', '案例', '案例编号', '编号'],
  text: ['text', 'conversation', 'dialogue', 'transcript', 'utterance', 'essay', '文本', '对话', '内容'],
  group: ['group', 'subgroup', '分组', '组别'],
  outcome: ['outcome', '效标'],
  keepTogether: ['person', '人员'],
  playedBy: ['played by', '扮演模型'],
  scoredSpeaker: ['scored speaker', '被评说话人'],
  turnSpeaker: ['speaker', 'role', '说话人', '角色'],
  start: ['start', 'start time', 'time', 'timestamp', '开始时间', '时间'],
  end: ['end', 'end time', '结束时间'],
};
const MEASURED = /^measured: /i;
type Role = keyof typeof CASE_HEADINGS;

/** What the user has said: columns by their headings, where '' means none, and the scored speaker. */
export interface CaseHints extends TableOptions, Partial<Record<Role, string>> {
  speaker?: string;
  reference?: readonly string[];
  features?: readonly string[];
}

const ANSWERS = new Map(Object.entries({ yes: 1, true: 1, pass: 1, 是: 1, no: 0, false: 0, fail: 0, 否: 0 }));

/** The heading that each role has in the table, as hinted or as named there; '' for none. */
export function caseColumns(table: Table, hints: CaseHints = {}): Record<Role, string> {
  const headingOf = (role: Role): string => {
    const hint = hints[role];
    if (hint === '') return '';
    return (
      table.header[(hint ? requireColumn(table, [hint]) : findColumn(table, CASE_HEADINGS[role])) ?? -1] ?? ''
    );
  };
  const columns = Object.fromEntries(
    (Object.keys(CASE_HEADINGS) as Role[]).map((role) => [role, headingOf(role)]),
  ) as Record<Role, string>;
  // As in every table of scores, a first column that is nothing else names the cases.
  const [first = ''] = table.header;
  const isTaken = takenHeadings(columns, hints).has(nameKey(first));
  const isOfTurns = columns.turnSpeaker !== '' && !!hints.speaker;
  const isDistinct = new Set(table.rows.map(({ cells }) => cells[0])).size === table.rows.length;
  if (hints.case === undefined && !isTaken && (isDistinct || isOfTurns)) columns.case ||= first;
  return columns;
}

/** The headings that are spoken for. */
function takenHeadings(
  columns: Record<Role, string>,
  { reference = [], features = [] }: CaseHints,
): Set<string> {
  return new Set([...Object.values(columns), ...reference, ...features].map(nameKey));
}

/** A column whose values each come a few times, as the writers of texts do. */
function personLikeColumn(table: Table, taken: ReadonlySet<string>): string | undefined {
  return table.header.find((heading, column) => {
    const cells = table.rows.map((row) => row.cells[column] ?? '');
    const { size } = new Set(cells);
    // Fewer than ten values are a subgroup or a score.
    return (
      !taken.has(nameKey(heading)) &&
      size >= 10 &&
      size <= 0.75 * cells.length &&
      cells.every((cell) => cell.length < 60 && !/^-?\d+[.,]\d+$/.test(cell))
    );
  });
}

/** Says by which column people's cases are kept together, or suggests one that looks like people. */
export function personNotes(table: Table, hints: CaseHints): Message[] {
  const columns = caseColumns(table, hints);
  const person = personLikeColumn(table, takenHeadings(columns, hints));
  if (columns.keepTogether) return [fitMessages.keptTogether(columns.keepTogether)];
  return person ? [fitMessages.looksLikePerson(person)] : [];
}

/** The roles for the import preview to show. Scores and measures are the user's to point out. */
export function proposeCases(table: Table, options?: TableOptions): Reading<Role | 'reference' | 'features'> {
  const { roles } = caseWords;
  const guessed = caseColumns({ ...table, choices: {} });
  const fields = Object.entries(guessed).map(([role, heading]): [string, Field] => [
    role,
    { name: roles[role as Role], headings: heading ? [heading] : [] },
  ]);
  const many = {
    reference: { name: roles.reference, isMany: true, test: /^(expert|rater|专家|评分者)\s*\w{0,2}$/i },
    features: { name: roles.features, isMany: true, test: MEASURED },
  };
  const all = { ...(Object.fromEntries(fields) as Record<Role, Field>), ...many };
  const reading = proposeFields(table, all, options);
  doubtPlaceholders(reading, columnsWith(reading, 'reference'));
  return reading;
}

export function hintsOfReading({ header, uses }: ReturnType<typeof proposeCases>): CaseHints {
  const headed = (role: string): string[] => header.filter((_, column) => uses[column] === role);
  const single = Object.keys(CASE_HEADINGS).map((role): [string, string] => [role, headed(role)[0] ?? '']);
  return { ...Object.fromEntries(single), reference: headed('reference'), features: headed('features') };
}

/** Spells the scored speaker as each case does, and says where that speaker is absent. */
export function withScoredSpeaker<Entry extends Scorable & { name: string }>(
  cases: readonly Entry[],
  speaker: string,
  place?: Place,
): { cases: Entry[]; notes: Message[] } {
  const speakers = [...new Set(cases.flatMap(({ turns }) => turns.flatMap((turn) => turn.speaker || [])))];
  const named = cases.map((entry) => {
    const asked = entry.speaker || speaker;
    return {
      ...entry,
      speaker: entry.turns.find((turn) => nameKey(turn.speaker) === nameKey(asked))?.speaker ?? asked,
    };
  });
  const absent = named.filter(
    (entry) => entry.speaker && entry.turns.every((turn) => turn.speaker !== entry.speaker),
  );
  const [{ speaker: missed = '' } = {}] = absent;
  if (missed && absent.length === cases.length) refuse(messages.noSuchSpeaker(missed, speakers), place);
  const silent = absent.map(({ name }) => name);
  const isWhole = named.filter((entry) => !entry.speaker && entry.turns.length > 1).length > cases.length / 2;
  return {
    cases: named,
    notes: present([
      missed !== '' && messages.speakerAbsent(missed, silent),
      isWhole && messages.scoredWhole(speakers),
    ]),
  };
}

/** A row for each case, or for each turn where a column names the speakers and the case ids repeat. */
export function readCaseTable(table: Table, hints: CaseHints = {}): { cases: ReadCase[]; notes: Message[] } {
  const { file, header, rows } = table;
  const columns = caseColumns(table, hints);
  if (!columns.text) refuse(messages.noText(header.filter(Boolean)), { file });
  if (rows.length === 0) refuse(scoreFileMessages.noRows, { file });
  const cellOf = (row: TableRow, heading: string): string =>
    (heading && row.cells[header.indexOf(heading)]) ?? '';
  const placeOf = (row: TableRow, column: string): Place => ({ file, row: row.number, column });
  const numeric = (names: readonly string[] = []): [string, string][] =>
    names.map((name) => {
      const heading = header[requireColumn(table, [name])] ?? '';
      const doubtful = doubtfulComma(rows.map((row) => cellOf(row, heading)));
      return doubtful
        ? refuse(tableMessages.doubtfulComma(doubtful), { file, column: heading })
        : [name.replace(MEASURED, ''), heading];
    });
  const [scoreColumns, featureColumns] = [numeric(hints.reference), numeric(hints.features)];
  const doubted = (options: TableOptions): Reading => {
    const reading = proposeAll(table, options);
    doubtPlaceholders(
      reading,
      scoreColumns.map(([, heading]) => header.indexOf(heading)),
    );
    return reading;
  };
  const { choices } =
    scoreColumns.length > 0
      ? settle(doubted, { missing: hints.missing, asData: hints.asData })
      : { choices: hints };

  const byCase = groupBy(rows, (row) =>
    columns.case
      ? idKey(cellOf(row, columns.case)) || refuse(messages.blankId, placeOf(row, columns.case))
      : `#${row.number}`,
  );
  const isRowPerTurn =
    columns.turnSpeaker !== '' && (byCase.size < rows.length || columns.scoredSpeaker !== '');

  function turnOf(row: TableRow): Speech {
    const times = (['start', 'end'] as const).flatMap((role): [string, number][] => {
      const cell = cellOf(row, columns[role]);
      if (isMissing(cell, hints)) return [];
      return Number.isNaN(secondsIn(cell))
        ? refuse(messages.badTime(cell), placeOf(row, columns[role]))
        : [[role, secondsIn(cell)]];
    });
    return {
      speaker: cellOf(row, columns.turnSpeaker),
      text: cellOf(row, columns.text),
      ...Object.fromEntries(times),
    };
  }

  const read = [...byCase].map(([name, own]): ReadCase => {
    if (own[1] && !isRowPerTurn) refuse(messages.repeatedId(name), placeOf(own[1], columns.case));
    /** What the case's rows say in a column, which must be one thing. */
    const detail = (heading: string): { cell: string; place?: Place } => {
      const [row, ...others] = own.filter((each) => !isMissing(cellOf(each, heading), choices));
      if (!row) return { cell: '' };
      const rival = others.find((other) => cellOf(other, heading) !== cellOf(row, heading));
      const cell = cellOf(row, heading);
      if (rival)
        refuse(scoreFileMessages.twoDetails(name, [cell, cellOf(rival, heading)]), placeOf(rival, heading));
      return { cell, place: placeOf(row, heading) };
    };
    const numberIn = (heading: string): number | null => {
      const { cell, place } = detail(heading);
      if (cell === '') return null;
      return (
        parseRating(cell) ??
        ANSWERS.get(cell.toLowerCase()) ??
        refuse(scoreFileMessages.notANumber(cell), place)
      );
    };
    const numbers = (named: readonly [string, string][]): Record<string, number> =>
      Object.fromEntries(
        named.flatMap(([key, heading]) =>
          [numberIn(heading)].filter((value) => value !== null).map((value) => [key, value]),
        ),
      );
    const speaker = detail(columns.scoredSpeaker).cell;
    return {
      name,
      speaker,
      turns: isRowPerTurn
        ? own.map(turnOf)
        : turnsOfCell(detail(columns.text).cell, speaker || (hints.speaker ?? '')),
      features: numbers(featureColumns),
      scores: numbers(scoreColumns),
      group: detail(columns.group).cell,
      outcome: numberIn(columns.outcome),
      person: detail(columns.keepTogether).cell,
      playedBy: detail(columns.playedBy).cell,
    };
  });
  const { cases, notes } = withScoredSpeaker(read, hints.speaker ?? '', { file });
  const guesses = [
    ...(columns.case ? [] : [messages.numbered]),
    ...(isRowPerTurn && !columns.scoredSpeaker ? [messages.rowPerTurn] : []),
    ...notes,
  ];
  return { cases, notes: [...table.notes, ...guesses.map((note) => at({ file }, note))] };
}

/** The columns that `caseRows` writes for what was measured elsewhere. */
export const measuredColumns = ({ header }: Table): string[] =>
  header.filter((heading) => MEASURED.test(heading));

export const CASE_HEADER = [
  'case',
  'speaker',
  'text',
  'scored speaker',
  'start',
  'end',
  'group',
  'outcome',
  'person',
  'played by',
];

/** A row for each turn, with a case's details on its first. Columns that nothing fills are left out. */
export function caseRows(cases: readonly Omit<ReadCase, 'scores'>[]): OutputCell[][] {
  const features = [...new Set(cases.flatMap((entry) => Object.keys(entry.features)))];
  const rows = cases.flatMap(
    ({ name, turns, speaker, group, outcome, person, playedBy, features: measured }) =>
      (turns.length > 0 ? turns : [{ speaker: '', text: '' }]).map((turn: Speech, index): OutputCell[] => [
        ...[name, turn.speaker, turn.text, index === 0 ? speaker : '', turn.start ?? null, turn.end ?? null],
        ...(index === 0
          ? [group, outcome, person, playedBy, ...features.map((feature) => measured[feature] ?? null)]
          : []),
      ]),
  );
  const all = [...CASE_HEADER, ...features.map((feature) => `measured: ${feature}`)];
  const used = [...all.keys()].filter(
    (column) => column < CASE_HEADER.indexOf('start') || rows.some((row) => (row[column] ?? '') !== ''),
  );
  return [all, ...rows].map((row) => used.map((column) => row[column] ?? null));
}
