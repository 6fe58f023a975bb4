import { stretchesOf, type Stretch } from '../../study/agreement/stretches';
import type { PinnedCoding } from '../../study/records/agreement';
import type { CodingAgreement } from './coding-agreement';

export interface CodeConfusion {
  /** The codes with most disagreement. Two rows and columns follow them: any other code, then no code. */
  codes: PinnedCoding['codes'];
  /** Units, as `counts[first coder's][second's]`. */
  counts: number[][];
}

export interface CodingFigures {
  /** Most of the codes were in no common codebook. */
  wasOpen: boolean;
  agreement: CodingAgreement;
  /** One for two coders; otherwise one for each of `agreement.pairs`, with the places of its coders. */
  confusions: (CodeConfusion & { pair: number[] })[];
}

/**
 * Which codes two coders use in place of each other. A code both gave a unit counts on the diagonal;
 * each code that only the first gave it is paired with each that only the second did, or with "no code".
 */
export function codeConfusion(pinned: PinnedCoding, pair: readonly number[], most: number): CodeConfusion {
  const stretches = pinned.transcripts.map((transcript) =>
    stretchesOf({ ...transcript, marks: pair.map((coder) => transcript.marks[coder] ?? []) }),
  );
  const differing = new Map<number, number>();
  for (const { code, from, to, applied } of stretches.flat())
    differing.set(code, (differing.get(code) ?? 0) + (applied.includes(false) ? to - from : 0));
  const shown = [...differing].sort((a, b) => b[1] - a[1] || a[0] - b[0]).slice(0, most);
  const places = new Map(shown.map(([code], place) => [code, place]));
  const [other, none] = [shown.length, shown.length + 1];
  const counts = Array.from({ length: none + 1 }, () => new Array<number>(none + 1).fill(0));
  const placeOf = ({ code }: Stretch): number => places.get(code) ?? other;
  const add = (row: number, column: number, units: number): void => {
    const cells = counts[row] as number[];
    cells[column] = (cells[column] ?? 0) + units;
  };

  for (const own of stretches) {
    const edges = own.flatMap((stretch) => [stretch.from, stretch.to].map((at) => ({ at, stretch })));
    const open = new Set<Stretch>();
    edges
      .sort((a, b) => a.at - b.at)
      .forEach(({ at, stretch }, index) => {
        if (!open.delete(stretch)) open.add(stretch);
        const units = (edges[index + 1]?.at ?? at) - at;
        if (units === 0 || open.size === 0) return;
        const placesWhere = (first: boolean, second: boolean): number[] => [
          ...new Set(
            [...open].filter(({ applied }) => applied[0] === first && applied[1] === second).map(placeOf),
          ),
        ];
        for (const place of placesWhere(true, true)) if (place !== other) add(place, place, units);
        const [rows, columns] = [placesWhere(true, false), placesWhere(false, true)];
        if (rows.length + columns.length === 0) return;
        for (const row of rows.length > 0 ? rows : [none])
          for (const column of columns.length > 0 ? columns : [none]) add(row, column, units);
      });
  }
  return { codes: shown.flatMap(([code]) => pinned.codes[code] ?? []), counts };
}
