import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { basename, dirname } from 'node:path';
import type { Readable } from 'node:stream';
import { text } from 'node:stream/consumers';
import { fileURLToPath } from 'node:url';
import type { Job } from '../harness/benchmark.js';

export interface ProcessRun {
  readonly stdout: string;
  /** From spawn to exit. */
  readonly ms: number;
  readonly cpuUs: number;
  readonly peakMiB: number;
}

/** Runs a Node program to its end. Throws unless its exit status is one of `statuses`. */
export async function runProgram(
  { profileFile }: Job,
  program: URL,
  args: string[],
  statuses = [0],
): Promise<ProcessRun> {
  const flags = ['--import', new URL('../programs/usage-probe.js', import.meta.url).href];
  if (profileFile !== undefined) {
    flags.push(
      '--cpu-prof',
      '--cpu-prof-dir',
      dirname(profileFile),
      '--cpu-prof-name',
      basename(profileFile),
    );
  }
  const startMs = performance.now();
  const child = spawn(process.execPath, [...flags, fileURLToPath(program), ...args], {
    stdio: ['ignore', 'pipe', 'pipe', 'pipe'],
    timeout: 120_000,
  });
  const outputs = Promise.all([1, 2, 3].map((descriptor) => text(child.stdio[descriptor] as Readable)));
  await once(child, 'close');
  const ms = performance.now() - startMs;
  const [stdout, stderr, usage] = (await outputs) as [string, string, string];
  if (!statuses.includes(child.exitCode!))
    throw new Error(`It ended with ${child.signalCode ?? child.exitCode}: ${stderr}`);
  return { stdout, ms, ...(JSON.parse(usage) as Pick<ProcessRun, 'cpuUs' | 'peakMiB'>) };
}
