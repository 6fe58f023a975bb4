import type { Bridge } from '@shared/host/bridge';
import { _electron, expect, test } from '@playwright/test';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { electronPackage, installedRuntime } from '../../src-main/cli/launch/electron-runtime';
import { hasDisplay } from '../../src-main/cli/launch/program';
import { ROOT } from '../support/paths';

const runtime = installedRuntime(electronPackage(ROOT)!);

test.skip(!runtime || !hasDisplay(), "Electron's runtime or a display is missing");

test('the shell shows the app, keeps Node from it and writes its backups', async () => {
  const data = test.info().outputPath('data');
  const app = await _electron.launch({ executablePath: runtime!, args: [ROOT, `--data-dir=${data}`] });
  try {
    const page = await app.firstWindow();
    await expect(page.getByRole('button').first()).toBeVisible();
    const seen = await page.evaluate(async () => {
      const { facetwork } = window as unknown as { facetwork: Bridge };
      await facetwork.writeBackup('study', 'Study', new Uint8Array([1, 2, 3]));
      return {
        origin: location.origin,
        hasNode: 'require' in window || 'process' in window,
        hasStorage: Array.isArray(await indexedDB.databases()) && 'locks' in navigator,
        opensWindows: window.open('form.html') !== null,
        form: (await fetch('form.html')).status,
      };
    });
    expect(seen).toEqual({
      origin: 'app://facetwork',
      hasNode: false,
      hasStorage: true,
      opensWindows: false,
      form: 200,
    });
    expect(readdirSync(join(data, 'backups/study'))).toContainEqual(expect.stringMatching(/\.facetwork$/));
  } finally {
    await app.close();
  }
});
