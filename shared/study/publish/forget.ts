import { fixedContext } from '../context';
import { runCommand, type Edit } from '../edit';
import { byId } from '../lookup';
import type { PersonId } from '../records/ids';
import { removeCases } from '../scorers/cases';
import { casesOf } from '../scorers/forget-scoring';
import { removeTranscript } from '../transcripts/transcripts';
import { inputsOf, studyOfRelease } from './releases';

/**
 * Takes someone who withdrew out of every release's inputs, as `forget` takes them out of a study. A release that rested
 * on them keeps the group figures it published, which can no longer be recomputed, and is marked superseded.
 */
export function forgetInReleases(
  edit: Edit,
  personId: PersonId,
  forget: (edit: Edit, id: PersonId) => void,
): void {
  const { about, releases, transcripts, cases } = edit.study;
  const ownCases = new Set(casesOf(edit.study, personId));
  for (const release of releases) {
    const { inputs, personIds, supersededAt } = release;
    const isListed = byId(inputs.people).has(personId);
    // A transcript or a case may have been linked to the person only since. Of one that has been deleted, all that is
    // known is that the release rested on its interviewee.
    const isCredited = personIds.includes(personId);
    const theirs = inputs.transcripts.filter(({ id }) => {
      const current = byId(transcripts).get(id);
      return current ? current.intervieweeId === personId : isCredited;
    });
    const caseIds = (inputs.cases ?? []).flatMap(({ id }) =>
      (byId(cases).has(id) ? ownCases.has(id) : isCredited) ? id : [],
    );
    if (!isListed && !isCredited && theirs.length + caseIds.length === 0) continue;
    const { study, changes } = runCommand(
      studyOfRelease(about, release),
      (frozen) => {
        for (const { id } of theirs) removeTranscript(frozen, id);
        removeCases(frozen, caseIds);
        if (!isListed) return;
        forget(frozen, personId);
        frozen.remove('people', personId);
      },
      fixedContext(),
    );
    // Even an unanswered invitation counts, in a response rate.
    const counted = changes.some(({ collection }) => collection !== 'people');
    const wasInterviewed = changes.some(({ collection }) => collection === 'transcripts');
    edit.update('releases', release.id, {
      inputs: inputsOf(study),
      corpus: wasInterviewed ? null : release.corpus,
      personIds: personIds.filter((id) => id !== personId),
      supersededAt: supersededAt ?? (counted ? edit.now : null),
    });
  }
}
