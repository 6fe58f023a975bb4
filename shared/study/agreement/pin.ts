import { agreementMessages } from '../../messages/agreement/agreement';
import { refuse } from '../../messages/refusal';
import { indexUnits, unitGrid, type UnitIndex, type UnitRange } from '../../text/units';
import { signNamesakes } from '../codebook/code-names';
import { codeTree } from '../codebook/code-tree';
import { currentCodes } from '../codes';
import { sheetOf } from '../transcripts/sheets';
import { inInterviewOrder } from '../transcripts/transcripts';
import { byId, pairsAmong } from '../lookup';
import type { PinnedCoding } from '../records/agreement';
import type { Code, Coding, CodingSheet } from '../records/transcripts';
import type { CodeId, PersonId, TranscriptId } from '../records/ids';
import type { Person } from '../records/people';
import type { Study } from '../study';

export type CodedStudy = Pick<Study, 'people' | 'transcripts' | 'codes' | 'sheets'>;

/** What is compared, and how. */
export type Comparison = Pick<
  PinnedCoding,
  'procedure' | 'unit' | 'withInterviewers' | 'coderIds' | 'depth'
> & {
  /** Finished transcripts to pass over, such as those of a pilot. */
  setAside?: readonly TranscriptId[];
};

/** A kept run, or the sheets as they stand. */
export type Compared = Comparison | PinnedCoding;

/** Those who have finished a transcript, in the study's order. */
export function comparableCoders(study: Pick<Study, 'people' | 'sheets'>): Person[] {
  const finishers = new Set(study.sheets.flatMap(({ coderId, finished }) => (finished ? coderId : [])));
  return study.people.filter(({ id }) => finishers.has(id));
}

export function finishedByAll(study: CodedStudy, coderIds: readonly PersonId[]): Study['transcripts'] {
  return inInterviewOrder(study.transcripts).filter(({ id }) =>
    coderIds.every((coderId) => sheetOf(study, id, coderId)?.finished),
  );
}

/** A codebook test by turns, of all coders or else the first two with a transcript in common; null where there are none. */
export function defaultComparison(study: CodedStudy): Comparison | null {
  const all = comparableCoders(study).map(({ id }) => id);
  const coderIds = [all, ...pairsAmong(all)].find(
    (ids) => ids.length > 1 && finishedByAll(study, ids).length > 0,
  );
  return coderIds ? { procedure: 'codebook', unit: 'turn', withInterviewers: false, coderIds } : null;
}

function marksOf(codings: readonly Coding[], units: UnitIndex, places: Map<CodeId, number>): number[] {
  const ranges: (UnitRange & { code: number })[] = [];
  for (const coding of codings) {
    const code = places.get(coding.codeId);
    const { from, to } = units.touchedBy(coding);
    if (code !== undefined && to > from) ranges.push({ code, from, to });
  }
  const marks: number[] = [];
  for (const { code, from, to } of ranges.sort((a, b) => a.code - b.code || a.from - b.from)) {
    const lastTo = marks.at(-1) ?? 0;
    if (marks.at(-3) === code && from <= lastTo) marks[marks.length - 1] = Math.max(to, lastTo);
    else marks.push(code, from, to);
  }
  return marks;
}

/** The code that each id is compared as: the live one, or the one above it at `depth`. */
function comparedCodes(codes: readonly Code[], depth: number | undefined): ReadonlyMap<CodeId, Code> {
  if (depth === undefined) return currentCodes(codes);
  const tree = codeTree(codes);
  return new Map([...currentCodes(codes)].map(([id, code]) => [id, tree.pathOf(code.id)[depth - 1] ?? code]));
}

/**
 * The live codes that were in no common codebook when they were applied: those still a coder's own, and
 * those aligned or shared after two of the coders had coded a transcript openly.
 */
