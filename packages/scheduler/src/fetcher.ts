import {
  aborted,
  type AbortWatcher,
  checkOptions,
  is,
  NetError,
  toNetError,
  unwatchAbort,
  watchAbort,
} from '@netweir/core/internal';
import {
  askPolicy,
  type BufferedResponse,
  type PreparedRequest,
  prepareRequest,
} from '@netweir/transport/internal';
import { PRIORITIES } from './admission/lanes.js';
import { type AnyResponse, Caller, type Resolve } from './caller.js';
import { coalescingKey } from './coalescing.js';
import { Flight } from './flight.js';
import { Hub } from './hub.js';
import {
  CONFIG_RULES,
  CONTEXT_RULES,
  FETCH_RULES,
  type FetcherConfig,
  type FetcherContext,
  type FetchOptions,
  placeOf,
  REQUEST_RULES,
  type RequestOptions,
  type SubmitRequest,
} from './options.js';
import { RequestHandle } from './request-handle.js';
import type { StreamResponse } from './stream-response.js';
import { defaultTerms, ON_RESTART, type OnRestart, type Terms, termsFor } from './terms.js';

export interface FetcherStats {
  /** Requests that have not ended. */
  readonly pending: number;
  /** Fetches that wait for a slot. Coalesced requests are one fetch. */
  readonly queued: number;
  /** Slots in use. */
  readonly active: number;
  /** Origins that are in use or paused. */
  readonly origins: number;
  /** Open or being dialled, the idle ones included. */
  readonly connections: number;
  readonly idleConnections: number;
  /** Stream data in memory. */
  readonly heldBytes: number;
  /** Stream data on disk. */
  readonly spilledBytes: number;
  /** Requests so far. */
  readonly submitted: number;
  /** Requests so far that joined another's fetch. */
  readonly coalesced: number;
}

export interface StreamDefaults {
  readonly retries: number;
  readonly totalTimeoutMs: number;
  readonly maxBytes: number;
}

const NO_OPTIONS = Object.freeze({});
const SUBMIT_ONLY = { url: is.anything, streaming: is.boolean };
const SUBMIT_RULES = { ...FETCH_RULES, ...SUBMIT_ONLY };
const SUBMIT_STREAM_RULES = { ...REQUEST_RULES, ...SUBMIT_ONLY };

/** Fetches URLs by priority, within global and per-origin slots; identical concurrent reads share one answer. */
export class Fetcher implements AsyncDisposable {
  /** What holds for a streamed request that does not set these itself. */
  readonly streamDefaults: StreamDefaults;
  readonly #hub: Hub;
  readonly #context: FetcherContext;
  readonly #configured = new Set<string>();
  readonly #buffered: Terms;
  readonly #streamed: Terms;
  readonly #retries: number;
  readonly #coalesce: boolean;
  readonly #maxQueued: number;
  readonly #signal: AbortSignal | null | undefined;
  readonly #watcher: AbortWatcher = { onAbort: (reason) => this.#shutDown(reason) };
  #shutdown: NetError | undefined;
  #submitted = 0;
  #coalesced = 0;

