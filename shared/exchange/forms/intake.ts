import { intakeMessages } from '../../messages/rounds/intake';
import { doubtWords } from '../../messages/rounds/word';
import { sentences, type Message } from '../../messages/message';
import { Refusal, refuse } from '../../messages/refusal';
import type { Edit } from '../../study/edit';
import { byId, groupBy } from '../../study/lookup';
import { fillInRoster } from '../../study/panel/columns';
import { pseudonymOf } from '../../study/people';
import type { RoundId } from '../../study/records/ids';
import type { Response, Round } from '../../study/records/rounds';
import { answersKey, recordResponse, responseOf } from '../../study/rounds';
import type { Study } from '../../study/study';
import type { Doubt } from './doubts';
import { formKindOf } from './kinds';
import { digestOfAnswers } from './read-response';
import type { FormResponse } from './response';

/** A response from a form, unless `channel` says otherwise. A workbook does not know when it was finished. */
export interface Returned extends Omit<FormResponse, 'finishedAt'> {
  finishedAt?: string;
  channel?: Response['channel'];
  /** When a collecting server took it in, which may be long before the team fetched it. */
  receivedAt?: string;
  /** What the sender wrote in a workbook that has no place among the answers. */
  asides?: string[];
  /** Roster columns that a questionnaire asks besides the round's own questions. */
  roster?: { column: string; value: string }[];
  /** It cannot be counted while any is left. */
  doubts?: Doubt[];
  /** How the file that it came in was read. */
  notes?: Message[];
}

/** One response as it was read from the file or pasted text named `source`, or why it could not be. */
export type Arrival = { source: string } & ({ response: Returned } | Unusable);

/** `status` is 'damaged' unless given. A workbook's code names its sender even where its answers cannot be read. */
export interface Unusable {
  damage: Message;
  status?: IntakeStatus;
  pseudonym?: string;
}

export type IntakeStatus = keyof typeof intakeMessages.status;

export interface IntakeEntry {
  source: string;
  /** '' where the sender is unknown or has withdrawn. */
  pseudonym: string;
  status: IntakeStatus;
  explanation: Message | null;
  /** Present only where the response could be counted. */
  response: Returned | null;
  /** Whether it counts unless the lead says otherwise. Late and differing responses wait for a choice. */
  proposed: boolean;
}

/** Why this response can never count in this round, if it cannot. */
function mismatch(
  study: Study,
  round: Round,
  { address, answers, doubts = [] }: Returned,
): [IntakeStatus, Message] | null {
  if (address.studyId !== study.about.originId)
    return ['wrong-study', intakeMessages.wrongStudy(address.studyName)];
  const person = byId(study.people).get(address.personId);
  if (person?.withdrawnAt) return ['withdrawn', intakeMessages.withdrawn];
  if (address.roundId !== round.id) {
    const own = byId(study.rounds).get(address.roundId);
    return [
      'wrong-round',
      own ? intakeMessages.otherRound(own.name) : intakeMessages.unknownRound(address.roundName),
    ];
  }
  if (address.kind !== round.kind || address.instrumentHash !== round.instrumentHash)
    return ['wrong-round', intakeMessages.otherQuestions];
  if (doubts.length > 0) return ['doubtful', doubtWords.undecided];
  if (!person || !round.panel.includes(person.id)) return ['not-invited', intakeMessages.notInvited];
  try {
    formKindOf(round.kind).check(study, round, person.id, answers);
    return null;
  } catch (error) {
    if (error instanceof Refusal) return ['damaged', error.reason];
    throw error;
  }
}

const isLate = ({ closedAt }: Round, { receivedAt }: Returned): boolean =>
  closedAt !== null && !(receivedAt && receivedAt <= closedAt);

/** What a response that fits the round is to the one that counts already. */
function against(
  round: Round,
  counted: Response | undefined,
  { address, answers }: Returned,
): [IntakeStatus, Message | null] {
  if (!counted) return ['new', null];
  const key = answersKey(answers);
  const isRevision = address.revises === digestOfAnswers(round.kind, counted.answers);
  if (counted.original && key === answersKey(counted.original) && !isRevision)
    return ['duplicate', intakeMessages.sinceCorrected];
  if (key === answersKey(counted.answers)) return ['duplicate', intakeMessages.alreadyCounted];
  return isRevision
    ? ['revision', intakeMessages.revision]
    : ['differing', intakeMessages.differsFromCounted];
}

/** What would become of each arrival, in their order. Nothing is written. */
export function previewIntake(study: Study, round: Round, arrivals: readonly Arrival[]): IntakeEntry[] {
  const firstSources = new Map<string, string>();
  const entries = arrivals.map((arrival): IntakeEntry => {
    const unusable = { source: arrival.source, response: null, proposed: false };
    if ('damage' in arrival)
      return {
        ...unusable,
        pseudonym: arrival.pseudonym ?? '',
        status: arrival.status ?? 'damaged',
        explanation: arrival.damage,
      };
    const { response, source } = arrival;
    const { personId } = response.address;
    const fault = mismatch(study, round, response);
    const [status, explanation] = fault ?? against(round, responseOf(study, round, personId), response);
    if (fault) {
      const pseudonym = status === 'withdrawn' ? '' : response.address.pseudonym;
      return { ...unusable, pseudonym, status, explanation };
    }

    const pseudonym = pseudonymOf(study, personId);
    if (status === 'duplicate') return { ...unusable, pseudonym, status, explanation };
    const key = personId + answersKey(response.answers);
    const twin = firstSources.get(key);
    if (twin !== undefined)
      return { ...unusable, pseudonym, status: 'duplicate', explanation: intakeMessages.sameAs(twin) };
    firstSources.set(key, source);
    return { source, pseudonym, response, status, explanation, proposed: status !== 'differing' };
  });

  const rivals = groupBy(entries, ({ response }) => response?.address.personId);
  return entries.map((entry) => {
    if (!entry.response) return entry;
    const contested = entry.proposed && (rivals.get(entry.response.address.personId)?.length ?? 0) > 1;
    const judged: IntakeEntry = contested
      ? { ...entry, status: 'differing', explanation: intakeMessages.differsInBatch, proposed: false }
      : entry;
    if (!isLate(round, entry.response)) return judged;
    return {
      ...judged,
      status: judged.proposed ? 'late' : judged.status,
      explanation: sentences([intakeMessages.late, ...(judged.explanation ? [judged.explanation] : [])]),
      proposed: false,
    };
  });
}

/** Counts the chosen responses, all or none. They are checked afresh, since the study may have changed after the preview. */
export function countResponses(edit: Edit, roundId: RoundId, chosen: readonly Returned[]): void {
  const { study } = edit;
  const round = edit.get('rounds', roundId);
  for (const [personId, own] of groupBy(chosen, ({ address }) => address.personId)) {
    if (own.length > 1) refuse(intakeMessages.onlyOne(pseudonymOf(study, personId)));
  }
  for (const response of chosen) {
    const [, reason] = mismatch(study, round, response) ?? [];
    if (reason) refuse(reason, { file: response.address.pseudonym });
    const { address, answers, channel = 'form', roster = [], consentedAt, receivedAt } = response;
    const id = recordResponse(edit, round, address.personId, answers, channel);
    formKindOf(round.kind).onCounted?.(edit, address.personId, answers);
    fillInRoster(edit, address.personId, roster);
    if (consentedAt) edit.update('responses', id, { consentedAt });
    if (receivedAt) edit.update('responses', id, { receivedAt, late: isLate(round, response) });
  }
}
