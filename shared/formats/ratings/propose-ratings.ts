import { answers, questions } from '../../messages/files/reading';
import { ratingTableMessages } from '../../messages/files/survey';
import { at } from '../../messages/refusal';
import { pointScale, pointsOf } from '../../study/ratings/scale';
import type { Scale } from '../../study/records/rating-round';
import { parseNumber } from '../table/cells';
import { doubt, heed, isKept } from '../table/choices';
import { nameOfColumn, RATINGS, type JudgmentReading } from '../table/judgments/kind';
import {
  answerColumns,
  doubtPlaceholders,
  proposeJudgments,
  type JudgmentOptions,
} from '../table/judgments/propose';
import { columnsWith } from '../table/reading';
import type { Table } from '../table/table';
import { cellReader, guessScale, runsBackwards } from './rating-cells';
import { claimAuthority } from './survey-authority';

export interface RatingTableOptions extends JudgmentOptions {
  /** Guessed, with a note, where it is left out. */
  scale?: Scale;
}

export type RatingReading = JudgmentReading & { scale: Scale };

const WENJUANXING_SKIPS = ['-2', '-3'];

const cellsOf = ({ rows }: Table): string[] => rows.flatMap(({ cells }) => cells);

/** The cells that are ratings; in a table of counts, its headings. */
export function ratingCells(reading: JudgmentReading): string[] {
  if (reading.layout === 'counts')
    return columnsWith(reading, 'count').map((column) => nameOfColumn(reading, column));
  const columns = answerColumns(reading, RATINGS);
  return reading.rows.flatMap(({ cells }) => columns.map((column) => cells[column] ?? ''));
}

function proposeOn(table: Table, scale: Scale, given: RatingTableOptions): RatingReading {
  const cells = cellsOf(table.stacked ?? table);
  const skips =
    scale.low >= 0 &&
    table.header.includes('提交答卷时间') &&
    cells.some((cell) => WENJUANXING_SKIPS.includes(cell));
  const options = {
    ...given,
    missing: [
      ...(table.choices.missing ?? []),
      ...(given.missing ?? []),
      ...(skips ? WENJUANXING_SKIPS : []),
    ],
  };
  const { isAnswer } = cellReader(cells, scale, options);
  const points = scale.kind === 'lawshe' ? [] : pointsOf(scale).map(String);
  const isPoint = (heading: string): boolean => parseNumber(heading) === null && isAnswer(heading);
  const reading = proposeJudgments(
    table,
    { ...RATINGS, isAnswer, isPoint, points, claim: claimAuthority },
    options,
  );
  if (skips) reading.notes.push(at(table, ratingTableMessages.skipCodes));
  doubtPlaceholders(
    reading,
    answerColumns(reading, RATINGS),
    (cell) => parseNumber(cell) === null || isAnswer(cell),
  );

  const backwards = runsBackwards(ratingCells(reading), scale);
  if (reading.choices.reversed !== undefined) heed(reading, 'reversed');
  else if (backwards && !isKept(reading, backwards.word)) {
    if (backwards.isCertain) reading.choices = { ...reading.choices, reversed: true };
    else
      doubt(reading, questions.reversed(backwards.cell), [
        [{ reversed: true }, answers.reversed],
        [{ asData: [backwards.word] }, answers.asNumbered],
      ]);
  }
  return { ...reading, scale };
}

export function proposeRatings(table: Table, options: RatingTableOptions = {}): RatingReading {
  if (options.scale) return proposeOn(table, options.scale, options);
  // Serial numbers and durations must not stretch the guess, so it is made from the rating columns alone.
  const words = guessScale(
    [...table.header, ...cellsOf(table)].filter((cell) => !/\d/.test(cell)),
    options,
  );
  const found = [pointScale(0, 10), words].flatMap((scale) => ratingCells(proposeOn(table, scale, options)));
  return proposeOn(table, guessScale(found, options), options);
}
