import { defineConfig } from '@playwright/test';
import { installedBrowsers, QUIET_FLAGS } from './src-main/browser/installed-browsers.js';

export default defineConfig({
  testDir: 'tests/e2e',
  testMatch: '**/*.spec.ts',
  workers: 1,
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
  // Generous, so that a loaded machine is slow rather than red.
  timeout: 300_000,
  expect: { timeout: 30_000 },
  use: {
    actionTimeout: 30_000,
    navigationTimeout: 60_000,
    viewport: { width: 1280, height: 800 },
    locale: 'en-GB',
    screenshot: 'only-on-failure',
    // Without an installed browser, Playwright uses its own download.
    launchOptions: { executablePath: installedBrowsers()[0], args: QUIET_FLAGS },
  },
});