  /** Throws `INVALID_REQUEST` for a bad option. */
  constructor(config: FetcherConfig = NO_OPTIONS, context: FetcherContext = NO_OPTIONS) {
    checkOptions(config, CONFIG_RULES, placeOf);
    // A plain object holds hooks only, so a misspelt policy is caught; an instance of a class may hold more.
    if (Object.getPrototypeOf(Object.getPrototypeOf(context ?? {}) ?? Object.prototype) === null)
      checkOptions(context, CONTEXT_RULES, placeOf);
    this.#hub = new Hub(config, context);
    this.#context = context;
    for (const name in config)
      if (config[name as keyof FetcherConfig] !== undefined) this.#configured.add(name);
    this.#buffered = defaultTerms(this.#hub, config, false);
    this.#streamed = defaultTerms(this.#hub, config, true);
    this.#retries = config.retries ?? 2;
    const { totalTimeoutMs, maxBytes } = this.#streamed;
    this.streamDefaults = Object.freeze({ retries: this.#retries, totalTimeoutMs, maxBytes });
    this.#coalesce = config.coalesce ?? true;
    this.#maxQueued = config.maxQueued ?? 1_000_000;
    this.#signal = config.signal;
    if (this.#signal?.aborted) this.#shutDown(this.#signal.reason);
    else if (this.#signal) watchAbort(this.#signal, this.#watcher);
  }

  /** The whole response, whatever its status. */
  fetch(url: string | URL, options: FetchOptions = NO_OPTIONS): Promise<BufferedResponse> {
    return new Promise((resolve) =>
      this.#submit(url, options, FETCH_RULES, this.#buffered, resolve as Resolve),
    );
  }

  /** Resolves at the headers, whatever the status. The slot is held until the body has arrived or is let go. */
  stream(url: string | URL, options: RequestOptions = NO_OPTIONS): Promise<StreamResponse> {
    return new Promise((resolve) =>
      this.#submit(url, options, REQUEST_RULES, this.#streamed, resolve as Resolve),
    );
  }

  /** As `fetch` or `stream`, with a handle to cancel the request or change its priority. */
  submit(request: SubmitRequest & { readonly streaming: true }): RequestHandle<StreamResponse>;
  submit(
    request: SubmitRequest & { readonly streaming?: false | undefined },
  ): RequestHandle<BufferedResponse>;
  submit(request: SubmitRequest): RequestHandle<BufferedResponse | StreamResponse>;
  submit(request: SubmitRequest): RequestHandle<AnyResponse> {
    const id = this.#submitted + 1;
    let caller: Caller | undefined;
    const result = new Promise<AnyResponse>((resolve) => {
      const streaming = request?.streaming === true;
      const rules = streaming ? SUBMIT_STREAM_RULES : SUBMIT_RULES;
      caller = this.#submit(
        request?.url,
        request,
        rules,
        streaming ? this.#streamTerms(request) : this.#buffered,
        resolve,
      );
    });
    return new RequestHandle(id, result, caller);
  }

  /** Ends every unfinished request of a `ref` with `ABORTED`, and says how many there were. */
  cancelRef(ref: unknown, reason?: unknown): number {
    const callers = this.#hub.refs.callersOf(ref);
    for (const caller of callers) caller.abort(aborted(reason, caller.site));
    return callers.length;
  }

  /** Whether the config gave this option, so that a layer above can let it win over a default of its own. */
  isConfigured(name: keyof FetcherConfig): boolean {
    return this.#configured.has(name);
  }

  stats(): FetcherStats {
    const { pending, admission, pool, store } = this.#hub;
    const { queued, active, origins } = admission;
    const { heldBytes, spilledBytes } = store;
    return {
      pending,
      queued,
      active,
      origins,
      ...pool.stats(),
      heldBytes,
      spilledBytes,
      submitted: this.#submitted,
      coalesced: this.#coalesced,
    };
  }

  /**
   * Ends every unfinished request, and any later one, with `SHUTDOWN`, and closes the connections. Bodies that
   * have arrived stay readable. A script need not call it to exit.
   */
  close(): Promise<void> {
    this.#shutDown(undefined);
    return new Promise((closed) => setImmediate(closed));
  }

  [Symbol.asyncDispose](): Promise<void> {
    return this.close();
  }

  #streamTerms(request: SubmitRequest & { readonly [ON_RESTART]?: OnRestart }): Terms {
    const onRestart = request[ON_RESTART];
    return onRestart ? { ...this.#streamed, onRestart } : this.#streamed;
  }

  /** Throws for bad input, before anything is counted or sent. */
  #submit(
    url: string | URL,
    options: FetchOptions,
    rules: typeof REQUEST_RULES,
    base: Terms,
    resolve: Resolve,
  ): Caller {
    const id = ++this.#submitted;
    const hub = this.#hub;
    const request = this.#prepare(url, options, rules);
    const { priority = 'normal', ref, retries = this.#retries, coalesce = this.#coalesce } = options;
    const { method } = request;
    const wantsInfo = hub.policy !== undefined || this.#context.observerFor !== undefined;
    const info = wantsInfo
      ? { id, url: request.url, method, priority, ref, streaming: base.streaming }
      : undefined;
    const caller = new Caller(
      id,
      request.url,
      PRIORITIES.indexOf(priority),
      termsFor(base, options, this.#context, info),
      resolve,
    );
    const ownRetries = retries === this.#retries ? undefined : retries;
    const key = coalesce ? coalescingKey(request, request.settings === hub.settings, ownRetries) : undefined;
    caller.begin({ type: 'queued', method, priority });
    if (hub.policy === undefined || caller.ended || this.#shutdown) {
      this.#dispatch(caller, request, key, retries);
      return caller;
    }
    hub.unvetted.add(caller);
    askPolicy(hub.policy, request.url, { request: info!, hop: 0 }, (refusal) => {
      hub.unvetted.delete(caller);
      if (refusal) caller.fail(refusal);
      this.#dispatch(caller, request, key, retries);
    });
    return caller;
  }

  #prepare(url: string | URL, options: FetchOptions, rules: typeof REQUEST_RULES): PreparedRequest {
    try {
      checkOptions(options, rules, placeOf);
      return prepareRequest(url, options, this.#hub.settings);
    } catch (cause) {
      throw toNetError(cause, 'INVALID_REQUEST', 'The request cannot be made');
    }
  }

  /** Joins a fetch in flight, or queues a new one. */
  #dispatch(caller: Caller, request: PreparedRequest, key: string | undefined, retries: number): void {
    const { table, admission } = this.#hub;
    if (this.#shutdown) caller.fail(this.#shutdown.at(request));
    if (caller.ended) return request.body?.discard();
    const joined = key === undefined ? undefined : table.find(key, caller);
    if (joined) {
      this.#coalesced++;
      joined.add(caller);
      if (joined.journey) joined.journey.welcome(caller);
      else caller.emit({ type: 'coalesced', withId: joined.seq });
      return;
    }
    const flight = new Flight(this.#hub.recipeFor(request, retries), request.origin, key, caller);
    table.add(flight);
    flight.enqueue();
    admission.admit();
    if (admission.queued > this.#maxQueued && flight.state === 'queued' && flight.journey === undefined) {
      const reason = `More requests are waiting than \`maxQueued\`, ${this.#maxQueued}`;
      caller.fail(new NetError('QUEUE_FULL', reason, { url: request.url }));
    }
  }

  #shutDown(cause: unknown): void {
    if (this.#shutdown) return;
    const { admission, underway, unvetted, pool } = this.#hub;
    const shutdown = (this.#shutdown = new NetError('SHUTDOWN', 'The Fetcher has been closed', { cause }));
    const end = (caller: Caller): void => caller.abort(shutdown.at(caller.site));
    if (this.#signal) unwatchAbort(this.#signal, this.#watcher);
    admission.halt();
    for (const { flight } of underway.list()) flight.callers().forEach(end);
    for (const flight of admission.drain()) (flight as Flight).callers().forEach(end);
    unvetted.forEach(end);
    pool.close();
  }
}
