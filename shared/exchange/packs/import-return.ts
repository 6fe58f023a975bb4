import type { Message } from '../../messages/message';
import { packMessages, returnNotes } from '../../messages/agreement/packs';
import { refuse } from '../../messages/refusal';
import { studyMessages } from '../../messages/study';
import { updateConsensus } from '../../study/agreement/adjudicate';
import { choicesOf, countSorted, writeSort } from '../../study/agreement/sorting';
import { codingsSince, mapperSince } from '../../study/transcripts/revisions';
import { codingKeyIn, isBegun, sheetOf, writeSheet } from '../../study/transcripts/sheets';
import { fixedContext } from '../../study/context';
import { Edit } from '../../study/edit';
import { byId, groupBy } from '../../study/lookup';
import type { Assignment } from '../../study/records/agreement';
import type { Transcript } from '../../study/records/transcripts';
import { digestOf } from '../../study/rounds';
import type { Study } from '../../study/study';
import { byPosition } from '../../text/spans';
import { isUnsound, type PackReturn, type Work } from './format';
import { isBlank, isSameWork, digestOfEdits, digestOfMemo, digestOfSheet } from './digests';
import { codebookAfter, notesOnUsedCodes, takeCodes } from './return-codes';

/** `older` and `forked` returns are imported only if the lead says so. */
export type Standing = 'new' | 'repeat' | 'older' | 'forked';

export interface SheetChange {
  name: string;
  added: number;
  removed: number;
  kept: number;
  /** Null for a sort. */
  finished: boolean | null;
}

export interface ReturnReport {
  coder: string;
  standing: Standing;
  /** Why it is not simply new. */
  warning: Message | null;
  sheets: SheetChange[];
  newCodes: string[];
  notes: Message[];
}

/** The pack's transcripts that are still in the study, each with the revision and length it was issued at. */
type IssuedTexts = Map<string, { transcript: Transcript; revision: number; length: number }>;

function checkReturn(
  study: Study,
  { coder, work, ...address }: PackReturn,
): { assignment: Assignment; texts: IssuedTexts } {
  if (address.studyId !== study.about.originId) refuse(packMessages.otherStudy(address.studyName));
  if (byId(study.people).get(coder.id)?.withdrawnAt) refuse(studyMessages.hasWithdrawn(coder.pseudonym));
  const assignment = byId(study.assignments).get(address.assignmentId);
  if (assignment?.side !== 'lead' || assignment.coderId !== coder.id)
    refuse(packMessages.unknownPack(coder.pseudonym));
  const texts: IssuedTexts = new Map();
  for (const { transcriptId, revision, edits } of assignment.texts) {
    const transcript = byId(study.transcripts).get(transcriptId);
    if (!transcript) continue;
    if (digestOfEdits(transcript, revision) !== edits) refuse(packMessages.correctionUndone(transcript.name));
    const later = transcript.edits.slice(revision).flat();
    const length = later.reduce(
      (total, edit) => total - edit.length + edit.end - edit.start,
      transcript.text.length,
    );
    texts.set(transcriptId, { transcript, revision, length });
  }
  const lengthOf = (id: string): number =>
    texts.get(id)?.length ??
    (assignment.texts.some(({ transcriptId }) => transcriptId === id) ? Infinity : -1);
  const test = byId(study.sortingTests).get(assignment.sortingTestId ?? '');
  const fitsTest =
    work.choices.length === (test?.codes.length ?? 0) &&
    work.choices.every((choice) => (choice ?? 0) <= (test?.facets.length ?? 0));
  if (isUnsound(work, lengthOf) || !fitsTest) refuse(packMessages.altered);
  return { assignment, texts };
}

/**
 * Transcripts that the coder has never begun in this pack. The return says nothing about them, so work
 * that came meanwhile, from another pack or this computer, stays.
 */
function neverBegun({ sheets }: Assignment, work: Work): Set<string> {
  const blank = new Set(sheets.filter(isBlank).map(({ transcriptId }) => transcriptId));
  const idle = work.sheets.filter((sheet) => !isBegun(sheet)).map(({ transcriptId }) => transcriptId);
  return new Set(idle.filter((id) => blank.has(id)));
}

function standingOf(
  study: Study,
  assignment: Assignment,
  history: readonly string[],
  passed: ReadonlySet<string>,
): Pick<ReturnReport, 'standing' | 'warning'> {
  const known = assignment.history;
  if (!known.every((print, index) => print === (history[index] ?? print)))
    return { standing: 'forked', warning: returnNotes.forked };
  if (history.length === known.length) return { standing: 'repeat', warning: returnNotes.repeat };
  if (history.length < known.length)
    return { standing: 'older', warning: returnNotes.older(history.length, known.length) };
  const changedHere = assignment.sheets.flatMap((print) => {
    if (passed.has(print.transcriptId)) return [];
    const transcript = byId(study.transcripts).get(print.transcriptId);
    return transcript && !isSameWork(print, digestOfSheet(study, transcript, assignment.coderId))
      ? transcript.name
      : [];
  });
  const test = byId(study.sortingTests).get(assignment.sortingTestId ?? '');
  if (test && digestOf(choicesOf(test, assignment.coderId)) !== assignment.sortPrint)
    changedHere.push(test.name);
  return changedHere.length > 0
    ? { standing: 'forked', warning: returnNotes.changedHere(changedHere) }
    : { standing: 'new', warning: null };
}

