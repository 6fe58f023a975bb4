// Plain JavaScript, because the test script needs it before anything is built.
import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { delimiter, join } from 'node:path';

const LINUX = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'microsoft-edge'];
const MAC = ['Google Chrome', 'Microsoft Edge', 'Chromium'];
const WINDOWS = [
  'Google/Chrome/Application/chrome.exe',
  'Microsoft/Edge/Application/msedge.exe',
  'Chromium/Application/chrome.exe',
];

/** Keeps the browser from calling its maker on the app's behalf. */
export const QUIET_FLAGS = [
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-domain-reliability',
  '--disable-sync',
  '--no-default-browser-check',
  '--no-first-run',
  '--no-pings',
  '--no-proxy-server',
  '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1',
];

/** @returns {string[]} */
function usualPlaces() {
  const { env, platform } = process;
  if (platform === 'darwin') {
    const folders = ['/Applications', join(homedir(), 'Applications')];
    return MAC.flatMap((name) => folders.map((folder) => join(folder, `${name}.app/Contents/MacOS/${name}`)));
  }
  const [names, folders] =
    platform === 'win32'
      ? [WINDOWS, [env.PROGRAMFILES, env['PROGRAMFILES(X86)'], env.LOCALAPPDATA]]
      : [LINUX, (env.PATH ?? '').split(delimiter)];
  return names.flatMap((name) => folders.flatMap((folder) => (folder ? [join(folder, name)] : [])));
}

/**
 * Every installed Chromium, Chrome or Edge, or only the one that FACETWORK_BROWSER names.
 * @returns {string[]}
 */
export function installedBrowsers() {
  const chosen = process.env.FACETWORK_BROWSER;
  return (chosen ? [chosen] : usualPlaces()).filter((path) => existsSync(path));
}
