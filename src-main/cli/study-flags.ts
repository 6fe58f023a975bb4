import { OFFSET_READINGS, type OffsetReading } from '@shared/formats/refi/offsets';
import { UNIT_KINDS, type UnitKind } from '@shared/text/units';
import { Option, type Command } from 'commander';
import { listFlag } from './flags';

export interface StudyFlags {
  unit?: UnitKind;
  coders?: string[];
  procedure?: 'codebook' | 'overlap';
  withInterviewers?: boolean;
  offsets?: OffsetReading;
  run?: string;
}

/** The flags of `agreement` on a study or project. They live apart from its code so that tables start quickly. */
export function withStudyFlags(command: Command): Command {
  return command
    .addOption(
      new Option('--unit <unit>', 'what is compared in a study or project (default: turn)').choices(
        UNIT_KINDS,
      ),
    )
    .option('--coders <A,B>', 'whom to compare (default: all who finished a transcript)', listFlag)
    .addOption(new Option('--procedure <name>', '(default: codebook)').choices(['codebook', 'overlap']))
    .option('--with-interviewers', "count the interviewers' turns too")
    .addOption(new Option('--offsets <reading>', 'how a .qdpx counts positions').choices(OFFSET_READINGS))
    .addOption(
      new Option('--run <name>', 'a run kept in the study').conflicts([
        'unit',
        'coders',
        'procedure',
        'withInterviewers',
      ]),
    );
}
