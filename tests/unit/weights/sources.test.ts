import { weightFigures } from '@shared/analysis/weights/frozen-figures';
import { treeWeights } from '@shared/analysis/weights/tree-weights';
import { refuseFaults } from '@shared/analysis/weights/weighted-sets';
import { publicationOf } from '@shared/analysis/publish/publication';
import { textFile } from '@shared/formats/file';
import { readStudyFolder, writeStudyFolder } from '@shared/formats/folder/study-folder';
import { weightingInWords } from '@shared/messages/weights/sources';
import { exporterOf } from '@shared/report/exports/exporter';
import { differenceMatrix } from '@shared/stats/ahp/mean-ratings';
import { fixedContext } from '@shared/study/context';
import type { Study } from '@shared/study/study';
import { describe, expect, it } from 'vitest';
import { proseOf, reportOf } from '../publish/support';

const RESAMPLING = { resamples: 50, seed: 1 };
const FILES = {
  'framework.csv': 'category,dimension,weight\nA,,60%\nA,a1,1\nA,a2,3\nB,,40\nB,b1,\nB,b2,2',
  'ratings.csv': 'item,Ada,Bo,Cy\nA,5,4,3\nB,2,3,4\na1,5,5,5\na2,4,5,4\nb1,1,2,3\nb2,4,4,4',
  'comparisons.csv': 'expert,parent,left,right,value\nAda,,A,B,8\nBo,,A,B,1',
  'panel.csv': 'pseudonym,Seniority\nAda,2\nBo,1\nCy,1',
};

async function studyOf(settings: object, changes: Record<string, string> = {}) {
  const texts = { ...FILES, 'study.json': JSON.stringify({ scale: '1-5', ...settings }), ...changes };
  const files = Object.entries(texts).map(([path, text]) => ({ path, read: () => textFile(path, text) }));
  return (await readStudyFolder(files, { name: 'Study' }, fixedContext())).study;
}

const locals = (study: Study) => treeWeights(study).nodes.map(({ localWeight }) => localWeight);
const near = (weights: (number | null)[]) => weights.map((weight) => weight && expect.closeTo(weight, 12));
const notesOf = (study: Study) =>
  treeWeights(study, RESAMPLING)
    .notes.map(({ en }) => en)
    .join('\n');

// Every expected weight is by hand.
describe('weights from', () => {
  it('means are each mean over their sum, from the last round that rated the node', async () => {
    expect(locals(await studyOf({ weightsFrom: 'means' }))).toEqual(
      near([4 / 7, 15 / 28, 13 / 28, 3 / 7, 1 / 3, 2 / 3]),
    );
    const { 'ratings.csv': first, ...rest } = FILES;
    const texts = {
      ...rest,
      'ratings-1.csv': first,
      'ratings-2.csv': 'item,Ada,Bo\nb1,4,4\na1,5,5',
      'study.json': '{"scale": "1-5", "weightsFrom": "means"}',
    };
    const files = Object.entries(texts).map(([path, text]) => ({ path, read: () => textFile(path, text) }));
    const { study } = await readStudyFolder(files, { name: 'Study' }, fixedContext());
    expect(locals(study).slice(4)).toEqual(near([0.5, 0.5]));
  });

  it('the means of a Lawshe round are said to be of necessity', async () => {
    const study = await studyOf(
      { scale: 'lawshe', weightsFrom: 'means', weightCriterion: 'relevance' },
      { 'ratings.csv': 'item,Ada,Bo\nA,essential,essential\nB,essential,not necessary' },
    );
    const said = [proseOf(reportOf(study)), notesOf(study), weightingInWords(treeWeights(study)).en];
    for (const text of said) expect(text).toMatch(/(of|on) necessity/);
    expect(said.join()).not.toMatch(/relevance/i);
  });

  it('differences of means take a point for each step begun, and have no interval beneath them', async () => {
    expect([...differenceMatrix([4.35, 4.1, 4.1, 1], 0.25).cells.subarray(0, 8)]).toEqual([
      1, 2, 2, 9, 0.5, 1, 1, 9,
    ]);
    const study = await studyOf({
      weightsFrom: 'category=mean-differences,dimension=means',
      differenceStep: 0.5,
    });
    const [a, a1] = treeWeights(study, RESAMPLING).nodes;
    expect(a).toMatchObject({
      localWeight: expect.closeTo(0.75),
      localInterval: null,
      weightSource: 'mean-differences',
    });
    expect(a1).toMatchObject({ localInterval: [expect.any(Number), expect.any(Number)], interval: null });
    expect(notesOf(study)).toContain('says nothing of the experts');
    const { nodes } = treeWeights(await studyOf({ weightsFrom: 'mean-differences' }), RESAMPLING);
    expect(nodes.flatMap((node) => node.interval ?? node.localInterval ?? [])).toEqual([]);
  });

  it('typed values are rescaled with a note, and a member without one leaves its set unweighted', async () => {
    const study = await studyOf({ weightsFrom: 'typed' });
    expect(locals(study)).toEqual(near([0.6, 0.25, 0.75, 0.4, null, null]));
    expect(notesOf(study)).toMatch(/A: The typed values sum to 4.*\nB: No weight is typed for b1/);
  });

  it('means are refused on a scale with negative points', async () => {
    const study = await studyOf({ weightsFrom: 'means', scale: { low: -1, high: 5 } });
    expect(() => refuseFaults(treeWeights(study))).toThrow('negative points');
  });
});

