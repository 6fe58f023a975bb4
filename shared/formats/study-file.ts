import { sha256 } from '@noble/hashes/sha2';
import { bytesToHex } from '@noble/hashes/utils';
import { z } from 'zod';
import { refuse } from '../messages/refusal';
import { studyFileMessages } from '../messages/files/study-file';
import { byCreation, type AnyRecord } from '../study/changes';
import { faultsOf } from '../study/invariants';
import { FORMAT_VERSION, migrate, requireKnownVersion, type StoredSnapshot } from '../study/migrations/chain';
import { aboutSchema } from '../study/records/about';
import { collectionSchemas } from '../study/records/collections';
import { logEntrySchema } from '../study/records/log';
import { COLLECTION_NAMES, type Snapshot } from '../study/study';
import { textFile, type NamedFile } from './file';
import { checkShape, readJson } from './json';
import { isZip, readZip, writeZip } from './zip';

const FORMAT = 'facetwork-study';
const MANIFEST = 'manifest.json';
const CONTENT = 'study.json';

const manifestSchema = z.object({
  format: z.literal(FORMAT),
  formatVersion: z.int().positive(),
  sha256: z.string().optional(),
});

const snapshotSchema = z.object({
  study: z.object({
    about: aboutSchema,
    ...Object.fromEntries(Object.entries(collectionSchemas).map(([name, schema]) => [name, z.array(schema)])),
  }),
  log: z.array(logEntrySchema),
});

/** A stored snapshot of any known version, migrated and checked. */
export function reviveSnapshot(stored: StoredSnapshot, version: number, file: string): Snapshot {
  const snapshot = checkShape(migrate(stored, version, file), snapshotSchema, file) as unknown as Snapshot;
  for (const name of COLLECTION_NAMES) (snapshot.study[name] as unknown as AnyRecord[]).sort(byCreation);
  for (const fault of faultsOf(snapshot.study)) refuse(studyFileMessages.contradicts(fault), { file });
  return snapshot;
}

/** A study file around a snapshot's JSON as it is, so that a working copy can be backed up before it is migrated. */
export function packSnapshot(json: Uint8Array, formatVersion: number): Uint8Array {
  const manifest = { format: FORMAT, formatVersion, sha256: bytesToHex(sha256(json)) };
  return writeZip([textFile(MANIFEST, JSON.stringify(manifest)), { name: CONTENT, bytes: json }]);
}

export function writeStudyFile(snapshot: Snapshot): Uint8Array {
  return packSnapshot(textFile(CONTENT, JSON.stringify(snapshot)).bytes, FORMAT_VERSION);
}

/** For what is still as we wrote it, in UTF-8. In a browser, `decodeText` would add a second and 100 MB to a large study. */
const textOf = ({ bytes }: NamedFile): string => new TextDecoder().decode(bytes);

export function readStudyFile(file: NamedFile): Snapshot {
  const place = { file: file.name };
  if (!isZip(file)) refuse(studyFileMessages.notAStudy, place);
  const entries = readZip(file, (name) => name === MANIFEST || name === CONTENT);
  const entry = (wanted: string): NamedFile => {
    const found = entries.find(({ name }) => name === wanted) ?? refuse(studyFileMessages.notAStudy, place);
    return { name: file.name, bytes: found.bytes };
  };
  const manifestFile = entry(MANIFEST);
  const manifest = readJson(manifestFile, manifestSchema, textOf(manifestFile));
  requireKnownVersion(manifest.formatVersion, file.name);
  const content = entry(CONTENT);
  // A flipped bit can unpack to valid JSON with another number in it. A script that edits a study may drop the checksum.
  if (manifest.sha256 !== undefined && manifest.sha256 !== bytesToHex(sha256(content.bytes)))
    refuse(studyFileMessages.altered, place);
  const text = manifest.sha256 && textOf(content);
  return reviveSnapshot(
    readJson(content, z.record(z.string(), z.unknown()), text),
    manifest.formatVersion,
    file.name,
  );
}
