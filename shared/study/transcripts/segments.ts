import { byPosition, quoteOf, type Span } from '../../text/spans';
import { codeTree } from '../codebook/code-tree';
import { currentCodes } from '../codes';
import { memoised, mustFind } from '../lookup';
import type { Code, CodingSheet } from '../records/transcripts';
import type { CodeId, PersonId, TranscriptId } from '../records/ids';
import type { Study } from '../study';
import { sheetsOf } from './sheets';
import { inInterviewOrder } from './transcripts';

export type CodedStudy = Pick<Study, 'transcripts' | 'codes' | 'sheets'>;

/**
 * Whose work counts: one coder's, or the team's. The team's is a transcript's consensus sheet where
 * it has one, and otherwise all its coders' sheets together.
 */
export type Layer = PersonId | 'team';

/** A passage that carries a code. Codings of one code that overlap, whoever made them, are one segment. */
export interface Segment extends Span {
  transcriptId: TranscriptId;
  codeId: CodeId;
  /** Empty for the consensus layer. */
  coderIds: PersonId[];
}

type SegmentsByCode = ReadonlyMap<CodeId, readonly Segment[]>;

function sheetsInLayer(study: CodedStudy, transcriptId: TranscriptId, layer: Layer): readonly CodingSheet[] {
  const sheets = sheetsOf(study, transcriptId);
  const own = sheets.filter(({ coderId }) => coderId === (layer === 'team' ? null : layer));
  return layer === 'team' && own.length === 0 ? sheets : own;
}

function joinCodings(sheets: readonly CodingSheet[], codes: readonly Code[]): SegmentsByCode {
  const current = currentCodes(codes);
  const codings = sheets.flatMap((sheet) =>
    sheet.codings.map(({ codeId, start, end }) => ({ codeId, start, end, sheet })),
  );
  const byCode = new Map<CodeId, Segment[]>();
  for (const { codeId: madeWith, start, end, sheet } of codings.sort(byPosition)) {
    const codeId = current.get(madeWith)?.id;
    if (!codeId || start === end) continue;
    const segments = byCode.get(codeId) ?? [];
    byCode.set(codeId, segments);
    let segment = segments.at(-1);
    if (!segment || segment.end <= start) {
      segment = { transcriptId: sheet.transcriptId, codeId, start, end, coderIds: [] };
      segments.push(segment);
    }
    segment.end = Math.max(segment.end, end);
    if (sheet.coderId && !segment.coderIds.includes(sheet.coderId)) segment.coderIds.push(sheet.coderId);
  }
  return byCode;
}

/** Changes only when a merge or retirement does, so that adding or rewording a code recounts nothing. */
const redirectsOf = memoised((codes: readonly Code[]): string =>
  codes
    .flatMap(({ id, mergedInto, retired }) => (mergedInto || retired ? [id, mergedInto, retired] : []))
    .join(),
);

const joinedByFirstSheet = memoised(
  (_first: CodingSheet) =>
    new Map<Layer, { sheets: readonly CodingSheet[]; redirects: string; segments: SegmentsByCode }>(),
);

/** One transcript's segments by live code. Remembered, so that a new coding recounts its own transcript only. */
export function segmentsIn(
  study: CodedStudy,
  transcriptId: TranscriptId,
  layer: Layer = 'team',
): SegmentsByCode {
  const sheets = sheetsInLayer(study, transcriptId, layer);
  if (!sheets[0]) return new Map();
  const remembered = joinedByFirstSheet(sheets[0]);
  const redirects = redirectsOf(study.codes);
  const known = remembered.get(layer);
  const isFresh =
    known?.redirects === redirects &&
    known.sheets.length === sheets.length &&
    known.sheets.every((sheet, index) => sheet === sheets[index]);
  if (isFresh) return known.segments;
  const segments = joinCodings(sheets, study.codes);
  remembered.set(layer, { sheets, redirects, segments });
  return segments;
}

/** In interview order, then by position. */
export function segmentsOfCode(study: CodedStudy, codeId: CodeId, layer: Layer = 'team'): Segment[] {
  return inInterviewOrder(study.transcripts).flatMap(
    ({ id }) => segmentsIn(study, id, layer).get(codeId) ?? [],
  );
}

const codesIn = memoised(({ codings }: CodingSheet) => new Set(codings.map(({ codeId }) => codeId)));

/** Parents that nobody has applied. They need no place in the framework. */
export function groupingCodes({ codes, sheets }: CodedStudy): Set<CodeId> {
  const tree = codeTree(codes);
  const grouping = new Set(tree.codes.flatMap(({ id }) => tree.parentOf(id)?.id ?? []));
  const applied = grouping.size > 0 ? sheets.map(codesIn) : [];
  for (const [madeWith, { id }] of currentCodes(codes))
    if (grouping.has(id) && applied.some((ids) => ids.has(madeWith))) grouping.delete(id);
  return grouping;
}

/** Words that carry one code or several. */
export interface Quote extends Span {
  transcriptId: TranscriptId;
  codeIds: CodeId[];
}

/** One transcript's segments with those that overlap joined, so that no words are quoted twice. */
export function joinedQuotes(segments: readonly Segment[]): Quote[] {
  const quotes: Quote[] = [];
  for (const { transcriptId, codeId, start, end } of segments.toSorted(byPosition)) {
    let quote = quotes.at(-1);
    if (!quote || quote.end <= start) quotes.push((quote = { transcriptId, start, end, codeIds: [] }));
    quote.end = Math.max(quote.end, end);
    if (!quote.codeIds.includes(codeId)) quote.codeIds.push(codeId);
  }
  return quotes;
}

/** In interview order, then by position. */
export function quotesOfCodes(study: CodedStudy, codes: readonly Code[]): Quote[] {
  return inInterviewOrder(study.transcripts).flatMap(({ id }) => {
    const byCode = segmentsIn(study, id);
    return joinedQuotes(codes.flatMap((code) => byCode.get(code.id) ?? []));
  });
}

export function quoteOfSegment(
  study: Pick<Study, 'transcripts'>,
  segment: Span & Pick<Segment, 'transcriptId'>,
): string {
  return quoteOf(mustFind(study.transcripts, segment.transcriptId).text, segment);
}

/** How many people said these things. A transcript without a named interviewee counts as one person. */
export function countInterviewees(
  study: Pick<Study, 'transcripts'>,
  segments: readonly Pick<Segment, 'transcriptId'>[],
): number {
  return new Set(
    segments.map(
      ({ transcriptId }) => mustFind(study.transcripts, transcriptId).intervieweeId ?? transcriptId,
    ),
  ).size;
}
