import { test as base, expect, type BrowserContext, type Page } from '@playwright/test';
import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { serve } from '../../support/server';

export { expect };

/** The test's own browser host, on a free port with an empty data folder. */
export interface AppServer {
  /** Opens the app. A restart changes it. */
  address: string;
  dataDir: string;
  /** The address that `facetwork STUDY` would open. */
  addressFor(studyPath: string): Promise<string>;
  stop(): Promise<void>;
  /** Stops it if need be, and starts it on the same port. */
  restart(): Promise<void>;
}

/** A browser with a profile on disk: one person's computer. */
export interface Profile {
  /** Starts the browser, or adds a window to it, at the app's first screen. */
  open(): Promise<Page>;
  close(): Promise<void>;
  /** SIGKILL, with no chance to save. */
  kill(): Promise<void>;
  restart(): Promise<Page>;
  /** Closes the browser and deletes all that it stored. Backups stay. */
  wipe(): Promise<void>;
}

interface Fixtures {
  /** Uncaught errors and outside requests. Any left here fail the test. */
  faults: string[];
  server: AppServer;
  /** Starts a further host, with backups of its own. */
  newServer: () => Promise<AppServer>;
  /** A further persistent profile, on the test's server unless given another. */
  newProfile: (server?: AppServer) => Profile;
}

const scratch = () => mkdtempSync(join(tmpdir(), 'facetwork-'));
const remove = (folder: string) => rmSync(folder, { recursive: true, force: true, maxRetries: 20 });

function watch(context: BrowserContext, faults: string[]) {
  context.on('weberror', (error) => faults.push(`Uncaught: ${error.error().stack ?? error.error()}`));
  context.on('request', (request) => {
    const { protocol, hostname } = new URL(request.url());
    if (/^(http|ws)s?:$/.test(protocol) && hostname !== '127.0.0.1') faults.push(`Outside: ${request.url()}`);
  });
}

async function browserPid(context: BrowserContext) {
  const session = await context.browser()!.newBrowserCDPSession();
  const { processInfo } = await session.send('SystemInfo.getProcessInfo');
  const pid = processInfo.find(({ type }) => type === 'browser')!.id;
  // A browser in a container reports an id from its own namespace, which out here is another process.
  if (process.platform !== 'win32') {
    const parent = execFileSync('ps', ['-o', 'ppid=', '-p', String(pid)], { encoding: 'utf8' });
    expect(Number(parent), 'the process to kill is a child of this test').toBe(process.pid);
  }
  return pid;
}

export const test = base.extend<Fixtures>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  faults: async ({}, use) => {
    const faults: string[] = [];
    await use(faults);
    expect(faults).toEqual([]);
  },

  // eslint-disable-next-line no-empty-pattern -- As above.
  newServer: async ({}, use) => {
    const servers: AppServer[] = [];
    await use(async () => {
      const dataDir = scratch();
      const start = (port: string, ...study: string[]) =>
        serve([...study, '--no-open', '--port', port, '--data-dir', dataDir]);
      let running = await start('0');
      const { port } = new URL(running.address);
      const server: AppServer = {
        address: running.address,
        dataDir,
        addressFor: async (studyPath) => (await start(port, studyPath)).address,
        stop: () => running.stop(),
        async restart() {
          await running.stop();
          running = await start(port);
          server.address = running.address;
        },
      };
      servers.push(server);
      return server;
    });
    for (const server of servers) {
      await server.stop();
      remove(server.dataDir);
    }
  },

  server: async ({ newServer }, use) => use(await newServer()),

  context: async ({ server: _outlivesThePages, context, faults }, use) => {
    watch(context, faults);
    await use(context);
  },

  page: async ({ page, server }, use) => {
    await page.goto(server.address);
    await use(page);
  },

  newProfile: async ({ playwright, launchOptions, viewport, locale, headless, server, faults }, use) => {
    const profiles: Profile[] = [];
    await use((host = server) => {
      const folder = scratch();
      let context: BrowserContext | null = null;
      const profile: Profile = {
        async open() {
          if (!context) {
            const options = { ...launchOptions, viewport, locale, headless };
            context = await playwright.chromium.launchPersistentContext(folder, options);
            watch(context, faults);
          }
          const page =
            context.pages().find((open) => open.url() === 'about:blank') ?? (await context.newPage());
          await page.goto(host.address);
          return page;
        },
        async close() {
          await context?.close();
          context = null;
        },
        async kill() {
          if (!context) return;
          const pid = await browserPid(context);
          const closed = once(context as unknown as NodeJS.EventEmitter, 'close');
          // Playwright makes the browser lead a process group, so this takes its helpers too.
          process.kill(process.platform === 'win32' ? pid : -pid, 'SIGKILL');
          await closed;
          context = null;
        },
        restart: () => profile.close().then(profile.open),
        wipe: () => profile.close().then(() => remove(folder)),
      };
      profiles.push(profile);
      return profile;
    });
    for (const profile of profiles) await profile.wipe();
  },
});
