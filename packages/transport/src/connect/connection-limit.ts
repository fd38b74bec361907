import { Deadline, type DeadlineOwner } from '@netweir/core/internal';

/** Long enough for the sockets that were just closed to give their descriptors back. */
const PAUSE_MS = 20;
const LOWERED_MS = 10_000;

/** Whether an error, or one of its causes, says that the process or the system has no file descriptor left. */
export function isOutOfDescriptors(error: unknown): boolean {
  const { code, cause } = Object(error) as NodeJS.ErrnoException;
  return code === 'EMFILE' || code === 'ENFILE' || (cause !== undefined && isOutOfDescriptors(cause));
}

/** How many connections a pool may have now: `maxConnections`, or fewer for a while after descriptors ran out. */
export class ConnectionLimit implements DeadlineOwner {
  current: number;
  readonly #max: number;
  readonly #onRaised: () => void;
  readonly #deadline = new Deadline(this, false);
  #lowered: number;

  constructor(max: number, onRaised: () => void) {
    this.current = this.#lowered = this.#max = max;
    this.#onRaised = onRaised;
  }

  /** Allows no connection for a moment, and then `count` at most. */
  lowerTo(count: number): void {
    this.#lowered = Math.min(this.#lowered, count);
    this.#keep(0, PAUSE_MS);
  }

  reset(): void {
    this.#deadline.stop();
    this.current = this.#lowered = this.#max;
  }

  onDeadline(): void {
    if (this.current === 0) this.#keep(this.#lowered, LOWERED_MS);
    else this.reset();
    this.#onRaised();
  }

  #keep(limit: number, forMs: number): void {
    this.current = limit;
    // During the pause nothing else may be running that would keep the process alive.
    this.#deadline.setKeepsAlive(limit === 0);
    this.#deadline.start(forMs);
  }
}
