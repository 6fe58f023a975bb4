import { withParts, type Doubt, type Part } from '../../exchange/forms/doubts';
import type { Arrival, Returned } from '../../exchange/forms/intake';
import { LANGUAGES, type Message } from '../../messages/message';
import { intakeMessages } from '../../messages/rounds/intake';
import { questionnaireMessages } from '../../messages/rounds/questionnaire';
import { doubtWords as words, wordWords } from '../../messages/rounds/word';
import type { Round } from '../../study/records/rounds';
import { answersKey } from '../../study/rounds';
import type { Study } from '../../study/study';
import type { NamedFile } from '../file';
import {
  askedRows,
  bare,
  blankResponse,
  doubtAmong,
  isAskedRound,
  isField,
  marksOf,
  nameOf,
  placeOf,
  type AskedRow,
  type Cell,
  type Choice,
  type ChoiceField,
} from './asked';
import { codeOf } from './questionnaire';
import { readWordDocument, type WordRow, type WordText } from './word-document';

/** What was read for certain, and what was not. */
interface Reading {
  parts: Part[];
  doubts: Doubt[];
}

const MARK = /^([√✓✔☑✅∨×✕✖✗✘☒❌xv○◯⭕●]\ufe0f?)\1*$/u;

const says = (text: string, message: Message): boolean =>
  LANGUAGES.some((language) => bare(message[language]) === bare(text));
const widthOf = (cell: Cell): number => marksOf(cell)?.length ?? 1;
/** What was written in a row for a missing item. */
const additionIn = ({ cells }: WordRow): string =>
  cells.filter((box, place) => place > 0 && box && !says(box, wordWords.addition)).join(' | ');
const isTypedAs = (text: string, { label, short, number }: Choice): boolean =>
  says(text, short) ||
  says(text, label) ||
  (number !== null && bare(text).replace(/^\((.+)\)$|分$/, '$1') === String(number));

/** The one choice that the boxes of a question give, a doubt, or nothing where they are empty. */
function readChoice(row: AskedRow, field: ChoiceField, boxes: readonly string[]): Choice | Doubt | null {
  const { choices, isTyped } = field;
  const where = placeOf(row, field);
  const filled = [...boxes.entries()].filter(([, text]) => bare(text) !== '');
  const [first] = filled;
  if (!first) return null;
  const [column, text] = first;
  const named = choices.filter((choice) => isTypedAs(text, choice));
  if (isTyped) return named[0] ?? doubtAmong(words.unclear(where, text), choices);
  if (filled.length > 1)
    return doubtAmong(
      words.several(where),
      choices.filter((_, place) => filled.some(([at]) => at === place)),
    );
  const under = choices[column] as Choice;
  if (MARK.test(bare(text)) || named.includes(under)) return under;
  return doubtAmong(
    words.unclearUnder(where, text, under.label),
    named.length > 0 ? [...named, under] : choices,
  );
}

function commentOn({ item }: AskedRow, text: string): Part[] {
  return item && text ? [{ comments: [{ nodeId: item.id, text }] }] : [];
}

function readRow(row: AskedRow, found: WordRow): Reading {
  if (row.addition) {
    const text = additionIn(found);
    return { parts: text ? [row.addition.partOf(text)] : [], doubts: [] };
  }
  const boxes = found.cells.slice(1);
  const whole = boxes.filter(Boolean).join(' | ');
  if (boxes.length !== row.cells.reduce((count, cell) => count + widthOf(cell), 0)) {
    const fields = row.cells.filter(isField);
    const typed = boxes
      .filter(
        (box) =>
          box && !MARK.test(bare(box)) && !row.cells.some((cell) => !isField(cell) && says(box, cell.text)),
      )
      .join(' | ');
    return {
      parts: typed ? fields.flatMap((field) => ('partOf' in field ? field.partOf(typed) : [])) : [],
      doubts: fields.flatMap((field) =>
        'choices' in field ? doubtAmong(words.reshaped(placeOf(row, field), whole), field.choices) : [],
      ),
    };
  }
  const [chosen, written, doubts, wording]: [Part[], Part[], Doubt[], string[]] = [[], [], [], []];
  let isEdited = false;
  for (const cell of row.cells) {
    const own = boxes.splice(0, widthOf(cell));
    const [text = ''] = own;
    if (!isField(cell)) {
      wording.push(text);
      isEdited ||= !says(text, cell.text);
    } else if ('partOf' in cell) {
      if (text) written.push(cell.partOf(text));
    } else {
      const read = readChoice(row, cell, own);
      if (read && 'part' in read) chosen.push(read.part);
      else if (read) doubts.push(read);
    }
  }
  if (!isEdited) return { parts: [...chosen, ...written], doubts };
  const text = wording.filter(Boolean).join(' | ');
  const options = [
    { label: words.countAsSent, parts: chosen },
    ...(chosen.length > 0 ? [{ label: words.leaveAnswersOut, parts: [] }] : []),
  ];
  // An expert's own wording is a comment on the item, whatever becomes of their marks.
  return {
    parts: [...written, ...commentOn(row, words.rewording(text))],
    doubts: [{ question: words.edited(nameOf(row), text), options }, ...doubts],
  };
}

