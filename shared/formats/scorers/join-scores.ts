import type { Message } from '../../messages/message';
import { at, refuse, type Place } from '../../messages/refusal';
import { fitMessages } from '../../messages/scorers/fitting';
import { scoreFileMessages as messages } from '../../messages/scorers/score-files';
import { tableMessages } from '../../messages/files/tables';
import { groupBy } from '../../study/lookup';
import type { ScoreSet } from '../../study/records/scorers';
import { nameKey } from '../../text/names';
import { doubtfulComma, idKey, isMissing, looksLikeDate, messageAmong, missingNotes } from '../table/cells';
import { findColumn, requireColumn } from '../table/columns';
import { columnsWith, settle } from '../table/reading';
import type { Table, TableOptions, TableRow } from '../table/table';
import {
  nameScores,
  parseScore,
  proposeScores,
  splitHeading,
  type ScoreRole,
  type PlanHints,
  type ScoreSource,
} from './score-plan';
import { ScorePool } from './score-pool';
import { SEEN_HEADING } from './scorer-file';

const YES_NO = new Map([
  ...['yes', 'true', 'pass', '是', '通过'].map((word) => [word, 1] as const),
  ...['no', 'false', 'fail', '否', '未通过'].map((word) => [word, 0] as const),
]);

function numberIn(cell: string, place: Place, options: TableOptions): number | null {
  if (isMissing(cell, options)) return null;
  return (
    parseScore(cell) ?? refuse(looksLikeDate(cell) ? messages.date(cell) : messages.notANumber(cell), place)
  );
}

function checkScoreColumns({ file, header, rows, choices }: ScoreSource, columns: readonly number[]): void {
  if (rows.length === 0) refuse(messages.noRows, { file });
  const headings = new Set<string>();
  for (const column of columns) {
    const heading = header[column] ?? '';
    const written = rows.map(({ cells }) => cells[column] ?? '');
    const unheaded = heading ? undefined : rows[written.findIndex(Boolean)];
    if (unheaded) refuse(messages.unheaded(unheaded.cells[column] ?? ''), { file, row: unheaded.number });
    if (headings.has(nameKey(heading))) refuse(tableMessages.repeatedColumn(heading), { file });
    headings.add(nameKey(heading));
    const placeOf = (cell: string): Place => ({
      file,
      row: rows[written.indexOf(cell)]?.number,
      column: heading,
    });
    const message = messageAmong(
      written.filter((cell) => !isMissing(cell, choices)),
      true,
    );
    if (message) refuse(messages.notANumber(message), placeOf(message));
    const doubtful = doubtfulComma(written);
    if (doubtful) refuse(tableMessages.doubtfulComma(doubtful), placeOf(doubtful));
  }
}

/** `apply` marks the cases that its scorer learned from, and no scorer is audited on those. */
const wasTrainedOn = ({ header }: ScoreSource, cells: TableRow['cells']): boolean =>
  cells[header.indexOf(SEEN_HEADING)] === 'yes';

/** Adds one file, and returns its case ids. */
function addFile(
  joined: ScorePool,
  source: ScoreSource,
  isAlone: boolean,
  spell: (id: string) => string,
): Set<string> {
  const { file, header, uses, choices: options } = source;
  const columns = columnsWith(source, 'score');
  const hasIds = uses.includes('case');
  if (!hasIds && (!isAlone || uses.includes('rater'))) refuse(messages.noCaseColumn, { file });
  checkScoreColumns(source, columns);
  const named = columns.map((column) => {
    const heading = header[column] ?? '';
    if (source.headings === 'raters') return { column, rater: heading, facet: source.name };
    if (source.headings === 'facets') return { column, rater: source.name, facet: heading };
    return {
      column,
      ...(splitHeading(heading, source.headings) ?? refuse(messages.cannotSplit(heading), { file })),
    };
  });

  const ids = new Set<string>();
  for (const { number, cells } of source.rows) {
    const placeOf = (use: ScoreRole): Place => ({ file, row: number, column: header[uses.indexOf(use)] });
    const cellOf = (use: ScoreRole): string | undefined => cells[uses.indexOf(use)];
    const blank = (['case', 'rater', 'facet'] as const).find((use) => cellOf(use) === '');
    if (blank && columns.every((column) => isMissing(cells[column] ?? '', options))) continue;
    if (blank) refuse(messages.blank, placeOf(blank));

    const id = spell(idKey(cellOf('case') ?? `#${number}`));
    if (/^\d[.,]\d+e\+\d+$/i.test(id) && (!isAlone || ids.has(id)))
      refuse(messages.roundedId(id), placeOf('case'));
    ids.add(id);
    if (wasTrainedOn(source, cells)) continue;
    const run = cellOf('run')?.replace(/^run\s*/i, '');
    for (const { column, rater, facet } of named) {
      const place = { file, row: number, column: header[column] };
      const name = `${cellOf('rater') ?? rater}${run ? ` run ${idKey(run)}` : ''}`;
      const score = numberIn(cells[column] ?? '', place, options);
      joined.addScore(id, name, cellOf('facet') ?? facet, score, place);
    }

    const entry = joined.caseWithId(id);
    const [group = '', outcome = ''] = [cellOf('group'), cellOf('outcome')];
    entry.text ||= cellOf('text') ?? '';
    if (!isMissing(group, options)) {
      const name = joined.groups.list[joined.groups.indexOf(idKey(group))] ?? '';
      if ((entry.group ||= name) !== name)
        refuse(messages.twoDetails(id, [entry.group, name]), placeOf('group'));
    }
    const value = YES_NO.get(outcome.toLowerCase()) ?? numberIn(outcome, placeOf('outcome'), options);
    if (value !== null && (entry.outcome ??= value) !== value)
      refuse(messages.twoDetails(id, [String(entry.outcome), outcome]), placeOf('outcome'));
  }
  return ids;
}

