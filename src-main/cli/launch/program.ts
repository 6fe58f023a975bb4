import { spawn, type SpawnOptions } from 'node:child_process';

/** A program that ends sooner than this never had a window of its own to close. */
const STARTING_MS = 5000;

/** `handedOver`: a copy that was already running took the window. */
export type Outcome = 'closed' | 'handedOver' | 'failed';

export function hasDisplay(): boolean {
  const { platform, env } = process;
  return platform === 'win32' || platform === 'darwin' || Boolean(env.DISPLAY || env.WAYLAND_DISPLAY);
}

/** Runs a program that shows a window, and says how it ended. */
export function runProgram(path: string, args: string[], options: SpawnOptions = {}): Promise<Outcome> {
  const started = Date.now();
  return new Promise((resolve) => {
    spawn(path, args, { stdio: 'ignore', ...options })
      .on('error', () => resolve('failed'))
      .on('exit', (code) => {
        if (Date.now() - started >= STARTING_MS) resolve('closed');
        else resolve(code === 0 ? 'handedOver' : 'failed');
      });
  });
}
