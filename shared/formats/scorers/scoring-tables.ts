// The tables of a scoring study other than its cases, each with its reader and its rows.
import { roleNames } from '../../messages/files/reading';
import { tableMessages } from '../../messages/files/tables';
import type { Message } from '../../messages/message';
import { scoreFileMessages } from '../../messages/scorers/score-files';
import { scoringColumns as columns, scoringMessages as messages } from '../../messages/scorers/scoring';
import { byId, groupBy } from '../../study/lookup';
import { pseudonymOf } from '../../study/people';
import type { MachineScore, Rubric, Scenario } from '../../study/records/scorer-study';
import { roundsOf } from '../../study/rounds';
import { runsOf, scoreKey } from '../../study/scorers/judging';
import { rubricNamed, type NewRubric } from '../../study/scorers/rubrics';
import { scoresInRound, type TableScore } from '../../study/scorers/scoring-rounds';
import type { Study } from '../../study/study';
import { nameKey } from '../../text/names';
import { idKey } from '../table/cells';
import { proposeFields, requireRoles, type Field } from '../table/columns';
import { columnNotes, settle } from '../table/reading';
import { rowsIn, type Row } from '../table/rows';
import type { OutputCell, Reading, Table, TableOptions } from '../table/table';

const field = (name: Message, ...others: string[]): Field => ({
  name,
  headings: [...others, name.en, name.zh],
});

const FIELDS = {
  case: field(roleNames.case, 'case', 'case id', 'id', '案例', '案例编号', '编号'),
  facet: field(roleNames.facet, 'facet', 'skill', 'criterion', '要素', '指标'),
  rater: field(roleNames.rater, 'rater', 'expert', 'scorer', '评分者', '专家'),
  score: field(roleNames.score, 'score', 'point', 'rating', '分数', '得分', '分值'),
  round: field(columns.round),
  marks: field(columns.marks),
  run: field(roleNames.run, '运行'),
  reason: field(columns.reason),
  phrase: field(columns.phrase),
  change: field(columns.change),
  definition: field(roleNames.definition),
  description: field(columns.description, 'description', 'anchor'),
  example: field(columns.example, 'example', '例子'),
  scenario: field(columns.scenario, 'scenario', 'name', 'id', '情境', '名称'),
  agentBrief: field(columns.agentBrief, 'agent brief', 'agent', "agent's brief", '客服说明', '客服'),
  partnerBrief: field(
    columns.partnerBrief,
    ...['partner brief', 'partner', 'customer brief', "customer's brief", 'customer', '客户说明', '客户'],
  ),
  solution: field(columns.solution, '解决方案', 'solution, for the agent only', '解决办法（仅客服可见）'),
  group: field(roleNames.group, 'group', 'subgroup'),
};
type Name = keyof typeof FIELDS;
type Entry = Row<Name>;

const SCORED = ['case', 'facet', 'rater', 'score'] as const;
const TABLES = {
  rubrics: { required: ['facet', 'score'], optional: ['definition', 'description', 'example'] },
  scenarios: { required: ['scenario', 'agentBrief', 'partnerBrief'], optional: ['solution', 'group'] },
  experts: { required: SCORED, optional: ['round', 'marks'] },
  machines: { required: SCORED, optional: ['run', 'reason', 'phrase', 'change'] },
} as const;

export function proposeScoringTable(
  kind: keyof typeof TABLES,
  table: Table,
  options?: TableOptions,
): Reading {
  const { required, optional } = TABLES[kind];
  const fields = [...required, ...optional].map((name, place) => [
    name,
    { ...FIELDS[name], isRequired: place < required.length },
  ]);
  return proposeFields(table, Object.fromEntries(fields) as Record<string, Field>, options);
}

/** Adds the columns that are left out to `notes`. */
function entriesOf(kind: keyof typeof TABLES, table: Table, notes?: Message[]): Entry[] {
  const reading = settle((options) => proposeScoringTable(kind, table, options));
  requireRoles(reading, ...TABLES[kind].required);
  notes?.push(...columnNotes(reading));
  return rowsIn(reading);
}

const { notANumber } = scoreFileMessages;

export const RUBRIC_HEADER = ['facet', 'definition', 'score', 'description', 'example'];

/** A row for each point. A blank facet repeats the one above, as merged cells leave it. */
export function readRubrics(table: Table, notes?: Message[]): NewRubric[] {
  let facet = '';
  const byFacet = groupBy(entriesOf('rubrics', table, notes), (entry) =>
    nameKey((facet = entry.cell('facet') || facet || entry.filled('facet'))),
  );
  return [...byFacet.values()].map((entries) => ({
    name: entries[0]?.cell('facet') ?? '',
    nodeId: null,
    definition: entries.map((entry) => entry.cell('definition')).find(Boolean) ?? '',
    points: entries.map((entry) => ({
      score: entry.rating('score', notANumber) ?? entry.refuse('score', tableMessages.blank),
      description: entry.cell('description'),
      example: entry.cell('example'),
    })),
  }));
}

export function rubricRows(rubrics: readonly Rubric[]): OutputCell[][] {
  const rows = rubrics.flatMap(({ name, definition, points }) =>
    points.map(({ score, description, example }, index) => [
      name,
      index === 0 ? definition : '',
      score,
      description,
      example,
    ]),
  );
  return [RUBRIC_HEADER, ...rows];
}

