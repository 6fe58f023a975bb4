import type { WebPreferences } from 'electron';

/** Never change the scheme or host: the database belongs to this origin, so studies would seem to vanish. */
export const APP_SCHEME = 'app';
export const APP_ORIGIN = `${APP_SCHEME}://facetwork`;

export const WEB_PREFERENCES = {
  sandbox: true,
  contextIsolation: true,
  webSecurity: true,
  nodeIntegration: false,
  nodeIntegrationInWorker: false,
  webviewTag: false,
  // Spell checking downloads dictionaries.
  spellcheck: false,
} as const satisfies WebPreferences;

export const isAppUrl = (url: string): boolean => url.startsWith(`${APP_ORIGIN}/`);

/** The app's own page at any hash. Reloading it is the only navigation allowed. */
export const isAppPage = (url: string): boolean => url.split('#')[0] === `${APP_ORIGIN}/`;

export function isTrustedSender(frame: { url: string; parent: unknown } | null): boolean {
  return frame !== null && frame.parent === null && isAppPage(frame.url);
}

export function mayLoad(url: string): boolean {
  return isAppUrl(url) || url.startsWith(`blob:${APP_ORIGIN}/`) || url.startsWith('data:');
}

/** Copy buttons write to the clipboard. Nothing may read it, or use any device. */
export function isPermitted(permission: string, url: string): boolean {
  return permission === 'clipboard-sanitized-write' && isAppPage(url);
}
