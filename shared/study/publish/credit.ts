import type { Edit } from '../edit';
import { byId } from '../lookup';
import type { Transcript } from '../records/transcripts';

/** Call before a transcript goes, which may be all that says whose interview a release rests on. */
export function creditInterviewee(edit: Edit, { id, intervieweeId }: Transcript): void {
  if (!intervieweeId) return;
  for (const { id: releaseId, inputs, personIds } of edit.study.releases)
    if (byId(inputs.transcripts).has(id) && !personIds.includes(intervieweeId))
      edit.update('releases', releaseId, { personIds: [...personIds, intervieweeId] });
}
