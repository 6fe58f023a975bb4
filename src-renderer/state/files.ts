import type { NamedFile } from '@shared/formats/file';
import type { OutputCell, Worksheet } from '@shared/formats/table/table';
import type { ResultTable } from '@shared/measures/table';
import { worksheetOf } from '@shared/measures/worksheet';
import { LIMITS, pastLimit } from '@shared/messages/limits';
import { refuse } from '@shared/messages/refusal';
import { fileNameOf } from '@shared/text/names';
import { inWorker } from '../worker/client';
import { announceFailure } from './announcements';
import { markSent } from './commands';
import { host } from './host';
import { usePreferences } from './preferences';
import { getStudy } from './session';

/** The bytes of files the user picked or dropped; the size is checked before anything is read. */
export async function readPicked(files: readonly File[]): Promise<NamedFile[]> {
  for (const { name, size } of files)
    if (size > LIMITS.fileBytes) refuse(pastLimit.fileBytes, { file: name });
  return Promise.all(
    files.map(async (file) => ({
      name: file.webkitRelativePath || file.name,
      bytes: new Uint8Array(await file.arrayBuffer()),
    })),
  );
}

type Content = Uint8Array | Promise<Uint8Array>;

/** Any failure, in making the file too, is announced. */
async function handOver(name: string, extension: string, content: Content): Promise<boolean> {
  try {
    return await host.saveFile({ name: fileNameOf(name, extension), bytes: await content });
  } catch (error) {
    announceFailure(error);
    return false;
  }
}

export async function saveFile(name: string, extension: string, content: Content): Promise<void> {
  await handOver(name, extension, content);
}

/** Saves a file that others will answer or cite, after which Undo stops at the record that it rests on. False if it was not saved. */
export async function saveForOthers(
  recordId: string,
  name: string,
  extension: string,
  content: Content,
): Promise<boolean> {
  const isSaved = await handOver(name, extension, content);
  if (isSaved) markSent(recordId);
  return isSaved;
}

export function saveCsv(name: string, rows: OutputCell[][]): Promise<void> {
  return saveFile(name, 'csv', inWorker('tables').writeCsv(rows));
}

/** A result table as CSV, in the reader's language and the study's own words. Its title names the file unless `name` does. */
export function saveTable(table: ResultTable, name?: string): void {
  const sheet = worksheetOf(table, usePreferences.getState().language, getStudy().about.levelNames);
  void saveCsv(name ?? sheet.name, sheet.rows);
}

export function saveWorkbook(name: string, sheets: Worksheet[]): Promise<void> {
  return saveFile(name, 'xlsx', inWorker('tables').writeXlsx(sheets));
}
