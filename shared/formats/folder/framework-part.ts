import { z } from 'zod';
import { frameworkRefusals } from '../../messages/framework/framework-files';
import type { Edit } from '../../study/edit';
import { nodesNamed } from '../../study/find-node';
import { ensureSource, linkSource } from '../../study/framework/evidence-commands';
import { graftBranches } from '../../study/framework/graft';
import { levelNamesSchema } from '../../study/records/about';
import type { Study } from '../../study/study';
import { inReadingOrder, pathName } from '../../study/tree';
import { weightSettingsOf } from '../../study/weights/settings';
import { typedWeightOf } from '../../study/weights/sources';
import { frameworkRows, readFrameworkTable } from '../framework/framework-table';
import { rowsOf } from '../table/rows';
import type { OutputCell, Table } from '../table/table';
import { csvFiles, settingsIn, type FolderPart } from './folder';
import { tableCalled } from './table-in';

/** A row for each source and node that it supports; a source that supports none has a blank node. */
function readSources(edit: Edit, table: Table): void {
  const headings = {
    title: ['标题'],
    authors: ['作者'],
    year: ['年份'],
    venue: ['出处'],
    doi: [],
    node: ['节点'],
  };
  for (const row of rowsOf(table, headings, 'title')) {
    const id = ensureSource(edit, {
      authors: row
        .cell('authors')
        .split(/\s*[;；]\s*/)
        .filter(Boolean),
      year: row.cell('year'),
      title: row.cell('title') || row.refuse('title', frameworkRefusals.needsTitle),
      venue: row.cell('venue'),
      doi: row.cell('doi'),
    });
    const name = row.cell('node');
    if (!name) continue;
    const matches = nodesNamed(edit.study.nodes, name);
    const node =
      matches.find((match) => matches.length === 1 || pathName(edit.study.nodes, match.id) === name) ??
      row.refuse('node', frameworkRefusals.unknownNode(name));
    linkSource(edit, node.id, id, true);
  }
}

function sourceRows({ sources, nodes }: Study): OutputCell[][] {
  const rows = sources.flatMap(({ id, authors, year, title, venue, doi }) => {
    const paths = inReadingOrder(nodes)
      .filter((node) => node.sourceIds.includes(id))
      .map((node) => pathName(nodes, node.id));
    const source = [authors.join('; '), year, title, venue, doi];
    return (paths.length > 0 ? paths : [null]).map((path) => [...source, path]);
  });
  return [['authors', 'year', 'title', 'venue', 'doi', 'node'], ...rows];
}

function treeRows(study: Study): OutputCell[][] {
  const rows = frameworkRows(study.nodes);
  const weights = inReadingOrder(study.nodes).map((node) => typedWeightOf(weightSettingsOf(study), node));
  const column = ['weight', ...weights];
  return weights.some((weight) => weight !== null)
    ? rows.map((row, place) => [...row, column[place] ?? null])
    : rows;
}

const settingsSchema = z.object({ levelNames: levelNamesSchema.optional() });

export const frameworkPart: FolderPart = {
  settings: settingsSchema,
  async read(edit, folder) {
    const { levelNames } = settingsIn(folder, settingsSchema);
    if (levelNames) edit.updateAbout({ levelNames });
    const framework = await tableCalled(folder, 'framework');
    if (framework) {
      const { branches, notes } = readFrameworkTable(framework, levelNames);
      graftBranches(edit, branches, framework.file);
      folder.notes.push(...notes);
    }
    const sources = await tableCalled(folder, 'sources');
    if (sources) readSources(edit, sources);
  },

  write: (study) => ({
    files: csvFiles({ framework: treeRows(study), sources: sourceRows(study) }),
    settings: { levelNames: study.about.levelNames },
  }),
};
