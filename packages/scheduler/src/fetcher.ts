import {
  type AbortWatcher,
  checkOptions,
  NetError,
  type NetObserver,
  notify,
  setImmediate,
  unwatchAbort,
  watchAbort,
} from '@netweir/core/internal';
import { BodyStore } from '@netweir/shared-body';
import {
  askPolicy,
  type BufferedResponse,
  ConnectionPool,
  prepareRequest,
  Settings,
} from '@netweir/transport/internal';
import { BackgroundHops } from './background-hops.js';
import { checked, checkedOptions, submitRules } from './checked-options.js';
import { HopQueue } from './hop-queue.js';
import { PRIORITIES } from './lanes.js';
import { MiddlewareRun, type Submit } from './middleware/middleware-run.js';
import { copyRequest } from './middleware/request-copy.js';
import {
  CONFIG_RULES,
  FETCH_RULES,
  type FetcherConfig,
  type FetcherContext,
  type FetchOptions,
  hooksOf,
  type Middleware,
  placeOf,
  REQUEST_RULES,
  type RequestInfo,
  type RequestOptions,
  type SubmitRequest,
} from './options.js';
import { RequestHandle } from './request-handle.js';
import { type AnyResponse, Caller, type Resolve } from './sharing/caller.js';
import { type CallerSettings, callerSettings, defaultCallerSettings } from './sharing/caller-settings.js';
import { Coalescer } from './sharing/coalescer.js';
import { JoinTable } from './sharing/join-table.js';
import { type PendingRequest, PendingRequests, type Registry } from './sharing/pending-requests.js';
import { RefHold } from './sharing/ref-hold.js';
import type { FetchPlan } from './sharing/shared-fetch.js';
import type { StreamResponse } from './sharing/stream-response.js';
import { UnreadStreams } from './sharing/unread-streams.js';
import type { FetcherStats, StreamDefaults } from './stats.js';

const NO_OPTIONS = Object.freeze({});

/** Fetches URLs by priority, within global and per-origin slots; identical concurrent reads share one answer. */
export class Fetcher implements AsyncDisposable {
  /** What holds for a streamed request that does not set these itself. */
  readonly streamDefaults: StreamDefaults;
  /** The config's `sensitiveHeaders`, for a layer above that must keep them from other origins. */
  readonly sensitiveHeaders: readonly string[];
  readonly #settings: Settings;
  readonly #hooks: FetcherContext;
  readonly #configured = new Set<string>();
  readonly #middleware: readonly Middleware[];
  readonly #buffered: CallerSettings;
  readonly #streamed: CallerSettings;
  readonly #pending: PendingRequests;
  readonly #holds = new Set<RefHold>();
  readonly #pool: ConnectionPool;
  readonly #store: BodyStore;
  readonly #queue: HopQueue;
  readonly #background: BackgroundHops;
  readonly #coalescer: Coalescer;
  readonly #signal: AbortSignal | null | undefined;
  readonly #watcher: AbortWatcher = { onAbort: (reason) => this.#shutDown(reason) };
  #shutdown: NetError | undefined;
  #submitted = 0;

