import { countOpenDisagreements } from '@shared/analysis/agreement/disagreements';
import { adjudicate } from '@shared/study/agreement/adjudicate';
import { liveResults } from '@shared/analysis/agreement/run-results';
import { segmentRows } from '@shared/formats/agreement/coded-rows';
import { textFile, type NamedFile } from '@shared/formats/file';
import { importRefi, studyFromRefi } from '@shared/formats/refi/import';
import { readRefi, type RefiOptions } from '@shared/formats/refi/read';
import { writeQdc, writeQdpx } from '@shared/formats/refi/write';
import { readXml } from '@shared/formats/xml';
import { readZip, writeZip } from '@shared/formats/zip';
import { Refusal } from '@shared/messages/refusal';
import { DEFAULT_RESAMPLING } from '@shared/stats/resampling';
import { liveCodes } from '@shared/study/codes';
import { runCommand } from '@shared/study/edit';
import { faultsOf } from '@shared/study/invariants';
import type { Study } from '@shared/study/study';
import { inReadingOrder, pathName } from '@shared/study/tree';
import fc from 'fast-check';
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { describe, expect, test } from 'vitest';
import { codedStudy, otherComputer, quotesIn } from '../../support/coded-study';
import { fixture, ROOT } from '../../support/paths';
import { sampleStudy } from '../../support/sample';

const REAL = resolve(ROOT, '../shared/real/refi-qda');
const fileAt = (path: string) => ({ name: path, bytes: new Uint8Array(readFileSync(path)) });
const imported = (file: NamedFile, options?: RefiOptions) => studyFromRefi(file, otherComputer(), options);
const exported = (study: Study, offsets?: 'utf-16' | 'code-points') => ({
  name: 'out.qdpx',
  bytes: writeQdpx(study, offsets),
});
const said = ({ notes }: { notes: { en: string }[] }) => notes.map(({ en }) => en).join('\n');
const wordsIn = (study: Study) => quotesIn(study).map((quote) => quote.split(' | ')[3]);

const selection = (start: number, end: number, code = 'c') =>
  `<PlainTextSelection startPosition="${start}" endPosition="${end}" creatingUser="v"><Coding creatingUser="{U}"><CodeRef targetGUID="${code}"/></Coding></PlainTextSelection>`;
const projectXml = (selections: string, origin = 'Other', codes = '<Code guid="C" name="Trust"/>') =>
  `<Project origin="${origin}"><Users><User guid="u" name="Una"/><User guid="v" name="Vic"/></Users><CodeBook><Codes>${codes}</Codes></CodeBook><Sources><TextSource name="One" plainTextPath="a.TXT">${selections}</TextSource></Sources></Project>`;
const project = (text: string, xml: string) => ({
  name: 'in.qdpx',
  bytes: writeZip([textFile('Export/My.QDE', xml), textFile('Export/SOURCES/A.txt', text)]),
});

