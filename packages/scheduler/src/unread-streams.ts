import { Roster, type RosterMember } from '@netweir/core/internal';
import type { Admission } from './admission/admission.js';
import type { OriginSlots } from './admission/origin-slots.js';

const UNREAD_MS = 1000;
const CHECK_MS = 200;

/** A response that holds a slot while it is streamed. */
export interface HeldStream extends RosterMember {
  readonly slots: OriginSlots;
  /** Whether requests that started before its server's HTTP/2 stream limit was known wait for a stream. */
  readonly crowded: boolean;
  /** For how long nobody has read it, as far as calls of this have seen. */
  unreadMs(nowMs: number): number;
  setDraining(draining: boolean): void;
}

/** Drains a stream that nobody reads while another request waits for its slot, so that the two cannot deadlock. */
export class UnreadStreams {
  readonly #admission: Admission;
  readonly #streams = new Roster<HeldStream>();
  #timer: NodeJS.Timeout | undefined;

  constructor(admission: Admission) {
    this.#admission = admission;
  }

  add(stream: HeldStream): void {
    this.#streams.add(stream);
    if (stream.crowded) this.#watch();
    else this.wake();
  }

  remove(stream: HeldStream): void {
    if (this.#streams.delete(stream) && this.#streams.size === 0) this.#sleep();
  }

  /** To be called when a request is queued. The timer runs only while there are both streams and waiters. */
  wake(): void {
    if (this.#streams.size > 0 && this.#admission.queued > 0) this.#watch();
  }

  #watch(): void {
    this.#timer ??= setInterval(() => this.#check(), CHECK_MS);
  }

  #check(): void {
    const nowMs = performance.now();
    const streams = this.#streams.list();
    if (this.#admission.queued === 0 && !streams.some(({ crowded }) => crowded)) this.#sleep();
    for (const stream of streams) {
      const wanted = stream.crowded || this.#admission.isWanted(stream.slots);
      stream.setDraining(stream.unreadMs(nowMs) >= UNREAD_MS && wanted);
    }
  }

  #sleep(): void {
    clearInterval(this.#timer);
    this.#timer = undefined;
  }
}
