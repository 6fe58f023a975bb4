import { z } from 'zod';
import { SATURATION_SETTINGS } from '../../settings/codebook';
import { choicesOfSaturation, chooseSaturation } from '../../study/codebook/saturation-settings';
import type { Edit } from '../../study/edit';
import { importAttributes } from '../../study/transcripts/attributes';
import { attributeRows, readAttributeTable } from '../transcripts/attribute-table';
import { csvFiles, settingsIn, type Folder, type FolderPart } from './folder';
import { shapeOf } from './settings';
import { tableCalled } from './table-in';
import { readFolderCodings } from './transcripts/read-codings';
import { readFolderTranscripts } from './transcripts/read-transcripts';
import { codingFiles } from './transcripts/write-codings';
import { transcriptFiles } from './transcripts/write-transcripts';

const settingsSchema = z.object(shapeOf(SATURATION_SETTINGS));

async function readAttributes(edit: Edit, folder: Folder): Promise<void> {
  const table = await tableCalled(folder, 'attributes', { encoding: folder.tableOptions.encoding });
  if (!table) return;
  const { entries, notes } = readAttributeTable(table, edit.study, folder.tableOptions);
  importAttributes(edit, entries);
  folder.notes.push(...notes);
}

/** Transcripts and their attributes, the codebook, each coder's segments, stars and memos. */
export const transcriptsPart: FolderPart = {
  settings: settingsSchema,
  async read(edit, folder) {
    await readFolderTranscripts(edit, folder);
    await readAttributes(edit, folder);
    await readFolderCodings(edit, folder);
    chooseSaturation(edit, settingsIn(folder, settingsSchema));
  },
  write(study, disclosure) {
    const [saturation] = study.saturationSettings;
    return {
      files: [
        ...transcriptFiles(study, disclosure.transcripts),
        ...csvFiles({ attributes: attributeRows(study) }),
        ...codingFiles(study, disclosure),
      ],
      settings: saturation && { ...choicesOfSaturation(saturation) },
    };
  },
};
