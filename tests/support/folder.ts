import { textFile, type NamedFile } from '@shared/formats/file';
import { readStudyFolder, writeStudyFolder } from '@shared/formats/folder/study-folder';
import { fixedContext } from '@shared/study/context';
import type { Study } from '@shared/study/study';

async function studyOf(files: NamedFile[]) {
  const listed = files.map((file) => ({ path: file.name, read: () => file }));
  return (await readStudyFolder(listed, { name: 'Test study' }, fixedContext())).study;
}

/** The study in a folder whose files are given as path and text. */
export function folderStudy(files: Record<string, string>) {
  return studyOf(Object.entries(files).map(([path, text]) => textFile(path, text)));
}

export function writtenAndRead(study: Study, disclosed = true) {
  return studyOf(
    writeStudyFolder(study, {
      identities: disclosed,
      comments: disclosed,
      transcripts: disclosed,
      language: 'en',
    }),
  );
}
