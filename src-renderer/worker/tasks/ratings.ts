import type { NamedFile } from '@shared/formats/file';
import type { OutputSheet } from '@shared/formats/table/table';
import { writeXlsx } from '@shared/formats/table/write-table';
import { writeZip } from '@shared/formats/zip';
import { fileNameOf, unusedName } from '@shared/text/names';

export { readQuestionnaire } from '@shared/formats/ratings/questionnaire';
export { readRatingTable } from '@shared/formats/ratings/read-rating-table';

export async function zipOfWorkbooks(books: { name: string; sheets: OutputSheet[] }[]): Promise<Uint8Array> {
  const files: NamedFile[] = [];
  const stems: string[] = [];
  for (const { name, sheets } of books) {
    const stem = unusedName(fileNameOf(name, 'xlsx').replace(/\.xlsx$/, ''), stems);
    stems.push(stem);
    files.push({ name: `${stem}.xlsx`, bytes: await writeXlsx(sheets) });
  }
  return writeZip(files);
}
