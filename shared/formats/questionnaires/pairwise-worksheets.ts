import type { Language, Message } from '../../messages/message';
import { pairwiseFormWords } from '../../messages/weights/pairwise-form';
import { questionnaireMessages as words } from '../../messages/rounds/questionnaire';
import { refuse } from '../../messages/refusal';
import { mustFind } from '../../study/lookup';
import type { FrozenNode } from '../../study/records/framework';
import type { NodeJudgment, PairwiseRound } from '../../study/records/pairwise-round';
import { pathName } from '../../study/tree';
import { nameKey } from '../../text/names';
import type { NamedFile } from '../file';
import { parseRating } from '../table/cells';
import { textOf } from '../table/grid';
import type { Worksheet } from '../table/table';
import { returnedRows } from './returned-sheet';

const COLUMNS = [words.place, words.first, words.second, words.which, words.howMuch];
const STRENGTHS = [2, 3, 4, 5, 6, 7, 8, 9];

function askedPairs(
  { sets, snapshot }: PairwiseRound,
  language: Language,
): { names: string[]; left: FrozenNode; right: FrozenNode }[] {
  return sets.flatMap(({ parentId, pairs }) =>
    pairs.map((pair) => {
      const [left, right] = [mustFind(snapshot, pair.left), mustFind(snapshot, pair.right)];
      const place = parentId ? pathName(snapshot, parentId) : pairwiseFormWords.topSet[language];
      return { names: [place, left.name, right.name], left, right };
    }),
  );
}

export function pairwiseWorksheets(
  round: PairwiseRound,
  language: Language,
): { guide: string; sheets: Worksheet[] } {
  const t = (text: Message): string => text[language];
  const pairs = askedPairs(round, language);
  const sheet: Worksheet = {
    name: t(words.pairsWorksheet),
    rows: [
      [...COLUMNS, words.firstDefinition, words.secondDefinition].map(t),
      ...pairs.map(({ names, left, right }) => [...names, null, null, left.definition, right.definition]),
    ],
    fields: pairs.flatMap(({ left, right }, pair) => [
      { row: pair + 1, column: 3, choices: [left.name, right.name, t(pairwiseFormWords.equal)] },
      { row: pair + 1, column: 4, choices: STRENGTHS.map(String), hint: t(words.strengths) },
    ]),
  };
  return { guide: `${t(words.pairsGuide)}\n${t(words.strengths)}`, sheets: [sheet] };
}

/** Rows are matched to pairs by their names, so the expert may sort them. */
export async function readPairwiseWorksheets(
  file: NamedFile,
  round: PairwiseRound,
  language: Language,
): Promise<{ judgments: NodeJudgment[]; notes: string[] }> {
  const headings = COLUMNS.map((heading) => heading[language]);
  const rows = await returnedRows(file, words.pairsWorksheet[language], headings, [
    words.firstDefinition[language],
    words.secondDefinition[language],
  ]);
  const keyOf = (names: readonly string[]): string => names.map(nameKey).join('\n');
  // A drop-down list cannot hold a comma, so a chosen name may lack one.
  const bare = (name: string): string => nameKey(name).replace(/[\s,]/g, '');
  const pairs = new Map(askedPairs(round, language).map((pair) => [keyOf(pair.names), pair]));

  const notes: string[] = [];
  const judgments = rows.flatMap((row) => {
    const place = { file: file.name, row: row.number };
    const [parent = '', first = '', second = '', which = '', howMuch = ''] = headings.map(row.under);
    const isNote = !first || !second;
    notes.push(...(isNote ? [textOf(row)] : row.beside));
    if (isNote || (!which && !howMuch)) return [];
    const { left, right } =
      pairs.get(keyOf([parent, first, second])) ?? refuse(words.alteredItem(`${first} / ${second}`), place);
    const side = [left.name, right.name, pairwiseFormWords.equal[language]].map(bare).indexOf(bare(which));
    const strength = howMuch ? (parseRating(howMuch) ?? 0) : null;
    const isEqual = strength === 1 ? side >= 0 || !which : strength === null && side === 2;
    if (isEqual) return [{ left: left.id, right: right.id, value: 1 }];
    if (side < 0 || side === 2 || strength === null || !STRENGTHS.includes(strength))
      refuse(words.notAJudgment(left.name, right.name, which, howMuch), place);
    return [{ left: left.id, right: right.id, value: side === 0 ? strength : 1 / strength }];
  });
  return { judgments, notes };
}
