// The public shapes of `validity`, `cvr`, `build` and framework.json. Keys may be added, and never renamed.
import type { Thresholds } from '../../study/records/rating-round';
import { pathName } from '../../study/tree';
import type { RatedRound } from '../publish/node-ratings';
import type { Cvr, ItemCvr } from './cvr';
import type { Consensus, RoundReport } from './last-round';
import type { ScreenedItem, Validity } from './validity';

export const picked = <Source, Key extends keyof Source>(source: Source, ...keys: Key[]): Pick<Source, Key> =>
  Object.fromEntries(keys.map((key) => [key, source[key]])) as Pick<Source, Key>;

const itemAsJson = (item: ScreenedItem): object => ({
  ...picked(item, 'n', 'mean', 'sd', 'cv', 'median', 'iqr', 'fullScoreRate', 'iCvi', 'modifiedKappa'),
  ...picked(
    item,
    'aikenV',
    'aikenCi',
    'aikenAdjustedCi',
    'shares',
    'verdict',
    'passes',
    'reasons',
    'distribution',
    'cannotJudge',
    'boundaryFlags',
  ),
});

const itemCvrAsJson = (item: ItemCvr): object =>
  picked(item, 'id', 'n', 'essential', 'cvr', 'criticalCount', 'passes', 'reasons');

const thresholdsAsJson = (thresholds: Thresholds): object => ({
  ...picked(
    thresholds,
    'relevantFrom',
    'minCvi',
    'minScaleCvi',
    'maxCv',
    'countCannotJudge',
    'boundaryValues',
  ),
  ...picked(
    thresholds,
    'keep',
    'drop',
    'byCriterion',
    'stopAfterRounds',
    'stopAtConsensus',
    'stopAtStability',
  ),
});

const indicesAsJson = (
  summary: Pick<Validity, 'sCviAve' | 'sCviUa' | 'scalePasses' | 'meanCv' | 'kendallW'>,
): object => ({
  ...picked(summary, 'sCviAve', 'sCviUa', 'scalePasses', 'meanCv'),
  kendallW: picked(summary.kendallW, 'value', 'chiSquare', 'df', 'p'),
});

export function cvrAsJson({ experts, meanCvr, items, notes }: Cvr): object {
  return { experts, meanCvr, items: items.map(itemCvrAsJson), notes };
}

export function validityAsJson(validity: Validity & Partial<RoundReport>): object {
  const { experts, scale, thresholds, boundaries, items, cvr, consensus, notes } = validity;
  return {
    experts,
    scale,
    thresholds: thresholdsAsJson(thresholds),
    ...indicesAsJson(validity),
    boundaries: boundaries && picked(boundaries, 'mean', 'fullScoreRate', 'cv'),
    items: items.map((item) => ({ id: item.id, ...itemAsJson(item) })),
    ...(cvr && { cvr: cvrAsJson(cvr) }),
    ...(consensus && { consensus: consensusAsJson(consensus) }),
    notes,
  };
}

export function roundAsJson({ round, results }: RatedRound): Record<string, unknown> {
  const { authority, criteria, notes } = results;
  return {
    ...picked(round, 'name', 'number'),
    scale: picked(round.scale, 'kind', 'low', 'high', 'labels'),
    thresholds: thresholdsAsJson(round.thresholds),
    ...picked(results, 'invited', 'responded', 'responseRate'),
    authority: authority && picked(authority, 'experts', 'grounds', 'familiarity', 'value', 'acceptable'),
    criteria: criteria.map(({ criterion, summary, nodes, levels }) => ({
      criterion,
      ...picked(summary, 'items', 'passing', 'meanCvr'),
      ...indicesAsJson(summary),
      levels: levels.map((each) => ({
        ...picked(each, 'level', 'items', 'passing'),
        ...indicesAsJson(each),
      })),
      nodes: nodes.map((result) => ({
        name: result.node.name,
        path: pathName(round.snapshot, result.node.id),
        ...itemAsJson(result),
        lawshe: result.lawshe && itemCvrAsJson(result.lawshe),
      })),
    })),
    notes,
  };
}

function consensusAsJson({ round, results, progress, groups }: Consensus): object {
  const standings = [...results.outcomes.map((outcome) => ({ ...outcome, round })), ...progress.carried];
  return {
    criteria: roundAsJson({ round, results }).criteria,
    items: standings.map((each) => ({
      id: each.results[0]?.id,
      verdict: each.verdict,
      round: each.round.number,
    })),
    stopping: { ...picked(progress.reached, 'rounds', 'consensus', 'stability'), met: progress.stops },
    groups: groups.map(({ name, results: own }) => ({
      name,
      experts: own.responded,
      items: own.criteria.flatMap(({ criterion, nodes }) =>
        nodes.map((item) => ({ id: item.id, criterion, ...itemAsJson(item) })),
      ),
    })),
  };
}
