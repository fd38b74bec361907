import { clearImmediate, clearTimeout, now, setImmediate, setTimeout } from './clock.js';
import { Roster } from './roster.js';

/** The longest delay that Node's timers take, about 25 days. A longer one never fires. */
const MAX_DELAY_MS = 2 ** 31 - 1;

/** How long a lazy deadline goes without a timer, and the shortest delay for which that is little. */
const LAZY_MS = 10;
const MIN_LAZY_DELAY_MS = 100 * LAZY_MS;

export interface DeadlineOwner {
  onDeadline(deadline: Deadline): void;
}

/**
 * A timeout that lets I/O run once before it fires. After the thread was blocked, timers run before pending
 * reads, and data that came in time must not count as late.
 */
export class Deadline {
  /** The lazy deadlines that have no timer yet, and the one timer that gives them theirs. */
  static readonly #lazy = new Roster<Deadline>();
  static #lazyTimer: NodeJS.Timeout | undefined;

  rosterIndex = -1;
  #lazyDelayMs = 0;
  #lazySinceMs: number | undefined;
  readonly #owner: DeadlineOwner;
  #keepsAlive: boolean;
  #timer: NodeJS.Timeout | undefined;
  #grace: NodeJS.Immediate | undefined;

  /** `keepsAlive`: whether the running deadline keeps the process alive. */
  constructor(owner: DeadlineOwner, keepsAlive: boolean) {
    this.#owner = owner;
    this.#keepsAlive = keepsAlive;
  }

  /** Starts, or starts again. `Infinity` never fires. */
  start(delayMs: number): void {
    this.stop();
    if (delayMs > MAX_DELAY_MS) return;
    this.#timer = setTimeout(Deadline.#expire, Math.ceil(delayMs), this);
    if (!this.#keepsAlive) this.#timer.unref();
  }

  /**
   * As `start`, for the long deadlines that nearly every request stops within milliseconds: only those that last get
   * a timer. The delay counts from `sinceMs`, or without it from up to 10 ms later.
   */
  startLazily(delayMs: number, sinceMs?: number): void {
    if (delayMs < MIN_LAZY_DELAY_MS || delayMs > MAX_DELAY_MS) return this.start(delayMs);
    this.#lazyDelayMs = delayMs;
    this.#lazySinceMs = sinceMs;
    if (this.rosterIndex >= 0) return;
    this.stop();
    Deadline.#lazy.add(this);
    if (Deadline.#lazy.size === 1) (Deadline.#lazyTimer ??= setTimeout(Deadline.#giveTimers, LAZY_MS)).ref();
  }

  /** Gives a running deadline its whole delay again. */
  extend(): void {
    this.#endGrace();
    this.#timer?.refresh();
  }

  setKeepsAlive(keepsAlive: boolean): void {
    this.#keepsAlive = keepsAlive;
    if (keepsAlive) this.#timer?.ref();
    else this.#timer?.unref();
  }

  stop(): void {
    if (Deadline.#lazy.delete(this) && Deadline.#lazy.size === 0) Deadline.#lazyTimer?.unref();
    if (this.#timer === undefined) return;
    this.#endGrace();
    clearTimeout(this.#timer);
    this.#timer = undefined;
  }

  #endGrace(): void {
    if (this.#grace === undefined) return;
    clearImmediate(this.#grace);
    this.#grace = undefined;
  }

  static #giveTimers(this: void): void {
    Deadline.#lazyTimer = undefined;
    const nowMs = now();
    for (const deadline of Deadline.#lazy.list())
      deadline.start(Math.max(0, deadline.#lazyDelayMs - (nowMs - (deadline.#lazySinceMs ?? nowMs))));
  }

  static #expire(this: void, deadline: Deadline): void {
    deadline.#grace = setImmediate(() => {
      deadline.#timer = deadline.#grace = undefined;
      deadline.#owner.onDeadline(deadline);
    });
  }
}
