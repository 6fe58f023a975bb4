import { byId } from '../../study/lookup';
import type { WeightSettings } from '../../study/records/pairwise-round';
import { pathName } from '../../study/tree';
import { pick } from '../pick';
import type { TreeWeights } from './tree-weights';

export function settingsAsJson(settings: WeightSettings): object {
  return pick(settings, 'method', 'aggregate', 'randomIndex', 'maxCr', 'excludeAbove');
}

/** The weights as `build --json` prints them: by name, without the study's ids. */
export function weightsAsJson({ settings, nodes, sets, levels, resampling, criterion }: TreeWeights): {
  settings: object;
  framework: { nodes: object[]; levels: object[] };
  comparisons: object[];
} {
  return {
    settings: {
      ...settingsAsJson(settings),
      weightsFrom: settings.weightsFrom,
      differenceStep: settings.differenceStep,
      weightCriterion: criterion?.key ?? null,
      expertWeights: settings.expertWeights,
      resampling: resampling && pick(resampling, 'resamples', 'seed', 'redrawn'),
    },
    framework: {
      nodes: nodes.map((node) => ({
        ...pick(node, 'name', 'level'),
        parent: node.parentId && (byId(nodes).get(node.parentId)?.name ?? null),
        path: pathName(nodes, node.id),
        ...pick(node, 'definition', 'status', 'weightSource', 'siblings', 'localWeight', 'globalWeight'),
        ...pick(node, 'localInterval', 'interval', 'rank', 'rankRange'),
      })),
      levels: levels.map(({ level, consistencyRatio }) => ({ level, consistencyRatio })),
    },
    comparisons: sets.map(({ parent, parentId, members, status, source, basis, raters, group, experts }) => ({
      parent,
      path: pathName(nodes, parentId),
      members,
      status,
      source,
      basis: basis.map(({ name, value, n = null, round = null }) => ({ name, value, n, round })),
      expertsUsed: group?.expertsUsed ?? raters.length,
      lambdaMax: group?.lambdaMax ?? null,
      consistencyIndex: group?.consistencyIndex ?? null,
      randomIndex: group?.randomIndex ?? null,
      consistencyRatio: group?.consistencyRatio ?? null,
      geometricConsistencyIndex: group?.geometricConsistencyIndex ?? null,
      consensus: group?.consensus ?? null,
      pooledMatrix: group?.matrix ?? null,
      excluded: experts.filter(({ excluded }) => excluded).map(({ name }) => name),
      experts: experts.map(({ name, weights, lambdaMax, consistencyRatio, flagged }) => ({
        id: name,
        weights: Object.fromEntries(members.map((member, place) => [member, weights[place]])),
        lambdaMax,
        consistencyRatio,
        flagged,
      })),
    })),
  };
}
