import { writeFile } from 'node:fs/promises';
import type { Session } from 'node:inspector/promises';

export interface Speed {
  /** Operations a second. */
  readonly rate: number;
  /** Of all threads, for one operation. */
  readonly cpuUs: number;
}

let profiler: Session | undefined;
let profiling: Promise<void> | undefined;

/** Measures `work`, which says how many operations it did. */
export async function timed(work: () => number | Promise<number>): Promise<Speed> {
  await (profiling ??= profiler?.post('Profiler.start'));
  const cpuBefore = process.cpuUsage();
  const startMs = performance.now();
  const operations = await work();
  const ms = performance.now() - startMs;
  const { user, system } = process.cpuUsage(cpuBefore);
  return { rate: (1000 * operations) / ms, cpuUs: (user + system) / operations };
}

/** Writes a profile of `contender` to `file`, from its first `timed` on: imports and warm-up stay out. */
export async function profiled<T>(file: string | undefined, contender: () => Promise<T>): Promise<T> {
  if (file === undefined) return contender();
  profiler = new (await import('node:inspector/promises')).Session();
  profiler.connect();
  await profiler.post('Profiler.enable');
  await profiler.post('Profiler.setSamplingInterval', { interval: 250 });
  const result = await contender();
  if (profiling) await writeFile(file, JSON.stringify((await profiler.post('Profiler.stop')).profile));
  return result;
}
