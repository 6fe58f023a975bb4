import { LIMITS } from '../../messages/limits';
import { agreementMessages } from '../../messages/agreement/agreement';
import { refuse } from '../../messages/refusal';
import { stretchesOf } from '../../study/agreement/stretches';
import { currentCodes } from '../../study/codes';
import { sheetsOf } from '../../study/transcripts/sheets';
import { inInterviewOrder } from '../../study/transcripts/transcripts';
import { byId, groupBy } from '../../study/lookup';
import { pseudonymOf } from '../../study/people';
import type { PinnedCoding } from '../../study/records/agreement';
import type { Study } from '../../study/study';
import { pathName } from '../../study/tree';
import { byPosition, firstEndingAfter, quoteOf } from '../../text/spans';
import { countUnits } from '../../text/units';
import { toPositions } from '../refi/offsets';
import type { OutputCell } from '../table/table';

export type TableFormat = 'csv' | 'xlsx';

/** Every coding with its words, by transcript and position. Positions count code points from 0, and the end is exclusive. */
export function segmentRows(
  study: Pick<Study, 'transcripts' | 'sheets' | 'codes' | 'people' | 'nodes'>,
): OutputCell[][] {
  const current = currentCodes(study.codes);
  const rows = inInterviewOrder(study.transcripts).flatMap(({ id, name, text, turns }) => {
    const positionOf = toPositions(text, 'code-points');
    return sheetsOf(study, id)
      .flatMap(({ coderId, codings }) => codings.map((coding) => ({ ...coding, coderId })))
      .sort(byPosition)
      .flatMap(({ coderId, codeId, start, end }): OutputCell[][] => {
        const code = current.get(codeId);
        if (!code || end <= start) return [];
        const speaker = turns[firstEndingAfter(turns, start)]?.speaker ?? '';
        const coder = coderId ? pseudonymOf(study, coderId) : 'Consensus';
        const facet = pathName(study.nodes, code.nodeId);
        const quote = quoteOf(text, { start, end });
        return [[name, coder, code.name, facet, speaker, positionOf(start), positionOf(end), quote]];
      });
  });
  return [['transcript', 'coder', 'code', 'facet', 'speaker', 'start', 'end', 'text'], ...rows];
}

/**
 * The data behind a kappa: for each code, a 1 or 0 from each coder on each unit. Units in a row that
 * are alike share a row, which `units` counts, so characters and large codebooks fit a spreadsheet.
 */
export function unitRows(study: Pick<Study, 'transcripts' | 'people'>, pinned: PinnedCoding): OutputCell[][] {
  const header = [
    'code',
    'transcript',
    `first ${pinned.unit}`,
    'units',
    ...pinned.coderIds.map((id) => pseudonymOf(study, id)),
  ];
  const transcripts = pinned.transcripts.map((transcript) => ({
    name: byId(study.transcripts).get(transcript.transcriptId)?.name ?? '',
    units: countUnits(transcript.grid),
    stretches: groupBy(stretchesOf(transcript), ({ code }) => code),
  }));
  const everyUnit = transcripts.reduce((total, { units }) => total + units, 0) * pinned.codes.length;
  const rowEach = pinned.unit !== 'character' && everyUnit * header.length <= LIMITS.tableCells / 5;
  const nobody = pinned.coderIds.map(() => false);
  const rows: OutputCell[][] = [header];
  pinned.codes.forEach((code, place) => {
    for (const { name, units, stretches } of transcripts) {
      let done = 0;
      const addUpTo = (to: number, applied: readonly boolean[]): void => {
        const step = rowEach ? 1 : to - done;
        for (; done < to; done += step) rows.push([code.name, name, done + 1, step, ...applied.map(Number)]);
      };
      for (const { from, to, applied } of stretches.get(place) ?? []) {
        addUpTo(from, nobody);
        addUpTo(to, applied);
      }
      addUpTo(units, nobody);
    }
  });
  return rows.length > 1 ? rows : refuse(agreementMessages.nothingShared);
}
