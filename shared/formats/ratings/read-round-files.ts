import { scaleMessages } from '../../messages/ratings/rating-terms';
import { at, refuse } from '../../messages/refusal';
import { ratingTableMessages } from '../../messages/files/survey';
import type { Edit } from '../../study/edit';
import { nodesNamed } from '../../study/find-node';
import { columnCalled } from '../../study/panel/columns';
import { ensurePerson, findPerson } from '../../study/people';
import { NO_RATING_ANSWERS } from '../../study/ratings/answers';
import { createRatingRound, ratingRound, setAuthorityTables } from '../../study/ratings/commands';
import { parseScale } from '../../study/ratings/scale';
import type { PersonId, RoundId } from '../../study/records/ids';
import type { Criterion, RatingRound } from '../../study/records/rating-round';
import { responsesTo } from '../../study/rounds';
import { freezeTree } from '../../study/tree';
import { nameKey } from '../../text/names';
import { tableFile, type Folder } from '../folder/folder';
import { sideTableIn } from '../folder/table-in';
import { SETTINGS_FILE } from '../folder/settings';
import { readTable } from '../table/read-table';
import { rowsOf } from '../table/rows';
import type { Table } from '../table/table';
import { criterionIn } from '../table/vocabulary';
import { readAuthorityTable } from './authority-table';
import { answersInTable, inviteSilent, recordImported, treeOfTable, withCriteria } from './import-ratings';
import { matchSubjects, subjectsOf } from './match-items';
import { criteriaOf, gridOfTable, readRatingTable, withLabels, type RatingTable } from './read-rating-table';
import { settingsOfRound, type RoundSettings } from './round-settings';
import { readRoundTree, type IdsByPath } from './round-tree-table';

function respondentNamed(edit: Edit, round: RatingRound, name: string, file: string, row?: number): PersonId {
  const person = findPerson(edit.study, name);
  const response = responsesTo(edit.study, round).find(({ personId }) => personId === person?.id);
  return response?.personId ?? refuse(ratingTableMessages.notInRound(name), { file, row });
}

/** Rows of expert, item and comment. A suggestion has a column of its own, and its item is the parent it is meant for. */
function readComments(edit: Edit, round: RatingRound, table: Table): void {
  const headings = { expert: ['专家'], item: ['条目'], comment: ['意见'], suggestion: ['建议'] };
  for (const row of rowsOf(table, headings, 'expert')) {
    const [item, comment, suggestion] = [row.cell('item'), row.cell('comment'), row.cell('suggestion')];
    const labelled = round.items.find(({ label }) => nameKey(label) === nameKey(item))?.nodeId;
    const nodeId = labelled ?? nodesNamed(round.snapshot, item)[0]?.id ?? null;
    if (!nodeId && (item || comment)) refuse(ratingTableMessages.notInRound(item), row.place());
    recordImported(edit, round.id, respondentNamed(edit, round, row.cell('expert'), table.file, row.number), {
      ...NO_RATING_ANSWERS,
      comments: comment && nodeId ? [{ nodeId, text: comment }] : [],
      suggestions: suggestion ? [{ parentId: nodeId, text: suggestion }] : [],
    });
  }
}

/** The criterion that is asked for comes first, since a round reports its first. */
function criteriaToRate(table: RatingTable, asked: Criterion | undefined): [Criterion, ...Criterion[]] {
  const named = criteriaOf(table);
  const meant = asked && (criterionIn(asked) ?? asked);
  const spelt =
    asked &&
    (named.find((each) => nameKey(each) === nameKey(asked)) ??
      named.find((each) => each === meant) ??
      named.find((each) => criterionIn(each) === meant) ??
      meant);
  const first = spelt || (named[0] ?? 'relevance');
  return [first, ...named.filter((criterion) => criterion !== first)];
}

