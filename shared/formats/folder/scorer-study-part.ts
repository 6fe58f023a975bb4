import { z } from 'zod';
import { refuse } from '../../messages/refusal';
import { scoringMessages } from '../../messages/scorers/scoring';
import { byId, groupBy } from '../../study/lookup';
import {
  caseSchema,
  fitSchema,
  machineScorerSchema,
  modelUseSchema,
  type Case,
  type MachineScorer,
} from '../../study/records/scorer-study';
import { addCases, putScenarios } from '../../study/scorers/cases';
import { withoutCaseWords } from '../../study/scorers/forget-scoring';
import { addMachineScorer } from '../../study/scorers/judging';
import { rubricNamed, saveRubric } from '../../study/scorers/rubrics';
import { expertScores, importExpertScores } from '../../study/scorers/scoring-rounds';
import type { Edit } from '../../study/edit';
import type { Study } from '../../study/study';
import { textFile, type NamedFile } from '../file';
import { readJson } from '../json';
import { caseRows, measuredColumns, readCaseTable } from '../scorers/case-table';
import {
  expertScoreRows,
  machineScoreRows,
  readExpertScores,
  readMachineScores,
  readRubrics,
  readScenarios,
  rubricRows,
  scenarioRows,
} from '../scorers/scoring-tables';
import { csvFiles, fileIn, settingsIn, type Folder, type FolderPart } from './folder';
import { tableIn } from './table-in';

export const SCORING_STEMS = {
  cases: 'cases',
  played: 'played-cases',
  rubric: 'rubric',
  scenarios: 'scenarios',
  experts: 'expert-scores',
  machines: 'machine-scores',
  probes: 'probe-scores',
} as const;
const [SCORERS_FILE, PLAYS_FILE] = ['machine-scorers.json', 'plays.json'];

/** How each machine scorer was made, by its name. Facets and cases are given by theirs. */
const scorersSchema = z.record(
  z.string(),
  z.object({
    judge: modelUseSchema.extend({ runs: z.int().positive() }).optional(),
    fitted: machineScorerSchema.shape.fitted
      .unwrap()
      .omit({ expertIds: true })
      .extend({
        fits: z.array(
          fitSchema.omit({ rubricId: true }).extend({ facet: z.string(), trainedOn: z.array(z.string()) }),
        ),
      })
      .optional(),
  }),
);
/** How each played case was made, by its name. */
const playsSchema = z.record(z.string(), caseSchema.shape.play);

function entriesIn<Entry>(
  folder: Folder,
  name: string,
  schema: z.ZodType<Record<string, Entry>>,
): Map<string, Entry> {
  const file = fileIn(folder.files, name);
  return new Map(Object.entries(file ? readJson(file, schema) : {}));
}

const jsonFile = (name: string, entries: readonly (readonly [string, unknown])[]): NamedFile[] =>
  entries.length > 0 ? [textFile(name, `${JSON.stringify(Object.fromEntries(entries), null, 1)}\n`)] : [];

export const playsFile = (cases: readonly Omit<Case, 'id'>[]): NamedFile[] =>
  jsonFile(
    PLAYS_FILE,
    cases.flatMap(({ name, play }) => (play ? [[name, play] as const] : [])),
  );

export function machineFiles(study: Study): NamedFile[] {
  const described = study.machineScorers.map(({ name, judge, fitted }) => {
    const fits = fitted?.fits.map(({ rubricId, trainedOn, ...fit }) => ({
      ...fit,
      facet: byId(study.rubrics).get(rubricId)?.name,
      trainedOn: trainedOn.map((id) => byId(study.cases).get(id)?.name),
    }));
    return [name, scorersSchema.valueType.parse({ judge, fitted: fitted && { ...fitted, fits } })] as const;
  });
  return [
    ...csvFiles({ [SCORING_STEMS.machines]: machineScoreRows(study, false) }),
    ...csvFiles({ [SCORING_STEMS.probes]: machineScoreRows(study, true) }),
    ...jsonFile(SCORERS_FILE, described),
  ];
}

