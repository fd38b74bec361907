import { PRIORITIES } from './admission/lanes.js';
import type { Caller } from './caller.js';

/** Counts the callers of a shared flight, so that one who leaves or changes lane costs no look at the others. */
export class CallerTally {
  buffered = 0;
  readonly #byLane = PRIORITIES.map(() => 0);

  constructor(first: Caller) {
    this.count(first, 1);
  }

  get highestLane(): number {
    return this.#byLane.findIndex((callers) => callers > 0);
  }

  count({ lane, terms }: Caller, change: 1 | -1): void {
    this.#byLane[lane]! += change;
    if (!terms.streaming) this.buffered += change;
  }
}
