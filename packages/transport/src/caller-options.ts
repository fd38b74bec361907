import { is, type OptionRules, type Progress, type UploadProgress } from '@netweir/core/internal';
import type { ConnectionPool } from './connect/connection-pool.js';
import { MESSAGE_RULES, type MessageOptions, TRANSPORT_RULES, type TransportOptions } from './options.js';
import type { UrlPolicy } from './request/url-policy.js';

const BUFFERED_LIMITS = { totalTimeoutMs: 180_000, maxBytes: 128 * 2 ** 20 } as const;
const STREAMED_LIMITS = { totalTimeoutMs: Infinity, maxBytes: Infinity } as const;

/** A streamed response has no limits unless they are set. */
export function defaultLimits(streaming: boolean): { totalTimeoutMs: number; maxBytes: number } {
  return streaming ? STREAMED_LIMITS : BUFFERED_LIMITS;
}

/** What belongs to one caller, and ends only that caller. */
export interface CallerOptions {
  /** For the whole request, redirects included. Default 180 s buffered, none streamed. */
  readonly totalTimeoutMs?: number | undefined;
  /** The largest body, in decoded bytes. Default 128 MiB buffered, none streamed. */
  readonly maxBytes?: number | undefined;
  /** Ends the request with `ABORTED`. */
  readonly signal?: AbortSignal | null | undefined;
  /** Called for each chunk of the body. What it throws is ignored. */
  readonly onProgress?: ((progress: Progress) => void) | undefined;
  /** Called as the request's body is sent. What it throws is ignored. */
  readonly onUploadProgress?: ((progress: UploadProgress) => void) | undefined;
}

export const CALLER_RULES: OptionRules<CallerOptions> = {
  totalTimeoutMs: is.timeout,
  maxBytes: is.count,
  signal: is.signal,
  onProgress: is.function,
  onUploadProgress: is.function,
};

export interface FetchResponseOptions extends TransportOptions, MessageOptions, CallerOptions {
  /** Asked for the first URL and every redirect target. */
  readonly isUrlAllowed?: UrlPolicy<FetchResponseOptions> | undefined;
  /** Default: one pool for the whole thread. */
  readonly pool?: ConnectionPool | undefined;
}

export const FETCH_RESPONSE_RULES: OptionRules<FetchResponseOptions> = {
  ...TRANSPORT_RULES,
  ...MESSAGE_RULES,
  ...CALLER_RULES,
  isUrlAllowed: is.function,
  pool: {
    expected: 'a ConnectionPool',
    test: (value) => is.function.test((value as Partial<ConnectionPool> | null)?.acquire),
  },
};
