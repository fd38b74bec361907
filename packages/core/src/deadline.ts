import { clearImmediate, clearTimeout, setImmediate, setTimeout } from './clock.js';

/** The longest delay that Node's timers take, about 25 days. A longer one never fires. */
const MAX_DELAY_MS = 2 ** 31 - 1;

export interface DeadlineOwner {
  onDeadline(deadline: Deadline): void;
}

/**
 * A timeout that lets I/O run once before it fires. After the thread was blocked, timers run before pending
 * reads, and data that came in time must not count as late.
 */
export class Deadline {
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

  static #expire(this: void, deadline: Deadline): void {
    deadline.#grace = setImmediate(() => {
      deadline.#timer = deadline.#grace = undefined;
      deadline.#owner.onDeadline(deadline);
    });
  }
}
