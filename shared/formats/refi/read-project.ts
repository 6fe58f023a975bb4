import type { Message } from '../../messages/message';
import { refiNotes } from '../../messages/agreement/refi';
import { requireTranscriptText } from '../../study/transcripts/transcripts';
import { spanMapper } from '../../text/edits';
import { snapSpan } from '../../text/graphemes';
import { normaliseLineEnds } from '../../text/line-ends';
import { tidyName, unusedName } from '../../text/names';
import type { Span } from '../../text/spans';
import type { NamedFile } from '../file';
import { below, type XmlElement } from '../xml';
import { readAttributes, sourcesOfCase } from './attributes';
import { chooseReading, fromPositions, type OffsetChoice, type OffsetReading } from './offsets';
import { keyOf, ORIGIN, type Extras, type RefiMemo, type RefiProject, type RefiTranscript } from './project';
import { codeElements, descriptionOf, notesOnSets, readCodes } from './read-codes';
import { readSources, textOf, type TextSource } from './read-sources';

export interface ProjectFiles {
  root: XmlElement;
  /** By lower-case file name. */
  texts: ReadonlyMap<string, NamedFile>;
  extras: Extras | null;
}

/** Gathers a project's coders, codings and memos, counting what it has to guess or leave out. */
class ProjectReader {
  readonly coders: RefiProject['coders'] = [];
  readonly memos: RefiMemo[] = [];
  readonly counts = { outside: 0, clipped: 0, unknownCode: 0, unsigned: 0, wholeText: 0 };
  private readonly notesByKey: Map<string, XmlElement>;
  private readonly attached = new Set<XmlElement>();
  private readonly toReview: Set<string>;
  /** The notes that a link ties to each element. */
  private readonly linked = new Map<string, string[]>();
  readonly otherLinks: number = 0;

  constructor(
    private readonly files: ProjectFiles,
    private readonly codeKeys: ReadonlySet<string>,
    private readonly notes: Message[],
  ) {
    this.notesByKey = new Map(
      below(files.root, 'Notes', 'Note').map((note) => [keyOf(note.attributes.guid), note]),
    );
    this.toReview = new Set(files.extras?.needsReview);
    for (const { attributes } of below(files.root, 'Links', 'Link')) {
      const ends = [keyOf(attributes.originGUID), keyOf(attributes.targetGUID)];
      const note = ends.find((key) => this.notesByKey.has(key));
      const other = ends.find((key) => !this.notesByKey.has(key));
      if (note && other) this.linked.set(other, [...(this.linked.get(other) ?? []), note]);
      else this.otherLinks++;
    }
    for (const { attributes } of below(files.root, 'Users', 'User'))
      this.coderKey(attributes.guid, attributes.name);
  }

  /** Notes that belong to nothing imported become memos on the study. Gives the names of those that have no text. */
  addLooseNotes(): string[] {
    const loose = [...this.notesByKey.values()].filter((note) => !this.attached.has(note));
    return loose.filter((note) => !this.addNote(note, null)).map((note) => note.attributes.name ?? '');
  }

  private addMemo(text: string, { attributes }: XmlElement, on: RefiMemo['on']): void {
    const authorKey = keyOf(attributes.creatingUser) || null;
    if (text.trim()) this.memos.push({ text, authorKey, createdAt: attributes.creationDateTime ?? null, on });
  }

  /** A memo has no title, so one that stands alone begins with the note's. */
  private addNote(note: XmlElement, on: RefiMemo['on']): boolean {
    const text = [descriptionOf(note), textOf(note, this.files.texts, this.notes)]
      .filter((part) => part?.trim())
      .join('\n\n');
    if (text === '') return false;
    const title = tidyName(note.attributes.name ?? '');
    this.attached.add(note);
    this.addMemo(on || tidyName(text).startsWith(title) ? text : `${title}\n\n${text}`, note, on);
    return true;
  }

  private coderKey(guid: string | undefined, name: string = ''): string | null {
    const key = keyOf(guid);
    if (key === this.files.extras?.consensusUser) return null;
    if (!this.coders.some((coder) => coder.key === key)) {
      const taken = this.coders.map((coder) => coder.name);
      this.coders.push({ key, name: unusedName(tidyName(name) || 'Unknown coder', taken) });
    }
    return key;
  }

  /** The notes that the element refers to become memos, and so does its own comment. */
  addMemos(element: XmlElement, on: RefiMemo['on'], comment: string = ''): void {
    this.addMemo(comment, element, on);
    const referred = below(element, 'NoteRef').map(({ attributes }) => keyOf(attributes.targetGUID));
    for (const key of new Set([...referred, ...(this.linked.get(keyOf(element.attributes.guid)) ?? [])])) {
      const note = this.notesByKey.get(key);
      if (note) this.addNote(note, on);
    }
  }

