import { decisionMessages } from '../../messages/focus-group/decisions';
import { refuse, type Place } from '../../messages/refusal';
import { requireName } from '../create';
import type { Edit } from '../edit';
import { byId } from '../lookup';
import type { Decision, Meeting } from '../records/focus-group';
import type { MeetingId, RoundId } from '../records/ids';
import type { Study } from '../study';

export type MeetingDraft = Omit<Meeting, 'id'>;

/** Noon UTC on a typed day, which is that day nearly everywhere. The year comes first: 03/04/2026 could be either of two days. */
export function momentOfDay(typed: string, place?: Place): string {
  const [, year, month = '', day = ''] =
    /^(\d{4})[-/.年](\d{1,2})[-/.月](\d{1,2})日?$/.exec(typed.normalize('NFKC').trim()) ?? [];
  const moment = `${year}-${month.padStart(2, '0')}-${day.padStart(2, '0')}T12:00:00.000Z`;
  return new Date(moment).toJSON() === moment ? moment : refuse(decisionMessages.badDate(typed), place);
}

export const dayOf = (meeting: Pick<Meeting, 'heldAt'>): string => meeting.heldAt.slice(0, 10);

/** What was decided in any meeting about this round. */
export function decisionsOn({ meetings, decisions }: Study, roundId: RoundId | null): Decision[] {
  return decisions.filter(({ meetingId }) => byId(meetings).get(meetingId)?.roundId === roundId);
}

/** Adds the meeting, or replaces the one with this id. */
export function saveMeeting(edit: Edit, draft: MeetingDraft, id: MeetingId = edit.newId()): MeetingId {
  edit.put('meetings', {
    ...draft,
    id,
    name: requireName(draft.name),
    attendeeIds: [...new Set(draft.attendeeIds)],
  });
  return id;
}

/** Removes the meeting and its record of decisions. The tree stays as they left it. */
export function deleteMeeting(edit: Edit, id: MeetingId): void {
  for (const decision of edit.study.decisions)
    if (decision.meetingId === id) edit.remove('decisions', decision.id);
  edit.remove('meetings', id);
}
