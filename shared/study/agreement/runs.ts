import { agreementMessages } from '../../messages/agreement/agreement';
import { refuse } from '../../messages/refusal';
import { unusedName } from '../../text/names';
import { requireName } from '../create';
import type { Edit } from '../edit';
import type { CodingTable } from '../records/agreement';
import type { AgreementRunId, PersonId } from '../records/ids';
import { pinCoding, type Comparison } from './pin';
import { sortingTable } from './sorting';

function runFields(edit: Edit, name: string): { name: string; createdAt: string } {
  const taken = edit.study.agreementRuns.map((run) => run.name);
  return { name: unusedName(requireName(name), taken), createdAt: edit.now };
}

/** Keeps the comparison as it stands: later coding, merging and corrections leave its figures alone. */
export function keepRun(edit: Edit, name: string, comparison: Comparison): AgreementRunId {
  const pinned = pinCoding(edit.study, comparison);
  if (pinned.transcripts.length === 0) refuse(agreementMessages.nothingShared);
  return edit.add('agreementRuns', { ...runFields(edit, name), ...pinned });
}

export function keepTableRun(edit: Edit, name: string, table: CodingTable): AgreementRunId {
  return edit.add('agreementRuns', { ...runFields(edit, name), procedure: 'table', table });
}

export function keepSortingRun(edit: Edit, name: string, testId: string, none: string): AgreementRunId {
  const test = edit.get('sortingTests', testId);
  const coderIds: PersonId[] = test.sorts.map(({ coderId }) => coderId);
  if (coderIds.length < 2) refuse(agreementMessages.needsTwoCoders);
  const table = sortingTable(edit.study, test, none);
  return edit.add('agreementRuns', { ...runFields(edit, name), procedure: 'sorting', coderIds, table });
}

export function renameRun(edit: Edit, id: AgreementRunId, name: string): void {
  edit.update('agreementRuns', id, { name: requireName(name) });
}