export function readScenarios(table: Table, notes?: Message[]): Omit<Scenario, 'id'>[] {
  const names = new Set<string>();
  return entriesOf('scenarios', table, notes).map((entry) => {
    const name = entry.filled('scenario');
    if (names.has(nameKey(name))) entry.refuse('scenario', messages.repeatedScenario(name));
    names.add(nameKey(name));
    return {
      name,
      agentBrief: entry.filled('agentBrief'),
      partnerBrief: entry.filled('partnerBrief'),
      solution: entry.cell('solution'),
      group: entry.cell('group'),
    };
  });
}

export function scenarioRows(scenarios: readonly Omit<Scenario, 'id'>[]): OutputCell[][] {
  return [
    ['scenario', 'agent brief', 'partner brief', 'solution', 'group'],
    ...scenarios.map((each) => [each.name, each.agentBrief, each.partnerBrief, each.solution, each.group]),
  ];
}

function caseFinder({ cases }: Pick<Study, 'cases'>): (entry: Entry) => string {
  const ids = new Map(cases.map(({ id, name }) => [nameKey(name), id]));
  return (entry) =>
    ids.get(nameKey(idKey(entry.filled('case')))) ??
    entry.refuse('case', messages.noSuchCase(entry.cell('case')));
}

/** A row for each score, by the name of its round; '' where no column gives one. */
export function readExpertScores(
  table: Table,
  study: Pick<Study, 'cases' | 'rubrics'>,
  notes?: Message[],
): Map<string, TableScore[]> {
  const caseOf = caseFinder(study);
  const seen = new Map<string, number>();
  const scores = entriesOf('experts', table, notes).flatMap((entry) => {
    const score = entry.rating('score', notANumber);
    if (score === null) return [];
    const given = {
      round: entry.cell('round'),
      caseId: caseOf(entry),
      facet: entry.filled('facet'),
      rater: entry.filled('rater'),
    };
    // Only a study without rubrics takes its facets from the table: elsewhere a slip would split one in two.
    if (study.rubrics.length > 0 && !rubricNamed(study, given.facet))
      entry.refuse('facet', messages.noSuchRubric(given.facet));
    const key = nameKey(Object.values(given).join('\t'));
    const earlier = seen.get(key);
    if (earlier !== undefined && earlier !== score)
      entry.refuse('score', scoreFileMessages.twoScores(given.rater, entry.cell('case'), [earlier, score]));
    seen.set(key, score);
    return earlier === undefined
      ? [{ ...given, score, marks: (entry.cell('marks').match(/\d+/g) ?? []).map(Number) }]
      : [];
  });
  return groupBy(scores, ({ round }) => round);
}

export function expertScoreRows(study: Study): OutputCell[][] {
  const rows = roundsOf(study, 'scoring').flatMap((round) =>
    scoresInRound(study, round).map(({ caseId, rubricId, personId, score, marks }) => [
      byId(study.cases).get(caseId)?.name ?? '',
      byId(study.rubrics).get(rubricId)?.name ?? '',
      pseudonymOf(study, personId),
      score,
      round.name,
      marks.map((mark) => `phrase ${mark}`).join('; '),
    ]),
  );
  return [['case', 'facet', 'rater', 'score', 'round', 'marks'], ...rows];
}

/** Plain or probed scores, by the name of their scorer. */
export function readMachineScores(
  table: Table,
  study: Pick<Study, 'cases' | 'rubrics'>,
  notes?: Message[],
): (MachineScore & { rater: string })[] {
  const caseOf = caseFinder(study);
  const seen = new Set<string>();
  return entriesOf('machines', table, notes).map((entry) => {
    const given = {
      rater: entry.filled('rater'),
      caseId: caseOf(entry),
      rubricId:
        rubricNamed(study, entry.filled('facet'))?.id ??
        entry.refuse('facet', messages.noSuchRubric(entry.cell('facet'))),
      run: Math.max(1, Math.round(entry.rating('run', notANumber) ?? 1)),
      score: entry.rating('score', notANumber),
      reason: entry.cell('reason'),
      ...(entry.cell('phrase') && {
        probe: { phrase: entry.cell('phrase'), isAdded: entry.cell('change') !== 'removed' },
      }),
    };
    const key = nameKey(`${given.rater} ${scoreKey(given)}`);
    if (seen.has(key)) entry.refuse('score', messages.scoredTwice(given.rater, entry.cell('case')));
    seen.add(key);
    return given;
  });
}

export const machineScoreHeader = (ofProbes: boolean): string[] =>
  ['case', 'facet', 'rater', 'run', 'score', 'reason'].concat(ofProbes ? ['phrase', 'change'] : []);

/** The plain scores, which `compare` reads, or those of the stock-phrase probe. */
export function machineScoreRows(
  study: Pick<Study, 'cases' | 'rubrics' | 'machineScorers'>,
  ofProbes: boolean,
): OutputCell[][] {
  const rows = study.machineScorers.flatMap((scorer) =>
    scorer.scores
      .filter(({ probe }) => ofProbes === (probe !== undefined))
      .map(({ caseId, rubricId, run, score, reason, probe }) => [
        byId(study.cases).get(caseId)?.name ?? '',
        byId(study.rubrics).get(rubricId)?.name ?? '',
        scorer.name,
        runsOf(scorer) > 1 ? run : null,
        score,
        reason,
        ...(probe ? [probe.phrase, probe.isAdded ? 'added' : 'removed'] : []),
      ]),
  );
  return [machineScoreHeader(ofProbes), ...rows];
}
