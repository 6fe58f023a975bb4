import { figuresOf } from '@shared/analysis/publish/figures';
import { publicationIn } from '@shared/analysis/publish/publication';
import { treeWeights } from '@shared/analysis/weights/tree-weights';
import { readTable } from '@shared/formats/table/read-table';
import { readZip } from '@shared/formats/zip';
import { LANGUAGES } from '@shared/messages/message';
import { exporterOf } from '@shared/report/exports/exporter';
import { tableToLatex } from '@shared/report/writers/latex';
import { tableToMarkdown } from '@shared/report/writers/markdown';
import type { Study } from '@shared/study/study';
import { freezeTree } from '@shared/study/tree';
import { rewordNode } from '@shared/study/tree-commands';
import { Ajv2020 } from 'ajv/dist/2020';
import { XMLValidator } from 'fast-xml-parser';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { folderStudy } from '../../support/folder';
import { ROOT } from '../../support/paths';
import { sampleStudy } from '../../support/sample';
import { testStudy } from '../../support/study';
import { exportsOf, published, QUICK, reportOf, SMALL, tableIn, textOf } from './support';

const sample = await sampleStudy();
const sampleFiles = await exportsOf(sample);
const named = <File extends { name: string }>(files: File[], name: string) =>
  files.find((file) => file.name === name)!;
const wordingOf = ({ nodes }: Study) =>
  freezeTree(nodes).map(({ level, name, definition }) => [level, name, definition]);

describe('framework.json', () => {
  const validate = new Ajv2020({ allowUnionTypes: true }).compile(
    JSON.parse(readFileSync(join(ROOT, 'docs/framework.schema.json'), 'utf8')),
  );
  const faultsIn = (json: unknown) => (validate(json) ? [] : validate.errors);

  it('fits its schema, from a bare tree to the whole sample', async () => {
    const studies = [
      await folderStudy({ 'framework.csv': SMALL['framework.csv'] }),
      await folderStudy({ ...SMALL, 'codings.csv': 'unit,A,B\n1,x,x\n2,x,y\n3,y,y' }),
    ];
    for (const files of [sampleFiles, ...(await Promise.all(studies.map((study) => exportsOf(study, 'zh'))))])
      expect(faultsIn(JSON.parse(textOf(named(files, 'framework.json'))))).toEqual([]);
  });

  it('does not fit it with a weight as text, and holds no internal id', () => {
    const text = textOf(named(sampleFiles, 'framework.json'));
    expect(
      faultsIn(JSON.parse(text.replace(/"globalWeight": ([\d.]+)/, '"globalWeight": "$1"'))),
    ).toHaveLength(1);
    expect(text).not.toMatch(/[\da-f]{8}-[\da-f]{4}-7/);
  });
});

it('keeps unrounded numbers in the workbook, with a sheet for each table', async () => {
  const workbook = named(sampleFiles, 'framework.xlsx');
  const { blocks } = reportOf(sample);
  const { sheets = [] } = await readTable(workbook);
  // Besides the tables: the framework, the data structure and the contents.
  expect(sheets).toHaveLength(blocks.filter(({ kind }) => kind === 'table').length + 3);
  const { header, rows } = await readTable(workbook, {
    sheet: sheets.find((name) => name.includes('The final framework')),
  });
  expect(header.slice(2, 4)).toEqual(['Mean', 'SD']);
  const weight = treeWeights(sample).nodes[2]!.globalWeight!;
  expect(Number(rows[2]?.cells[header.indexOf('Global weight')])).toBeCloseTo(weight, 13);
  expect(textOf(workbook)).toContain(`<v>${weight}</v>`);
});

