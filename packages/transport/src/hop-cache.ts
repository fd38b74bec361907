import type { Flow } from '@netweir/core';
import type { Hop, HopSource, Receiver } from './hop.js';

export const CACHE_MODES = [
  'default',
  'no-store',
  'reload',
  'no-cache',
  'force-cache',
  'only-if-cached',
] as const;

/** How a request uses the cache, as in the Fetch standard. */
export type CacheMode = (typeof CACHE_MODES)[number];

/** What a cache is given beside the hop. */
export interface CacheLookup {
  readonly mode: CacheMode;
  /** Queues and sends a hop for this request. */
  readonly next: HopSource;
  /** Sends a hop that nobody waits for: in the idle lane, and without keeping the process alive. */
  readonly background: HopSource;
}

/**
 * All that the scheduler knows of an HTTP cache: a `HopSource` that stands in front of another. The chunks of a
 * stored body are the cache's own, so users must only ever get copies of them.
 */
export interface HopCache {
  start(hop: Hop, to: Receiver, lookup: CacheLookup): Flow;
}
