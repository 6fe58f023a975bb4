import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { BIN } from './paths';

/** Starts the built command and waits for the address that it prints. */
export async function serve(args: string[], { env = process.env, bin = BIN } = {}) {
  const child = spawn(process.execPath, [bin, ...args], { env });
  let stderr = '';
  child.stderr.on('data', (chunk) => (stderr += chunk));
  const ended = once(child, 'close');
  const address = await new Promise<string>((found, failed) => {
    createInterface(child.stdout).once('line', found);
    void ended.then(() => failed(new Error(`facetwork printed no address: ${stderr}`)));
  });
  return {
    address,
    ended,
    stderr: () => stderr,
    async stop() {
      child.kill();
      await ended;
    },
  };
}