describe('awkward names', async () => {
  const names = ['=1+1', '<b>', '50% & more', 'a|b_c\\d', '“情绪”, $x$'];
  const state = testStudy(await folderStudy(SMALL));
  state.run((edit) => {
    freezeTree(edit.study.nodes).forEach(({ id }, place) =>
      rewordNode(edit, id, { name: names[place], definition: '-one\n"two"' }),
    );
    edit.updateAbout({ name: '</title><script>\u0007' });
  });
  const files = await exportsOf(state.study);

  it('stay text in every kind of markup', () => {
    const parts = [
      named(files, 'framework.svg'),
      ...readZip(named(files, 'report.docx')),
      ...readZip(named(files, 'framework.xlsx')),
    ];
    for (const part of parts.filter(({ name }) => /\.(xml|svg|rels)$/.test(name)))
      expect(XMLValidator.validate(textOf(part)), part.name).toBe(true);
    for (const name of ['report.html', 'report.docx', 'framework.svg', 'framework.xlsx']) {
      const text = textOf(named(files, name));
      for (const escaped of ['>=1+1<', '&lt;b&gt;', '50% &amp; more']) expect(text, name).toContain(escaped);
    }
    expect(textOf(named(files, 'report.html'))).not.toMatch(/<script|<b>|(src|href)=/);
    expect(textOf(named(files, 'framework.xlsx'))).not.toContain('<f>');
  });

  it.each(LANGUAGES)('are no formulas in the %s CSV, which reads back as the same tree', async (language) => {
    const csv = named(await exportsOf(state.study, language), 'framework.csv');
    expect([...csv.bytes.slice(0, 3)]).toEqual([0xef, 0xbb, 0xbf]);
    expect(textOf(csv)).not.toMatch(/(^|,)"?[=+@-]/m);
    expect(wordingOf(await folderStudy({ 'framework.csv': textOf(csv) }))).toEqual(wordingOf(state.study));
  });

  it('are escaped in Markdown and LaTeX', () => {
    const table = tableIn(reportOf(state.study), 'framework');
    const markdown = tableToMarkdown(table, 'en');
    for (const cell of ['| **=1+1** |', '| &emsp;\\<b\\> |', '50% \\& more', 'a\\|b\\_c\\\\d', '\\$x\\$'])
      expect(markdown).toContain(cell);
    const latex = tableToLatex(table, 'en');
    for (const cell of [
      '\\textless{}b\\textgreater{}',
      '50\\% \\& more',
      'a\\textbar{}b\\_c\\textbackslash{}d',
      '\\$x\\$',
      ',ctex}',
    ])
      expect(latex).toContain(cell);
    expect(tableToLatex({ ...table, title: 'α χ λ ω' }, 'en')).toContain(
      '$\\alpha$ $\\chi$ $\\lambda$ $\\omega$',
    );
    const rows = latex.split('\n').filter((line) => line.includes(' & '));
    expect(new Set(rows.map((row) => row.split(/(?<!\\)&/).length))).toEqual(new Set([table.columns.length]));
  });
});

it('puts each figure into the docx as SVG', () => {
  const pictures = readZip(named(sampleFiles, 'report.docx')).filter(({ name }) => /media\/./.test(name));
  expect(pictures.filter(({ name }) => !name.endsWith('.svg'))).toEqual([]);
  expect(pictures.map(textOf).join()).toContain('Tone of voice');
});

describe('aliases in a Chinese report', () => {
  const htmlOf = async (study: Study) =>
    textOf({ name: 'report.html', bytes: await exporterOf(published(study), 'zh')('report.html') });

  it('are Chinese, unless that would give two cases one name', async () => {
    const study = await folderStudy({
      ...SMALL,
      'case-values.csv': 'case,Plans,Memory,Heart,Hands\nAda,4,4,4,4\nBo,3,3,3,3\nCy,1,1,1,1',
      'study.json': JSON.stringify({ description: '评价对象 2' }),
    });
    const names = [...(await htmlOf(study)).matchAll(/<t[hd][^>]*>((?:Case|评价对象) \d)</g)];
    expect([...new Set(names.map(([, name]) => name))]).toEqual(['评价对象 1', 'Case 2', '评价对象 3']);
  });

  it.each([
    ['专家1', ['专家1', 'Expert 1']],
    ['专家 01', ['专家 01', 'Expert 1']],
    ['Expert01', ['Expert01', '专家 2']],
  ])('cannot be taken for the pseudonym %s', async (pseudonym, expected) => {
    const study = await folderStudy({ 'panel.csv': `pseudonym\n${pseudonym}\n王伟` });
    const { people } = publicationIn(published(study), 'zh').study;
    expect(people.map((person) => person.pseudonym)).toEqual(expected);
  });

  it('leave rated items the names that the team gave them', async () => {
    const html = await htmlOf(
      await folderStudy({
        'ratings.csv': 'item,Ada,Bo,Cy\nCase 1,4,4,3\nCase 2,2,3,4',
        'study.json': '{"scale": "1-4"}',
      }),
    );
    expect(html).toContain('Case 2');
    expect(html).not.toContain('评价对象 2');
  });

  it('change no figure of the sample', () => {
    const publication = published(sample);
    const valuesOf = ({ study }: typeof publication) => figuresOf(study, QUICK).map(({ values }) => values);
    expect(valuesOf(publicationIn(publication, 'zh'))).toEqual(valuesOf(publication));
  });
});
