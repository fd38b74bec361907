import { clearInterval, now, Roster, type RosterMember, setInterval } from '@netweir/core/internal';
import type { Queue } from './queue.js';

const CHECK_MS = 10;

/** A response that holds a slot while it is streamed. */
export interface HeldStream extends RosterMember {
  /** Whether another request waits for its slot. */
  readonly isWanted: boolean;
  /** Whether nobody is reading it, as far as calls of this have seen. */
  isAbandoned(nowMs: number): boolean;
  setDraining(draining: boolean): void;
}

/** Drains a stream that nobody reads while another request waits for its slot, so that the two cannot deadlock. */
export class UnreadStreams {
  readonly #queue: Queue;
  readonly #streams = new Roster<HeldStream>();
  #timer: NodeJS.Timeout | undefined;

  constructor(queue: Queue) {
    this.#queue = queue;
  }

  add(stream: HeldStream): void {
    this.#streams.add(stream);
    if (stream.isWanted) this.#watch();
    else this.wake();
  }

  remove(stream: HeldStream): void {
    if (this.#streams.delete(stream) && this.#streams.size === 0) this.#sleep();
  }

  /** To be called when a request is queued. The timer runs only while there are both streams and waiters. */
  wake(): void {
    if (this.#streams.size > 0 && this.#queue.foregroundWaiting > 0) this.#watch();
  }

  #watch(): void {
    this.#timer ??= setInterval(() => this.#check(), CHECK_MS);
  }

  #check(): void {
    const nowMs = now();
    const streams = this.#streams.list();
    if (this.#queue.foregroundWaiting === 0 && !streams.some(({ isWanted }) => isWanted)) this.#sleep();
    for (const stream of streams) stream.setDraining(stream.isWanted && stream.isAbandoned(nowMs));
  }

  #sleep(): void {
    clearInterval(this.#timer);
    this.#timer = undefined;
  }
}
