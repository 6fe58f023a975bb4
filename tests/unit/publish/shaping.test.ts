import { findingsOf, publicationOfRelease } from '@shared/analysis/publish/publication';
import { treeChanges } from '@shared/analysis/publish/tree-changes';
import { draftRelease } from '@shared/analysis/publish/verify';
import { WORKS } from '@shared/measures/works';
import { draftOf, isExhibit } from '@shared/report/document/draft';
import { inApaStyle, inChineseStyle } from '@shared/report/document/references';
import { typeset, typesetDraft, type SetReport } from '@shared/report/document/typeset';
import { replicationFiles } from '@shared/report/exports/replication';
import { studyReport } from '@shared/report/study-report';
import { tableForPasting } from '@shared/report/writers/clipboard';
import { publishedPlan } from '@shared/study/publish/deidentify';
import { addRelease } from '@shared/study/publish/releases';
import { chooseInReport, NO_PLAN, orderInReport, writeStatement } from '@shared/study/publish/report-plan';
import type { ReportPlan } from '@shared/study/records/report-plan';
import { mergeNodes, removeNode, rewordNode, splitNode, addNode } from '@shared/study/tree-commands';
import type { NodeId } from '@shared/study/records/ids';
import { childrenOf } from '@shared/study/tree';
import { typeComparisons } from '@shared/study/weights/record-answers';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { folderStudy } from '../../support/folder';
import { sampleStudy } from '../../support/sample';
import { studyWithTree, testStudy } from '../../support/study';
import { headingsOf, proseOf, published, QUICK, reportOf, SMALL, tableIn, textOf } from './support';

const publication = published(await sampleStudy());
const report = studyReport(publication, findingsOf(publication));
const draft = draftOf(report, 'en');
const shaped = (plan: Partial<ReportPlan>) => typesetDraft({ ...draft, plan: { ...NO_PLAN, ...plan } });
const exhibitsOf = ({ blocks }: SetReport) => blocks.flatMap((block) => ('label' in block ? block : []));
const placeOf = (set: SetReport, guideline: string, item: string) =>
  tableIn(set, `${guideline}-checklist`).rows.find(({ cells }) => cells[0]!.text === item)!.cells[2]!.text;

describe('shaping the report', () => {
  it('leaves a section out of the body, the summary, the references and the checklist', () => {
    const set = shaped({ choices: [{ of: 'section-coding', placement: 'omitted' }] });
    expect(JSON.stringify(shaped({}))).toContain('De Vries');
    expect(JSON.stringify(set)).not.toMatch(/De Vries|pooled kappa/);
    expect([placeOf(shaped({}), 'coreq', '24'), placeOf(set, 'coreq', '24')]).toEqual([
      'Coding and agreement',
      'Not reported',
    ]);
  });

  it('drops the sentence that only points at a figure which is left out, and then its heading', () => {
    expect(headingsOf(shaped({}))).toContain('Course of the study');
    expect(headingsOf(shaped({ choices: [{ of: 'flow', placement: 'omitted' }] }))).not.toContain(
      'Course of the study',
    );
  });

  it('orders sections, sends a table to an appendix, and keeps the reference to it right', () => {
    const set = shaped({
      order: ['section-weights', 'section-panel'],
      choices: [{ of: 'participation', placement: 'appendix' }],
    });
    const headings = headingsOf(set);
    expect(headings.indexOf('Weights')).toBeLessThan(headings.indexOf('Expert panel'));
    const table = tableIn(set, 'participation');
    expect(table.label).toMatch(/^Table A\d/);
    expect(proseOf(set)).toContain(`in 5 stages (${table.label}).`);
  });

  it('names every table and figure in the text, alone or in a run', () => {
    const set = shaped({});
    const named = [...proseOf(set).matchAll(/(Table|Figure)s? ((?:A?\d+(?:–|, | and )?)+)/g)].flatMap(
      ([, kind, list]) =>
        list!.split(/, | and /).flatMap((run) => {
          const [first = 0, last = first] = run.replaceAll('A', '').split('–').map(Number);
          return Array.from(
            { length: last - first + 1 },
            (_, step) => `${kind} ${run.startsWith('A') ? 'A' : ''}${first + step}`,
          );
        }),
    );
    // The other appendices are referred to as a whole.
    const end = set.blocks.findIndex((block) => block.kind === 'heading' && block.id === 'section-matrices');
    const labels = exhibitsOf({ ...set, blocks: set.blocks.slice(0, end) }).map(({ label }) => label);
    expect(labels.filter((label) => !named.includes(label))).toEqual([]);
    expect(JSON.stringify(set)).not.toMatch(/\{see\}|and \d+ more/);
  });

  it('chooses and orders columns, each keeping its own cells', () => {
    const choice = {
      of: 'framework',
      columnOrder: ['globalWeight', 'No.'],
      omittedColumns: ['cv', 'localWeight'],
    };
    const columnsOf = (set: SetReport) => {
      const { columns, rows } = tableIn(set, 'framework');
      return new Map(columns.map(({ heading }, place) => [heading, rows.map(({ cells }) => cells[place])]));
    };
    const [all, chosen] = [columnsOf(shaped({})), columnsOf(shaped({ choices: [choice] }))];
    expect([...chosen.keys()][0]).toBe('Global weight');
    expect(chosen.size).toBe(all.size - 2);
    for (const [heading, cells] of chosen) expect(cells).toEqual(all.get(heading));
  });

  it('numbers what is shown from 1, and refers to nothing else, whatever is chosen', () => {
    const ids = draft.chapters.flatMap(({ id, methods, results }) => [
      id,
      ...[...methods, ...results].filter(isExhibit).map((each) => each.id),
    ]);
    expect(new Set(ids).size).toBe(ids.length);
    const choices = fc.array(
      fc.record({ of: fc.constantFrom(...ids), placement: fc.constantFrom('body', 'appendix', 'omitted') }),
      { maxLength: 30 },
    );
    const check = (plan: Partial<ReportPlan>) => {
      const set = shaped(plan);
      const labels = exhibitsOf(set).map(({ label }) => label);
      // "Table " in the body, "Table A" in the first appendix, and so on.
      for (const series of new Set(labels.map((label) => label.replace(/\d+$/, ''))))
        labels
          .filter((label) => label.replace(/\d+$/, '') === series)
          .forEach((label, index) => expect(label).toBe(`${series}${index + 1}`));
      expect(labels).toEqual(expect.arrayContaining(proseOf(set).match(/(Table|Figure) [A-Z]?\d+/g) ?? []));
    };
    fc.assert(fc.property(fc.record({ choices, order: fc.shuffledSubarray(ids) }), check), { numRuns: 15 });
  });
});

