import type { Job } from '../harness/benchmark.js';
import { type Speed, timed } from './timed.js';

export interface Load {
  readonly inFlight: number;
  /** Operations are counted out in multiples of this, so that unequal inputs weigh the same for everyone. */
  readonly pass?: number;
  /** `serial` never repeats. No two operations of one `lane` overlap. */
  readonly operation: (serial: number, lane: number) => Promise<void> | void;
}

/** Keeps operations in flight for a warm-up, then for a measured spell. */
export async function sustain({ quick }: Job, { inFlight, pass = 1, operation }: Load): Promise<Speed> {
  let serial = 0;
  async function spell(ms: number): Promise<number> {
    const first = serial;
    const endMs = performance.now() + ms;
    const goesOn = (): boolean => serial % pass !== 0 || serial === first || performance.now() < endMs;
    await Promise.all(
      Array.from({ length: inFlight }, async (_, lane) => {
        while (goesOn()) await operation(serial++, lane);
      }),
    );
    return serial - first;
  }
  await spell(quick ? 30 : 1200);
  return timed(() => spell(quick ? 100 : 1500));
}
