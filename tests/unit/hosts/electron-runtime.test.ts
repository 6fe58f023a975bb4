import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { obtainRuntime } from '../../../src-main/cli/launch/electron-runtime';
import { scratchFolder } from '../../support/cli';

test('a download that hangs is given up, and its reason recorded', async () => {
  const [electron, data] = [scratchFolder(), scratchFolder()];
  writeFileSync(join(electron, 'install.js'), 'setInterval(() => {}, 1000)');
  expect(await obtainRuntime(electron, data, vi.fn(), 200)).toBeNull();
  expect(readFileSync(join(data, 'electron-unavailable.txt'), 'utf8')).toContain('ETIMEDOUT');
});
