import { itemFileMessages } from '../../messages/items/item-files';
import { at, Refusal } from '../../messages/refusal';
import type { Edit } from '../../study/edit';
import type { Study } from '../../study/study';
import type { NamedFile } from '../file';
import { HEADINGS } from '../items/fields';
import {
  earlierVersionRows,
  importItems,
  itemRows,
  readEarlierVersions,
  readItems,
} from '../items/item-table';
import { importItemRatings, itemRatingRows, readItemRatings } from '../items/rating-table';
import { findColumn } from '../table/columns';
import type { Table } from '../table/table';
import { csvFiles, type Folder, type FolderPart } from './folder';
import { tableIn } from './table-in';

/**
 * The items and their versions. An item whose facet the framework lacks is refused where figures
 * by facet are about to be computed, and otherwise kept as needing a facet.
 */
export async function readBank(
  edit: Edit,
  folder: Folder,
  table: Table,
  unplaced: 'refuse' | 'keep',
): Promise<void> {
  const reading = readItems(table, edit.study);
  if (unplaced === 'refuse' && reading.unplaced[0]) throw new Refusal(reading.unplaced[0]);
  importItems(edit, reading.rows);
  folder.notes.push(...reading.notes);
  const versions = await tableIn(folder, 'item-versions');
  if (versions) readEarlierVersions(edit, versions);
}

export function bankFiles(study: Study): NamedFile[] {
  return csvFiles({ items: itemRows(study), 'item-versions': earlierVersionRows(study.items) });
}

export const itemsPart: FolderPart = {
  async read(edit, folder) {
    const items = await tableIn(folder, 'items');
    if (!items) return;
    // A rating study may keep its own list of "items", which are no ranking items.
    if (items.rows.length === 0 || findColumn(items, [...HEADINGS.key, ...HEADINGS.reversed]) === undefined) {
      folder.notes.push(at({ file: items.file }, itemFileMessages.notABank));
      return;
    }
    await readBank(edit, folder, items, 'keep');
    const ratings = await tableIn(folder, 'item-ratings');
    if (!ratings?.rows.length) return;
    const { rounds, notes } = readItemRatings(ratings, edit.study, folder.tableOptions);
    importItemRatings(edit, rounds, (number) => itemFileMessages.roundName(number).en);
    folder.notes.push(...notes);
  },

  write: (study, { comments }) => ({
    files: [...bankFiles(study), ...csvFiles({ 'item-ratings': itemRatingRows(study, comments) })],
  }),
};
