import { groupBy } from '../../study/lookup';
import { nameKey } from '../../text/names';
import { isMissing } from '../table/cells';
import { readSurvey, type AnswerTest, type SurveyQuestion } from '../table/survey';
import type { Table, TableOptions } from '../table/table';
import { criterionIn, type Arranged, type ItemName } from './layout';
import { takeAuthority } from './survey-authority';

const NOTHING_TO_SAY = /^(none|no|nil|nothing|no comments?|-+|\/|无|没有|暂无)[.。]?$/i;

/** Grids that ask about the same items are told apart by their criterion, or failing that keep their whole headings. */
function itemNames(questions: readonly SurveyQuestion[]): ItemName[] {
  const byLabel = groupBy(questions, ({ label }) => nameKey(label));
  const areCriteria = (same: readonly SurveyQuestion[]): boolean =>
    new Set(same.flatMap(({ stem }) => criterionIn(stem) ?? [])).size === same.length;
  const criteria = new Set(questions.map(({ stem }) => criterionIn(stem)));
  // Sections that each word their question differently, about different items, are one list.
  const byCriterion =
    !criteria.has(null) && (criteria.size === 1 || [...byLabel.values()].some(({ length }) => length > 1));
  return questions.map(({ heading, label, stem }) => {
    const same = byLabel.get(nameKey(label)) ?? [];
    const isClear = same.length === 1 || (byCriterion && areCriteria(same));
    return { label: isClear ? label : heading, heading, criterion: byCriterion ? criterionIn(stem) : null };
  });
}

/** A row for each expert and a column for each item, as survey platforms export. */
export function expertsInRows(table: Table, isAnswer: AnswerTest, options: TableOptions): Arranged {
  const authority = takeAuthority(table, options);
  const { questions, comments, people, notes } = readSurvey(authority.rest, isAnswer, options);
  return {
    experts: people.map(({ name, email, row }) => ({
      name,
      email,
      row: row.number,
      authority: authority.answersIn(row),
    })),
    items: itemNames(questions).map((name, position) => {
      const { index, heading } = questions[position] as SurveyQuestion;
      return {
        ...name,
        cells: people.map(({ row }) => ({ text: row.cells[index] ?? '', row: row.number, column: heading })),
      };
    }),
    remarks: people.flatMap(({ row }, expert) =>
      comments
        .map(({ index, heading }) => ({ expert, about: heading, text: row.cells[index] ?? '' }))
        .filter(({ text }) => !isMissing(text) && !NOTHING_TO_SAY.test(text)),
    ),
    notes: [...notes, ...authority.notes],
  };
}
