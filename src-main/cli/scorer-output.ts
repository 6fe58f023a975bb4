import type { Probe } from '@shared/analysis/scorers/probe-shift';
import { plural } from '@shared/messages/message';
import { signed } from '@shared/messages/numbers';
import { refuse } from '@shared/messages/refusal';
import { auditNotes } from '@shared/messages/scorers/audit-results';
import { withBounds } from '@shared/messages/scorers/audit-tables';
import { fitMessages } from '@shared/messages/scorers/fitting';
import { existsSync } from 'node:fs';
import { writeAtomically } from '../files/atomic-write';
import { readInput } from './input';

/** Unless forced, it refuses to replace a file that does not begin as the command's own output does. */
export async function writeScorerOutput(
  path: string,
  bytes: Uint8Array,
  opening: RegExp,
  force?: boolean,
): Promise<void> {
  if (
    !force &&
    existsSync(path) &&
    !opening.test(new TextDecoder().decode(readInput(path).bytes.subarray(0, 1000)))
  )
    refuse(fitMessages.notOurs, { file: path });
  await writeAtomically(path, bytes);
}

export const probeLine = ({ phrase, n, value, ci }: Probe): string =>
  `“${phrase}” shifts the score by ${withBounds(signed(value), ci)} on ${plural(n, 'case')}.${n > 1 && !ci ? ` ${auditNotes.sameShift.en}` : ''}`;
