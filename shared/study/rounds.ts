import { sha256 } from '@noble/hashes/sha2';
import { bytesToHex } from '@noble/hashes/utils';
import { refuse } from '../messages/refusal';
import { roundMessages } from '../messages/rounds/rounds';
import type { Edit } from './edit';
import { mustFind } from './lookup';
import type { PersonId, ResponseId, RoundId } from './records/ids';
import type { Person } from './records/people';
import type { AnswersOf, Response, ResponseOf, Round, RoundKind, RoundOf } from './records/rounds';
import type { Study } from './study';

export function roundsOf<Kind extends RoundKind>(study: Pick<Study, 'rounds'>, kind: Kind): RoundOf<Kind>[] {
  return study.rounds
    .filter((round): round is RoundOf<Kind> => round.kind === kind)
    .sort((a, b) => a.number - b.number);
}

/** The responses that count, in the order of the round's panel. */
export function responsesTo<Kind extends RoundKind>(
  study: Pick<Study, 'responses'>,
  round: Pick<Round, 'id' | 'panel'> & { kind: Kind },
): ResponseOf<Kind>[] {
  return study.responses
    .filter((response): response is ResponseOf<Kind> => response.roundId === round.id)
    .sort((a, b) => round.panel.indexOf(a.personId) - round.panel.indexOf(b.personId));
}

/** The rounds that anyone has answered, in order. */
export function answeredRounds<Kind extends RoundKind>(
  study: Pick<Study, 'rounds' | 'responses'>,
  kind: Kind,
): RoundOf<Kind>[] {
  return roundsOf(study, kind).filter(({ id }) => study.responses.some(({ roundId }) => roundId === id));
}

export function respondentsTo(study: Pick<Study, 'people' | 'responses'>, round: Round): Person[] {
  return responsesTo(study, round).map(({ personId }) => mustFind(study.people, personId));
}

export const roleInvitedTo = ({ kind }: Pick<Round, 'kind'>): 'expert' | 'respondent' =>
  kind === 'ranking' || kind === 'pilot' ? 'respondent' : 'expert';

export function responseOf<Kind extends RoundKind>(
  study: Pick<Study, 'responses'>,
  round: Pick<Round, 'id'> & { kind: Kind },
  personId: PersonId,
): ResponseOf<Kind> | undefined {
  return study.responses.find(
    (response): response is ResponseOf<Kind> =>
      response.roundId === round.id && response.personId === personId,
  );
}

function withSortedKeys(_key: string, value: unknown): unknown {
  if (typeof value !== 'object' || value === null || Array.isArray(value)) return value;
  return Object.fromEntries(Object.entries(value).sort(([first], [second]) => (first < second ? -1 : 1)));
}

/** A fingerprint of plain data, whatever order its keys were written in. */
export function digestOf(content: unknown): string {
  const text = JSON.stringify(content, withSortedKeys);
  return bytesToHex(sha256(new TextEncoder().encode(text))).slice(0, 32);
}

function withSortedEntries(key: string, value: unknown): unknown {
  if (!Array.isArray(value) || !value.every((entry) => typeof entry === 'object' && !Array.isArray(entry)))
    return withSortedKeys(key, value);
  return value.map((entry) => JSON.stringify(entry, withSortedEntries)).sort();
}

/** The same for the same answers, in whatever order they were given. A ranking's order is its answer, and counts. */
export function answersKey(answers: AnswersOf<RoundKind>): string {
  return JSON.stringify(answers, withSortedEntries);
}

/** A table shows who answered, not who was asked: a round that is only that is no evidence of a full response. */
export function knowsInvitations(study: Pick<Study, 'responses'>, round: Round): boolean {
  const channels = responsesTo(study, round).map(({ channel }) => channel);
  return (
    round.invitationsKnown ??
    (channels.length < round.panel.length ||
      !channels.includes('table') ||
      channels.some((channel) => channel !== 'table' && channel !== 'typed'))
  );
}

/** Call before changing a round's panel or responses by hand, which would otherwise pass for evidence of invitations. */
export function keepInvitationsUnknown(edit: Edit, id: RoundId): void {
  if (!knowsInvitations(edit.study, edit.get('rounds', id)))
    edit.update('rounds', id, { invitationsKnown: false });
}

export interface RoundSetup {
  invitationsKnown?: boolean;
  name: string;
  panel: PersonId[];
  instructions: string;
  consent: string;
}

/** For a round that the team starts by hand. With nobody chosen yet, a table imported later would pass for a full response. */
export function asInvited<Setup extends RoundSetup>(setup: Setup): Setup {
  return setup.panel.length > 0 ? { ...setup, invitationsKnown: true } : setup;
}

type CommonFields = Pick<Round, keyof RoundSetup | 'number' | 'createdAt' | 'closedAt' | 'instrumentHash'>;

/** The fields every new round starts with. `instrument` is whatever defines its questions. */
export function newRoundFields(
  edit: Edit,
  kind: RoundKind,
  setup: RoundSetup,
  instrument: unknown,
): CommonFields {
  const { name, panel, invitationsKnown, instructions, consent } = setup;
  const number = (roundsOf(edit.study, kind).at(-1)?.number ?? 0) + 1;
  return {
    name,
    panel,
    ...(invitationsKnown !== undefined && { invitationsKnown }),
    instructions,
    consent,
    number,
    createdAt: edit.now,
    closedAt: null,
    instrumentHash: digestOf(instrument),
  };
}

/** Whether the answers are as the person gave them, and not as the team typed them up. Typing over them takes a reason. */
export function isOwnResponse(response: Pick<Response, 'channel'> | undefined): boolean {
  return response !== undefined && response.channel !== 'typed';
}

/**
 * Stores a person's answers to a round in place of any they gave before, and counts them among its panel.
 * Typing over their own answers is a correction: it takes a `reason`, and the original is kept.
 */
export function recordResponse<Kind extends RoundKind>(
  edit: Edit,
  round: { id: RoundId; kind: Kind },
  personId: PersonId,
  answers: AnswersOf<Kind>,
  channel: Response['channel'],
  reason: string = '',
): ResponseId {
  if (channel !== 'table') keepInvitationsUnknown(edit, round.id);
  const { panel, closedAt } = edit.get('rounds', round.id);
  if (!panel.includes(personId)) edit.update('rounds', round.id, { panel: [...panel, personId] });
  const earlier: Response | undefined = responseOf(edit.study, round, personId);
  // The same answers sent again are no new response, and so no late one.
  if (earlier && answersKey(earlier.answers) === answersKey(answers)) return earlier.id;

  const { original, corrections, ...kept } = earlier ?? {};
  if (earlier && channel === 'typed' && isOwnResponse(earlier)) {
    if (!reason.trim()) refuse(roundMessages.needsReason(edit.get('people', personId).pseudonym));
    edit.put('responses', {
      ...earlier,
      answers,
      original: original ?? earlier.answers,
      corrections: [...(corrections ?? []), { at: edit.now, reason: reason.trim() }],
    } as Response);
    return earlier.id;
  }
  const id = earlier?.id ?? edit.newId<ResponseId>();
  edit.put('responses', {
    // A table is laid over what was there, corrections included. Otherwise only the record of consent stays.
    ...(channel === 'table' ? earlier : kept),
    id,
    kind: round.kind,
    roundId: round.id,
    personId,
    receivedAt: edit.now,
    channel,
    // Mending what the team typed up does not make the person late.
    late: earlier && channel === 'typed' ? earlier.late : closedAt !== null,
    answers,
  } as Response);
  return id;
}
