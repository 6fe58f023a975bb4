import { refuse } from '../../messages/refusal';
import { scoreFileMessages } from '../../messages/score-files';
import { tidyName, unusedName } from '../../text/names';
import type { Edit } from '../edit';
import { nodesNamed } from '../find-node';
import type { AuditSettings, ScoreSet } from '../records/audits';
import type { NodeId } from '../records/ids';
import { settingsFor } from './settings';

function freeName(edit: Edit, name: string, ownId?: string): string {
  const others = edit.study.audits.filter(({ id }) => id !== ownId).map((audit) => audit.name);
  return unusedName(tidyName(name) || refuse(scoreFileMessages.needsName), others);
}

/** A scored facet whose name fits one node of the framework is linked to it. */
export function addAudit(
  edit: Edit,
  name: string,
  scores: ScoreSet,
  asked: Partial<AuditSettings> = {},
): string {
  const facets = scores.facets.map((facet) => {
    const [node, rival] = nodesNamed(edit.study.nodes, facet.name.replaceAll('_', ' '));
    return { ...facet, nodeId: node && !rival ? node.id : null };
  });
  const { cases, raters } = scores;
  return edit.add('audits', {
    name: freeName(edit, name),
    createdAt: edit.now,
    cases,
    raters,
    facets,
    ...settingsFor(scores, asked),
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

export function removeAudit(edit: Edit, id: string): void {
  edit.remove('audits', id);
}
