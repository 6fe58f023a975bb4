import { ruledOnBy, rulingsOn } from '../../study/agreement/adjudicate';
import { defaultComparison, pinCoding, type CodedStudy } from '../../study/agreement/pin';
import { stretchesOf } from '../../study/agreement/stretches';
import { currentCodes } from '../../study/codes';
import { mapperSince } from '../../study/transcripts/revisions';
import { codersCodings } from '../../study/transcripts/sheets';
import { byId, groupBy } from '../../study/lookup';
import type { Adjudication, PinnedCoding } from '../../study/records/agreement';
import type { CodeId, TranscriptId } from '../../study/records/ids';
import type { Study } from '../../study/study';
import { byPosition, holds, overlaps, type Span } from '../../text/spans';
import { indexUnits } from '../../text/units';

/** A unit, or a run of characters, that some of the coders gave a code and the others did not. Offsets are today's. */
export interface Disagreement extends Span {
  transcriptId: TranscriptId;
  /** The code as the run knew it; it may have been merged or retired since. */
  codeId: CodeId;
  /** For each compared coder. */
  applied: boolean[];
  ruling: Adjudication | null;
}

type RuledStudy = Pick<Study, 'transcripts' | 'codes' | 'sheets' | 'adjudications'>;

/** In interview order, then by position. */
export function disagreementsIn(study: RuledStudy, pinned: PinnedCoding): Disagreement[] {
  const current = currentCodes(study.codes);
  return pinned.transcripts.flatMap((pinnedTranscript) => {
    const { transcriptId, revision, grid } = pinnedTranscript;
    const transcript = byId(study.transcripts).get(transcriptId);
    if (!transcript) return [];
    const [units, today] = [indexUnits(grid), mapperSince(transcript, revision)];
    const rulings = groupBy(rulingsOn(study, transcriptId), ({ codeId }) => codeId);
    /** A correction may have added to the unit since the ruling; what was ruled on are its coded words. */
    const settles = (ruling: Adjudication, unit: Span): boolean => {
      const isCovered = ({ start, end }: Span): boolean =>
        holds(ruling, { start: Math.max(start, unit.start), end: Math.min(end, unit.end) });
      if (isCovered(unit)) return true;
      if (ruling.revision === transcript.revision || !overlaps(ruling, unit)) return false;
      return codersCodings(study, transcriptId)
        .filter(ruledOnBy(study, { ...ruling, ...unit }))
        .every(isCovered);
    };
    const found: Disagreement[] = [];
    for (const { code, from, to, applied } of stretchesOf(pinnedTranscript)) {
      const codeId = pinned.codes[code]?.id;
      if (!codeId || !applied.includes(false)) continue;
      const ofCode = rulings.get(current.get(codeId)?.id ?? codeId);
      const step = pinned.unit === 'character' ? to - from : 1;
      for (let unit = from; unit < to; unit += step) {
        const { start, end } = today(units.spanOf({ from: unit, to: unit + step }));
        const ruling = ofCode?.findLast((ruled) => settles(ruled, { start, end })) ?? null;
        if (end > start) found.push({ transcriptId, codeId, start, end, applied, ruling });
      }
    }
    return found.sort(byPosition);
  });
}

/** Rulings on the compared transcripts that settle none of these disagreements, as after recoding. They can still be taken back. */
export function otherRulings(
  study: RuledStudy,
  pinned: PinnedCoding,
  found: readonly Disagreement[],
): Adjudication[] {
  const used = new Set(found.map(({ ruling }) => ruling?.id));
  return pinned.transcripts
    .flatMap(({ transcriptId }) =>
      byId(study.transcripts).has(transcriptId) ? rulingsOn(study, transcriptId) : [],
    )
    .filter(({ id }) => !used.has(id));
}

/** Disagreements that nobody has ruled on, in the sheets as they stand: by the last kept codebook test's settings, else the default ones. */
export function countOpenDisagreements(
  study: CodedStudy & RuledStudy & Pick<Study, 'agreementRuns'>,
): number {
  const kept = study.agreementRuns.findLast(({ procedure }) => procedure === 'codebook');
  const comparison = kept && 'unit' in kept ? { ...kept, depth: undefined } : defaultComparison(study);
  if (!comparison) return 0;
  return disagreementsIn(study, pinCoding(study, comparison)).filter(({ ruling }) => !ruling).length;
}
