import {
  aborted,
  type AbortWatcher,
  checkOptions,
  Deadline,
  type DeadlineOwner,
  type ErrorSite,
  type Flow,
  type NetError,
  notify,
  type ResponseInfo,
  type Sink,
  unwatchAbort,
  watchAbort,
} from '@netweir/core/internal';
import { sizeCap, tooLarge, totalTimeout } from '@netweir/reader/internal';
import { defaultLimits, FETCH_RESPONSE_RULES, type FetchResponseOptions } from './call-options.js';
import { ConnectionPool } from './connect/connection-pool.js';
import { Exchange, type ExchangeReceiver } from './exchange.js';
import { prepareRequest } from './request/prepare-request.js';
import { RequestChain } from './request/request-chain.js';
import { askPolicy } from './request/url-policy.js';
import { describeResponse, type ResponseHead } from './response/response-head.js';
import { Settings } from './settings.js';

let sharedPool: ConnectionPool | undefined;

/** Drives one chain into a sink, hop after hop, under one caller's limits. */
export class Call implements ExchangeReceiver, Flow, DeadlineOwner, AbortWatcher {
  readonly #options: FetchResponseOptions;
  readonly #chain: RequestChain;
  readonly #totalTimeoutMs: number;
  readonly #maxBytes: number;
  readonly #submittedAtMs = performance.now();
  readonly #deadline = new Deadline(this, true);
  /** Unset once the call is over. */
  #sink: Sink | undefined;
  #exchange: Exchange | undefined;
  #head: ResponseHead | undefined;
  #length = 0;

  constructor(url: string | URL, options: FetchResponseOptions, streaming: boolean, sink: Sink) {
    checkOptions(options, FETCH_RESPONSE_RULES);
    this.#options = options;
    this.#chain = new RequestChain(prepareRequest(url, options, Settings.defaults));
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
    this.#nextHop();
  }

  describe(endedAtMs?: number): ResponseInfo {
    return describeResponse(this.#head!, this.#submittedAtMs, endedAtMs);
  }

  onHead(head: ResponseHead): void {
    try {
      if (this.#chain.follow(head)) {
        this.#exchange?.cancel();
        return queueMicrotask(() => this.#nextHop());
      }
    } catch (error) {
      return this.fail(error as NetError);
    }
    this.#head = head;
    if ((head.decodedBytes ?? 0) > this.#maxBytes) this.fail(tooLarge(this.#maxBytes, head));
  }

  write(chunk: Uint8Array): boolean {
    if ((this.#length += chunk.length) > this.#maxBytes) this.fail(tooLarge(this.#maxBytes, this.#head));
    const wantsMore = this.#sink?.write(chunk) ?? false;
    if (this.#sink) this.#reportProgress();
    return wantsMore;
  }

  end(): void {
    this.#stop()?.end();
  }

  fail(error: NetError): void {
    this.#stop()?.fail(error);
  }

  resume(): void {
    this.#exchange?.resume();
  }

  cancel(): void {
    this.#stop();
  }

  setAwaited(awaited: boolean): void {
    this.#deadline.setKeepsAlive(awaited);
    this.#exchange?.setAwaited(awaited);
  }

  onDeadline(): void {
    this.fail(totalTimeout(this.#totalTimeoutMs, this.#site));
  }

  onAbort(reason: unknown): void {
    this.fail(aborted(reason, this.#site));
  }

  get #site(): ErrorSite {
    return this.#head ?? { url: this.#chain.url };
  }

  #reportProgress(): void {
    const { onProgress } = this.#options;
    if (onProgress) notify(onProgress, this.#exchange!.progress);
  }

  #nextHop(): void {
    const request = this.#options;
    const { url, redirects } = this.#chain;
    if (this.#sink === undefined) return;
    if (request.isUrlAllowed === undefined) return this.#send();
    askPolicy(request.isUrlAllowed, url, { request, hop: redirects.length }, (refusal) => {
      if (refusal) this.fail(refusal);
      else if (this.#sink) this.#send();
    });
  }

  #send(): void {
    this.#exchange = new Exchange(
      this.#options.pool ?? (sharedPool ??= new ConnectionPool()),
      this.#chain,
      this,
    );
    this.#exchange.start(performance.now());
  }

  /** Ends the call, and gives its sink unless it was over already. */
  #stop(): Sink | undefined {
    const sink = this.#sink;
    this.#sink = undefined;
    this.#deadline.stop();
    if (this.#options.signal) unwatchAbort(this.#options.signal, this);
    this.#exchange?.cancel();
    this.#chain.body?.discard();
    return sink;
  }
}
