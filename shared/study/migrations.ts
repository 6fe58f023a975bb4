import { studyFileMessages } from '../messages/files/study-file';
import { refuse } from '../messages/refusal';

/** A snapshot as some version stored it, not yet checked. */
export type StoredSnapshot = Record<string, unknown>;

export interface Migration {
  name: string;
  /** Takes a snapshot of the version before. */
  upgrade(snapshot: StoredSnapshot): StoredSnapshot;
}

/** The one forward chain, for study files and working copies alike: entry n makes version n + 2. */
const MIGRATIONS: readonly Migration[] = [];

export const FORMAT_VERSION = MIGRATIONS.length + 1;

/** Call this before reading anything else of a snapshot: a newer version may have changed any of it. */
export function requireKnownVersion(
  version: number,
  file: string,
  chain: readonly Migration[] = MIGRATIONS,
): void {
  if (version > chain.length + 1) refuse(studyFileMessages.newer(version, chain.length + 1), { file });
}

export function migrate(
  stored: StoredSnapshot,
  version: number,
  file: string,
  chain: readonly Migration[] = MIGRATIONS,
): StoredSnapshot {
  requireKnownVersion(version, file, chain);
  return chain.slice(version - 1).reduce((snapshot, { name, upgrade }) => {
    try {
      return upgrade(snapshot);
    } catch {
      return refuse(studyFileMessages.migrationFailed(name), { file });
    }
  }, stored);
}
