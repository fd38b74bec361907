import type { NetError } from './net-error.js';
import type { NetHeaders } from './net-headers.js';

export type Priority = 'high' | 'normal' | 'low' | 'idle';

/** One redirect that was followed. */
export interface Redirect {
  /** The URL that answered with the redirect. */
  readonly url: string;
  readonly status: number;
  /** The absolute URL that it led to. */
  readonly location: string;
}

/** The phases of a request, which add up to `totalMs`. */
export interface Timings {
  /** From submission to the start of the last exchange: waits for a slot, earlier hops and tries. */
  readonly queuedMs: number;
  /** DNS, TCP, proxy and TLS. 0 on a reused connection. */
  readonly connectMs: number;
  /** From sending the request to its response headers. */
  readonly waitMs: number;
  /** From the headers to the last byte. 0 until the body has ended. */
  readonly downloadMs: number;
  readonly totalMs: number;
}

/**
 * How the HTTP cache took part. `hit`: a fresh stored response. `stale`: a stored one past its lifetime, where that
 * is allowed. `revalidated`: a stored one that the server has just confirmed. `miss`: the server's own.
 */
export type CacheStatus = 'hit' | 'stale' | 'revalidated' | 'miss';

/** What is known of a response once its headers have arrived. */
export interface ResponseInfo {
  /** The method that got this response. A redirect may have changed it to `GET`. */
  readonly method: string;
  /** The final URL, without credentials or fragment. */
  readonly url: string;
  readonly status: number;
  /** Empty over HTTP/2. */
  readonly statusText: string;
  readonly headers: NetHeaders;
  readonly httpVersion: '1.1' | '2';
  /** The IP address of the origin; `undefined` where only a proxy knows it. */
  readonly remoteAddress: string | undefined;
  readonly redirects: readonly Redirect[];
  /** `undefined` without a cache. */
  readonly cacheStatus: CacheStatus | undefined;
  readonly timings: Timings;
}

export interface Progress {
  /** Body bytes so far, as they were on the wire. */
  readonly receivedBytes: number;
  /** The body's length on the wire, where the server gave it. */
  readonly totalBytes: number | undefined;
  /** Body bytes so far, after content decoding. */
  readonly decodedBytes: number;
}

export interface UploadProgress {
  /** Bytes of the request's body that have been sent. A redirect or a retry starts again from 0. */
  readonly sentBytes: number;
  /** `undefined` for a stream of unknown length. */
  readonly totalBytes: number | undefined;
}

/** What happened, without the fields that every event has. */
export type NetEventDetail =
  | { readonly type: 'queued'; readonly method: string; readonly priority: Priority }
  | { readonly type: 'coalesced'; /** The request whose fetch this one joined. */ readonly withId: number }
  | { readonly type: 'started'; readonly priority: Priority }
  | { readonly type: 'redirected'; readonly location: string; readonly response: ResponseInfo }
  | {
      readonly type: 'retrying';
      /** 1 for the first retry. */
      readonly attempt: number;
      readonly delayMs: number;
      /** An `HTTP_STATUS` error where a status is the reason. */
      readonly error: NetError;
    }
  | { readonly type: 'headers'; readonly response: ResponseInfo }
  | ({ readonly type: 'progress' } & Progress)
  | ({ readonly type: 'finished'; readonly status: number; readonly timings: Timings } & Progress)
  | { readonly type: 'failed'; readonly error: NetError }
  | { readonly type: 'cancelled'; readonly error: NetError };

/** A step in the life of one request. Exactly one of `finished`, `failed` and `cancelled` comes last. */
export type NetEvent = NetEventDetail & {
  readonly id: number;
  /** The URL that was asked for, without credentials or fragment. */
  readonly url: string;
  /** On the clock of `performance.now()`. */
  readonly atMs: number;
};

/** Watches requests. What it throws is ignored. */
export type NetObserver = (event: NetEvent) => void;
