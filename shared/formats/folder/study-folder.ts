import { z } from 'zod';
import { folderMessages } from '../../messages/folder';
import type { Message } from '../../messages/message';
import { refuse } from '../../messages/refusal';
import type { Context } from '../../study/context';
import { createStudy } from '../../study/create';
import { Edit } from '../../study/edit';
import type { Study } from '../../study/study';
import { textFile, type NamedFile } from '../file';
import { readJson } from '../json';
import type { TableOptions } from '../table/table';
import { agreementPart } from './agreement-part';
import { auditsPart } from './audits-part';
import { codingPart } from './coding-part';
import { comparisonsPart } from './comparisons-part';
import { decisionsPart } from './decisions-part';
import type { Disclosure, Folder, FolderFile, FolderPart } from './folder';
import { frameworkPart } from './framework-part';
import { itemsPart } from './items-part';
import { panelPart } from './panel-part';
import { ratingsPart } from './ratings-part';
import { runsPart } from './runs-part';

/** In the order they are read: each may refer to what the earlier ones made. */
const PARTS: readonly FolderPart[] = [
  panelPart,
  frameworkPart,
  codingPart,
  agreementPart,
  runsPart,
  ratingsPart,
  decisionsPart,
  comparisonsPart,
  itemsPart,
  auditsPart,
];

const SETTINGS_FILE = 'study.json';

const settingsSchema = z.looseObject({
  name: z.string().optional(),
  description: z.string().optional(),
  synthetic: z.boolean().optional(),
});

export interface FolderRequest {
  /** Used where `study.json` gives none. */
  name: string;
  /** Settings that override `study.json`; undefined ones do not. */
  overrides?: Record<string, unknown>;
  tableOptions?: TableOptions;
}

export async function readStudyFolder(
  files: readonly FolderFile[],
  { name, overrides = {}, tableOptions = {} }: FolderRequest,
  context: Context,
): Promise<{ study: Study; notes: Message[] }> {
  const settingsFile = files.find(({ path }) => path.toLowerCase() === SETTINGS_FILE)?.read();
  const stored = settingsFile ? readJson(settingsFile, settingsSchema) : {};
  const given = Object.entries(overrides).filter(([, value]) => value !== undefined);
  const folder: Folder = {
    files,
    settings: { ...stored, ...Object.fromEntries(given) },
    tableOptions,
    notes: [],
  };

  const edit = new Edit(createStudy(stored.name?.trim() || name, context), context);
  edit.updateAbout({ description: stored.description ?? '', synthetic: stored.synthetic ?? false });
  for (const part of PARTS) await part.read(edit, folder);
  if (edit.changes.every(({ collection }) => collection === 'about'))
    refuse(folderMessages.nothingToRead, { file: name });
  return { study: edit.study, notes: folder.notes };
}

export function writeStudyFolder(study: Study, disclosure: Disclosure): NamedFile[] {
  const written = PARTS.map((part) => part.write(study, disclosure));
  const { name, description, synthetic } = study.about;
  const settings: unknown = Object.assign(
    { name, description, synthetic },
    ...written.map((part) => part.settings),
  );
  return [
    textFile(SETTINGS_FILE, `${JSON.stringify(settings, null, 2)}\n`),
    ...written.flatMap((part) => part.files),
  ];
}
