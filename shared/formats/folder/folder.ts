import { z } from 'zod';
import type { Language, Message } from '../../messages/message';
import { pathMessages } from '../../messages/files/paths';
import { refuse } from '../../messages/refusal';
import { TABLE_SETTINGS } from '../../settings/tables';
import type { Edit } from '../../study/edit';
import type { Study } from '../../study/study';
import type { NamedFile } from '../file';
import { checkShape } from '../json';
import type { OutputCell, TableOptions } from '../table/table';
import { writeCsv } from '../table/write-table';
import { readSettings, SETTINGS_FILE, shapeOf } from './settings';

export interface FolderFile {
  /** Relative to the folder, with forward slashes. */
  path: string;
  read(): NamedFile;
}

/** A study as plain files, and what the user said about reading them. */
export interface Folder {
  files: readonly FolderFile[];
  /** The keys of `study.json`, overridden by the command's flags. Each part checks the ones it uses. */
  settings: Readonly<Record<string, unknown>>;
  tableOptions: TableOptions;
  /** Parts add every guess they make. */
  notes: Message[];
}

/** What may be written beyond the de-identified figures. */
export interface Disclosure {
  identities: boolean;
  comments: boolean;
  transcripts: boolean;
  language: Language;
}

/** One stage's share of a study folder. Reading what it wrote gives the same figures. */
export interface FolderPart {
  /** The keys of `study.json` that it reads. One that no part names is reported as unknown. */
  settings?: z.ZodObject;
  read(edit: Edit, folder: Folder): Promise<void>;
  write(study: Study, disclosure: Disclosure): { files: NamedFile[]; settings?: Record<string, unknown> };
}

/** How each table is read, by its file's name; "*" stands for all. */
const readingsSchema = z.object({
  tables: z.record(z.string(), z.strictObject(shapeOf(TABLE_SETTINGS))).optional(),
});

const TABLE_EXTENSIONS = ['csv', 'tsv', 'xlsx', 'txt'];
const OTHER_SPREADSHEETS = ['xls', 'xlsm', 'ods', 'numbers', 'et'];

/** The files of a folder with its settings read. Those of `overrides` that are defined take their place. */
export function openFolder(
  files: readonly FolderFile[],
  schemas: readonly z.ZodObject[],
  tableOptions: TableOptions = {},
  overrides: Record<string, unknown> = {},
): Folder {
  const { settings, notes } = readSettings(fileIn(files, SETTINGS_FILE), [...schemas, readingsSchema]);
  const { tables } = checkShape(settings, readingsSchema, SETTINGS_FILE);
  const given = Object.entries(overrides).filter(([, value]) => value !== undefined);
  return {
    files,
    settings: { ...settings, ...Object.fromEntries(given) },
    tableOptions: { ...tableOptions, tables, isInFolder: true },
    notes,
  };
}

/** The keys of `study.json` that a part reads, or a refusal that names the faulty one. */
export function settingsIn<Schema extends z.ZodType>({ settings }: Folder, schema: Schema): z.infer<Schema> {
  return checkShape(settings, schema, SETTINGS_FILE);
}

/** `name` is in lower case, and the file's in any. */
export function fileIn(files: readonly FolderFile[], name: string): NamedFile | undefined {
  return files.find(({ path }) => path.toLowerCase() === name)?.read();
}

/** A file for each table, by its stem, that has more than its headings. */
export function csvFiles(tables: Record<string, OutputCell[][]>): NamedFile[] {
  return Object.entries(tables)
    .filter(([, rows]) => rows.length > 1)
    .map(([stem, rows]) => ({ name: `${stem}.csv`, bytes: writeCsv(rows) }));
}

/** Tables of one kind are called `scores`, `scores-2`, `scores-3` and so on. */
export function numberedStem(stem: string, index: number): string {
  return index === 0 ? stem : `${stem}-${index + 1}`;
}

/** The table called `stem`, whatever its extension or letter case. */
export function tableFile(files: readonly FolderFile[], stem: string): NamedFile | undefined {
  const named = (extensions: readonly string[]): FolderFile[] =>
    files.filter(({ path }) => extensions.some((extension) => path.toLowerCase() === `${stem}.${extension}`));
  const matches = named(TABLE_EXTENSIONS);
  if (matches.length > 1) refuse(pathMessages.rivalFiles(matches.map(({ path }) => path)));
  // The reader refuses these by name, which is better than not finding them.
  return (matches[0] ?? named(OTHER_SPREADSHEETS)[0])?.read();
}
