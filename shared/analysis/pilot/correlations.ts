import type { Message } from '../../messages/message';
import { pilotNotes } from '../../messages/pilot/pilot-notes';
import { covariancesOf, FEWEST_ROWS } from '../../stats/cronbach-alpha';
import { eigenvaluesOf } from '../../stats/factors/eigen';
import { NO_VARIANCE } from '../../stats/factors/exploratory';
import { bartlettTest, kaiserMeyerOlkin } from '../../stats/factors/factorability';
import { htmt } from '../../stats/factors/htmt';
import { asCorrelations, at, inverted, type Matrix } from '../../stats/factors/matrix';
import { groupBy } from '../../study/lookup';
import type { Pilot, PilotItem } from './results';

/** An item with everyone's answers, already reversed. */
export interface Scored {
  item: PilotItem;
  scores: (number | null)[];
}

/** The correlations of the items that are analysed, where they can be inverted. */
export interface Correlated {
  items: PilotItem[];
  /** The places among `items` of each facet's own. */
  facets: ReadonlyMap<string, number[]>;
  correlations: Matrix;
  inverse: Matrix;
  logDeterminant: number;
}

/** The answers of those who answered all of these items. */
export function completeOn(items: readonly Scored[]): number[][] {
  return (items[0]?.scores ?? [])
    .map((_, row) => items.map(({ scores }) => scores[row] ?? null))
    .filter((row): row is number[] => !row.includes(null));
}

function whySingular(items: readonly PilotItem[], correlations: Matrix, rows: number): Message {
  if (rows <= items.length) return pilotNotes.tooFewRows(rows, items.length + 1);
  const twins = items.flatMap((first, i) =>
    items.flatMap((second, j) =>
      j > i && 1 - Math.abs(at(correlations, i, j)) < NO_VARIANCE ? [`${first.id}–${second.id}`] : [],
    ),
  );
  return twins.length > 0 ? pilotNotes.twins(twins) : pilotNotes.dependent;
}

/** Adds the eigenvalues, HTMT, KMO and Bartlett's test. Null, with the obstacle noted, where no factors can be fitted. */
export function addCorrelations(pilot: Pilot, kept: readonly Scored[]): Correlated | null {
  const items = kept.map(({ item }) => item);
  const rows = completeOn(kept);
  pilot.completeRows = rows.length;
  const stop = (obstacle: Message): null => {
    pilot.obstacles.correlations = obstacle;
    return null;
  };
  if (items.length === 0) return stop(pilotNotes.tooFewItems);
  if (rows.length < FEWEST_ROWS)
    return stop(pilotNotes.tooFewRows(rows.length, Math.max(FEWEST_ROWS, items.length + 1)));
  const constant = items.flatMap(({ id }, place) =>
    rows.every((row) => row[place] === rows[0]?.[place]) ? id : [],
  );
  if (constant.length > 0) return stop(pilotNotes.constantWhereComplete(constant, rows.length));

  const correlations = asCorrelations(covariancesOf(rows));
  const facets = groupBy([...items.keys()], (place) => items[place]?.facet ?? '');
  pilot.eigenvalues = eigenvaluesOf(correlations).map((value) => Math.max(0, value));
  for (const pair of pilot.pairs)
    pair.htmt = htmt(correlations, facets.get(pair.first) ?? [], facets.get(pair.second) ?? []);
  if (items.length === 1) return stop(pilotNotes.tooFewItems);
  const inversion = pilot.eigenvalues.every((value) => value >= NO_VARIANCE) && inverted(correlations);
  if (!inversion) return stop(whySingular(items, correlations, rows.length));

  const adequacy = kaiserMeyerOlkin(correlations, inversion.inverse);
  pilot.kmo = adequacy.overall;
  items.forEach((item, place) => (item.kmo = adequacy.items[place] ?? null));
  pilot.bartlett = bartlettTest(inversion.logDeterminant, items.length, rows.length);
  return { items, facets, correlations, ...inversion };
}
