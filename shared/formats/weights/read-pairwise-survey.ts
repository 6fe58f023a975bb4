import type { PairNames } from '../../messages/weights/comparison-files';
import type { Message } from '../../messages/message';
import { pairwiseSurveyWords as words } from '../../messages/weights/pairwise-survey';
import { refuse, type Place } from '../../messages/refusal';
import { groupBy, mustFind } from '../../study/lookup';
import type { FrozenNode } from '../../study/records/framework';
import { childrenOf } from '../../study/tree';
import { separateGroups } from '../../study/weights/judgments';
import type { NamedAnswers } from '../../study/weights/record-answers';
import { nameKey } from '../../text/names';
import { isMissing, missingNotes, parseNumber, parseRating } from '../table/cells';
import { refuseRepeatedPerson, respondentsOf } from '../table/judgments/judgments';
import type { Table, TableOptions } from '../table/table';
import type { PairColumns } from './survey-columns';

/** How a survey tool stored the answers. */
export interface SurveyCoding {
  layout: 'signed' | 'seventeen' | 'which';
  /** Which item of the question the negative or low numbers favour. */
  lowFavours: 'first' | 'second';
  /** Strengths run from 1 to 8 and mean 2 to 9. */
  countsSteps: boolean;
  /** For "which": the codes of each choice, separated by commas. The items' own names always work. */
  choices: Record<'first' | 'second' | 'equal', string>;
}

export const DEFAULT_SURVEY_CODING: SurveyCoding = {
  layout: 'signed',
  lowFavours: 'first',
  countsSteps: false,
  choices: { first: '1, A', second: '2, B', equal: '0, -1' },
};

export interface SurveyPlan {
  coding: SurveyCoding;
  pairs: readonly PairColumns[];
  /** The column that names the experts; null leaves that to the headings. */
  expertColumn: number | null;
}

/** One answer as it was written and as it was understood. */
export interface SurveyExample extends PairNames {
  written: string;
  value: number;
}

export interface PairwiseSurvey {
  experts: NamedAnswers[];
  /** An answer for each side, where there is one, to confirm the direction by. */
  examples: SurveyExample[];
  notes: Message[];
}

const EQUAL = /^(both )?(equal(ly)?|(the )?same)\b|^(同等|同样|一样|相同|同樣)/;

