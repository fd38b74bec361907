import { Deadline, type DeadlineOwner } from '@netweir/core/internal';

/** A timeout that can stand still. */
export class Countdown {
  readonly #deadline: Deadline;
  #leftMs: number;
  /** -1 while it stands still. */
  #runningSinceMs = -1;

  /** `keepsAlive` is needed only to wait for user code. A socket or a slot keeps the process alive by itself. */
  constructor(owner: DeadlineOwner, timeoutMs: number, keepsAlive = false) {
    this.#deadline = new Deadline(owner, keepsAlive);
    this.#leftMs = timeoutMs;
  }

  leftMs(nowMs: number): number {
    return this.#runningSinceMs < 0 ? this.#leftMs : this.#leftMs - (nowMs - this.#runningSinceMs);
  }

  run(nowMs: number): void {
    if (this.#runningSinceMs >= 0) return;
    this.#runningSinceMs = nowMs;
    this.#deadline.startLazily(Math.max(0, this.#leftMs), nowMs);
  }

  pause(nowMs: number): void {
    this.#leftMs = this.leftMs(nowMs);
    this.stop();
  }

  stop(): void {
    this.#runningSinceMs = -1;
    this.#deadline.stop();
  }
}
