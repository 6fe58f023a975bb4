import { ratingForm, type RatingItem } from '../../exchange/forms/rating-form';
import type { Language, Message } from '../../messages/message';
import { questionnaireMessages as words } from '../../messages/rounds/questionnaire';
import { ratingFormMessages } from '../../messages/ratings/rating-form';
import {
  authorityLabels,
  authorityName,
  cannotJudgeLabel,
  criterionName,
} from '../../messages/ratings/rating-terms';
import { refuse, type Place } from '../../messages/refusal';
import { groupBy } from '../../study/lookup';
import { columnName } from '../../study/panel/columns';
import {
  NO_RATING_ANSWERS,
  withBackground,
  withComment,
  withRating,
  withSuggestion,
} from '../../study/ratings/answers';
import type { RatingCell } from '../../study/ratings/grid';
import { criterionNameIn, pointLabel, pointsOf, scaleFor } from '../../study/ratings/scale';
import { AUTHORITY_QUESTIONS } from '../../study/ratings/authority';
import type { PersonId } from '../../study/records/ids';
import type { Criterion, RatingAnswers, RatingRound } from '../../study/records/rating-round';
import type { Study } from '../../study/study';
import { nameKey } from '../../text/names';
import type { NamedFile } from '../file';
import { readAuthority } from '../ratings/authority-table';
import { cellReader } from '../ratings/rating-cells';
import { textOf } from '../table/grid';
import type { Worksheet } from '../table/table';
import { returnedRows } from './returned-sheet';

export function lastRoundText({ changes, last }: RatingItem, language: Language): string {
  const ratings = last.map(({ round, name, distribution, own }) => {
    const counts = distribution.flatMap(({ point, count }) => (count > 0 ? words.chose(count, point) : []));
    return words.lastRatings(round, name, counts, own)[language];
  });
  return [...changes.map((change) => change[language]), ...ratings].join('\n');
}

export function ratingWorksheets(
  study: Study,
  round: RatingRound,
  personId: PersonId,
  language: Language,
): { guide: string; notes: string; sheets: Worksheet[] } {
  const t = (text: Message): string => text[language];
  const { criteria, pages, isLawshe, lastRound, background } = ratingForm.questions(study, round, personId);
  const labels = new Map(round.items.map(({ nodeId, label }) => [nodeId, label]));
  const scales = criteria.map(({ criterion, question, points }) => ({
    question: t(question),
    choices: [
      ...points.map(({ value, label }) => (isLawshe ? t(label) : String(value))),
      t(cannotJudgeLabel),
    ],
    hint: t(
      words.legend(criterionNameIn(round, criterion), [
        ...points.map(({ value, label }) => `${isLawshe ? '' : value} ${t(label)}`.trim()),
        t(cannotJudgeLabel),
      ]),
    ),
  }));
  const described = [words.place, words.item, words.definition, ...(lastRound ? [words.lastRound] : [])];
  const rows = pages
    .flatMap(({ groups }) => groups)
    .flatMap(({ parent, items }) =>
      items.map((item, place) => [
        parent &&
          (place === 0 && parent.settled.length > 0
            ? `${parent.path}\n${t(ratingFormMessages.settled(parent.settled))}`
            : parent.path),
        labels.get(item.id) ?? item.name,
        item.definition,
        ...(lastRound ? [lastRoundText(item, language)] : []),
        ...criteria.map(() => null),
        null,
      ]),
    );
  const ratings: Worksheet = {
    name: t(words.ratingsWorksheet),
    rows: [
      [
        ...described,
        ...criteria.map(({ criterion }) => criterionNameIn(round, criterion)),
        words.comment,
      ].map(t),
      ...rows,
    ],
    fields: rows.flatMap((_, item) =>
      [...scales.map(({ choices, hint }) => ({ choices, hint })), {}].map((field, place) => ({
        row: item + 1,
        column: described.length + place,
        ...field,
      })),
    ),
  };

  const asked = round.asksAuthority ? AUTHORITY_QUESTIONS : [];
  const more: Worksheet = {
    name: t(words.moreWorksheet),
    rows: [
      [words.question, words.answer, words.help].map(t),
      ...asked.map((question) => [
        t(authorityName[question]),
        null,
        `${t(question === 'familiarity' ? ratingFormMessages.familiarityQuestion : words.groundQuestion)} ${authorityLabels[question].map(t).join(' / ')}`,
      ]),
      ...background.map(({ label, choices }) => [t(label), null, choices.join(' / ')]),
      [t(ratingFormMessages.suggestion), null, t(ratingFormMessages.missingAnywhere)],
    ],
    fields: [
      ...asked.map((question) => ({ choices: authorityLabels[question].map(t) })),
      ...background.map(({ choices }) => (choices.length > 0 ? { choices } : {})),
      {},
    ].map((field, place) => ({ row: place + 1, column: 1, ...field })),
  };
  return {
    guide: scales.map(({ question, hint }) => `${question}\n${hint}`).join('\n'),
    notes: (lastRound?.notes ?? []).map(t).join('\n'),
    sheets: [ratings, more],
  };
}

