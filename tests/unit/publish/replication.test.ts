import { disagreementsIn } from '@shared/analysis/agreement/disagreements';
import { draftRelease } from '@shared/analysis/publish/verify';
import { Refusal } from '@shared/messages/refusal';
import { replicationFiles } from '@shared/report/exports/replication';
import { adjudicate } from '@shared/study/agreement/adjudicate';
import { defaultComparison, pinCoding } from '@shared/study/agreement/pin';
import { keepRun, keepSortingRun, keepTableRun } from '@shared/study/agreement/runs';
import { createSortingTest, writeSort } from '@shared/study/agreement/sorting';
import { findPerson } from '@shared/study/people';
import { aliasesFor, nameRemover } from '@shared/study/privacy/aliases';
import { studyOfRelease } from '@shared/study/publish/releases';
import type { Study } from '@shared/study/study';
import { addNode, rewordNode } from '@shared/study/tree-commands';
import { chooseForSet } from '@shared/study/weights/commands';
import { excludeExpert } from '@shared/study/weights/exclusions';
import { changeWeightSettings } from '@shared/study/weights/settings';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { folderStudy } from '../../support/folder';
import { sampleStudy } from '../../support/sample';
import { testStudy } from '../../support/study';
import { comparable, exportsOf, published, QUICK, rebuilt, reportOf, SMALL, textOf } from './support';

const sample = await sampleStudy();
const packageOf = (study: Study) => replicationFiles(study, QUICK, [], 'en');
const figuresOf = (study: Study) => comparable(draftRelease(study, QUICK, '1'));

/** The sample after a team has worked on it, with real names wherever a name can go. */
function workedOn() {
  const state = testStudy(sample);
  state.run((edit) => {
    const idOf = (name: string) => findPerson(sample, name)!.id;
    const nodeId = (name: string) => sample.nodes.find((node) => node.name === name)!.id;
    edit.update('people', idOf('Expert 19'), {
      pseudonym: 'Ngozi Okafor',
      attributes: { Office: 'Zanzibar House' },
    });
    edit.update('people', idOf('Expert 5'), { pseudonym: '王小明' });
    edit.update('people', idOf('Coder B'), { pseudonym: 'Quentin' });
    edit.put('contacts', {
      id: idOf('Expert 7'),
      name: 'Ilse Vandermeer',
      email: 'ilse@example.org',
      note: 'Rings on Fridays',
    });
    edit.update('codes', sample.codes[0]!.id, { name: 'As Vandermeer says' });
    edit.update('transcripts', sample.transcripts[0]!.id, { name: 'Talk with Bartholomew' });
    edit.update('decisions', sample.decisions[0]!.id, {
      reason: 'Dr Vandermeer and 王小明 objected; ask ilse@example.org.',
    });
    edit.update('rounds', sample.rounds[0]!.id, { consent: 'Questions to Prof. Yarrowby' });
    excludeExpert(edit, {
      personId: idOf('Expert 19'),
      scope: 'set',
      parentId: null,
      reason: 'Okafor misread the scale.',
    });
    changeWeightSettings(edit, { method: 'geometric', aggregate: 'priorities', excludeAbove: 0.5 });
    rewordNode(edit, nodeId('Tact'), { name: 'Tactfulness' });
    addNode(edit, nodeId('Support'), { name: 'Presence' });
    addNode(edit, nodeId('Foresight'), { name: 'Hindsight' });
    chooseForSet(edit, nodeId('Support'), 'equal');

    const table = {
      units: ['Zebedee said so', 'b', 'c'],
      coders: ['Quentin', 'Xiomara'],
      categories: ['x', 'y'],
    };
    keepTableRun(edit, 'Pilot', {
      ...table,
      declared: false,
      level: 'nominal',
      codes: [
        [0, 0],
        [0, 1],
        [1, 1],
      ],
    });
    const comparison = defaultComparison(edit.study)!;
    keepRun(edit, 'By sentence', { ...comparison, unit: 'sentence' });
    const test = createSortingTest(edit, 'Sorting');
    const { codes } = edit.get('sortingTests', test);
    comparison.coderIds.forEach((coderId, coder) =>
      writeSort(
        edit,
        test,
        coderId,
        codes.map((_, code) => code % (3 + coder)),
      ),
    );
    keepSortingRun(edit, 'Sorting', test, 'None');
    const [first] = disagreementsIn(edit.study, pinCoding(edit.study, comparison));
    adjudicate(edit, { ...first!, applies: true, reason: 'Quentin was right' });
  });
  return state.study;
}

const IDENTITIES =
  /Okafor|Ngozi|王小明|Quentin|Vandermeer|ilse@|Fridays|Zanzibar|Bartholomew|Yarrowby|Xiomara|Zebedee/;

