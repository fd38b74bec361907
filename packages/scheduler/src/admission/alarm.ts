import { clearImmediate, clearTimeout, now, setImmediate, setTimeout } from '@netweir/core/internal';

/** Node's timers are up to a millisecond or two late, which is more than a few percent of a wait shorter than this. */
const SHORT_WAIT_MS = 50;
const MAX_DELAY_MS = 2 ** 31 - 1;

/**
 * Rings at a given time, never early. While somebody waits for it, it keeps the process alive, and it polls
 * through the last millisecond of a short wait, so that a high rate is reached.
 */
export class Alarm {
  /** When it rings; 0 while it is not set. */
  atMs = 0;
  readonly #ring: () => void;
  #awaited = false;
  #short = false;
  #timer: NodeJS.Timeout | undefined;
  #poll: NodeJS.Immediate | undefined;

  constructor(ring: () => void) {
    this.#ring = ring;
  }

  set(atMs: number): void {
    this.atMs = atMs;
    this.#short = atMs - now() < SHORT_WAIT_MS;
    this.#schedule();
  }

  setAwaited(awaited: boolean): void {
    if (this.#awaited === awaited) return;
    this.#awaited = awaited;
    if (this.atMs > 0) this.#schedule();
  }

  stop(): void {
    this.atMs = 0;
    this.#unschedule();
  }

  #schedule(): void {
    this.#unschedule();
    const leftMs = this.atMs - now();
    const exact = this.#short && this.#awaited;
    if (exact && leftMs < 2) {
      this.#poll = setImmediate(() => this.#check());
      return;
    }
    const delayMs = exact ? Math.floor(leftMs) - 1 : Math.max(1, Math.ceil(leftMs));
    this.#timer = setTimeout(() => this.#check(), Math.min(delayMs, MAX_DELAY_MS));
    if (!this.#awaited) this.#timer.unref();
  }

  #unschedule(): void {
    clearTimeout(this.#timer);
    clearImmediate(this.#poll);
    this.#timer = this.#poll = undefined;
  }

  #check(): void {
    if (now() < this.atMs) return this.#schedule();
    this.stop();
    this.#ring();
  }
}
