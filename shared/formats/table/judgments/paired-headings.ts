// Headings that name two things, as "E1 relevance" and "Trust_Ana" do.
import { answers, questions } from '../../../messages/files/reading';
import { groupBy } from '../../../study/lookup';
import { isModelName } from '../../../study/scorers/settings';
import { nameKey } from '../../../text/names';
import { doubt, heed, isPlainLabel, type Answer } from '../choices';
import { namePattern } from '../shapes';
import { criterionIn, hints, isExport, means, splitStem } from '../vocabulary';
import { isListed, isPlainGrid, nameOfColumn, type Column, type Draft, type JudgmentReading } from './kind';

/** The ways to cut a heading in two, the surest first. */
const CUTS = [
  /^(.+?)\s*[[(（](.+)[\])）]$/s,
  ...[' [-–] |—+', '[:：/|]', '_+', '\\.', '\\s+', '-'].flatMap((mark) => [
    new RegExp(`^(.+?)(?:${mark})(.+)$`, 's'),
    new RegExp(`^(.+)(?:${mark})(.+)$`, 's'),
  ]),
  /^(.+?)(..性|..度)$/,
  /^(..性|..度)(.+)$/,
  /^(.*\d)(\D+)$/,
  /^(\D{2,})([\d甲乙丙丁])$/,
  /^(.*?\p{Ll})(\p{Lu}.*)$/u,
  /^(\p{Script=Han}{2,})(..)$/u,
  // R, pandas and Excel number a heading that comes back: "Ana, Bo, Ana.1, Bo.1", or "Ana2, Bo2".
  /^(.+?)(?:(?:[._]|(?<=\D\D))(\d))?$/,
];

type Pair = readonly [string, string];

const distinct = (names: readonly string[]): string[] =>
  [...groupBy(names, nameKey).values()].map(([first = '']) => first);

/** The columns' two names, where most headings cross two or more of one side with two or more of the other. */
function crossing(columns: readonly Column[]): Map<Column, Pair> | undefined {
  for (const cut of CUTS) {
    const pairs = columns.flatMap((column) => {
      const [, first, second = '0'] = cut.exec(column.heading) ?? [];
      return first && second ? [[column, [first.trim(), second.trim()] as Pair] as const] : [];
    });
    const [firsts = 0, seconds = 0] = [0, 1].map(
      (side) => distinct(pairs.map(([, pair]) => pair[side] ?? '')).length,
    );
    const isGrid = firsts > 1 && seconds > 1 && pairs.length > 3 && pairs.length >= 0.8 * firsts * seconds;
    if (isGrid && pairs.length <= firsts * seconds && 3 * pairs.length >= 2 * columns.length)
      return new Map(pairs);
  }
  return undefined;
}

/** How often two columns that share a name hold the same cell. */
function agreementWithin(pairs: ReadonlyMap<Column, Pair>, side: number): number {
  const same = [...groupBy(pairs.keys(), (column) => pairs.get(column)?.[side]).values()].flatMap(
    ([first, second]) => first?.cells.map((cell, row) => cell === second?.cells[row]) ?? [],
  );
  return same.filter(Boolean).length / same.length;
}

