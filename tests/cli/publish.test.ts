import { readStudyFile, writeStudyFile } from '@shared/formats/study-file';
import { spawnSync } from 'node:child_process';
import { copyFileSync, existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { describe, expect, it, vi } from 'vitest';
import { facetwork, scratchFolder } from '../support/cli';
import { fixture } from '../support/paths';
import { SMALL } from '../unit/publish/support';

vi.setConfig({ testTimeout: 180_000 });

const SAMPLE = fixture('sample-study');
const FEW = ['--resamples', '50'];
const isInstalled = (program: string) => !spawnSync(program, ['--help']).error;

function jsonOf(args: string[], cwd: string) {
  const { status, stdout, stderr } = facetwork([...args, '--json'], cwd);
  expect([status, stderr]).toEqual([0, '']);
  return JSON.parse(stdout);
}

function folderWithSmallStudy() {
  const folder = scratchFolder();
  mkdirSync(join(folder, 'small'));
  for (const [name, text] of Object.entries(SMALL)) writeFileSync(join(folder, 'small', name), text);
  return folder;
}

describe('build', () => {
  it('writes the same bytes twice, a superset of what it prints, and a package that builds the same figures', () => {
    const folder = scratchFolder();
    const {
      notes: _,
      readAs: __,
      ...printed
    } = jsonOf(['build', SAMPLE, ...FEW, '--out', 'first', '--replication', 'package'], folder);
    jsonOf(['build', SAMPLE, ...FEW, '--out', 'second'], folder);
    const names = readdirSync(join(folder, 'first'));
    expect(names).toEqual([
      'framework.csv',
      'framework.json',
      'framework.svg',
      'framework.xlsx',
      'report.docx',
      'report.html',
    ]);
    for (const name of names)
      expect(
        readFileSync(join(folder, 'first', name)).equals(readFileSync(join(folder, 'second', name))),
        name,
      ).toBe(true);
    expect(JSON.parse(readFileSync(join(folder, 'first/framework.json'), 'utf8'))).toMatchObject(printed);
    expect(jsonOf(['build', 'package', ...FEW], folder)).toMatchObject(printed);
  });

  it('reads its own Chinese export back, and states the flags it was given', () => {
    const folder = folderWithSmallStudy();
    const flags = ['--method', 'geometric'];
    const { framework } = jsonOf(['build', 'small', '--out', 'out', '--lang', 'zh', ...flags], folder);
    expect(readFileSync(join(folder, 'out/report.html'), 'utf8')).toContain('方根法');
    copyFileSync(join(folder, 'small/comparisons.csv'), join(folder, 'out/comparisons.csv'));
    expect(jsonOf(['build', 'out', ...flags], folder).framework).toEqual(framework);
  });

  it.each([
    [['--out', 'small'], 'is the folder being read'],
    [['--out', 'out', '--replication', 'out'], 'different folders'],
    [['--out', 'out', '--replication', 'package', '--include', 'secrets'], '"secrets"'],
    [['--out', 'out', '--replication', 'used'], 'already holds ratings.csv'],
    [['--out', 'used/ratings.csv', '--replication', 'package'], 'ratings.csv'],
    [['--out', 'out', '--lang', 'fr'], 'en, zh'],
  ])('refuses %j and writes nothing', (flags, reason) => {
    const folder = folderWithSmallStudy();
    mkdirSync(join(folder, 'used'));
    writeFileSync(join(folder, 'used/ratings.csv'), '');
    const { status, stdout, stderr } = facetwork(['build', 'small', ...flags], folder);
    expect([status, stdout]).toEqual([2, '']);
    expect(stderr).toContain(reason);
    expect(
      ['out/report.html', 'package/study.json', 'small/report.html'].filter((path) =>
        existsSync(join(folder, path)),
      ),
    ).toEqual([]);
  });

  it.skipIf(!isInstalled('soffice') || !isInstalled('pdftotext'))(
    'writes a docx whose figure LibreOffice draws',
    () => {
      const folder = folderWithSmallStudy();
      jsonOf(['build', 'small', '--out', '.'], folder);
      const profile = `-env:UserInstallation=${pathToFileURL(join(folder, 'profile'))}`;
      spawnSync('soffice', [profile, '--headless', '--convert-to', 'pdf', 'report.docx'], { cwd: folder });
      const { stdout } = spawnSync('pdftotext', ['report.pdf', '-'], { cwd: folder, encoding: 'utf8' });
      // Only the figure spells the multiplication out.
      expect(stdout).toContain('0.750 × 0.571 = 0.429');
    },
  );
});

it('verify passes a release, changes tells of later work, and verify exits 1 on one altered rating', () => {
  const folder = scratchFolder();
  const path = join(folder, 'study.facetwork');
  jsonOf(['import', SAMPLE, '--out', path], folder);
  expect(jsonOf(['verify', path], folder).notes[0]).toContain('no release');
  expect(facetwork(['changes', path]).stderr).toContain('no release');
  jsonOf(['release', path, '--name', '1.0', ...FEW], folder);
  expect(jsonOf(['verify', path], folder)).toMatchObject({
    passes: true,
    releases: [{ name: '1.0', status: 'verified' }],
    notes: [],
  });

  const snapshot = readStudyFile({ name: path, bytes: readFileSync(path) });
  const lowerFirstRating = (responses: typeof snapshot.study.responses) => {
    responses.findLast((response) => response.kind === 'rating')!.answers.ratings[0]!.value = 1;
    writeFileSync(path, writeStudyFile(snapshot));
  };
  const { validity } = jsonOf(['build', path, ...FEW], folder);
  lowerFirstRating(snapshot.study.responses);
  expect(jsonOf(['verify', path], folder).notes[0]).toContain('The study has changed since "1.0"');
  const changes = jsonOf(['changes', path], folder);
  expect(changes.summary[0]).toBe('Responses to “Round 2”: 1 changed.');
  expect(changes.figures[0]).toMatchObject({ figure: expect.stringContaining('Round 2') });
  expect(jsonOf(['build', path, '--release', '1.0'], folder).validity).toEqual(validity);
  expect(facetwork(['build', path, '--release', '1.0', '--method', 'geometric']).status).toBe(2);

  lowerFirstRating(snapshot.study.releases[0]!.inputs.responses);
  const { status, stdout } = facetwork(['verify', path]);
  expect(status).toBe(1);
  expect(stdout).toMatch(
    /Round 2, Relevance, Noticing > Reading feelings > Tone of voice, Mean +4\.2+ +3\.\d+/,
  );
});

it('prints the starred quotes in the report of a release', () => {
  const folder = folderWithSmallStudy();
  mkdirSync(join(folder, 'small/transcripts'));
  mkdirSync(join(folder, 'small/segments'));
  const coded = 'transcript,code,text\nWard,Lists,I write everything down';
  for (const [name, text] of Object.entries({
    'transcripts/Ward.txt': 'Interviewer: How?\nParticipant: I write everything down first.',
    'codebook.csv': 'code,facet\nLists,Plans',
    'segments/Coder A.csv': coded,
    'stars.csv': coded,
  }))
    writeFileSync(join(folder, 'small', name), text);
  jsonOf(['import', 'small', '--out', 'small.facetwork'], folder);
  jsonOf(['release', 'small.facetwork', '--name', '1.0', ...FEW], folder);
  jsonOf(['build', 'small.facetwork', '--release', '1.0', '--out', 'out'], folder);
  expect(readFileSync(join(folder, 'out/report.html'), 'utf8')).toContain('I write everything down');
});

it('reports and releases a study that has ratings and no tree, shaped as its study.json says', () => {
  const folder = scratchFolder();
  mkdirSync(join(folder, 'list'));
  writeFileSync(join(folder, 'list', 'ratings.csv'), 'item,a,b,c\nTact,4,4,3\nTiming,2,4,1');
  const report = {
    statements: { funding: 'No funding.' },
    choices: [{ of: 'section-accord', placement: 'omitted' }],
  };
  writeFileSync(join(folder, 'list', 'study.json'), JSON.stringify({ scale: '1-4', report }));
  jsonOf(['import', 'list', '--out', 'list.facetwork'], folder);
  jsonOf(['release', 'list.facetwork', '--name', '1.0'], folder);
  jsonOf(['build', 'list.facetwork', '--release', '1.0', '--out', 'out'], folder);
  const html = readFileSync(join(folder, 'out', 'report.html'), 'utf8');
  expect(html).toMatch(/Of 2 items rated, 1 met the criteria.*No funding/s);
  expect(html).not.toContain('ACCORD');
  expect(readdirSync(join(folder, 'out'))).not.toContain('framework.csv');
});
