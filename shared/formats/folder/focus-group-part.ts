import { suggestionKeyOf } from '../../study/focus-group/decide';
import { dayOf } from '../../study/focus-group/meetings';
import { byId } from '../../study/lookup';
import { pseudonymOf } from '../../study/people';
import type { PlacedNode } from '../../study/records/focus-group';
import type { Study } from '../../study/study';
import { unusedName } from '../../text/names';
import { logDecisions, parseDecisions } from '../focus-group/read-decisions';
import { readMeetings } from '../focus-group/read-meetings';
import type { OutputCell } from '../table/table';
import { csvFiles, type FolderPart } from './folder';
import { sideTableIn } from './table-in';

function nodeCells(node: PlacedNode | undefined): OutputCell[] {
  return node ? [[node.parentPath, node.name].filter(Boolean).join(' > '), node.definition] : [null, null];
}

function tablesOf(study: Study, comments: boolean): Record<'meetings' | 'decisions', OutputCell[][]> {
  const names = new Map<string, string>();
  for (const { id, name } of study.meetings) names.set(id, unusedName(name, [...names.values()]));
  const meetings = study.meetings.flatMap((meeting) => {
    const round = meeting.roundId && byId(study.rounds).get(meeting.roundId);
    const attendees =
      meeting.attendeeIds.length > 0 ? meeting.attendeeIds.map((id) => pseudonymOf(study, id)) : [null];
    return attendees.map((attendee) => [
      names.get(meeting.id) ?? null,
      round?.number ?? null,
      dayOf(meeting),
      attendee,
    ]);
  });
  const suggestions = study.responses.flatMap((response) =>
    comments && response.kind === 'rating' ? response.answers.suggestions : [],
  );
  const wordsByKey = new Map<string | null, string>(
    suggestions.map((each) => [suggestionKeyOf(each), each.text]),
  );
  const decisions = study.decisions.flatMap(({ meetingId, action, before, after, reason, suggestionKey }) =>
    Array.from({ length: Math.max(1, before.length, after.length) }, (_, line) => [
      names.get(meetingId) ?? null,
      line === 0 ? action : null,
      ...nodeCells(before[line]),
      ...nodeCells(after[line]),
      ...(line === 0 ? [reason, wordsByKey.get(suggestionKey) ?? null] : [null, null]),
    ]),
  );
  return {
    meetings: [['meeting', 'round', 'date', 'attendee'], ...meetings],
    decisions: [
      [
        'meeting',
        'action',
        'before',
        'definition before',
        'after',
        'definition after',
        'reason',
        'suggestion',
      ],
      ...decisions,
    ],
  };
}

/** `meetings.csv` and `decisions.csv`. */
export const focusGroupPart: FolderPart = {
  async read(edit, folder) {
    const meetings = await sideTableIn(folder, 'meetings');
    const decisions = await sideTableIn(folder, 'decisions');
    if (meetings) readMeetings(edit, meetings);
    if (decisions) logDecisions(edit, parseDecisions(decisions), folder.notes);
  },

  write: (study, { comments }) => ({ files: csvFiles(tablesOf(study, comments)) }),
};
