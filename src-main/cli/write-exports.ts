import { smallCellsToPublish } from '@shared/analysis/panel/background';
import { quotationsOf } from '@shared/analysis/framework/quotations';
import { publicationOf, publicationOfRelease } from '@shared/analysis/publish/publication';
import type { NamedFile } from '@shared/formats/file';
import { type Language, type Message } from '@shared/messages/message';
import { columnMessages } from '@shared/messages/panel/columns';
import { privacyWords } from '@shared/messages/panel/privacy';
import { releaseMessages } from '@shared/messages/publish/publish';
import { refuse } from '@shared/messages/refusal';
import { EXPORT_NAMES, exporterOf } from '@shared/report/exports/exporter';
import { replicationFiles } from '@shared/report/exports/replication';
import type { Resampling } from '@shared/stats/resampling';
import { DISCLOSURES, namesPublished, type Disclosed } from '@shared/study/privacy/names-remaining';
import { placesOf } from '@shared/study/privacy/places';
import type { Release } from '@shared/study/records/releases';
import type { Study } from '@shared/study/study';
import { quoteOf } from '@shared/text/spans';
import { existsSync, realpathSync } from 'node:fs';
import { resolve } from 'node:path';
import { version } from '../../package.json';
import { writeOwnFolders, type ExportKind } from '../files/own-output';
import type { FolderFlags } from './flags';
import { listFolder } from './input';

export interface ExportFlags extends FolderFlags {
  replication?: string;
  include?: string[];
}

const PACKAGE: ExportKind = {
  index: 'README.md',
  mark: { name: 'README.md', text: 'facetwork build . --resamples' },
};
const REPORT: ExportKind = {
  index: 'report.html',
  mark: { name: 'framework.json', text: '"facetwork-framework"' },
};

interface Source {
  path: string;
  /** What is exported: the study with the command's settings, or as a release froze it. */
  study: Study;
  /** The study as it was read. A release's quotes are in its transcripts. */
  current: Study;
  release: Release | null;
  resampling: Resampling;
}

const located = (path: string): string => (existsSync(path) ? realpathSync(path) : resolve(path));

function checkFolders(source: string, { out, replication, include }: ExportFlags): void {
  const folders = [out, replication].filter((folder) => folder !== undefined);
  for (const folder of folders) {
    if (folder.trim() === '') refuse(releaseMessages.noFolderName);
    if (located(folder) === located(source)) refuse(releaseMessages.intoSource(folder));
  }
  if (new Set(folders.map(located)).size < folders.length) refuse(releaseMessages.sameFolder);
  if (include && replication === undefined) refuse(releaseMessages.includeAlone);
}

function disclosuresIn({ include = [] }: ExportFlags): Disclosed[] {
  return include.map(
    (word) =>
      DISCLOSURES.find((part) => part === word.toLowerCase()) ??
      refuse(releaseMessages.unknownDisclosure(word)),
  );
}

function namesLeft({ study }: Source, flags: ExportFlags): Message[] {
  const [first, ...more] = namesPublished(study, disclosuresIn(flags));
  return first
    ? [privacyWords.stillNamed(quoteOf(first.text, first), placesOf(first, study.transcripts), more.length)]
    : [];
}

function packageFor({ study, resampling }: Source, folder: string, flags: ExportFlags): NamedFile[] {
  const files = replicationFiles(study, resampling, disclosuresIn(flags), flags.lang);
  // What an earlier package left behind would be read, and shared, with this one.
  const names = new Set(files.map(({ name }) => name));
  const stray = existsSync(folder) && listFolder(folder).find(({ path }) => !names.has(path));
  return stray ? refuse(releaseMessages.notEmpty(folder, stray.path)) : files;
}

async function exportsFor(source: Source, language: Language): Promise<NamedFile[]> {
  const { study, current, release, resampling } = source;
  const publication = release
    ? publicationOfRelease(study.about, release, quotationsOf(current, release.corpus?.grounding))
    : publicationOf(study, resampling, version);
  const write = exporterOf(publication, language);
  const names = EXPORT_NAMES.filter((name) => study.nodes.length > 0 || !/\.(csv|svg)$/.test(name));
  return Promise.all(names.map(async (name) => ({ name, bytes: await write(name) })));
}

/** Writes everything that the flags ask for, or nothing. Returns a line for each folder. */
export async function writeExports(
  source: Source,
  flags: ExportFlags,
): Promise<{ lines: string; notes: Message[] }> {
  checkFolders(source.path, flags);
  const { out, replication, lang } = flags;
  const folders = [
    ...(replication === undefined
      ? []
      : [{ folder: replication, kind: PACKAGE, files: packageFor(source, replication, flags) }]),
    ...(out === undefined ? [] : [{ folder: out, kind: REPORT, files: await exportsFor(source, lang) }]),
  ];
  const lines = await writeOwnFolders(folders, flags.force);
  const small = smallCellsToPublish(source.study) ?? [];
  return {
    lines,
    notes: [...namesLeft(source, flags), ...(small.length > 0 ? [columnMessages.smallCells(small)] : [])],
  };
}
