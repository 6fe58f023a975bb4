import { unalignedCodes } from '@shared/analysis/agreement/alignment';
import { codeConfusion } from '@shared/analysis/agreement/code-confusion';
import { codingAgreement } from '@shared/analysis/agreement/coding-agreement';
import { countOpenDisagreements, disagreementsIn } from '@shared/analysis/agreement/disagreements';
import { agreementFigures } from '@shared/analysis/agreement/frozen-figures';
import { runResults } from '@shared/analysis/agreement/run-results';
import type { CodeRow } from '@shared/analysis/agreement/tables';
import { corpusOf } from '@shared/analysis/publish/corpus';
import { saturation, saturationCaveats } from '@shared/analysis/codebook/saturation';
import { unitRows } from '@shared/formats/agreement/coded-rows';
import { confusionMap } from '@shared/report/charts/confusion-map';
import { kappaForest } from '@shared/report/charts/kappa-forest';
import { saturationCurve } from '@shared/report/charts/saturation-curve';
import { congerKappa } from '@shared/stats/conger-kappa';
import { DEFAULT_RESAMPLING } from '@shared/stats/resampling';
import { adjudicate, reopenDisagreement } from '@shared/study/agreement/adjudicate';
import { alignNamesakes, shareCodes } from '@shared/study/agreement/align';
import { forgetInAgreement } from '@shared/study/agreement/forget';
import { defaultComparison, pinCoding, type Comparison } from '@shared/study/agreement/pin';
import { keepRun, keepSortingRun, keepTableRun } from '@shared/study/agreement/runs';
import { createSortingTest, writeSort } from '@shared/study/agreement/sorting';
import { codeFields, createCode, mergeCodes } from '@shared/study/codebook/codebook';
import { correctText } from '@shared/study/transcripts/corrections';
import { applyCode } from '@shared/study/transcripts/codings';
import { writeSheet } from '@shared/study/transcripts/sheets';
import { removeTranscript } from '@shared/study/transcripts/transcripts';
import { withdraw } from '@shared/study/panel/withdraw';
import type { CodeId } from '@shared/study/records/ids';
import type { Study } from '@shared/study/study';
import { addNode } from '@shared/study/tree-commands';
import { detectTurns } from '@shared/text/turns';
import { countUnits, indexUnits, unitGrid, type UnitKind } from '@shared/text/units';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { writtenAndRead } from '../../support/folder';
import { proseOf, reportOf } from '../publish/support';
import { codedStudy, quotesIn, type Mark } from '../../support/coded-study';
import { expectLegible } from '../../support/drawing';

const pin = (study: Study, settings: Partial<Comparison> = {}) =>
  pinCoding(study, { ...defaultComparison(study)!, ...settings });
const compare = (study: Study, settings: Partial<Comparison> = {}) =>
  codingAgreement(study, pin(study, settings), DEFAULT_RESAMPLING);
const BY_CHARACTER = { unit: 'character' } as const;

function unitsOf(text: string, kind: UnitKind, leftOut: string[] = []) {
  const grid = unitGrid({ text, turns: detectTurns(text) }, kind, leftOut);
  return Array.from({ length: countUnits(grid) }, (_, from) => {
    const { start, end } = indexUnits(grid).spanOf({ from, to: from + 1 });
    return text.slice(start, end);
  });
}

describe('units', () => {
  const talk = 'Interviewer: Why?\nAna: I wait. Then I ask.\n\nStill me.\nInterviewer: And?\nAna: 好🙂';

  test("leave out the interviewer's turns with their labels", () => {
    expect(unitsOf(talk, 'turn', ['Interviewer'])).toEqual(['I wait. Then I ask.\n\nStill me.', '好🙂']);
    expect(unitsOf(talk, 'paragraph', ['Interviewer'])).toEqual([
      'Ana: I wait. Then I ask.',
      'Still me.',
      'Ana: 好🙂',
    ]);
    expect(unitsOf(talk, 'character', ['Interviewer']).join('')).toBe(
      '\nAna: I wait. Then I ask.\n\nStill me.\n\nAna: 好🙂',
    );
  });

  test('characters are code points, line breaks included', () => {
    expect(unitsOf('a🙂𠮷\n\nb', 'character')).toEqual(['a', '🙂', '𠮷', '\n', '\n', 'b']);
  });

  test('sentences end at stops, but not in titles, decimals or before lower case', () => {
    expect(
      unitsOf('Dr. Li paid 3.5 yuan... or so. So did I. "Really?" Yes\n他说：“好。”然后呢？没了', 'sentence'),
    ).toEqual([
      'Dr. Li paid 3.5 yuan... or so.',
      'So did I.',
      '"Really?"',
      'Yes',
      '他说：“好。”',
      '然后呢？',
      '没了',
    ]);
  });
});

