import { codingTableMessages as messages, levelNames } from '../../messages/agreement/coding-table';
import type { Message } from '../../messages/message';
import { refuse, type Place } from '../../messages/refusal';
import { tableMessages } from '../../messages/files/tables';
import { groupBy } from '../../study/lookup';
import type { CodingTable } from '../../study/records/agreement';
import { nameKey, tidyName } from '../../text/names';
import {
  countedAsMissing,
  doubtfulComma,
  isMissing,
  isSpreadsheetError,
  messageAmong,
  parseNumber,
  parseRating,
} from '../table/cells';
import { tallyCells } from '../table/grid';
import type { TableOptions } from '../table/table';

export interface CodingOptions extends TableOptions {
  level?: CodingTable['level'];
  /** The labels in scale order. Others are then refused. */
  categories?: readonly string[];
}

/** A label and the ways it was spelled. */
interface Label {
  name: string;
  value: number | null;
  spellings: string[];
}

/** Numbers too long to be held exactly stay text. */
const numberIn = (text: string): number | null =>
  text.length > 15 && /^\d+$/.test(text) ? null : parseNumber(text);

/** Among names, 1.10 is the code after 1.9, and not the 1.1 beside it. */
const isOutlineNumber = (spelling: string, spellings: readonly string[]): boolean =>
  /^[1-9]\d*\.[1-9]0$/.test(spelling) && spellings.includes(spelling.slice(0, -1));

/** What each spelling stands for. "4 - Good" is 4 on a scale or beside plain numbers, unless "4 - Bad" occurs too. */
function meaningsOf(spellings: readonly string[], isScale: boolean): Map<string, string | number> {
  const labelled = groupBy(
    spellings.filter((text) => parseNumber(text) === null),
    parseRating,
  );
  const hasOneLabel = (value: number): boolean =>
    new Set(labelled.get(value)?.map((spelling) => nameKey(spelling).replace(/\P{L}/gu, ''))).size === 1;
  const plain = new Set(spellings.map(numberIn));
  return new Map(
    spellings.map((spelling) => {
      const value = parseNumber(spelling) === null ? parseRating(spelling) : null;
      if (value !== null && hasOneLabel(value))
        return [spelling, isScale || plain.has(value) ? value : `${value} labelled`];
      const isName = !isScale && isOutlineNumber(spelling, spellings);
      return [spelling, (isName ? null : numberIn(spelling)) ?? nameKey(spelling)];
    }),
  );
}

function byCodePoint(a: string, b: string): number {
  let index = 0;
  while (index < a.length && a[index] === b[index]) index++;
  return (a.codePointAt(index) ?? -1) - (b.codePointAt(index) ?? -1);
}

function checkLabel(
  { value }: Label,
  spelling: string,
  level: CodingTable['level'],
  isDeclared: boolean,
  place: () => Place | undefined,
): void {
  if (level === 'nominal' || (level === 'ordinal' && isDeclared)) return;
  if (value === null)
    refuse(
      level === 'ordinal' ? messages.needsOrder(spelling) : messages.needsNumber(spelling, levelNames[level]),
      place(),
    );
  if (level === 'ratio' && value < 0) refuse(messages.negative(spelling), place());
}

export interface WrittenCodes {
  /** `cells[unit][coder]`, as written. */
  cells: string[][];
  placeOf(unit: number, coder: number): Place;
}

/** The categories that the cells name, however they are spelled, and each cell's place among them. */
export function labelCodes(
  written: WrittenCodes,
  options: CodingOptions,
): Pick<CodingTable, 'categories' | 'declared' | 'level' | 'codes'> & { notes: Message[] } {
  const { level = 'nominal', categories: declared = [] } = options;
  const isDeclared = declared.length > 0;
  const placeOf = (spelling: string): Place => {
    const unit = written.cells.findIndex((cells) => cells.includes(spelling));
    return written.placeOf(unit, written.cells[unit]?.indexOf(spelling) ?? 0);
  };

  const uses = tallyCells(written.cells);
  // Declaring "NA" or "Don't know" as a category makes it an answer.
  const declaredKeys = new Set(declared.map(nameKey));
  const spellings = [...uses.keys()].filter(
    (cell) => declaredKeys.has(nameKey(cell)) || !isMissing(cell, options),
  );

  const doubtful = doubtfulComma(spellings);
  if (doubtful) refuse(tableMessages.doubtfulComma(doubtful), placeOf(doubtful));

  const message =
    level !== 'nominal' &&
    !isDeclared &&
    messageAmong(written.cells.flat().filter((cell) => !isMissing(cell, options)));
  if (message) refuse(messages.needsNumber(message, levelNames[level]), placeOf(message));

  const meanings = meaningsOf([...declared, ...spellings], level !== 'nominal');
  const labels = new Map<string | number | undefined, Label>();
  const addLabel = (spelling: string, place: () => Place | undefined): Label => {
    const meaning = meanings.get(spelling);
    const value = typeof meaning === 'number' ? meaning : null;
    const label: Label = { name: value === null ? tidyName(spelling) : String(value), value, spellings: [] };
    checkLabel(label, spelling, level, isDeclared, place);
    labels.set(meaning, label);
    return label;
  };
  for (const category of declared) {
    if (labels.has(meanings.get(category))) refuse(messages.declaredTwice(category));
    addLabel(category, () => undefined);
  }
  for (const spelling of spellings) {
    const known = labels.get(meanings.get(spelling));
    if (isSpreadsheetError(spelling)) refuse(messages.spreadsheetError(spelling), placeOf(spelling));
    if (!known && isDeclared) refuse(messages.undeclared(spelling, declared), placeOf(spelling));
    (known ?? addLabel(spelling, () => placeOf(spelling))).spellings.push(spelling);
  }

  const ordered = [...labels.values()];
  if (!isDeclared) {
    for (const label of ordered.filter(({ value }) => value === null))
      label.name = tidyName(
        label.spellings.reduce((a, b) => ((uses.get(b) ?? 0) > (uses.get(a) ?? 0) ? b : a)),
      );
    const areNumbers = ordered.every(({ value }) => value !== null);
    ordered.sort((a, b) => (areNumbers ? (a.value ?? 0) - (b.value ?? 0) : byCodePoint(a.name, b.name)));
  }
  const indexes = new Map(
    ordered.flatMap((label, index) => label.spellings.map((spelling) => [spelling, index])),
  );
  // 2 and 2.0 are plainly one value, but the codes 7 and 007 may not be.
  const isGuess = ({ value, spellings }: Label): boolean =>
    spellings.length > 1 &&
    (value === null || (level === 'nominal' && spellings.some((text) => /^0\d/.test(text))));
  const lookalikes = groupBy(
    isDeclared ? [] : ordered.filter(({ value }) => value === null).map(({ name }) => name),
    (name) => nameKey(name).replace(/[\s_]|(?<=\p{L})(-(?=\p{L})|[.。,，;；]$)/gu, ''),
  );
  return {
    categories: ordered.map(({ name }) => name),
    declared: isDeclared,
    level,
    codes: written.cells.map((cells) => cells.map((cell) => indexes.get(cell) ?? null)),
    notes: [
      ...ordered.filter(isGuess).map((label) => messages.sameLabel(label.spellings)),
      ...(level === 'nominal' ? spellings : [])
        .filter((text) => isOutlineNumber(text, spellings))
        .map(messages.outlineNumber),
      ...[...lookalikes.values()].filter(({ length }) => length > 1).map(messages.lookalikes),
      ...countedAsMissing([...uses].filter(([cell]) => !indexes.has(cell))),
    ],
  };
}
