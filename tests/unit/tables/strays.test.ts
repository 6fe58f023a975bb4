import { readCodingTable, type CodingOptions } from '@shared/formats/agreement/read-coding-table';
import { readAnswers } from '@shared/formats/diagnosis/answer-table';
import { textFile } from '@shared/formats/file';
import { gridOfTable, readRatingTable } from '@shared/formats/ratings/read-rating-table';
import { readScores } from '@shared/formats/scorers/join-scores';
import { joinChoices } from '@shared/formats/table/choices';
import { readTable } from '@shared/formats/table/read-table';
import type { Choices } from '@shared/formats/table/table';
import { writeXlsx } from '@shared/formats/table/write-table';
import { TABLE_SETTINGS } from '@shared/settings/tables';
import { pointScale } from '@shared/study/ratings/scale';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { bankOf, WORDED_ITEMS } from '../../support/items';

/** Rows are parted by "|" or a line break; several texts are the sheets of a workbook. */
type Source = string | Record<string, string>;

async function tableOf(source: Source, options: Choices, name = 't.csv') {
  if (typeof source === 'string') return readTable(textFile(name, source.replaceAll(' | ', '\n')), options);
  const sheets = Object.entries(source).map(([name, text]) => ({
    name,
    rows: text.split(' | ').map((row) => row.split(',')),
  }));
  return readTable({ name: 't.xlsx', bytes: await writeXlsx(sheets) }, options);
}

