import { z } from 'zod';
import { folderMessages } from '../../messages/files/folder';
import type { Message } from '../../messages/message';
import { refuse } from '../../messages/refusal';
import type { Context } from '../../study/context';
import { createStudy } from '../../study/create';
import { Edit } from '../../study/edit';
import type { Study } from '../../study/study';
import { textFile, type NamedFile } from '../file';
import type { TableOptions } from '../table/table';
import { agreementPart } from './agreement-part';
import { reportPart } from './report-part';
import { scorersPart } from './scorers-part';
import { scorerStudyPart } from './scorer-study-part';
import { transcriptsPart } from './transcripts-part';
import { scoringPart } from './scoring-part';
import { weightsPart } from './weights-part';
import { diagnosisPart } from './diagnosis-part';
import { focusGroupPart } from './focus-group-part';
import { openFolder, settingsIn, type Disclosure, type FolderFile, type FolderPart } from './folder';
import { frameworkPart } from './framework-part';
import { itemsPart } from './items-part';
import { panelPart } from './panel-part';
import { pilotPart } from './pilot-part';
import { ratingsPart } from './ratings-part';
import { runsPart } from './runs-part';
import { SETTINGS_FILE } from './settings';

/** In the order they are read: each may refer to what the earlier ones made. */
const PARTS: readonly FolderPart[] = [
  panelPart,
  frameworkPart,
  transcriptsPart,
  agreementPart,
  runsPart,
  ratingsPart,
  focusGroupPart,
  weightsPart,
  scoringPart,
  itemsPart,
  pilotPart,
  diagnosisPart,
  scorersPart,
  scorerStudyPart,
  reportPart,
];

const settingsSchema = z.object({
  name: z.union([z.string(), z.number().transform(String)]).optional(),
  description: z.string().optional(),
  synthetic: z.boolean().optional(),
});

/** Every key of `study.json`. */
export const STUDY_SETTINGS = [settingsSchema, ...PARTS.flatMap(({ settings }) => settings ?? [])];

export interface FolderRequest {
  /** Used where `study.json` gives none. */
  name: string;
  /** Settings that override `study.json`; undefined ones do not. */
  overrides?: Record<string, unknown>;
  tableOptions?: TableOptions;
}

export async function readStudyFolder(
  files: readonly FolderFile[],
  { name, overrides, tableOptions }: FolderRequest,
  context: Context,
): Promise<{ study: Study; notes: Message[] }> {
  // A table under a name that no part looks for, such as comparison.csv, would otherwise be missed unseen.
  const unread = new Set(
    files.map(({ path }) => path).filter((path) => /^[^/~]+\.(csv|tsv|xlsx?|ods)$/i.test(path)),
  );
  const watched = files.map((file) => ({
    path: file.path,
    read(): NamedFile {
      unread.delete(file.path);
      return file.read();
    },
  }));
  const folder = openFolder(watched, STUDY_SETTINGS, tableOptions, overrides);
  const stored = settingsIn(folder, settingsSchema);

  const edit = new Edit(createStudy(stored.name?.trim() || name, context), context);
  edit.updateAbout({ description: stored.description ?? '', synthetic: stored.synthetic ?? false });
  for (const part of PARTS) await part.read(edit, folder);
  if (edit.changes.every(({ collection }) => collection === 'about'))
    refuse(folderMessages.nothingToRead, { file: name });
  if (unread.size > 0) folder.notes.push(folderMessages.unreadTables([...unread]));
  return { study: edit.study, notes: folder.notes };
}

export function writeStudyFolder(study: Study, disclosure: Disclosure): NamedFile[] {
  const written = PARTS.map((part) => part.write(study, disclosure));
  const { name, description, synthetic } = study.about;
  const settings: unknown = Object.assign(
    // Nothing in these tables is a stray, whatever it is called.
    { name, description, synthetic, tables: { '*': { asData: ['*'] } } },
    ...written.map((part) => part.settings),
  );
  return [
    textFile(SETTINGS_FILE, `${JSON.stringify(settings, null, 2)}\n`),
    ...written.flatMap((part) => part.files),
  ];
}
