import { compareReleases } from '@shared/analysis/publish/compare-releases';
import { findingsOf, publicationOfRelease } from '@shared/analysis/publish/publication';
import { readinessOf } from '@shared/analysis/publish/readiness';
import { traceOf, weightSteps } from '@shared/analysis/publish/trace';
import { draftRelease, verifyRelease } from '@shared/analysis/publish/verify';
import { treeWeights } from '@shared/analysis/weights/tree-weights';
import { readStudyFile, writeStudyFile } from '@shared/formats/study-file';
import { typeset } from '@shared/report/document/typeset';
import { studyReport } from '@shared/report/study-report';
import type { Edit } from '@shared/study/edit';
import { previewWithdrawal, withdraw } from '@shared/study/panel/withdraw';
import { ensurePerson, findPerson } from '@shared/study/people';
import { addRelease } from '@shared/study/publish/releases';
import type { Release } from '@shared/study/records/releases';
import type { PersonId } from '@shared/study/records/ids';
import type { Transcript } from '@shared/study/records/transcripts';
import {
  addCases,
  caseOfTranscript,
  describeCase,
  linkInterviewee,
  removeCases,
} from '@shared/study/scorers/cases';
import { saveRubric } from '@shared/study/scorers/rubrics';
import type { Study } from '@shared/study/study';
import { removeTranscript } from '@shared/study/transcripts/transcripts';
import { addNode, removeNode, rewordNode } from '@shared/study/tree-commands';
import { changeWeightSettings } from '@shared/study/weights/settings';
import fc from 'fast-check';
import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { folderStudy } from '../../support/folder';
import { sampleStudy } from '../../support/sample';
import { testStudy } from '../../support/study';
import { QUICK, SMALL, tableIn } from './support';

const sample = await sampleStudy();
const nodeId = (name: string, study: Study = sample) => study.nodes.find((node) => node.name === name)!.id;

function released(study: Study) {
  const state = testStudy(study);
  state.run((edit) => addRelease(edit, '1.0', draftRelease(edit.study, QUICK, '1')));
  return state;
}
const verified = ({ about, releases }: Study, release: Release = releases[0]!) =>
  verifyRelease(about, release);

