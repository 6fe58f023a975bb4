import { type OffsetReading } from '@shared/formats/refi/offsets';
import { COMPARISON_SETTINGS } from '@shared/settings/agreement';
import type { Given } from '@shared/settings/setting';
import { Option, type Command } from 'commander';
import { withOffsetsFlag, withSettingFlags } from './flags';

export interface StudyFlags extends Given<typeof COMPARISON_SETTINGS> {
  coders?: string[];
  offsets?: OffsetReading;
  run?: string;
}

/** The flags of `agreement` on a study or project. They live apart from its code so that tables start quickly. */
export function withStudyFlags(command: Command): Command {
  return withOffsetsFlag(withSettingFlags(command, COMPARISON_SETTINGS)).addOption(
    new Option('--run <name>', 'a run kept in the study').conflicts([
      'coders',
      ...Object.keys(COMPARISON_SETTINGS),
    ]),
  );
}
