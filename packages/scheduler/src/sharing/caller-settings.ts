import { type NetObserver, notify } from '@netweir/core/internal';
import { sizeCap } from '@netweir/reader/internal';
import { defaultLimits } from '@netweir/transport/internal';
import type { FetcherConfig, FetchOptions, RequestInfo } from '../options.js';
import type { Registry } from './pending-requests.js';

type Callbacks = 'acceptBody' | 'shouldRetry' | 'onProgress' | 'onUploadProgress' | 'observer';

/** What belongs to one caller and not to the fetch that it shares. Callers that set none of it share one object. */
export interface CallerSettings extends Pick<FetchOptions, Callbacks | 'ref'> {
  readonly registry: Registry;
  readonly method: string;
  readonly streaming: boolean;
  readonly totalTimeoutMs: number;
  readonly queueTimeoutMs: number;
  readonly maxBytes: number;
  readonly truncate: boolean;
  readonly signal: AbortSignal | undefined;
  /** Made only for a context that asks. */
  readonly info: RequestInfo | undefined;
}

/** What is known of a caller beside its options. */
export interface CallerExtras {
  readonly registry: Registry;
  readonly method: string;
  readonly info: RequestInfo | undefined;
  /** The one that the Fetcher's context gave. */
  readonly observer: NetObserver | undefined;
}

export function defaultCallerSettings(
  registry: Registry,
  config: FetcherConfig,
  streaming: boolean,
): CallerSettings {
  const defaults = defaultLimits(streaming);
  return {
    registry,
    method: 'GET',
    streaming,
    totalTimeoutMs: config.totalTimeoutMs ?? defaults.totalTimeoutMs,
    queueTimeoutMs: config.queueTimeoutMs ?? Infinity,
    maxBytes: sizeCap(config.maxBytes ?? defaults.maxBytes, streaming),
    truncate: false,
    acceptBody: undefined,
    shouldRetry: config.shouldRetry,
    signal: undefined,
    onProgress: undefined,
    onUploadProgress: config.onUploadProgress,
    ref: undefined,
    observer: undefined,
    info: undefined,
  };
}

export function callerSettings(
  base: CallerSettings,
  options: FetchOptions,
  extras: CallerExtras,
): CallerSettings {
  const { registry, method, info } = extras;
  const { totalTimeoutMs, queueTimeoutMs, maxBytes, truncate, signal, ref } = options;
  const { acceptBody, shouldRetry, onProgress, onUploadProgress, observer } = options;
  const limit = totalTimeoutMs ?? queueTimeoutMs ?? maxBytes ?? truncate ?? signal;
  const callback = acceptBody ?? shouldRetry ?? onProgress ?? onUploadProgress ?? observer;
  if ((info ?? limit ?? callback ?? ref) === undefined && registry === base.registry && method === 'GET')
    return base;
  return {
    registry,
    method,
    streaming: base.streaming,
    totalTimeoutMs: totalTimeoutMs ?? base.totalTimeoutMs,
    queueTimeoutMs: queueTimeoutMs ?? base.queueTimeoutMs,
    maxBytes: sizeCap(maxBytes ?? base.maxBytes, base.streaming),
    truncate: truncate ?? false,
    acceptBody,
    shouldRetry: shouldRetry ?? base.shouldRetry,
    signal: signal ?? undefined,
    onProgress,
    onUploadProgress: both(base.onUploadProgress, onUploadProgress),
    ref,
    observer: both(extras.observer, observer),
    info,
  };
}

type Watcher<T> = ((value: T) => void) | undefined;

/** One callback that calls two. What either throws is ignored. */
export function both<T>(first: Watcher<T>, second: Watcher<T>): Watcher<T> {
  if (!first || !second || first === second) return first ?? second;
  return (value) => {
    notify(first, value);
    notify(second, value);
  };
}
