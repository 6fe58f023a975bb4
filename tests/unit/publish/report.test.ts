import { liveResults } from '@shared/analysis/agreement/run-results';
import { roundResults } from '@shared/analysis/ratings/round-results';
import { treeWeights } from '@shared/analysis/weights/tree-weights';
import { LANGUAGES } from '@shared/messages/message';
import { fixed } from '@shared/messages/numbers';
import { roundsOf } from '@shared/study/rounds';
import { describe, expect, it } from 'vitest';
import { expectLegible, labelsOf } from '../../support/drawing';
import { folderStudy } from '../../support/folder';
import { sampleStudy } from '../../support/sample';
import { headingsOf, proseOf, QUICK, reportOf, SMALL, tableIn } from './support';

const sample = await sampleStudy();
const report = reportOf(sample);
const printed = (table: ReturnType<typeof tableIn>) =>
  table.rows.map(({ cells }) => cells.map(({ text }) => text));

describe("the sample's report", () => {
  it('gives every node the weights and last ratings of the analyses, printed and unrounded', () => {
    const { nodes } = treeWeights(sample, QUICK);
    const last = roundResults(sample, roundsOf(sample, 'rating').at(-1)!).criteria[0].nodes;
    const { rows } = tableIn(report, 'framework');
    expect(rows).toHaveLength(49);
    nodes.forEach((node, place) => {
      const [, name, ...figures] = rows[place]!.cells;
      const rated = last.find((result) => result.node.id === node.id);
      expect(name?.text).toBe(node.name);
      expect(figures.flatMap(({ values = [] }) => values)).toEqual([
        ...(rated ? [rated.mean, rated.sd, rated.cv, rated.iCvi] : []),
        ...[node.localWeight, node.globalWeight, ...node.interval!, node.rank, ...node.rankRange!],
      ]);
      expect(figures[4]?.text).toBe(fixed(node.globalWeight, 3));
    });
  });

  it('tabulates each round and each matrix as they were computed', () => {
    for (const round of roundsOf(sample, 'rating')) {
      const { nodes, summary } = roundResults(sample, round).criteria[0];
      expect(
        tableIn(report, `round-${round.number}-relevance`).rows.map(({ cells }) =>
          cells.flatMap(({ values = [] }) => values),
        ),
      ).toEqual(
        nodes.map((node) => [
          node.n,
          node.mean,
          node.sd,
          node.cv,
          node.fullScoreRate,
          node.iCvi,
          node.modifiedKappa,
          node.aikenV,
          ...node.aikenAdjustedCi!,
        ]),
      );
      const { value, chiSquare, df, p } = summary.kendallW;
      const { cells } = tableIn(report, 'rounds').rows[round.number - 1]!;
      expect(cells.slice(-4).flatMap(({ values = [] }) => values)).toEqual([value, chiSquare, df, p]);
    }
    for (const { parentId, group } of treeWeights(sample).sets) {
      const { rows, note } = tableIn(report, `matrix-${parentId}`);
      expect(rows.map(({ cells }) => cells.flatMap(({ values = [] }) => values))).toEqual(
        group!.matrix.map((row, place) => [...row, group!.weights[place]]),
      );
      expect(note).toContain(`CR = ${fixed(group!.consistencyRatio, 3)}`);
    }
  });

  it('states the panel, the live codebook test, the open points and that the data is synthetic', () => {
    const prose = proseOf(report);
    expect(prose).toContain(
      `23 experts took part, with 40 participations in 5 stages (${tableIn(report, 'participation').label})`,
    );
    expect(prose).toContain(`pooled kappa was ${fixed(liveResults(sample, QUICK)?.headline.value)}`);
    expect(prose).toContain('no decision recorded since: Standing and Own bias.');
    expect(report.subtitles.at(-1)).toMatch(/^Synthetic data/);
  });

  it('lists exactly the works that it cites', () => {
    const text = JSON.stringify(report.blocks.filter(({ kind }) => kind !== 'reference'));
    const cited = new Set(
      [...text.matchAll(/[(;] ?(\p{Lu}\p{L}+)[\p{L} &.]*, (\d{4})/gu)].map(
        ([, name, year]) => `${name} ${year}`,
      ),
    );
    const listed = report.blocks.flatMap((block) =>
      block.kind === 'reference' ? block.before.replace(/^(\p{L}+).*?\((\d{4})\).*/u, '$1 $2') : [],
    );
    expect(listed.length).toBeGreaterThan(4);
    expect(listed.toSorted()).toEqual([...cited].sort());
  });

  it.each(LANGUAGES)(
    'has legible figures, a flow chart that adds up and no stray value in %s',
    (language) => {
      const { blocks } = reportOf(sample, language);
      const figures = blocks.flatMap((block) => (block.kind === 'figure' ? block.figure : []));
      figures.forEach(expectLegible);
      const labels = figures.flatMap(({ marks }) => labelsOf(marks).map(({ text }) => text));
      // 35 facets were rated first; two became one, one came and one went, which makes the final 34.
      for (const label of language === 'en'
        ? ['Merged: 2 facets into 1', 'Added: 1 facet', 'Dropped: 1 facet', 'Experts: 10 invited, 9 answered']
        : ['合并：2 个要素变为 1 个', '新增：1 个要素', '删除：1 个要素'])
        expect(labels).toContain(label);
      expect(JSON.stringify(blocks.filter(({ kind }) => kind !== 'figure'))).not.toMatch(
        /NaN|\[object|= undefined/,
      );
    },
  );
});

describe('a study that did less', () => {
  it('with a tree and comparisons only, reports those and nothing else', async () => {
    const short = reportOf(await folderStudy(SMALL));
    expect(headingsOf(short)).toEqual([
      ...['Summary', 'Methods', 'Weights', 'Software', 'Results', 'Weights', 'The framework', 'References'],
      ...['Appendix A. Comparison matrices', 'Appendix B. Definitions and sources'],
    ]);
    expect(JSON.stringify(short)).not.toMatch(/kappa|CVI|interview|synthetic/i);
    expect(printed(tableIn(short, 'framework')).map((row) => row.slice(0, 4))).toEqual([
      ['1', 'Mind', '0.571', '0.571'],
      ['1.1', 'Plans', '0.750', '0.429'],
      ['1.2', 'Memory', '0.250', '0.143'],
      ['2', 'Heart', '0.286', '0.286'],
      ['3', 'Hands', '0.143', '0.143'],
    ]);
    expect(tableIn(short, 'framework').note).toContain(
      'dimensions that have a weight cover 57.1% of the whole',
    );
    expect(tableIn(short, 'framework').note).not.toContain('rounding');
  });

  it('footnotes thirds that print as 0.999 and leaves them as they are', async () => {
    const comparisons = SMALL['comparisons.csv'].replace(/,[24]$/gm, ',1');
    const table = tableIn(
      reportOf(await folderStudy({ ...SMALL, 'comparisons.csv': comparisons })),
      'framework',
    );
    expect(
      printed(table)
        .filter(([number]) => number?.length === 1)
        .map((row) => row[3]),
    ).toEqual(['0.333', '0.333', '0.333']);
    expect(table.note).toContain('the printed global weights sum to 0.999 for the categories');
  });

  it('without comparisons, claims no weights and says they are missing', async () => {
    const bare = reportOf(await folderStudy({ 'framework.csv': SMALL['framework.csv'] }));
    expect(tableIn(bare, 'framework').columns.map(({ heading }) => heading)).toEqual(['No.', 'Element']);
    expect(bare.blocks.some(({ kind }) => kind === 'figure')).toBe(false);
    expect(proseOf(bare)).toContain('2 sets of siblings had no weights');
  });

  it("reports CVR, not CVI, for Lawshe's scale, and claims no response rate for a table", async () => {
    const ratings =
      'item,E1,E2,E3,E4,E5\nPlans,essential,essential,essential,essential,essential\nMemory,essential,useful,useful,essential,essential';
    const lawshe = reportOf(
      await folderStudy({ ...SMALL, 'ratings.csv': ratings, 'study.json': '{"scale":"lawshe"}' }),
    );
    // 2 × 5/5 − 1 and 2 × 3/5 − 1; of five experts all five are needed (Ayre and Scally 2014).
    expect(printed(tableIn(lawshe, 'round-1-relevance'))).toEqual([
      ['1.1', 'Plans', '5', '5', '5', '1.00', 'Passes'],
      ['1.2', 'Memory', '5', '3', '5', '0.20', 'Fails'],
    ]);
    expect(JSON.stringify(lawshe)).not.toMatch(/CVI|Kendall|100\.0%\)| relevance/);
    expect(proseOf(lawshe)).toContain('On necessity, 1 of 2 items passed');
  });

  it('continues a matrix that is too wide for the page, losing no column', async () => {
    const names = Array.from({ length: 14 }, (_, index) => `N${index}`);
    const wide = reportOf(
      await folderStudy({
        'framework.csv': ['category,dimension,facet', ...names.map((name) => `${name},,`)].join('\n'),
        'comparisons.csv': [
          'expert,parent,left,right,value',
          ...names.slice(1).map((name) => `E1,,N0,${name},2`),
        ].join('\n'),
      }),
    );
    const headings = ['matrix-null', 'matrix-null-1'].flatMap((id) =>
      tableIn(wide, id)
        .columns.slice(1)
        .map(({ heading }) => heading),
    );
    expect(headings).toEqual([...names.map((_, index) => String(index + 1)), 'Local weight']);
    expect(proseOf(wide)).toContain('No matrix had enough comparisons for its consistency to be tested');
  });

  it('reports ratings without a tree, and says nothing of a framework', async () => {
    const rated = reportOf(await folderStudy({ 'ratings.csv': 'item,a,b,c\nTact,4,4,3\nTiming,2,4,1' }));
    expect(proseOf(rated)).toContain('1 of 2 items passed');
    expect(headingsOf(rated)).not.toContain('The framework');
  });

  it('says how many experts each matrix rests on where that is not all of them', async () => {
    const comparisons = SMALL['comparisons.csv'].replace('\n王小明,Mind,Plans,Memory,3', '');
    const partly = reportOf(await folderStudy({ ...SMALL, 'comparisons.csv': comparisons }));
    expect(proseOf(partly)).toContain('Each matrix rests on 1 to 2 of them.');
    expect(proseOf(report)).not.toContain('Each matrix rests on');
  });

  it('spreads a long tree over several figures, each node once', async () => {
    const facets = Array.from(
      { length: 130 },
      (_, index) => `Mind,${index < 65 ? 'Plans' : 'Memory'},Facet ${index},d`,
    );
    const long = reportOf(
      await folderStudy({ ...SMALL, 'framework.csv': SMALL['framework.csv'] + facets.join('\n') }),
    );
    const figures = long.blocks.flatMap((block) => (block.kind === 'figure' ? block.figure : []));
    expect(figures).toHaveLength(3);
    expect(
      figures.flatMap(({ marks }) => labelsOf(marks)).filter(({ text }) => text.startsWith('Facet ')),
    ).toHaveLength(130);
  });
});

it('does not count the team’s joint coding as that of no coders', async () => {
  const study = await folderStudy({
    'transcripts/Ward.txt': 'I write everything down first.',
    'segments/team.csv': 'transcript,coder,code,text\nWard,(consensus),Lists,I write',
  });
  expect(proseOf(reportOf(study))).toContain('The study drew on 1 transcript, coded by the team.');
});
