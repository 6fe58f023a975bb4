import { ticks } from 'd3';
import type { Text } from '../../measures/table';
import { attributeWords as words } from '../../messages/transcripts/attributes';
import { groupBy } from '../../study/lookup';
import type { Attribute, AttributeValue, Transcript } from '../../study/records/transcripts';
import { valueFor } from '../../study/transcripts/attributes';
import { inInterviewOrder } from '../../study/transcripts/transcripts';
import { nameKey } from '../../text/names';

/** Transcripts that are counted together, as a column of a matrix. */
export interface Group {
  key: string;
  name: Text;
  transcripts: readonly Transcript[];
}

/** With more values than this, numbers and dates are banded: a column for each would compare single people. */
const MOST_VALUES = 6;
const BANDS = 4;

/** Round bands, each from its lower end up to but not including the next. */
function bandNamer(values: readonly number[]): (value: number) => string {
  const [low, high] = [Math.min(...values), Math.max(...values)];
  const cuts = ticks(low, high, BANDS).filter((cut) => cut > low);
  const whole = [...values, ...cuts].every(Number.isInteger);
  return (value) => {
    const [from, to] = [cuts.findLast((cut) => cut <= value), cuts.find((cut) => cut > value)];
    if (from === undefined) return `< ${to}`;
    if (to === undefined) return `≥ ${from}`;
    return whole ? `${from}–${to - 1}` : `${from}–< ${to}`;
  };
}

function namerFor({ type }: Attribute, values: readonly AttributeValue[]): (value: AttributeValue) => string {
  const kinds = (namer: (value: AttributeValue) => string): number => new Set(values.map(namer)).size;
  if (kinds(String) <= MOST_VALUES || type === 'text') return String;
  if (type === 'number') {
    const band = bandNamer(values.map(Number));
    return (value) => band(Number(value));
  }
  const month = (date: AttributeValue): string => String(date).slice(0, 7);
  return kinds(month) <= MOST_VALUES ? month : (date) => String(date).slice(0, 4);
}

/** A group for each value or band, in order, and last those without a value. Texts that differ in case are one value. */
export function groupsBy(attribute: Attribute, all: readonly Transcript[]): Group[] {
  const transcripts = inInterviewOrder(all);
  const valued = transcripts.flatMap((transcript) => {
    const value = valueFor(attribute, transcript);
    return value === undefined ? [] : { transcript, value };
  });
  const nameOf = namerFor(
    attribute,
    valued.map(({ value }) => value),
  );
  const collator = new Intl.Collator(['zh', 'en'], { numeric: true });
  valued.sort(({ value: first }, { value: second }) =>
    typeof first === 'string'
      ? collator.compare(nameKey(first), nameKey(String(second)))
      : Number(first) - Number(second),
  );
  const groups = [...groupBy(valued, ({ value }) => nameKey(nameOf(value)))].map(([key, entries]): Group => {
    const value = entries[0]?.value ?? '';
    return {
      key,
      name: typeof value === 'boolean' ? words.value(value) : nameOf(value),
      transcripts: entries.map(({ transcript }) => transcript),
    };
  });
  const rest = transcripts.filter((transcript) => valueFor(attribute, transcript) === undefined);
  return rest.length > 0 ? [...groups, { key: '', name: words.noValue, transcripts: rest }] : groups;
}

export function groupPerTranscript(transcripts: readonly Transcript[]): Group[] {
  return inInterviewOrder(transcripts).map((transcript) => ({
    key: transcript.id,
    name: transcript.name,
    transcripts: [transcript],
  }));
}
