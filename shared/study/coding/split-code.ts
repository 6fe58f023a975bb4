import { codingMessages } from '../../messages/coding';
import { refuse } from '../../messages/refusal';
import { overlaps } from '../../text/spans';
import { currentCodes } from '../codes';
import type { Edit } from '../edit';
import { groupBy } from '../lookup';
import type { CodeId } from '../records/ids';
import { createCode, requireLiveCode } from './codebook';
import type { Layer, Segment } from './segments';
import { sheetsOf } from './sheets';

/**
 * Moves some of a code's segments to a new code under the same facet. For the team that is every
 * sheet's codings of those passages, so a split makes no disagreement; for a coder, only their own.
 */
export function splitCode(
  edit: Edit,
  id: CodeId,
  name: string,
  moved: readonly Segment[],
  layer: Layer,
): CodeId {
  if (moved.length === 0) refuse(codingMessages.splitNeedsQuotes);
  const code = requireLiveCode(edit, id);
  const { study } = edit;
  const current = currentCodes(study.codes);
  const newId = createCode(edit, { name, authorId: code.authorId, nodeId: code.nodeId });
  for (const [transcriptId, segments] of groupBy(moved, (segment) => segment.transcriptId)) {
    for (const sheet of sheetsOf(study, transcriptId)) {
      if (layer !== 'team' && sheet.coderId !== layer) continue;
      const codings = sheet.codings.map((coding) =>
        current.get(coding.codeId) === code && segments.some((segment) => overlaps(segment, coding))
          ? { ...coding, codeId: newId }
          : coding,
      );
      edit.update('sheets', sheet.id, { codings });
    }
  }
  return newId;
}
