import { present } from '../../measures/table';
import type { Message } from '../../messages/message';
import { auditNotes } from '../../messages/scorers/audit-results';
import { mean } from '../../stats/descriptives';
import { rangeOf, type FacetScores } from './facet-scores';
import type { ScorerResult } from './scorer-result';

/** The double-scored cases that Loukina et al. (2020) found PRMSE to need. */
const STEADY_PRMSE = 1000;
/** The skewed scores of `npm run bench -- coverage`, on which Fisher's interval falls short, are at about 1.1. */
const SKEWED = 0.8;

/** Intervals that assume a bell curve are too narrow where scores crowd at one end, however many there are. */
export function skewNote(scores: readonly number[]): Message | null {
  const centre = mean(scores) ?? 0;
  const moment = (power: number): number => mean(scores.map((score) => (score - centre) ** power)) ?? 0;
  const skewness = moment(3) / moment(2) ** 1.5;
  return scores.length > 3 && moment(2) > 1e-12 && Math.abs(skewness) >= SKEWED
    ? auditNotes.skewed(skewness)
    : null;
}

/** Why some of a facet's figures are undefined, or less sure than their intervals say. */
export function cautionsOf(facet: FacetScores, scorers: readonly ScorerResult[]): Message[] {
  const isDouble = facet.given.map(({ length }) => length > 1);
  const [fewest, most] = rangeOf(
    scorers.flatMap(({ id, prmse }) =>
      prmse === null ? [] : facet.of(id).filter((score, index) => score !== null && isDouble[index]).length,
    ),
  );
  return present([
    ...scorers.flatMap(({ id, notes }) => notes.map((note) => auditNotes.about([id], note))),
    skewNote(facet.reference.filter((score) => score !== null)),
    fewest < STEADY_PRMSE && auditNotes.unsteadyPrmse(fewest, most),
  ]);
}

/** A note that holds for every facet is given once; the others name their facet. */
export function mergeNotes(byFacet: readonly { facet: string; notes: Message[] }[]): Message[] {
  const holdsForAll = (note: Message): boolean =>
    byFacet.every(({ notes }) => notes.some(({ en }) => en === note.en));
  return [
    ...(byFacet[0]?.notes.filter(holdsForAll) ?? []),
    ...byFacet.flatMap(({ facet, notes }) =>
      notes.filter((note) => !holdsForAll(note)).map((note) => auditNotes.about([facet], note)),
    ),
  ];
}
