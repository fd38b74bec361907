import { PRIORITIES } from '../lanes.js';
import type { Caller } from './caller.js';

/** The callers of one fetch, in the order of joining. One who leaves or changes lane costs no look at the others. */
export class CallerList {
  /** The callers form a ring, so this one's `before` is the last. */
  first: Caller | undefined;
  /** Made when a second caller comes. */
  #counts: { buffered: number; withShouldRetry: number; readonly byLane: number[] } | undefined;

  get isShared(): boolean {
    return this.first?.after !== this.first;
  }

  get hasBuffered(): boolean {
    return this.#counts ? this.#counts.buffered > 0 : this.first?.settings.streaming === false;
  }

  get hasShouldRetry(): boolean {
    return this.#counts ? this.#counts.withShouldRetry > 0 : this.first?.settings.shouldRetry !== undefined;
  }

  /** The highest of its callers'. There must be one. */
  get lane(): number {
    return this.#counts ? this.#counts.byLane.findIndex((callers) => callers > 0) : this.first!.lane;
  }

  /** A copy, as user code may change the list while it is walked. */
  all(): Caller[] {
    const { first } = this;
    if (first === undefined) return [];
    const callers = [first];
    for (let caller = first.after!; caller !== first; caller = caller.after!) callers.push(caller);
    return callers;
  }

  add(caller: Caller): void {
    const first = (this.first ??= caller);
    const last = first.before ?? caller;
    caller.before = last;
    caller.after = first;
    last.after = first.before = caller;
    if (caller !== first && this.#counts === undefined) {
      this.#counts = { buffered: 0, withShouldRetry: 0, byLane: PRIORITIES.map(() => 0) };
      this.#count(first, 1);
    }
    this.#count(caller, 1);
  }

  remove(caller: Caller): void {
    const { before, after } = caller;
    before!.after = after;
    after!.before = before;
    if (this.first === caller) this.first = after === caller ? undefined : after;
    caller.before = caller.after = undefined;
    this.#count(caller, -1);
  }

  setLane(caller: Caller, lane: number): void {
    this.#count(caller, -1);
    caller.lane = lane;
    this.#count(caller, 1);
  }

  #count({ lane, settings }: Caller, change: 1 | -1): void {
    const counts = this.#counts;
    if (counts === undefined) return;
    counts.byLane[lane]! += change;
    if (!settings.streaming) counts.buffered += change;
    if (settings.shouldRetry) counts.withShouldRetry += change;
  }
}