function takeSheets(
  edit: Edit,
  { coderId }: Assignment,
  texts: IssuedTexts,
  work: Work,
  passed: ReadonlySet<string>,
  notes: Message[],
): SheetChange[] {
  const identity = codingKeyIn(edit.study.codes);
  const corrected: string[] = [];
  let damaged = 0;
  const changes = work.sheets.flatMap(({ transcriptId, finished, ...sheet }) => {
    const issued = texts.get(transcriptId);
    if (!issued) return [];
    const { transcript, revision } = issued;
    const codings = codingsSince(transcript, revision, sheet.codings);
    if (transcript.revision > revision && codings.length > 0) corrected.push(transcript.name);
    damaged += codings.filter(
      ({ needsReview }, index) => needsReview && !sheet.codings[index]?.needsReview,
    ).length;
    const earlier = sheetOf(edit.study, transcriptId, coderId);
    if (passed.has(transcriptId)) {
      const { codings: held = [], finished: isDone = false } = earlier ?? {};
      return { name: transcript.name, added: 0, removed: 0, kept: held.length, finished: isDone };
    }
    const [old, next] = [groupBy(earlier?.codings ?? [], identity), groupBy(codings, identity)];
    const kept = [...next.keys()].filter((key) => old.has(key)).length;
    if (earlier || isBegun({ codings, finished }))
      writeSheet(edit, { transcriptId, coderId }, { codings: codings.sort(byPosition), finished });
    const differing = [...old, ...next].flatMap(([key, same]) => (old.has(key) && next.has(key) ? [] : same));
    updateConsensus(edit, transcriptId, differing);
    return { name: transcript.name, added: next.size - kept, removed: old.size - kept, kept, finished };
  });
  if (changes.length < work.sheets.length)
    notes.push(returnNotes.transcriptsGone(work.sheets.length - changes.length));
  if (corrected.length > 0) notes.push(returnNotes.corrected(corrected, damaged));
  return changes;
}

function takeMemos(
  edit: Edit,
  { coderId, memoIds, memoPrints = [] }: Assignment,
  texts: IssuedTexts,
  { memos }: Work,
): void {
  const before = byId(edit.study.memos);
  for (const id of memoIds)
    if (before.get(id)?.authorId === coderId && !byId(memos).has(id)) edit.remove('memos', id);
  for (const memo of memos) {
    let { target } = memo;
    if (before.has(memo.id) && before.get(memo.id)?.authorId !== coderId) continue;
    if ('transcriptId' in target) {
      const issued = texts.get(target.transcriptId);
      if (!issued) continue;
      if (target.kind === 'segment') {
        const { start, end } = mapperSince(issued.transcript, issued.revision)(target);
        target = { ...target, start, end };
      }
    }
    // Words that the coder has not touched leave the memo as it is here, where a name may have been replaced.
    const isUntouched = memoPrints.includes(digestOfMemo(memo));
    const { text } = (isUntouched && before.get(memo.id)) || memo;
    edit.put('memos', { ...memo, authorId: coderId, target, text });
  }
}

function takeSort(edit: Edit, { coderId, sortingTestId }: Assignment, { choices }: Work): SheetChange[] {
  if (!sortingTestId) return [];
  const test = edit.get('sortingTests', sortingTestId);
  const old = choicesOf(test, coderId);
  const kept = choices.filter((choice, code) => choice !== null && choice === old[code]).length;
  writeSort(edit, sortingTestId, coderId, choices);
  const [added, removed] = [countSorted(choices) - kept, countSorted(old) - kept];
  return [{ name: test.name, added, removed, kept, finished: null }];
}

/** Replaces the coder's sheets whole, so deletions carry over. The same return twice changes nothing. */
export function importReturn(edit: Edit, packReturn: PackReturn, { evenIfStale = false } = {}): ReturnReport {
  const { work, history } = packReturn;
  const { assignment, texts } = checkReturn(edit.study, packReturn);
  const { id, coderId } = assignment;
  const passed = neverBegun(assignment, work);
  const heading = {
    coder: edit.get('people', coderId).pseudonym,
    ...standingOf(edit.study, assignment, history, passed),
  };
  if (heading.standing === 'repeat') return { ...heading, sheets: [], newCodes: [], notes: [] };
  if (heading.warning && !evenIfStale) refuse(heading.warning);

  const { added: newCodes, notes } = takeCodes(edit, assignment, work.codes);
  if (assignment.task === 'codebook' && newCodes.length > 0)
    notes.push(returnNotes.outsideCodebook(newCodes));
  const used = new Set(work.sheets.flatMap(({ codings }) => codings.map(({ codeId }) => codeId)));
  notes.push(...notesOnUsedCodes(edit.study.codes, work.codes, used));
  const sheets = [
    ...takeSheets(edit, assignment, texts, work, passed, notes),
    ...takeSort(edit, assignment, work),
  ];
  takeMemos(edit, assignment, texts, work);

  const total = (kind: 'added' | 'removed' | 'kept'): number =>
    sheets.reduce((sum, sheet) => sum + sheet[kind], 0);
  const receipt = {
    number: history.length,
    importedAt: edit.now,
    added: total('added'),
    removed: total('removed'),
    kept: total('kept'),
    newCodes: newCodes.length,
  };
  edit.update('assignments', id, {
    history,
    sheets: [...texts.values()].map(({ transcript }) =>
      digestOfSheet(passed.has(transcript.id) ? { sheets: [] } : edit.study, transcript, coderId),
    ),
    codebook: codebookAfter(assignment, work.codes),
    memoIds: work.memos.map((memo) => memo.id),
    memoPrints: work.memos.map(digestOfMemo),
    sortPrint: digestOf(work.choices),
    receipts: [...assignment.receipts, receipt],
  });
  return { ...heading, sheets, newCodes, notes };
}

/** What importing would do. It is the import itself, on a copy, so the two cannot differ. */
export function previewReturn(study: Study, packReturn: PackReturn): ReturnReport {
  let made = 0;
  return importReturn(new Edit(study, { ...fixedContext(), newId: () => `preview-${++made}` }), packReturn, {
    evenIfStale: true,
  });
}
