import { type DeadlineOwner, NetError } from '@netweir/core/internal';
import { totalTimeout } from '@netweir/reader/internal';
import { Countdown } from './countdown.js';

export interface TimedCaller {
  readonly settings: { readonly totalTimeoutMs: number; readonly queueTimeoutMs: number };
  abort(error: NetError): void;
}

/** The timeouts that are one caller's own. Time in the queue counts towards `queueTimeoutMs`, and no other. */
export class CallerTimeouts implements DeadlineOwner {
  readonly #caller: TimedCaller;
  readonly #total: Countdown | undefined;
  #queue: Countdown | undefined;
  /** What a late joiner had left of its own timeout, when the fetch that it shared timed out. */
  #serverWait: Countdown | undefined;

  constructor(caller: TimedCaller) {
    const { totalTimeoutMs } = caller.settings;
    this.#caller = caller;
    this.#total = totalTimeoutMs < Infinity ? new Countdown(this, totalTimeoutMs) : undefined;
  }

  /** Whether the total timeout leaves time for a try after this delay. */
  outlasts(delayMs: number, nowMs: number): boolean {
    return this.#total === undefined || this.#total.leftMs(nowMs) > delayMs;
  }

  /** Its fetch is under way. */
  run(nowMs: number): void {
    this.#queue?.pause(nowMs);
    this.#total?.run(nowMs);
    this.#serverWait?.run(nowMs);
  }

  /** Its fetch waits for the URL policy, or, if `queued`, for a slot. */
  pause(nowMs: number, queued: boolean): void {
    this.#total?.pause(nowMs);
    this.#serverWait?.pause(nowMs);
    const { queueTimeoutMs } = this.#caller.settings;
    if (!queued || queueTimeoutMs === Infinity) return;
    this.#queue ??= this.#countdown(
      queueTimeoutMs,
      () => new NetError('QUEUE_TIMEOUT', `No slot was free within \`queueTimeoutMs\`, ${queueTimeoutMs} ms`),
    );
    this.#queue.run(nowMs);
  }

  /** Ends the caller with `error` unless the server is heard from within `leftMs`. */
  awaitServer(leftMs: number, error: NetError): void {
    this.onServerHeard();
    this.#serverWait = this.#countdown(leftMs, () => error);
  }

  onServerHeard(): void {
    this.#serverWait?.stop();
    this.#serverWait = undefined;
  }

  onDeadline(): void {
    this.#caller.abort(totalTimeout(this.#caller.settings.totalTimeoutMs));
  }

  stop(): void {
    this.#total?.stop();
    this.#queue?.stop();
    this.#serverWait?.stop();
  }

  #countdown(timeoutMs: number, error: () => NetError): Countdown {
    return new Countdown({ onDeadline: () => this.#caller.abort(error()) }, timeoutMs);
  }
}
