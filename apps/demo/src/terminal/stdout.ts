import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { Socket } from 'node:net';
import { eraseStatus } from './status.js';

let drained: Promise<unknown> | undefined;

/** Whether stdout is a file or a device, and not a terminal, a pipe or a socket. */
export function isStdoutFile(): boolean {
  return !(process.stdout instanceof Socket);
}

/**
 * Writes a result. Await it, and a slow reader slows the command instead of filling the memory. It never rejects:
 * `runCommand` hears of a stdout that fails, and aborts `signal`, which also ends the wait.
 */
export async function writeOut(data: string | Uint8Array, signal: AbortSignal): Promise<void> {
  const { stdout } = process;
  if (stdout.isTTY) eraseStatus();
  try {
    if (writeWhole(data)) return;
  } catch (error) {
    return void stdout.emit('error', error);
  }
  await (drained ??= once(stdout, 'drain', { signal })
    .catch(() => {})
    .finally(() => (drained = undefined)));
}

/** As `stdout.write`, but throws if a file takes only a part, as on a full disk. Node's own stream overlooks that. */
export function writeWhole(data: string | Uint8Array): boolean {
  if (!isStdoutFile()) return process.stdout.write(data);
  writeFileSync(process.stdout.fd, data);
  return true;
}
