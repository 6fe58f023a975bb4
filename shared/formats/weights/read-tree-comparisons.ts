import { comparisonFileMessages } from '../../messages/weights/comparison-files';
import type { Message } from '../../messages/message';
import { refuse, type Place } from '../../messages/refusal';
import { weightingMessages } from '../../messages/weights/weighting';
import { nodesNamed } from '../../study/find-node';
import { groupBy } from '../../study/lookup';
import type { FrozenNode } from '../../study/records/framework';
import type { NodeId } from '../../study/records/ids';
import { childrenOf, pathName } from '../../study/tree';
import type { NamedAnswers } from '../../study/weights/record-answers';
import { nameKey } from '../../text/names';
import { isMissing } from '../table/cells';
import type { Table, TableOptions } from '../table/table';
import { entriesOf, type Entry } from './entries';
import { entryNotes, settleJudgments, type PlacedEntry } from './settle';

type Nodes = readonly FrozenNode[];

/** Where in the tree a pair is: its parent, and its places among the children. */
interface Seat {
  parentId: NodeId | null;
  left: number;
  right: number;
}

export interface TreeComparisonOptions extends TableOptions {
  /** Whose answers a table that names no expert holds. */
  expert?: string;
}

function requireNamed(nodes: Nodes, name: string, place: Place): FrozenNode[] {
  const found = nodesNamed(nodes, name);
  return found.length > 0 ? found : refuse(comparisonFileMessages.unknownNode(name), place);
}

/** The one among `candidates` that `name` means. A path written in full beats a longer one that ends the same way. */
function theOne<Candidate extends { parentId: NodeId | null }>(
  nodes: Nodes,
  name: string,
  candidates: readonly [Candidate, ...Candidate[]],
  place: Place,
): Candidate {
  if (candidates.length === 1) return candidates[0];
  const paths = candidates.map(({ parentId }) => pathName(nodes, parentId));
  const inFull = candidates[paths.map(nameKey).indexOf(nameKey(name))];
  return inFull ?? refuse(comparisonFileMessages.ambiguous(name, paths), place);
}

/** The node that a file names as a parent; null, for the categories, where the name is blank. */
export function parentNamed(nodes: Nodes, name: string, place: Place): NodeId | null {
  if (name === '') return null;
  const candidates = requireNamed(nodes, name, place).map(({ id }) => ({ parentId: id }));
  return theOne(nodes, name, candidates as [{ parentId: NodeId }], place).parentId;
}

function seatOf(nodes: Nodes, entry: Entry, place: Place): Seat {
  const rights = requireNamed(nodes, entry.right, place);
  const seats = requireNamed(nodes, entry.left, place).flatMap((left) => {
    const siblings = childrenOf(nodes, left.parentId);
    const right = siblings.findIndex((sibling) => rights.includes(sibling));
    return right < 0 ? [] : [{ parentId: left.parentId, left: siblings.indexOf(left), right }];
  });
  const { parent } = entry;
  const parentIds: (NodeId | null)[] = parent
    ? requireNamed(nodes, parent, place).map(({ id }) => id)
    : [null];
  if (!seats[0]) refuse(comparisonFileMessages.notSiblings(entry), place);
  const [first, ...others] =
    parent === undefined ? seats : seats.filter(({ parentId }) => parentIds.includes(parentId));
  if (!first)
    refuse(
      comparisonFileMessages.wrongParent(entry, parent ?? '', pathName(nodes, seats[0].parentId)),
      place,
    );
  return theOne(nodes, parent ?? entry.left, [first, ...others], place);
}

/** A matrix names no parent, but its items are the children of one. */
function parentOfMatrix(nodes: Nodes, items: readonly string[], file: string): string {
  const parents = items.map((item) => requireNamed(nodes, item, { file }).map(({ parentId }) => parentId));
  const shared = (parents[0] ?? []).filter((parentId) => parents.every((own) => own.includes(parentId)));
  const paths = shared.map((parentId) => pathName(nodes, parentId));
  if (paths.length > 1) refuse(comparisonFileMessages.ambiguous(items[0] ?? '', paths), { file });
  return paths[0] ?? refuse(comparisonFileMessages.notASet(items), { file });
}

/** Long rows `expert, parent, left, right, value`, or one expert's matrix of one sibling set, read against a tree. */
export function readTreeComparisons(
  table: Table,
  nodes: Nodes,
  options: TreeComparisonOptions = {},
): { experts: NamedAnswers[]; namesExperts: boolean; notes: Message[] } {
  const { file } = table;
  const { layout, items, entries, notes } = entriesOf(table, options);
  const matrixParent = layout === 'matrix' ? parentOfMatrix(nodes, items, file) : undefined;
  // Every expert repeats the same few pairs.
  const seats = new Map<string, Seat>();
  const placed = entries.map((entry): PlacedEntry & Seat => {
    // R writes NA for the blank parent of the categories.
    const isTop = entry.parent && isMissing(entry.parent) && nodesNamed(nodes, entry.parent).length === 0;
    const parent = isTop ? '' : (entry.parent ?? matrixParent);
    const key = `${parent}\0${entry.left}\0${entry.right}`;
    const seat = seats.get(key) ?? seatOf(nodes, { ...entry, parent }, { file, row: entry.row });
    seats.set(key, seat);
    return { parentId: seat.parentId, left: seat.left, right: seat.right, entry };
  });

  const unnamed = options.expert || weightingMessages.unnamedExpert.en;
  const everyone = [...groupBy(placed, ({ entry }) => entry.expert ?? unnamed)].map(([expert, own]) => ({
    expert,
    judgments: [...groupBy(own, ({ parentId }) => parentId)].flatMap(([parentId, inSet]) => {
      const members = childrenOf(nodes, parentId);
      const idAt = (member: number): NodeId => (members[member] as FrozenNode).id;
      const names = members.map(({ name }) => name);
      return settleJudgments(names, inSet, file, options).map((judgment) => ({
        ...judgment,
        left: idAt(judgment.left),
        right: idAt(judgment.right),
      }));
    }),
  }));
  const silent = everyone.filter(({ judgments }) => judgments.length === 0).map(({ expert }) => expert);
  return {
    experts: everyone.filter(({ judgments }) => judgments.length > 0),
    namesExperts: entries.some(({ expert }) => expert !== null),
    notes: [...notes, ...entryNotes(entries, silent, options)],
  };
}
