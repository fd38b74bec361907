import { once } from 'node:events';
import { eraseStatus } from './status.js';

let drained: Promise<unknown> | undefined;

/**
 * Writes a result. Await it, and a slow reader slows the command instead of filling the memory. It never rejects:
 * `runCommand` hears of a stdout that fails, and aborts `signal`, which also ends the wait.
 */
export async function writeOut(data: string | Uint8Array, signal: AbortSignal): Promise<void> {
  const { stdout } = process;
  if (stdout.isTTY) eraseStatus();
  if (stdout.write(data)) return;
  await (drained ??= once(stdout, 'drain', { signal })
    .catch(() => {})
    .finally(() => (drained = undefined)));
}
