import {
  aborted,
  type AbortWatcher,
  type DeadlineOwner,
  type ErrorSite,
  type NetError,
  type NetEventDetail,
  notify,
  type Progress,
  type Timings,
  unwatchAbort,
  watchAbort,
} from '@netweir/core/internal';
import { totalTimeout } from '@netweir/reader/internal';
import type { BufferedResponse } from '@netweir/transport';
import type { Flight } from './flight.js';
import type { StreamResponse, StreamShare } from './stream-response.js';
import type { Terms } from './terms.js';
import { TotalClock } from './total-clock.js';

export type AnyResponse = BufferedResponse | StreamResponse;
export type Resolve = (result: AnyResponse | Promise<never>) => void;

/** One submitted request: its promise, its own limits and its events. It ends exactly once. */
export class Caller implements AbortWatcher, DeadlineOwner {
  readonly id: number;
  readonly url: string;
  readonly terms: Terms;
  readonly submittedAtMs = performance.now();
  lane: number;
  ended = false;
  flight: Flight | undefined;
  /** Its neighbours among the callers of that flight. */
  before: Caller | undefined;
  after: Caller | undefined;
  clock: TotalClock | undefined;
  /** Set once a streaming caller has been given its response. */
  share: StreamShare | undefined;
  /** Rejects too, by a rejected promise: a second closure would be a tenth of a queued request's memory. */
  #resolve: Resolve | undefined;

  constructor(id: number, url: string, lane: number, terms: Terms, resolve: Resolve) {
    this.id = id;
    this.url = url;
    this.lane = lane;
    this.terms = terms;
    this.#resolve = resolve;
  }

  /** Takes up its signal and its ref. It may have ended when this returns. */
  begin(queued: NetEventDetail): void {
    const { hub, signal, ref } = this.terms;
    hub.pending++;
    if (ref !== undefined) hub.refs.add(ref, this);
    this.emit(queued);
    if (this.ended || signal === undefined) return;
    if (signal.aborted) this.onAbort(signal.reason);
    else watchAbort(signal, this);
  }

  /** Nothing follows the last event. */
  emit(detail: NetEventDetail): void {
    if (!this.ended) this.#emit(detail);
  }

  setLane(lane: number): void {
    if (this.flight) this.flight.reprioritise(this, lane);
    else this.lane = lane;
  }

  /** Whether its total timeout leaves time for a try after this delay. */
  outlasts(delayMs: number): boolean {
    return this.clock === undefined || this.clock.leftMs(performance.now()) > delayMs;
  }

  runClock(nowMs: number): void {
    const { totalTimeoutMs } = this.terms;
    if (totalTimeoutMs < Infinity && !this.ended)
      (this.clock ??= new TotalClock(this, totalTimeoutMs)).run(nowMs);
  }

  report(progress: Progress): void {
    if (this.terms.onProgress && !this.ended) notify(this.terms.onProgress, progress);
    const { receivedBytes, totalBytes, decodedBytes } = progress;
    if (this.terms.observer) this.emit({ type: 'progress', receivedBytes, totalBytes, decodedBytes });
  }

  /** Settles the promise. The reference goes, so that a stream which its user drops can be collected. */
  answer(result: AnyResponse | Promise<never>): void {
    this.#resolve?.(result);
    this.#resolve = undefined;
  }

  /** Takes a cut stream back from a caller that can start again, and promises it the next answer. */
  restart(error: NetError): void {
    const { share, terms } = this;
    if (share === undefined || terms.onRestart === undefined) return;
    this.share = undefined;
    terms.onRestart(new Promise((resolve) => (this.#resolve = resolve as Resolve)));
    share.evict(error);
  }

  /** Its body has all arrived, or all that it wanted. */
  finish(status: number, timings: Timings, { receivedBytes, totalBytes, decodedBytes }: Progress): void {
    if (!this.#end()) return;
    if (this.terms.observer)
      this.#emit({ type: 'finished', status, timings, receivedBytes, totalBytes, decodedBytes });
    this.#leaveRef();
  }

  /** Ends it with an error, which its readers get after the bytes that came before. */
  fail(error: NetError): void {
    if (!this.#end()) return;
    if (this.#resolve) this.answer(Promise.reject(error));
    this.#emit({
      type: error.code === 'ABORTED' || error.code === 'SHUTDOWN' ? 'cancelled' : 'failed',
      error,
    });
    this.#leaveRef();
  }

  /** Ends it with an error, and its readers at once, even if the body has all arrived. */
  abort(error: NetError): void {
    if (this.share?.evict(error)) return;
    this.fail(error);
  }

  onAbort(reason: unknown): void {
    if (!this.ended || this.share) this.abort(aborted(reason, this.site));
  }

  onDeadline(): void {
    this.abort(totalTimeout(this.terms.totalTimeoutMs, this.site));
  }

  /** The last of its readers has gone. */
  onUnread(error: NetError | undefined): void {
    this.share = undefined;
    this.#unwatch();
    if (error) this.fail(error);
  }

  get site(): ErrorSite {
    return this.share?.head ?? this.flight?.journey?.site ?? { url: this.url };
  }

  /** False if it had ended already. */
  #end(): boolean {
    if (this.ended) return false;
    this.ended = true;
    this.terms.hub.pending--;
    this.clock?.stop();
    // A stream's signal goes on to govern its unread bytes.
    if (this.share === undefined) this.#unwatch();
    if (this.flight) this.flight.remove(this);
    else this.terms.hub.unvetted.delete(this);
    return true;
  }

  #emit(detail: NetEventDetail): void {
    const { observer } = this.terms;
    if (observer === undefined) return;
    // The detail is always a new object. Adding to it is several times cheaper than spreading one of many shapes.
    const event = detail as NetEventDetail & { id: number; url: string; atMs: number };
    event.id = this.id;
    event.url = this.url;
    event.atMs = performance.now();
    notify(observer, event);
  }

  #unwatch(): void {
    if (this.terms.signal) unwatchAbort(this.terms.signal, this);
  }

  #leaveRef(): void {
    const { hub, ref } = this.terms;
    if (ref !== undefined) hub.refs.remove(ref, this);
  }
}
