import { extensionOf, stemOf, isStudyFile, type NamedFile } from '@shared/formats/file';
import type { FolderFile } from '@shared/formats/folder/folder';
import { type OffsetReading } from '@shared/formats/refi/offsets';
import { isRefi } from '@shared/formats/refi/recognise';
import type { TableOptions } from '@shared/formats/table/table';
import { notesOnDraft, settleDraft } from '@shared/formats/transcripts/draft';
import { inNumberOrder, isTranscriptFile } from '@shared/formats/transcripts/file-names';
import { readTranscripts } from '@shared/formats/transcripts/read-transcripts';
import { importMessages } from '@shared/messages/files/importing';
import type { Message } from '@shared/messages/message';
import { at, refuse } from '@shared/messages/refusal';
import { addTranscript } from '@shared/study/transcripts/transcripts';
import type { Context } from '@shared/study/context';
import { createStudy } from '@shared/study/create';
import { Edit } from '@shared/study/edit';
import type { Study } from '@shared/study/study';
import { type Command } from 'commander';
import { resolve } from 'node:path';
import { withOffsetsFlag, withTableFlags } from './flags';
import { isFolder, listFolder, readInput } from './input';

export type SourceOptions = TableOptions & { offsets?: OffsetReading };

/** Yields the fields of `SourceOptions`. */
export function withSourceFlags(command: Command): Command {
  return withOffsetsFlag(withTableFlags(command));
}

export interface Reading {
  study: Study;
  notes: Message[];
}

const STUDY_FILE =
  /^(study\.json|transcripts\/.*|(framework|codebook|codings|ratings(-\d+)?|comparisons|items|cases|panel)\.(csv|tsv|xlsx|txt))$/i;

function isStudyFolder(path: string): boolean {
  return isFolder(path)
    ? listFolder(path).some((file) => STUDY_FILE.test(file.path))
    : extensionOf(path) === 'zip' && !isRefi(readInput(path));
}

async function readFolder(path: string, options: SourceOptions, context: Context): Promise<Reading> {
  if (!isFolder(path))
    return (await import('@shared/formats/any-study')).readAnyStudy([readInput(path)], context);
  const { readStudyFolder } = await import('@shared/formats/folder/study-folder');
  return readStudyFolder(listFolder(path), { name: stemOf(resolve(path)), tableOptions: options }, context);
}

function transcriptFilesIn(folder: string, notes: Message[]): FolderFile[] {
  const all = inNumberOrder(listFolder(folder), ({ path }) => path);
  const files = all.filter(({ path }) => !path.includes('/') && isTranscriptFile(path));
  if (files.length === 0) refuse(importMessages.emptyFolder, { file: folder });
  const others = all.filter((file) => !files.includes(file)).map(({ path }) => path);
  if (others.length > 0) notes.push(at({ file: folder }, importMessages.leftOut(others)));
  return files;
}

async function addFile(edit: Edit, file: NamedFile, options: SourceOptions): Promise<Message[]> {
  if (isStudyFile(file.name)) refuse(importMessages.alreadyAStudy, { file: file.name });
  if (isRefi(file)) {
    const { importRefi } = await import('@shared/formats/refi/import');
    const { readRefi } = await import('@shared/formats/refi/read');
    return importRefi(edit, readRefi(file, options)).notes;
  }
  const drafts = await readTranscripts(file, options);
  for (const draft of drafts) addTranscript(edit, settleDraft(draft));
  return drafts.flatMap(notesOnDraft);
}

/** One study from at most one study folder, and any transcripts, folders of transcripts and REFI-QDA files. */
export async function readSources(
  paths: readonly string[],
  name: string,
  options: SourceOptions,
  context: Context,
): Promise<Reading> {
  const [folder, second] = paths.filter(isStudyFolder);
  if (second) refuse(importMessages.secondFolder, { file: second });
  const { study, notes }: Reading = folder
    ? await readFolder(folder, options, context)
    : { study: createStudy(name, context), notes: [] };
  const edit = new Edit(study, context);
  for (const path of paths.filter((each) => each !== folder)) {
    const files = isFolder(path) ? transcriptFilesIn(path, notes) : [{ read: () => readInput(path) }];
    for (const file of files) notes.push(...(await addFile(edit, file.read(), options)));
  }
  return { study: edit.study, notes };
}