  transcript(source: TextSource, index: number, reading: OffsetReading): RefiTranscript {
    const { text, edits } = normaliseLineEnds(source.text);
    requireTranscriptText(text, source.name);
    const [offsetOf, normalised] = [fromPositions(source.text, reading), spanMapper(edits)];
    const extra = this.files.extras?.sources.find(({ key }) => key === keyOf(source.element.attributes.guid));
    const key = `source ${index}`;
    const transcript: RefiTranscript = { key, name: source.name, text, codings: [] };
    const isInText = ({ start, end }: Span): boolean => start < end && end <= text.length;
    const isInOrder = ({ start, end }: Span, at: number, all: Span[]): boolean =>
      start <= end && end <= (all[at + 1]?.start ?? text.length);
    if (extra?.length === text.length && extra.turns.every(isInOrder))
      Object.assign(transcript, {
        turns: extra.turns,
        interviewers: extra.interviewers,
        sheets: extra.sheets,
        stars: extra.stars?.filter(isInText),
        rulings: extra.rulings?.filter(isInText),
      });

    const addCodings = (holder: XmlElement, span: Span): void => {
      for (const coding of below(holder, 'Coding')) {
        const codeKey = keyOf(below(coding, 'CodeRef')[0]?.attributes.targetGUID);
        const { creatingUser, guid } = coding.attributes;
        if (span.end <= span.start) this.counts.outside++;
        else if (!this.codeKeys.has(codeKey)) this.counts.unknownCode++;
        else {
          if (!creatingUser) this.counts.unsigned++;
          const coderKey = this.coderKey(creatingUser || holder.attributes.creatingUser);
          const needsReview = this.toReview.has(keyOf(guid));
          transcript.codings.push({ ...span, codeKey, coderKey, needsReview });
          this.addMemos(coding, { transcriptKey: key, span });
        }
      }
    };
    for (const { element, start, end } of source.selections) {
      const raw = end > start ? { start: offsetOf(start), end: offsetOf(end) } : { start: 0, end: 0 };
      const span = snapSpan(text, normalised(raw));
      if (raw.end > source.text.length && span.end > span.start) this.counts.clipped++;
      addCodings(element, span);
      if (span.end > span.start) this.addMemos(element, { transcriptKey: key, span }, descriptionOf(element));
    }
    this.counts.wholeText += below(source.element, 'Coding').length;
    addCodings(source.element, { start: 0, end: text.length });
    this.addMemos(source.element, { transcriptKey: key, span: null }, descriptionOf(source.element));
    return transcript;
  }
}

export function readProject(files: ProjectFiles, reading: OffsetReading | undefined): RefiProject {
  const { root, extras } = files;
  const { name = '', origin = '' } = root.attributes;
  const notes: Message[] = [];
  const sources = readSources(root, files.texts, notes);
  const roots = below(root, 'CodeBook', 'Codes', 'Code');
  const codes = readCodes(roots, origin.startsWith(ORIGIN), extras, notes);
  const positioned = sources.map(({ text, selections }) => ({
    text,
    selections: selections.filter((s) => s.end > s.start),
  }));
  const offsets: OffsetChoice = reading ? { reading, by: 'user' } : chooseReading(origin, positioned);
  if (positioned.some(({ selections }) => selections.length > 0))
    notes.unshift(refiNotes.offsets(offsets, origin));

  const codeKeys = new Set(codes.flatMap(({ key, isNode }) => (isNode ? [] : key)));
  const reader = new ProjectReader(files, codeKeys, notes);
  const read = sources.map((source, index) => ({
    ...source,
    transcript: reader.transcript(source, index, offsets.reading),
  }));
  codeElements(roots).forEach(({ element }, index) =>
    reader.addMemos(element, { codeKey: codes[index]?.key ?? '' }),
  );
  for (const element of below(root, 'Cases', 'Case')) {
    for (const { transcript } of sourcesOfCase(element, read)) {
      reader.addMemos(element, { transcriptKey: transcript.key, span: null }, descriptionOf(element));
      // Another program's case may be a site, or bear a real name.
      if (extras) transcript.interviewee = element.attributes.name;
    }
  }
  reader.addMemos(root, null, descriptionOf(root));
  const [attributes, textless] = [readAttributes(root, read, notes), reader.addLooseNotes()];

  for (const [kind, count] of Object.entries(reader.counts))
    if (count > 0) notes.push(refiNotes[kind as keyof typeof reader.counts](count));
  if (textless.length > 0) notes.push(refiNotes.looseNotes(textless));
  notes.push(...notesOnSets(root));
  const counts = { Links: reader.otherLinks, Graphs: below(root, 'Graphs', 'Graph').length };
  const others = (['Links', 'Graphs'] as const).filter((kind) => counts[kind] > 0);
  if (others.length > 0) notes.push(refiNotes.notCarried(others));
  const { coders, memos } = reader;
  return {
    name: tidyName(name),
    origin,
    synthetic: extras?.synthetic ?? false,
    offsets,
    coders,
    codes,
    transcripts: read.map(({ transcript }) => transcript),
    memos,
    attributes,
    notes,
  };
}
