import { refuse } from '../../messages/refusal';
import { scoreFileMessages } from '../../messages/scorers/score-files';
import { tidyName, unusedName } from '../../text/names';
import type { Edit } from '../edit';
import { nodesNamed } from '../find-node';
import type { AuditFacet, AuditSettings, PlacedScore, ScoreSet } from '../records/scorers';
import type { NodeId } from '../records/ids';
import { settingsFor, type RaterRoles } from './settings';

function freeName(edit: Edit, name: string, ownId?: string): string {
  const others = edit.study.audits.filter(({ id }) => id !== ownId).map((audit) => audit.name);
  return unusedName(tidyName(name) || refuse(scoreFileMessages.needsName), others);
}

/** A facet keeps its link and its original scores; a new one whose name fits one node of the framework is linked to that. */
function withLinks(
  edit: Edit,
  { cases, raters, facets }: ScoreSet,
  earlier: ScoreSet['facets'] = [],
): ScoreSet {
  const linkOf = (name: string): NodeId | null => {
    const [node, rival] = nodesNamed(edit.study.nodes, name.replaceAll('_', ' '));
    const known = earlier.find((facet) => facet.name === name);
    return known ? known.nodeId : node && !rival ? node.id : null;
  };
  return {
    cases,
    raters,
    facets: facets.map((facet) => ({
      ...earlier.find(({ name }) => name === facet.name),
      ...facet,
      nodeId: linkOf(facet.name),
    })),
  };
}

export function addAudit(
  edit: Edit,
  name: string,
  scores: ScoreSet,
  asked: Partial<AuditSettings> = {},
): string {
  return edit.add('audits', {
    name: freeName(edit, name),
    createdAt: edit.now,
    ...withLinks(edit, scores),
    ...settingsFor(scores, asked),
  });
}

/** `scores` are the audit's own, joined with further files. */
export function extendAudit(edit: Edit, id: string, scores: ScoreSet, roles: RaterRoles): void {
  const audit = edit.get('audits', id);
  const reruns = audit.reruns.length > 0 ? audit.reruns : undefined;
  edit.update('audits', id, {
    ...withLinks(edit, scores, audit.facets),
    ...settingsFor(scores, { ...audit, ...roles, reruns }),
  });
}

export function renameAudit(edit: Edit, id: string, name: string): void {
  edit.update('audits', id, { name: freeName(edit, name, id) });
}

export function changeAuditSettings(edit: Edit, id: string, changed: Partial<AuditSettings>): void {
  const audit = edit.get('audits', id);
  edit.update('audits', id, settingsFor(audit, { ...audit, ...changed }));
}

export function linkAuditFacet(edit: Edit, id: string, facetName: string, nodeId: NodeId | null): void {
  const facets = edit
    .get('audits', id)
    .facets.map((facet) => (facet.name === facetName ? { ...facet, nodeId } : facet));
  edit.update('audits', id, { facets });
}

export function originalScore(
  { originals }: AuditFacet,
  rater: number,
  index: number,
): PlacedScore | undefined {
  return originals?.find((original) => original.rater === rater && original.case === index);
}

/** Keeps what the file said, until the score is set back to that. */
export function correctScore(edit: Edit, id: string, facetName: string, correction: PlacedScore): void {
  const audit = edit.get('audits', id);
  const { rater, case: index, score } = correction;
  const facet = audit.facets.find(({ name }) => name === facetName);
  const column = facet?.scores[rater];
  if (!facet || !column || column[index] === score) return;
  const original = originalScore(facet, rater, index) ?? { ...correction, score: column[index] ?? null };
  const others = (facet.originals ?? []).filter((other) => other !== original);
  const facets = audit.facets.with(audit.facets.indexOf(facet), {
    ...facet,
    scores: facet.scores.with(rater, column.with(index, score)),
    originals: original.score === score ? others : [...others, original],
  });
  edit.update('audits', id, { facets, ...settingsFor({ ...audit, facets }, audit) });
}
