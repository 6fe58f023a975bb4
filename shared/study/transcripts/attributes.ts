import { attributeMessages as messages } from '../../messages/transcripts/attributes';
import { refuse } from '../../messages/refusal';
import { nameKey, tidyName } from '../../text/names';
import { requireName } from '../create';
import type { Edit } from '../edit';
import { memoised } from '../lookup';
import type { PersonId, TranscriptId } from '../records/ids';
import type { Attribute, AttributeType, AttributeValue, Transcript } from '../records/transcripts';

export type SubjectId = TranscriptId | PersonId;

const valuesOf = memoised(
  ({ values }: Attribute) => new Map(values.map(({ subjectId, value }) => [subjectId, value])),
);

/** The transcript's own value, or else its interviewee's. */
export function valueFor(
  attribute: Attribute,
  { id, intervieweeId }: Pick<Transcript, 'id' | 'intervieweeId'>,
): AttributeValue | undefined {
  const values = valuesOf(attribute);
  return values.get(id) ?? (intervieweeId ? values.get(intervieweeId) : undefined);
}

/** The year comes first: 03/04/2024 is two different days. */
function dateIn(text: string): string | undefined {
  const [, year, month = '', day = ''] =
    /^(\d{4})[-/.年](\d\d?)[-/.月](\d\d?)日?(?:[T Z+].*)?$/.exec(text) ?? [];
  const date = `${year}-${month.padStart(2, '0')}-${day.padStart(2, '0')}`;
  return new Date(date).toJSON()?.startsWith(date) ? date : undefined;
}

const READERS: Record<AttributeType, (text: string) => AttributeValue | undefined> = {
  boolean: (text) => /^(yes|true|是)$/i.test(text) || (/^(no|false|否)$/i.test(text) ? false : undefined),
  // "007" is a label, and "1,200" may be two different numbers.
  number: (text) =>
    /^[-+]?(0|[1-9]\d{0,14})(\.\d+|,\d\d?)?$/.test(text) ? Number(text.replace(',', '.')) : undefined,
  date: dateIn,
  text: (text) => text,
};

/** Undefined where the text is no such value. */
export function readValue(text: string, type: AttributeType): AttributeValue | undefined {
  return READERS[type](type === 'text' ? tidyName(text) : text.normalize('NFKC').trim());
}

const areOfType = (texts: readonly string[], type: AttributeType): boolean =>
  texts.every((text) => readValue(text, type) !== undefined);

/** The narrowest type that every one of these texts has. */
export function typeOfValues(texts: readonly string[]): AttributeType {
  const types = ['boolean', 'number', 'date'] as const;
  return types.find((type) => texts.length > 0 && areOfType(texts, type)) ?? 'text';
}

/** As files write it, and `readValue` reads it. */
export const textOfValue = (value: AttributeValue): string =>
  typeof value === 'boolean' ? (value ? 'yes' : 'no') : String(value);

export function requireValue(text: string, type: AttributeType): AttributeValue {
  return readValue(text, type) ?? refuse(messages.notOfType(text, type));
}

function attributeNamed(attributes: readonly Attribute[], name: string): Attribute | undefined {
  return attributes.find((attribute) => nameKey(attribute.name) === nameKey(name));
}

/** Adds an attribute, or changes one. A new type must suit every value that it has. */
export function saveAttribute(
  edit: Edit,
  id: Attribute['id'] | null,
  given: Pick<Attribute, 'name' | 'type'>,
): Attribute['id'] {
  const [name, { type }] = [requireName(given.name), given];
  if ((attributeNamed(edit.study.attributes, name)?.id ?? id) !== id) refuse(messages.named(name));
  if (!id) return edit.add('attributes', { name, type, values: [] });
  const values = edit
    .get('attributes', id)
    .values.map((entry) => ({ ...entry, value: requireValue(textOfValue(entry.value), type) }));
  edit.update('attributes', id, { name, type, values });
  return id;
}

/** Null takes a value away. */
function setValues(
  edit: Edit,
  id: Attribute['id'],
  given: ReadonlyMap<SubjectId, AttributeValue | null>,
): void {
  const values = [...new Map([...valuesOf(edit.get('attributes', id)), ...given])];
  edit.update('attributes', id, {
    values: values.flatMap(([subjectId, value]) => (value === null ? [] : { subjectId, value })),
  });
}

/** A named interviewee's value holds for all their transcripts, unless this one has its own. Empty text takes the value away. */
export function typeValue(edit: Edit, id: Attribute['id'], transcriptId: TranscriptId, text: string): void {
  const attribute = edit.get('attributes', id);
  const subject = valuesOf(attribute).has(transcriptId)
    ? transcriptId
    : (edit.get('transcripts', transcriptId).intervieweeId ?? transcriptId);
  setValues(edit, id, new Map([[subject, text.trim() === '' ? null : requireValue(text, attribute.type)]]));
}

/** An attribute as a file gives it. */
export interface AttributeEntry extends Pick<Attribute, 'name' | 'type'> {
  values: ReadonlyMap<SubjectId, AttributeValue>;
}

/** An attribute of the same name takes the new values and keeps its others. If they do not suit its type, it becomes text. */
export function importAttributes(edit: Edit, entries: readonly AttributeEntry[]): void {
  for (const { name, type: given, values } of entries) {
    const known = attributeNamed(edit.study.attributes, name);
    const texts = [...values.values()].map(textOfValue);
    const type = known ? (areOfType(texts, known.type) ? known.type : 'text') : given;
    const id = saveAttribute(edit, known?.id ?? null, { name: known?.name ?? name, type });
    // A person's new value would be hidden by an older one on their transcript.
    const outdated = edit.study.transcripts.filter(
      ({ intervieweeId }) => intervieweeId && values.has(intervieweeId),
    );
    const changes = new Map<SubjectId, AttributeValue | null>(outdated.map((each) => [each.id, null]));
    for (const [subjectId, value] of values) changes.set(subjectId, requireValue(textOfValue(value), type));
    setValues(edit, id, changes);
  }
}

export function forgetValuesOf(edit: Edit, subjectId: SubjectId): void {
  for (const attribute of edit.study.attributes)
    if (valuesOf(attribute).has(subjectId)) setValues(edit, attribute.id, new Map([[subjectId, null]]));
}
