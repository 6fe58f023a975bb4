import { nameKey } from '../../text/names';
import type { Edit } from '../edit';
import type { PersonId, TranscriptId } from '../records/ids';

/** Removes what agreement keeps of a coder: packs, sorts, and every run that compared them. Call it while they still have their pseudonym. */
export function forgetInAgreement(edit: Edit, personId: PersonId): void {
  const { assignments, sortingTests, agreementRuns } = edit.study;
  const key = nameKey(edit.get('people', personId).pseudonym);
  for (const { id, coderId } of assignments) if (coderId === personId) edit.remove('assignments', id);
  for (const { id, sorts } of sortingTests) {
    const others = sorts.filter(({ coderId }) => coderId !== personId);
    if (others.length < sorts.length) edit.update('sortingTests', id, { sorts: others });
  }
  for (const run of agreementRuns) {
    const tookPart =
      run.procedure === 'table'
        ? run.table.coders.some((name) => nameKey(name) === key)
        : run.coderIds.includes(personId);
    if (tookPart) edit.remove('agreementRuns', run.id);
  }
}

/** Takes transcripts out of kept runs, whose figures then rest on the others, and removes the rulings on them. */
export function forgetTranscripts(edit: Edit, transcriptIds: readonly TranscriptId[]): void {
  const { adjudications, agreementRuns } = edit.study;
  const gone = new Set(transcriptIds);
  for (const { id, transcriptId } of adjudications)
    if (gone.has(transcriptId)) edit.remove('adjudications', id);
  for (const run of agreementRuns) {
    if (!('transcripts' in run)) continue;
    const transcripts = run.transcripts.filter(({ transcriptId }) => !gone.has(transcriptId));
    const removed = run.transcripts.length - transcripts.length;
    if (transcripts.length === 0) edit.remove('agreementRuns', run.id);
    else if (removed > 0)
      edit.put('agreementRuns', { ...run, transcripts, removed: (run.removed ?? 0) + removed });
  }
}
