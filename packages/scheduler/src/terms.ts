import { type NetObserver, notify, type Progress, type ResponseInfo } from '@netweir/core/internal';
import { sizeCap } from '@netweir/reader/internal';
import { defaultLimits } from '@netweir/transport/internal';
import type { Hub } from './hub.js';
import type { FetcherConfig, FetcherContext, FetchOptions, RequestInfo } from './options.js';
import type { StreamResponse } from './stream-response.js';

/**
 * An option of `submit`, private to this package, for a stream whose bytes reach nobody until it is whole. If its body
 * is cut and a retry is due, it is given the promise of the next response, and then its readers fail.
 */
export const ON_RESTART = Symbol('onRestart');
export type OnRestart = (next: Promise<StreamResponse>) => void;

/** What belongs to one caller and not to the fetch that it shares. Callers that set none of it share one object. */
export interface Terms {
  readonly hub: Hub;
  readonly streaming: boolean;
  readonly totalTimeoutMs: number;
  readonly maxBytes: number;
  readonly truncate: boolean;
  readonly acceptBody: ((response: ResponseInfo) => boolean) | undefined;
  readonly signal: AbortSignal | undefined;
  readonly onProgress: ((progress: Progress) => void) | undefined;
  readonly ref: unknown;
  readonly observer: NetObserver | undefined;
  readonly onRestart: OnRestart | undefined;
  /** Made only for a context that asks. */
  readonly info: RequestInfo | undefined;
}

export function defaultTerms(hub: Hub, config: FetcherConfig, streaming: boolean): Terms {
  const defaults = defaultLimits(streaming);
  return {
    hub,
    streaming,
    totalTimeoutMs: config.totalTimeoutMs ?? defaults.totalTimeoutMs,
    maxBytes: sizeCap(config.maxBytes ?? defaults.maxBytes, streaming),
    truncate: false,
    acceptBody: undefined,
    signal: undefined,
    onProgress: undefined,
    ref: undefined,
    observer: undefined,
    onRestart: undefined,
    info: undefined,
  };
}

export function termsFor(
  base: Terms,
  options: FetchOptions,
  context: FetcherContext,
  info: RequestInfo | undefined,
): Terms {
  const { totalTimeoutMs, maxBytes, truncate, acceptBody, signal, onProgress, ref, observer } = options;
  if (
    (info ??
      totalTimeoutMs ??
      maxBytes ??
      truncate ??
      acceptBody ??
      signal ??
      onProgress ??
      observer ??
      ref) === undefined
  )
    return base;
  return {
    hub: base.hub,
    streaming: base.streaming,
    totalTimeoutMs: totalTimeoutMs ?? base.totalTimeoutMs,
    maxBytes: sizeCap(maxBytes ?? base.maxBytes, base.streaming),
    truncate: truncate ?? false,
    acceptBody,
    signal: signal ?? undefined,
    onProgress,
    ref,
    observer: both(info && observerOf(context, info), observer),
    onRestart: base.onRestart,
    info,
  };
}

function observerOf(context: FetcherContext, info: RequestInfo): NetObserver | undefined {
  let observer: NetObserver | undefined;
  notify((request) => (observer = context.observerFor?.(request)), info);
  return observer ?? undefined;
}

function both(first: NetObserver | undefined, second: NetObserver | undefined): NetObserver | undefined {
  if (!first || !second) return first ?? second;
  return (event) => {
    notify(first, event);
    notify(second, event);
  };
}