describe('the codebook test', () => {
  // By hand. Code 1: 20/5/10/15 of 50, pₒ .7, pₑ .5. Code 2: 5/5/0/40, pₒ .9, pₑ .74. Pooled: (.8 − .62) / .38.
  const worked = () =>
    codedStudy(
      ['x'.repeat(50)],
      ['One', 'Two', 'Unused'],
      [
        [
          [
            [0, 0, 25],
            [0, 3, 9],
            [1, 0, 10],
          ],
          [
            [0, 5, 35],
            [1, 0, 5],
          ],
        ],
      ],
    );

  test('gives a 2×2 table and kappa per code, and pools as de Vries et al. do', () => {
    const { codes, pooledKappa, notes } = compare(worked().study, BY_CHARACTER);
    expect(codes).toHaveLength(2);
    expect(codes[0]).toMatchObject({ both: 20, onlyFirst: 5, onlySecond: 10, neither: 15, prevalence: 0.55 });
    expect(codes[0]!.kappa).toBeCloseTo(0.4, 12);
    expect(codes[0]!.positiveAgreement).toBeCloseTo(40 / 55, 12);
    expect(pooledKappa.value).toBeCloseTo(0.18 / 0.38, 12);
    expect(pooledKappa.ci).toBeNull();
    expect(notes.map(({ en }) => en).join()).toContain('no intervals');
  });

  test('is 0 on 810/90/90/10', () => {
    const { study } = codedStudy(['x'.repeat(1000)], ['One'], [[[[0, 0, 900]], [[0, 90, 990]]]]);
    expect(compare(study, BY_CHARACTER).pooledKappa.value).toBeCloseTo(0, 12);
  });

  test('is undefined, with a note, where both coded everything', () => {
    const result = compare(codedStudy(['abc'], ['All'], [[[[0, 0, 3]], [[0, 0, 1]]]]).study);
    expect([result.pooledKappa.value, result.codes[0]!.kappa]).toEqual([null, null]);
    expect(result.notes.map(({ en }) => en).join()).toContain('undefined for "All"');
  });

  test('takes an unread transcript for unread, not for absent', () => {
    const { study } = codedStudy(
      ['ab', 'cd'],
      ['One'],
      [
        [[[0, 0, 1]], [[0, 0, 1]]],
        [[[0, 0, 2]], null],
      ],
    );
    expect(compare(study, BY_CHARACTER)).toMatchObject({ units: 2, pooledKappa: { value: 1 } });
  });

  test('the interval leaves out each transcript in turn', () => {
    const agreeing = (shared: number): Mark[][] => [[[0, 0, 4]], [[0, 4 - shared, 8 - shared]]];
    const { study } = codedStudy(Array(3).fill('abcdefgh'), ['One'], [2, 3, 4].map(agreeing));
    const { pooledKappa, codes } = compare(study, BY_CHARACTER);
    // R: z <- atanh(c(.75, .5, .25)); tanh(atanh(.5) + c(-1, 1) * qt(.975, 2) * sqrt(2 / 3 * sum((z - mean(z))^2)))
    expect(pooledKappa).toEqual({
      value: 0.5,
      ci: [expect.closeTo(-0.8462682, 6), expect.closeTo(0.981666, 6)],
    });
    expect(codes[0]!.ci).toEqual(pooledKappa.ci);
  });

  test('a code whose kappa no transcript changes gets no interval', () => {
    const sheets: Mark[][] = [[[0, 0, 2]], [[0, 0, 2]]];
    const { codes } = compare(codedStudy(['abcd', 'abcde'], ['One'], [sheets, sheets]).study, BY_CHARACTER);
    expect(codes).toMatchObject([{ kappa: 1, ci: null }]);
  });

  test('gives three coders every pair, Fleiss and alpha', () => {
    // By hand: units hold 3, 2, 1, 0 marks, so pₐ = 2/3, pₑ = 1/2, Fleiss 1/3 and alpha 1 − (2/3)(11/12).
    const result = compare(
      codedStudy(['abcd'], ['One'], [[[[0, 0, 1]], [[0, 0, 2]], [[0, 0, 3]]]]).study,
      BY_CHARACTER,
    );
    expect(result.codes[0]!.fleissKappa).toBeCloseTo(1 / 3, 12);
    expect(result.codes[0]!.krippendorffAlpha).toBeCloseTo(7 / 18, 12);
    expect(result.pairs.map(({ pooledKappa }) => pooledKappa.value!.toFixed(2))).toEqual([
      '0.50',
      '0.20',
      '0.50',
    ]);
  });

  test('interval arithmetic equals a table with a row per unit', () => {
    const text = 'ab🙂 c.\n\n𠮷野。D e\nfg';
    const edges = [...text].reduce((all, point) => [...all, all.at(-1)! + point.length], [0]);
    const edge = fc.constantFrom(...edges);
    const mark = fc.tuple(edge, edge).map(([a, b]): Mark => [0, Math.min(a, b), Math.max(a, b)]);
    const sheets = fc.array(fc.array(mark, { maxLength: 3 }), { minLength: 2, maxLength: 4 });
    fc.assert(
      fc.property(sheets, fc.constantFrom<UnitKind>('character', 'paragraph', 'sentence'), (marks, unit) => {
        let from = 0;
        const patterns = unitsOf(text, unit).map((words) => {
          const start = text.indexOf(words, from);
          const end = (from = start + words.length);
          return {
            count: 1,
            codes: marks.map((own) => Number(own.some(([, a, b]) => Math.max(a, start) < Math.min(b, end)))),
          };
        });
        const { study } = codedStudy([text], ['One'], [marks]);
        expect(compare(study, { unit }).pooledKappa.value ?? 9).toBeCloseTo(
          congerKappa(patterns, 2) ?? 9,
          10,
        );
      }),
    );
  });

  test('an overlap after alignment has no kappa', () => {
    const result = compare(worked().study, { ...BY_CHARACTER, procedure: 'overlap' });
    expect([result.pooledKappa.value, ...result.codes.map(({ kappa }) => kappa)]).toEqual([null, null, null]);
    expect(result.positiveAgreement).toBeCloseTo(50 / 70, 12);
  });

  test('the unit table holds the counts behind kappa', () => {
    const { study } = worked();
    expect(
      unitRows(study, pin(study, BY_CHARACTER))
        .slice(1, 5)
        .map((row) => row.slice(2)),
    ).toEqual([
      [1, 5, 1, 0],
      [6, 20, 1, 1],
      [26, 10, 0, 1],
      [36, 15, 0, 0],
    ]);
  });
});

