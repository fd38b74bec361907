import { Deadline, type DeadlineOwner } from '@netweir/core/internal';

/** A timeout that can stand still. It never keeps the process alive: whatever its caller waits for does that. */
export class Countdown {
  readonly #deadline: Deadline;
  #leftMs: number;
  /** -1 while it stands still. */
  #runningSinceMs = -1;

  constructor(owner: DeadlineOwner, timeoutMs: number) {
    this.#deadline = new Deadline(owner, false);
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
