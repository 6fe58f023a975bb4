// The public shapes of `validity`, `cvr`, `build` and framework.json. Keys may be added, and never renamed.
import type { Thresholds } from '../../study/records/rating-round';
import { pathName } from '../../study/tree';
import { pick } from '../pick';
import type { RatedRound } from '../publish/node-ratings';
import type { Cvr, ItemCvr } from './cvr';
import type { Consensus, RoundReport } from './last-round';
import type { ScreenedItem, Validity } from './validity';

const itemAsJson = (item: ScreenedItem): object => ({
  ...pick(item, 'n', 'mean', 'sd', 'cv', 'median', 'iqr', 'fullScoreRate', 'iCvi', 'modifiedKappa'),
  ...pick(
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
  pick(item, 'id', 'n', 'essential', 'cvr', 'criticalCount', 'passes', 'reasons');

const thresholdsAsJson = (thresholds: Thresholds): object => ({
  ...pick(thresholds, 'relevantFrom', 'minCvi', 'minScaleCvi', 'maxCv', 'countCannotJudge', 'boundaryValues'),
  ...pick(thresholds, 'keep', 'drop', 'byCriterion', 'stopAfterRounds', 'stopAtConsensus', 'stopAtStability'),
});

const indicesAsJson = (
  summary: Pick<Validity, 'sCviAve' | 'sCviUa' | 'scalePasses' | 'meanCv' | 'kendallW'>,
): object => ({
  ...pick(summary, 'sCviAve', 'sCviUa', 'scalePasses', 'meanCv'),
  kendallW: pick(summary.kendallW, 'value', 'chiSquare', 'df', 'p'),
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
    boundaries: boundaries && pick(boundaries, 'mean', 'fullScoreRate', 'cv'),
    items: items.map((item) => ({ id: item.id, ...itemAsJson(item) })),
    ...(cvr && { cvr: cvrAsJson(cvr) }),
    ...(consensus && { consensus: consensusAsJson(consensus) }),
    notes,
  };
}

export function roundAsJson({ round, results }: RatedRound): Record<string, unknown> {
  const { authority, criteria, notes } = results;
  return {
    ...pick(round, 'name', 'number'),
    scale: pick(round.scale, 'kind', 'low', 'high', 'labels'),
    thresholds: thresholdsAsJson(round.thresholds),
    ...pick(results, 'invited', 'responded', 'responseRate'),
    authority: authority && pick(authority, 'experts', 'grounds', 'familiarity', 'value', 'acceptable'),
    criteria: criteria.map(({ criterion, summary, nodes, levels }) => ({
      criterion,
      ...pick(summary, 'items', 'passing', 'meanCvr'),
      ...indicesAsJson(summary),
      levels: levels.map((each) => ({
        ...pick(each, 'level', 'items', 'passing'),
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
    stopping: { ...pick(progress.reached, 'rounds', 'consensus', 'stability'), met: progress.stops },
    groups: groups.map(({ name, results: own }) => ({
      name,
      experts: own.responded,
      items: own.criteria.flatMap(({ criterion, nodes }) =>
        nodes.map((item) => ({ id: item.id, criterion, ...itemAsJson(item) })),
      ),
    })),
  };
}
