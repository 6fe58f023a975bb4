// A round as tables of questions, which the Word questionnaire and the survey sites both lay out and read back.
import { addressOf } from '../../exchange/forms/build-form';
import type { Doubt, Part } from '../../exchange/forms/doubts';
import type { Returned } from '../../exchange/forms/intake';
import { pairwiseQuestions } from '../../exchange/forms/pairwise-form';
import {
  ratingForm,
  type RatingGroup,
  type RatingItem,
  type RatingQuestions,
} from '../../exchange/forms/rating-form';
import { msg, verbatim, type Language, type Message } from '../../messages/message';
import { ratingFormMessages as rating } from '../../messages/ratings/rating-form';
import { authorityLabels, authorityName, cannotJudgeLabel } from '../../messages/ratings/rating-terms';
import { questionnaireMessages as words } from '../../messages/rounds/questionnaire';
import { doubtWords, wordWords } from '../../messages/rounds/word';
import { pairwiseFormWords } from '../../messages/weights/pairwise-form';
import { mustFind } from '../../study/lookup';
import { columnName, numberIn } from '../../study/panel/columns';
import { NO_RATING_ANSWERS } from '../../study/ratings/answers';
import { GROUNDS, type AuthorityQuestion } from '../../study/ratings/authority';
import { criterionNameIn } from '../../study/ratings/scale';
import type { NodeId, PersonId } from '../../study/records/ids';
import type { PairwiseRound } from '../../study/records/pairwise-round';
import type { RatingRound } from '../../study/records/rating-round';
import type { Round } from '../../study/records/rounds';
import { emptyStudy, type Study } from '../../study/study';
import { SCALE_POINTS } from '../../study/weights/judgments';

export type AskedRound = RatingRound | PairwiseRound;
export const isAskedRound = (round: Round): round is AskedRound =>
  round.kind === 'rating' || round.kind === 'pairwise';

export interface Choice {
  /** Stands by itself. */
  label: Message;
  /** Heads a narrow column. */
  short: Message;
  /** What an expert would type for it. */
  number: number | null;
  part: Part;
}

export interface Fixed {
  heading: Message;
  text: Message;
}
export interface ChoiceField {
  heading: Message;
  question: Message;
  choices: Choice[];
  /** One box to type into, where a column for each choice would not fit on a page. */
  isTyped?: boolean;
}
export interface TextField {
  heading: Message;
  question: Message;
  partOf(text: string): Part;
}
export type Field = ChoiceField | TextField;

export type Cell = Fixed | Field;

export interface AskedRow {
  /** The same for every expert of the round. */
  code: string;
  name: Message;
  cells: Cell[];
  item?: RatingItem;
  /** Shown before the row, where a new group of items begins. */
  banner?: Message;
  /** An empty row for a missing item, which is all one answer. */
  addition?: TextField;
}

export interface AskedTable {
  title: Message;
  lead: Message[];
  rows: AskedRow[];
}

const MOST_MARK_COLUMNS = 18;
const USUAL_BACKGROUND = ['degree', 'field', 'years'];
const NOTHING = verbatim('');

export const isField = (cell: Cell): cell is Field => 'question' in cell;

/** The headings of a question's boxes, where it has one for each choice. */
export const marksOf = (cell: Cell): Message[] | null =>
  'choices' in cell && !cell.isTyped ? cell.choices.map(({ short }) => short) : null;

function suggestionFor(parentId: NodeId | null, question: Message): TextField {
  return { heading: words.answer, question, partOf: (text) => ({ suggestions: [{ parentId, text }] }) };
}

