import { byId } from '../../study/lookup';
import { pathName } from '../../study/tree';
import type { TreeWeights } from './tree-weights';

/** The weights as `build --json` prints them: by name, without the study's ids. */
export function weightsAsJson({
  settings,
  nodes,
  sets,
  levels,
  resampling,
}: TreeWeights): Record<'framework' | 'comparisons' | 'settings', unknown> {
  return {
    settings: { ...settings, resampling },
    framework: {
      nodes: nodes.map(({ id, parentId, name, level, ...figures }) => ({
        name,
        level,
        parent: parentId && (byId(nodes).get(parentId)?.name ?? null),
        path: pathName(nodes, id),
        ...figures,
      })),
      levels,
    },
    comparisons: sets.map(({ parent, parentId, members, status, group, experts }) => ({
      parent,
      path: pathName(nodes, parentId),
      members,
      status,
      expertsUsed: group?.expertsUsed ?? 0,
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
