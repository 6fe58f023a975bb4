import { codeTree, type CodeTree } from '../../study/codebook/code-tree';
import { memoised } from '../../study/lookup';
import type { CodeId, TranscriptId } from '../../study/records/ids';
import type { Transcript } from '../../study/records/transcripts';
import { countInterviewees, segmentsIn, type CodedStudy, type Layer } from '../../study/transcripts/segments';
import { isBegun, sheetsOf } from '../../study/transcripts/sheets';
import { byPosition, type Span } from '../../text/spans';

/** Whose work is looked at, and whether a code stands for itself alone or for all beneath it too. */
export interface CodeView {
  layer: Layer;
  withBeneath: boolean;
}

type Passages = ReadonlyMap<CodeId, readonly Span[]>;

function rolledUp(own: Passages, tree: CodeTree): Passages {
  const gathered = new Map<CodeId, Span[]>();
  for (const [id, spans] of own) {
    const first = tree.childrenOf(id).length > 0 ? id : tree.parentOf(id)?.id;
    for (let above = first; above; above = tree.parentOf(above)?.id) {
      const all = gathered.get(above) ?? [];
      gathered.set(above, all);
      for (const span of spans) all.push(span);
    }
  }
  const passages = new Map(own);
  for (const [id, spans] of gathered) {
    const joined: Span[] = [];
    for (const { start, end } of spans.sort(byPosition)) {
      const last = joined.at(-1);
      if (last && last.end > start) last.end = Math.max(last.end, end);
      else joined.push({ start, end });
    }
    passages.set(id, joined);
  }
  return passages;
}

const remembered = memoised((tree: CodeTree) => memoised((own: Passages) => rolledUp(own, tree)));

/** Each code's passages in a transcript, in order. Words coded twice within one branch are one passage of it. */
export function passagesIn(
  study: CodedStudy,
  transcriptId: TranscriptId,
  { layer, withBeneath }: CodeView,
): Passages {
  const [own, tree] = [segmentsIn(study, transcriptId, layer), codeTree(study.codes, layer)];
  return withBeneath && tree.height > 1 ? remembered(tree)(own) : own;
}

export interface CodeCounts {
  segments: number;
  transcripts: number;
  interviewees: number;
}

export const UNUSED: CodeCounts = { segments: 0, transcripts: 0, interviewees: 0 };

/** A transcript without a named interviewee counts as one person. */
const personOf = ({ id, intervieweeId }: Transcript): string => intervieweeId ?? id;

/** Over these transcripts, or all. Codes that do not occur have no entry. */
export function countCodes(
  study: CodedStudy,
  view: CodeView,
  transcripts: readonly Transcript[] = study.transcripts,
): ReadonlyMap<CodeId, CodeCounts> {
  const counts = new Map<CodeId, CodeCounts & { last?: string }>();
  // One person's transcripts come together, so that a person is new when they differ from the last.
  for (const transcript of transcripts.toSorted((first, second) =>
    personOf(first) < personOf(second) ? -1 : 1,
  )) {
    const person = personOf(transcript);
    for (const [id, { length }] of passagesIn(study, transcript.id, view)) {
      let count = counts.get(id);
      if (!count) counts.set(id, (count = { segments: 0, transcripts: 0, interviewees: 0, last: '' }));
      count.segments += length;
      count.transcripts++;
      if (count.last !== person) count.interviewees++;
      count.last = person;
    }
  }
  return counts;
}

/** The interviewees of those transcripts that have been coded, who are all that a count can reach. */
export function codedPeople(study: CodedStudy, layer: Layer, transcripts: readonly Transcript[]): number {
  const sheets = transcripts.flatMap(({ id }) => sheetsOf(study, id)).filter(isBegun);
  const own = sheets.filter(({ coderId }) => layer === 'team' || coderId === layer);
  return countInterviewees(study, own);
}
