import { OFFSET_READINGS } from '@shared/formats/refi/offsets';
import { LANGUAGES, type Language } from '@shared/messages/message';
import {
  flagOf,
  listInput,
  numberInput,
  type Input,
  type Setting,
  type Settings,
} from '@shared/settings/setting';
import { TABLE_SETTINGS } from '@shared/settings/tables';
import { DEFAULT_RESAMPLING } from '@shared/stats/resampling';
import { InvalidArgumentError, Option, type Command } from 'commander';

function parserOf<Value>({ read, expected }: Input<Value>): (text: string) => Value {
  return (text) => {
    const value = read(text);
    if (value === undefined) throw new InvalidArgumentError(`Give ${expected}.`);
    return value;
  };
}

export function numberFlag(
  low: number,
  high: number,
  kind: 'whole' | 'decimal' = 'decimal',
): (text: string) => number {
  return parserOf(numberInput(low, high, kind === 'whole' ? 0 : Infinity));
}

export const listFlag = parserOf(listInput);

const PLACEHOLDERS = { number: 'n', choice: 'name', list: 'a,b', text: 'text' };

export function optionOf(setting: Setting): Option {
  const { help, placeholder, input } = setting;
  if (input.kind === 'switch') return new Option(flagOf(setting), help);
  const option = new Option(`${flagOf(setting)} <${placeholder ?? PLACEHOLDERS[input.kind]}>`, help);
  if (input.kind === 'choice') option.choices(Object.keys(input.options));
  return option.argParser(parserOf(input));
}

/** Adds a flag for each setting. None has a default, so that one left out overrides nothing of a study's own. */
export function withSettingFlags(command: Command, ...groups: Settings[]): Command {
  for (const setting of groups.flatMap((group) => Object.values(group))) command.addOption(optionOf(setting));
  return command;
}

export function withJson(command: Command): Command {
  return command.option('--json', 'print one JSON object and nothing else');
}

/** Yields the fields of `TableOptions`. A list may be given in several parts, so that an "Add:" line can follow any flags. */
export function withTableFlags(command: Command): Command {
  for (const setting of Object.values<Setting>(TABLE_SETTINGS)) {
    const option = optionOf(setting);
    const parse = parserOf(setting.input);
    if (setting.input.kind === 'list' && !['coders', 'experts'].includes(setting.key))
      option.argParser((text, earlier: string[] = []) => [...earlier, ...listFlag(text)]);
    if (setting.key === 'column')
      option.argParser((text, earlier: Record<string, string[]> = {}) => {
        const [[role, headings] = ['', []]] = Object.entries(parse(text) as typeof earlier);
        return {
          ...earlier,
          [role]: [...(Object.hasOwn(earlier, role) ? (earlier[role] ?? []) : []), ...headings],
        };
      });
    command.addOption(option);
  }
  return command.setOptionValue('readings', new Map());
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

export interface FolderFlags {
  out?: string;
  lang: Language;
  force?: boolean;
}

/** Yields `FolderFlags`. `written` says what `--out` writes. */
export function withFolderFlags(command: Command, written: string): Command {
  return command
    .option('--out <dir>', `write ${written}`)
    .addOption(
      new Option('--lang <language>', 'the language of what is written').choices(LANGUAGES).default('en'),
    )
    .option('--force', 'replace files that are not from an earlier export');
}

export function withOffsetsFlag(command: Command): Command {
  return command.addOption(
    new Option('--offsets <reading>', 'how a .qdpx counts positions').choices(OFFSET_READINGS),
  );
}