describe('verifying a release', () => {
  const { study } = released(sample);
  const altered = (alter: (release: Release) => void) => {
    const release = structuredClone(study.releases[0]!);
    alter(release);
    return verified(study, release);
  };

  it('passes after a trip through a study file, whatever was done to the study since', () => {
    const state = testStudy(study);
    state.run((edit) => {
      removeNode(edit, nodeId('Noticing'));
      changeWeightSettings(edit, { method: 'geometric' });
      for (const { id } of sample.responses) edit.remove('responses', id);
    });
    const reread = readStudyFile({ name: 'x', bytes: writeStudyFile({ study: state.study, log: [] }) }).study;
    expect(verified(reread)).toMatchObject({ status: 'verified', differences: [] });
    expect(verified(reread).figures).toBeGreaterThan(1000);
  });

  it('names the mean of whichever one rating was altered', () => {
    const check = (responsePlace: number, ratingPlace: number) => {
      let key = '';
      const { status, differences } = altered(({ inputs }) => {
        const responses = inputs.responses.filter((response) => response.kind === 'rating');
        const { roundId, answers } = responses[responsePlace % responses.length]!;
        const rating = answers.ratings[ratingPlace % answers.ratings.length]!;
        rating.value = rating.value === 1 ? 2 : 1;
        key = `round/${roundId}/relevance/${rating.nodeId}`;
      });
      expect(status).toBe('differs');
      expect(differences.filter(({ measure }) => measure.en === 'Mean').map((each) => each.key)).toEqual([
        key,
      ]);
    };
    fc.assert(fc.property(fc.nat(), fc.nat(), check), { numRuns: 5 });
  });

  it('catches an altered judgment, an altered figure, a missing figure and broken inputs', () => {
    const judgment = altered(({ inputs }) => {
      inputs.responses.find((response) => response.kind === 'pairwise')!.answers.judgments[0]!.value *= 2;
    });
    expect(judgment.differences[0]?.subject.en).toBe('Matrix of Categories, Noticing : Reasoning');
    const figure = altered(
      ({ figures }) =>
        void (figures.findLast(({ key }) => key.startsWith('node/'))!.values.globalWeight! += 1e-6),
    );
    expect(figure.differences.map(({ subject, measure }) => [subject.en, measure.en])).toEqual([
      ['Conduct > Self-command > Changing course', 'Global weight'],
    ]);
    expect(altered(({ figures }) => figures.pop()).status).toBe('differs');
    expect(altered(({ inputs }) => inputs.nodes.shift())).toMatchObject({
      status: 'differs',
      fault: { en: expect.stringContaining('contradict') },
    });
  });

  it('catches a measure deleted throughout, and a new release passed off as an old one', () => {
    const withoutV = altered((release) => {
      for (const { values } of release.figures) delete values.aikenV;
      release.methods!.kinds = release.methods!.kinds.filter((kind) => !kind.endsWith('/aikenV'));
    });
    expect(withoutV.differences[0]).toMatchObject({ measure: { en: "Aiken's V" }, before: undefined });
    const backdated = altered((release) => {
      delete release.methods;
      release.figures.at(-1)!.values.low! += 0.001;
    });
    expect(backdated.status).toBe('differs');
  });

  it.each(['Expert 1', 'Expert 14', 'Coder A'])(
    'is superseded, and keeps nothing of them, once %s withdraws',
    (name) => {
      const state = testStudy(study);
      const { id } = findPerson(study, name)!;
      state.run((edit) => withdraw(edit, id));
      const text = JSON.stringify(state.study.releases);
      expect(text).not.toContain(id);
      expect(text).not.toMatch(new RegExp(`${name}\\b`));
      expect(verified(state.study).status).toBe('superseded');
      expect(() =>
        readStudyFile({ name: 'x', bytes: writeStudyFile({ study: state.study, log: [] }) }),
      ).not.toThrow();
    },
  );

  it('is superseded by an interviewee who was added and linked only afterwards', () => {
    const { id: transcriptId } = sample.transcripts[0]!;
    const unlinked = testStudy(sample);
    unlinked.run((edit) => edit.update('transcripts', transcriptId, { intervieweeId: null }));
    const state = released(unlinked.study);
    const id = state.run((edit) => ensurePerson(edit, 'Latecomer', 'interviewee'));
    state.run((edit) => edit.update('transcripts', transcriptId, { intervieweeId: id }));
    state.run((edit) => withdraw(edit, id));
    expect(verified(state.study).status).toBe('superseded');
    expect(state.study.releases[0]!.corpus).toBeNull();
    expect(JSON.stringify(state.study.releases[0]!.inputs)).not.toContain(transcriptId);
  });

  it('still passes when someone who gave nothing withdraws', async () => {
    const before = testStudy(await folderStudy(SMALL));
    const id = before.run((edit) => ensurePerson(edit, 'Idle', 'expert'));
    before.run((edit) => addRelease(edit, '1.0', draftRelease(edit.study, QUICK, '1')));
    before.run((edit) => withdraw(edit, id));
    expect(verified(before.study).status).toBe('verified');
  });
});

