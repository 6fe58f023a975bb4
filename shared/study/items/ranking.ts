import { nameKey } from '../../text/names';

const SEPARATORS = /\s*(?:[-=]*>+|[→⇒›»≻,;|/、，；┋\n])\s*/u;
const LOOSE_SEPARATORS = /[\s\-–—]+/u;
const LEAD_IN = /^[\s*#>_`-]*(?:final\s+|my\s+|最终)?(?:ranking|answer|order|排序|答案|顺序)[\s*_]*:/i;
const WRAPPING = new Set(' \t\r\n"\'“”‘’`*_()[]{}【】.。');

function unwrapped(text: string): string {
  let [start, end] = [0, text.length];
  while (start < end && WRAPPING.has(text.charAt(start))) start++;
  while (end > start && WRAPPING.has(text.charAt(end - 1))) end--;
  return text.slice(start, end);
}

/** The labels in "B>A>C", "B, A, C", "B A C" or "BAC", as they are written. */
export function labelsIn(text: string): string[] {
  const plain = unwrapped(text.normalize('NFKC').replace(/[^\S\n]+/g, ' '));
  for (const separators of [SEPARATORS, LOOSE_SEPARATORS]) {
    const parts = plain.split(separators).map(unwrapped).filter(Boolean);
    if (parts.length > 1) return parts;
  }
  return [...plain];
}

/** Whether `order` holds each of `labels` exactly once. */
export function isOrderOf<Label>(order: readonly Label[], labels: readonly Label[]): boolean {
  return order.length === labels.length && labels.every((label) => order.includes(label));
}

function wholeRanking(text: string, labels: readonly string[]): string[] | null {
  const written = labelsIn(text);
  if (written.length !== labels.length) return null;
  const order = written.map((part) => labels.find((label) => nameKey(label) === nameKey(part)) ?? '');
  return isOrderOf(order, labels) ? order : null;
}

/**
 * The labels from best to worst, where the text is a complete ranking or its last "Ranking:" line is.
 * Ties, repeats, omissions and anything that would take a guess give null.
 */
export function readRanking(text: string, labels: readonly string[]): string[] | null {
  const lines = text.normalize('NFKC').split('\n');
  const marked = lines.findLastIndex((line) => LEAD_IN.test(line));
  if (marked < 0) return wholeRanking(text, labels);
  const after = [(lines[marked] as string).replace(LEAD_IN, ''), ...lines.slice(marked + 1)].filter(
    unwrapped,
  );
  return wholeRanking(after[0] ?? '', labels) ?? wholeRanking(after.join('\n'), labels);
}

const CHAIN = /(?<![A-Za-z])[A-Z](?:[ *]{0,4}(?:-?>|→)[ *]{0,4}[A-Z](?![A-Za-z]))+/g;
const REASONING_END = '</think>';

/** As `readRanking`, for a model's reply in prose: it also counts where just one complete order occurs in it. */
export function readReply(reply: string, labels: readonly string[]): string[] | null {
  // Reasoning models try out orders before they answer, and a reply cut off there holds no answer.
  const answer = reply.split(REASONING_END).at(-1) ?? '';
  if (answer.includes('<think>')) return null;
  const stated = readRanking(answer, labels);
  if (stated) return stated;
  const orders = (answer.normalize('NFKC').match(CHAIN) ?? []).flatMap((chain) => {
    const order = wholeRanking(chain, labels);
    return order ? [order] : [];
  });
  return new Set(orders.map(rankingText)).size === 1 ? (orders[0] ?? null) : null;
}

export function rankingText(order: readonly string[]): string {
  return order.join('>');
}

/** A, B, C… for places from 0. */
export function letterAt(place: number): string {
  return String.fromCharCode(65 + place);
}
