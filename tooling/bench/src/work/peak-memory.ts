import { readFileSync } from 'node:fs';

/** The most resident memory that this process has had. */
export function peakMiB(): number {
  if (process.platform !== 'linux') return process.resourceUsage().maxRSS / 1024;
  // On Linux `maxRSS` starts at the size of the parent.
  return Number(/VmHWM:\s*(\d+)/.exec(readFileSync('/proc/self/status', 'latin1'))![1]) / 1024;
}