describe('the replication package', () => {
  it("reproduces the sample's figures, and its whole report", async () => {
    // The report counts the experts who commented, and quotes interviews and the phrases that models overuse.
    const copy = await rebuilt(replicationFiles(sample, QUICK, ['comments', 'transcripts'], 'en'));
    expect(figuresOf(copy)).toEqual(figuresOf(sample));
    const printed = (study: Study) =>
      reportOf(study).blocks.map((block) =>
        block.kind === 'table'
          ? [block.note, block.rows.map(({ cells }) => cells.map(({ text }) => text))]
          : block.kind === 'figure'
            ? block.caption
            : block,
      );
    expect(printed(copy)).toEqual(printed(sample));
  });

  it('reproduces kept runs, rulings, exclusions, settings and a tree changed after weighting', async () => {
    const study = workedOn();
    const copy = await rebuilt(packageOf(study));
    expect(figuresOf(copy)).toEqual(figuresOf(study));
    expect(copy.adjudications).toHaveLength(1);
  });

  it("reproduces a release's figures from its frozen inputs", async () => {
    const study = workedOn();
    const frozen = studyOfRelease(study.about, draftRelease(study, QUICK, '1'));
    expect(figuresOf(await rebuilt(packageOf(frozen)))).toEqual(figuresOf(study));
  });

  it('is read or refused whatever is done to its file of runs', async () => {
    const original = textOf(packageOf(workedOn()).find(({ name }) => name === 'agreement-runs.json')!);
    const damage = async (place: number, length: number, insert: string) => {
      const text = original.slice(0, place) + insert + original.slice(place + length);
      await folderStudy({ ...SMALL, 'agreement-runs.json': text }).then(
        (study) => expect(() => reportOf(study)).not.toThrow(),
        (error) => expect(error).toBeInstanceOf(Refusal),
      );
    };
    await fc.assert(
      fc.asyncProperty(
        fc.nat(original.length),
        fc.nat(3),
        fc.constantFrom('', '9', '99', '-1', ',0', 'null', '"'),
        damage,
      ),
      { numRuns: 150 },
    );
  });

  it('holds names, comments and transcript text only as far as each is chosen', () => {
    const study = workedOn();
    const comment = study.responses.flatMap((response) =>
      response.kind === 'rating' ? response.answers.comments : [],
    )[0]!.text;
    const { text, turns } = study.transcripts[0]!;
    const marks = {
      identities: 'Ngozi Okafor',
      comments: comment.slice(0, 25),
      transcripts: text.slice(turns[1]!.start, turns[1]!.start + 25),
    };
    for (const chosen of ['identities', 'comments', 'transcripts'] as const) {
      const everything = replicationFiles(study, QUICK, [chosen], 'en').map(textOf).join();
      expect(Object.keys(marks).filter((part) => everything.includes(marks[part as typeof chosen]))).toEqual([
        chosen,
      ]);
    }
  });
});

describe('identities', () => {
  it('are in no default export, package or release', async () => {
    // The only words of the interviews that a report prints are those that the team has starred.
    const study = { ...workedOn(), stars: [] };
    const files = [...(await exportsOf(study)), ...packageOf(study)];
    for (const file of files)
      expect(`${file.name} ${textOf(file)}`.match(IDENTITIES)?.[0], file.name).toBeUndefined();
    const release = JSON.stringify(draftRelease(study, QUICK, '1'));
    expect(release).not.toMatch(IDENTITIES);
    const lines = study.transcripts
      .flatMap(({ text }) => text.split('\n'))
      .filter((line) => line.length > 60);
    const everything = [release, ...files.map(textOf)].join();
    expect(lines.filter((line) => everything.includes(line.slice(20, 60)))).toEqual([]);
  });

  it("are not in the exports of a folder whose experts' ids are names", async () => {
    for (const file of await exportsOf(await folderStudy(SMALL)))
      expect(textOf(file)).not.toMatch(IDENTITIES);
  });

  it('become numbers that no neutral label has, and neutral labels stay', () => {
    const names = ['Ed', 'Expert 1', 'E07', '专家 2', 'Li 2 Wei'];
    const aliasOf = aliasesFor(names);
    expect([...names, 'Ed'].map((name) => aliasOf(name, 'Expert'))).toEqual([
      'Expert 2',
      'Expert 1',
      'E07',
      '专家 2',
      'Expert 3',
      'Expert 2',
    ]);
  });

  it('of a table of codes do not take a heading such as "first" for a name', async () => {
    const study = await folderStudy({
      ...SMALL,
      'codings.csv': 'unit,first,Xiomara\n1,x,x\n2,x,y',
      'study.json': '{"description":"The first pilot, with Xiomara."}',
    });
    expect(published(study).study.about.description).toBe('The first pilot, with Coder 2.');
  });

  it("leave the team's prose without touching its other words", () => {
    const clean = nameRemover(
      [
        ['Hope Lee', 'Expert 1'],
        ['Ann Lee', 'Expert 2'],
        ['李明', 'Expert 3'],
      ],
      'Hope and courage',
    );
    expect(clean('Hope Lee and Ann kept Hope; Lee, 李明说 and Annual stay. (a.b@c.org)')).toBe(
      'Expert 1 and Expert 2 kept Hope; […], Expert 3说 and Annual stay. ([…])',
    );
    expect(nameRemover([], '')('')).toBe('');
  });
});

it.each(['saturationBase', 'scoredSpeaker'])('refuses a faulty %s in study.json by name', async (key) => {
  const reading = folderStudy({ ...SMALL, 'study.json': JSON.stringify({ [key]: ['many'] }) });
  await expect(reading).rejects.toThrow(new RegExp(`^study\\.json: .*${key}`));
});
