import {
  checkOptions,
  is,
  isPlainObject,
  type NetError,
  type NetObserver,
  oneOf,
  type OptionRules,
  type Priority,
  type ResponseInfo,
} from '@netweir/core/internal';
import { BODY_STORE_RULES, type BodyStoreOptions } from '@netweir/shared-body/internal';
import {
  type BufferedResponse,
  CACHE_MODES,
  type CacheMode,
  CALLER_RULES,
  type HopCache,
  type CallerOptions,
  MESSAGE_RULES,
  type MessageOptions,
  POOL_RULES,
  type PoolOptions,
  TRANSPORT_RULES,
  type TransportOptions,
  type UrlPolicy,
} from '@netweir/transport/internal';
import type { RateLimit } from './admission/pace.js';
import { PRIORITIES } from './lanes.js';
import type { StreamResponse } from './sharing/stream-response.js';

/** A request as a middleware sees it: its URL and its own options, without the Fetcher's. */
export interface MiddlewareRequest extends Omit<FetchOptions, 'middleware'> {
  readonly url: string;
  /** True if the caller asked for a stream. `next` gives what the caller asked for, whatever this is set to. */
  readonly streaming?: boolean | undefined;
}

/**
 * Wraps one call, before it is coalesced or queued. It holds no slot, so it may fetch, and may call `next` any number
 * of times. It returns a response that `next` gave. What it throws reaches the caller as it is.
 */
export type Middleware = (
  request: MiddlewareRequest,
  next: (request: MiddlewareRequest) => Promise<BufferedResponse | StreamResponse>,
) => BufferedResponse | StreamResponse | PromiseLike<BufferedResponse | StreamResponse>;

/** A try that has ended with a response or an error, for `shouldRetry` to judge. */
export interface RetryContext {
  readonly method: string;
  readonly url: string;
  /** 0 for the first try. */
  readonly attempt: number;
  /** The head of the response, whatever its status. Its body has not been read. */
  readonly response: ResponseInfo | undefined;
  readonly error: NetError | undefined;
}

/** What can be set for a whole `Fetcher` and again for one request. */
export interface SharedOptions
  extends TransportOptions, Pick<CallerOptions, 'totalTimeoutMs' | 'maxBytes' | 'onUploadProgress'> {
  /** Further tries of an idempotent request after a transient fault. Default 2. */
  readonly retries?: number | undefined;
  /**
   * Asked after each try while `retries` allows another. `true` or `false` decides; `undefined` leaves it to the
   * built-in rules. A request's replaces the Fetcher's. Default: none.
   */
  readonly shouldRetry?: ((context: RetryContext) => boolean | undefined) | undefined;
  /** The longest wait for slots, over all hops and tries; then `QUEUE_TIMEOUT`. Default: none. */
  readonly queueTimeoutMs?: number | undefined;
  /** Run in order around each call: the Fetcher's first, then the request's. Default: none. */
  readonly middleware?: readonly Middleware[] | undefined;
  /** An `HttpCache` of `@netweir/cache`; `false` for none. Default: none. */
  readonly httpCache?: HopCache | false | undefined;
  /** How `httpCache` is used, as in the Fetch standard. `no-store`, `reload` and `no-cache` share no answer. Default `default`. */
  readonly cache?: CacheMode | undefined;
  /**
   * Whether identical concurrent reads share one answer. Default true, unless there is a `beforeSend` or a function
   * for `proxy`: those can make an answer personal, so it is shared and cached only if this is set to true.
   */
  readonly coalesce?: boolean | undefined;
}

/** `Infinity` turns a limit off. Time spent waiting for a slot counts towards no timeout. */
export interface FetcherConfig extends SharedOptions, PoolOptions, BodyStoreOptions {
  /** Exchanges at once, over all origins; never more than `maxConnections`. Default 128. */
  readonly globalSlots?: number | undefined;
  /** Exchanges at once at an origin, until it has spoken HTTP/2. Default 6. */
  readonly h1PerOrigin?: number | undefined;
  /** Exchanges at once at an HTTP/2 origin, within the server's own limit. Default 32. */
  readonly h2PerOrigin?: number | undefined;
  /** Fetches that may wait for a slot; one more fails with `QUEUE_FULL`. Default 1,000,000. */
  readonly maxQueued?: number | undefined;
  /** The least time between two requests, as one origin sees them. A function is asked at each start. Default 0. */
  readonly originIntervalMs?: number | ((origin: string) => number) | undefined;
  /** The most requests that one origin sees in any window of `perMs`. Hops and retries count. Default: none. */
  readonly rateLimit?: RateLimit | undefined;
  /** The longest pause that a `Retry-After` causes. A longer one is not retried. Default 60 s. */
  readonly maxRetryAfterMs?: number | undefined;
  /** Shuts the `Fetcher` down, as `close()` does. */
  readonly signal?: AbortSignal | null | undefined;
}

export interface RequestOptions extends SharedOptions, MessageOptions, CallerOptions {
  /** Default `normal`. */
  readonly priority?: Priority | undefined;
  /** The caller's tag, such as a tab, for `cancelRef` and the context's hooks. Compared as a `Map` key. */
  readonly ref?: unknown;
  /** Watches this request, beside the context's observer. */
  readonly observer?: NetObserver | undefined;
}

