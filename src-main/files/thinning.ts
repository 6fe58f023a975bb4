import type { Backup } from '@shared/host/host';

const MINUTE = 60_000;
const HOUR = 60 * MINUTE;
const DAY = 24 * HOUR;

/** The last backup of each of the latest `count` periods in which there was one. A study left alone loses none. */
const TIERS = [
  { period: 1, count: 5 },
  { period: 10 * MINUTE, count: 6 },
  { period: HOUR, count: 8 },
  { period: DAY, count: 7 },
  { period: 7 * DAY, count: 4 },
  { period: 30 * DAY, count: 6 },
];

const MOST_BYTES = 2 ** 30;
const ALWAYS_KEPT = 2;

/** Of one study's backups, newest first, those to delete. At most 31 stay, within 1 GB unless two exceed it. */
export function surplusBackups<Entry extends Pick<Backup, 'savedAt' | 'byteLength'>>(
  backups: readonly Entry[],
): Entry[] {
  const kept = new Set<Entry>();
  for (const { period, count } of TIERS) {
    const periods = new Set<number>();
    for (const backup of backups) {
      const index = Math.floor(Date.parse(backup.savedAt) / period);
      if (periods.size === count || periods.has(index)) continue;
      periods.add(index);
      kept.add(backup);
    }
  }
  let bytes = 0;
  return backups.filter((backup, position) => {
    if (!kept.has(backup)) return true;
    bytes += backup.byteLength;
    return position >= ALWAYS_KEPT && bytes > MOST_BYTES;
  });
}