/** The number alone, or at the start of a label whatever follows it. */
const numberIn = (cell: string): number | null =>
  parseRating(cell) ?? parseNumber(/^(\S+)\s+[(（]/.exec(cell)?.[1] ?? '');

function answerTest(nodes: readonly FrozenNode[]): (cell: string) => boolean {
  const names = new Set(nodes.map(({ name }) => nameKey(name)));
  return (cell) => numberIn(cell) !== null || names.has(nameKey(cell)) || EQUAL.test(nameKey(cell));
}

/** The layout that the answers suggest. The user still confirms it. */
export function likelyLayout({ rows }: Table, pairs: readonly PairColumns[]): SurveyCoding['layout'] {
  const cells = pairs
    .flatMap(({ columns: [column = -1] }) => rows.map((row) => row.cells[column] ?? ''))
    .filter((cell) => !isMissing(cell));
  const numbers = cells.map(numberIn);
  if (numbers.some((value) => value === null)) return 'which';
  if (numbers.some((value) => (value ?? 0) < -1)) return 'signed';
  if (numbers.some((value) => (value ?? 0) > 9)) return 'seventeen';
  return numbers.length > 0 && numbers.every((value) => (value ?? 0) <= 2) ? 'which' : 'signed';
}

function wholeNumber(cell: string, low: number, high: number, pair: PairNames, place: Place): number {
  const value = numberIn(cell);
  if (value !== null && Number.isInteger(value) && value >= low && value <= high) return value;
  return refuse(words.offScale(pair, cell, low, high), place);
}

function sideChosen(
  cell: string,
  { choices }: SurveyCoding,
  pair: PairNames,
): keyof SurveyCoding['choices'] | undefined {
  const [key, number] = [nameKey(cell), parseNumber(cell)];
  if (key === nameKey(pair.left)) return 'first';
  if (key === nameKey(pair.right)) return 'second';
  const isCell = (code: string): boolean =>
    nameKey(code) === key || (number !== null && parseNumber(code) === number);
  const coded = (['first', 'second', 'equal'] as const).filter((side) =>
    choices[side].split(/[,，]/).some(isCell),
  );
  return coded.length === 1 ? coded[0] : EQUAL.test(key) ? 'equal' : undefined;
}

/** How many times the first item outweighs the second; null where the answer was left unfinished. */
function ratioOf(
  answer: string,
  strengths: readonly string[],
  coding: SurveyCoding,
  pair: PairNames,
  place: Place,
): number | null {
  const step = coding.countsSteps ? 1 : 0;
  if (coding.layout === 'which') {
    const side = sideChosen(answer, coding, pair) ?? refuse(words.unknownChoice(pair, answer), place);
    if (side === 'equal') return 1;
    const [strength, another] = new Set(
      strengths.map((cell) => wholeNumber(cell, 1, 9 - step, pair, place) + step),
    );
    if (another !== undefined) refuse(words.twoStrengths(pair, strengths), place);
    return strength === undefined ? null : side === 'first' ? strength : 1 / strength;
  }
  const isSigned = coding.layout === 'signed';
  const offset = isSigned
    ? wholeNumber(answer, step - 9, 9 - step, pair, place)
    : wholeNumber(answer, 1, 17, pair, place) - 9;
  const strength = Math.max(1, Math.abs(offset) + (isSigned ? step : 1));
  return offset < 0 === (coding.lowFavours === 'first') ? strength : 1 / strength;
}

/** A survey export, one row for each expert, as judgments. A set that someone left half done is left out for them, with a note. */
export function readPairwiseSurvey(
  source: Table,
  nodes: readonly FrozenNode[],
  { coding, pairs, expertColumn }: SurveyPlan,
  options: TableOptions = {},
): PairwiseSurvey {
  const { file, header, notes } = source;
  const asked = pairs
    .filter(({ columns }) => columns.length > 0)
    .map((pair) => ({ ...pair, columns: pair.columns.slice(0, coding.layout === 'which' ? undefined : 1) }));
  if (asked.length === 0) refuse(words.noColumns, { file });
  const used = asked.flatMap(({ columns }) => columns);
  const twice = used.find((column, index) => used.indexOf(column) < index);
  if (twice !== undefined) refuse(words.columnTwice, { file, column: header[twice] });
  const people = respondentsOf(source, answerTest(nodes)).map(({ name, row }) => ({
    name: row.cells[expertColumn ?? -1] || name,
    row,
  }));
  refuseRepeatedPerson(file, people);

  const examples = new Map<boolean, SurveyExample>();
  const unfinished = new Set<string>();
  const everyone = people.map(({ name: expert, row }): NamedAnswers => {
    const answers = asked.flatMap(({ parentId, left, right, columns }) => {
      const [answer = '', ...more] = columns.map((column) => row.cells[column] ?? '');
      if (isMissing(answer, options)) return [];
      const strengths = more.filter((cell) => !isMissing(cell, options));
      const pair = { expert, left: mustFind(nodes, left).name, right: mustFind(nodes, right).name };
      const value = ratioOf(answer, strengths, coding, pair, {
        file,
        row: row.number,
        column: header[columns[0] ?? -1],
      });
      if (value === null) unfinished.add(expert);
      else if (value !== 1 && !examples.has(value > 1))
        examples.set(value > 1, { ...pair, written: [answer, ...strengths].join(', '), value });
      return value === null ? [] : [{ parentId, judgment: { left, right, value } }];
    });
    const judgments = [...groupBy(answers, ({ parentId }) => parentId)].flatMap(([parentId, own]) => {
      const given = own.map(({ judgment }) => judgment);
      const members = childrenOf(nodes, parentId).map(({ id }) => id);
      if (separateGroups(members, given).length === 1) return given;
      unfinished.add(expert);
      return [];
    });
    return { expert, judgments };
  });

  const experts = everyone.filter(({ judgments }) => judgments.length > 0);
  if (experts.length === 0) refuse(words.noCompleteSet, { file });
  const cells = people.flatMap(({ row }) =>
    asked.map(({ columns: [column = -1] }) => row.cells[column] ?? ''),
  );
  return {
    experts,
    examples: [...examples.values()],
    notes: [
      ...notes,
      ...missingNotes(cells, options),
      ...(asked.length < pairs.length ? [words.unmatched(asked.length, pairs.length)] : []),
      ...(unfinished.size > 0 ? [words.unfinished([...unfinished])] : []),
    ],
  };
}
