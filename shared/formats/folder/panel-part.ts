import { z } from 'zod';
import { columnCalled, publishedColumns, rosterColumns } from '../../study/panel/columns';
import { BLANK_RULE, saveRule } from '../../study/panel/eligibility';
import { attributeHeadings, importRoster } from '../../study/panel/roster';
import { peopleIn } from '../../study/people';
import { eligibilityRuleSchema } from '../../study/records/people';
import { readRoster } from '../panel/read-roster';
import { rosterRows } from '../panel/roster-rows';
import { writeCsv } from '../table/write-table';
import { settingsIn, type FolderPart } from './folder';
import { tableCalled } from './table-in';

const settingsSchema = z.object({
  describedBy: z.array(z.string()).optional(),
  eligibility: z
    .array(
      eligibilityRuleSchema
        .omit({ id: true })
        .partial({ name: true, attribute: true, minimum: true, words: true }),
    )
    .default([]),
});

/** `panel.csv`, and the rules under `eligibility` in `study.json`. */
export const panelPart: FolderPart = {
  settings: settingsSchema,
  async read(edit, folder) {
    const table = await tableCalled(folder, 'panel', { ...folder.tableOptions, sheet: undefined });
    if (table) {
      const { entries, notes } = readRoster(edit.study, table, 'en', folder.tableOptions);
      importRoster(edit, entries);
      folder.notes.push(...notes);
    }
    const { eligibility, describedBy } = settingsIn(folder, settingsSchema);
    for (const rule of eligibility) saveRule(edit, { ...BLANK_RULE, minimum: 1, ...rule });
    if (describedBy)
      edit.updateAbout({ describedBy: describedBy.map((column) => columnCalled(edit.study, column)) });
  },

  write(study, { identities }) {
    const published = publishedColumns(study);
    const attributes = attributeHeadings(study).filter((heading) => identities || published.has(heading));
    const rows = rosterRows(study, { language: 'en', attributes, contacts: identities });
    const eligibility = study.eligibilityRules.map(({ id, ...rule }) => rule);
    return {
      files: peopleIn(study, 'expert').length > 0 ? [{ name: 'panel.csv', bytes: writeCsv(rows) }] : [],
      settings: {
        ...(eligibility.length > 0 && { eligibility }),
        describedBy: study.about.describedBy?.filter((column) => rosterColumns(study).includes(column)),
      },
    };
  },
};
