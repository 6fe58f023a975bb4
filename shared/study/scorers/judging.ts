import { refuse, type Place } from '../../messages/refusal';
import { modelPrompts, scoringMessages as messages } from '../../messages/scorers/scoring';
import { dialogueText } from '../../text/dialogue';
import { nameKey, unusedName } from '../../text/names';
import { requireName } from '../create';
import type { Edit } from '../edit';
import { byId, memoised } from '../lookup';
import type { Case, MachineScore, MachineScorer, Rubric } from '../records/scorer-study';
import type { Study } from '../study';
import { languageOf, probed } from './probe';
import { isWithinScale, scaleOf } from './rubrics';

export type Judge = NonNullable<MachineScorer['judge']>;

export function standardJudgePrompt(rubrics: readonly Rubric[]): string {
  return modelPrompts.judge[languageOf(rubrics.map(({ name, definition }) => name + definition))];
}

/** In one pass, so that braces in a case's own words stay as they are. */
export function filled(template: string, parts: Record<string, string>): string {
  return template.replace(/\{(\w+)\}/g, (mark, name: string) =>
    Object.hasOwn(parts, name) ? (parts[name] ?? '') : mark,
  );
}

export function checkJudgePrompt(template: string, place?: Place): void {
  const absent = ['{rubric}', '{case}'].filter((mark) => !template.includes(mark));
  if (absent.length > 0) refuse(messages.promptLacks(absent), place);
}

type Spoken = Pick<Case, 'turns' | 'speaker'>;

/** The case as experts and judges read it: its speakers are A, B and so on, since their names may tell who wrote it. */
export function blinded({ turns, speaker }: Spoken): Spoken {
  const speakers = [...new Set([speaker, ...turns.map((turn) => turn.speaker)])].filter(Boolean);
  const letterOf = (name: string): string => name && (speakers.indexOf(name) + 10).toString(36).toUpperCase();
  return {
    speaker: letterOf(speaker),
    turns: turns.map((turn) => ({ speaker: letterOf(turn.speaker), text: turn.text })),
  };
}

export function judgePrompt(template: string, rubric: Rubric, entry: Spoken): string {
  const language = languageOf([template]);
  const { turns, speaker } = blinded(entry);
  const points = rubric.points
    .filter(({ description, example }) => description || example)
    .map(({ score, description, example }) => modelPrompts.point(score, description, example)[language]);
  const { low, high } = scaleOf(rubric);
  return filled(template, {
    rubric: [rubric.name, rubric.definition, ...points].filter(Boolean).join('\n'),
    speaker: modelPrompts.scored(speaker)[language],
    case: dialogueText(turns),
    low: String(low),
    high: String(high),
  });
}

const SCORE = String.raw`(-?\d+(?:\.\d+)?)(?: ?分)?(?:[ (,]*(?:/|out of|of|满分)\s*(\d+))?( *(?:(?:[-–—~]|or|to|或者?|到|至) *\d|,\d|半))?`;
const LABELLED = new RegExp(String.raw`(?:score|分数|得分|评分)["'*\s]*[:=]["'*\s]*${SCORE}`, 'giu');
const BARE = new RegExp(String.raw`^[^\p{L}\d]*?${SCORE}[\s.。*分)]*$`, 'u');

/** The last labelled score, or a reply that is only a number. One that hedges or is off the scale is missing. */
export function readJudgment(reply: string, rubric: Rubric): Pick<MachineScore, 'score' | 'reason'> {
  const text = reply.replace(/^[^]*<\/think>/, '').trim();
  const plain = text.normalize('NFKC');
  const [, written, outOf, range] = [...plain.matchAll(LABELLED)].at(-1) ?? BARE.exec(plain) ?? [];
  const score = Number(written);
  const isSound =
    Number.isInteger(score) &&
    isWithinScale(rubric, score) &&
    !range &&
    (!outOf || Number(outOf) === scaleOf(rubric).high);
  const reason = text
    .replace(/^\P{L}*(?:reason|理由)\**\s*[:：]\**\s*/iu, '')
    .replace(/\n\P{L}*(?:score|分数)[^\n]*$/iu, '')
    .trim();
  return isSound ? { score, reason } : { score: null, reason: text };
}

export interface JudgeRequest {
  key: Omit<MachineScore, 'score' | 'reason'>;
  rubric: Rubric;
  prompt(): string;
}

export const scoreKey = ({ caseId, rubricId, run, probe }: JudgeRequest['key']): string =>
  `${caseId} ${rubricId} ${run} ${probe?.phrase ?? ''}`;

/** Run by run and then the probe, whatever has no reply yet. */
export function stillToJudge(
  cases: readonly Case[],
  judge: Judge,
  given: readonly MachineScore[],
  phrase = '',
): JudgeRequest[] {
  const done = new Set(given.map(scoreKey));
  const worded = cases.filter(({ turns }) => turns.some(({ text }) => text.trim()));
  const requestsFor = (entry: Case, rest: Pick<MachineScore, 'run' | 'probe'>): JudgeRequest[] =>
    judge.rubrics.map((rubric) => ({
      key: { caseId: entry.id, rubricId: rubric.id, ...rest },
      rubric,
      prompt: () => judgePrompt(judge.prompt, rubric, entry),
    }));
  const runs = Array.from({ length: judge.runs }, (_, run) =>
    worded.flatMap((entry) => requestsFor(entry, { run: run + 1 })),
  );
  const probes = (phrase ? worded : []).flatMap((entry) => {
    const { changed, isAdded } = probed(entry, phrase);
    return requestsFor(changed, { run: 1, probe: { phrase, isAdded } });
  });
  return [...runs.flat(), ...probes].filter(({ key }) => !done.has(scoreKey(key)));
}

export function freeScorerName({ machineScorers }: Pick<Study, 'machineScorers'>, wanted: string): string {
  const taken = machineScorers.map(({ name }) => name);
  return unusedName(wanted, taken);
}

export function addMachineScorer(edit: Edit, scorer: Omit<MachineScorer, 'id'>): string {
  const name = requireName(scorer.name);
  if (edit.study.machineScorers.some((other) => nameKey(other.name) === nameKey(name)))
    refuse(messages.scorerTaken(name));
  return edit.add('machineScorers', { ...scorer, name });
}

/** Adds scores in place of any for the same request. Those of cases that have since been deleted are dropped. */
export function recordScores(
  edit: Edit,
  id: string,
  scores: readonly MachineScore[],
  fields: Partial<Pick<MachineScorer, 'judge'>> = {},
): void {
  const { cases, machineScorers } = edit.study;
  const scorer = byId(machineScorers).get(id) ?? refuse(messages.scorerGone);
  const all = [...scorer.scores, ...scores.filter(({ caseId }) => byId(cases).has(caseId))];
  edit.update('machineScorers', id, {
    ...fields,
    scores: [...new Map(all.map((score) => [scoreKey(score), score])).values()],
  });
}

/** The phrase that a scorer was last probed with; '' for none. */
export const probePhraseOf = ({ scores }: Pick<MachineScorer, 'scores'>): string =>
  scores.findLast(({ probe }) => probe)?.probe?.phrase ?? '';

export const runsOf = memoised(
  ({ judge, scores }: MachineScorer): number =>
    judge?.runs ?? scores.reduce((most, { run }) => Math.max(most, run), 1),
);
