import { comparisonFileMessages } from '../../messages/weights/comparison-files';
import { LIMITS, pastLimit } from '../../messages/limits';
import type { Message } from '../../messages/message';
import { refuse } from '../../messages/refusal';
import { groupBy } from '../../study/lookup';
import type { Comparisons } from '../../study/weights/judgments';
import { nameKey } from '../../text/names';
import { isMissing, parseRating } from '../table/cells';
import { namePattern } from '../table/shapes';
import type { Table, TableOptions } from '../table/table';
import { entriesOf, proposeComparisons } from './entries';
import { itemsInHeadings, readLoneSurvey, type SurveyOptions } from './lone-survey';
import { entryNotes, settleJudgments } from './settle';

/** The id of the one expert of a table that names none. */
const SOLE_EXPERT = '1';

/** Questions headed "Q1, Q2, Q3", which hold whole numbers as no matrix with its fractions does. */
function hasCodedHeadings({ header, rows }: Table): boolean {
  const { fits } = namePattern(header);
  const isAnswer = (cell = ''): boolean => isMissing(cell) || Number.isInteger(parseRating(cell));
  return (
    header.filter((heading, column) => fits(heading) && rows.every(({ cells }) => isAnswer(cells[column])))
      .length > 2
  );
}

export function isLoneSurvey(table: Table, options: TableOptions & SurveyOptions): boolean {
  if (options.survey ?? options.items) return true;
  if (itemsInHeadings(table.header).length === 0 && !hasCodedHeadings(table)) return false;
  const { layout, uses } = proposeComparisons(table, options);
  return layout === 'long' && !uses.includes('left');
}

/** One set of items, compared in a square matrix, in long rows or in a survey. */
export function readComparisons(
  table: Table,
  options: TableOptions & SurveyOptions = {},
): Comparisons & { notes: Message[] } {
  if (isLoneSurvey(table, options)) return readLoneSurvey(table, options);
  const { file } = table;
  const { items, entries, notes } = entriesOf(table, options);
  const parents = [...groupBy(new Set(entries.map(({ parent = '' }) => parent)), nameKey).values()];
  if (parents.length > 1)
    refuse(comparisonFileMessages.severalSets(parents.map(([name = '']) => name)), { file });
  if (items.length > LIMITS.siblings) refuse(pastLimit.siblings, { file });

  const everyone = [...groupBy(entries, ({ expert }) => expert ?? SOLE_EXPERT)].map(([id, own]) => {
    const placed = own.map((entry) => ({
      left: items.indexOf(entry.left),
      right: items.indexOf(entry.right),
      entry,
    }));
    return { id, judgments: settleJudgments(items, placed, file, options) };
  });
  const experts = everyone.filter(({ judgments }) => judgments.length > 0 || items.length === 1);
  if (experts.length === 0) {
    const alone = items.map((item) => [item]);
    refuse(
      alone.length > 1 ? comparisonFileMessages.unconnected(null, alone) : comparisonFileMessages.noJudgments,
      { file },
    );
  }
  const silent = everyone.filter((expert) => !experts.includes(expert)).map(({ id }) => id);
  return { items, experts, notes: [...notes, ...entryNotes(entries, silent, options)] };
}
