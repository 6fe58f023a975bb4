import type { Message } from '../../messages/message';
import { at, refuse } from '../../messages/refusal';
import { attributeMessages as messages } from '../../messages/transcripts/attributes';
import { byId } from '../../study/lookup';
import type { Study } from '../../study/study';
import {
  readValue,
  requireValue,
  textOfValue,
  typeOfValues,
  type AttributeEntry,
  type SubjectId,
} from '../../study/transcripts/attributes';
import { inInterviewOrder } from '../../study/transcripts/transcripts';
import { nameKey } from '../../text/names';
import { stemOf } from '../file';
import { isMissing, isSpreadsheetError } from '../table/cells';
import { countedTable, proposeAll, settle } from '../table/reading';
import type { OutputCell, Table, TableOptions } from '../table/table';
import { isTranscriptFile } from './file-names';

type Described = Pick<Study, 'transcripts' | 'people'>;

/** Headings of the columns that say whom a row is about, and so are no attribute. */
const INTERVIEWEE_HEADING = /^(interviewee|受访者)$/;
const NAME_HEADING = /^(transcript|interview|document|file|name|pseudonym|访谈|访谈文本|姓名|化名)$/;

const ID_HEADING = /^(id|participant|编号)$/;

const YEAR_LAST = /^\d\d?[-/. ](\d\d?|[a-z]{3,9})[-/. ]\d{4}$/i;

export interface AttributeReading {
  entries: AttributeEntry[];
  notes: Message[];
}

function subjectFinder({
  transcripts,
  people,
}: Described): (cell: string, heading: string) => SubjectId | undefined {
  const interviewees = transcripts.flatMap(
    ({ intervieweeId }) => (intervieweeId && byId(people).get(intervieweeId)) || [],
  );
  const persons = new Map(interviewees.map(({ pseudonym, id }) => [nameKey(pseudonym), id]));
  const texts = new Map(transcripts.map(({ name, id }) => [nameKey(name), id]));
  return (cell, heading) => {
    const person = persons.get(nameKey(cell));
    const transcript =
      texts.get(nameKey(cell)) ?? (isTranscriptFile(cell) ? texts.get(nameKey(stemOf(cell))) : undefined);
    return INTERVIEWEE_HEADING.test(nameKey(heading)) ? (person ?? transcript) : (transcript ?? person);
  };
}

/** Rows are matched by the column that names the most transcripts or interviewees; every other column is an attribute. */
export function readAttributeTable(
  table: Table,
  study: Described,
  options: TableOptions = {},
): AttributeReading {
  const counted = countedTable(settle((choices) => proposeAll(table, choices), options));
  const { file, header, rows } = counted;
  const find = subjectFinder(study);
  const subjects = header.map((heading, column) =>
    rows.map(({ cells }) => find(cells[column] ?? '', heading)),
  );
  // Where transcripts are numbered, a serial number matches as many, and the heading decides.
  const matches = subjects.map((found, column) => {
    const key = nameKey(header[column] ?? '');
    const isHeaded = [NAME_HEADING, INTERVIEWEE_HEADING, ID_HEADING].some((words) => words.test(key));
    return new Set(found.filter(Boolean)).size + (isHeaded ? 0.5 : 0);
  });
  const main = matches.indexOf(Math.max(1, ...matches));
  if (main < 0) refuse(messages.noSubjects(study.transcripts.map(({ name }) => name)), { file });
  const isName = (heading: string, column: number): boolean =>
    column === main || NAME_HEADING.test(nameKey(heading)) || INTERVIEWEE_HEADING.test(nameKey(heading));
  const described = rows.map((row, index) => ({
    ...row,
    subject:
      subjects[main]?.[index] ??
      subjects.find((found, column) => isName(header[column] ?? '', column) && found[index])?.[index],
  }));
  const unmatched = described
    .filter(({ subject }) => !subject)
    .map(({ cells, number }) => cells[main] || `#${number}`);
  const notes = [
    ...(main > 0 ? [messages.joinedOn(header[main] ?? '')] : []),
    ...(unmatched.length > 0 ? [messages.unmatched(unmatched)] : []),
  ];

  const entries = header.flatMap((name, column): AttributeEntry[] => {
    if (isName(name, column)) return [];
    const texts = new Map<SubjectId, string>();
    for (const { subject, cells, number: row } of described) {
      const text = cells[column] ?? '';
      if (!subject || isMissing(text, options) || /^[-–—/]$/.test(text)) continue;
      if (name === '') refuse(messages.noHeading, { file, row });
      if (header.findIndex((other) => nameKey(other) === nameKey(name)) < column)
        refuse(messages.twoColumns(name), { file });
      if (isSpreadsheetError(text)) refuse(messages.failedFormula(text), { file, row, column: name });
      if ((texts.get(subject) ?? text) !== text)
        refuse(messages.twice(cells[main] ?? ''), { file, row, column: name });
      texts.set(subject, text);
    }
    const type = typeOfValues([...texts.values()]);
    const odd = [...texts.values()].filter((text) => readValue(text, 'number') === undefined);
    if (type === 'text' && odd.length * 2 < texts.size) notes.push(messages.keptAsText(name, odd[0] ?? ''));
    const date = [...texts.values()].find((text) => YEAR_LAST.test(text));
    if (type === 'text' && date) notes.push(messages.yearLast(name, date));
    const values = new Map([...texts].map(([subject, text]) => [subject, requireValue(text, type)]));
    return values.size > 0 ? [{ name, type, values }] : [];
  });
  if (entries.length === 0) refuse(messages.noColumns, { file });
  return { entries, notes: [...counted.notes, ...notes.map((note) => at({ file }, note))] };
}

/** A row for each transcript and interviewee that has a value of its own, headings first. */
export function attributeRows({
  attributes,
  transcripts,
  people,
}: Described & Pick<Study, 'attributes'>): OutputCell[][] {
  const rowOf = (id: SubjectId, names: OutputCell[]): OutputCell[][] => {
    const values = attributes.map(
      (attribute) => attribute.values.find(({ subjectId }) => subjectId === id)?.value,
    );
    const cells = values.map((value) => (typeof value === 'boolean' ? textOfValue(value) : (value ?? null)));
    return values.some((value) => value !== undefined) ? [[...names, ...cells]] : [];
  };
  const interviewees = people.filter(({ id }) =>
    transcripts.some(({ intervieweeId }) => intervieweeId === id),
  );
  return [
    ['transcript', 'interviewee', ...attributes.map(({ name }) => name)],
    ...inInterviewOrder(transcripts).flatMap(({ id, name }) => rowOf(id, [name, null])),
    ...interviewees.flatMap(({ id, pseudonym }) => rowOf(id, [null, pseudonym])),
  ];
}
