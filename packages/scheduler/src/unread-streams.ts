import type { Admission } from './admission/admission.js';
import type { OriginSlots } from './admission/origin-slots.js';

const UNREAD_MS = 1000;
const CHECK_MS = 200;

/** A response that holds a slot while it is streamed. */
export interface HeldStream {
  readonly slots: OriginSlots;
  /** Changes whenever it is read; `NaN` while a read waits. */
  readonly readMark: number;
  setDraining(draining: boolean): void;
}

/** Drains a stream that nobody reads while another request waits for its slot, so that the two cannot deadlock. */
export class UnreadStreams {
  readonly #admission: Admission;
  readonly #lastRead = new Map<HeldStream, { mark: number; atMs: number }>();
  #timer: NodeJS.Timeout | undefined;

  constructor(admission: Admission) {
    this.#admission = admission;
  }

  add(stream: HeldStream): void {
    this.#lastRead.set(stream, { mark: 0, atMs: performance.now() });
    this.wake();
  }

  remove(stream: HeldStream): void {
    if (this.#lastRead.delete(stream) && this.#lastRead.size === 0) this.#sleep();
  }

  /** To be called when a request is queued. The timer runs only while there are both streams and waiters. */
  wake(): void {
    if (this.#lastRead.size > 0 && this.#admission.queued > 0)
      this.#timer ??= setInterval(() => this.#check(), CHECK_MS);
  }

  #check(): void {
    const nowMs = performance.now();
    if (this.#admission.queued === 0) this.#sleep();
    for (const [stream, last] of this.#lastRead) {
      if (stream.readMark !== last.mark) [last.mark, last.atMs] = [stream.readMark, nowMs];
      stream.setDraining(nowMs - last.atMs >= UNREAD_MS && this.#admission.isWanted(stream.slots));
    }
  }

  #sleep(): void {
    clearInterval(this.#timer);
    this.#timer = undefined;
  }
}
