import type { Message } from '../../messages/message';
import type { Interval } from '../../stats/resampling';
import type { FrozenNode } from '../../study/records/framework';
import type { NodeId } from '../../study/records/ids';
import type { ItemId } from '../../study/records/items';
import type { ItemStatistics, Placements, Reliability } from './item-statistics';
import type { Change, Estimate } from './pooling';

/** A group's are the means of its respondents'. */
export interface Scores {
  bestRight: number | null;
  worstRight: number | null;
  weightedScore: number | null;
  /** The share of the weight on facets where they answered something. */
  weightCovered: number | null;
}

/** One respondent on one occasion: someone who answered in two groups has two. */
export interface RespondentResult extends Scores {
  id: string;
  group: string;
  /** How many items they answered. */
  items: number;
  accuracy: number | null;
  /** Treats those items as a sample. */
  ci: Interval | null;
  /** Trials that were no complete ranking. */
  unreadable: number;
}

export interface GroupResult extends Estimate, Scores {
  id: string;
}

export interface NodeResult extends FrozenNode {
  items: number;
  /** Fewer than five of its items have answers. */
  exploratory: boolean;
  weight: number | null;
  /** In the order of the diagnosis's groups. */
  groups: Estimate[];
  /** In the order of its respondents. */
  respondents: { accuracy: number | null; items: number }[];
}

export interface ItemResult extends ItemStatistics {
  id: ItemId;
  name: string;
  facetId: NodeId | null;
  groups: (Estimate & { placements: Placements })[];
}

/** The same respondents in two groups, overall and in the order of the diagnosis's nodes. */
export interface Changes extends Change {
  from: string;
  to: string;
  nodes: Change[];
}

export interface Diagnosis {
  reference: string | null;
  respondents: RespondentResult[];
  groups: GroupResult[];
  /** The whole tree, in reading order. */
  nodes: NodeResult[];
  items: ItemResult[];
  changes: Changes[];
  /** Of each group and, where they are different people, of several together. */
  reliability: Reliability[];
  notes: Message[];
}