describe('reading', () => {
  test("NVivo's and the standard's positions give the same passages", () => {
    const [standard, nvivo] = ['standard', 'nvivo-style'].map((name) =>
      imported(fileAt(fixture('reference/coding', `${name}.qdpx`))),
    );
    expect(quotesIn(nvivo!.study)).toEqual(quotesIn(standard!.study));
    expect(said(nvivo!)).toContain('UTF-16');
  });

  test("the coder is the coding's, whatever the case of GUIDs and folders", () => {
    expect(quotesIn(imported(project('we trust', projectXml(selection(3, 8)))).study)).toEqual([
      'One | Una | Trust | trust',
    ]);
  });

  test.each([
    ['UTF-16 units from an unknown program', 'Other', 8, 13],
    ['code points from a program that says NVivo', 'NVivo', 6, 11],
    ['CRLF as one', 'Other', 5, 10],
  ])('word boundaries reveal %s', (_, origin, start, end) => {
    const result = imported(
      project('\uFEFF🙂🙂a\r\n trust people', projectXml(selection(start, end), origin)),
    );
    expect(wordsIn(result.study)).toEqual(['trust']);
    expect(said(result)).toContain('on word and line boundaries');
  });

  test('the user can override the reading', () => {
    expect(
      wordsIn(
        imported(project('🙂 trust people', projectXml(selection(3, 8))), { offsets: 'code-points' }).study,
      ),
    ).toEqual(['rust ']);
  });

  test('repeated names stay apart, and every loss is listed', () => {
    const codes =
      '<Code guid="p" name="Good"><Code guid="c" name="Other"/></Code><Code guid="q" name="Bad"><Code guid="d" name="other"/></Code>';
    const result = imported(
      project(
        'we trust',
        projectXml(
          selection(0, 2) + selection(3, 99, 'd') + selection(50, 60) + selection(0, 2, 'gone'),
          'Other',
          codes,
        ),
      ),
    );
    expect(quotesIn(result.study)).toEqual([
      'One | Una | Bad > other | trust',
      'One | Una | Good > Other | we',
    ]);
    expect(said(result)).toMatch(/outside the text[^]*Shortened 1[^]*not in the codebook/);
  });

  test('sets are named as left out, in a project and in a codebook', () => {
    const sets = (name: string) => `<Sets><Set name="${name}"><MemberCode targetGUID="C"/></Set></Sets>`;
    const xml = projectXml(selection(3, 8)).replace('</Project>', `${sets('Nurses')}</Project>`);
    expect(said(imported(project('we trust', xml)))).toContain('Left out 1 set: "Nurses".');
    const codebook = `<CodeBook><Codes><Code guid="C" name="Trust"/></Codes>${sets('Feelings')}</CodeBook>`;
    expect(said(imported(textFile('in.qdc', codebook)))).toContain('Left out 1 set: "Feelings".');
  });

  test("coders' separate projects combine, and twice is harmless", () => {
    const xml = projectXml(selection(3, 8));
    const second = readRefi(project('we trust', xml.replace('Una', 'Wen')));
    const { study } = runCommand(
      imported(project('we trust', xml)).study,
      (edit) => importRefi(edit, second),
      otherComputer('dddd0000'),
    );
    expect(quotesIn(study)).toEqual(['One | Una | Trust | trust', 'One | Wen | Trust | trust']);
    expect(runCommand(study, (edit) => importRefi(edit, second), otherComputer('eeee0000')).changes).toEqual(
      [],
    );
  });

  test('XML is read in its encoding, with references and CDATA', () => {
    const xml = '<q:a xmlns:q="x" b="&#x4e2d;&amp;lt;&#39;">1<![CDATA[<&amp;>]]><!-- <c> --></q:a>';
    const expected = { name: 'a', attributes: { b: "中&lt;'" }, text: '1<&amp;>', children: [] };
    expect(readXml(textFile('a', xml))).toEqual(expected);
    expect(readXml({ name: 'a', bytes: Buffer.from(`\uFEFF${xml}`, 'utf16le') })).toEqual(expected);
  });

  test.each([
    ['<!DOCTYPE a [<!ENTITY b "c">]><a>&b;</a>', 'DOCTYPE'],
    ['<a>'.repeat(65) + '</a>'.repeat(65), 'limit of 64'],
    ['<CodeBook><Codes>', 'not well-formed'],
    ['<html/>', 'not <Project>'],
  ])('bad XML is refused with its cause: %#', (xml, cause) => {
    expect(() => readRefi(textFile('a.qdc', xml))).toThrow(cause);
  });

  test('any damage ends in a sound study or a refusal', () => {
    const xml = projectXml(selection(3, 8));
    const piece = fc.constantFrom(
      '',
      '<',
      '"',
      '-9',
      '1e9',
      '&#0;',
      ' __proto__="1"',
      '<constructor/>',
      '<Code/>',
      '<Coding/>',
      '<User/>',
    );
    fc.assert(
      fc.property(fc.nat(xml.length), fc.nat(12), piece, (at, cut, text) => {
        try {
          expect([
            ...faultsOf(imported(project('we trust', xml.slice(0, at) + text + xml.slice(at + cut))).study),
          ]).toEqual([]);
        } catch (error) {
          expect(error).toBeInstanceOf(Refusal);
        }
      }),
      { numRuns: 600 },
    );
  });

  test.skipIf(!existsSync(REAL))('the ATLAS.ti example is answered with its six missing texts named', () => {
    const file = fileAt(join(REAL, 'atlasti8-spec-example.qdpx'));
    const xml = new TextDecoder().decode(readZip(file)[0]!.bytes);
    const names = [...xml.matchAll(/<TextSource [^>]* name="([^"]*)"/g)].map((match) => match[1]!);
    expect(names).toHaveLength(6);
    const missing = imported(file).notes.find(({ en }) => en.includes('is missing'))!.en;
    for (const name of names) expect(missing).toContain(name);
  });
});

