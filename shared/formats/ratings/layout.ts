// The three ways a table of ratings is laid out, and what each of their readers yields.
import type { Message } from '../../messages/message';
import { ratingTableMessages } from '../../messages/files/survey';
import type { AuthorityAnswers, Criterion } from '../../study/records/rating-round';
import { looksLikeDate, parseNumber } from '../table/cells';
import { headingKey } from '../table/columns';
import { headingKind, hintsAtBookkeeping, splitStem } from '../table/survey-headings';
import type { Table } from '../table/table';

export type ExpertsIn = 'rows' | 'columns';
/** "long" has a row for each expert and item. */
export type Layout = ExpertsIn | 'long';

/** A cell as it was written, and where. */
export interface SourceCell {
  text: string;
  row: number;
  column: string;
}

export interface ItemName {
  label: string;
  /** The fullest form in the file: with its question, or with its parents as a path. */
  heading: string;
  /** Null where the table does not say. */
  criterion: Criterion | null;
}

export interface Remark {
  /** An index into the experts. */
  expert: number;
  /** The label of the item or the heading of the column that it was written beside. */
  about: string;
  text: string;
}

/** A table turned to have a row for each item, with its cells still unread. */
export interface Arranged {
  experts: { name: string; email: string; row?: number; authority?: AuthorityAnswers }[];
  items: (ItemName & { cells: (SourceCell | undefined)[] })[];
  remarks: Remark[];
  notes: Message[];
}

/** Columns that may name an item, the most specific first. */
export const ITEM_HEADINGS = [
  ...[
    'item',
    'items',
    'item name',
    'item id',
    'facet',
    'facets',
    'indicator',
    'node',
    'statement',
    'question',
  ],
  ...['条目', '條目', '题目', '题项', '项目', '要素', '指标', '指標', '指标名称', '三级指标'],
];
export const PARENT_HEADINGS = ['dimension', 'domain', '维度', '二级指标', 'category', '类别', '一级指标'];
export const CRITERION_HEADINGS = ['criterion', '评价标准'];
const VALUE_HEADINGS = ['rating', 'score', 'value', 'answer', 'response', '评分', '分数', '得分', '回答'];

/** The columns with any of these headings, in the order of `headings`. */
export function columnsHeaded({ header }: Table, headings: readonly string[]): number[] {
  const keys = header.map(headingKey);
  return headings.map((heading) => keys.indexOf(headingKey(heading))).filter((column) => column >= 0);
}

const CRITERION_WORDS: readonly (readonly [Criterion, RegExp])[] = [
  ['relevance', /relevan|相关/i],
  ['importance', /importan|重要/i],
  ['clarity', /clarity|\bclear|清晰|清楚/i],
];

/** The one criterion that a question or cell speaks of. */
export function criterionIn(text: string): Criterion | null {
  const [found, ...others] = CRITERION_WORDS.filter(([, pattern]) => pattern.test(text));
  return found && others.length === 0 ? found[0] : null;
}

/** The columns of a long table that hold ratings: "rating", or one for each criterion, such as "Clarity (1–4)". */
export function valueColumns(table: Table): number[] {
  const byCriterion = table.header.flatMap((heading, column) =>
    /^(relevance|importance|clarity|相关性|重要性|清晰度)\s*([(（].*)?$/is.test(heading) ? [column] : [],
  );
  return byCriterion.length > 0 ? byCriterion : columnsHeaded(table, VALUE_HEADINGS).slice(0, 1);
}

const NUMBERED_EXPERT =
  /^(expert|rater|judge|panell?ist|reviewer|respondent|专家|專家|评委)[\s_#-]*(\d+|[a-z])$/i;
const NUMBERED_QUESTION = /^(q|item|question|题目?|条目)[\s_-]*\d/i;

export function layoutOf(table: Table, stated: ExpertsIn | undefined): { layout: Layout; guess?: Message } {
  const { header, rows } = table;
  const kinds = header.map(headingKind);
  const most = (texts: readonly string[], test: (text: string) => boolean): boolean =>
    texts.filter(test).length * 2 > texts.length;
  const namesItems = columnsHeaded(table, [...ITEM_HEADINGS, ...PARENT_HEADINGS]).some(
    (column) =>
      // "Domain" may also be an item that experts rated, or a question about them.
      column < 2 ||
      most(
        rows.map(({ cells }) => cells[column] ?? ''),
        (cell) => parseNumber(cell) === null,
      ),
  );
  const namesPeople = header.some(
    (heading, column) => kinds[column] === 'person' && headingKey(heading) !== 'name',
  );
  const numbersExperts =
    header.filter((heading) => NUMBERED_EXPERT.test(heading) || /^[erj]\d+$/i.test(heading)).length > 1;

  // A survey may ask for the expert's "Domain" and add a "Score", and still have one row for each expert.
  const isExport = kinds.includes('platform') && columnsHeaded(table, ITEM_HEADINGS).length === 0;
  if (namesItems && valueColumns(table).length > 0 && !numbersExperts && !isExport) return { layout: 'long' };
  if (stated) return { layout: stated };
  if (
    kinds.includes('platform') ||
    (kinds[0] === 'person' && namesPeople && !most(header, (heading) => NUMBERED_EXPERT.test(heading)))
  )
    return { layout: 'rows' };
  if (namesItems && !namesPeople) return { layout: 'columns' };
  if (namesPeople || kinds.includes('email'))
    return { layout: numbersExperts && namesItems ? 'columns' : 'rows' };
  if (most(header, (heading) => NUMBERED_EXPERT.test(heading))) return { layout: 'columns' };
  const records = header.flatMap((heading, column) => (hintsAtBookkeeping(heading) ? [column] : []));
  const looksLikeSurvey =
    records.length > 1 ||
    records.some((column) => looksLikeDate(rows[0]?.cells[column] ?? '')) ||
    most(
      rows.map(({ cells }) => cells[0] ?? ''),
      (cell) => NUMBERED_EXPERT.test(cell),
    ) ||
    most(header, (heading) => NUMBERED_QUESTION.test(heading) || (splitStem(heading)?.asks ?? false));
  return looksLikeSurvey
    ? { layout: 'rows', guess: ratingTableMessages.expertsTakenAsRows }
    : { layout: 'columns', guess: ratingTableMessages.itemsTakenAsRows };
}
