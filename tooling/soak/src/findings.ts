import { readdirSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Fetcher } from '@netweir/scheduler';

/** What went wrong in a run. It must stay empty. */
export const findings: string[] = [];

export function expect(holds: boolean, finding: string): void {
  if (!holds) findings.push(finding);
}

export function openDescriptors(): number {
  return readdirSync('/dev/fd').length;
}

/** The heap and the buffers that are reachable, in MB. */
export async function liveMemoryMb(): Promise<number> {
  for (let i = 0; i < 2; i++) {
    globalThis.gc!();
    await sleep(20);
  }
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return Math.round((heapUsed + arrayBuffers) / 1e5) / 10;
}

/** Waits out the pauses and the spill writes that may be running, and then wants nothing held. */
export async function expectAtRest(fetcher: Fetcher): Promise<void> {
  await sleep(300);
  const stats = fetcher.stats();
  for (const name of ['pending', 'queued', 'active', 'origins', 'heldBytes', 'spilledBytes'] as const) {
    expect(stats[name] === 0, `${name} is ${stats[name]} at rest`);
  }
  expect(stats.connections === stats.idleConnections, 'a connection is busy at rest');
}
