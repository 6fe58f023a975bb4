import { DEFAULT_RESAMPLING } from '@shared/stats/resampling';
import { InvalidArgumentError, type Command } from 'commander';

/** A parser for a numeric flag that refuses anything outside `low` to `high`. */
export function numberFlag(
  low: number,
  high: number,
  kind: 'whole' | 'decimal' = 'decimal',
): (text: string) => number {
  return (text) => {
    const value = text.trim() === '' ? NaN : Number(text);
    if (value >= low && value <= high && (kind === 'decimal' || Number.isInteger(value))) return value;
    throw new InvalidArgumentError(
      `Give a ${kind === 'whole' ? 'whole ' : ''}number from ${low} to ${high}.`,
    );
  };
}

export function listFlag(text: string): string[] {
  return text
    .split(/[,，]/)
    .map((entry) => entry.trim())
    .filter(Boolean);
}

export function withJson(command: Command): Command {
  return command.option('--json', 'print one JSON object and nothing else');
}

/** Yields the fields of `TableOptions`. */
export function withTableFlags(command: Command): Command {
  return command
    .option('--sheet <name>', 'the workbook sheet to read')
    .option('--encoding <name>', 'the text encoding, where it is guessed wrongly')
    .option('--missing <a,b>', 'further words that mean "no answer"', listFlag);
}

/** Yields the fields of `Resampling`. */
export function withResamplingFlags(command: Command): Command {
  return command
    .option(
      '--resamples <n>',
      'bootstrap resamples',
      numberFlag(0, 1_000_000, 'whole'),
      DEFAULT_RESAMPLING.resamples,
    )
    .option(
      '--seed <n>',
      'seed of the resampling',
      numberFlag(0, 2 ** 32 - 1, 'whole'),
      DEFAULT_RESAMPLING.seed,
    );
}
