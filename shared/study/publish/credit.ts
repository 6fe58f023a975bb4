import type { Edit } from '../edit';
import { byId } from '../lookup';

/** Call before a transcript or a case goes, which may be all that says whose interview a release rests on. */
export function creditInterviewee(edit: Edit, collection: 'transcripts' | 'cases', id: string): void {
  const { intervieweeId } = edit.get(collection, id);
  if (!intervieweeId) return;
  for (const { id: releaseId, inputs, personIds } of edit.study.releases)
    if (byId<{ id: string }>(inputs[collection] ?? []).has(id) && !personIds.includes(intervieweeId))
      edit.update('releases', releaseId, { personIds: [...personIds, intervieweeId] });
}
