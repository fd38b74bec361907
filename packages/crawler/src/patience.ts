import { now } from '@netweir/core/internal';
import { backoffMs } from '@netweir/scheduler/internal';
import { type Answer, askedPauseMs, isRefusal, isTimeout } from './answer.js';

/** A busy server refuses any page now and then, so a refusal needs more tries to be the page's own. */
const TRIES_WHEN_REFUSED = 5;
/** How long a sign that faults are not the pages' own counts. */
const DOUBT_MS = 10_000;
const FLAKY_FACTOR = 3;
/** This many pages in a row that a gateway cannot get may mean that only its cache is up. */
const GATEWAY_STREAK = 3;
const GATEWAY_PAUSE_MS = 2000;

/** One more fault of a page, while another page of its origin works. */
export interface Strike {
  readonly url: string;
  readonly fault: Answer;
  /** How many the page has had, this one included. */
  readonly count: number;
  readonly retries: number;
  readonly waitMs: number;
}

/** Decides how often a page is tried on one origin that seems healthy. */
export class Patience {
  /** Pages that got a 502 or 504 since any page last worked. */
  readonly #unreached = new Set<string>();
  #streakAtMs: number | undefined;
  #recoveredAtMs = -Infinity;

  /** A page has worked. `hasRecovered`: after a strike or a `Retry-After`, which then was not the page's own. */
  onSuccess(hasRecovered: boolean): void {
    this.#unreached.clear();
    if (!hasRecovered) return;
    this.#recoveredAtMs = now();
    this.#streakAtMs = undefined;
  }

  /** How long to rest before the next try; `undefined` if the fault is the page's own. */
  restMs({ url, fault, count, retries, waitMs }: Strike): number | undefined {
    if (fault.head?.status === 502 || fault.head?.status === 504) {
      // A streak is waited out once, and again only if waiting has helped a page.
      if (this.#streakAtMs === undefined && this.#unreached.add(url).size >= GATEWAY_STREAK)
        this.#streakAtMs = now();
      if (now() < (this.#streakAtMs ?? -Infinity) + Math.min(DOUBT_MS, waitMs)) return GATEWAY_PAUSE_MS;
    }
    // Where faults come and go, as when one of several servers is down, a few in a row may be bad luck.
    const factor = now() < this.#recoveredAtMs + DOUBT_MS ? FLAKY_FACTOR : 1;
    return count < factor * strikesAllowed(fault, retries) ? backoffMs(Math.min(count - 1, 1)) : undefined;
  }
}

function strikesAllowed(fault: Answer, retries: number): number {
  // Each try of a page that hangs takes a whole timeout.
  if (isTimeout(fault)) return Math.min(2, retries + 1);
  if (askedPauseMs(fault) > 0) return Math.max(2, retries);
  return Math.max(isRefusal(fault) ? TRIES_WHEN_REFUSED : 1, retries + 1);
}