describe('a release of the first edition', () => {
  const bytes = readFileSync('fixtures/formats/v1/every-kind.facetwork');
  const { about, releases } = readStudyFile({ name: 'every-kind', bytes }).study;
  const release = releases.at(-1)!;

  it('verifies, and names each method corrected since with both values', () => {
    const { status, corrections } = verifyRelease(about, release);
    expect(status).toBe('verified');
    expect(corrections.map(({ key }) => key)).toEqual(
      expect.arrayContaining(['kappaIntervals', 'weightIntervals']),
    );
    const { key, measureKey, before, after } = corrections.find((each) => each.key === 'weightIntervals')!
      .differences[0]!;
    expect(before).toBe(release.figures.find((group) => group.key === key)!.values[measureKey]);
    expect(after).not.toBe(before);
  });

  it.each([
    ['altered', (values: Record<string, number | null>) => void (values.low! += 1e-6)],
    ['deleted', (values: Record<string, number | null>) => void delete values.low],
  ])('fails when an interval of a corrected method is %s', (_, tamper) => {
    const tampered = structuredClone(release);
    tamper(tampered.figures.find(({ key, values }) => key.startsWith('node/') && values.low)!.values);
    expect(verifyRelease(about, tampered)).toMatchObject({
      status: 'differs',
      differences: [{ measureKey: 'low' }],
    });
  });

  it('is not said to lack the item rounds that it never froze', () => {
    const { study } = readStudyFile({ name: 'every-kind', bytes });
    const { summary } = compareReleases(release, draftRelease(study, release.resampling, release.engine));
    const unfrozen = study.rounds.filter(({ kind }) => kind === 'validation');
    expect(unfrozen).not.toEqual([]);
    for (const { name } of unfrozen) expect(JSON.stringify(summary)).not.toContain(name);
  });

  it('keeps its published intervals in a report made now', () => {
    const publication = publicationOfRelease(about, release);
    const findings = findingsOf(publication);
    const { rows } = tableIn(typeset(studyReport(publication, findings), 'en'), 'framework');
    const { low, high } = release.figures.find(
      ({ key }) => key === `node/${findings.weights.nodes[0]!.id}`,
    )!.values;
    expect(rows[0]!.cells.map(({ values }) => values)).toContainEqual([low, high]);
  });
});

it('compares the nodes, settings and figures of two releases', async () => {
  const small = await folderStudy(SMALL);
  const state = testStudy(small);
  state.run((edit) => {
    rewordNode(edit, nodeId('Heart', small), { name: 'Feeling' });
    removeNode(edit, nodeId('Memory', small));
    addNode(edit, nodeId('Hands', small), { name: 'Craft' });
    changeWeightSettings(edit, { maxCr: 0.2 });
  });
  const [earlier, later] = [draftRelease(small, QUICK, '1'), draftRelease(state.study, QUICK, '1')];
  expect(compareReleases(earlier, earlier)).toEqual({ summary: [], nodes: [], settings: [], others: [] });
  const { summary, nodes, settings, others } = compareReleases(earlier, later);
  // Plans goes from 3/4 of Mind's 4/7 to all of it.
  expect(
    nodes.map(({ node, changes, weightChange }) => [node.name, changes.map(({ en }) => en), weightChange]),
  ).toEqual([
    ['Plans', ['Weighed differently among its siblings'], expect.closeTo(1 / 7, 9)],
    ['Feeling', ['Renamed from "Heart"'], expect.closeTo(0, 9)],
    ['Craft', ['Added'], null],
    ['Memory', ['Removed'], null],
  ]);
  expect(summary.map(({ en }) => en)).toEqual([
    'The framework changed. Reworded: 1 category. Added: 1 dimension. Dropped: 1 dimension.',
    '1 setting or method differs.',
  ]);
  expect(settings.map(({ before, after }) => [before.en, after.en])).toEqual([['0.1', '0.2']]);
  expect(others.map(({ subject }) => subject.en)).toContain('Matrix of Mind');
});

describe('readiness', () => {
  const findingsIn = (study: Study) =>
    Object.fromEntries(
      readinessOf(study).map(({ id, findings }) => [
        id,
        findings.map(({ subject }) => (typeof subject === 'string' ? subject : subject.en)),
      ]),
    );

  it('does not take a decision on round 1 for an answer to a failure in round 2', () => {
    expect(findingsIn(sample)).toMatchObject({
      thresholds: ['Standing', 'Own bias'],
      experts: ['Expert 19'],
      definitions: [],
      ratings: [],
      weights: [],
      matrices: [],
    });
  });

  it('finds what a late change leaves undone', () => {
    const state = testStudy(sample);
    state.run((edit) => {
      addNode(edit, nodeId('Support'), { name: 'Presence' });
      rewordNode(edit, nodeId('Tact'), { name: 'Tactfulness' });
    });
    expect(findingsIn(state.study)).toMatchObject({
      definitions: ['Presence'],
      evidence: expect.arrayContaining(['Presence']),
      ratings: ['Tactfulness', 'Presence'],
      weights: ['Support'],
    });
  });
});

