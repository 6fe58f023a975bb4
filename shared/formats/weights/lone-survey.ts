import { refuse } from '../../messages/refusal';
import { comparisonFileMessages } from '../../messages/weights/comparison-files';
import { pairwiseSurveyWords as words } from '../../messages/weights/pairwise-survey';
import type { Given } from '../../settings/setting';
import type { SURVEY_SETTINGS } from '../../settings/weights';
import type { NodeId } from '../../study/records/ids';
import { byPlace, type Comparisons } from '../../study/weights/judgments';
import { requireColumn } from '../table/columns';
import { countedTable, proposeAll, settle } from '../table/reading';
import type { Table, TableOptions } from '../table/table';
import { splitStem, withoutNumbering } from '../table/vocabulary';
import { DEFAULT_SURVEY_CODING, likelyLayout, readPairwiseSurvey } from './read-pairwise-survey';
import { continueColumns, matchColumns } from './survey-columns';

export type SurveyOptions = Given<typeof SURVEY_SETTINGS>;

/** The likeliest first. */
const BETWEEN = [
  /\s+(?:vs?\.?|versus)\s+|_vs_|\s*(?:vs\.?|对比?|比)\s*(?=\p{sc=Han})/iu,
  /\s+or\s+|还是|与|和/,
  /_/,
  /\s*[/:：]\s*/,
  /\s*[-–—.]\s*/,
];

/** The items that headings such as "Tact vs Tone" or "Tact_Tone" compare; none unless they make one set. */
export function itemsInHeadings(header: readonly string[]): string[] {
  const asked = header.map((heading) =>
    withoutNumbering(splitStem(heading)?.label ?? heading).replace(/[?？]$/, ''),
  );
  const readings = BETWEEN.map((between, rank) => {
    const sides = asked.map((heading) =>
      heading.split(between).map((side) => side.replace(/^.*[:：]/, '').trim()),
    );
    const named = sides.filter((pair) => pair.length === 2 && pair.every(Boolean)).flat();
    // Only "vs" is telling enough for a name that occurs once.
    return [...new Set(named.filter((name) => rank === 0 || named.indexOf(name) < named.lastIndexOf(name)))];
  });
  return readings.find((items, rank) => items.length > (rank === 0 ? 1 : 2)) ?? [];
}

/** One set from a survey export. The direction is never guessed, since the wrong one would reverse the weights. */
export function readLoneSurvey(
  source: Table,
  options: TableOptions & SurveyOptions,
): Comparisons & Pick<Table, 'notes'> {
  const reading = settle((choices) => proposeAll(source, choices), options);
  const table = countedTable(reading);
  const { file, header } = table;
  const { lowFavours, countsSteps = false } = options;
  const [items = itemsInHeadings(header), firstPair, codes] = [
    options.items,
    options.firstPair,
    options.codes,
  ].map((list) => (list?.length ? list : undefined));
  if (items.length < 2)
    refuse(options.survey ? words.noItems : comparisonFileMessages.unknownLayout(header.filter(Boolean)), {
      file,
    });
  const nodes = items.map((name) => ({
    id: name as NodeId,
    level: 'category' as const,
    parentId: null,
    name,
    definition: '',
  }));
  let pairs = matchColumns(firstPair ? [] : header, nodes);
  const columns = firstPair?.map((heading) => requireColumn(table, [heading]));
  if (columns)
    pairs = continueColumns(
      pairs.map((pair, place) => (place ? pair : { ...pair, columns })),
      null,
      header.length,
    );
  const layout = options.survey ?? likelyLayout(table, pairs);
  if (layout !== 'which' && !lowFavours) refuse(words.whichWay(layout, items), { file });
  const [first = '', second = '', equal = ''] = codes ?? Object.values(DEFAULT_SURVEY_CODING.choices);
  const coding = {
    layout,
    lowFavours: lowFavours ?? 'first',
    countsSteps,
    choices: { first, second, equal },
  };
  const { experts, examples, notes } = readPairwiseSurvey(
    table,
    nodes,
    { coding, pairs, expertColumn: null },
    options,
  );
  reading.counted = { expert: experts.map(({ expert }) => expert), item: items };
  return {
    items,
    experts: experts.map(({ expert, judgments }) => ({
      id: expert,
      judgments: byPlace<string>(items, judgments),
    })),
    notes: [...notes, ...examples.map(words.example)],
  };
}
