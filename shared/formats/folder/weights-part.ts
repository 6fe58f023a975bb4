import { z } from 'zod';
import { comparisonFileMessages } from '../../messages/weights/comparison-files';
import { refuse } from '../../messages/refusal';
import { sourceMessages } from '../../messages/weights/sources';
import { weightingMessages } from '../../messages/weights/weighting';
import { SOURCE_SETTINGS, WEIGHT_SETTINGS } from '../../settings/weights';
import type { Edit } from '../../study/edit';
import { groupBy } from '../../study/lookup';
import { findPerson, pseudonymOf } from '../../study/people';
import { weightSourceSchema } from '../../study/records/pairwise-round';
import type { Study } from '../../study/study';
import { pathName } from '../../study/tree';
import { chooseForSet } from '../../study/weights/commands';
import { excludeExpert, exclusionOf } from '../../study/weights/exclusions';
import { importComparisons } from '../../study/weights/record-answers';
import { changeWeightSettings, weightSettingsOf } from '../../study/weights/settings';
import { judgedSets } from '../../study/weights/sibling-sets';
import { chooseSource, sourceOf } from '../../study/weights/sources';
import { parentNamed, readTreeComparisons } from '../weights/read-tree-comparisons';
import { comparisonRows } from '../weights/write-comparisons';
import { csvFiles, settingsIn, type Folder, type FolderPart } from './folder';
import { SETTINGS_FILE, shapeOf } from './settings';
import { tableCalled } from './table-in';

const PLACE = { file: SETTINGS_FILE };

const settingsSchema = z
  .object({
    /** Parents, '' for the top, whose children were given equal weights. */
    equalWeights: z.array(z.string()),
    /** The sets that differ from their level, by parent. */
    setSources: z.record(z.string(), weightSourceSchema),
    /** One without a parent holds for every set. */
    exclusions: z.array(
      z.object({ expert: z.string(), parent: z.string().optional(), reason: z.string().trim().min(1) }),
    ),
  })
  .partial()
  .extend({ ...shapeOf(WEIGHT_SETTINGS), ...shapeOf(SOURCE_SETTINGS) });

async function read(edit: Edit, folder: Folder): Promise<void> {
  const {
    equalWeights = [],
    exclusions = [],
    setSources = {},
    ...method
  } = settingsIn(folder, settingsSchema);
  const { nodes } = edit.study;
  const table = await tableCalled(folder, 'comparisons');
  if (table && nodes.length === 0) refuse(weightingMessages.noFramework, { file: table.file });
  if (nodes.length > 0) changeWeightSettings(edit, method);
  if (table) {
    const { experts, notes } = readTreeComparisons(table, nodes, folder.tableOptions);
    folder.notes.push(...notes);
    if (experts.length > 0) importComparisons(edit, weightingMessages.importedRound.en, experts);
  }
  for (const [parent, source] of Object.entries(setSources))
    chooseSource(edit, parentNamed(nodes, parent, PLACE), source);
  const chosen = weightSettingsOf(edit.study);
  if (chosen.typedWeights.length > 0 && !nodes.some((node) => sourceOf(chosen, node) === 'typed'))
    folder.notes.push(sourceMessages.typedKept);
  for (const parent of equalWeights) chooseForSet(edit, parentNamed(nodes, parent, PLACE), 'equal');
  for (const { expert, parent, reason } of exclusions) {
    const person =
      findPerson(edit.study, expert) ?? refuse(comparisonFileMessages.unknownExpert(expert), PLACE);
    const scope = parent === undefined ? 'everywhere' : 'set';
    const parentId = parentNamed(nodes, parent ?? '', PLACE);
    excludeExpert(edit, { personId: person.id, scope, parentId, reason });
  }
}

function write(study: Study): ReturnType<FolderPart['write']> {
  const sets = judgedSets(study);
  const ballots = sets.flatMap(({ parentId, ballots: own }) =>
    own.map((ballot) => ({ ...ballot, parentId, exclusion: exclusionOf(study, ballot, parentId) })),
  );
  // An exclusion is written set by set unless it still holds for all that the expert answered.
  const exclusions = [...groupBy(ballots, ({ personId }) => personId)].flatMap(([personId, own]) => {
    const expert = pseudonymOf(study, personId);
    const [only, another] = new Set(own.map(({ exclusion }) => exclusion));
    if (only?.scope === 'everywhere' && !another && own.every(({ exclusion }) => exclusion))
      return [{ expert, reason: only.reason }];
    return own.flatMap(({ parentId, exclusion }) =>
      exclusion ? [{ expert, parent: pathName(study.nodes, parentId), reason: exclusion.reason }] : [],
    );
  });
  // Typed weights are a column of the framework.
  const { typedWeights: _, setSources, ...method } = weightSettingsOf(study);
  const differing = setSources.filter(({ parentId }) => sets.some((set) => set.parentId === parentId));
  const settings = {
    ...method,
    setSources: Object.fromEntries(
      differing.map(({ parentId, source }) => [pathName(study.nodes, parentId), source]),
    ),
    equalWeights: sets
      .filter(({ choice }) => choice === 'equal')
      .map(({ parentId }) => pathName(study.nodes, parentId)),
    exclusions,
  };
  return { files: csvFiles({ comparisons: comparisonRows(study) }), settings };
}

/** `comparisons`, and in `study.json` the method, the exclusions and the sets given equal weights. */
export const weightsPart: FolderPart = { settings: settingsSchema, read, write };