describe('weighted experts', () => {
  const settings = { weightsFrom: 'dimension=means', expertWeights: 'seniority', setSources: { A: 'typed' } };

  it('count by their value in geometric and arithmetic means', async () => {
    // (8² · 1)^⅓ = 4, and b1 has (2 · 1 + 2 + 3) / 4 against 4.
    expect(locals(await studyOf(settings))).toEqual(near([0.8, 0.25, 0.75, 0.2, 1.75 / 5.75, 4 / 5.75]));
    expect(locals(await studyOf({ ...settings, aggregate: 'priorities' }))[0]).toBeCloseTo(
      (16 / 9 + 0.5) / 3,
      12,
    );
  });

  it('are refused by name where they have no value', async () => {
    const study = await studyOf(settings, { 'panel.csv': 'pseudonym,Seniority\nAda,2\nBo,\nCy,1' });
    expect(() => refuseFaults(treeWeights(study))).toThrow('no positive value for Bo');
  });

  it('take a decimal comma, but not one that may stand for thousands', async () => {
    const valued = (ada: string, others: string) =>
      studyOf(settings, { 'panel.csv': `pseudonym;Seniority\nAda;${ada}\nBo;${others}\nCy;${others}` });
    expect(locals(await valued('0,250', '0,125'))[0]).toBeCloseTo(0.8, 12);
    const unclear = await valued('1,200', '600');
    expect(() => refuseFaults(treeWeights(unclear))).toThrow(/Ada.*thousands/);
  });

  it('are said in Methods to count by years of experience, not by a column key', async () => {
    const study = await studyOf(
      { ...settings, expertWeights: 'years' },
      { 'panel.csv': 'pseudonym,years\nAda,2\nBo,1\nCy,1' },
    );
    expect(proseOf(reportOf(study))).toContain('experts were weighted by their years of experience');
  });

  it('give the same figures once de-identified and written as a folder, and the report names every source', async () => {
    const study = await studyOf(settings);
    const publication = publicationOf(study, RESAMPLING, 'test');
    const disclosure = { identities: true, comments: false, transcripts: false, language: 'en' } as const;
    const files = writeStudyFolder(publication.study, disclosure).map((file) => ({
      path: file.name,
      read: () => file,
    }));
    const copy = (await readStudyFolder(files, { name: 'Copy' }, fixedContext())).study;
    const values = (own: Study) => weightFigures(own, RESAMPLING).map((group) => group.values);
    expect(values(copy)).toEqual(values(study));
    const report = new TextDecoder().decode(await exporterOf(publication, 'en')('report.html'));
    for (const words of [
      '2 experts compared',
      'For the members of B, an element',
      'For the members of A, the research team',
      'experts were weighted by the roster’s column “seniority”',
    ])
      expect(report).toContain(words);
  });
});
