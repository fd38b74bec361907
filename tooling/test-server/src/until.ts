import { setTimeout as sleep } from 'node:timers/promises';

/** Resolves once `predicate` holds. Rejects, quoting it, after `timeoutMs`. */
export async function until(predicate: () => unknown, timeoutMs = 10_000): Promise<void> {
  const deadline = performance.now() + timeoutMs;
  while (!(await predicate())) {
    if (performance.now() > deadline) throw new Error(`Not true after ${timeoutMs} ms: ${String(predicate)}`);
    await sleep(2);
  }
}
