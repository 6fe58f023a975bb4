import { common } from '@shared/messages/common';
import { decisionMessages } from '@shared/messages/focus-group/decisions';
import { focusMessages } from '@shared/messages/focus-group/focus-group';
import { decide, type Proposal } from '@shared/study/focus-group/decide';
import type { MeetingId } from '@shared/study/records/ids';
import { useState, type ReactNode } from 'react';
import { run } from '../../state/commands';
import { Dialog } from '../../ui/dialog';
import { TextField } from '../../ui/text-field';
import { ProposalFields } from './proposal-fields';

export interface DecisionTask {
  /** What the dialog starts from. */
  first: Proposal;
  /** Of the node that it is about. */
  name?: string;
  suggestionKey?: string;
}

export function DecisionDialog({
  meetingId,
  task,
  onClose,
}: {
  meetingId: MeetingId;
  task: DecisionTask;
  onClose(): void;
}): ReactNode {
  const [proposal, setProposal] = useState(task.first);
  const [reason, setReason] = useState('');
  const action = decisionMessages.action[proposal.action];
  const record = (): unknown =>
    run(focusMessages.did.decide, (edit) => decide(edit, meetingId, proposal, reason, task.suggestionKey));
  return (
    <Dialog
      title={task.name ? focusMessages.titleOf(action, task.name) : action}
      onClose={onClose}
      submit={{ label: focusMessages.record, run: record }}
    >
      <ProposalFields proposal={proposal} onChange={setProposal} />
      <TextField
        label={common.reason}
        rows={2}
        value={reason}
        onChange={setReason}
        autoFocus={['keep', 'drop', 'decline'].includes(proposal.action)}
      />
    </Dialog>
  );
}