const TALK = 'Ana: I wait first.\nBo: Then I ask.\nAna: Sorry helps.';
/** Both give Waiting to turn 1; on turn 2 A says Waiting and B Asking; only B codes turn 3. */
const disputed = () =>
  codedStudy(
    [TALK],
    ['Waiting', 'Asking'],
    [
      [
        [[0, 7, 27]],
        [
          [0, 7, 11],
          [1, 30, 33],
          [1, 40, 45],
        ],
      ],
    ],
  );

describe('kept runs', () => {
  test('keep their figures through merging, recoding and correcting, and hold no text', () => {
    const state = disputed();
    state.run((edit) => keepRun(edit, 'Before', defaultComparison(edit.study)!));
    const results = () => runResults(state.study, state.study.agreementRuns[0]!, DEFAULT_RESAMPLING);
    const before = results();
    state.run((edit) => mergeCodes(edit, [state.codes[1]!], state.codes[0]!));
    state.run((edit) => correctText(edit, state.transcripts[0]!, { start: 7, end: 7 }, 'always '));
    expect(results()).toEqual(before);
    expect(JSON.stringify(state.study.agreementRuns)).not.toMatch(/Ana|first|Coder/);
    const [first] = disagreementsIn(state.study, state.study.agreementRuns[0] as never);
    expect(state.study.transcripts[0]!.text.slice(first!.start, first!.end)).toBe('Then I ask.');
  });

  test('go with a withdrawn coder, and with their last transcript', () => {
    for (const way of ['coder', 'transcript']) {
      const state = disputed();
      state.run((edit) => keepRun(edit, 'Run', defaultComparison(edit.study)!));
      state.run((edit) =>
        way === 'coder'
          ? forgetInAgreement(edit, state.coders[0]!)
          : removeTranscript(edit, state.transcripts[0]!),
      );
      expect(state.study.agreementRuns).toEqual([]);
    }
  });
});