function itemCells(
  { id: nodeId, name, definition }: RatingItem,
  round: RatingRound,
  { criteria, isLawshe }: RatingQuestions,
): Cell[] {
  const isTyped = criteria.reduce((count, { points }) => count + points.length + 1, 0) > MOST_MARK_COLUMNS;
  const scales = criteria.map(({ criterion, question, points }): ChoiceField => {
    const part = (value: number | null): Part => ({ ratings: [{ nodeId, criterion, value }] });
    const choices = points.map(({ value, label }) => ({
      label: isLawshe ? label : wordWords.point(label, value),
      short: isLawshe && criteria.length === 1 ? label : verbatim(String(value)),
      number: value,
      part: part(value),
    }));
    const aside = { label: cannotJudgeLabel, short: verbatim('?'), number: null, part: part(null) };
    return { heading: criterionNameIn(round, criterion), question, choices: [...choices, aside], isTyped };
  });
  return [
    { heading: words.item, text: verbatim(name) },
    { heading: words.definition, text: verbatim(definition) },
    ...scales,
    {
      heading: wordWords.changes,
      question: rating.comment,
      partOf: (text) => ({ comments: [{ nodeId, text }] }),
    },
  ];
}

const defined = (name: string, definition: string): Message =>
  definition ? msg(`${name}: ${definition}`, `${name}：${definition}`) : verbatim(name);

function bannerOf({ path, definition, settled }: NonNullable<RatingGroup['parent']>): Message {
  const lines = [defined(path, definition), ...(settled.length > 0 ? [rating.settled(settled)] : [])];
  return msg(lines.map(({ en }) => en).join('\n'), lines.map(({ zh }) => zh).join('\n'));
}

function itemTables(round: RatingRound, questions: RatingQuestions): AskedTable[] {
  let [items, additions] = [0, 0];
  const additionTo = (parentId: NodeId, path: string): AskedRow => ({
    code: `+${++additions}`,
    name: verbatim(path),
    cells: [],
    addition: suggestionFor(parentId, rating.missingFrom(path)),
  });
  return questions.pages.map(({ title, groups }, page) => ({
    title: title ? verbatim(title) : rating.part(page + 1),
    lead: [],
    rows: groups.flatMap(({ parent, items: own, asksForMore }) => [
      ...own.map((item, place) => ({
        code: String(++items),
        name: verbatim(item.name),
        cells: itemCells(item, round, questions),
        item,
        ...(place === 0 && parent && { banner: bannerOf(parent) }),
      })),
      ...(parent && asksForMore ? [additionTo(parent.id, parent.path)] : []),
    ]),
  }));
}

function authorityTables(): AskedTable[] {
  const rowOf = (asked: AuthorityQuestion, place: number): AskedRow => {
    const isGround = asked !== 'familiarity';
    const choices = authorityLabels[asked].map((label, step) => ({
      label,
      short: label,
      number: null,
      part: { authority: { [asked]: step } },
    }));
    return {
      code: `A${place + 1}`,
      name: authorityName[asked],
      cells: [
        { heading: isGround ? wordWords.basis : words.question, text: authorityName[asked] },
        {
          heading: isGround ? wordWords.influence : words.answer,
          question: isGround ? words.groundQuestion : rating.familiarityQuestion,
          choices,
        },
      ],
    };
  };
  return [
    { title: rating.aboutYou, lead: [rating.groundsLead], rows: GROUNDS.map(rowOf) },
    { title: NOTHING, lead: [rating.familiarityQuestion], rows: [rowOf('familiarity', GROUNDS.length)] },
  ];
}

function typedRow(code: string, name: Message, field: TextField): AskedRow {
  return { code, name, cells: [{ heading: words.question, text: name }, field] };
}

/** The roster columns that the round asks for, which are among its answers; or else the usual ones, which go to the roster alone. */
function backgroundTable(asked: RatingQuestions['background']): AskedTable {
  const columns =
    asked.length > 0
      ? asked
      : USUAL_BACKGROUND.map((column) => ({ column, label: columnName(column), choices: [] }));
  const rows = columns.map(({ column, label, choices }, place) =>
    typedRow(`B${place + 1}`, choices.length > 0 ? wordWords.oneOf(label, choices) : label, {
      heading: words.answer,
      question: NOTHING,
      partOf: (text) => {
        const value = column === 'years' ? text.replace(/\s*(年|years?)$/i, '') : text;
        if (asked.length > 0) return { background: [{ column, value }] };
        return column === 'years' && numberIn(value) === null
          ? { asides: [text] }
          : { roster: [{ column, value }] };
      },
    }),
  );
  return { title: rating.background, lead: [], rows };
}

