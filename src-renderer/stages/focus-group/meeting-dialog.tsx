import { common } from '@shared/messages/common';
import { focusMessages } from '@shared/messages/focus-group/focus-group';
import { dayOf, momentOfDay, saveMeeting } from '@shared/study/focus-group/meetings';
import type { Meeting } from '@shared/study/records/focus-group';
import type { MeetingId, RoundId } from '@shared/study/records/ids';
import { answeredRounds, roundsOf } from '@shared/study/rounds';
import { unusedName } from '@shared/text/names';
import { useState, type ReactNode } from 'react';
import { PeoplePicker } from '../../rounds/people-picker';
import { run } from '../../state/commands';
import { useStudy } from '../../state/session';
import { Select } from '../../ui/choice';
import { Dialog } from '../../ui/dialog';
import { useT } from '../../ui/language';
import { TextField } from '../../ui/text-field';

const NO_ROUND = 'none' as RoundId;

/** Swedish writes dates as ISO 8601 does, and this gives the local day. */
const today = (): string => new Date().toLocaleDateString('sv');

export function MeetingDialog({
  meeting,
  onSaved,
  onClose,
}: {
  meeting?: Meeting;
  onSaved(id: MeetingId): void;
  onClose(): void;
}): ReactNode {
  const t = useT();
  const study = useStudy();
  const rounds = roundsOf(study, 'rating');
  const lastAnswered = answeredRounds(study, 'rating').at(-1);
  const [name, setName] = useState(
    meeting?.name ??
      unusedName(
        t(focusMessages.meeting),
        study.meetings.map((each) => each.name),
      ),
  );
  const [day, setDay] = useState(meeting ? dayOf(meeting) : today());
  const [roundId, setRoundId] = useState(meeting ? meeting.roundId : (lastAnswered?.id ?? null));
  const [attendeeIds, setAttendeeIds] = useState(meeting?.attendeeIds ?? []);
  const save = (): void =>
    onSaved(
      run(focusMessages.did.saveMeeting, (edit) =>
        saveMeeting(edit, { name, roundId, attendeeIds, heldAt: momentOfDay(day) }, meeting?.id),
      ),
    );
  return (
    <Dialog
      title={meeting ? focusMessages.editMeeting : focusMessages.another}
      onClose={onClose}
      submit={{ label: common.save, run: save }}
    >
      <TextField label={common.name} value={name} onChange={setName} autoFocus />
      <div className="row fields">
        <TextField label={focusMessages.date} value={day} onChange={setDay} />
        <Select
          label={focusMessages.about}
          options={[
            ...rounds.map((round) => ({ value: round.id, label: round.name })),
            { value: NO_ROUND, label: focusMessages.noRound },
          ]}
          value={roundId ?? NO_ROUND}
          onChange={(id) => setRoundId(id === NO_ROUND ? null : id)}
        />
      </div>
      <PeoplePicker
        label={focusMessages.attendees}
        role="expert"
        value={attendeeIds}
        onChange={setAttendeeIds}
      />
    </Dialog>
  );
}