/** Which side names the variables: as the user said, as the names show, or else as the user is now asked. */
function variableSide(draft: Draft, pairs: ReadonlyMap<Column, Pair>): number | undefined {
  const { reading, kind, criterion } = draft;
  const sides = [0, 1].map((side) => distinct([...pairs.values()].map((pair) => pair[side] ?? '')));
  const arePeople = reading.direction.value === 'columns';
  const isNumbered = (names: string[]): boolean =>
    names.every(namePattern(names).fits) &&
    names.every((name) => hints(name, 'numberedRater') || /^[ercjp]\d+$/i.test(name));
  const signs: ((own: string[], other: string[]) => boolean)[] = [
    (_, other) => arePeople && other.some((name) => isListed(draft, name)),
    (own) => own.some((name) => nameKey(name) === nameKey(criterion ?? '')),
    (own) => own.every((name) => criterionIn(name)) && (arePeople || new Set(own.map(criterionIn)).size > 1),
    (own) => !arePeople && own.every((name) => hints(name, 'question')),
    (own, other) => arePeople && isNumbered(other) && !own.every(namePattern(own).fits),
  ];
  const shown = signs.flatMap((sign) =>
    [0, 1].filter((side) => sign(sides[side] ?? [], sides[1 - side] ?? [])),
  )[0];
  if (shown !== undefined) return shown;
  const likely = arePeople ? Number(agreementWithin(pairs, 1) > agreementWithin(pairs, 0)) : 1;
  if (reading.choices.layout === 'variables') return likely;
  // "Nurse 1, Nurse 2, Doctor 1, Doctor 2" are four experts; "Fit 1, Ease 1, Fit 2, Ease 2" are not.
  const [first, second] = pairs.values();
  const areCounted =
    first?.[0] === second?.[0] && sides[1]?.every((name) => /^(\d+|[a-z甲乙丙丁])$/i.test(name));
  const namesPeople = sides
    .flat()
    .some((name) => means(name, 'rater') || isModelName(name) || (name.length < 2 && !areCounted));
  if (!arePeople || (areCounted && (kind.isAnswer || namesPeople))) return undefined;
  const person = reading.roles[kind.person]?.name ?? answers.isData;
  const [people = [], variables = []] = [sides[1 - likely], sides[likely]];
  const swapped: Answer = [{ [`${kind.person}s`]: variables }, answers.are(variables, person)];
  doubt(reading, questions.pairs(sides[0] ?? [], sides[1] ?? []), [
    [{ layout: 'variables' }, answers.are(people, person)],
    ...(variables.every(isPlainLabel) ? [swapped] : []),
    [{ layout: 'wide' }, answers.each('columns', person)],
  ]);
  return likely;
}

/** The items of a survey's grids, without the question that they share. It names their criterion if all such questions name one. */
function withoutStems(reading: JudgmentReading, columns: readonly Column[]): void {
  const isSurvey = isExport(reading);
  const parts = columns.map(({ heading, index }) => ({
    index,
    stem: '',
    label: heading,
    asks: false,
    ...splitStem(heading),
  }));
  const byStem = groupBy(parts, ({ stem }) => stem);
  // In a hand-made table, "Empathy - cognitive" is a name and not a question with a row.
  const rows = parts.filter(
    ({ stem, asks }) => stem && ((byStem.get(stem)?.length ?? 0) > 1 ? asks || isSurvey : /[?？]/.test(stem)),
  );
  const byLabel = groupBy(rows, ({ label }) => nameKey(label));
  const criteria = new Set(rows.map(({ stem }) => criterionIn(stem)));
  // Sections that each word their question differently, about different items, are one list.
  const byCriterion = !criteria.has(null) && (criteria.size === 1 || byLabel.size < rows.length);
  for (const { index, stem, label } of rows) {
    const same = byLabel.get(nameKey(label)) ?? [];
    const isClear =
      same.length === 1 ||
      (byCriterion && new Set(same.map((row) => criterionIn(row.stem))).size === same.length);
    if (isClear) reading.headings[index] = { name: label, variable: byCriterion ? stem : undefined };
  }
}

/** Some platforms give a grid's question an empty column of its own, "11. How important…?", before "11.1. Timeline". */
function underSections({ header, uses, headings }: JudgmentReading, columns: readonly Column[]): void {
  const numberOf = (heading = ''): string => /^(\d+\.)+/.exec(heading)?.[0] ?? '';
  const sections = new Map(
    header.flatMap((heading, column) =>
      uses[column] === 'unanswered' && numberOf(heading) ? [[numberOf(heading), heading]] : [],
    ),
  );
  for (const { index, heading } of columns) {
    const under = sections.get(numberOf(heading).replace(/\d+\.$/, ''));
    if (under) headings[index] = { name: heading, ...headings[index], under };
  }
}

/** Records what the headings name, and returns the columns by variable. */
export function splitHeadings(draft: Draft, columns: readonly Column[]): Column[][] {
  const { reading } = draft;
  const pairs = isPlainGrid(reading) && reading.direction.value === 'columns' ? undefined : crossing(columns);
  const side = pairs && variableSide(draft, pairs);
  if (pairs && side !== undefined) {
    for (const [{ index }, pair] of pairs)
      reading.headings[index] = { name: pair[1 - side] ?? '', variable: pair[side] };
    if (reading.choices.layout === 'variables') heed(reading, 'layout');
    reading.layout = 'variables';
  } else if (reading.direction.value === 'rows') {
    withoutStems(reading, columns);
    underSections(reading, columns);
  }
  const named = columns.map((column) => ({ ...column, heading: nameOfColumn(reading, column.index) }));
  return [
    ...groupBy(named, ({ index }) =>
      reading.layout === 'variables' ? reading.headings[index]?.variable : '',
    ).values(),
  ];
}
