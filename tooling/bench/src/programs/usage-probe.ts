// Preloaded into a program that is measured whole. Writes its CPU time and peak memory to descriptor 3.
import { writeSync } from 'node:fs';
import { isMainThread } from 'node:worker_threads';
import { peakMiB } from '../work/peak-memory.js';

if (isMainThread) {
  process.on('exit', () => {
    const { user, system } = process.cpuUsage();
    writeSync(3, JSON.stringify({ cpuUs: user + system, peakMiB: peakMiB() }));
  });
}