  /** Throws `INVALID_REQUEST` for a bad option. */
  constructor(config: FetcherConfig = NO_OPTIONS, context: FetcherContext = NO_OPTIONS) {
    checkOptions(config, CONFIG_RULES, placeOf);
    const { maxConnections, maxHeldBytes, maxSpillBytes, spillDir, retries = 2 } = config;
    for (const name in config)
      if (config[name as keyof FetcherConfig] !== undefined) this.#configured.add(name);
    this.#hooks = hooksOf(context);
    this.#middleware = [...(config.middleware ?? [])];
    this.#pending = new PendingRequests(this.#hooks);
    this.#buffered = defaultCallerSettings(this.#pending, config, false);
    this.#streamed = defaultCallerSettings(this.#pending, config, true);
    const { shouldRetry, totalTimeoutMs, maxBytes } = this.#streamed;
    this.streamDefaults = Object.freeze({ retries, shouldRetry, totalTimeoutMs, maxBytes });

    const settings = (this.#settings = Settings.defaults.derive(config));
    this.sensitiveHeaders = Object.freeze([...settings.values.sensitiveHeaders]);
    const pool = (this.#pool = new ConnectionPool({ maxConnections }));
    const store = (this.#store = new BodyStore({ maxHeldBytes, maxSpillBytes, spillDir }));
    const queue = (this.#queue = new HopQueue(config, pool.maxConnections, (origin) =>
      pool.streamLimit(origin + settings.connectionKey),
    ));
    const plan: FetchPlan = {
      pool,
      retries,
      maxRetryAfterMs: queue.maxRetryAfterMs,
      cache: undefined,
      store,
      unread: new UnreadStreams(queue),
      queue,
      table: new JoinTable(),
      policy: this.#hooks.isUrlAllowed,
      kind: 'normal',
      template: undefined,
    };
    this.#background = new BackgroundHops(queue, plan);
    this.#coalescer = new Coalescer(settings, config, plan, this.#background);

    this.#signal = config.signal;
    if (this.#signal?.aborted) this.#shutDown(this.#signal.reason);
    else if (this.#signal) watchAbort(this.#signal, this.#watcher);
  }

  /** The whole response, whatever its status. */
  fetch(url: string | URL, options: FetchOptions = NO_OPTIONS): Promise<BufferedResponse> {
    return new Promise((resolve) => this.#accept(url, options, FETCH_RULES, false, resolve as Resolve));
  }

  /** Resolves at the headers, whatever the status. The slot is held until the body has arrived or is let go. */
  stream(url: string | URL, options: RequestOptions = NO_OPTIONS): Promise<StreamResponse> {
    return new Promise((resolve) => this.#accept(url, options, REQUEST_RULES, true, resolve as Resolve));
  }

  /** As `fetch` or `stream`, with a handle to cancel the request or change its priority. */
  submit(request: SubmitRequest & { readonly streaming: true }): RequestHandle<StreamResponse>;
  submit(
    request: SubmitRequest & { readonly streaming?: false | undefined },
  ): RequestHandle<BufferedResponse>;
  submit(request: SubmitRequest): RequestHandle<BufferedResponse | StreamResponse>;
  submit(request: SubmitRequest): RequestHandle<AnyResponse> {
    const id = this.#submitted + 1;
    let pending: PendingRequest | undefined;
    const result = new Promise<AnyResponse>((resolve) => {
      const streaming = request?.streaming === true;
      pending = this.#accept(request?.url, request, submitRules(streaming), streaming, resolve);
    });
    return new RequestHandle(id, result, pending);
  }

  /**
   * Opens a connection to the URL's origin, so that a request which follows soon has no handshake to wait for.
   * Resolves to whether one is open, and so can be left unawaited. Rejects only with `INVALID_URL` or `INVALID_REQUEST`.
   */
  async preconnect(url: string | URL): Promise<boolean> {
    const hop = checked(() => prepareRequest(url, NO_OPTIONS, this.#settings));
    const policy = this.#hooks.isUrlAllowed;
    if (policy) {
      const request = {
        id: 0,
        url: hop.url,
        method: 'GET',
        priority: 'normal',
        ref: undefined,
        streaming: false,
      } as const;
      if (await new Promise((done) => askPolicy(policy, hop.url, { request, hop: 0 }, done))) return false;
    }
    return !this.#shutdown && !hop.settings.values.network && this.#pool.preconnect(hop);
  }

  /** Ends every unfinished request of a `ref` with `ABORTED`, and says how many there were. */
  cancelRef(ref: unknown, reason?: unknown): number {
    const requests = this.#pending.withRef(ref);
    for (const request of requests) request.onAbort(reason);
    // A download has both a hold and, most of the time, a request. It counts once.
    const jobs = requests.filter((request) => request instanceof RefHold).length;
    return Math.max(jobs, requests.length - jobs);
  }

  /**
   * For a job of several requests, such as a download. Until the returned function is called, `ref` stays active,
   * and `cancelRef` or `close` calls `onAbort` with the error that a request would get.
   */
  hold(ref: unknown, onAbort: (error: NetError) => void): () => void {
    const hold = new RefHold(ref, (error) => notify(onAbort, error));
    this.#holds.add(hold);
    this.#pending.joinRef(hold);
    if (this.#shutdown) hold.abort(this.#shutdown);
    return () => {
      this.#holds.delete(hold);
      this.#pending.afterLastEvent(hold);
    };
  }

  /** Whether the config gave this option, so that a layer above can let it win over a default of its own. */
  isConfigured(name: keyof FetcherConfig): boolean {
    return this.#configured.has(name);
  }

  stats(): FetcherStats {
    const { queued, active, origins } = this.#queue.admission;
    const { heldBytes, spilledBytes } = this.#store;
    return {
      pending: this.#pending.all.size,
      queued,
      active,
      origins,
      ...this.#pool.stats(),
      heldBytes,
      spilledBytes,
      submitted: this.#submitted,
      coalesced: this.#coalescer.joined,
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

  /** Takes a call in: through the middleware, if there is any. Throws for bad input, before anything is sent. */
  #accept(
    url: string | URL,
    given: FetchOptions,
    rules: typeof REQUEST_RULES,
    streaming: boolean,
    resolve: Resolve,
  ): PendingRequest {
    const id = ++this.#submitted;
    const options = given === NO_OPTIONS ? given : checkedOptions(given, rules);
    const stack = options.middleware ? [...this.#middleware, ...options.middleware] : this.#middleware;
    if (stack.length === 0 || this.#shutdown)
      return this.#submit(id, url, options, streaming, this.#pending, resolve);

    const submit: Submit = (next, run, isFirst) =>
      new Promise((resolveNext) => {
        const request = checkedOptions(next, submitRules(streaming));
        if ('middleware' in request)
          throw new NetError('INVALID_REQUEST', '`middleware` cannot be passed to `next`');
        this.#submit(isFirst ? id : ++this.#submitted, request.url, request, streaming, run, resolveNext);
      });
    const request = checked(() => copyRequest(url, options, streaming));
    const { totalTimeoutMs } = streaming ? this.#streamed : this.#buffered;
    const run = new MiddlewareRun(
      id,
      request,
      stack,
      options.totalTimeoutMs ?? totalTimeoutMs,
      this.#pending,
      submit,
      resolve,
    );
    run.start();
    return run;
  }

  /** Makes a caller of a request whose options have been checked, and hands it to sharing. */
  #submit(
    id: number,
    url: string | URL,
    options: FetchOptions,
    streaming: boolean,
    registry: Registry,
    resolve: Resolve,
  ): Caller {
    const hop = checked(() => prepareRequest(url, options, this.#settings));
    const { method } = hop;
    const { priority = 'normal', ref } = options;
    const wantsInfo = (this.#hooks.isUrlAllowed ?? this.#hooks.observerFor) !== undefined;
    const info = wantsInfo ? { id, url: hop.url, method, priority, ref, streaming } : undefined;
    const extras = { registry, method, info, observer: info && this.#observerFor(info) };
    const settings = callerSettings(streaming ? this.#streamed : this.#buffered, options, extras);
    const caller = new Caller(id, hop.url, PRIORITIES.indexOf(priority), settings, resolve);
    caller.begin({ type: 'queued', method, priority });
    if (this.#shutdown) caller.fail(this.#shutdown);
    this.#coalescer.submit(caller, hop, options);
    return caller;
  }

  #observerFor(info: RequestInfo): NetObserver | undefined {
    let observer: NetObserver | undefined;
    notify((request) => (observer = this.#hooks.observerFor?.(request)), info);
    return observer ?? undefined;
  }

  #shutDown(cause: unknown): void {
    if (this.#shutdown) return;
    const shutdown = (this.#shutdown = new NetError('SHUTDOWN', 'The Fetcher has been closed', { cause }));
    if (this.#signal) unwatchAbort(this.#signal, this.#watcher);
    this.#queue.admission.halt();
    for (const request of [...this.#pending.all.list(), ...this.#holds]) request.abort(shutdown);
    this.#background.shutDown(shutdown);
    this.#pool.close();
  }
}
