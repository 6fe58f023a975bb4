import type { Message } from '../../messages/message';
import { refiNotes } from '../../messages/agreement/refi';
import { groupBy } from '../../study/lookup';
import { nameKey, tidyName } from '../../text/names';
import { below, type XmlElement } from '../xml';
import { COLOURS, keyOf, NOTE_LABELS, type Extras, type RefiCode } from './project';

export const descriptionOf = (element: XmlElement): string =>
  below(element, 'Description')[0]?.text.trim() ?? '';

function wordingOf(description: string): Pick<RefiCode, 'definition' | 'include' | 'exclude'> {
  const cut = (text: string, label: string): [string, string] => {
    const at = `\n\n${text}`.lastIndexOf(`\n\n${label}`);
    return at < 0 ? [text, ''] : [text.slice(0, at).trim(), text.slice(at + label.length)];
  };
  const [rest, exclude] = cut(description, NOTE_LABELS.exclude);
  const [definition, include] = cut(rest, NOTE_LABELS.include);
  return { definition, include, exclude };
}

/** Every Code beneath `codes`, however deep, with its element. */
export function codeElements(
  codes: readonly XmlElement[],
  parent: XmlElement | null = null,
): { element: XmlElement; parent: XmlElement | null }[] {
  return codes.flatMap((element) => [{ element, parent }, ...codeElements(below(element, 'Code'), element)]);
}

export function notesOnSets(root: XmlElement): Message[] {
  const sets = below(root, 'Sets', 'Set');
  return sets.length > 0 ? [refiNotes.sets(sets.map(({ attributes }) => attributes.name ?? ''))] : [];
}

/** A code is known by its name wherever it is applied, so namesakes stay apart by taking their parent's name, and failing that a number. */
function separateNames(all: readonly RefiCode[], notes: Message[]): void {
  const names = new Map(all.map(({ key, name }) => [key, name]));
  const identity = (code: RefiCode): string => `${code.authorKey} ${nameKey(code.name)}`;
  const codes = all.filter(({ isNode }) => !isNode);
  const repeats = [...groupBy(codes, identity).values()].filter((twins) => twins.length > 1);
  if (repeats.length === 0) return;
  notes.push(refiNotes.repeatedCodes(repeats.map(([first]) => first?.name ?? '')));
  const taken = new Set(codes.map(identity));
  for (const twins of repeats) {
    const keeper = twins.find(({ parentKey }) => parentKey === null);
    for (const code of twins.filter((twin) => twin !== keeper)) {
      const stem = code.parentKey ? `${names.get(code.parentKey)} > ${code.name}` : code.name;
      code.name = stem;
      for (let copy = 2; taken.has(identity(code)); copy++) code.name = `${stem} ${copy}`;
      taken.add(identity(code));
    }
  }
}

export function readCodes(
  roots: readonly XmlElement[],
  isOurs: boolean,
  extras: Extras | null,
  notes: Message[],
): RefiCode[] {
  const extraOf = new Map(extras?.codes.map((extra) => [extra.key, extra]));
  const keys = new Map<XmlElement | null, string>();
  const seen = new Set<string>();
  const isHeading = (element: XmlElement | null): boolean =>
    isOurs && element?.attributes.isCodable === 'false';
  const codes = codeElements(roots).map(({ element, parent }, index): RefiCode => {
    const { guid, name = '', color = '' } = element.attributes;
    const key = keyOf(guid) === '' || seen.has(keyOf(guid)) ? `code ${index}` : keyOf(guid);
    keys.set(element, key);
    seen.add(key);
    const isNode = isHeading(element);
    const [above, extra] = [keys.get(parent) ?? null, extraOf.get(key)];
    const description = descriptionOf(element);
    const colour = COLOURS.indexOf(color.toUpperCase());
    return {
      key,
      parentKey: isHeading(parent) === isNode ? above : null,
      nodeKey: isHeading(parent) ? above : (extra?.nodeKey ?? null),
      name: tidyName(extra?.name ?? name) || `Code ${index + 1}`,
      ...(isOurs && !isNode ? wordingOf(description) : { definition: description, include: '', exclude: '' }),
      colour: colour < 0 ? null : colour,
      isNode,
      authorKey: extra?.authorKey ?? null,
      discardReason: extra?.discardReason ?? null,
    };
  });
  separateNames(codes, notes);
  const blank = {
    include: '',
    exclude: '',
    colour: null,
    nodeKey: null,
    authorKey: null,
    discardReason: null,
  };
  return [...codes, ...(extras?.nodes ?? []).map((node) => ({ ...node, ...blank, isNode: true }))];
}