describe('writing', () => {
  const codebookOf = (study: Study) => ({
    tree: inReadingOrder(study.nodes).map(({ id, definition }) => [pathName(study.nodes, id), definition]),
    codes: liveCodes(study.codes)
      .map(({ name, definition, include, exclude, colour, nodeId }) => [
        name,
        definition,
        include,
        exclude,
        colour,
        pathName(study.nodes, nodeId),
      ])
      .sort(),
  });
  const contentOf = (study: Study) => ({
    ...codebookOf(study),
    quotes: quotesIn(study),
    transcripts: study.transcripts.map(({ name, text, turns, interviewers }) => ({
      name,
      text,
      turns,
      interviewers,
    })),
    finished: study.sheets.map(({ finished }) => finished).sort(),
    memos: study.memos.map(({ text, target }) => [text, target.kind]).sort(),
    kappa: liveResults(study, DEFAULT_RESAMPLING)?.headline.value?.toFixed(12),
  });

  test('the sample study and its codebook reimport unchanged', async () => {
    const study = await sampleStudy();
    expect(quotesIn(study).length).toBeGreaterThan(50);
    expect(contentOf(imported(exported(study)).study)).toEqual(contentOf(study));
    // A codebook has room for one hierarchy, which is the framework where the codes are a flat list.
    const flat = { ...study, codes: study.codes.map((code) => ({ ...code, parentId: undefined })) };
    expect(codebookOf(imported({ name: 'a.qdc', bytes: writeQdc(flat) }).study)).toEqual(codebookOf(flat));
  });

  test.skipIf(!existsSync(REAL) || spawnSync('xmllint', ['--version']).error)(
    'exports validate against the schemas',
    async () => {
      const complaints = (schema: string, input: Uint8Array) =>
        spawnSync('xmllint', ['--noout', '--nonet', '--schema', join(REAL, schema), '-'], {
          input,
          encoding: 'utf8',
        }).stderr;
      for (const study of [await sampleStudy(), codedStudy(['a'], ['<&"\u0001>'], []).study]) {
        expect(complaints('Project.xsd', readZip(exported(study))[0]!.bytes)).toBe('- validates\n');
        expect(complaints('Codebook.xsd', writeQdc(study))).toBe('- validates\n');
      }
    },
  );

  test('highlights cover the same words through emoji, rare characters and either way of counting', () => {
    const pieces = fc
      .array(fc.constantFrom('a', ' ', '\n', '🙂', '𠮷', '野', '👩‍👧', 'é', '<&'), { maxLength: 8 })
      .map((all) => all.join(''));
    fc.assert(
      fc.property(
        pieces,
        pieces,
        pieces,
        fc.constantFrom('utf-16', 'code-points'),
        (before, inside, after, offsets) => {
          const words = `𠮷${inside}`;
          const { study } = codedStudy(
            [before + words + after],
            ['One'],
            [[[[0, before.length, before.length + words.length]]]],
          );
          expect(quotesIn(imported(exported(study, offsets)).study)).toEqual(quotesIn(study));
          expect(segmentRows(study)[1]!.slice(5)).toEqual([
            [...before].length,
            [...(before + words)].length,
            words,
          ]);
        },
      ),
    );
  });
});

test('decided disagreements are still decided in a study reopened from its export, once', () => {
  const state = codedStudy(['🙂 wait'], ['One'], [[[[0, 3, 7]], []]]);
  const ruling = { start: 0, end: 7, applies: false, reason: 'Too thin' };
  state.run((edit) =>
    adjudicate(edit, { ...ruling, transcriptId: state.transcripts[0]!, codeId: state.codes[0]! }),
  );
  const { study } = imported(exported(state.study));
  expect(countOpenDisagreements(study)).toBe(0);
  const again = runCommand(
    study,
    (edit) => importRefi(edit, readRefi(exported(state.study))),
    otherComputer('f'.repeat(8)),
  );
  expect(again.study.adjudications).toMatchObject([ruling]);
});
