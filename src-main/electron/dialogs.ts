import type { HostFile } from '@shared/host/host';
import { LIMITS, pastLimit } from '@shared/messages/limits';
import type { Language } from '@shared/messages/message';
import { pathMessages } from '@shared/messages/files/paths';
import { at, Refusal, refuse } from '@shared/messages/refusal';
import { app, dialog, type BrowserWindow } from 'electron';
import { readFile, stat } from 'node:fs/promises';
import { basename, extname } from 'node:path';
import { writeAtomically } from '../files/atomic-write';
import { isStudyFile } from './launch-arguments';

export async function saveWithDialog(window: BrowserWindow, { name, bytes }: HostFile): Promise<boolean> {
  const extension = extname(name).slice(1);
  const { canceled, filePath } = await dialog.showSaveDialog(window, {
    defaultPath: name,
    filters: extension ? [{ name: `.${extension}`, extensions: [extension] }] : [],
    properties: ['createDirectory', 'showOverwriteConfirmation'],
  });
  if (canceled) return false;
  await writeAtomically(filePath, bytes);
  if (isStudyFile(filePath)) app.addRecentDocument(filePath);
  return true;
}

/** Reads a study that the system asked us to open, or shows why it cannot be read. */
export async function readOrExplain(path: string, language: Language): Promise<HostFile[]> {
  try {
    if ((await stat(path)).size > LIMITS.fileBytes) refuse(pastLimit.fileBytes);
    const bytes = await readFile(path);
    app.addRecentDocument(path);
    return [{ name: basename(path), bytes }];
  } catch (error) {
    const cause =
      error instanceof Refusal
        ? error.reason
        : pathMessages.unreadable(String((error as NodeJS.ErrnoException).code));
    dialog.showErrorBox('Facetwork', at({ file: path }, cause)[language]);
    return [];
  }
}