describe('disagreements', () => {
  test('the heat map pairs codes used in place of each other', () => {
    const { codes, counts } = codeConfusion(pin(disputed().study), [0, 1], 12);
    expect(codes.map(({ name }) => name)).toEqual(['Asking', 'Waiting']);
    expect(counts).toEqual([
      [0, 0, 0, 0],
      [1, 1, 0, 0],
      [0, 0, 0, 0],
      [1, 0, 0, 0],
    ]);
  });

  test('a ruling changes the consensus only, needs a reason, and can be taken back', () => {
    const state = disputed();
    const original = quotesIn(state.study);
    const found = disagreementsIn(state.study, pin(state.study));
    expect(countOpenDisagreements(state.study)).toBe(3);
    expect(() =>
      state.run((edit) => adjudicate(edit, { ...found[0]!, applies: false, reason: ' ' })),
    ).toThrow('reason');
    found.forEach((one, place) =>
      state.run((edit) => adjudicate(edit, { ...one, applies: place === 1, reason: 'Agreed' })),
    );
    const consensus = () =>
      quotesIn(state.study)
        .filter((quote) => quote.includes('consensus'))
        .map((quote) => quote.split('consensus | ')[1]);
    expect(consensus()).toEqual(['Asking | ask', 'Waiting | wait', 'Waiting | wait first.\nBo:']);
    expect(quotesIn(state.study)).toEqual(expect.arrayContaining(original));
    expect(countOpenDisagreements(state.study)).toBe(0);
    state.run((edit) => reopenDisagreement(edit, edit.study.adjudications[2]!.id));
    expect(consensus()).toContain('Asking | Sorry');
    for (const { id } of state.study.adjudications) state.run((edit) => reopenDisagreement(edit, id));
    expect(quotesIn(state.study)).toEqual(original);
  });
});

test("a withdrawn coder's codings leave the consensus too", () => {
  const state = disputed();
  const [first] = disagreementsIn(state.study, pin(state.study));
  state.run((edit) => adjudicate(edit, { ...first!, applies: true, reason: 'Agreed' }));
  state.run((edit) => withdraw(edit, state.coders[1]!));
  expect(quotesIn(state.study).join()).not.toContain('Asking');
});

test('a sorting test gives one kappa, and an unsorted code is missing', () => {
  const state = codedStudy([], ['a', 'b', 'c', 'd', 'e'], [[null, null]]);
  state.run((edit) => {
    addNode(edit, addNode(edit, addNode(edit, null, { name: 'C' }), { name: 'D' }), { name: 'Facet' });
    const id = createSortingTest(edit, 'Sort');
    writeSort(edit, id, state.coders[0]!, [0, 0, 1, 1, 0]);
    writeSort(edit, id, state.coders[1]!, [0, 1, 1, 1, null]);
    keepSortingRun(edit, 'Run', id, 'None');
  });
  // By hand, on four pairs: pₒ .75, pₑ .5.
  expect(
    runResults(state.study, state.study.agreementRuns[0]!, DEFAULT_RESAMPLING).headline.value,
  ).toBeCloseTo(0.5, 12);
});

test('a table of counts is headed by alpha, since it has no Cohen’s kappa', () => {
  const state = codedStudy([], [], []);
  const codes = [
    [0, 0],
    [0, 0],
    [1, 1],
    [0, 1],
  ];
  const table = { units: ['1', '2', '3', '4'], coders: ['1', '2'], categories: ['a', 'b'], codes };
  state.run((edit) =>
    keepTableRun(edit, 'Counts', { ...table, declared: true, level: 'nominal', areCounts: true }),
  );
  const { key, value } = runResults(state.study, state.study.agreementRuns[0]!, DEFAULT_RESAMPLING).headline;
  expect(key).toBe('krippendorffAlpha');
  // By hand: five a, three b and one mixed pair, so α = 1 − (8 − 1) × 1 / (5 × 3).
  expect(value).toBeCloseTo(8 / 15, 12);
  expect(proseOf(reportOf(state.study))).not.toContain('Everitt');
});

