// Installs and builds what is missing. It runs before any dependency exists, so it uses only Node's own modules.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, lstatSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';

export const ROOT = resolve(import.meta.dirname, '..');

const SOURCES = /^(shared|src-main|src-renderer|package(-lock)?\.json|tsconfig.*|.*vite\..*config\.ts)$/;
const BUILD_RECORD = join(ROOT, 'out/.sources');
const OUTPUTS = [
  'cli/main.cjs',
  'renderer/index.html',
  'renderer/form.html',
  'main/index.js',
  'preload/index.cjs',
];

/** Set-up talks on standard error, which leaves standard output to the command's result. */
export const CHATTER = { stdio: ['ignore', 2, 2] };

/** Runs a program in the project's folder and returns its exit code. */
export function run(program, args, options = {}) {
  const { status, error } = spawnSync(program, args, { cwd: ROOT, stdio: 'inherit', ...options });
  if (error) console.error(error.message);
  return status ?? 1;
}

export function npm(args, options) {
  const script = process.env.npm_execpath;
  // On Windows npm is a batch file, which only a shell can start.
  return script?.endsWith('npm-cli.js')
    ? run(process.execPath, [script, ...args], options)
    : run('npm', args, { shell: process.platform === 'win32', ...options });
}

export function exitOnFailure(code, advice) {
  if (code === 0) return;
  if (advice) console.error(advice);
  process.exit(code);
}

function readJson(path) {
  try {
    return JSON.parse(readFileSync(join(ROOT, path), 'utf8'));
  } catch {
    return null;
  }
}

function isInstalled() {
  // A linked folder belongs to another checkout, and installing would empty it.
  if (lstatSync(join(ROOT, 'node_modules'), { throwIfNoEntry: false })?.isSymbolicLink()) return true;
  // npm writes this file last, so an interrupted install lacks it.
  const installed = readJson('node_modules/.package-lock.json')?.packages;
  const wanted = Object.entries(readJson('package.json').devDependencies);
  return wanted.every(([name, version]) => installed?.[`node_modules/${name}`]?.version === version);
}

export function ensureInstalled() {
  if (isInstalled()) return;
  console.error('Installing dependencies…');
  // A global install from git hands down settings that would send this install to the global folder.
  const inherited = /^npm_config_(global|location|prefix|(global|local)_prefix|install_links|dry_run)$/i;
  const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !inherited.test(name)));
  const flags = ['--ignore-scripts', '--include=dev', '--no-audit', '--no-fund', '--loglevel=error'];
  exitOnFailure(
    npm(['ci', ...flags], { ...CHATTER, env }),
    'The dependencies could not be installed. Check the connection to the npm registry and try again.',
  );
}

/** Changes when a source file is edited, added or removed. */
export function sourceFingerprint() {
  const hash = createHash('sha256');
  const add = (path) => {
    const stats = statSync(join(ROOT, path), { throwIfNoEntry: false });
    if (!stats?.isDirectory()) hash.update(`${path} ${stats?.size} ${stats?.mtimeMs}\n`);
    else for (const name of readdirSync(join(ROOT, path)).sort()) add(join(path, name));
  };
  [...readdirSync(ROOT).filter((name) => SOURCES.test(name)), 'fixtures/sample-study'].sort().forEach(add);
  return hash.digest('hex');
}

export function recordBuild(fingerprint) {
  writeFileSync(BUILD_RECORD, fingerprint);
}

/** The build installs the dependencies if it must. */
export function ensureBuilt() {
  const isWhole = [BUILD_RECORD, ...OUTPUTS].every((path) => existsSync(resolve(ROOT, 'out', path)));
  if (isWhole && readFileSync(BUILD_RECORD, 'utf8') === sourceFingerprint()) return;
  console.error('Building Facetwork…');
  exitOnFailure(run(process.execPath, ['scripts/build.js'], CHATTER), 'The build failed.');
}
