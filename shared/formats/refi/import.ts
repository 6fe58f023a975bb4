import type { Message } from '../../messages/message';
import { refiNotes } from '../../messages/agreement/refi';
import { codeFields, findCode } from '../../study/codebook/codebook';
import { rulingsOn, updateConsensus } from '../../study/agreement/adjudicate';
import { codeTree } from '../../study/codebook/code-tree';
import { importAttributes } from '../../study/transcripts/attributes';
import { setStar } from '../../study/transcripts/stars';
import { codingKeyIn, sheetOf, writeSheet } from '../../study/transcripts/sheets';
import { addTranscript } from '../../study/transcripts/transcripts';
import type { Context } from '../../study/context';
import { createStudy } from '../../study/create';
import { runCommand, type Edit } from '../../study/edit';
import { ensureNode } from '../../study/framework/graft';
import { groupBy } from '../../study/lookup';
import { ensurePerson } from '../../study/people';
import type { Coding, Memo } from '../../study/records/transcripts';
import type { CodeId, NodeId, PersonId, TranscriptId } from '../../study/records/ids';
import type { Study } from '../../study/study';
import { nameKey } from '../../text/names';
import { byPosition, isSameSpan } from '../../text/spans';
import type { NamedFile } from '../file';
import type { RefiProject, RefiTranscript } from './project';
import { readRefi, type RefiOptions } from './read';

/** What was new to the study. */
export interface RefiReceipt {
  transcripts: number;
  codes: number;
  codings: number;
  memos: number;
  notes: Message[];
}

type People = ReadonlyMap<string | null, PersonId>;

function importCodes(edit: Edit, project: RefiProject, people: People): Map<string, CodeId> {
  const nodes = new Map<string | null, NodeId>();
  for (const node of project.codes.filter(({ isNode }) => isNode))
    nodes.set(node.key, ensureNode(edit, nodes.get(node.parentKey) ?? null, node));
  const before = edit.study.codes;
  const ids = new Map<string, CodeId>();
  for (const { key, parentKey, nodeKey, authorKey, colour, isNode, ...wording } of project.codes) {
    if (isNode) continue;
    const [authorId, parentId] = [people.get(authorKey) ?? null, ids.get(parentKey ?? '')];
    const code = {
      ...wording,
      authorId,
      nodeId: nodes.get(nodeKey) ?? null,
      ...(parentId && { parentId }),
      ...(colour !== null && { colour }),
    };
    const known = findCode(before, code.name, authorId);
    ids.set(key, known?.id ?? edit.add('codes', codeFields(code, before.length + ids.size)));
    // A code that the team has arranged keeps its place.
    if (!known || !parentId || known.parentId || known.order !== undefined) continue;
    const branch = codeTree(before).branchOf(known.id);
    if (!branch.some(({ id }) => id === parentId)) edit.update('codes', known.id, { parentId });
  }
  return ids;
}

/** Adds the codings that each coder's sheet lacks, and says how many those were. */
function importSheets(
  edit: Edit,
  transcriptId: TranscriptId,
  transcript: RefiTranscript,
  people: People,
  codes: ReadonlyMap<string, CodeId>,
): number {
  const byCoder = groupBy(transcript.codings, ({ coderKey }) => coderKey);
  // Other programs have no mark for "finished": a coder has finished each source in which they coded anything.
  const finished = new Map([...byCoder.keys()].map((coderKey) => [coderKey, true]));
  for (const sheet of transcript.sheets ?? []) finished.set(sheet.coderKey, sheet.finished);
  const identity = codingKeyIn(edit.study.codes);
  const hadConsensus = sheetOf(edit.study, transcriptId, null) !== undefined;
  let added = 0;
  for (const [coderKey, isFinished] of finished) {
    const coderId = coderKey === null ? null : people.get(coderKey);
    if (coderId === undefined) continue;
    const sheet = sheetOf(edit.study, transcriptId, coderId);
    const held = new Set(sheet?.codings.map(identity));
    const fresh = (byCoder.get(coderKey) ?? [])
      .map(({ codeKey, start, end, needsReview }): Coding => ({
        codeId: codes.get(codeKey) as CodeId,
        start,
        end,
        ...(needsReview && { needsReview }),
      }))
      .filter((coding) => !held.has(identity(coding)));
    if (sheet && fresh.length === 0 && (sheet.finished || !isFinished)) continue;
    const codings = [...(sheet?.codings ?? []), ...fresh].sort(byPosition);
    const wasOpen = transcript.sheets?.some((known) => known.coderKey === coderKey && known.openCoded);
    writeSheet(
      edit,
      { transcriptId, coderId },
      { codings, finished: isFinished || (sheet?.finished ?? false), ...(wasOpen && { openCoded: true }) },
    );
    if (coderId && hadConsensus) updateConsensus(edit, transcriptId, fresh);
    added += fresh.length;
  }
  return added;
}

