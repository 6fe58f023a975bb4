import { itemFileMessages } from '../../messages/items/item-files';
import { pilotFileWords } from '../../messages/pilot/pilot';
import { pilotRefusals } from '../../messages/pilot/pilot-notes';
import { refuse } from '../../messages/refusal';
import type { PilotData } from '../../study/pilot/pilot-data';
import { nameKey, tidyName } from '../../text/names';
import { fieldsOf, withoutZeroDecimals } from '../items/fields';
import type { Table } from '../table/table';

/** Rows of item, facet and reversed. A bank's ranking items, which have a key, are passed over. */
export function readItemList(table: Table): Pick<PilotData, 'items' | 'notes'> {
  const fields = fieldsOf(table, { required: ['item', 'facet'], optional: ['reversed', 'question', 'key'] });
  const rowsByName = new Map<string, number>();
  const spellings = new Map<string, string>();
  const rows = fields.rows.filter((row) => !(row.has('reversed') && row.cell('key')));
  if (rows.length === 0) refuse(pilotRefusals.noItems, { file: table.file });
  const items = rows.map((row) => {
    const id = withoutZeroDecimals(tidyName(row.filled('item')));
    const earlier = rowsByName.get(nameKey(id));
    if (earlier) refuse(itemFileMessages.repeatedItem(id, earlier), row.place('item'));
    rowsByName.set(nameKey(id), row.number);
    const written = tidyName(row.cell('facet')) || refuse(pilotFileWords.noFacet(id), row.place('facet'));
    const facet = spellings.get(nameKey(written)) ?? written;
    spellings.set(nameKey(written), facet);
    return { id, facet, wording: row.cell('question'), reversed: row.isYes('reversed'), setAside: null };
  });
  return { items, notes: [...table.notes, ...fields.notes] };
}
