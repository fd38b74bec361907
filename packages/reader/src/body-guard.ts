import { Deadline, type DeadlineOwner, type Flow, type Sink } from '@netweir/core/internal';
import { idleTimeout, tooLarge, totalTimeout } from './limit-errors.js';

export interface BodyLimits {
  /** The longest wait for the next chunk. Time that the consumer holds the body back does not count. Default: none. */
  readonly idleTimeoutMs?: number | undefined;
  /** The longest time from the start to the last byte. Default: none. */
  readonly totalTimeoutMs?: number | undefined;
  /** The largest body; one of exactly this size passes. Default: none. */
  readonly maxBytes?: number | undefined;
}

/** Stands between a producer and a sink. When a limit is passed it cancels the one and fails the other. */
export class BodyGuard implements Sink, Flow, DeadlineOwner {
  receivedBytes = 0;
  readonly #upstream: Flow;
  readonly #sink: Sink;
  readonly #idleTimeoutMs: number;
  readonly #totalTimeoutMs: number;
  readonly #maxBytes: number;
  readonly #idle = new Deadline(this, true);
  readonly #total: Deadline | undefined;
  #state: 'flowing' | 'held' | 'done' = 'flowing';

  constructor(upstream: Flow, sink: Sink, limits: BodyLimits) {
    this.#upstream = upstream;
    this.#sink = sink;
    this.#idleTimeoutMs = limits.idleTimeoutMs ?? Infinity;
    this.#totalTimeoutMs = limits.totalTimeoutMs ?? Infinity;
    this.#maxBytes = limits.maxBytes ?? Infinity;
    this.#idle.start(this.#idleTimeoutMs);
    this.#total = this.#totalTimeoutMs === Infinity ? undefined : new Deadline(this, true);
    this.#total?.start(this.#totalTimeoutMs);
  }

  write(chunk: Uint8Array): boolean {
    if (this.#state === 'done') return false;
    this.receivedBytes += chunk.length;
    if (this.receivedBytes > this.#maxBytes) {
      this.#trip(tooLarge(this.#maxBytes));
      return false;
    }
    const wantsMore = this.#sink.write(chunk);
    if (this.#state === 'held') {
      if (wantsMore) this.resume();
    } else if (this.#state === 'flowing') {
      if (wantsMore) this.#idle.extend();
      else this.#hold();
    }
    return wantsMore;
  }

  end(): void {
    if (this.#finish()) this.#sink.end();
  }

  fail(error: Error): void {
    if (this.#finish()) this.#sink.fail(error);
  }

  resume(): void {
    if (this.#state !== 'held') return;
    this.#state = 'flowing';
    this.#idle.start(this.#idleTimeoutMs);
    this.#upstream.resume();
  }

  /** Something other than a chunk shows that the producer is alive. */
  extend(): void {
    this.#idle.extend();
  }

  cancel(): void {
    if (this.#finish()) this.#upstream.cancel();
  }

  setAwaited(awaited: boolean): void {
    if (this.#state === 'done') return;
    this.#idle.setKeepsAlive(awaited);
    this.#total?.setKeepsAlive(awaited);
    this.#upstream.setAwaited?.(awaited);
  }

  onDeadline(deadline: Deadline): void {
    this.#trip(
      deadline === this.#idle ? idleTimeout(this.#idleTimeoutMs) : totalTimeout(this.#totalTimeoutMs),
    );
  }

  #hold(): void {
    this.#state = 'held';
    this.#idle.stop();
  }

  #trip(error: Error): void {
    this.cancel();
    this.#sink.fail(error);
  }

  /** False if it was finished already. */
  #finish(): boolean {
    if (this.#state === 'done') return false;
    this.#state = 'done';
    this.#idle.stop();
    this.#total?.stop();
    return true;
  }
}
