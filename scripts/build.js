// Builds every target, or those named: node scripts/build.js renderer form cli
import { ensureInstalled, recordBuild, ROOT, sourceFingerprint } from './set-up.js';

ensureInstalled();
process.chdir(ROOT);
process.env.NODE_ENV = 'production';
const { build } = await import('vite');

async function buildElectronPart(part) {
  const { resolveConfig } = await import('electron-vite');
  const { config } = await resolveConfig({ logLevel: 'warn' }, 'build', 'production');
  await build(config[part]);
}

const targets = {
  cli: () => build({ configFile: 'vite.cli.config.ts', logLevel: 'warn' }),
  renderer: () => buildElectronPart('renderer'),
  form: () => build({ configFile: 'vite.form.config.ts', logLevel: 'warn' }),
  main: () => buildElectronPart('main'),
  preload: () => buildElectronPart('preload'),
};

const named = process.argv.slice(2);
const unknown = named.find((name) => !Object.hasOwn(targets, name));
if (unknown) {
  console.error(`There is no target "${unknown}". Choose from ${Object.keys(targets).join(', ')}.`);
  process.exit(2);
}

// Taken first, so that a file edited during the build counts as newer.
const fingerprint = sourceFingerprint();
for (const name of named.length > 0 ? named : Object.keys(targets)) await targets[name]();
if (named.length === 0) recordBuild(fingerprint);