/** The choices that each "Add:" line makes. */
function offered(message: string): Choices[] {
  return [...message.matchAll(/^ {2}Add: (.+?) {2}\(/gm)].map(([, line]) =>
    [...line!.matchAll(/--([a-z-]+)(?: "([^"]*)"| ([a-z]+))?/g)].reduce(
      (choices: Choices, [, flag, quoted, word]) => {
        const key = flag!.replace(/-(.)/g, (_, letter) => letter.toUpperCase()) as keyof Choices;
        return joinChoices(choices, { [key]: TABLE_SETTINGS[key].input.read(quoted ?? word ?? true) });
      },
      {},
    ),
  );
}

/** What the likeliest answer leads to. Every other answer must also end the questions. */
async function afterAsking<Result>(read: (choices: Choices) => Promise<Result>): Promise<Result> {
  const lines = offered(
    await read({}).then(
      () => '',
      ({ message }) => message,
    ),
  );
  expect(lines.length, 'answers offered').toBeGreaterThan(0);
  for (const line of lines.slice(1))
    expect(
      await read(line).then(
        () => '',
        ({ message }) => message,
      ),
    ).not.toContain('Add:');
  return read(lines[0]!);
}

/** Adds a column, given from its heading down, at the end or at `place`. */
const beside = (text: string, column: string, place = Infinity) =>
  text
    .split(' | ')
    .map((row, index) => row.split(',').toSpliced(place, 0, column.split(',')[index]!).join())
    .join(' | ');

describe('ratings', () => {
  const ITEMS = 'item,E1,E2,E3,E4 | Tact,4,4,3,2 | Timing,3,2,3,4 | Warmth,4,4,4,3';
  const NAMED = ITEMS.replace('item,E1,E2,E3,E4', '指标,张伟,李娜,王芳,刘洋');
  const EXPERTS = 'expert,Tact,Timing,Warmth | E1,4,3,4 | E2,4,2,4 | E3,3,3,4 | E4,2,4,3';
  const OTHER = 'Tact,1,1,2,3 | Timing,2,3,2,1 | Warmth,1,1,1,2';
  const worded = (words: string[]) =>
    ITEMS.replace(/,(\d)/g, (_, point) => `,${5 - point} - ${words[point - 1]}`);
  const CLEAN = {
    experts: 4,
    items: [
      ['Tact', 4, 4, 3, 2],
      ['Timing', 3, 2, 3, 4],
      ['Warmth', 4, 4, 4, 3],
    ],
  };
  async function read(source: Source, choices: Choices & { criterion?: string } = {}) {
    const table = readRatingTable(await tableOf(source, choices), { ...choices, scale: pointScale(1, 4) });
    const { experts, items } = gridOfTable(table, choices.criterion).grid;
    return { experts, items: items.map(({ id, cells }) => [id, ...cells]) };
  }

  test('keep criteria apart under bracketed or renumbered headings, and in unlabelled blocks', async () => {
    const rows = 'Tact,4,4,3,2,1,1,2,1 | Timing,3,2,3,4,2,1,1,1 | Warmth,4,4,4,3,1,2,1,1';
    const names = ['Ana', 'Bo', 'Cy', 'Di'];
    const headings = ['Importance', 'Clarity'].flatMap((criterion) =>
      names.map((name) => `${criterion} (${name})`),
    );
    expect(await read(`item,${headings} | ${rows}`, { criterion: 'importance' })).toEqual(CLEAN);
    const saved = `item,${names},${names.map((name) => `${name}.1`)} | ${rows}`;
    await expect(read(saved)).rejects.toThrow('two things');
    const blocks =
      'Aspect,Aa,Bb,Cc | Fit,4,3,4 | Fit,4,2,4 | Fit,3,3,4 | Ease,1,2,1 | Ease,2,2,1 | Ease,1,1,1';
    await expect(read(blocks)).rejects.toThrow('criterion=Aspect');
  });

  test.each<[string, Source]>([
    ['a greatest column', beside(ITEMS, 'Highest,4,4,4')],
    ['a mode column', beside(ITEMS, 'Mode,4,3,4')],
    ['a rounded mean', beside(ITEMS, 'Avg rating,3,3,4')],
    ['a count, in Chinese', beside(NAMED, '评3或4分的人数,3,3,4')],
    ['a least column, in Chinese', beside(NAMED, '最低分,2,2,3')],
    ['a round column', beside(NAMED, '轮次,1,1,1', 1)],
    ['numbered dimensions', beside(NAMED, '维度,1,1,2', 0)],
    ['sex and site', beside(beside(EXPERTS, '性别,1,2,2,1', 1), 'Centre,3,1,2,3')],
    ['closing rows, in Chinese', `${NAMED} | 最小值,3,2,3,2 | 最大值,4,4,4,4`],
    ['rows of lowest and highest', `${EXPERTS} | Lowest,2,2,3 | Highest,4,4,4`],
    ['a row that counts agreement', `${EXPERTS} | Number rating 3 or 4,3,3,4`],
    [
      'a subtotal among the items',
      'item,E1,E2,E3,E4 | Tact,4,4,3,2 | Timing,3,2,3,4 | Mean,3.5,3,3,3 | Warmth,4,4,4,3',
    ],
    [
      'Name over the experts',
      EXPERTS.replace('expert', 'Name').replace(/E(\d)/g, (_, n) => ['Ana', 'Bo', 'Cy', 'Di'][n - 1]!),
    ],
    ['姓名 over the experts', EXPERTS.replace('expert', '姓名')],
    ['a title of two cells', `Delphi study,Round 1 | ${ITEMS}`],
    ['a title of two cells, padded', `专家咨询,第一轮,,, | ${NAMED}`],
    ['a title as wide as the table', `课题名称,护理能力,轮次,第一轮,2024年 | ${NAMED}`],
    ['a title of three cells', `表2,专家评分,2024 | ${NAMED}`],
    ['headings of sections', ITEMS.replace('Tact', 'Talk,,,, | Tact').replace('Warmth', 'Care,,,, | Warmth')],
    ['a labelled second header row', ITEMS.replace(' | ', ' | Name,Ana,Bo,Cy,Di | ')],
    ['a header row of professions', ITEMS.replace(' | ', ' | ,Nurse,Nurse,Doctor,Doctor | ')],
    ['a row that says what it is, after a gap', `${NAMED} |  | Highest given,4,4,4,4`],
    ['a second header row of names', ITEMS.replace(' | ', ' | ,Ana,Bo,Cy,Di | ')],
    [
      'numbers against English words',
      worded(['Not relevant', 'Somewhat relevant', 'Quite relevant', 'Highly relevant']),
    ],
    ['numbers against Chinese words', worded(['不相关', '弱相关', '较强相关', '非常相关'])],
    [
      'a column of criteria',
      `${beside(ITEMS, '方面,重要性,重要性,重要性', 0)} | ${beside(OTHER, '可行性,可行性,可行性', 0)}`,
    ],
    ['criteria written once', `${beside(ITEMS, 'Aspect,Relevance,,', 0)} | ${beside(OTHER, 'Wording,,', 0)}`],
    ['blocks under headings', `${ITEMS.replace(' | ', ' | Relevance,,,, | ')} | Clarity,,,, | ${OTHER}`],
    ['blocks under titles', `Relevance | ${ITEMS} | Clarity | item,E1,E2,E3,E4 | ${OTHER}`],
    ['blocks under headers', `${ITEMS.replace('item', 'Fit')} | Ease,E1,E2,E3,E4 | ${OTHER}`],
    [
      'criteria before names',
      'item,重要性_张,重要性_李,重要性_王,重要性_刘,可行性_张,可行性_李,可行性_王,可行性_刘 | Tact,4,4,3,2,1,1,2,3 | Timing,3,2,3,4,2,3,2,1 | Warmth,4,4,4,3,1,1,1,2',
    ],
    [
      'criteria of their own after experts',
      'item,E1 fit,E1 ease,E2 fit,E2 ease,E3 fit,E3 ease,E4 fit,E4 ease | Tact,4,1,4,1,3,2,2,3 | Timing,3,2,2,3,3,2,4,1 | Warmth,4,1,4,1,4,1,3,2',
    ],
    [
      'criteria merged above experts',
      ',Relevance,,,,Clarity,,, | item,E1,E2,E3,E4,E1,E2,E3,E4 | Tact,4,4,3,2,1,1,2,3 | Timing,3,2,3,4,2,3,2,1 | Warmth,4,4,4,3,1,1,1,2',
    ],
    [
      'criteria merged above numbers',
      'Item,Relevance,,,,Clarity,,, | ,1,2,3,4,1,2,3,4 | Tact,4,4,3,2,1,1,2,3 | Timing,3,2,3,4,2,3,2,1 | Warmth,4,4,4,3,1,1,1,2',
    ],
    [
      'criteria after items',
      'expert,Tact_relevance,Tact_clarity,Timing_relevance,Timing_clarity,Warmth_relevance,Warmth_clarity | A,4,1,3,1,4,1 | B,4,1,2,2,4,1 | C,3,2,3,1,4,2 | D,2,1,4,1,3,1',
    ],
    [
      'a sheet for each expert',
      {
        Ana: 'item,rating | Tact,4 | Timing,3 | Warmth,4',
        Bo: 'item,rating | Tact,4 | Timing,2 | Warmth,4',
        Cy: 'item,rating | Warmth,4 | Tact,3 | Timing,3',
        Di: 'item,rating | Tact,2 | Timing,4 | Warmth,3',
      },
    ],
    [
      'a sheet for each expert, in sections',
      Object.fromEntries(
        ['4,3,,4', '4,2,,4', '3,3,,4', '2,4,,3'].map((own, n) => [
          `Expert ${n + 1}`,
          beside('item | Talk | Tact | Timing | Care | Warmth', `rating,,${own}`),
        ]),
      ),
    ],
    [
      'a sheet for each expert, with criteria',
      Object.fromEntries(
        ['4,3,4', '4,2,4', '3,3,4', '2,4,3'].map((own, n) => [
          `专家${n + 1}`,
          beside(beside('指标 | Tact | Timing | Warmth', `重要性,${own}`), '可行性,1,2,1'),
        ]),
      ),
    ],
  ])('are read without a question beside %s', async (_, source) => expect(await read(source)).toEqual(CLEAN));

  test.each([
    ['an unknown column in blocks', beside(ITEMS, 'Strand,1,1,2', 1)],
    ['an unknown column among numbered experts', beside(ITEMS, 'Priority,2,1,3')],
    ['an unknown column of least values', beside(ITEMS, 'Weakest,2,2,3')],
    ['an unknown row of greatest values', `${EXPERTS} | Peak,4,4,4`],
    ['a background column among the items', beside(EXPERTS, 'Site,2,1,3,1', 2)],
    [
      'numbers against unknown words',
      worded(['Not suitable', 'Slightly suitable', 'Fairly suitable', 'Very suitable']),
    ],
    ['a background heading among named experts', beside(NAMED, '主题,1,2,1')],
    ['a closing line', `${ITEMS} |  | Version 2`],
    ['a heading that is no Chinese name', beside(NAMED, '主流,4,3,4')],
    ['numbered groups among named experts', beside(NAMED, '构念,1,1,2', 1)],
    ['a heading that ends in a word of background', beside(EXPERTS, 'Study site,2,1,2,1')],
    ['numbers against High and Low', worded(['None', 'Low', 'Moderate', 'High'])],
    ['numbered experts under a blank corner', EXPERTS.replace('expert', '')],
    [
      'named experts under a blank corner',
      ',Tact,Timing,Warmth | Ana,4,3,4 | Bo Li,4,2,4 | Dr Cy,3,3,4 | Di,2,4,3',
    ],
    ['a row of expertise', `${ITEMS} | Self-rated expertise,4,3,4,2`],
    ['a row of expertise, in Chinese', NAMED.replace(' | ', ' | 专家熟悉程度,4,3,4,2 | ')],
    ['a column of expertise', beside(EXPERTS, 'Expertise (self-rated),4,3,4,2')],
    ['blocks without names', `${ITEMS} | ${OTHER}`],
    [
      'blocks told apart by a column',
      `${beside(ITEMS, 'Lens,fit,fit,fit', 1)} | ${beside(OTHER, 'ease,ease,ease', 1)}`,
    ],
  ])('are asked about beside %s', async (_, text) =>
    expect(await afterAsking((choices) => read(text, choices))).toEqual(CLEAN),
  );

  test('keep an item that nobody rated, and items beneath a blank corner', async () => {
    expect((await read(ITEMS.replace('Warmth', 'Wit,,,, | Warmth'))).items).toHaveLength(4);
    expect(
      (await read('item,A,B | Q1,, | Q2,4,3 | Part two,, | Q3,3,3 | Q4,, | Q5,2,3')).items.map(([id]) => id),
    ).toEqual(['Q1', 'Q2', 'Q3', 'Q4', 'Q5']);
    expect((await read(ITEMS.replace('Tact', 'Wit,,,, | Tact'))).items).toHaveLength(4);
    for (const experts of ['Smith,Jones,Lee,Patel', '1,2,3,4', 'ana,bo,cy,di'])
      expect(await read(ITEMS.replace('item,E1,E2,E3,E4', `,${experts}`).replace('Timing', 'Pace'))).toEqual(
        await read(ITEMS.replace('Timing', 'Pace')),
      );
  });

  test('are asked about beside a short count under an ordinary name', async () => {
    const table = 'item,Ana,Bo,Cy | Tact,4,4,3 | Pace,3,2,3 | Care,4,3,4 | Wit,2,2,1';
    expect(await afterAsking((choices) => read(beside(table, 'Yes,3,2,3,0'), choices))).toEqual(
      await read(table),
    );
  });

  test('are read where a survey labels only the ends of its scale', async () => {
    const { items } = await read('item,A,B,C | Tact,Very much (4),3,2 | Wit,3,2,Not at all (1)');
    expect(items).toEqual([
      ['Tact', 4, 3, 2],
      ['Wit', 3, 2, 1],
    ]);
  });

  test('are yes or no on a scale of two points', async () => {
    const { items } = readRatingTable(await tableOf('item,A,B | Tact,Yes,No | Wit,yes,Y', {}), {
      scale: pointScale(0, 1),
    });
    expect(items.map(({ cells }) => cells)).toEqual([
      [1, 0],
      [1, 1],
    ]);
  });

  test('take a dash and 不适用 as no answer, and ask about -99', async () => {
    const expected = {
      experts: 2,
      items: [
        ['Tact', 4, null],
        ['Wit', null, 3],
        ['Pace', 2, 3],
      ],
    };
    expect(await read('item,A,B | Tact,4,- | Wit,不适用,3 | Pace,2,3')).toEqual(expected);
    expect(
      await afterAsking((choices) => read('item,A,B | Tact,4,-99 | Wit,-99,3 | Pace,2,3', choices)),
    ).toEqual(expected);
  });

  test.each(['4分半', '3 or so', 'Error (4)', 'Refused (3)', '4 tries left'])('refuse %s', (cell) =>
    expect(read(`item,A,B | Tact,4,${cell} | Wit,3,3`)).rejects.toThrow(cell),
  );

  test('are read from tallies', async () => {
    const expected = {
      experts: 5,
      items: [
        ['Tact', 2, 3, 4, 4, 4],
        ['Wit', 1, 1, 3, 3, 4],
      ],
    };
    expect(await read('条目,不相关,弱相关,较强相关,非常相关,合计 | Tact,0,1,1,3,5 | Wit,2,0,2,1,5')).toEqual(
      expected,
    );
    expect(
      await afterAsking((choices) => read('item,1,2,3,4 | Tact,0,1,1,3 | Wit,2,0,2,1', choices)),
    ).toEqual(expected);
  });

  test.each(['Poor,Fair,Good,Excellent', 'Rated 1,Rated 2,Rated 3,Rated 4'])(
    'ask about tallies headed %s',
    async (headings) => {
      const { items } = await afterAsking((choices) =>
        read(`item,${headings} | Tact,0,1,1,1 | Wit,2,0,0,1`, choices),
      );
      expect(items).toEqual([
        ['Tact', 2, 3, 4],
        ['Wit', 1, 1, 4],
      ]);
    },
  );

  test.each(['Best interests', 'Agreeableness', 'Discussion', '综合能力', 'Stress level'])(
    'keep a last item called %s, which all who rated it gave the top',
    async (name) => {
      expect((await read(`${ITEMS} | ${name},4,4,,4`)).items.at(-1)).toEqual([name, 4, 4, null, 4]);
    },
  );

  test('keep every row of an expert called Max', async () => {
    const { items } = await read(
      'expert,item,rating | Al,1,3 | Al,2,3 | Bo,1,2 | Bo,2,2 | Max,1,4 | Max,2,3',
    );
    expect(items).toEqual([
      ['1', 3, 2, 4],
      ['2', 3, 2, 3],
    ]);
  });

  test('follow the flags', async () => {
    expect(await read(beside(ITEMS, 'E5,1,1,1'), { experts: ['e1', 'E2', 'E3', 'E4'] })).toEqual(CLEAN);
    expect(await read(`${EXPERTS} | E5,1,1,1`, { experts: ['E1', 'E2', 'E3', 'E4'] })).toEqual(CLEAN);
    expect(await read(`${beside(ITEMS, 'E5,1,1,1')} | Wit,1,1,1,1,1`, { ignore: ['E5', 'wit'] })).toEqual(
      CLEAN,
    );
    expect(await read(`item,E1,E2,E3,E4 | ${OTHER}`, { reversed: true })).toEqual(CLEAN);
    expect((await read(beside(ITEMS, 'Min,2,2,3'), { asData: ['Min'] })).experts).toBe(5);
    expect((await read(`${ITEMS} | Min,3,2,3,2 | Max,4,4,4,4`, { asData: ['Max'] })).items).toHaveLength(4);
    await expect(read(ITEMS, { experts: ['E9'] })).rejects.toThrow('Nobody is called "E9"');
    await expect(read(beside(ITEMS, 'criterion,fit,fit,fit'), { criterion: 'ease' })).rejects.toThrow(
      'no ratings of ease',
    );
  });

  test('are asked about where only the shape of a long column gives it away', async () => {
    const cells = Array.from({ length: 24 }, (_, row) =>
      [0, 1, 2].map((at) => 2 + ((row + at * row + at) % 3)),
    );
    const table = ['item,Ana,Bo,Cy', ...cells.map((row, at) => `Item ${at + 1},${row}`)].join(' | ');
    const middles = cells.map((row) => row.toSorted()[1]);
    for (const column of [`Mid,${middles}`, `Rev,${cells.map(() => 1)}`])
      expect(await afterAsking((choices) => read(beside(table, column), choices))).toEqual(await read(table));
    expect((await read(beside(table, `Di,${cells.map(() => 4)}`))).experts).toBe(4);
  });

  test.each(['Hospital tier', '医院等级'])('are asked about where %s holds groups', async (heading) => {
    const table = beside(EXPERTS, `${heading},1,3,2,3`, 1);
    expect(await afterAsking((choices) => read(table, choices))).toEqual(CLEAN);
  });

  test('are never asked about where the table is clean', async () => {
    const people = fc.constantFrom(
      'E1,E2,E3,E4',
      'Ana,Bo,Cy,Dieter',
      '张伟,李娜,王小芳,刘洋',
      'Expert A,Expert B,Expert C,Expert D',
      'AB,SD,JK,MN',
      'Nurse 1,Nurse 2,Doctor 1,Doctor 2',
    );
    const rows = fc.array(fc.array(fc.constantFrom(4, 4, 4, 3, 3, 2, 1), { minLength: 4, maxLength: 4 }), {
      minLength: 2,
      maxLength: 8,
    });
    await fc.assert(
      fc.asyncProperty(people, rows, fc.boolean(), async (names, cells, isTurned) => {
        const labels = [
          'Tact',
          'Timing',
          'Wit',
          'Giving feedback',
          'Pace',
          'Counting on others',
          'Care',
          'Overall warmth',
        ].slice(0, cells.length);
        const text = isTurned
          ? [
              `expert,${labels}`,
              ...names.split(',').map((name, at) => `${name},${cells.map((row) => row[at])}`),
            ]
          : [`item,${names}`, ...cells.map((row, at) => `${labels[at]},${row}`)];
        expect(await read(text.join(' | '))).toEqual({
          experts: 4,
          items: cells.map((row, at) => [labels[at], ...row]),
        });
      }),
      { numRuns: 300 },
    );
  });
});

describe('codes', () => {
  const CODES = 'unit,Ana,Bo | u1,x,x | u2,y,x | u3,y,y | u4,x,x | u5,x,y | u6,y,y';
  const CHINESE = CODES.replace('unit,Ana,Bo', '片段,张伟,李娜');
  const CLEAN = 'xx yx yy xx xy yy';
  async function variables(source: Source, options: CodingOptions = {}) {
    const read = readCodingTable(await tableOf(source, options), options);
    return read.variables.map(({ table: { codes, categories } }) =>
      codes.map((row) => row.map((code) => categories[code!] ?? '_').join('')).join(' '),
    );
  }
  const read = async (source: Source, options?: CodingOptions) =>
    (await variables(source, options)).join(' / ');

  test.each<[string, Source]>([
    ['an adjudicated code', beside(CODES, 'After discussion,x,y,y,x,x,y')],
    ['a ruling, in Chinese', beside(CHINESE, '协商结果,x,y,y,x,x,y')],
    ['a ruling where they differ', beside(CODES, 'Tie-break decision,,y,,,x,')],
    ['a flag of agreement', beside(CODES, 'Same?,TRUE,FALSE,TRUE,TRUE,FALSE,TRUE')],
    ['a flag of agreement, in Chinese', beside(CHINESE, '是否相同,1,0,1,1,0,1')],
    ['a column of groups', beside(CODES, 'Site,a,a,a,b,b,b', 1)],
    ['a count, in Chinese', `${CHINESE} | 合计,6,6`],
    ['a row called N', `${CODES} | N,6,6`],
    ['a number of coded units', `${CODES} | Units coded,6,6`],
    ['coders in rows', '编码员,1,2,3,4,5,6 | 张,x,y,y,x,x,y | 李,x,x,y,x,y,y'],
    ['a banner', `,编码员, | ${CHINESE}`],
    ['two titles of two cells', `Study,Ward talk | Date,2024-03-01 | ${CODES}`],
    [
      'an unknown heading over the coders',
      `Passage,Analyst,Theme | ${[...'xyyxxy'].flatMap((code, n) => [`p${n},Ana,${code}`, `p${n},Bo,${'xxyxyy'[n]}`]).join(' | ')}`,
    ],
    [
      'a sheet for each coder',
      {
        Ana: 'unit,code | 1,x | 2,y | 3,y | 4,x | 5,x | 6,y',
        Bo: 'unit,code | 6,y | 1,x | 2,x | 3,y | 4,x | 5,y',
        Notes: 'what,why | a,b',
      },
    ],
    [
      'a sheet for each coder, headed by name',
      { A: 'unit,Ana | 1,x | 2,y | 3,y | 4,x | 5,x | 6,y', B: 'unit,Bo | 1,x | 2,x | 3,y | 4,x | 5,y | 6,y' },
    ],
  ])('are read without a question beside %s', async (_, source) => expect(await read(source)).toBe(CLEAN));

  test.each([
    ['a long heading that follows the coders', beside(CODES, 'Team view,x,y,y,x,x,y')],
    ['a column of other labels', beside(CODES, 'Mood,a,b,a,b,b,a', 1)],
    ['a closing line that breaks the pattern', `${CODES} | Checked by JS`],
    ['a row of signatures', `${CODES} | Signed,Ana,Bo`],
    ['a row of dates', CODES.replace(' | ', ' | Coded on,2024-03-01,2024-03-04 | ')],
    ['tallies after a gap', `${CODES} |  | x,3,3 | y,3,3`],
    ['an unknown flag', beside(CODES, 'OK,T,F,T,T,F,T')],
    [
      'two rounds of coding',
      `unit,coder,round,code | ${[...'xyyxxy'].flatMap((code, n) => [`${n},A,1,${code}`, `${n},B,1,${'xxyxyy'[n]}`, `${n},A,2,z`, `${n},B,2,z`]).join(' | ')}`,
    ],
    ['a wide table', ',a,b,c,d,e,f | Ana,x,y,y,x,x,y | Bo,x,x,y,x,y,y'],
  ])('are asked about beside %s', async (_, text) =>
    expect((await afterAsking((choices) => variables(text, choices)))[0]).toBe(CLEAN),
  );

  test.each(['Ana,Bo,Cy', 'Coder 1,Coder 2,Coder 3', '张伟,李娜,王小芳', 'R1,R2,GPT-4'])(
    'count a third coder who sides with the others: %s',
    async (names) => {
      expect(await read(beside(CODES, 'Cy,x,y,y,x,x,y').replace('Ana,Bo,Cy', names))).toBe(
        'xxx yxy yyy xxx xyx yyy',
      );
    },
  );

  test('take a mark among numbers as no answer, and ask about 99 and a mark among words', async () => {
    expect(await read('unit,A,B | 1,1,? | 2,2,2')).toBe('1_ 22');
    expect(await afterAsking((choices) => read('unit,A,B | 1,1,99 | 2,2,2', choices))).toBe('1_ 22');
    expect(await afterAsking((choices) => read('unit,A,B | 1,x,/ | 2,y,y', choices))).toBe('x_ yy');
    expect(await afterAsking((choices) => read('unit,A,B | 1,x,未编码 | 2,y,y', choices))).toBe('x_ yy');
    expect(await read('unit,A,B | 1,x,Skip | 2,Skip,Skip')).toBe('xSkip SkipSkip');
    expect(await read('unit,A,B | 1,+,- | 2,0,0')).toBe('+- 00');
  });

  test('are read from counts and cross tables', async () => {
    expect(
      await afterAsking((choices) => read('案例,轻,重,合计 | 1,3,0,3 | 2,1,2,3 | 3,0,3,3', choices)),
    ).toBe('轻轻轻 轻重重 重重重');
    expect(await read('Ana\\Bo,x,y,Total | y,1,2,3 | x,2,0,2 | Total,3,2,5')).toBe('yx yy yy xx xx');
    expect(await read(',,Bo, | ,,x,y | Ana,x,2,1 | ,y,0,1')).toBe('xx xx xy yy');
    expect(await read(',,Bo,,Total | ,,x,y, | Ana,x,2,1,3 | ,y,0,1,1 | Total,,2,2,4')).toBe('xx xx xy yy');
    expect(
      await afterAsking((choices) => read('案例,轻,重,人数 | 1,3,,3 | 2,1,2,3 | 3,,3,3 | 4,2,1,3', choices)),
    ).toBe('轻轻轻 轻重重 重重重 轻轻重');
    expect(await read(',Bo: x,Bo: y | Ana: x,2,1 | Ana: y,0,1')).toBe('xx xx xy yy');
    expect(await read(',乙, | 甲,是,否 | 是,2,1 | 否,0,1')).toBe('是是 是是 是否 否否');
    expect(await afterAsking((choices) => read(',1,2 | 1,2,1 | 2,0,1', choices))).toBe('11 11 12 22');
  });

  test.each([
    '甲医生,乙医生,,合计 | ,是,否, | 是,2,1,3 | 否,0,1,1 | 合计,2,2,4',
    ',编码员B是,编码员B否 | 编码员A是,2,1 | 编码员A否,0,1',
    ',是（乙）,否（乙） | 是（甲）,2,1 | 否（甲）,0,1',
    '编码员,是,否,行合计 | 是,2,1,3 | 否,0,1,1 | 列合计,2,2,4',
  ])('are read from the cross table %s', async (text) =>
    expect(await read(text)).toBe('是是 是是 是否 否否'),
  );

  test('are read from a cross table that lacks a row, and from frequencies', async () => {
    expect(await afterAsking((choices) => read(',x,y,z | x,2,0,1 | y,0,1,0', choices))).toBe('xx xx xz yy');
    const rows = 'x,x,3 | x,y,1 | y,x,0 | y,y,2';
    for (const header of ['A,B,n', '甲,乙,频数'])
      expect(await read(`${header} | ${rows}`)).toBe('xx xx xx xy yy yy');
    expect(await afterAsking((choices) => read(`A,B,Seen | ${rows}`, choices))).toBe('xx xx xx xy yy yy');
    expect(await read('n,A,B | 3,x,x | 1,x,y | 2,y,y')).toBe('xx xx xx xy yy yy');
    await expect(read(`A,B,n | ${rows.replace('0', 'few')}`)).rejects.toThrow('"few" is not a count');
    // Here n is the sum of counts, and then the number of coders.
    expect(
      await afterAsking((choices) => read('id,x,y,n | a,3,0,3 | b,1,2,3 | c,0,3,3 | d,2,1,3', choices)),
    ).toBe('xxx xyy yyy xxy');
    expect(await read('unit,A,B,n | u1,x,x,2 | u2,y,,1 | u3,y,y,2')).toBe('xx y_ yy');
  });

  test('are asked about where the themes are variables', async () => {
    const long =
      '1,甲,信任,1 | 1,乙,信任,1 | 1,甲,费用,0 | 1,乙,费用,1 | 2,甲,信任,0 | 2,乙,信任,0 | 2,甲,费用,1 | 2,乙,费用,1';
    for (const text of [
      `片段,编码员,主题,编码 | ${long}`,
      `unit,coder,code,present | ${long}`,
      '片段,主题,甲,乙 | 1,信任,1,1 | 1,费用,0,1 | 2,信任,0,0 | 2,费用,1,1',
    ])
      expect(await afterAsking((choices) => read(text, choices))).toBe('11 00 / 01 11');
  });

  test('are asked about beside a sum, or a count of those who agree', async () => {
    const pair = 'unit,Ana,Bo | 1,1,0 | 2,1,1 | 3,0,0 | 4,1,1 | 5,0,1';
    const trio = 'unit,Ana,Bo,Cy | 1,1,2,1 | 2,1,1,1 | 3,2,2,1 | 4,1,2,3 | 5,2,2,2 | 6,3,3,1';
    for (const [table, column] of [
      [pair, 'Yes,1,2,0,2,1'],
      [trio, 'Pairs,2,3,2,1,3,2'],
    ] as const)
      expect(await afterAsking((choices) => read(beside(table, column), choices))).toBe(await read(table));
  });

  test('keep variables apart', async () => {
    const [rows, expected] = ['1,0,0,1,1 | 2,1,1,0,0 | 3,1,0,0,0', '00 11 10 / 11 00 00'];
    expect(await read(`unit,Trust_R1,Trust_R2,Cost_R1,Cost_R2 | ${rows}`)).toBe(expected);
    expect(await read(`unit,信任,,成本, | ,编码员1,编码员2,编码员1,编码员2 | ${rows}`)).toBe(expected);
    expect(
      await afterAsking((choices) => read(`unit,Ana.Trust,Bo.Trust,Ana.Cost,Bo.Cost | ${rows}`, choices)),
    ).toBe(expected);
    expect(
      await read('unit,coder,Trust,Cost | 1,A,0,1 | 1,B,0,1 | 2,A,1,0 | 2,B,1,0 | 3,A,1,0 | 3,B,0,0'),
    ).toBe(expected);
  });

  test('take several codes as a set, in any order', async () => {
    expect(await read('unit,A,B | 1,x|y,y；x | 2,x,y')).toBe('x; yx; y xy');
    expect(await read('unit,A,B | 1,x、y,y、x | 2,x,x')).toBe('x; yx; y xx');
    expect(await read('unit,A,B | 1,"a, b","b, a" | 2,x,x')).toBe('a; ba; b xx');
    expect(await read('unit,A,B | 1,信任 费用,费用 信任')).toBe('信任; 费用信任; 费用');
    expect(await read('Clip,Analyst,Tag | 1,A,x | 1,A,y | 1,B,x | 2,A,y | 2,B,y')).toBe('x; yx yy');
    expect(await read('unit,A,B | 1,Give/take,Give/take | 2,x,x')).toBe('Give/takeGive/take xx');
  });

  test('stacked variables are asked about under any heading, and transcripts that share their codes are not', async () => {
    const stacked = (other: string) =>
      `Scheme,Clip,Ana,Bo | Tone,c1,x,x | Tone,c2,y,x | Tone,c3,y,y | Pace,c1,p,p | Pace,c2,${other},p | Pace,c3,q,q`;
    expect(await afterAsking((choices) => variables(stacked('q'), choices))).toEqual([
      'xx yx yy',
      'pp qp qq',
    ]);
    expect(await variables(stacked('x'))).toEqual(['xx yx yy pp xp qq']);
  });

  test('names that Excel numbered when they came back are asked about', async () => {
    const twice = '片段,张伟,李娜,张伟2,李娜2 | u1,x,x,p,p | u2,y,x,q,p | u3,y,y,q,q';
    expect(await afterAsking((choices) => variables(twice, choices))).toEqual(['xx yx yy', 'pp qp qq']);
  });
});

describe('scores', () => {
  async function read(files: string[], choices: Choices = {}) {
    const options = { ...choices, isJoined: files.length > 1 };
    const tables = await Promise.all(
      files.map((text, index) => tableOf(text, options, `${['expert', 'gpt'][index]}.csv`)),
    );
    return readScores(tables, { ...options, references: ['expert'] }).scores.facets[0]!.scores.join(' ');
  }
  const SCORES = 'case,expert,gpt | c1,1,2 | c2,2,1 | c3,4,4';

  test.each([
    [
      'serial numbers',
      ['序号,案例,分数 | 1,c1,1 | 2,c2,2 | 3,c3,4', '序号,案例,分数 | 1,c3,4 | 2,c1,2 | 3,c2,1'],
    ],
    [
      'ids in another case and with zeros',
      ['id,score | C01,1 | C02,2 | C03,4', 'id,score | c3,4 | c1,2 | c2,1'],
    ],
    ['a column of differences', [beside(SCORES, 'Diff,1,1,0')]],
    ['a column of signed differences', [beside(SCORES, 'Difference,-1,1,0')]],
    ['a column of means', [beside(SCORES, '平均分,1.5,1.5,4')]],
    ['closing rows', [`${SCORES} | 平均,2.33,2.33 | SD,1.53,1.53`]],
    [
      'an unknown heading over the raters',
      ['Paper,Source,Mark | a,expert,1 | b,expert,2 | c,expert,4 | a,gpt,2 | b,gpt,1 | c,gpt,4'],
    ],
  ])('are joined without a question beside %s', async (_, files) =>
    expect(await read(files)).toBe('1,2,4 2,1,4'),
  );

  test.each(['No.', 'Line', 'Item'])('are not joined on the serial number %s', async (serial) => {
    const files = [
      `${serial},Child,score | 1,Al,1 | 2,Bea,2 | 3,Cy,4`,
      `${serial},Child,score | 1,Cy,4 | 2,Al,2 | 3,Bea,1`,
    ];
    expect(await afterAsking((choices) => read(files, choices))).toBe('1,2,4 2,1,4');
  });

  test.each([
    ['Tape', 'Tape', 11, 13, 15],
    ['Call', 'File', 'a', 'b', 'c'],
    ['Answer', 'Answer', ...[...'abc'].map((letter) => letter.repeat(70))],
  ])('are joined on %s, which another file has in another order', async (first, second, a, b, c) => {
    const files = [
      `No.,${first},score | 2,${a},1 | 3,${b},2 | 4,${c},4`,
      `No.,${second},score | 2,${c},4 | 3,${a},2 | 4,${b},1`,
    ];
    const hints = { column: { case: [first] } };
    await expect(read(files)).rejects.toThrow(`Add: --column "case=${first}"`);
    expect(await read(files, hints)).toBe('1,2,4 2,1,4');
  });

  test('are asked about beneath a row of maximum marks', async () => {
    const files = [SCORES.replace(' | ', ' | Out of,5,5 | ')];
    expect(await afterAsking((choices) => read(files, choices))).toBe('1,2,4 2,1,4');
  });
});

test('a row that is all right under an odd name may be the key, unless it is a model’s', async () => {
  const { study } = await bankOf({ 'items.csv': WORDED_ITEMS });
  const read = async (name: string, choices: Choices = {}) =>
    readAnswers(await tableOf(`who,Q1,Q2 | ${name},ABC,BCA | p1,ABC,ABC | p2,ABC,BCA`, choices), study)
      .sheets;
  expect(await afterAsking((choices) => read('正解', choices))).toHaveLength(2);
  expect(await read('gpt-4o')).toHaveLength(3);
});

test.each(['Prepared by,J. Smith', 'Draft only.', '共2项'])(
  '%j beneath a framework is asked about',
  async (line) => {
    const gap = line.includes(',') ? ' | ' : '';
    const { doubts } = await tableOf(`a,b,c | Care,Talk,Tact | Care,Talk,Timing${gap} | ${line}`, {});
    expect(doubts).toHaveLength(1);
  },
);

test.each([
  'respondent,Q1,Q2 | Answer key,ABC,BCA',
  '姓名,Q1,Q2 | 正确答案,ABC,BCA',
  'Name,Q1,Q2',
  'Pupil,Q1,Q2',
])('answers under %j have one respondent', async (start) => {
  const { study } = await bankOf({ 'items.csv': WORDED_ITEMS });
  const { sheets } = readAnswers(await tableOf(`${start} | Ana,ABC,ABC`, {}), study);
  expect(sheets.map(({ respondent }) => respondent)).toEqual(['Ana']);
});
