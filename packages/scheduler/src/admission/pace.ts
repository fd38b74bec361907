/** At most `requests` in any window of `perMs`. */
export interface RateLimit {
  readonly requests: number;
  readonly perMs: number;
}

/** The times of one request, on the clock of `performance.now()`. */
export interface RequestTimes {
  /** When it got its slot, or later if it then had to wait long to be written. */
  startedAtMs: number;
  sentAtMs: number;
  /** When its answer came, by which time the server has surely seen it. */
  answeredAtMs: number;
}

/** A request reaches the server a little after it is written, by a delay that varies. This much is allowed for. */
const MARGIN = 0.025;
const MAX_MARGIN_MS = 50;

/** The times of one origin's latest requests, as many as its rate has to look back on. */
class Log {
  count = 0;
  readonly #entries: RequestTimes[] = [];

  constructor(readonly length: number) {}

  add(times: RequestTimes): void {
    this.#entries[this.count++ % this.length] = times;
  }

  /** The request so many places back; 1 is the latest. */
  back(places: number): RequestTimes | undefined {
    return places > this.count ? undefined : this.#entries[(this.count - places) % this.length];
  }
}

/**
 * Holds one origin to its interval and its rate, in two steps. Starts are spaced, so that a request that must wait
 * takes no slot. Writes are spaced again, as a handshake or a hook can bunch up requests that started apart.
 */
export class Pace {
  /** The least time from the latest request to the next. */
  intervalMs = 0;
  /** Requests that have started and are still to be written. */
  unsent = 0;
  readonly #rate: RateLimit;
  readonly #started: Log;
  readonly #sent: Log;

  constructor(rate: RateLimit = { requests: 1, perMs: 0 }) {
    this.#rate = rate;
    this.#started = new Log(rate.requests);
    this.#sent = new Log(rate.requests);
  }

  get nextStartMs(): number {
    const { requests, perMs } = this.#rate;
    const after = (places: number, gapMs: number): number =>
      (this.#started.back(places)?.startedAtMs ?? -Infinity) + gapMs;
    return Math.max(after(1, this.intervalMs), after(requests, perMs));
  }

  get nextSendMs(): number {
    return Math.max(
      this.#afterSent(1, this.intervalMs),
      this.#afterSent(this.#rate.requests, this.#rate.perMs),
    );
  }

  /** From when on it holds nothing back. */
  get expiresAtMs(): number {
    const latestMs = Math.max(this.#started.back(1)?.startedAtMs ?? 0, this.#sent.back(1)?.sentAtMs ?? 0);
    return latestMs + MAX_MARGIN_MS + Math.max(this.intervalMs, this.#rate.perMs);
  }

  start(nowMs: number): RequestTimes {
    const times = { startedAtMs: nowMs, sentAtMs: 0, answeredAtMs: Infinity };
    this.#started.add(times);
    return times;
  }

  send(times: RequestTimes, nowMs: number): void {
    times.sentAtMs = nowMs;
    this.#sent.add(times);
  }

  /** `gapMs` after the server has seen the request that was sent so many places back. */
  #afterSent(places: number, gapMs: number): number {
    const times = gapMs > 0 ? this.#sent.back(places) : undefined;
    if (times === undefined) return 0;
    // The first requests meet a server that has still to accept their connections.
    const isAmongFirst = this.#sent.count < 2 * places;
    const marginMs = isAmongFirst ? MAX_MARGIN_MS : Math.min(gapMs * MARGIN, MAX_MARGIN_MS);
    return Math.min(times.answeredAtMs, times.sentAtMs + marginMs) + gapMs;
  }
}
