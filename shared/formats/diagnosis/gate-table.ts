import { itemFileMessages } from '../../messages/items/item-files';
import { refuse } from '../../messages/refusal';
import { nodesMeant, pathsOf } from '../../study/items/facets';
import { gateName, gateOn, OVERALL, type ProfileDraft } from '../../study/diagnosis/gates';
import { groupBy } from '../../study/lookup';
import type { FrozenNode } from '../../study/records/framework';
import type { Gate } from '../../study/records/diagnosis';
import { nameKey, tidyName } from '../../text/names';
import { stemOf } from '../file';
import { parseNumber } from '../table/cells';
import type { OutputCell, Table } from '../table/table';
import { fieldsOf, HEADINGS, type FieldList, type ItemFileRow } from '../items/fields';

export const GATE_FIELDS: FieldList = { required: ['node', 'minimum'], optional: ['profile', 'minAnswered'] };

function shareOf(row: ItemFileRow, name: 'minimum' | 'minAnswered'): number {
  const cell = row.filled(name);
  const number = parseNumber(cell.replace(/[%％]$/, ''));
  const minimum = number !== null && /[%％]$/.test(cell) ? Number((number / 100).toPrecision(14)) : number;
  if (minimum !== null && minimum >= 0 && minimum <= 1) return minimum;
  return refuse(itemFileMessages.badMinimum(cell), row.place(name));
}

/**
 * Rows of node and minimum, in one profile named after the file or in several by a profile column.
 * A node that the tree lacks is refused, or else kept as a gate that nobody can pass.
 */
export function readGates(
  table: Table,
  nodes: readonly FrozenNode[],
  unknown: 'refuse' | 'keep',
): ProfileDraft[] {
  const fields = fieldsOf(table, GATE_FIELDS);
  if (table.rows.length === 0) refuse(itemFileMessages.noRows, { file: table.file });
  const gateOf = (row: ItemFileRow): Gate => {
    const name = row.filled('node');
    const minimum = shareOf(row, 'minimum');
    const meant = nodesMeant(nodes, name);
    if (meant.length === 1) return gateOn(nodes, meant[0] ?? null, minimum);
    if (meant.length === 0 && [OVERALL, '总体'].includes(nameKey(name))) return gateOn(nodes, null, minimum);
    if (unknown === 'keep') return { nodeId: null, node: name, minimum };
    return refuse(itemFileMessages.unknownNode(name, pathsOf(nodes, meant)), row.place('node'));
  };
  // A blank profile repeats the one above, as merged cells do.
  let profile = stemOf(table.file) || table.file;
  const gates = fields.rows.map((row) => ({
    name: (profile = tidyName(row.cell('profile')) || profile),
    gate: gateOf(row),
    row,
  }));
  return [...groupBy(gates, ({ name }) => nameKey(name)).values()].map((own) => {
    const shares = own
      .filter(({ row }) => row.cell('minAnswered') !== '')
      .map(({ row }) => ({ row, share: shareOf(row, 'minAnswered') }));
    const minAnswered = shares[0]?.share;
    const other = shares.find(({ share }) => share !== minAnswered);
    if (other) refuse(itemFileMessages.twoShares, other.row.place('minAnswered'));
    return { name: own[0]?.name ?? '', gates: own.map(({ gate }) => gate), minAnswered };
  });
}

export function gateRows(profiles: readonly ProfileDraft[], nodes: readonly FrozenNode[]): OutputCell[][] {
  return [
    ['profile', 'node', 'minimum', HEADINGS.minAnswered[0]],
    ...profiles.flatMap(({ name, gates, minAnswered }) =>
      gates.map((gate) => [name, gateName(nodes, gate), gate.minimum, minAnswered ?? null]),
    ),
  ];
}
