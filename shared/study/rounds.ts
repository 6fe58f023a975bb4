import { sha256 } from '@noble/hashes/sha2';
import { bytesToHex } from '@noble/hashes/utils';
import type { Edit } from './edit';
import type { PersonId, ResponseId, RoundId } from './records/ids';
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

export interface RoundSetup {
  name: string;
  panel: PersonId[];
  instructions: string;
  consent: string;
}

type CommonFields = Pick<Round, keyof RoundSetup | 'number' | 'createdAt' | 'closedAt' | 'instrumentHash'>;

/** The fields every new round starts with. `instrument` is whatever defines its questions. */
export function newRoundFields(
  edit: Edit,
  kind: RoundKind,
  setup: RoundSetup,
  instrument: unknown,
): CommonFields {
  const { name, panel, instructions, consent } = setup;
  const number = (roundsOf(edit.study, kind).at(-1)?.number ?? 0) + 1;
  return {
    name,
    panel,
    instructions,
    consent,
    number,
    createdAt: edit.now,
    closedAt: null,
    instrumentHash: digestOf(instrument),
  };
}

/** Stores a person's answers to a round in place of any they gave before, and counts them among its panel. */
export function recordResponse<Kind extends RoundKind>(
  edit: Edit,
  round: { id: RoundId; kind: Kind },
  personId: PersonId,
  answers: AnswersOf<Kind>,
  channel: Response['channel'],
): ResponseId {
  const { panel, closedAt } = edit.get('rounds', round.id);
  if (!panel.includes(personId)) edit.update('rounds', round.id, { panel: [...panel, personId] });
  const earlier = responseOf(edit.study, round, personId);
  const id = earlier?.id ?? edit.newId<ResponseId>();
  const late = closedAt !== null;
  edit.put('responses', {
    // Keeps the record of consent.
    ...earlier,
    id,
    kind: round.kind,
    roundId: round.id,
    personId,
    receivedAt: edit.now,
    channel,
    late,
    answers,
  } as Response);
  return id;
}
