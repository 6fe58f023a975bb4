import type { NamedFile } from '@shared/formats/file';
import type { JoinedScores } from '@shared/formats/scorers/join-scores';
import {
  nameScores,
  type ScoreNames,
  type ScoreRole,
  type ScoreSource,
} from '@shared/formats/scorers/score-plan';
import { columnNotes } from '@shared/formats/table/reading';
import type { Choices, Reading, Table } from '@shared/formats/table/table';
import type { Audit } from '@shared/study/records/scorers';
import { inWorker, useComputed, type Computed } from '../../state/computed';

export interface PickedFile {
  file: NamedFile;
  choices: Choices;
  names?: Partial<ScoreNames>;
}

interface ScoreFiles {
  /** How each file is understood; the last reading while the next is made. */
  sources: ScoreSource[] | undefined;
  /** The join, or else the reading that it waits for. Null while a file is in doubt. */
  joined: Computed<JoinedScores | null>;
}

export function useScoreFiles(files: readonly PickedFile[], missing: string[], audit?: Audit): ScoreFiles {
  const read = useComputed(
    async (control) => {
      const tables: Table[] = [];
      for (const { file, choices } of files)
        tables.push(await inWorker('tables', control).readTable(file, choices));
      const readings: Reading<ScoreRole>[] = [];
      const hints = { missing, isJoined: files.length > 1 || !!audit };
      for (const table of tables) {
        const others = tables.filter((other) => other !== table);
        readings.push(await inWorker('scorers', control).proposeScores(table, hints, others));
      }
      return nameScores(readings, { facets: audit?.facets.map(({ name }) => name) }).map((source, index) => ({
        ...source,
        notes: [...source.notes, ...columnNotes(source)],
        ...files[index]?.names,
      }));
    },
    [files, missing, audit],
  );
  const sources = read.value;
  const joined = useComputed(
    async (control) =>
      sources?.length && sources.every(({ doubts }) => doubts.length === 0)
        ? inWorker('scorers', control).joinScores(sources, audit)
        : null,
    [sources],
  );
  return {
    sources: sources ?? read.previous,
    joined: sources ? joined : { ...read, value: undefined, previous: undefined },
  };
}
