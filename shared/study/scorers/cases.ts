import { refuse } from '../../messages/refusal';
import { scoringMessages as messages } from '../../messages/scorers/scoring';
import { speechesOf } from '../../text/dialogue';
import { nameKey } from '../../text/names';
import { speechOf } from '../../text/turns';
import { requireName } from '../create';
import type { Edit } from '../edit';
import { creditInterviewee } from '../publish/credit';
import type { PersonId, TranscriptId } from '../records/ids';
import type { Case, Scenario, ScoringAnswers } from '../records/scorer-study';
import type { Transcript } from '../records/transcripts';
import { roundsOf } from '../rounds';
import { isImported } from './rubrics';

export type NewCase = Omit<Case, 'id'>;

export function blankCase(name: string, turns: Case['turns']): NewCase {
  return { name, turns, speaker: '', features: {}, group: '', outcome: null, person: '', playedBy: '' };
}

/** The case is a copy: later corrections of the transcript leave what was scored as it was. */
export function caseOfTranscript({ name, text, turns, intervieweeId }: Transcript): NewCase {
  const spoken = turns.some(({ speaker }) => speaker)
    ? turns.map((turn) => ({ speaker: turn.speaker, text: speechOf(text, turn) }))
    : speechesOf(text, []);
  return { ...blankCase(name, spoken), ...(intervieweeId && { intervieweeId }) };
}

const wordsOf = ({ turns }: NewCase): string => turns.map(({ text }) => text).join('\n');

/** Says whose interview a transcript is. Its copies among the cases follow, so that they go if that person withdraws. */
export function linkInterviewee(edit: Edit, id: TranscriptId, intervieweeId: PersonId | null): void {
  const copy = caseOfTranscript(edit.get('transcripts', id));
  edit.update('transcripts', id, { intervieweeId });
  for (const { intervieweeId: linked, ...entry } of edit.study.cases)
    if (linked === copy.intervieweeId && (entry.name === copy.name || wordsOf(entry) === wordsOf(copy)))
      edit.put('cases', { ...entry, ...(intervieweeId && { intervieweeId }) });
}

/** Returns their ids. A case that is there already, word for word, takes on the details that are given. */
export function addCases(edit: Edit, cases: readonly NewCase[]): string[] {
  const known = new Map(edit.study.cases.map((entry) => [nameKey(entry.name), entry]));
  return cases.map((entry) => {
    const name = requireName(entry.name);
    const earlier = known.get(nameKey(name));
    if (earlier) {
      if (wordsOf(earlier) !== wordsOf(entry)) refuse(messages.caseTaken(name));
      describeCase(edit, earlier.id, {
        speaker: entry.speaker || earlier.speaker,
        group: entry.group || earlier.group,
        outcome: entry.outcome ?? earlier.outcome,
        person: entry.person || earlier.person,
        playedBy: entry.playedBy || earlier.playedBy,
        features: { ...earlier.features, ...entry.features },
      });
      return earlier.id;
    }
    const id = edit.add('cases', { ...entry, name });
    known.set(nameKey(name), { ...entry, id });
    return id;
  });
}

export function describeCase(edit: Edit, id: string, fields: Partial<Omit<NewCase, 'name' | 'turns'>>): void {
  const { speaker = edit.get('cases', id).speaker } = fields;
  if (speaker !== edit.get('cases', id).speaker && isScored(edit, id)) refuse(messages.speakerIsFixed);
  edit.update('cases', id, fields);
}

function isScored({ study }: Edit, id: string): boolean {
  return (
    roundsOf(study, 'scoring').some((round) => round.caseIds.includes(id) && !isImported(study, round)) ||
    study.machineScorers.some(({ scores }) => scores.some(({ caseId }) => caseId === id))
  );
}

/** Their scores go too, and so does a scorer that learned from them. */
export function removeCases(edit: Edit, ids: readonly string[]): void {
  const gone = new Set(ids);
  const { machineScorers, rounds, responses } = edit.study;
  for (const id of ids) creditInterviewee(edit, 'cases', id);
  for (const id of ids) edit.remove('cases', id);
  for (const { id, scores, fitted } of machineScorers) {
    if (fitted?.fits.some(({ trainedOn }) => trainedOn.some((caseId) => gone.has(caseId))))
      edit.remove('machineScorers', id);
    else if (scores.some(({ caseId }) => gone.has(caseId)))
      edit.update('machineScorers', id, { scores: scores.filter(({ caseId }) => !gone.has(caseId)) });
  }
  for (const response of responses) {
    const round = rounds.find(({ id }) => id === response.roundId);
    if (response.kind !== 'scoring' || round?.kind !== 'scoring') continue;
    const kept = ({ scores }: ScoringAnswers): ScoringAnswers => ({
      scores: scores.filter((given) => !gone.has(round.caseIds[given.case] ?? '')),
    });
    const { answers, original } = response;
    if ([answers, original ?? answers].some((given) => kept(given).scores.length < given.scores.length))
      edit.put('responses', {
        ...response,
        answers: kept(answers),
        ...(original && { original: kept(original) }),
      });
  }
}

/** A scenario takes the place of one of the same name. */
export function putScenarios(edit: Edit, scenarios: readonly Omit<Scenario, 'id'>[]): void {
  for (const scenario of scenarios) {
    const name = requireName(scenario.name);
    if (!scenario.agentBrief.trim() || !scenario.partnerBrief.trim()) refuse(messages.needsBriefs(name));
    const id =
      edit.study.scenarios.find((other) => nameKey(other.name) === nameKey(name))?.id ?? edit.newId();
    edit.put('scenarios', { ...scenario, id, name });
  }
}

export const personOf = ({ person, intervieweeId }: Case): string => nameKey(person) || (intervieweeId ?? '');

/** The cases that cannot test a scorer which learned from `trainedOn`: those, and the others of their people. */
export function casesSeen(cases: readonly Case[], trainedOn: readonly string[]): Set<string> {
  const ids = new Set(trainedOn);
  const people = new Set(cases.flatMap((entry) => (ids.has(entry.id) && personOf(entry)) || []));
  return new Set(
    cases.flatMap((entry) => (ids.has(entry.id) || people.has(personOf(entry)) ? entry.id : [])),
  );
}