describe('what only the team knows', () => {
  it('is absent, and marked as missing, until it is written', () => {
    const [blank, written] = [
      shaped({ statements: { ethics: ' ' } }),
      shaped({ statements: { aim: 'To measure tact.', funding: 'None.\nReally.' } }),
    ];
    expect(headingsOf(blank)).not.toContain('Declarations');
    expect(['O3', 'M3', 'M12'].map((item) => placeOf(blank, 'accord', item))).toEqual([
      'Not reported',
      'In part: Expert panel',
      'Expert ratings',
    ]);
    expect(placeOf(written, 'accord', 'O3')).toBe('Funding');
    expect(proseOf(written)).toMatch(/^Aim\. To measure tact\.\nMethods\..*\nNone\.\nReally\.\n/s);
    expect(['accord', 'coreq'].map((name) => tableIn(blank, `${name}-checklist`).rows.length)).toEqual([
      35, 32,
    ]);
  });

  it('finds a matrix again in a replication package, whose ids are new', async () => {
    const state = testStudy(await folderStudy(SMALL));
    state.run((edit) => {
      const parentId = addNode(edit, edit.study.nodes[0]!.id, { name: 'Wit' });
      for (const name of ['Irony', 'Puns']) addNode(edit, parentId, { name });
      const [left, right] = childrenOf(edit.study.nodes, parentId).map(({ id }) => id) as [NodeId, NodeId];
      typeComparisons(edit, 'Later', { expert: 'Ada', judgments: [{ left, right, value: 3 }] });
      chooseInReport(edit, { of: `matrix-${parentId}`, placement: 'omitted' });
    });
    const files = replicationFiles(state.study, QUICK, [], 'en');
    const copy = await folderStudy(Object.fromEntries(files.map((file) => [file.name, textOf(file)])));
    expect(exhibitsOf(reportOf(copy)).flatMap(({ id }) => (id.startsWith('matrix-') ? id : []))).toEqual([
      'matrix-null',
    ]);
  });

  it('stays with a release, and travels in a replication package', async () => {
    const state = testStudy(await folderStudy(SMALL));
    state.run((edit) => {
      writeStatement(edit, 'ethics', 'Approved; ask Ngozi Okafor.');
      chooseInReport(edit, { of: 'section-weights', results: 'Our own words.' });
      chooseInReport(edit, { of: 'section-matrices', placement: 'omitted' });
      orderInReport(edit, ['section-framework', 'section-weights']);
      addRelease(edit, '1.0', draftRelease(edit.study, QUICK, '9.9.9'));
    });
    const expected = reportOf(state.study);
    expect(proseOf(expected)).toMatch(/Our own words\.\nApproved; ask Expert 1\./);
    const files = replicationFiles(state.study, QUICK, [], 'en');
    expect(
      proseOf(
        reportOf(await folderStudy(Object.fromEntries(files.map((file) => [file.name, textOf(file)])))),
      ),
    ).toBe(proseOf(expected));

    state.run((edit) => writeStatement(edit, 'ethics', ''));
    const frozen = publicationOfRelease(state.study.about, state.study.releases[0]!);
    expect(typeset(studyReport(frozen, findingsOf(frozen)), 'en').blocks).toEqual(expected.blocks);
  });
});