/** Rows are matched to items by their labels, so the expert may sort them. Any other row is a note. */
async function readRatings(
  file: NamedFile,
  round: RatingRound,
  t: (text: Message) => string,
): Promise<{ answers: RatingAnswers; notes: string[] }> {
  const { items, criteria, scale } = round;
  const headingOf = (criterion: Criterion): string => t(criterionNameIn(round, criterion));
  // A workbook that was sent earlier heads a Lawshe round's one question "Relevance".
  const former = new Map(criteria.map((criterion) => [headingOf(criterion), t(criterionName(criterion))]));
  const rows = await returnedRows(
    file,
    t(words.ratingsWorksheet),
    [t(words.item), ...criteria.map(headingOf)],
    [words.place, words.definition, words.lastRound, words.comment].map(t),
    former,
  );
  const unmet = groupBy(items, ({ label }) => nameKey(label));
  const matched = rows.map((row) => ({ row, item: unmet.get(nameKey(row.under(t(words.item))))?.shift() }));
  const isAnyMissing = [...unmet.values()].some(({ length }) => length > 0);
  const read = (criterion: Criterion, text: string): RatingCell | undefined =>
    cellReader([text], scaleFor(round, criterion)).read(text);

  let answers = NO_RATING_ANSWERS;
  const notes: string[] = [];
  for (const { row, item } of matched) {
    const place = { file: file.name, row: row.number };
    if (!item) {
      const label = row.under(t(words.item));
      const isRated = criteria.some((criterion) => read(criterion, row.under(headingOf(criterion))) != null);
      if (isRated && unmet.has(nameKey(label))) refuse(words.ratedTwice(label), place);
      if (isRated && isAnyMissing) refuse(words.alteredItem(label), place);
      notes.push(textOf(row));
      continue;
    }
    for (const criterion of criteria) {
      const text = row.under(headingOf(criterion));
      const cell = read(criterion, text);
      if (cell === undefined) {
        const choices = pointsOf(scale).map((point) =>
          scale.kind === 'lawshe' ? t(pointLabel(scale, criterion, point)) : String(point),
        );
        refuse(words.notARating(text, item.label, choices), { ...place, column: headingOf(criterion) });
      }
      answers = withRating(answers, item.nodeId, criterion, cell);
    }
    answers = withComment(
      answers,
      item.nodeId,
      [row.under(t(words.comment)), ...row.beside].join('\n').trim(),
    );
  }
  return { answers, notes };
}

/** What the expert wrote outside the shaded cells joins their general suggestion. */
export async function readRatingWorksheets(
  file: NamedFile,
  round: RatingRound,
  language: Language,
  asides: readonly string[],
): Promise<RatingAnswers> {
  const t = (text: Message): string => text[language];
  const { answers, notes } = await readRatings(file, round, t);
  const more = await returnedRows(file, t(words.moreWorksheet), [words.question, words.answer].map(t), [
    t(words.help),
  ]);
  const unread = new Set(more);
  const answerTo = (question: string): { cell: string; place: Place } => {
    const row = more.find((each) => each.under(t(words.question)) === question);
    if (row) unread.delete(row);
    return { cell: row?.under(t(words.answer)) ?? '', place: { file: file.name, row: row?.number } };
  };
  const authority = readAuthority((question) => answerTo(t(authorityName[question])));
  const described = (round.background ?? []).reduce(
    (soFar, { column }) => withBackground(soFar, column, answerTo(t(columnName(column))).cell),
    answers,
  );
  const general = [
    answerTo(t(ratingFormMessages.suggestion)).cell,
    ...notes,
    ...more.flatMap((row) => (unread.has(row) ? textOf(row) : row.beside)),
    ...asides,
  ];
  return withSuggestion({ ...described, authority }, null, general.filter(Boolean).join('\n'));
}
