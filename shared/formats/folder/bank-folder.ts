// The commands on items read only the files of a study folder that they rest on.
import { itemFileMessages } from '../../messages/items/item-files';
import type { Message } from '../../messages/message';
import { refuse } from '../../messages/refusal';
import { fixedContext } from '../../study/context';
import { createStudy } from '../../study/create';
import { Edit } from '../../study/edit';
import { rankingItems } from '../../study/items/kinds';
import type { NodeId } from '../../study/records/ids';
import type { Study } from '../../study/study';
import { weightsPart } from './weights-part';
import { fileIn, openFolder, type Folder, type FolderFile } from './folder';
import { frameworkPart } from './framework-part';
import { readGateProfiles, readResponses } from './diagnosis-part';
import { readBank } from './items-part';
import { pilotPart } from './pilot-part';
import { STUDY_SETTINGS } from './study-folder';
import { tableIn } from './table-in';
import type { TableOptions } from '../table/table';
import { FRAMEWORK_FILE, readPublishedFramework } from '../diagnosis/published-framework';

export interface BankFolder {
  study: Study;
  /** Those of a published framework, which has no judgments to derive them from. */
  weights?: Map<NodeId, number | null>;
  notes: Message[];
}

export interface BankRequest {
  name: string;
  tableOptions: TableOptions;
}

function open(files: readonly FolderFile[], tableOptions: TableOptions): { edit: Edit; folder: Folder } {
  const folder = openFolder(files, STUDY_SETTINGS, tableOptions);
  const context = fixedContext();
  const edit = new Edit(createStudy('bank', context), context);
  edit.updateAbout({ synthetic: folder.settings.synthetic === true });
  return { edit, folder };
}

async function requireBank(
  edit: Edit,
  folder: Folder,
  name: string,
  unplaced: 'refuse' | 'keep',
): Promise<void> {
  const items = (await tableIn(folder, 'items')) ?? refuse(itemFileMessages.noItemsFile, { file: name });
  await readBank(edit, folder, items, unplaced);
}

/** A folder's ranking items alone, for putting them to a model. */
export async function readBankFolder(
  files: readonly FolderFile[],
  { name, tableOptions }: BankRequest,
): Promise<BankFolder> {
  const { edit, folder } = open(files, tableOptions);
  await requireBank(edit, folder, name, 'keep');
  const items = rankingItems(edit.study.items);
  if (items.length === 0) refuse(itemFileMessages.noItemsFile, { file: name });
  return { study: { ...edit.study, items }, notes: folder.notes };
}

/** The tree, and the weights of a published one. */
async function readTree(edit: Edit, folder: Folder): Promise<BankFolder['weights']> {
  const { files } = folder;
  const holds = (stem: RegExp): boolean => files.some(({ path }) => stem.test(path));
  // `build --out` writes the tree as JSON and as tables; only judgments beside a table can give other weights.
  const hasJudgments = holds(/^comparisons[^/]*$/i) && holds(/^framework\.(csv|tsv|xlsx|txt)$/i);
  const published = hasJudgments ? undefined : fileIn(files, FRAMEWORK_FILE);
  if (published) return readPublishedFramework(edit, published);
  await frameworkPart.read(edit, folder);
  if (hasJudgments && holds(/^framework\.json$/i)) folder.notes.push(itemFileMessages.judgmentsWin);
  return undefined;
}

export async function readPilotFolder(
  files: readonly FolderFile[],
  { name, tableOptions }: BankRequest,
): Promise<BankFolder> {
  const { edit, folder } = open(files, tableOptions);
  await readTree(edit, folder);
  await requireBank(edit, folder, name, 'keep');
  await pilotPart.read(edit, folder);
  return { study: edit.study, notes: folder.notes };
}

/** The folder's stored gates are read only when asked for. */
export async function readDiagnosisFolder(
  files: readonly FolderFile[],
  { name, tableOptions }: BankRequest,
  withGates: boolean,
): Promise<BankFolder> {
  const { edit, folder } = open(files, tableOptions);
  const weights = await readTree(edit, folder);
  if (!weights) await weightsPart.read(edit, folder);
  await requireBank(edit, folder, name, 'refuse');
  await readResponses(edit, folder);
  if (withGates) await readGateProfiles(edit, folder);
  return { study: edit.study, weights, notes: folder.notes };
}
