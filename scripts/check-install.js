// Installs the packed tarball, and the last commit by its git URL, into temporary global prefixes and uses each.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { pathToFileURL } from 'node:url';
import { CHATTER, npm, ROOT, run } from './set-up.js';

const scratch = mkdtempSync(join(tmpdir(), 'facetwork-install-'));

async function fetchText(url) {
  const response = await fetch(url);
  assert.equal(response.status, 200, `${url} is served`);
  return response.text();
}

async function checkServes(command, folder) {
  const args = ['--no-open', '--port', '0', '--data-dir', join(folder, 'data')];
  const server = spawn(command, args, {
    cwd: folder,
    stdio: ['ignore', 'pipe', 'inherit'],
    timeout: 120_000,
  });
  const ended = once(server, 'close');
  try {
    const [address] = await Promise.race([once(createInterface(server.stdout), 'line'), ended]);
    assert.match(String(address), /^http:/, 'the command prints an address');
    const script = /<script[^>]* src="([^"]+)"/.exec(await fetchText(address))?.[1];
    assert.ok(script, 'the page loads a script');
    await fetchText(new URL(script, address));
    await fetchText(new URL('form.html', address));
  } finally {
    server.kill();
    await ended;
  }
}

function checkBuilds(command, folder) {
  const args = ['build', join(ROOT, 'fixtures/sample-study'), '--out', 'built'];
  assert.equal(run(command, args, { cwd: folder, stdio: ['ignore', 'ignore', 2] }), 0, 'build succeeds');
  assert.ok(existsSync(join(folder, 'built/framework.json')), 'build writes framework.json');
}

async function checkInstall(name, source) {
  const prefix = join(scratch, name);
  const install = ['install', '--global', '--prefix', prefix, '--no-audit', '--no-fund', '--loglevel=error'];
  assert.equal(npm([...install, ...source], { ...CHATTER, cwd: scratch }), 0, `the ${name} installs`);
  const command = join(prefix, 'bin/facetwork');
  await checkServes(command, prefix);
  checkBuilds(command, prefix);
  console.log(`Installed from the ${name}: it serves the app and builds the sample study.`);
}

try {
  assert.equal(
    npm(['pack', '--pack-destination', scratch, '--loglevel=error'], CHATTER),
    0,
    'the package packs',
  );
  await checkInstall('tarball', [join(scratch, readdirSync(scratch)[0])]);
  await checkInstall('repository', ['--install-links', `git+${pathToFileURL(ROOT)}`]);
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
