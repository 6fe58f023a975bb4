import { extent } from 'd3';
import type { Message } from '../../messages/message';
import { pilotRefusals } from '../../messages/pilot/pilot-notes';
import { refuse } from '../../messages/refusal';

export type Ends = [low: number, high: number];

export interface DataItem {
  /** Its name. */
  id: string;
  facet: string;
  wording: string;
  reversed: boolean;
  /** Why it is set aside; null where it is not. */
  setAside: string | null;
}

/** A pilot sample as it was answered, from tables or from a study. */
export interface PilotData {
  items: DataItem[];
  /** The values are in the order of the items, and not yet reversed. */
  rows: { respondent: string; values: (number | null)[] }[];
  /** Null where none was stated. */
  scale: Ends | null;
  notes: Message[];
}

/** The lowest and highest answer; null where there is none. */
export function extremesOf(rows: readonly { values: readonly (number | null)[] }[]): Ends | null {
  const [low, high] = extent(rows.flatMap(({ values }) => values.filter((value) => value !== null)));
  return low === undefined ? null : [low, high];
}

export function requireOnScale(rows: PilotData['rows'], [low, high]: Ends): void {
  const given = extremesOf(rows);
  if (given && (given[0] < low || given[1] > high)) refuse(pilotRefusals.scaleTooNarrow(...given));
}

export const scaleOf = ({ scale, rows }: PilotData): Ends | null => scale ?? extremesOf(rows);
