import { z } from 'zod';
import { CODING_TABLE_SETTINGS } from '../../settings/agreement';
import { TABLE_SETTINGS } from '../../settings/tables';
import { codingTableRows, readCodingTable, runsOf } from '../agreement/read-coding-table';
import { stemOf } from '../file';
import { writeCsv } from '../table/write-table';
import { numberedStem, settingsIn, type FolderPart } from './folder';
import { shapeOf } from './settings';
import { tableCalled } from './table-in';

const tableSettings = z.object(shapeOf(CODING_TABLE_SETTINGS));

/** `level` and `categories` describe `codings`; `codingTables` describes any table by its file's name. */
const settingsSchema = tableSettings.extend({
  codingTables: z
    .record(
      z.string(),
      tableSettings.extend({ name: z.string().optional(), ...shapeOf({ layout: TABLE_SETTINGS.layout }) }),
    )
    .optional(),
});

const stemAt = (index: number): string => numberedStem('codings', index);

/** `codings`, then `codings-2` and so on: each is an agreement run on a table. */
export const agreementPart: FolderPart = {
  settings: settingsSchema,
  async read(edit, folder) {
    for (let index = 0; ; index++) {
      const codings = await tableCalled(folder, stemAt(index));
      if (!codings) return;
      const { codingTables, ...first } = settingsIn(folder, settingsSchema);
      const { name = stemOf(codings.file), ...own } = codingTables?.[stemAt(index)] ?? {};
      const options = { ...folder.tableOptions, ...own, ...(index === 0 ? first : {}) };
      const { variables, notes } = readCodingTable(codings, options);
      folder.notes.push(...notes);
      for (const { name: runName, table } of runsOf(name, variables))
        edit.add('agreementRuns', { name: runName, createdAt: edit.now, procedure: 'table', table });
    }
  },

  write(study) {
    const runs = study.agreementRuns.flatMap((run) => (run.procedure === 'table' ? [run] : []));
    const described = runs.map(({ name, table: { level, declared, categories, areCounts, sets } }, index) => {
      const layout = areCounts ? 'counts' : sets ? 'long' : 'wide';
      return [stemAt(index), { name, level, ...(declared && { categories }), layout }] as const;
    });
    return {
      files: runs.map(({ table }, index) => ({
        name: `${stemAt(index)}.csv`,
        bytes: writeCsv(codingTableRows(table)),
      })),
      settings: runs.length > 0 ? { codingTables: Object.fromEntries(described) } : {},
    };
  },
};
