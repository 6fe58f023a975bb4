import { installedBrowsers, QUIET_FLAGS } from '../../browser/installed-browsers.js';
import { runProgram, type Outcome } from './program';

/** Opens the address as an app window, in the first installed browser that starts. */
export async function openAppWindow(address: string, profile: string): Promise<Outcome> {
  const args = [`--app=${address}`, `--user-data-dir=${profile}`, '--window-size=1360,880', ...QUIET_FLAGS];
  // Chromium refuses to start its sandbox as root, which is the usual user in a container.
  if (process.getuid?.() === 0) args.push('--no-sandbox');
  for (const browser of installedBrowsers()) {
    const outcome = await runProgram(browser, args);
    if (outcome !== 'failed') return outcome;
  }
  return 'failed';
}