test('codes invented apart stay apart until aligned', () => {
  const state = codedStudy([TALK], [], [[[], []]]);
  state.run((edit) => {
    for (const coderId of state.coders)
      applyCode(
        edit,
        { transcriptId: state.transcripts[0]!, coderId },
        createCode(edit, { name: 'Waiting', authorId: coderId }),
        { start: 7, end: 11 },
      );
  });
  expect(compare(state.study).codes).toHaveLength(2);
  expect(unalignedCodes(state.study)[0]!.candidates).toMatchObject([{ sameName: true, sharedPassages: 1 }]);
  state.run(alignNamesakes);
  expect(unalignedCodes(state.study)).toEqual([]);
  expect(compare(state.study).codes).toMatchObject([{ both: 1 }]);
  expect(compare(state.study).notes[0]!.en).toContain('invented');
});

/** By hand: 37 codes in the base; the runs add 7, 4 and 1 of them, and 1/37 is the first at or below 5%. */
function interviews() {
  let seen = 0;
  const marks = [17, 8, 5, 7, 4, 3, 1, 0].map((fresh) => [
    [[0, 0, 1] as Mark, ...Array.from({ length: fresh }, (): Mark => [seen++, 0, 2])],
  ]);
  const names = Array.from({ length: seen }, (_, code) =>
    code % 2 ? `在对方说完之前耐心等待并且不打断 ${code}` : `Waiting until the other has finished ${code}`,
  );
  return codedStudy([...marks.map(() => 'abc'), 'uncoded'], names, marks);
}

test('namesakes carry their authors in results and kept runs, but not in what is stored', () => {
  const state = codedStudy(['one two three'], ['Trust'], [[[[0, 0, 3]], []]]);
  state.run((edit) => {
    const transcriptId = state.transcripts[0]!;
    state.coders.forEach((coderId, place) => {
      const codeId = edit.add('codes', codeFields({ name: 'trust', authorId: coderId }, 0));
      applyCode(
        edit,
        { transcriptId, coderId },
        codeId,
        place === 0 ? { start: 4, end: 7 } : { start: 8, end: 13 },
      );
    });
    keepRun(edit, 'Open', { ...defaultComparison(edit.study)!, ...BY_CHARACTER });
  });
  const rowsOf = ({ codes }: { codes?: CodeRow[] }) =>
    codes?.map(({ name, onlyFirst, onlySecond }) => [name, onlyFirst, onlySecond]);
  const rows = [
    ['Trust', 3, 0],
    ['trust (Coder A)', 3, 0],
    ['trust (Coder B)', 0, 5],
  ];
  expect(rowsOf(compare(state.study, BY_CHARACTER))).toEqual(rows);

  state.run(alignNamesakes);
  const { study } = state;
  expect(rowsOf(runResults(study, study.agreementRuns[0]!, DEFAULT_RESAMPLING).agreement)).toEqual(rows);
  expect(JSON.stringify([study.agreementRuns, agreementFigures(study, DEFAULT_RESAMPLING)])).not.toContain(
    'Coder A',
  );
});

test('a ruling on one of two namesakes comes back from a folder on the same coder’s code', async () => {
  const state = codedStudy(['one two three'], [], [[[], []]]);
  state.run((edit) => {
    const passage = { transcriptId: state.transcripts[0]!, start: 0, end: 3 };
    const [, codeId] = state.coders.map((coderId) => {
      const id = edit.add('codes', codeFields({ name: 'Trust', authorId: coderId }, 0));
      return applyCode(edit, { ...passage, coderId }, id, passage).codeId;
    });
    adjudicate(edit, { ...passage, codeId: codeId!, applies: false, reason: 'Too broad' });
  });
  const { adjudications, codes, people } = await writtenAndRead(state.study);
  const { authorId } = codes.find(({ id }) => id === adjudications[0]!.codeId)!;
  expect(people.find(({ id }) => id === authorId)!.pseudonym).toBe('Coder B');
});

test('a kept run with only the second of two namesakes comes back from a folder on that code', async () => {
  const state = codedStudy(['one two three'], ['Trust'], [[[], []]]);
  state.run((edit) => {
    const passage = { transcriptId: state.transcripts[0]!, coderId: state.coders[1]!, start: 0, end: 3 };
    applyCode(
      edit,
      passage,
      edit.add('codes', codeFields({ name: 'Trust', authorId: passage.coderId }, 0)),
      passage,
    );
    keepRun(edit, 'Open', { ...defaultComparison(edit.study)!, ...BY_CHARACTER });
  });
  const { agreementRuns, codes } = await writtenAndRead(state.study);
  const { id } = codes.find(({ authorId }) => authorId)!;
  expect(agreementRuns).toMatchObject([{ codes: [{ id, name: 'Trust' }] }]);
});