/** What only a buffered request can ask for. */
export interface FetchOptions extends RequestOptions {
  /** Give the first `maxBytes` of a longer body, flagged `truncated`, in place of `TOO_LARGE`. Default false. */
  readonly truncate?: boolean | undefined;
  /**
   * Asked at the final headers. `false` leaves the body undownloaded: the response has an empty one, flagged
   * `truncated`. What it throws fails the request.
   */
  readonly acceptBody?: ((response: ResponseInfo) => boolean) | undefined;
}

export interface SubmitRequest extends FetchOptions {
  readonly url: string | URL;
  /** Resolve at the headers, with a body to read. Default false. */
  readonly streaming?: boolean | undefined;
}

/** A request as the context's hooks see it. */
export interface RequestInfo {
  readonly id: number;
  /** Without credentials or fragment. */
  readonly url: string;
  readonly method: string;
  readonly priority: Priority;
  readonly ref: unknown;
  readonly streaming: boolean;
}

/** How a `Fetcher` reaches back into its program. Only the policy steers: what the others throw is ignored. */
export interface FetcherContext {
  /** Gives the observer of one request. */
  observerFor?(request: RequestInfo): NetObserver | undefined;
  /** At the first request of a `ref`. Pairs exactly with `onRefDone`. */
  onRefActive?(ref: unknown): void;
  /** After the last request of a `ref` has ended. */
  onRefDone?(ref: unknown): void;
  /** Asked for the first URL and every redirect target, with no slot held, so it may itself fetch. */
  isUrlAllowed?: UrlPolicy<RequestInfo> | undefined;
}

export const PRIORITY_RULE = oneOf(...PRIORITIES);

export function isInterval(value: unknown): value is number {
  return typeof value === 'number' && value >= 0 && value < Infinity;
}

export const SHARED_RULES: OptionRules<SharedOptions> = {
  ...TRANSPORT_RULES,
  totalTimeoutMs: CALLER_RULES.totalTimeoutMs,
  maxBytes: CALLER_RULES.maxBytes,
  onUploadProgress: CALLER_RULES.onUploadProgress,
  retries: is.count,
  shouldRetry: is.function,
  queueTimeoutMs: is.timeout,
  middleware: {
    expected: 'an array of functions',
    test: (value) => Array.isArray(value) && [...(value as unknown[])].every(is.function.test),
  },
  httpCache: {
    expected: 'an HttpCache, or false',
    test: (value) => value === false || is.function.test((value as Partial<HopCache> | null)?.start),
  },
  cache: oneOf(...CACHE_MODES),
  coalesce: is.boolean,
};

export const CONFIG_RULES: OptionRules<FetcherConfig> = {
  ...SHARED_RULES,
  ...POOL_RULES,
  ...BODY_STORE_RULES,
  globalSlots: is.positiveCount,
  h1PerOrigin: is.positiveCount,
  h2PerOrigin: is.positiveCount,
  maxQueued: is.count,
  originIntervalMs: {
    expected: 'a number of milliseconds from 0, or a function',
    test: (value) => isInterval(value) || is.function.test(value),
  },
  rateLimit: {
    expected: '{ requests, perMs }, with a whole number from 1 and a number of milliseconds above 0',
    test: (value) => {
      const { requests, perMs, ...unknown } = Object(value) as RateLimit;
      const isRate = Number.isInteger(requests) && requests >= 1 && isInterval(perMs) && perMs > 0;
      return isRate && Object.keys(unknown).length === 0;
    },
  },
  maxRetryAfterMs: is.count,
  signal: is.signal,
};

export const REQUEST_RULES: OptionRules<RequestOptions> = {
  ...SHARED_RULES,
  ...MESSAGE_RULES,
  ...CALLER_RULES,
  priority: PRIORITY_RULE,
  ref: is.anything,
  observer: is.function,
};

export const FETCH_RULES: OptionRules<FetchOptions> = {
  ...REQUEST_RULES,
  truncate: is.boolean,
  acceptBody: is.function,
};

const CONTEXT_RULES: OptionRules<FetcherContext> = {
  observerFor: is.function,
  onRefActive: is.function,
  onRefDone: is.function,
  isUrlAllowed: is.function,
};

/** A context's hooks as they are now, bound to it. Throws `INVALID_REQUEST` for a bad one. */
export function hooksOf(context: FetcherContext): FetcherContext {
  // A plain object holds hooks only, so a misspelt policy is caught; an instance of a class may hold more.
  if (isPlainObject(context ?? {})) checkOptions(context, CONTEXT_RULES, placeOf);
  return {
    observerFor: context.observerFor?.bind(context),
    onRefActive: context.onRefActive?.bind(context),
    onRefDone: context.onRefDone?.bind(context),
    isUrlAllowed: context.isUrlAllowed?.bind(context),
  };
}

/** Where an option belongs, for the error of one that was given in the wrong place. */
export function placeOf(name: string): string | undefined {
  if (Object.hasOwn(CONTEXT_RULES, name))
    return 'set in the second argument of `new Fetcher(config, context)`';
  if (Object.hasOwn(CONFIG_RULES, name)) return 'set in the first argument of `new Fetcher(config, context)`';
  if (Object.hasOwn(REQUEST_RULES, name)) return 'set for one request, not for a whole Fetcher';
  if (Object.hasOwn(FETCH_RULES, name)) return 'set for one buffered request only';
  return undefined;
}