it('traces a merged facet through its forerunners to the product of its path', () => {
  const { ratings, decisions, evidence } = traceOf(sample, nodeId('Repair'));
  expect(ratings.map(({ round, result, own }) => [round.number, result.node.name, own])).toEqual([
    [1, 'Apologising', false],
    [1, 'Making amends', false],
    [2, 'Repair', true],
  ]);
  expect(decisions.map(({ decision }) => decision.action)).toEqual(['merge']);
  expect(evidence.segments.length).toBeGreaterThan(0);
  const path = weightSteps(treeWeights(sample), nodeId('Repair')).map(({ node }) => node);
  expect(path.map(({ name }) => name)).toEqual(['Relating', 'Handling conflict', 'Repair']);
  expect(path.reduce((product, { localWeight }) => product * localWeight!, 1)).toBeCloseTo(
    path[2]!.globalWeight!,
    14,
  );
});

describe('someone who is linked to an interview only later', () => {
  async function unlinked() {
    const state = testStudy(
      await folderStudy({
        ...SMALL,
        'transcripts/Ward.txt':
          'Interviewer: How?\nParticipant: On nights I count the keys twice, then I sit. Tea helps.',
      }),
    );
    return { state, transcript: state.study.transcripts[0]! };
  }

  function link(edit: Edit, transcript: Transcript) {
    const id = ensurePerson(edit, 'Latecomer', 'interviewee');
    linkInterviewee(edit, transcript.id, id);
    return id;
  }

  it('takes along an example that quotes part of a sentence, and a short one is listed', async () => {
    const { state, transcript } = await unlinked();
    const points = ['I count the keys twice', 'Tea helps', 'Checks the door'].map((example, score) => ({
      score,
      description: '',
      example,
      quotedId: null,
    }));
    state.run((edit) => saveRubric(edit, { name: 'Care', nodeId: null, definition: '', points }));
    const id = state.run((edit) => link(edit, transcript));
    expect(previewWithdrawal(state.study, id).traces).toMatchObject([
      { text: 'I count the keys twice', isSure: true },
      { text: 'Tea helps', isSure: false },
    ]);
    state.run((edit) => withdraw(edit, id));
    expect(state.study.rubrics[0]!.points.map(({ example }) => example)).toEqual([
      '[…]',
      'Tea helps',
      'Checks the door',
    ]);
  });

  it('supersedes a release, although the interview has been deleted', async () => {
    const { state: before, transcript } = await unlinked();
    const state = released(before.study);
    const id = state.run((edit) => link(edit, transcript));
    state.run((edit) => removeTranscript(edit, transcript.id));
    expect(verified(state.study).status).toBe('verified');
    state.run((edit) => withdraw(edit, id));
    expect(verified(state.study).status).toBe('superseded');
    expect(state.study.releases[0]).toMatchObject({
      inputs: { transcripts: [] },
      personIds: expect.not.arrayContaining([id]),
    });
  });

  it.each<[string, (edit: Edit, transcript: Transcript, caseId: string) => PersonId]>([
    ['by its interview', link],
    [
      'and then deleted',
      (edit, transcript, caseId) => {
        const id = link(edit, transcript);
        removeCases(edit, [caseId]);
        return id;
      },
    ],
    [
      'by name',
      (edit, _, caseId) => {
        describeCase(edit, caseId, { person: 'Latecomer' });
        return ensurePerson(edit, 'Latecomer', 'respondent');
      },
    ],
  ])('takes a case out of a release, if it was linked %s', async (_, linkCase) => {
    const { state: before, transcript } = await unlinked();
    const [caseId] = before.run((edit) => addCases(edit, [caseOfTranscript(transcript)]));
    const state = released(before.study);
    expect(state.study.releases[0]!.inputs.cases).toHaveLength(1);
    state.run((edit) => withdraw(edit, linkCase(edit, transcript, caseId!)));
    expect(state.study.releases[0]!.inputs.cases).toEqual([]);
  });
});
