import { codeTree } from '../../study/codebook/code-tree';
import { liveCodes } from '../../study/codes';
import {
  countInterviewees,
  groupingCodes,
  quotesOfCodes,
  type CodedStudy,
  type Quote,
} from '../../study/transcripts/segments';
import { groupBy, memoised } from '../../study/lookup';
import type { Code } from '../../study/records/transcripts';
import type { FrameworkNode, Source } from '../../study/records/framework';
import type { NodeId } from '../../study/records/ids';
import type { Study } from '../../study/study';
import { isBegun } from '../../study/transcripts/sheets';
import { inReadingOrder } from '../../study/tree';

const codesByNode = memoised((codes: readonly Code[]) => groupBy(liveCodes(codes), (code) => code.nodeId));

/** The codes placed on this very node. */
export function codesOn(study: Pick<Study, 'codes'>, nodeId: NodeId): readonly Code[] {
  return codesByNode(study.codes).get(nodeId) ?? [];
}

/** In the order of the code tree. */
export function unplacedCodes(study: CodedStudy): Code[] {
  const grouping = groupingCodes(study);
  return codeTree(study.codes).codes.filter(
    ({ id, nodeId, discardReason }) => !nodeId && discardReason === null && !grouping.has(id),
  );
}

/** Those who could have supported a node: an interview that nobody has coded says nothing either way. */
export function codedInterviewees(study: Study): number {
  return countInterviewees(study, study.sheets.filter(isBegun));
}

export interface Evidence {
  codes: Code[];
  segments: Quote[];
  sources: Source[];
  interviewees: number;
}

/** What supports a node, counting everything beneath it. */
export function evidenceFor(study: Study, node: FrameworkNode): Evidence {
  const nodes = [node, ...inReadingOrder(study.nodes, node.id)];
  const codes = nodes.flatMap(({ id }) => codesOn(study, id));
  const segments = quotesOfCodes(study, codes);
  const sourceIds = new Set(nodes.flatMap((each) => each.sourceIds));
  return {
    codes,
    segments,
    sources: study.sources.filter(({ id }) => sourceIds.has(id)),
    interviewees: countInterviewees(study, segments),
  };
}