async function readMachines(edit: Edit, folder: Folder): Promise<void> {
  const { study } = edit;
  const tables = [await tableIn(folder, SCORING_STEMS.machines), await tableIn(folder, SCORING_STEMS.probes)];
  const byName = groupBy(
    tables.flatMap((table) => (table ? readMachineScores(table, study, folder.notes) : [])),
    ({ rater }) => rater,
  );
  const described = entriesIn(folder, SCORERS_FILE, scorersSchema);
  const caseIds = new Map(study.cases.map(({ id, name }) => [name, id]));
  const place = { file: SCORERS_FILE };
  for (const name of new Set([...described.keys(), ...byName.keys()])) {
    const { judge, fitted } = described.get(name) ?? {};
    const fits: NonNullable<MachineScorer['fitted']>['fits'] = (fitted?.fits ?? []).map(
      ({ facet, trainedOn, ...fit }) => ({
        ...fit,
        rubricId: rubricNamed(study, facet)?.id ?? refuse(scoringMessages.noSuchRubric(facet), place),
        trainedOn: trainedOn.map(
          (each) => caseIds.get(each) ?? refuse(scoringMessages.noSuchCase(each), place),
        ),
      }),
    );
    addMachineScorer(edit, {
      name,
      scores: (byName.get(name) ?? []).map(({ rater: _, ...score }) => score),
      ...(judge && { judge: { ...judge, rubrics: [...study.rubrics] } }),
      ...(fitted && {
        fitted: {
          ...fitted,
          fits,
          expertIds: [...new Set(expertScores(study).map(({ personId }) => personId))],
        },
      }),
    });
  }
}

const settingsSchema = z.object({ scoredSpeaker: z.string().optional() });

/** Cases, rubrics and scenarios, and what experts and machines made of them. */
export const scorerStudyPart: FolderPart = {
  settings: settingsSchema,

  async read(edit, folder) {
    const { scoredSpeaker: speaker } = settingsIn(folder, settingsSchema);
    const plays = entriesIn(folder, PLAYS_FILE, playsSchema);
    for (const stem of [SCORING_STEMS.cases, SCORING_STEMS.played]) {
      const table = await tableIn(folder, stem);
      if (!table) continue;
      const { cases, notes } = readCaseTable(table, {
        ...folder.tableOptions,
        speaker,
        features: measuredColumns(table),
      });
      folder.notes.push(...notes.filter((note) => !table.notes.includes(note)));
      addCases(
        edit,
        cases.map(({ scores: _, ...entry }) => ({
          ...entry,
          ...(plays.has(entry.name) && { play: plays.get(entry.name) }),
        })),
      );
    }
    const [rubrics, scenarios, scores] = [
      await tableIn(folder, SCORING_STEMS.rubric),
      await tableIn(folder, SCORING_STEMS.scenarios),
      await tableIn(folder, SCORING_STEMS.experts),
    ];
    for (const rubric of rubrics ? readRubrics(rubrics, folder.notes) : []) saveRubric(edit, rubric);
    if (scenarios) putScenarios(edit, readScenarios(scenarios, folder.notes));
    for (const [round, given] of scores ? readExpertScores(scores, edit.study, folder.notes) : [])
      importExpertScores(edit, round || SCORING_STEMS.experts, given);
    await readMachines(edit, folder);
  },

  write(whole, { transcripts }) {
    const study = transcripts ? whole : { ...whole, ...withoutCaseWords(whole) };
    return {
      files: [
        ...csvFiles({ [SCORING_STEMS.cases]: caseRows(study.cases) }),
        ...playsFile(study.cases),
        ...csvFiles({ [SCORING_STEMS.rubric]: rubricRows(study.rubrics) }),
        ...csvFiles({ [SCORING_STEMS.scenarios]: scenarioRows(study.scenarios) }),
        ...csvFiles({ [SCORING_STEMS.experts]: expertScoreRows(study) }),
        ...machineFiles(study),
      ],
    };
  },
};
