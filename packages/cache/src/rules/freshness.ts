import type { NetHeaders } from '@netweir/core';
import { deltaMs, type Directives, LONGEST_MS, parseDirectives } from './cache-control.js';
import { parseHttpDate } from './http-date.js';

/** The statuses that may be reused although the server does not say so (RFC 9110, section 15.1). */
export const CACHEABLE_BY_DEFAULT: ReadonlySet<number> = new Set([
  200, 203, 204, 300, 301, 308, 404, 405, 410, 414, 501,
]);

/** A response with no stated lifetime is fresh for this share of the time since it last changed, up to a day. */
const HEURISTIC_SHARE = 0.1;
const MAX_HEURISTIC_MS = 24 * 3600 * 1000;
/** A clock that is set back by less than this makes no difference. */
const CLOCK_SLACK_MS = 1000;

/** How long a response is fresh, and how old it is (RFC 9111, section 4.2). Times are on the clock of `Date.now()`. */
export class Freshness {
  readonly directives: Directives;
  readonly lifetimeMs: number;
  readonly #receivedAtMs: number;
  readonly #initialAgeMs: number;

  /** `delayMs` is the time from sending the request to the head of its response. */
  constructor(status: number, headers: NetHeaders, receivedAtMs: number, delayMs: number) {
    const dateMs = parseHttpDate(headers.get('date')) ?? receivedAtMs;
    // `Date` has no fractions, so only whole seconds of the difference are known to have passed.
    const apparentAgeMs = Math.floor((receivedAtMs - dateMs) / 1000) * 1000;
    const statedAgeMs = deltaMs(headers.get('age')?.split(',', 1)[0]!.trim()) ?? 0;
    this.directives = parseDirectives(headers.get('cache-control'));
    this.lifetimeMs = Math.min(lifetimeMsOf(status, headers, this.directives, dateMs), LONGEST_MS);
    this.#receivedAtMs = receivedAtMs;
    this.#initialAgeMs = Math.max(apparentAgeMs, statedAgeMs + delayMs);
  }

  /** If the clock has been set back to before the response came, its age is unknown and counts as the greatest. */
  ageMs(nowMs: number): number {
    const residentMs = nowMs - this.#receivedAtMs;
    if (residentMs < -CLOCK_SLACK_MS) return LONGEST_MS;
    return Math.min(this.#initialAgeMs + Math.max(0, residentMs), LONGEST_MS);
  }
}

function lifetimeMsOf(status: number, headers: NetHeaders, directives: Directives, dateMs: number): number {
  const maxAgeMs = deltaMs(directives.get('max-age'));
  if (maxAgeMs !== undefined) return maxAgeMs;
  if (headers.has('expires')) return Math.max(0, (parseHttpDate(headers.get('expires')) ?? 0) - dateMs);
  if (!CACHEABLE_BY_DEFAULT.has(status) && !directives.has('public')) return 0;
  if (parseDirectives(headers.get('pragma')).has('no-cache')) return 0;
  const unchangedMs = dateMs - (parseHttpDate(headers.get('last-modified')) ?? dateMs);
  return Math.min(Math.max(0, unchangedMs) * HEURISTIC_SHARE, MAX_HEURISTIC_MS);
}
