import { forgetInAgreement, forgetTranscripts } from '../agreement/forget';
import { fixedContext } from '../context';
import { runCommand, type Edit } from '../edit';
import type { PersonId } from '../records/ids';
import type { Study } from '../study';
import { forgetInWeights } from '../weights/forget';
import { inputsOf, studyOfRelease } from './releases';

function without(frozen: Study, personId: PersonId): Study {
  const interviews = frozen.transcripts.filter(({ intervieweeId }) => intervieweeId === personId);
  const forget = (edit: Edit): void => {
    forgetInAgreement(edit, personId);
    forgetInWeights(edit, personId);
    forgetTranscripts(
      edit,
      interviews.map(({ id }) => id),
    );
    for (const { id } of interviews) edit.remove('transcripts', id);
    edit.remove('people', personId);
  };
  const { study } = runCommand(frozen, forget, fixedContext());
  const others = (ids: readonly PersonId[]): PersonId[] => ids.filter((id) => id !== personId);
  return {
    ...study,
    rounds: study.rounds.map((round) => ({ ...round, panel: others(round.panel) })),
    responses: study.responses.filter((response) => response.personId !== personId),
    meetings: study.meetings.map((meeting) => ({ ...meeting, attendeeIds: others(meeting.attendeeIds) })),
  };
}

/**
 * Takes someone who withdrew out of every release's inputs. A release that rested on them keeps the group figures
 * it published, which can no longer be recomputed, and is marked superseded.
 */
export function forgetInReleases(edit: Edit, personId: PersonId): void {
  const { about, releases } = edit.study;
  for (const release of releases) {
    const { inputs, personIds, supersededAt } = release;
    if (!inputs.people.some(({ id }) => id === personId)) continue;
    // An unanswered invitation counts in a response rate.
    const counted =
      personIds.includes(personId) || inputs.rounds.some(({ panel }) => panel.includes(personId));
    const wasInterviewed = inputs.transcripts.some(({ intervieweeId }) => intervieweeId === personId);
    edit.update('releases', release.id, {
      inputs: inputsOf(without(studyOfRelease(about, release), personId)),
      corpus: wasInterviewed ? null : release.corpus,
      personIds: personIds.filter((id) => id !== personId),
      supersededAt: supersededAt ?? (counted ? edit.now : null),
    });
  }
}