function inventedCodes(
  { codes }: CodedStudy,
  sheetsByTranscript: readonly (readonly CodingSheet[])[],
): Set<CodeId | undefined> {
  const [current, known] = [currentCodes(codes), byId(codes)];
  const invented = new Set<CodeId | undefined>();
  for (const sheets of sheetsByTranscript) {
    const wasOpen = sheets.filter(({ openCoded }) => openCoded).length > 1;
    for (const { codings, openCoded, inventions } of sheets) {
      for (const { codeId } of codings) {
        const code = current.get(codeId);
        const wasOwn = known.get(codeId)?.authorId || (inventions?.includes(codeId) ?? openCoded);
        if (code?.authorId || (wasOpen && wasOwn)) invented.add(code?.id);
      }
    }
  }
  return invented;
}

/** Which units carry which codes for each coder, on the transcripts that all of them have finished. */
export function pinCoding(study: CodedStudy, comparison: Comparison): PinnedCoding {
  const { procedure, unit, withInterviewers, coderIds, setAside = [] } = comparison;
  if (new Set(coderIds).size < Math.max(2, coderIds.length)) refuse(agreementMessages.needsTwoCoders);
  const finished = finishedByAll(study, coderIds);
  const shared = finished.filter(({ id }) => !setAside.includes(id));
  const sheets = shared.map(({ id }) => coderIds.flatMap((coder) => sheetOf(study, id, coder) ?? []));
  const codings = sheets.map((own) => own.map((sheet) => sheet.codings));
  const depth = (comparison.depth ?? Infinity) < codeTree(study.codes).height ? comparison.depth : undefined;
  const current = comparedCodes(study.codes, depth);
  const used = new Set<CodeId | undefined>();
  let awaitingReview = 0;
  for (const sheet of codings.flat()) {
    for (const { codeId, needsReview } of sheet) {
      used.add(current.get(codeId)?.id);
      if (needsReview) awaitingReview++;
    }
  }
  const codes = codeTree(study.codes).codes.filter(({ id }) => used.has(id));
  const invented = new Set([...inventedCodes(study, sheets)].map((id) => id && current.get(id)?.id));
  const places = new Map(codes.map(({ id }, place) => [id, place]));
  for (const [id, code] of current) {
    const place = places.get(code.id);
    if (place !== undefined) places.set(id, place);
  }
  const transcripts = shared.map((transcript, index) => {
    const grid = unitGrid(transcript, unit, withInterviewers ? [] : transcript.interviewers);
    const units = indexUnits(grid);
    const marks = (codings[index] ?? []).map((own) => marksOf(own, units, places));
    return { transcriptId: transcript.id, revision: transcript.revision, grid, marks };
  });
  return {
    procedure,
    unit,
    withInterviewers,
    coderIds,
    ...(depth && { depth }),
    codes: codes.map(({ id, name }) => ({ id, name, invented: invented.has(id) })),
    transcripts,
    unfinished: study.transcripts.length - finished.length,
    ...(shared.length < finished.length && { passedOver: finished.length - shared.length }),
    withoutTurns: unit === 'turn' ? shared.filter(({ turns }) => !turns.some((t) => t.speaker)).length : 0,
    withoutInterviewer: withInterviewers ? 0 : shared.filter((t) => t.interviewers.length > 0).length,
    awaitingReview,
  };
}

/**
 * The comparison as it is shown, with namesakes told apart. A run stores no authors, but an invented code
 * that only one of the coders applied is theirs.
 */
export function withSignedNames(study: Pick<Study, 'people'>, pinned: PinnedCoding): PinnedCoding {
  const { codes, coderIds, transcripts } = pinned;
  const names = signNamesakes(study, codes, (code) => {
    const place = codes.indexOf(code);
    const isItsMark = (value: number, at: number): boolean => at % 3 === 0 && value === place;
    const [user, another] = coderIds.filter((_, coder) =>
      transcripts.some(({ marks }) => marks[coder]?.some(isItsMark)),
    );
    return code.invented && user && !another ? user : null;
  });
  return { ...pinned, codes: codes.map((code) => ({ ...code, name: names.get(code) ?? code.name })) };
}
