import { common } from '@shared/messages/common';
import { roundMessages } from '@shared/messages/rounds/rounds';
import { reviseRound } from '@shared/study/panel/round-commands';
import type { Round } from '@shared/study/records/rounds';
import { knowsInvitations, responsesTo, roleInvitedTo, type RoundSetup } from '@shared/study/rounds';
import { useState, type ReactNode } from 'react';
import { run } from '../state/commands';
import { useStudy } from '../state/session';
import { Checkbox } from '../ui/choice';
import { Dialog } from '../ui/dialog';
import { RoundSetupFields } from './round-setup-fields';

export function ReviseRoundDialog({ round, onClose }: { round: Round; onClose(): void }): ReactNode {
  const [setup, setSetup] = useState<RoundSetup>(round);
  const study = useStudy();
  const isImported = responsesTo(study, round).some(({ channel }) => channel === 'table');
  const save = (): void => run(roundMessages.did.revise, (edit) => reviseRound(edit, round.id, setup));
  return (
    <Dialog wide title={roundMessages.revise} onClose={onClose} submit={{ label: common.save, run: save }}>
      <RoundSetupFields
        setup={setup}
        onChange={setSetup}
        role={roleInvitedTo(round)}
        aboutPanel={
          isImported && (
            <Checkbox
              label={roundMessages.listsEveryone}
              hint={roundMessages.listsEveryoneHint}
              isSelected={knowsInvitations(study, { ...round, ...setup })}
              onChange={(invitationsKnown) => setSetup({ ...setup, invitationsKnown })}
            />
          )
        }
      />
    </Dialog>
  );
}
