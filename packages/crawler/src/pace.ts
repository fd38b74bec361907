import { clearTimeout, now, setImmediate, setTimeout } from '@netweir/core/internal';
import type { Limits } from './plan.js';
import { abortable } from './waiting.js';

/** The most that refusals of single pages add between requests, and the most that a whole origin's refusals do. */
const MILD_SLOWDOWN_MS = 50;
const LONGEST_SLOWDOWN_MS = 60_000;

/** When the next request to one origin may start. It slows down on refusals, and speeds up on answers. */
export class Pace {
  limits: Limits;
  crawlDelayMs = 0;
  /** The time between requests that refusals have led to. */
  slowdownMs = 0;
  #window = Infinity;
  #running = 0;
  /** Requests that were let in and still wait for a slot of the Fetcher. */
  #unsent = 0;
  #lastSentAtMs = -Infinity;
  #pausedUntilMs = 0;
  #isProbing = false;
  readonly #requests = new Set<() => void>();
  readonly #retries = new Set<() => void>();
  readonly #probes = new Set<() => void>();
  #timer: NodeJS.Timeout | undefined;

  constructor(limits: Limits) {
    this.limits = limits;
  }

  /** What politeness asks between two requests. */
  get delayMs(): number {
    return Math.max(this.limits.delayMs, this.crawlDelayMs);
  }

  /** How long the origin must still be left alone. A request that is under way may be sent at any moment. */
  get restMs(): number {
    const lastMs = this.#unsent > 0 ? now() : this.#lastSentAtMs;
    return Math.max(0, Math.max(this.#pausedUntilMs, lastMs + this.#intervalMs) - now());
  }

  get isPaused(): boolean {
    return this.#pausedUntilMs > now();
  }

  get #intervalMs(): number {
    return this.#isProbing ? this.delayMs : Math.max(this.delayMs, this.slowdownMs);
  }

  /** Waits until a request may start. Retries go first. It must then call `sent` once, and `leave`. */
  enter(signal: AbortSignal, isProbe: boolean, isRetry: boolean): Promise<void> {
    const queue = isProbe ? this.#probes : isRetry ? this.#retries : this.#requests;
    return abortable(signal, (done) => {
      queue.add(done);
      this.#admit();
      return () => {
        queue.delete(done);
        this.#admit();
      };
    });
  }

  sent(): void {
    const count = (): void => {
      this.#unsent--;
      this.sentAt(now());
    };
    // undici writes to a kept-alive socket in an immediate of its own, which a busy process may reach much later.
    if (this.#intervalMs > 0) setImmediate(() => setImmediate(count));
    else count();
  }

  /** Corrects the time of a request that had to connect first. */
  sentAt(atMs: number): void {
    this.#lastSentAtMs = Math.max(this.#lastSentAtMs, atMs);
    if (this.#intervalMs > 0) this.#admit();
  }

  leave(): void {
    this.#running--;
    this.#admit();
  }

  pause(ms: number): void {
    this.#pausedUntilMs = Math.max(this.#pausedUntilMs, now() + ms);
  }

  /** While it is on, only probes are let in. */
  setProbing(isProbing: boolean): void {
    this.#isProbing = isProbing;
    this.#admit();
  }

  /** A page was refused, though others may not be. */
  easeOff(): void {
    const ceilingMs = Math.max(MILD_SLOWDOWN_MS, 2 * this.delayMs);
    const doubledMs = Math.max(2 * this.slowdownMs, 2 * this.delayMs, 2);
    this.slowdownMs = Math.max(this.slowdownMs, Math.min(doubledMs, ceilingMs));
  }

  /** The origin as a whole was down or refusing. */
  slowDown(atLeastMs = 2 * this.slowdownMs): void {
    this.#window = 1;
    this.slowdownMs = Math.min(Math.max(this.slowdownMs, atLeastMs), LONGEST_SLOWDOWN_MS);
  }

  speedUp(): void {
    this.#window += 1 / 2;
    this.slowdownMs *= this.slowdownMs > 2 * MILD_SLOWDOWN_MS ? 0.8 : 0.95;
    if (this.slowdownMs < 1) this.slowdownMs = 0;
  }

  #admit(): void {
    clearTimeout(this.#timer);
    for (;;) {
      const queue = this.#isProbing ? this.#probes : this.#retries.size > 0 ? this.#retries : this.#requests;
      const [admit] = queue;
      if (admit === undefined) return;
      if (this.#running >= Math.min(this.#window, this.limits.perOrigin)) return;
      if (this.#unsent > 0 && this.#intervalMs > 0) return;
      const waitMs = this.restMs;
      if (waitMs > 0 && (this.#intervalMs > 0 || this.isPaused)) {
        // Answers that have come meanwhile are read first, as they may show that a request went out late.
        this.#timer = setTimeout(() => setImmediate(() => this.#admit()), Math.ceil(waitMs));
        return;
      }
      queue.delete(admit);
      this.#running++;
      this.#unsent++;
      admit();
    }
  }
}