/** A row is known by its number and wording together, then by its wording if rows were renumbered, then by its number if it was reworded. */
function matchRows(asked: readonly AskedRow[], rows: readonly WordRow[]): Map<WordRow, AskedRow> {
  const hasCode = (row: AskedRow, { cells }: WordRow): boolean => bare(cells[0] ?? '') === bare(row.code);
  const hasWording = (row: AskedRow, { cells }: WordRow): boolean =>
    !row.addition && row.cells.every((cell) => isField(cell) || cells.some((text) => says(text, cell.text)));
  const [matches, free] = [new Map<WordRow, AskedRow>(), new Set(asked)];
  for (const test of [
    (row: AskedRow, found: WordRow) => hasCode(row, found) && hasWording(row, found),
    hasWording,
    hasCode,
  ])
    for (const found of rows) {
      const row = matches.has(found) ? undefined : [...free].find((each) => test(each, found));
      if (row && free.delete(row)) matches.set(found, row);
    }
  return matches;
}

function readAnswers(
  blank: Returned,
  asked: readonly AskedRow[],
  text: WordText,
  wasSent: (line: string) => boolean,
): Returned {
  const isLayout = ({ cells, continues }: WordRow): boolean =>
    cells.length < 2 || continues || says(cells[0] ?? '', wordWords.number);
  const matches = matchRows(
    asked,
    text.rows.filter((row) => !isLayout(row)),
  );
  const { parts, doubts }: Reading = { parts: [], doubts: [] };
  const strays = [...text.paragraphs.filter((line) => !wasSent(line)), ...text.remarks];
  for (const [place, found] of text.rows.entries()) {
    const row = matches.get(found);
    if (row?.item) parts.push(...commentOn(row, found.remarks.join('\n')));
    else strays.push(...found.remarks);
    if (row) {
      const reading = readRow(row, found);
      parts.push(...reading.parts);
      doubts.push(...reading.doubts);
    } else if (isLayout(found)) {
      strays.push(...found.cells.flatMap((cell) => cell.split('\n')).filter((line) => !wasSent(line)));
    } else {
      // A row that the expert added belongs to the group that it stands in.
      const neighbours = [...text.rows.slice(Math.max(place - 1, 0))].map((each) => matches.get(each));
      const addition = neighbours.find((each) => each && !each.item)?.addition;
      const added = additionIn(found);
      if (added && addition) parts.push(addition.partOf(added));
      else if (added) strays.push(added);
    }
  }
  const removed = asked.filter(
    (row) => row.cells.some((cell) => 'choices' in cell) && ![...matches.values()].includes(row),
  );
  if (removed.length > 0) doubts.push(doubtAmong(words.removed(removed.map(nameOf)), []));
  const stray = strays.join('\n');
  if (blank.address.kind !== 'rating') parts.push({ asides: strays });
  else if (stray) {
    const kept = {
      label: words.keepAsSuggestion,
      parts: [{ suggestions: [{ parentId: null, text: stray }] }],
    };
    doubts.push({ question: words.stray(stray), options: [kept, { label: words.leaveOut, parts: [] }] });
  }
  return { ...withParts(blank, parts), ...(doubts.length > 0 && { doubts }) };
}

/** A returned Word questionnaire as a response. With tracked changes it may be two, of which the team takes one. */
export function readWordQuestionnaire(
  file: NamedFile,
  study: Pick<Study, 'about' | 'people'>,
  round: Round,
): Arrival[] {
  const source = file.name;
  const { changed, unchanged, wasSent } = readWordDocument(file);
  const heading = unchanged.paragraphs.join('\n');
  const person = study.people.find(({ id }) => heading.includes(codeOf(round, id)));
  if (!person || !isAskedRound(round)) return [{ source, status: 'wrong-round', damage: words.notOurs }];
  if (person.withdrawnAt) return [{ source, status: 'withdrawn', damage: intakeMessages.withdrawn }];

  const [blank, asked] = [blankResponse(study, round, person.id, 'word'), askedRows(study, round)];
  const after = readAnswers(blank, asked, changed, wasSent);
  const before = readAnswers(blank, asked, unchanged, wasSent);
  const isBlank = ({ answers, doubts }: Returned): boolean =>
    !doubts && answersKey(answers) === answersKey(blank.answers);
  if (isBlank(after) && isBlank(before))
    return [
      { source, pseudonym: person.pseudonym, status: 'unanswered', damage: questionnaireMessages.unanswered },
    ];
  if (JSON.stringify(after) === JSON.stringify(before)) return [{ source, response: after }];
  const version = (response: Returned, question: Message, label: Message): Arrival[] => {
    const doubts = [{ question, options: [{ label, parts: [] }] }, ...(response.doubts ?? [])];
    return isBlank(response) ? [] : [{ source, response: { ...response, doubts } }];
  };
  const differs = answersKey(before.answers) !== answersKey(after.answers);
  return [
    ...version(after, words.tracked, words.withChanges),
    ...(differs ? version(before, words.beforeChanges, words.withoutChanges) : []),
  ];
}
