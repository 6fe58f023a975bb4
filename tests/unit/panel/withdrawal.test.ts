import { readStudyFile, writeStudyFile } from '@shared/formats/study-file';
import { ensurePerson, findPerson } from '@shared/study/people';
import { restateReason } from '@shared/study/decisions/decide';
import { contactOf, savePerson } from '@shared/study/panel/roster';
import { previewWithdrawal, withdraw } from '@shared/study/panel/withdraw';
import type { Study } from '@shared/study/study';
import { mentionsWord } from '@shared/text/mentions-word';
import { expect, test } from 'vitest';
import { sampleStudy } from '../../support/sample';
import { testStudy } from '../../support/study';

const sample = await sampleStudy();
const saved = (study: Study) =>
  readStudyFile({ name: 'study', bytes: writeStudyFile({ study, log: [] }) }).study;

test.each(['Expert 1', 'Expert 5', 'Expert 7', 'Expert 19', 'Coder B'])(
  'nothing of %s remains in the saved study',
  (pseudonym) => {
    const state = testStudy(sample);
    const person = findPerson(sample, pseudonym)!;
    const { id } = person;
    state.run((edit) =>
      savePerson(
        edit,
        {
          ...person,
          ...contactOf(sample, id),
          field: 'Falconry',
          name: 'Real Name',
          email: 'real@example.org',
        },
        id,
      ),
    );
    const theirWords = [
      ...sample.transcripts
        .filter(({ intervieweeId }) => intervieweeId === id)
        .map(({ text }) => text.slice(300, 380)),
      ...sample.memos.filter(({ authorId }) => authorId === id).map(({ text }) => text),
      ...sample.responses.flatMap((response) =>
        response.personId === id && response.kind === 'rating'
          ? response.answers.comments.map(({ text }) => text)
          : [],
      ),
    ];

    state.run((edit) => withdraw(edit, id));

    const text = JSON.stringify(saved(state.study));
    expect(text.split(id), 'only the empty shell has the id').toHaveLength(2);
    expect(
      [pseudonym, 'Falconry', 'Real Name', 'real@example.org'].filter((name) => mentionsWord(text, name)),
    ).toEqual([]);
    for (const words of theirWords) expect(text).not.toContain(JSON.stringify(words).slice(1, -1));
    expect(state.study.responses).toEqual(sample.responses.filter(({ personId }) => personId !== id));
    expect(state.study.nodes).toBe(sample.nodes);
    for (const name of [pseudonym.toUpperCase(), 'real name'])
      expect(() => state.run((edit) => ensurePerson(edit, name, 'expert'))).toThrow('has withdrawn');
  },
);

test('the study still opens when everyone has withdrawn', () => {
  const state = testStudy(sample);
  for (const { id } of sample.people) state.run((edit) => withdraw(edit, id));
  expect(saved(state.study)).toMatchObject({ responses: [], transcripts: [], sheets: [], adjudications: [] });
});

test("the preview counts what goes, and finds the name in others' text", () => {
  const state = testStudy(sample);
  const previewFor = (name: string) => previewWithdrawal(state.study, findPerson(sample, name)!.id);
  state.run((edit) => restateReason(edit, sample.decisions[0]!.id, 'As Expert 15 argued.'));
  expect(previewFor('Expert 15').stillNamedIn).toEqual(['decisions']);
  const { deleted, changed, stillNamedIn } = previewFor('Expert 1');
  expect([deleted.get('transcripts'), changed.get('meetings'), stillNamedIn]).toEqual([1, 1, []]);
});
