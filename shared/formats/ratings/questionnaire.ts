// A workbook that asks one expert what the form asks, for those who would rather use a spreadsheet.
import { ratingForm, type RatingItem } from '../../exchange/forms/rating-form';
import { LANGUAGES, type Language, type Message } from '../../messages/message';
import { ratingFormMessages } from '../../messages/rating-form';
import { questionnaireMessages as words } from '../../messages/rating-import';
import { authorityLabels, authorityName, cannotJudgeLabel, criterionName } from '../../messages/rating-terms';
import { refuse } from '../../messages/refusal';
import { pseudonymOf } from '../../study/people';
import { AUTHORITY_QUESTIONS } from '../../study/ratings/authority';
import type { PersonId } from '../../study/records/ids';
import type { Criterion, RatingAnswers, RatingRound } from '../../study/records/rating-round';
import { digestOf } from '../../study/rounds';
import type { Study } from '../../study/study';
import type { NamedFile } from '../file';
import { readTable } from '../table/read-table';
import type { OutputSheet, TableRow } from '../table/table';
import { readAuthority } from './authority-table';
import { answersInTable } from './import-ratings';
import { matchSubjects, subjectsOf } from './match-items';
import { readRatingTable } from './read-rating-table';

/** Ties a returned workbook to its round. The letter keeps a spreadsheet from taking it for a number. */
const codeOf = ({ id, instrumentHash }: RatingRound): string =>
  `R${digestOf([id, instrumentHash]).slice(0, 11)}`;

function lastRoundText({ changes, last }: RatingItem, language: Language): string {
  const ratings = last.map(({ criterion, distribution, own }) => {
    const counts = distribution.map(({ point, count }) => `${point[language]} × ${count}`).join(', ');
    const yours = own ? ratingFormMessages.yours(own[language])[language] : '';
    return `${criterionName[criterion][language]}: ${[counts, yours].filter(Boolean).join('; ')}`;
  });
  return [...changes.map((change) => change[language]), ...ratings].join(' ');
}

export function questionnaireSheets(
  study: Study,
  round: RatingRound,
  personId: PersonId,
  language: Language,
): OutputSheet[] {
  const t = (text: Message): string => text[language];
  const { criteria, pages, isLawshe, lastRound } = ratingForm.questions(study, round, personId);
  const labels = new Map(round.items.map(({ nodeId, label }) => [nodeId, label]));
  const legends = criteria.map(({ criterion, points }) => {
    const choices = points.map(({ value, label }) => (isLawshe ? t(label) : `${value} ${t(label)}`.trim()));
    return t(words.legend(criterionName[criterion], [...choices, t(cannotJudgeLabel)]));
  });
  const titles = [
    `${study.about.name}: ${round.name}`,
    round.instructions,
    round.consent,
    t(words.howTo),
    ...legends,
  ];
  const header = [
    words.expert,
    words.place,
    words.item,
    ...criteria.map(({ criterion }) => criterionName[criterion]),
    words.definition,
    words.comment,
  ];
  const rows = pages
    .flatMap(({ groups }) => groups)
    .flatMap(({ parent, items }) =>
      items.map((item) => [
        pseudonymOf(study, personId),
        parent?.path ?? null,
        labels.get(item.id) ?? item.name,
        ...criteria.map(() => null),
        item.definition,
        null,
        ...(lastRound ? [lastRoundText(item, language)] : []),
      ]),
    );
  const authority = (round.asksAuthority ? AUTHORITY_QUESTIONS : []).map((question) => [
    t(authorityName[question]),
    null,
    `${t(question === 'familiarity' ? ratingFormMessages.familiarityQuestion : words.groundQuestion)} ${authorityLabels[question].map(t).join(' / ')}`,
  ]);
  return [
    {
      name: t(words.ratingsSheet),
      rows: [
        ...titles.filter(Boolean).map((title) => [title]),
        [],
        [...header, ...(lastRound ? [words.lastRound] : [])].map(t),
        ...rows,
      ],
    },
    {
      name: t(words.moreSheet),
      rows: [
        [words.question, words.answer, words.help].map(t),
        ...authority,
        [t(ratingFormMessages.suggestion), null, t(ratingFormMessages.missingAnywhere)],
        [t(words.code), codeOf(round), t(words.leaveAsIs)],
      ],
    },
  ];
}

/** A returned questionnaire: whose it is, and their answers. Another round's, or one with altered items, is refused. */
export async function readQuestionnaire(
  file: NamedFile,
  round: RatingRound,
): Promise<{ name: string; answers: RatingAnswers }> {
  const place = { file: file.name };
  const { sheets = [] } = await readTable(file);
  const language =
    LANGUAGES.find((each) => sheets.includes(words.moreSheet[each])) ?? refuse(words.notOne, place);
  const more = await readTable(file, { sheet: words.moreSheet[language] });
  const rowOf = (question: Message): TableRow | undefined =>
    more.rows.find(({ cells }) => cells[0] === question[language]);
  const answerTo = (question: Message): string => rowOf(question)?.cells[1] ?? '';
  if (answerTo(words.code) !== codeOf(round)) refuse(words.otherRound, place);

  const table = readRatingTable(await readTable(file, { sheet: words.ratingsSheet[language] }), {
    scale: round.scale,
  });
  const [expert, ...others] = table.experts;
  if (!expert || others.length > 0) refuse(words.notOne, place);
  const subjects = subjectsOf(table);
  const matches = matchSubjects(subjects, round.snapshot, round.items);
  const stray = subjects.find(
    ({ items }, subject) => !matches[subject] && items.some(({ cells }) => cells[0] !== null),
  );
  if (stray) refuse(words.alteredItem(stray.label), place);

  const authority = readAuthority((question) => ({
    cell: answerTo(authorityName[question]),
    place: { ...place, row: rowOf(authorityName[question])?.number },
  }));
  const answers = answersInTable(table, 0, matches, round.criteria[0] as Criterion);
  const suggestion = answerTo(ratingFormMessages.suggestion);
  return {
    name: expert.name,
    answers: {
      ...answers,
      suggestions: [...answers.suggestions, ...(suggestion ? [{ parentId: null, text: suggestion }] : [])],
      authority,
    },
  };
}