describe('references', () => {
  it.each([
    [
      'deVries2008',
      'De Vries, H., Elliott, M. N., Kanouse, D. E., & Teleki, S. S. (2008). Using pooled kappa to summarize interrater agreement across many items. Field Methods, 20(3), 272–282.',
      'DE VRIES H, ELLIOTT M N, KANOUSE D E, et al. Using pooled kappa to summarize interrater agreement across many items[J]. Field Methods, 2008, 20(3): 272-282.',
    ],
    [
      'krippendorff2004',
      'Krippendorff, K. (2004). Content analysis: An introduction to its methodology (2nd ed.). Sage.',
      'KRIPPENDORFF K. Content analysis: An introduction to its methodology[M]. 2nd ed. Thousand Oaks, CA: Sage, 2004.',
    ],
  ] as const)('sets %s in APA style and by GB/T 7714', (key, apa, chinese) => {
    expect([Object.values(inApaStyle(WORKS[key])).join(''), inChineseStyle(WORKS[key])]).toEqual([
      apa,
      chinese,
    ]);
  });

  it('are numbered in Chinese in the order in which they are first cited', () => {
    const { blocks } = typeset(report, 'zh');
    const marks = [...JSON.stringify(blocks).matchAll(/\u2060\[([\d,-]+)\]/g)].flatMap(([, list]) =>
      list!.split(',').flatMap((run) => {
        const [from = 0, to = from] = run.split('-').map(Number);
        return Array.from({ length: to - from + 1 }, (_, step) => from + step);
      }),
    );
    const listed = blocks.flatMap((block) =>
      block.kind === 'reference' ? Number(/\d+/.exec(block.before)) : [],
    );
    expect(listed.length).toBeGreaterThan(10);
    expect([...new Set(marks)]).toEqual(listed);
  });
});

it('copies a table with its rules on the cells, and users’ text as text', () => {
  const table = tableIn(shaped({}), 'framework');
  const { html, text } = tableForPasting(
    { ...table, rows: [{ cells: [{ text: '=<b>' }], bold: false, indent: 0 }] },
    'en',
  );
  expect(html.match(/border-(top|bottom):[^;"]+/g)?.at(-1)).toBe('border-bottom:1.25pt solid');
  expect(html).toContain('=&lt;b&gt;');
  expect(text.split('\n')[1]).toBe("'=<b>");
});

it('accounts for every node between two trees', () => {
  const state = studyWithTree('C\n  D\n    a\n    b\n    c\n    d\n    e\n    f');
  const earlier = state.study.nodes;
  const id = (name: string) => earlier.find((node) => node.name === name)!.id;
  state.run((edit) => {
    mergeNodes(edit, [id('a'), id('b')], { name: 'ab' });
    splitNode(edit, id('c'), [{ name: 'c1' }, { name: 'c2' }]);
    removeNode(edit, id('d'));
    rewordNode(edit, id('e'), { name: 'E' });
    addNode(edit, id('D'), { name: 'g' });
  });
  const { kept, reworded, merged, split, added, dropped } = treeChanges(
    state.study,
    earlier,
    state.study.nodes,
  );
  expect(
    [kept, reworded, merged.from, merged.into, split.from, split.into, added, dropped].map((nodes) =>
      nodes.map(({ name }) => name).join(),
    ),
  ).toEqual(['C,D,f', 'E', 'a,b', 'ab', 'c', 'c1,c2', 'g', 'd']);
});

it('masks an audit’s expert in the team’s paragraphs for the preview, as for the files', async () => {
  const state = testStudy(
    await folderStudy({
      'scores.csv': 'case,Ngozi Okafor,judge\na,1,2\nb,2,2\nc,4,3',
      'study.json': JSON.stringify({
        audits: { scores: { experts: ['Ngozi Okafor'], machines: ['judge'] } },
      }),
    }),
  );
  state.run((edit) => writeStatement(edit, 'team', 'Ngozi Okafor scored.'));
  expect(publishedPlan(state.study).statements.team).toBe('[…] scored.');
});
