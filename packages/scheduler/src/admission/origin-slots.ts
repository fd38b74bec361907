import type { Deadline } from '@netweir/core/internal';
import { LaneTurns } from './lanes.js';
import type { TicketQueue } from './ticket-queue.js';

/** What is known of one origin. It exists only while a request holds it, or a pause is running. */
export class OriginSlots {
  active = 0;
  /** Requests that wait for it, use it or have passed through it. */
  holders = 0;
  /** By lane. */
  readonly queues: (TicketQueue | undefined)[] = [undefined, undefined, undefined, undefined];
  /** The lanes in which tickets wait. */
  waiting = 0;
  readonly turns = new LaneTurns();
  /** Set while nothing may start: between two starts, or after `Retry-After`. */
  pause: { untilMs: number; readonly deadline: Deadline } | undefined;
  /** The coalescing table's mark of when a write to it last settled. */
  lastWrite = 0;

  constructor(
    readonly origin: string,
    public limit: number,
  ) {}

  get open(): boolean {
    return this.active < this.limit && this.pause === undefined;
  }
}
