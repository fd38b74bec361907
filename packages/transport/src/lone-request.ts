import { AsyncResource } from 'node:async_hooks';
import {
  aborted,
  type AbortWatcher,
  checkOptions,
  Deadline,
  type DeadlineOwner,
  type Flow,
  type NetError,
  notify,
  now,
  type ResponseInfo,
  type Sink,
  unwatchAbort,
  type UploadProgress,
  watchAbort,
} from '@netweir/core/internal';
import { sizeCap, tooLarge, totalTimeout } from '@netweir/reader/internal';
import { defaultLimits, FETCH_RESPONSE_RULES, type FetchResponseOptions } from './caller-options.js';
import type { Applicant, ChainOwner, ChainPlan, Slot } from './chain/chain-owner.js';
import { RequestChain } from './chain/request-chain.js';
import { ConnectionPool } from './connect/connection-pool.js';
import type { Hop } from './hop.js';
import { prepareRequest } from './request/prepare-request.js';
import { askPolicy } from './request/url-policy.js';
import { describeResponse, type ResponseHead } from './response/response-head.js';
import { Settings } from './settings.js';

let sharedPool: ConnectionPool | undefined;

/** A request with no scheduler: one chain for one caller, under that caller's limits, with no queue and no retry. */
export class LoneRequest implements ChainOwner, Flow, DeadlineOwner, AbortWatcher {
  readonly plan: ChainPlan;
  readonly priority = 'normal';
  readonly context = new AsyncResource('netweir.request');
  readonly overridesRetries = false;
  readonly #options: FetchResponseOptions;
  readonly #chain: RequestChain;
  readonly #totalTimeoutMs: number;
  readonly #maxBytes: number;
  readonly #submittedAtMs = now();
  readonly #deadline = new Deadline(this, true);
  /** Unset once the request is over. */
  #sink: Sink | undefined;
  #head: ResponseHead | undefined;
  #length = 0;

  constructor(url: string | URL, options: FetchResponseOptions, streaming: boolean, sink: Sink) {
    checkOptions(options, FETCH_RESPONSE_RULES);
    const { signal, onProgress, onUploadProgress, isUrlAllowed } = options;
    this.#options = { ...(isUrlAllowed && options), signal, onProgress, onUploadProgress, isUrlAllowed };
    const pool = options.pool ?? (sharedPool ??= new ConnectionPool());
    this.plan = { pool, retries: 0, maxRetryAfterMs: 0, cache: undefined };
    this.#chain = new RequestChain(prepareRequest(url, options, Settings.defaults), this);
    const defaults = defaultLimits(streaming);
    this.#totalTimeoutMs = options.totalTimeoutMs ?? defaults.totalTimeoutMs;
    this.#maxBytes = sizeCap(options.maxBytes ?? defaults.maxBytes, streaming);
    this.#sink = sink;
  }

  start(): void {
    const { signal } = this.#options;
    if (signal?.aborted) return this.onAbort(signal.reason);
    if (signal) watchAbort(signal, this);
    this.#deadline.start(this.#totalTimeoutMs);
    this.#ifAllowed(this.#chain.hop, () => this.#chain.start());
  }

  describe(endedAtMs?: number): ResponseInfo {
    return describeResponse(this.#head!, this.#submittedAtMs, endedAtMs);
  }

  slotFor(applicant: Applicant): Slot {
    return new FreeSlot(applicant);
  }

  onRedirect(_head: ResponseHead, next: Hop, follow: () => void): void {
    this.context.runInAsyncScope(() => this.#ifAllowed(next, follow));
  }

  takesRetry(): boolean {
    return false;
  }

  onUploadProgress(progress: UploadProgress): void {
    const { onUploadProgress } = this.#options;
    if (onUploadProgress) this.context.runInAsyncScope(notify, undefined, onUploadProgress, progress);
  }

  onHead(head: ResponseHead): void {
    this.#head = head;
    if ((head.decodedBytes ?? 0) > this.#maxBytes) this.fail(tooLarge(this.#maxBytes, head));
  }

  write(chunk: Uint8Array): boolean {
    if ((this.#length += chunk.length) > this.#maxBytes) this.fail(tooLarge(this.#maxBytes, this.#head));
    const wantsMore = this.#sink?.write(chunk) ?? false;
    const { onProgress } = this.#options;
    if (onProgress && this.#sink)
      this.context.runInAsyncScope(notify, undefined, onProgress, this.#chain.progress);
    return wantsMore;
  }

  end(): void {
    this.#stop()?.end();
  }

  fail(error: NetError): void {
    this.#stop(error)?.fail(error);
  }

  resume(): void {
    this.#chain.resume();
  }

  cancel(): void {
    this.#stop();
  }

  setAwaited(awaited: boolean): void {
    this.#deadline.setKeepsAlive(awaited);
    this.#chain.setAwaited(awaited);
  }

  onDeadline(): void {
    this.fail(totalTimeout(this.#totalTimeoutMs, this.#chain.site));
  }

  onAbort(reason: unknown): void {
    this.fail(aborted(reason, this.#chain.site));
  }

  #ifAllowed({ method, url, redirects }: Hop, go: () => void): void {
    const request = this.#options;
    if (request.isUrlAllowed === undefined) return go();
    askPolicy(request.isUrlAllowed, url, { request, hop: redirects.length }, (refusal) => {
      if (refusal) this.fail(refusal.at({ method }));
      else if (this.#sink) go();
    });
  }

  /** Ends the request, and gives its sink unless it was over already. */
  #stop(error?: NetError): Sink | undefined {
    const sink = this.#sink;
    this.#sink = undefined;
    this.#deadline.stop();
    if (this.#options.signal) unwatchAbort(this.#options.signal, this);
    this.#chain.cancel(error);
    return sink;
  }
}

/** The admission that always says yes. */
class FreeSlot implements Slot {
  constructor(readonly applicant: Applicant) {}

  request(): void {
    this.applicant.onAdmitted(now());
  }

  release(): void {}

  clearToSend(): boolean {
    return true;
  }

  onHead(): void {}

  lend<T>(hook: () => T): T {
    return hook();
  }

  reclaim(_signed: Hop, send: () => void): void {
    send();
  }
}