function pairTables(round: PairwiseRound): AskedTable[] {
  let count = 0;
  return pairwiseQuestions(round).sets.map(({ parent, members, pairs }) => ({
    title: parent ? verbatim(parent.name) : pairwiseFormWords.topSet,
    lead: [
      pairwiseFormWords.question(parent?.name),
      ...members.flatMap(({ name, definition }) => (definition ? defined(name, definition) : [])),
    ],
    rows: pairs.map((pair) => {
      const [left, right] = [mustFind(members, pair.left).name, mustFind(members, pair.right).name];
      const choices = SCALE_POINTS.map((value): Choice => {
        const number = Math.round(Math.max(value, 1 / value));
        const label =
          value === 1
            ? wordWords.equallyImportant
            : wordWords.moreImportant(value > 1 ? left : right, number);
        return { label, short: verbatim(String(number)), number, part: { judgments: [{ ...pair, value }] } };
      });
      return {
        code: String(++count),
        name: pairwiseFormWords.pair(left, right),
        cells: [
          { heading: words.first, text: verbatim(left) },
          { heading: wordWords.sides, question: words.which, choices },
          { heading: words.second, text: verbatim(right) },
        ],
      };
    }),
  }));
}

/** Everything that the round asks, with how to answer it. Only the items' feedback depends on the person. */
export function askedOf(
  study: Study,
  round: AskedRound,
  personId: PersonId,
): { guide: Message[]; tables: AskedTable[] } {
  if (round.kind === 'pairwise')
    return {
      guide: [wordWords.pairsGuide, words.strengths],
      tables: [...pairTables(round), backgroundTable([])],
    };
  const questions = ratingForm.questions(study, round, personId);
  const { criteria, lastRound, asksAuthority, background } = questions;
  const legends = criteria.map(({ criterion, question, points }) => {
    const legend = (language: Language): string =>
      `${criterionNameIn(round, criterion)[language]}${language === 'zh' ? '：' : ': '}${question[language]} ${[
        ...points.map(({ value, label }) => (label[language] ? `${value} = ${label[language]}` : value)),
        `? = ${cannotJudgeLabel[language]}`,
      ].join(language === 'zh' ? '；' : '; ')}`;
    return msg(legend('en'), legend('zh'));
  });
  const last = typedRow('C1', rating.missingAnywhere, suggestionFor(null, NOTHING));
  return {
    guide: [rating.guide(round.items.length), ...legends, ...(lastRound?.notes ?? [])],
    tables: [
      ...itemTables(round, questions),
      { title: wordWords.finally, lead: [], rows: [last] },
      ...(asksAuthority ? authorityTables() : []),
      backgroundTable(background),
    ],
  };
}

/** The rows alone, for reading answers back. */
export function askedRows({ about }: Pick<Study, 'about'>, round: AskedRound): AskedRow[] {
  return askedOf(emptyStudy(about), round, '' as PersonId).tables.flatMap(({ rows }) => rows);
}

/** A response with no answers yet. */
export function blankResponse(
  study: Pick<Study, 'about' | 'people'>,
  round: AskedRound,
  personId: PersonId,
  channel: Returned['channel'],
): Returned {
  const answers = round.kind === 'rating' ? NO_RATING_ANSWERS : { judgments: [] };
  return { address: addressOf(study, round, personId), consentedAt: null, channel, answers };
}

/** Text as it is compared: programs and sites change spaces, widths and quotation marks. */
export const bare = (text: string): string =>
  text
    .normalize('NFKC')
    .replace(/[\s\u200b\u00ad"'‘’“”]/g, '')
    .toLowerCase();

export const nameOf = ({ code, name }: AskedRow): Message =>
  msg(`${code}. ${name.en}`, `${code}. ${name.zh}`);

export function placeOf(row: AskedRow, { heading }: ChoiceField): Message {
  const { en, zh } = nameOf(row);
  return row.item ? msg(`${en}, ${heading.en}`, `${zh}，${heading.zh}`) : nameOf(row);
}

export function doubtAmong(question: Message, choices: readonly Choice[]): Doubt {
  return {
    question,
    options: [
      ...choices.map(({ label, part }) => ({ label, parts: [part] })),
      { label: doubtWords.unanswered, parts: [] },
    ],
  };
}
