import { textFile } from '@shared/formats/file';
import { frameworkRows, readFrameworkTable } from '@shared/formats/framework/framework-table';
import { readOutline } from '@shared/formats/framework/outline';
import { readReferences } from '@shared/formats/framework/references';
import { readTable } from '@shared/formats/table/read-table';
import { writeCsv } from '@shared/formats/table/write-table';
import { Refusal } from '@shared/messages/refusal';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { studyWithTree } from '../../support/study';

const paths = (branches: { path: string[] }[]) => branches.map(({ path }) => path.join('/'));
const fromCsv = async (csv: string) => readFrameworkTable(await readTable(textFile('framework.csv', csv)));

describe('a framework table', () => {
  test('leading blanks repeat, trailing blanks end the path, and the deepest node takes the definition', async () => {
    const { branches } = await fromCsv(
      'Category,Dimension,Facet,Definition\nA,,,about A\n,B,c,about c\n,,d,\n,E,,about E\n',
    );
    expect(paths(branches)).toEqual(['A', 'A/B/c', 'A/B/d', 'A/E']);
    expect(branches.map(({ definition }) => definition)).toEqual(['about A', 'about c', '', 'about E']);
  });

  test.each([
    ['category,dimension,facet\nA,B,c\nD,,e\n', 'row 3: "e" has no dimension'],
    ['category,dimension,facet\n,B,c\nA,B,d\n', 'row 2: "c" has no category'],
    ['category,dimension,facet,definition\nA,B,c,one\nA,B,C,two\n', 'another definition in row 2'],
    ['category,dimension,skill\nA,B,c\n', 'facet'],
    ['category,dimension,facet\n', 'no rows'],
  ])('%j is refused', (csv, reason) => expect(fromCsv(csv)).rejects.toThrow(reason));

  test.each(['en', 'zh'] as const)('what is written in %s reads back, formulas and all', async (language) => {
    const { study } = studyWithTree('=1+1: <b>\n 50% & more\n  "分寸", 007: a, b');
    const { branches } = readFrameworkTable(
      await readTable({ name: 'f.csv', bytes: writeCsv(frameworkRows(study.nodes, language)) }),
    );
    expect(branches.at(-1)).toMatchObject({
      path: ['=1+1', '50% & more', '"分寸", 007'],
      definition: 'a, b',
    });
  });
});

describe('an outline', () => {
  test.each([
    'A\n  B\n    c\n    d\n  E\nF',
    'A\r\n\tB\r\n\t\tc\r\n\t\td\r\n\r\n\tE\r\nF',
    '1. A\n1.1 B\n1.1.1 c\n1.1.2 d\n1.2 E\n2. F',
    '1 A\n1.1. B\n1.1.1. c\n1.1.2. d\n1.2. E\n2 F',
    '# A\n## B\n- c\n- d\n## E\n# F',
    '- A\n  - B\n    - c\n    - d\n  - E\n- F',
    '•\tA\no\tB\n▪\tc\n▪\td\no\tE\n•\tF',
    '一、A\n（一）B\n1.c\n2.d\n（二）E\n二、F',
  ])('%j gives the same tree', (text) => {
    expect(paths(readOutline(text, 'o'))).toEqual(['A', 'A/B', 'A/B/c', 'A/B/d', 'A/E', 'F']);
  });

  test('a definition follows a colon or a spaced dash, and a name may start with a number', () => {
    const branches = readOutline(
      '360 feedback: from all sides\n 分寸：恰到好处\n Self-command – staying calm',
      'o',
    );
    expect(branches.map(({ path, definition }) => [path.at(-1), definition])).toEqual([
      ['360 feedback', 'from all sides'],
      ['分寸', '恰到好处'],
      ['Self-command', 'staying calm'],
    ]);
  });

  test('a fourth level is refused by line', () => {
    expect(() => readOutline('a\n b\n  c\n   d', 'o')).toThrow('row 4: "d" is on a fourth level');
  });
});

describe('references', () => {
  const expected = {
    authors: ['Müller, A.', 'Team A and B'],
    year: '2019',
    title: 'Tact & timing: a review',
    venue: 'Journal 1',
    doi: '10.1000/a_b',
  };

  test('BibTeX with accents, braces, macros and comments', () => {
    const bib = String.raw`% exported
@String{j1 = "Journal"}
@comment{ignore, title = {me}}
@Article{key,
  Author = {M{\"u}ller, A. and {Team A and B}},
  title = "{T}act \& \emph{timing}: a
     review", year = 2019, journal = j1 # { 1},
  doi = {https://doi.org/10.1000/a\_b},
}`;
    expect(readReferences(textFile('a.bib', bib)).references).toEqual([expected]);
  });

  test('RIS with wrapped lines; an untitled entry is counted in a note', () => {
    const ris =
      '\ufeffTY  - JOUR\r\nAU  - Müller, A.\r\nAU  - Team A and B\r\nT1  - Tact & timing:\r\n  a review\r\nPY  - 2019/03//\r\nJO  - Journal 1\r\nDO  - 10.1000/a_b\r\nER  -\r\nTY  - BOOK\r\nER  - \r\n';
    const { references, notes } = readReferences(textFile('a.ris', ris));
    expect(references).toEqual([expected]);
    expect(notes.at(-1)?.en).toContain('1 entry');
  });

  test('an unclosed entry is refused by line', () => {
    expect(() => readReferences(textFile('a.bib', '\n@book{k, title={T}'))).toThrow('a.bib, row 2');
  });
});

test('any text ends in a result or a refusal', () => {
  const unit = fc.constantFrom(
    '@book{',
    '@string(',
    'title=',
    '{',
    '}',
    ')',
    '"',
    '\\',
    '#',
    ',',
    '\n',
    ' ',
    '\t',
    'TY  - ',
    'TI  - x',
    '1.',
    '- ',
    ':',
    '一、',
    'a',
  );
  fc.assert(
    fc.property(fc.string({ unit, maxLength: 40 }), (text) => {
      for (const read of [
        () => readOutline(text, 'o'),
        () => readReferences(textFile('r', text)).references,
      ]) {
        try {
          expect(read().length).toBeGreaterThan(0);
        } catch (error) {
          expect(error).toBeInstanceOf(Refusal);
        }
      }
    }),
    { numRuns: 500 },
  );
});
