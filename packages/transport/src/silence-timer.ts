import { Deadline, type DeadlineOwner } from '@netweir/core/internal';

export const STEPS_PER_TIMEOUT = 10;
/** The longest delay that Node's timers take. */
const MAX_STEP_MS = 2 ** 31 - 1;

export interface SilenceOwner {
  /** A further step has passed with no progress. The owner may look for signs of life, and `extend`. */
  onQuiet(): void;
  onTimeout(): void;
}

/**
 * Times how long a peer is silent. It counts in steps, so that a blocked event loop, in which we could not have sent
 * or read anything, uses up only one of them. While it runs it keeps the process alive, with no limit set too.
 */
export class SilenceTimer implements DeadlineOwner {
  readonly #owner: SilenceOwner;
  readonly #step = new Deadline(this, true);
  #stepMs = 0;
  #quietSteps = 0;

  constructor(owner: SilenceOwner) {
    this.#owner = owner;
  }

  start(timeoutMs: number): void {
    this.#stepMs = Math.min(timeoutMs / STEPS_PER_TIMEOUT, MAX_STEP_MS);
    this.#quietSteps = 0;
    this.#step.startLazily(this.#stepMs);
  }

  /** Gives a running timer its whole time again. */
  extend(): void {
    this.#quietSteps = 0;
    this.#step.extend();
  }

  setKeepsAlive(keepsAlive: boolean): void {
    this.#step.setKeepsAlive(keepsAlive);
  }

  stop(): void {
    this.#step.stop();
  }

  onDeadline(): void {
    this.#quietSteps++;
    this.#step.start(this.#stepMs);
    this.#owner.onQuiet();
    if (this.#quietSteps >= STEPS_PER_TIMEOUT) this.#owner.onTimeout();
  }
}
