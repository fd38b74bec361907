import { now, setImmediate } from '@netweir/core/internal';
import { Alarm } from './alarm.js';
import { Pace, type RequestTimes, type RateLimit } from './pace.js';

/** A request may wait this long to be written. A few in waiting fill the gaps that an uneven hook would leave. */
const USUAL_WAIT_MS = 50;

/** The pace of each origin, which outlasts the origin's requests. */
export class Pacing {
  readonly #rate: RateLimit | undefined;
  readonly #paces = new Map<string, Pace>();
  /** Expired paces are swept out when there are this many. */
  #sweepAt = 64;

  constructor(rate: RateLimit | undefined) {
    this.#rate = rate;
  }

  /** Counts a start. `undefined` if nothing paces this origin. */
  start(origin: string, intervalMs: number, nowMs: number): PacedRequest | undefined {
    let pace = this.#paces.get(origin);
    if (pace === undefined) {
      if (intervalMs === 0 && this.#rate === undefined) return undefined;
      this.#sweep(nowMs);
      this.#paces.set(origin, (pace = new Pace(this.#rate)));
    }
    pace.intervalMs = intervalMs;
    return new PacedRequest(pace, pace.start(nowMs));
  }

  #sweep(nowMs: number): void {
    if (this.#paces.size < this.#sweepAt) return;
    for (const [origin, pace] of this.#paces) {
      if (pace.unsent === 0 && pace.expiresAtMs < nowMs) this.#paces.delete(origin);
    }
    this.#sweepAt = Math.max(64, 2 * this.#paces.size);
  }
}

/** One request under its origin's pace, from its start until it is over. */
export class PacedRequest {
  readonly #pace: Pace;
  readonly #times: RequestTimes;
  readonly #startedAtMs: number;
  #unsent = true;
  #waitsSinceMs: number | undefined;
  #alarm: Alarm | undefined;

  constructor(pace: Pace, times: RequestTimes) {
    this.#pace = pace;
    this.#times = times;
    this.#startedAtMs = times.startedAtMs;
    pace.unsent++;
  }

  /** When the origin's next request may start. */
  get nextStartMs(): number {
    return this.#pace.nextStartMs;
  }

  /** True if it may be written now, which counts it as sent. Otherwise `askAgain` is called when it may be. */
  clearToSend(askAgain: () => void, awaited: boolean): boolean {
    const nowMs = now();
    const { nextSendMs } = this.#pace;
    if (nextSendMs <= nowMs) {
      this.#pace.send(this.#times, nowMs);
      // Sockets are written at the end of this turn of the event loop, which user code may hold up.
      setImmediate(() => (this.#times.sentAtMs = Math.max(nowMs, now() - 1)));
      this.stop();
      return true;
    }
    // After a long wait the starts that follow move back too, or each of them would wait as long with a slot in hand.
    this.#waitsSinceMs ??= nowMs;
    const excessMs = Math.max(0, nextSendMs - this.#waitsSinceMs - USUAL_WAIT_MS);
    this.#times.startedAtMs = this.#startedAtMs + excessMs;
    (this.#alarm = new Alarm(askAgain)).setAwaited(awaited);
    this.#alarm.set(nextSendMs);
    return false;
  }

  /** It goes back to the queue without having tried to connect, so its start does not count. */
  withdraw(): void {
    this.#times.startedAtMs = -Infinity;
  }

  onAnswered(atMs: number): void {
    this.#times.answeredAtMs = atMs;
  }

  stop(): void {
    this.#alarm?.stop();
    if (this.#unsent) this.#pace.unsent--;
    this.#unsent = false;
  }
}
