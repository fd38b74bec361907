import { AsyncResource } from 'node:async_hooks';
import {
  aborted,
  type AbortWatcher,
  type ErrorSite,
  type NetError,
  type NetEventDetail,
  notify,
  now,
  type Progress,
  rejectWithCallerStack,
  type Timings,
  unwatchAbort,
  watchAbort,
} from '@netweir/core/internal';
import type { BufferedResponse } from '@netweir/transport';
import type { CallerSettings } from './caller-settings.js';
import { CallerTimeouts } from './caller-timeouts.js';
import type { PendingRequest } from './pending-requests.js';
import type { ShareOwner, StreamResponse, StreamShare } from './stream-response.js';

export type AnyResponse = BufferedResponse | StreamResponse;
export type Resolve = (result: AnyResponse | Promise<never>) => void;

/** What a caller knows of the fetch that it waits for. */
export interface AwaitedFetch {
  /** How far it has got, once it has begun. */
  readonly site: ErrorSite | undefined;
  leave(caller: Caller, error?: NetError): void;
  reprioritise(caller: Caller, lane: number): void;
}

/**
 * One submitted request: its promise, its own limits and its events. It ends exactly once. It is also the async
 * context of the call that made it, in which all its callbacks run.
 */
export class Caller extends AsyncResource implements PendingRequest, AbortWatcher, ShareOwner {
  readonly id: number;
  readonly url: string;
  readonly settings: CallerSettings;
  readonly submittedAtMs = now();
  lane: number;
  ended = false;
  rosterIndex = -1;
  fetch: AwaitedFetch | undefined;
  /** Its neighbours among the callers of that fetch. */
  before: Caller | undefined;
  after: Caller | undefined;
  /** Set once a streaming caller has been given its response. */
  share: StreamShare | undefined;
  #timeouts: CallerTimeouts | undefined;
  /** Rejects too, by a rejected promise: a second closure would be a tenth of a queued request's memory. */
  #resolve: Resolve | undefined;

  constructor(id: number, url: string, lane: number, settings: CallerSettings, resolve: Resolve) {
    super('netweir.request');
    this.id = id;
    this.url = url;
    this.lane = lane;
    this.settings = settings;
    this.#resolve = resolve;
  }

  get ref(): unknown {
    return this.settings.ref;
  }

  get timeouts(): CallerTimeouts {
    return (this.#timeouts ??= new CallerTimeouts(this));
  }

  /** Takes up its signal and its ref. It may have ended when this returns. */
  begin(queued: NetEventDetail): void {
    const { registry, signal } = this.settings;
    registry.add(this);
    this.emit(queued);
    if (this.ended || signal === undefined) return;
    if (signal.aborted) this.onAbort(signal.reason);
    else watchAbort(signal, this);
  }

  /** Nothing follows the last event. */
  emit(detail: NetEventDetail): void {
    if (!this.ended) this.#emit(detail);
  }

  /** Calls a callback that only watches. */
  tell<T>(watcher: ((value: T) => void) | undefined, value: T): void {
    if (watcher && !this.ended) this.runInAsyncScope(notify<T>, undefined, watcher, value);
  }

  setLane(lane: number): void {
    if (this.fetch) this.fetch.reprioritise(this, lane);
    else this.lane = lane;
  }

  runTimeouts(nowMs: number): void {
    if (!this.ended) this.timeouts.run(nowMs);
  }

  /** Most callers wait for their first slot with no timeout at all, and then need no object for one. */
  pauseTimeouts(nowMs: number, queued: boolean): void {
    if (this.#timeouts ?? this.settings.queueTimeoutMs < Infinity) this.timeouts.pause(nowMs, queued);
  }

  onServerHeard(): void {
    this.#timeouts?.onServerHeard();
  }

  report(progress: Progress): void {
    const { receivedBytes, totalBytes, decodedBytes } = progress;
    this.tell(this.settings.onProgress, progress);
    if (this.settings.observer) this.emit({ type: 'progress', receivedBytes, totalBytes, decodedBytes });
  }

  /** Settles the promise. The reference goes, so that a stream which its user drops can be collected. */
  answer(result: AnyResponse | Promise<never>): void {
    this.#resolve?.(result);
    this.#resolve = undefined;
  }

  /** Its body has all arrived, or all that it wanted. */
  finish(status: number, timings: Timings, { receivedBytes, totalBytes, decodedBytes }: Progress): void {
    if (this.ended) return;
    this.#end();
    if (this.settings.observer)
      this.#emit({ type: 'finished', status, timings, receivedBytes, totalBytes, decodedBytes });
    this.settings.registry.afterLastEvent(this);
  }

  /** Ends it with an error, which its readers get after the bytes that came before. */
  fail(cause: NetError): void {
    if (!this.ended) this.#failWithOwn(this.#placed(cause));
  }

  /** Ends it with an error, and its readers at once, even if the body has all arrived. */
  abort(cause: NetError): void {
    this.#abortWithOwn(this.#placed(cause));
  }

  onAbort(reason: unknown): void {
    if (!this.ended || this.share) this.#abortWithOwn(aborted(reason, this.#site));
  }

  /** The last of its readers has gone. */
  onUnread(error: NetError | undefined): void {
    this.share = undefined;
    this.#unwatch();
    if (error) this.fail(error);
  }

  get #site(): ErrorSite {
    return this.share?.head ?? this.fetch?.site ?? { method: this.settings.method, url: this.url };
  }

  #abortWithOwn(error: NetError): void {
    if (!this.share?.evict(error) && !this.ended) this.#failWithOwn(error);
  }

  /** No other caller may have `error`, as this one's stack is written into it. */
  #failWithOwn(error: NetError): void {
    this.#end(error);
    if (this.#resolve) this.answer(rejectWithCallerStack(error));
    const cancelled = error.code === 'ABORTED' || error.code === 'SHUTDOWN';
    this.#emit({ type: cancelled ? 'cancelled' : 'failed', error });
    this.settings.registry.afterLastEvent(this);
  }

  /** A copy of `error`, at the place that the request has reached unless it names one. */
  #placed(error: NetError): NetError {
    const site = this.#site;
    return error.at(error.url === undefined ? site : { method: error.method ?? site.method });
  }

  #end(error?: NetError): void {
    this.ended = true;
    this.settings.registry.remove(this);
    this.#timeouts?.stop();
    // A stream's signal goes on to govern its unread bytes.
    if (this.share === undefined) this.#unwatch();
    this.fetch?.leave(this, error);
  }

  #emit(detail: NetEventDetail): void {
    const { observer } = this.settings;
    if (observer === undefined) return;
    // The detail is always a new object. Adding to it is several times cheaper than spreading one of many shapes.
    const event = detail as NetEventDetail & { id: number; url: string; atMs: number };
    event.id = this.id;
    event.url = this.url;
    event.atMs = now();
    this.runInAsyncScope(notify<typeof event>, undefined, observer, event);
  }

  #unwatch(): void {
    if (this.settings.signal) unwatchAbort(this.settings.signal, this);
  }
}
