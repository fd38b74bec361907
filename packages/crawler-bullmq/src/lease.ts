import { clearInterval, now, setInterval } from '@netweir/core/internal';
import type { LockedJob } from './turn-jobs.js';

/** The part of a lease that is not used, so that a request sent at its end arrives before the next holder's. */
const MARGIN = 0.1;

/** A moment on two clocks: the steady one stands still while the machine sleeps, and the other may be set. */
export interface Moment {
  readonly steadyMs: number;
  readonly wallMs: number;
}

export function moment(): Moment {
  return { steadyMs: now(), wallMs: Date.now() };
}

/** Renews the lock of a job, and knows without asking Redis when it may have run out. */
export class Lease {
  readonly #lost = new AbortController();
  readonly #timer: NodeJS.Timeout;
  /** Just before the command that last proved the lock ours was sent. */
  #provedAt: Moment;
  #validMs: number;
  #isRenewing = false;

  constructor(job: LockedJob, leaseMs: number, provedAt: Moment, validMs: number) {
    this.#provedAt = provedAt;
    this.#validMs = validMs;
    this.#timer = setInterval(() => void this.#renew(job, leaseMs), leaseMs / 5).unref();
  }

  get signal(): AbortSignal {
    return this.#lost.signal;
  }

  isHeld(): boolean {
    const { steadyMs, wallMs } = this.#provedAt;
    if (Math.max(now() - steadyMs, Date.now() - wallMs) > this.#validMs * (1 - MARGIN)) this.lose();
    return !this.signal.aborted;
  }

  lose(): void {
    this.stopRenewing();
    this.#lost.abort(new Error('The turn at this origin was lost'));
  }

  stopRenewing(): void {
    clearInterval(this.#timer);
  }

  async #renew(job: LockedJob, leaseMs: number): Promise<void> {
    if (!this.isHeld() || this.#isRenewing) return;
    this.#isRenewing = true;
    const sentAt = moment();
    const isOurs = await job.extendLock().catch(() => false);
    this.#isRenewing = false;
    if (!isOurs) return this.lose();
    this.#provedAt = sentAt;
    this.#validMs = leaseMs;
  }
}
