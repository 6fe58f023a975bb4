import { aggregateSchema, randomIndexSchema, weightMethodSchema } from '@shared/study/records/pairwise-round';
import { randomIndexNamed } from '@shared/study/weights/settings';
import { InvalidArgumentError, Option, type Command } from 'commander';
import { numberFlag } from './flags';

const TABLES = randomIndexSchema.options.join(', ');

function randomIndexFlag(text: string): string {
  const table = randomIndexNamed(text);
  if (!table) throw new InvalidArgumentError(`Give one of ${TABLES}.`);
  return table;
}

/** Yields those fields of `WeightSettings` that were given. None has a default here, so a study's own settings hold. */
export function withWeightFlags(command: Command): Command {
  return command
    .addOption(
      new Option('--method <name>', 'how weights are derived (default: eigen)').choices(
        weightMethodSchema.options,
      ),
    )
    .addOption(
      new Option('--aggregate <name>', 'what is pooled over experts (default: judgments)').choices(
        aggregateSchema.options,
      ),
    )
    .option(
      '--random-index <name>',
      `the random-index table: ${TABLES} (default: the first)`,
      randomIndexFlag,
    )
    .option(
      '--max-cr <cr>',
      'flag experts whose consistency ratio is above this (default: 0.1)',
      numberFlag(0, 100),
    )
    .option(
      '--exclude-above <cr>',
      'leave out, set by set, experts whose consistency ratio is above this',
      numberFlag(0, 100),
    );
}