/** The consensus that they led to comes as codings of its own. A passage decided here keeps that decision. */
function importRulings(
  edit: Edit,
  transcriptId: TranscriptId,
  { rulings = [] }: RefiTranscript,
  codes: ReadonlyMap<string, CodeId>,
): void {
  const held = rulingsOn(edit.study, transcriptId);
  const { revision } = edit.get('transcripts', transcriptId);
  for (const { codeKey, ...ruling } of rulings) {
    const codeId = codes.get(codeKey);
    if (codeId && !held.some((own) => own.codeId === codeId && isSameSpan(own, ruling)))
      edit.add('adjudications', { ...ruling, transcriptId, codeId, revision });
  }
}

/**
 * Adds the project to the study. A transcript with the same name and text, and a code or coder of the
 * same name, is the one already there: so coders' separate projects combine, and twice is harmless.
 */
export function importRefi(edit: Edit, project: RefiProject): RefiReceipt {
  const before = edit.study;
  const people: People = new Map(
    project.coders.map(({ key, name }) => [key, ensurePerson(edit, name, 'coder')]),
  );
  const codes = importCodes(edit, project, people);
  const transcripts = new Map<string, TranscriptId>();
  const [joined, differing]: [string[], string[]] = [[], []];
  let codings = 0;
  for (const transcript of project.transcripts) {
    const namesakes = before.transcripts.filter(({ name }) =>
      nameKey(name).startsWith(nameKey(transcript.name)),
    );
    const known = namesakes.find(({ text }) => text === transcript.text);
    if (known) joined.push(known.name);
    else if (namesakes.some(({ name }) => nameKey(name) === nameKey(transcript.name)))
      differing.push(transcript.name);
    const id =
      known?.id ??
      addTranscript(edit, {
        ...transcript,
        intervieweeId: transcript.interviewee ? ensurePerson(edit, transcript.interviewee, 'expert') : null,
      });
    transcripts.set(transcript.key, id);
    codings += importSheets(edit, id, transcript, people, codes);
    importRulings(edit, id, transcript, codes);
    for (const { codeKeys, ...span } of transcript.stars ?? []) {
      const codeIds = codeKeys.flatMap((key) => codes.get(key) ?? []);
      setStar(edit, { transcriptId: id, ...span, codeIds }, true);
    }
  }
  importAttributes(
    edit,
    project.attributes.map(({ values, ...attribute }) => ({
      ...attribute,
      values: new Map(
        values.map(({ transcriptKey, value }) => [transcripts.get(transcriptKey) as TranscriptId, value]),
      ),
    })),
  );

  const identity = ({ target, text }: Pick<Memo, 'target' | 'text'>): string =>
    JSON.stringify([Object.values(target).sort(), text]);
  const held = new Set(before.memos.map(identity));
  for (const { on, text, authorKey, createdAt } of project.memos) {
    const codeId = on && 'codeKey' in on && codes.get(on.codeKey);
    const transcriptId = on && 'transcriptKey' in on && transcripts.get(on.transcriptKey);
    let target: Memo['target'] | null = codeId ? { kind: 'code', codeId } : on ? null : { kind: 'study' };
    if (transcriptId)
      target = on.span ? { kind: 'segment', transcriptId, ...on.span } : { kind: 'transcript', transcriptId };
    if (!target || held.has(identity({ target, text }))) continue;
    const written = new Date(createdAt ?? NaN);
    edit.add('memos', {
      target,
      text,
      authorId: people.get(authorKey) ?? null,
      createdAt: written.toJSON() ?? edit.now,
    });
  }
  if (project.synthetic && !before.about.synthetic) edit.updateAbout({ synthetic: true });

  const growth = (name: 'transcripts' | 'codes' | 'memos'): number =>
    edit.study[name].length - before[name].length;
  const notes = [...project.notes];
  if (joined.length > 0) notes.push(refiNotes.joined(joined));
  if (differing.length > 0) notes.push(refiNotes.differing(differing));
  return {
    transcripts: growth('transcripts'),
    codes: growth('codes'),
    codings,
    memos: growth('memos'),
    notes,
  };
}

export function studyFromRefi(
  file: NamedFile,
  context: Context,
  options: RefiOptions = {},
): { study: Study; notes: Message[] } {
  const project = readRefi(file, options);
  const { study, result } = runCommand(
    createStudy(project.name.trim() || file.name, context),
    (edit) => importRefi(edit, project),
    context,
  );
  return { study, notes: result.notes };
}
