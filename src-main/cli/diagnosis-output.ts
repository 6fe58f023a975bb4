import {
  changeTable,
  comparedGroups,
  groupTable,
  itemTable,
  nodeTable,
  reliabilityTable,
  respondentTable,
} from '@shared/analysis/diagnosis/diagnosis-tables';
import type { Verdict } from '@shared/analysis/diagnosis/gate-results';
import { gateTable, verdictTable } from '@shared/analysis/diagnosis/gate-tables';
import type { Estimate } from '@shared/analysis/diagnosis/pooling';
import type { Diagnosis } from '@shared/analysis/diagnosis/results';
import { pick } from '@shared/analysis/pick';
import { DIAGNOSIS } from '@shared/measures/diagnosis';
import type { ProfileDraft } from '@shared/study/diagnosis/gates';
import { byId } from '@shared/study/lookup';
import { titledTable } from './text-table';

export interface CheckedProfile {
  profile: ProfileDraft;
  verdicts: Verdict[];
}

const SCORES = ['bestRight', 'worstRight', 'weightedScore', 'weightCovered'] as const;

/** The command's JSON, in which results go by the group's name. */
export function diagnosisJson(
  { reference, respondents, groups, nodes, items, changes, reliability }: Diagnosis,
  profiles: readonly CheckedProfile[],
): object {
  const nameOf = (id: Diagnosis['items'][number]['facetId']): string | null =>
    (id && byId(nodes).get(id)?.name) ?? null;
  const byGroup = <Entry extends Estimate>(
    estimates: readonly Entry[],
    figureOf: (estimate: Entry) => unknown,
  ): object =>
    Object.fromEntries(estimates.map((estimate, place) => [groups[place]?.id, figureOf(estimate)]));
  const gapOf = ({ gap }: Estimate): object | undefined => (gap ? pick(gap, 'value', 'ci') : undefined);
  const figures = (estimates: readonly Estimate[]): object => ({
    accuracy: byGroup(estimates, ({ accuracy }) => accuracy),
    ci: byGroup(estimates, ({ ci }) => ci),
    // JSON leaves out the undefined, and with it the reference group.
    gaps: byGroup(estimates, gapOf),
  });
  return {
    reference,
    respondents: respondents.map((own) =>
      pick(own, 'id', 'group', 'items', 'accuracy', 'ci', 'unreadable', ...SCORES),
    ),
    groups: groups.map((own) => ({
      ...pick(own, 'id', 'accuracy', 'ci', 'respondents', ...SCORES),
      resampled: own.sample,
      gap: gapOf(own) ?? null,
    })),
    nodes: nodes.map((node) => ({
      ...pick(node, 'name', 'level', 'items', 'exploratory', 'weight'),
      parent: nameOf(node.parentId),
      ...figures(node.groups),
      respondents: node.respondents.map((result, place) => ({
        id: respondents[place]?.id,
        group: respondents[place]?.group,
        ...pick(result, 'accuracy', 'items'),
      })),
    })),
    items: items.map(({ name, facetId, n, difficulty, discrimination, groups: estimates }) => ({
      id: name,
      facet: nameOf(facetId),
      n,
      difficulty,
      discrimination,
      ...figures(estimates),
      placements: byGroup(estimates, ({ placements }) =>
        pick(placements, 'respondents', 'shares', 'unreadable'),
      ),
    })),
    reliability: reliability.map((own) => ({
      ...pick(own, 'group', 'items', 'respondents'),
      kr20: { value: own.kr20, ci: own.ci },
    })),
    changes: changes.map((own) => ({
      ...pick(own, 'from', 'to', 'respondents', 'value', 'ci'),
      nodes: own.nodes.map((change, place) => ({
        name: nodes[place]?.name,
        ...pick(change, 'respondents', 'value', 'ci'),
      })),
    })),
    gates: profiles.flatMap(({ profile, verdicts }) =>
      verdicts.flatMap(({ respondent, group, gates }) =>
        gates.map((gate) => ({
          profile: profile.name,
          respondent,
          group,
          ...pick(gate, 'node', 'minimum', 'value', 'items', 'asked', 'exploratory', 'passes', 'shortfall'),
        })),
      ),
    ),
    verdicts: profiles.flatMap(({ profile, verdicts }) =>
      verdicts.map((verdict) => ({
        profile: profile.name,
        ...pick(verdict, 'respondent', 'group', 'items', 'asked', 'passes'),
      })),
    ),
  };
}

export function describeDiagnosis(diagnosis: Diagnosis, profiles: readonly CheckedProfile[]): string[] {
  return [
    `Exact-order accuracy. ${DIAGNOSIS.accuracy.explanation?.en}`,
    ...[
      groupTable(diagnosis),
      respondentTable(diagnosis),
      ...comparedGroups(diagnosis).map((group) => nodeTable(diagnosis, group)),
      ...diagnosis.changes.map((own) => changeTable(diagnosis, own)),
      itemTable(diagnosis),
      reliabilityTable(diagnosis),
      ...profiles.flatMap(({ profile, verdicts }) => [
        gateTable(profile, verdicts),
        verdictTable(profile, verdicts, 0, 0),
      ]),
    ].map(titledTable),
  ];
}
