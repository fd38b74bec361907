// Test runners replace the global timers with fakes that stand still. These are the real ones, taken once at
// import, so a request still finishes, and still times out, in a user's test.
import { performance } from 'node:perf_hooks';
import timers from 'node:timers';

export const { setTimeout, clearTimeout, setInterval, clearInterval, setImmediate, clearImmediate } = timers;

/** Milliseconds on the clock of `performance.now()`. */
export const now: () => number = performance.now.bind(performance);

const settled = Promise.resolve();

/** Runs `task` in a microtask. Unlike `queueMicrotask`, this is never faked. */
export function defer(task: () => void): void {
  void settled.then(task);
}
