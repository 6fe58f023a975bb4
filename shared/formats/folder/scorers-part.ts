import { z } from 'zod';
import { addAudit, linkAuditFacet } from '../../study/scorers/commands';
import { withoutPeopleNames } from '../../study/scorers/settings';
import { nodesNamed } from '../../study/find-node';
import { byId } from '../../study/lookup';
import { auditSettingsSchema, type Audit } from '../../study/records/scorers';
import { pathName } from '../../study/tree';
import { readScores } from '../scorers/join-scores';
import type { OutputCell } from '../table/table';
import { writeCsv } from '../table/write-table';
import { numberedStem, settingsIn, type Disclosure, type FolderPart } from './folder';
import { tableCalled } from './table-in';

/** Under `audits`, by the name of each table. `links` pairs a scored facet with its path in the framework. */
const settingsSchema = z.object({
  audits: z
    .record(
      z.string(),
      auditSettingsSchema
        .extend({ name: z.string(), links: z.array(z.tuple([z.string(), z.string()])) })
        .partial(),
    )
    .optional(),
});

const stemAt = (index: number): string => numberedStem('scores', index);

/** A row for each score, so that no rater's name can be taken for another kind of column. */
function longRows({ cases, raters, facets }: Audit, { transcripts }: Disclosure): OutputCell[][] {
  const rows = cases.flatMap(({ id, group, outcome, text }, index) =>
    facets
      .flatMap(({ name, scores }) =>
        raters.map((rater, column) => [id, name, rater, scores[column]?.[index] ?? null]),
      )
      .map((row, position) => [...row, group, outcome, transcripts && position === 0 ? text : '']),
  );
  const header = ['case', 'facet', 'rater', 'score', 'group', 'outcome', 'text'];
  const used = [...header.keys()].filter(
    (column) => column < 4 || rows.some((row) => (row[column] ?? '') !== ''),
  );
  return [header, ...rows].map((row) => used.map((column) => row[column] ?? null));
}

/** `scores`, then `scores-2` and so on: each is an audit. */
export const scorersPart: FolderPart = {
  settings: settingsSchema,
  async read(edit, folder) {
    for (let index = 0; ; index++) {
      const table = await tableCalled(folder, stemAt(index));
      if (!table) return;
      const { audits } = settingsIn(folder, settingsSchema);
      const { name = stemAt(index), links = [], ...settings } = audits?.[stemAt(index)] ?? {};
      const { scores, notes } = readScores([table], folder.tableOptions);
      folder.notes.push(...notes);
      const id = addAudit(edit, name, scores, settings);
      for (const [facet, path] of links)
        linkAuditFacet(edit, id, facet, nodesNamed(edit.study.nodes, path)[0]?.id ?? null);
    }
  },

  write(study, disclosure) {
    const audits = study.audits.map((audit) => (disclosure.identities ? audit : withoutPeopleNames(audit)));
    const described = audits.map(
      ({ name, experts, machines, consensus, scale, reruns, cut, facets }, index) => {
        const links = facets.flatMap(({ name: facet, nodeId }) =>
          nodeId && byId(study.nodes).has(nodeId) ? [[facet, pathName(study.nodes, nodeId)]] : [],
        );
        return [stemAt(index), { name, experts, machines, consensus, scale, reruns, cut, links }] as const;
      },
    );
    return {
      files: audits.map((audit, index) => ({
        name: `${stemAt(index)}.csv`,
        bytes: writeCsv(longRows(audit, disclosure)),
      })),
      settings: audits.length > 0 ? { audits: Object.fromEntries(described) } : {},
    };
  },
};