function applySettings(edit: Edit, id: RoundId, settings: RoundSettings, isLast: boolean): void {
  const round = ratingRound(edit, id);
  if (settings.authorityTables) setAuthorityTables(edit, id, settings.authorityTables);
  const late = (settings.late ?? []).map((name) => respondentNamed(edit, round, name, SETTINGS_FILE));
  for (const response of responsesTo(edit.study, round))
    if (late.includes(response.personId)) edit.update('responses', response.id, { late: true });
  edit.put('rounds', {
    ...ratingRound(edit, id),
    number: settings.round,
    thresholdChanges: settings.thresholdChanges ?? [],
    closedAt: (settings.closed ?? !isLast) ? edit.now : null,
  });
}

export interface RoundFiles {
  stem: string;
  number: number;
  isLast: boolean;
}

/** Makes a round from `stem` and from `stem-tree`, `stem-comments` and `stem-authority` where they exist. */
export async function readRoundFiles(
  edit: Edit,
  folder: Folder,
  { stem, number, isLast }: RoundFiles,
  ids: IdsByPath,
): Promise<void> {
  const file = tableFile(folder.files, stem);
  if (!file) return;
  const settings = settingsOfRound(folder.settings, number);
  const stated = parseScale(settings.scale ?? '');
  const { criteria: known = settings.byCriterion?.map(({ criterion }) => criterion) ?? [] } = settings;
  const read = readRatingTable(await readTable(file, folder.tableOptions), {
    ...folder.tableOptions,
    scale: stated && withLabels(stated, settings.labels),
    expertsIn: settings.expertsIn,
    criterion: settings.criterion,
    criteria: settings.criteria,
  });
  const table = withCriteria(read, known);
  folder.notes.push(...table.notes, ...(isLast ? gridOfTable(read, settings.criterion).notes : []));
  if (settings.overridden.length > 0)
    folder.notes.push(at(table, ratingTableMessages.overridden(settings.overridden)));

  const treeTable = await sideTableIn(folder, `${stem}-tree`);
  const { snapshot, items } = treeTable
    ? readRoundTree(edit, treeTable, ids)
    : { snapshot: freezeTree(edit.study.nodes), items: [] };
  const subjects = subjectsOf(table);
  const matches = matchSubjects(subjects, snapshot, items.length > 0 ? items : undefined);
  const loose = subjects.filter((_, subject) => !matches[subject]).map(({ label }) => label);
  if (loose.length > 0 && snapshot.length > 0)
    folder.notes.push(at(table, ratingTableMessages.notInTree(loose)));
  const tree = treeOfTable(edit, table, snapshot, matches);

  const authorityTable = await sideTableIn(folder, `${stem}-authority`);
  const experts = table.experts.map(({ name }) => ensurePerson(edit, name, 'expert'));
  const criteria = criteriaToRate(table, settings.criterion);
  const setup = {
    name: settings.name ?? scaleMessages.roundName(number)[folder.settings.lang === 'zh' ? 'zh' : 'en'],
    panel: experts,
    instructions: settings.instructions ?? '',
    consent: settings.consent ?? '',
    criteria,
    scale: withLabels(table.scale, settings.wording),
    thresholds: settings,
    asksAuthority: settings.asksAuthority ?? authorityTable !== undefined,
    narrows: settings.narrows,
    groupBy: settings.groupBy && columnCalled(edit.study, settings.groupBy),
    areCounts: table.layout === 'counts',
  };
  const id = createRatingRound(edit, setup, tree);
  inviteSilent(edit, id, table);
  const nodeIds = tree.items.map(({ nodeId }) => nodeId);
  const unnamed = criteriaOf(table)[0] ?? criteria[0];
  experts.forEach((personId, expert) =>
    recordImported(edit, id, personId, answersInTable(table, expert, nodeIds, unnamed)),
  );
  for (const name of settings.blank ?? table.blank)
    recordImported(edit, id, ensurePerson(edit, name, 'expert'), NO_RATING_ANSWERS);

  const round = ratingRound(edit, id);
  for (const { name, row, authority } of authorityTable ? readAuthorityTable(authorityTable) : [])
    recordImported(edit, id, respondentNamed(edit, round, name, authorityTable?.file ?? '', row), {
      ...NO_RATING_ANSWERS,
      authority,
    });
  const comments = await sideTableIn(folder, `${stem}-comments`);
  if (comments) readComments(edit, round, comments);
  applySettings(edit, id, settings, isLast);
}