test('saturation counts new codes in a run against the base, and passes over uncoded transcripts', () => {
  const result = saturation(interviews().study);
  expect(result).toMatchObject({ baseCodes: 37, saturatedAt: 6, uncoded: 1 });
  expect(result.points.map(({ newShare }) => newShare)).toEqual([
    null,
    null,
    null,
    null,
    null,
    7 / 37,
    4 / 37,
    1 / 37,
  ]);
  expect(result.points[0]).toMatchObject({ codes: 17, codings: 18, excerpts: 2 });
});

test('saturation says when new codes came back, and what it rests on; unused codes were not yielded', () => {
  const marks = [[0], [0], [1], [1]].map((codes) => [codes.map((code): Mark => [code, 0, 1])]);
  const state = codedStudy(['a', 'b', 'c', 'd'], ['One', 'Two', 'Unused'], marks);
  state.run((edit) => edit.update('sheets', edit.study.sheets[3]!.id, { finished: false }));
  const result = saturation(state.study, { baseSize: 1, runLength: 1, threshold: 0.05 });
  expect(result.saturatedAt).toBe(1);
  expect(saturationCaveats(result).map(({ en }) => en)).toEqual([
    expect.stringContaining('100.0% in the run that ends with interview 3'),
    expect.stringContaining('1 transcript that nobody has finished'),
  ]);
  expect(corpusOf(state.study)!.codes).toBe(2);
});

test.each([
  [480, 'en'],
  [640, 'zh'],
  [1000, 'en'],
] as const)('the charts are legible at %i px in %s', (width, language) => {
  const state = interviews();
  state.run((edit) => {
    const coderId = edit.add('people', { ...edit.study.people[0]!, pseudonym: '编码员乙' });
    for (const { transcriptId, codings } of edit.study.sheets)
      writeSheet(edit, { transcriptId, coderId }, { codings: codings.slice(0, -1), finished: true });
  });
  const { codes, counts } = codeConfusion(pin(state.study), [0, 1], 12);
  const labels = [...codes.map(({ name }) => name), 'Other', 'None'];
  expectLegible(kappaForest(compare(state.study), { width, language }));
  expectLegible(confusionMap({ first: 'Coder A', second: '编码员乙', labels, counts }, { width, language }));
  expectLegible(saturationCurve(saturation(state.study), { width, language }));
});

describe('open coding that is shared afterwards', () => {
  function openlyCoded(inventors: number[]) {
    const state = codedStudy(
      [TALK, TALK],
      [],
      [
        [[], []],
        [[], []],
      ],
    );
    state.run((edit) => {
      const apply = (transcript: number, coder: number, codeId: CodeId) =>
        applyCode(
          edit,
          { transcriptId: state.transcripts[transcript]!, coderId: state.coders[coder]! },
          codeId,
          { start: 7, end: 11 },
        );
      const own = inventors.map((coder) =>
        createCode(edit, { name: 'Waiting', authorId: state.coders[coder]! }),
      );
      own.forEach((codeId, coder) => apply(0, coder, codeId));
      shareCodes(edit, own);
      for (const coder of [0, 1]) for (const transcript of [0, 1]) apply(transcript, coder, own[0]!);
    });
    return state;
  }
  const notesOf = (study: Study, settings?: Partial<Comparison>) =>
    compare(study, settings)
      .notes.map(({ en }) => en)
      .join();

  test('is no codebook test, until the comparison is of fresh transcripts', () => {
    const { study, transcripts } = openlyCoded([0, 1]);
    expect(notesOf(study)).toContain('invented');
    const fresh = { setAside: transcripts.slice(0, 1) };
    expect(compare(study, fresh).transcripts).toBe(1);
    expect(notesOf(study, fresh)).toContain('Left out 1 finished transcript by choice');
    expect(notesOf(study, fresh)).not.toMatch(/invented|not every/);
  });

  test("is one where the second coder had the first's codebook", () => {
    expect(notesOf(openlyCoded([0]).study)).not.toContain('invented');
  });
});
