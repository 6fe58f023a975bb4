// A workbook that asks one expert what the form asks, for those who would rather use a spreadsheet.
import type { Returned, Unusable } from '../../exchange/forms/intake';
import { intakeMessages } from '../../messages/rounds/intake';
import { inLanguage, LANGUAGES, type Language } from '../../messages/message';
import { questionnaireMessages as words } from '../../messages/rounds/questionnaire';
import { Refusal, refuse } from '../../messages/refusal';
import { consentText } from '../../messages/rounds/rounds';
import { NO_RATING_ANSWERS } from '../../study/ratings/answers';
import { pseudonymOf } from '../../study/people';
import type { PersonId } from '../../study/records/ids';
import type { Round } from '../../study/records/rounds';
import { digestOf } from '../../study/rounds';
import type { Study } from '../../study/study';
import type { NamedFile } from '../file';
import { textOf } from '../table/grid';
import type { Worksheet } from '../table/table';
import { blankResponse, isAskedRound, type AskedRound } from './asked';
import { pairwiseWorksheets, readPairwiseWorksheets } from './pairwise-worksheets';
import { ratingWorksheets, readRatingWorksheets } from './rating-worksheets';
import { rowsOfSheet } from './returned-sheet';

/** Ties a returned questionnaire to its round and expert. The letter keeps a spreadsheet from taking it for a number. */
export const codeOf = ({ id, instrumentHash }: Round, personId: PersonId): string =>
  `R${digestOf([id, instrumentHash, personId]).slice(0, 11)}`;

export function questionnaireWorksheets(
  study: Study,
  round: AskedRound,
  personId: PersonId,
  language: Language,
): Worksheet[] {
  const { guide, notes, sheets } =
    round.kind === 'rating'
      ? ratingWorksheets(study, round, personId, language)
      : { ...pairwiseWorksheets(round, language), notes: '' };
  const lines = [
    [words.expert, pseudonymOf(study, personId)],
    [words.instructions, round.instructions],
    [
      words.consent,
      round.consent &&
        `${inLanguage(consentText(round.consent), language)}\n${words.returningConsents[language]}`,
    ],
    [words.help, words.howTo(sheets.map(({ name }) => name))[language]],
    [words.scale, guide],
    [words.lastRound, notes],
    [words.code, codeOf(round, personId)],
  ] as const;
  const rows = lines.filter(([, text]) => text).map(([label, text]) => [label[language], text]);
  return [
    { name: words.firstSheet[language], rows: [[round.name, study.about.name], ...rows], fields: [] },
    ...sheets,
  ];
}

async function answersIn(
  file: NamedFile,
  round: AskedRound,
  language: Language,
  asides: string[],
): Promise<Pick<Returned, 'answers' | 'asides'> | null> {
  if (round.kind === 'rating') {
    const answers = await readRatingWorksheets(file, round, language, asides);
    return digestOf(answers) === digestOf(NO_RATING_ANSWERS) ? null : { answers };
  }
  const { judgments, notes } = await readPairwiseWorksheets(file, round, language);
  const written = [...notes, ...asides];
  return judgments.length > 0
    ? { answers: { judgments }, ...(written.length > 0 && { asides: written }) }
    : null;
}

/** A returned questionnaire as a response, or why it is none. A workbook that is no questionnaire is refused. */
export async function readQuestionnaire(
  file: NamedFile,
  study: Pick<Study, 'about' | 'people'>,
  round: Round,
): Promise<{ response: Returned } | Unusable> {
  const { sheets = [] } = await rowsOfSheet(file);
  const language =
    LANGUAGES.find((each) => sheets.includes(words.firstSheet[each])) ?? refuse(intakeMessages.aTable);
  const { rows } = await rowsOfSheet(file, words.firstSheet[language]);
  const rowWith = (text: string): number => rows.findIndex(({ cells }) => cells.includes(text));
  const person = study.people.find(({ id }) => rowWith(codeOf(round, id)) >= 0);
  if (!person || !isAskedRound(round)) return { status: 'wrong-round', damage: words.otherRound };
  if (person.withdrawnAt) return { status: 'withdrawn', damage: intakeMessages.withdrawn };

  const { id, pseudonym } = person;
  // The code is the last line that we wrote.
  const asides = rows.slice(rowWith(codeOf(round, id)) + 1).map(textOf);
  try {
    const given = await answersIn(file, round, language, asides);
    return given
      ? { response: { ...blankResponse(study, round, id, 'workbook'), ...given } }
      : { pseudonym, status: 'unanswered', damage: words.unanswered };
  } catch (error) {
    if (error instanceof Refusal) return { pseudonym, damage: error.reason };
    throw error;
  }
}
