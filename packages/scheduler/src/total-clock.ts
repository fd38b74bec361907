import { Deadline, type DeadlineOwner } from '@netweir/core/internal';

/** A caller's total timeout, which stands still while its fetch waits for a slot. */
export class TotalClock {
  readonly #deadline: Deadline;
  #leftMs: number;
  /** -1 while it stands still. */
  #runningSinceMs = -1;

  constructor(owner: DeadlineOwner, timeoutMs: number) {
    // Whatever the caller waits for keeps the process alive by itself.
    this.#deadline = new Deadline(owner, false);
    this.#leftMs = timeoutMs;
  }

  leftMs(nowMs: number): number {
    return this.#runningSinceMs < 0 ? this.#leftMs : this.#leftMs - (nowMs - this.#runningSinceMs);
  }

  run(nowMs: number): void {
    if (this.#runningSinceMs >= 0) return;
    this.#runningSinceMs = nowMs;
    this.#deadline.start(Math.max(0, this.#leftMs));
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
