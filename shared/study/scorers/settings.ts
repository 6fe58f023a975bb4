import { refuse } from '../../messages/refusal';
import { scoreFileMessages as messages } from '../../messages/scorers/score-files';
import { rangeIn } from '../../settings/scoring';
import { nameKey, unusedName } from '../../text/names';
import { groupBy } from '../lookup';
import type { Audit, AuditInput, AuditSettings, ScoreSet } from '../records/scorers';

const EXPERT = /expert|human|teacher|^(rater|judge|coder|annotator)|reference|gold|专家|專家|人工|教师|评委/i;
/** A model's name is published, so Hillman, Llamas and Claude Martin must not pass for one. */
const MODEL =
  /gpt|gemini|llama(?!s)|qwen|deepseek|mistral|(?<![a-z])llm|model|模型|评分器|机器|(?<!jean.)claude(?![ _.-]?(?!opus|sonnet|haiku|instant|run|trial|scor|v\d)[a-z])/i;
const RUN = /[\s_(（-]*(?:\b|_)(?:run|trial|rerun|v)[\s_-]*\d+[)）]?$|[\s_(（-]*第?[\d一二三]次[)）]?$/i;

export const isModelName = (name: string): boolean => MODEL.test(name);
export const isExpertName = (name: string): boolean => EXPERT.test(name) && !isModelName(name);

/** "gpt run 1" and "gpt run 2" are two runs of one scorer; later runs are each set against the first. */
function guessReruns(scorers: readonly string[]): [string, string][] {
  const runs = groupBy(scorers, (name) => nameKey(name.replace(RUN, '')));
  return [...runs.values()].flatMap(([first = '', ...later]) =>
    later.map((run): [string, string] => [first, run]),
  );
}

/** "1-5" or "0 to 100"; null for a blank. */
export function parseScoreScale(text: string): AuditSettings['scale'] {
  return text.trim() === '' ? null : (rangeIn(text) ?? refuse(messages.badScale(text)));
}

export function scoreScaleText(scale: AuditSettings['scale']): string {
  return scale ? `${scale.low}-${scale.high}` : '';
}

/** The rater as the files spell the name. */
export function raterNamed({ raters }: ScoreSet, name: string): string {
  return (
    raters.find((rater) => nameKey(rater) === nameKey(name)) ?? refuse(messages.noSuchRater(name, raters))
  );
}

function checkScale({ cases, raters, facets }: ScoreSet, scale: AuditSettings['scale']): void {
  if (!scale) return;
  for (const { scores } of facets) {
    scores.forEach((given, rater) => {
      const index = given.findIndex((score) => score !== null && (score < scale.low || score > scale.high));
      if (index < 0) return;
      const [name = '', id = ''] = [raters[rater], cases[index]?.id];
      refuse(messages.offScale(name, id, given[index] ?? 0, scoreScaleText(scale)));
    });
  }
}

/** The raters whose names sound human, or else the first. */
export function guessExperts({ raters }: ScoreSet): string[] {
  const named = raters.filter(isExpertName);
  return named.length > 0 && named.length < raters.length ? named : raters.slice(0, 1);
}

/** What was asked for, checked against the scores, with the rest guessed from the raters' names. */
export function settingsFor(scores: ScoreSet, asked: Partial<AuditSettings>): AuditSettings {
  const { consensus = 'mean', scale = null, cut = null } = asked;
  const chosen = new Set((asked.experts ?? guessExperts(scores)).map((name) => raterNamed(scores, name)));
  const scorers = scores.raters.filter((rater) => !chosen.has(rater));
  if (chosen.size === 0) refuse(messages.noExpert);
  if (scorers.length === 0) refuse(messages.noScorer);
  checkScale(scores, scale);
  const reruns = (asked.reruns ?? guessReruns(scorers)).map(([first, second]): [string, string] => [
    raterNamed(scores, first),
    raterNamed(scores, second),
  ]);
  if (reruns.some(([first, second]) => first === second)) refuse(messages.sameRun);
  const marked = asked.machines?.map((name) => raterNamed(scores, name));
  const machines = scorers.filter((scorer) => marked?.includes(scorer) ?? isModelName(scorer));
  return {
    experts: scores.raters.filter((rater) => chosen.has(rater)),
    machines,
    consensus,
    scale,
    reruns,
    cut,
  };
}

export interface RaterRoles {
  experts: string[];
  machines: string[];
}

export function machinesOf({ raters, experts, machines }: AuditInput): string[] {
  return machines ?? raters.filter((rater) => !experts.includes(rater) && isModelName(rater));
}

/** The roles during an import: as chosen, else as in the audit that is added to, else by the raters' names. */
export function rolesIn(scores: ScoreSet, chosen?: RaterRoles, audit?: AuditInput): RaterRoles {
  const pick = (
    given: readonly string[] | undefined,
    earlier: string[],
    guess: (rater: string) => boolean,
  ): string[] =>
    scores.raters.filter(
      (rater) =>
        given?.includes(rater) ?? (audit?.raters.includes(rater) ? earlier.includes(rater) : guess(rater)),
    );
  return {
    experts: pick(
      chosen?.experts ?? (audit ? undefined : guessExperts(scores)),
      audit?.experts ?? [],
      isExpertName,
    ),
    machines: pick(chosen?.machines, audit ? machinesOf(audit) : [], isModelName),
  };
}

/** Any heading or file name may be a person's, so only the raters marked as machines keep theirs. */
export function withoutPeopleNames(audit: Audit): Audit {
  const machines = machinesOf(audit);
  const people = [...new Set([...audit.experts, ...audit.raters])].filter(
    (rater) => !machines.includes(rater),
  );
  return withPeopleNamed(audit, (rater) => unusedName(`Rater ${people.indexOf(rater) + 1}`, machines));
}

export function withPeopleNamed(audit: Audit, nameOf: (rater: string) => string): Audit {
  const machines = machinesOf(audit);
  const rename = (rater: string): string => (machines.includes(rater) ? rater : nameOf(rater));
  return {
    ...audit,
    machines,
    raters: audit.raters.map(rename),
    experts: audit.experts.map(rename),
    reruns: audit.reruns.map(([first, second]) => [rename(first), rename(second)]),
  };
}
