import type { SharedOptions } from './options.js';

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
  readonly shouldRetry: SharedOptions['shouldRetry'];
  readonly totalTimeoutMs: number;
  readonly maxBytes: number;
}
