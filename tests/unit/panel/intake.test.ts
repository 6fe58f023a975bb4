import { buildForm } from '@shared/exchange/forms/build-form';
import { countResponses, previewIntake } from '@shared/exchange/forms/intake';
import type { FormResponse } from '@shared/exchange/forms/response';
import { closeRound, deleteRound, reviseRound } from '@shared/study/panel/round-commands';
import { withdraw } from '@shared/study/panel/withdraw';
import { expect, test } from 'vitest';
import { studyWithRound } from '../../support/rounds';

function setUp() {
  const made = studyWithRound();
  const { state, round } = made;
  const preview = (...responses: FormResponse[]) =>
    previewIntake(
      state.study,
      round(),
      responses.map((response, index) => ({ source: `file ${index + 1}`, response })),
    );
  return {
    ...made,
    preview,
    verdicts: (...responses: FormResponse[]) =>
      preview(...responses).map(({ status, proposed }) => (proposed ? `${status}, counts` : status)),
    count: (...responses: FormResponse[]) => state.run((edit) => countResponses(edit, round().id, responses)),
  };
}

test('a response counts once, however often it arrives', () => {
  const { state, responseBy, verdicts, count } = setUp();
  const response = responseBy(0, [4, 3]);
  expect(verdicts(response, { ...response, finishedAt: '2026-02-02T00:00:00.000Z' })).toEqual([
    'new, counts',
    'duplicate',
  ]);
  count(response);
  expect(verdicts(response)).toEqual(['duplicate']);
  expect(state.study.responses).toMatchObject([
    { channel: 'form', late: false, consentedAt: response.consentedAt },
  ]);
});

test('differing responses wait for a choice, and only one can be chosen', () => {
  const { state, responseBy, verdicts, count } = setUp();
  const [first, second] = [responseBy(0, [4, 3]), responseBy(0, [1, 3])];
  expect(verdicts(first, second, responseBy(1, [4, 3]))).toEqual(['differing', 'differing', 'new, counts']);
  expect(() => count(first, second)).toThrow('Only one response from Expert 1');
  count(first);
  expect(verdicts(second)).toEqual(['differing']);
  count(second);
  expect(state.study.responses.map(({ answers }) => answers)).toEqual([second.answers]);
});

test('a form sent to revise answers replaces those answers and no others', () => {
  const { responseBy, verdicts, count } = setUp();
  count(responseBy(0, [4, 3]));
  const revision = responseBy(0, [4, 4]);
  expect(verdicts(revision)).toEqual(['revision, counts']);
  count(responseBy(0, [2, 2]));
  expect(verdicts(revision)).toEqual(['differing']);
});

test('a late response waits for a choice and is marked', () => {
  const { state, round, responseBy, verdicts, count } = setUp();
  state.run((edit) => closeRound(edit, round().id));
  expect(verdicts(responseBy(0, [4, 3]))).toEqual(['late']);
  count(responseBy(0, [4, 3]));
  expect(state.study.responses).toMatchObject([{ late: true }]);
});

test('a response that does not belong is named, and spoils the whole step if chosen', () => {
  const { state, panel, round, addRound, responseBy, preview, count } = setUp();
  const sound = responseBy(0, [4, 3]);
  const sentTo = (address: object) => ({ ...sound, address: { ...sound.address, ...address } });
  const strays = [
    sentTo({ studyId: 'other', studyName: 'Trust' }),
    sentTo({ roundId: addRound('Round 2') }),
    sentTo({ instrumentHash: '0' }),
    responseBy(0, [5, 3]),
    responseBy(1, [4, 3]),
    responseBy(2, [4, 3]),
  ];
  state.run((edit) => withdraw(edit, panel[1]!));
  state.run((edit) => reviseRound(edit, round().id, { ...round(), panel: [panel[0]!] }));
  expect(preview(...strays)).toMatchObject([
    { status: 'wrong-study', explanation: { en: expect.stringContaining('"Trust"') } },
    { status: 'wrong-round', explanation: { en: expect.stringContaining('"Round 2"') } },
    { status: 'wrong-round' },
    { status: 'damaged' },
    { status: 'withdrawn', pseudonym: '' },
    { status: 'not-invited', pseudonym: 'Expert 3' },
  ]);
  for (const stray of strays) expect(() => count(sound, stray)).toThrow();
  expect(state.study.responses).toEqual([]);
});

test("a form holds nothing of another invitee's", () => {
  const { state, panel, round, responseBy, count } = setUp();
  count(responseBy(1, [1, 2], 'A private remark'));
  const text = JSON.stringify(buildForm<'rating'>(state.study, round(), panel[0]!, 'en'));
  for (const secret of [panel[1]!, 'Expert 2', 'A private remark']) expect(text).not.toContain(secret);
});

test('whoever answered stays invited under the text they agreed to, until the round goes', () => {
  const { state, round, responseBy, count } = setUp();
  count(responseBy(0, [4, 3]));
  const revise = (change: object) => () =>
    state.run((edit) => reviseRound(edit, round().id, { ...round(), ...change }));
  expect(revise({ panel: [] })).toThrow('Expert 1 has answered');
  expect(revise({ consent: 'Other terms' })).toThrow('can no longer change');
  state.run((edit) => deleteRound(edit, round().id));
  expect(state.study).toMatchObject({ rounds: [], responses: [] });
});

test('a later response without consent keeps the record of the first consent', () => {
  const { state, responseBy, count } = setUp();
  const first = responseBy(0, [4, 3]);
  count(first);
  count({ ...responseBy(0, [1, 3]), consentedAt: null });
  expect(state.study.responses).toMatchObject([{ consentedAt: first.consentedAt }]);
});
