import { refuse } from '../../messages/refusal';
import { scoringMessages } from '../../messages/scoring/scoring';
import type { SCORING_SETTINGS } from '../../settings/scoring';
import type { Given } from '../../settings/setting';
import { nameKey, tidyName } from '../../text/names';
import { requireName } from '../create';
import type { Edit } from '../edit';
import { distinctName, nodesMeant, pathsOf } from '../items/facets';
import type { FrozenNode } from '../records/framework';
import type { NodeId } from '../records/ids';
import type { CaseRow, CaseValues, Scoring } from '../records/scoring';
import type { Study } from '../study';
import { childrenOf, inReadingOrder, pathOf } from '../tree';

export const NO_SCORING: Scoring = {
  scale: null,
  lowerIsBetter: [],
  weights: 'experts',
  combine: 'sum',
  grades: [],
  namesCases: false,
  leafIds: [],
  rows: [],
};

export const scoringOf = ({ caseValues }: Pick<Study, 'caseValues'>): Scoring => caseValues[0] ?? NO_SCORING;

export function leavesOf<Node extends FrozenNode>(nodes: readonly Node[]): Node[] {
  return inReadingOrder(nodes).filter(({ id }) => childrenOf(nodes, id).length === 0);
}

/** A leaf goes by its name, or by its path where the name would not single it out. */
export const labelOf = distinctName;

/** The leaves with these names, and those beneath any branch that is named. */
function leavesNamed(nodes: readonly FrozenNode[], names: readonly string[]): NodeId[] {
  const named = names.map((name) => {
    const found = nodesMeant(nodes, name);
    if (found.length > 1) refuse(scoringMessages.ambiguous(name, pathsOf(nodes, found)));
    return found[0]?.id ?? refuse(scoringMessages.unknownNode(name));
  });
  return leavesOf(nodes)
    .filter((leaf) => pathOf(nodes, leaf.id).some(({ id }) => named.includes(id)))
    .map(({ id }) => id);
}

/** `scoring` with whatever flags or `study.json` gave. */
export function withScoringSettings(
  scoring: Scoring,
  nodes: readonly FrozenNode[],
  given: Given<typeof SCORING_SETTINGS>,
): Scoring {
  const {
    scale = scoring.scale,
    weights = scoring.weights,
    combine = scoring.combine,
    grades = scoring.grades,
    namesCases = scoring.namesCases,
  } = given;
  const lowerIsBetter = given.lowerIsBetter ? leavesNamed(nodes, given.lowerIsBetter) : scoring.lowerIsBetter;
  return { ...scoring, scale, weights, combine, grades, namesCases, lowerIsBetter };
}

export function changeScoring(edit: Edit, changes: Partial<Scoring>): void {
  const id = edit.study.caseValues[0]?.id ?? edit.newId();
  edit.put('caseValues', { ...scoringOf(edit.study), ...changes, id });
}

export const rowKey = ({ name, rater }: Pick<CaseRow, 'name' | 'rater'>): string =>
  `${nameKey(name)}\n${nameKey(rater)}`;

/** The rows with their values in the order of other leaves. */
export function rowsFor({ leafIds, rows }: CaseValues, wanted: readonly NodeId[]): CaseRow[] {
  const places = wanted.map((id) => leafIds.indexOf(id));
  return rows.map((row) => ({ ...row, values: places.map((place) => row.values[place] ?? null) }));
}

/** Adds rows. One for a case and rater that are there already takes their place, in the columns that it has. */
export function addCases(edit: Edit, added: CaseValues): void {
  const stored = scoringOf(edit.study);
  const leafIds = [...new Set([...stored.leafIds, ...added.leafIds])];
  const isGiven = leafIds.map((id) => added.leafIds.includes(id));
  const rows = new Map(rowsFor(stored, leafIds).map((row) => [rowKey(row), row]));
  for (const row of rowsFor(added, leafIds)) {
    const earlier = rows.get(rowKey(row))?.values;
    const values = row.values.map((value, place) => (isGiven[place] ? value : (earlier?.[place] ?? null)));
    rows.set(rowKey(row), { ...row, values });
  }
  changeScoring(edit, { leafIds, rows: [...rows.values()] });
}

/** Stores one typed row, in place of the row at `place` if it edits one. */
export function saveCase(edit: Edit, leafIds: NodeId[], typed: CaseRow, place?: number): void {
  const row = { ...typed, name: requireName(typed.name), rater: tidyName(typed.rater) };
  const { rows } = scoringOf(edit.study);
  if (rows.some((other, index) => index !== place && rowKey(other) === rowKey(row)))
    refuse(scoringMessages.alreadyThere(row.name));
  const renamed = rows.map((own, index) => (index === place ? { ...row, values: own.values } : own));
  changeScoring(edit, { rows: renamed });
  addCases(edit, { leafIds, rows: [row] });
}

export function removeCases(edit: Edit, isRemoved: (row: CaseRow) => boolean): void {
  const { rows } = scoringOf(edit.study);
  if (rows.some(isRemoved)) changeScoring(edit, { rows: rows.filter((row) => !isRemoved(row)) });
}