function readingNotes(source: ScoreSource, isAlone: boolean): Message[] {
  const { file, header, rows, uses } = source;
  const headingsOf = (use: ScoreRole): string[] =>
    header.filter((heading, column) => heading && uses[column] === use);
  const scoreCells = rows.flatMap(({ cells }) => cells.filter((_, column) => uses[column] === 'score'));
  const isNamed = (kind: 'rater' | 'facet'): boolean =>
    !isAlone && !uses.includes(kind) && headingsOf('score').length > 0;
  const own = [
    ...(source.headings === 'facets' && isNamed('rater') ? [messages.fileIsRater(source.name)] : []),
    ...(source.headings === 'raters' && isNamed('facet') ? [messages.fileIsFacet(source.name)] : []),
    ...(['text', 'group', 'outcome'] as const).flatMap((use) => headingsOf(use).map(messages.readAs[use])),
    ...missingNotes(scoreCells, source.choices),
  ];
  return [...source.notes, ...own.map((note) => at({ file }, note))];
}

/** Ids that another file spells in another letter case or with other leading zeros, unless some file has both spellings. */
function respelledIds(sources: readonly ScoreSource[], earlier?: ScoreSet): Map<string, string> {
  const lists = [
    ...(earlier ? [earlier.cases.map(({ id }) => id)] : []),
    ...sources.map(({ rows, uses }) => [
      ...new Set(rows.map(({ cells }) => idKey(cells[uses.indexOf('case')] ?? ''))),
    ]),
  ];
  if (lists.length < 2) return new Map();
  const entries = lists.flatMap((ids, list) => ids.map((id) => ({ id, list })));
  const alike = groupBy(entries, ({ id }) => id.toLowerCase().replace(/(?<![\d.])0+(?=\d)/g, ''));
  return new Map(
    [...alike.values()]
      .filter((same) => new Set(same.map(({ list }) => list)).size === same.length)
      .flatMap(([first, ...others]) =>
        others.flatMap(({ id }) => (first && id !== first.id ? [[id, first.id] as const] : [])),
      ),
  );
}

export interface JoinedScores {
  scores: ScoreSet;
  /** For each file that lacks some, the ids that other files have. */
  unmatched: { file: string; ids: string[] }[];
  /** Every guess made about the files. `unmatchedNotes` words the rest. */
  notes: Message[];
}

/**
 * Joins the files, and any `earlier` scores, on the case ids and never on the order of rows.
 * A file may bring only text, groups or outcomes.
 */
export function joinScores(sources: readonly ScoreSource[], earlier?: ScoreSet): JoinedScores {
  const joined = new ScorePool();
  if (earlier) joined.addSet(earlier);
  const isAlone = sources.length === 1 && !earlier;
  const spellings = respelledIds(sources, earlier);
  const files = sources.map((source) => ({
    file: source.file,
    ids: addFile(joined, source, isAlone, (id) => spellings.get(id) ?? id),
  }));
  const [first] = sources;
  if (first && joined.raters.list.length === 0) refuse(messages.noScores(first.header), { file: first.file });

  const all = [...joined.cases.keys()];
  const known = new Set(earlier?.cases.map(({ id }) => id));
  const unmatched = files.map(({ file, ids }) => ({ file, ids: all.filter((id) => !ids.has(id)) }));
  const strangers = files.flatMap(({ file, ids }, index) => {
    const [[own = ''], other] = [ids, unmatched[index]?.ids[0]];
    const isShared = (id: string): boolean =>
      known.has(id) || files.some((rival) => rival.ids !== ids && rival.ids.has(id));
    return other === undefined || [...ids].some(isShared)
      ? []
      : [at({ file }, messages.nothingMatches(own, other))];
  });
  return {
    scores: joined.toScoreSet(),
    unmatched: unmatched.filter(({ ids }) => ids.length > 0),
    notes: [
      ...strangers,
      ...sources.flatMap((source) => {
        const seen = source.rows.filter(({ cells }) => wasTrainedOn(source, cells)).length;
        return seen > 0 ? [at({ file: source.file }, fitMessages.seenInTraining(seen))] : [];
      }),
      ...(spellings.size > 0 ? [messages.respelledIds([...spellings])] : []),
      ...sources.flatMap((source) => readingNotes(source, isAlone)),
      ...(joined.repeats > 0 ? [messages.repeatedScores(joined.repeats)] : []),
    ],
  };
}

/** Reads and joins files with no preview, so a doubt about any of them is put as a question. */
export function readScores(tables: readonly Table[], hints: PlanHints = {}): JoinedScores {
  // A heading that the user named must be in one of the files.
  for (const name of [hints.case, hints.text, hints.group, hints.outcome])
    if (name && tables[0] && tables.every((table) => findColumn(table, [name]) === undefined))
      requireColumn(tables[0], [name]);
  const readings = tables.map((table) => {
    const others = tables.filter((other) => other !== table);
    return settle((choices) => proposeScores(table, { ...hints, ...choices }, others), hints);
  });
  const joined = joinScores(nameScores(readings, hints));
  const { raters, facets, cases } = joined.scores;
  for (const reading of readings.length === 1 ? readings : [])
    reading.counted = {
      rater: raters,
      facet: facets.map(({ name }) => name),
      case: cases.map(({ id }) => id),
    };
  return joined;
}

export function unmatchedNotes({ unmatched }: JoinedScores): Message[] {
  return unmatched.map(({ file, ids }) => at({ file }, messages.absentFromFile(ids)));
}
