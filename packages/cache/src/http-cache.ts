import {
  type CacheStatus,
  checkOptions,
  type Flow,
  is,
  type OptionRules,
  toNetError,
} from '@netweir/core/internal';
import {
  type CacheLookup,
  failedHop,
  type Hop,
  type HopCache,
  type HopSource,
  parseTarget,
  type Receiver,
} from '@netweir/transport/internal';
import { LRUCache } from 'lru-cache';
import { BackgroundRefresh } from './background-refresh.js';
import { CachedHop, type CacheOwner, notCached } from './cached-hop.js';
import { type EntryKey, idOf } from './rules/cache-key.js';
import { RequestPolicy } from './rules/request-policy.js';
import { DiskStore } from './stores/disk-store.js';
import { MemoryStore } from './stores/memory-store.js';
import { UncachedHop } from './uncached-hop.js';

export interface HttpCacheOptions {
  /** The folder to keep the cache in. It is made when it is first needed. Default: none, and the cache is in memory. */
  readonly dir?: string | undefined;
  /** The most that the cache holds. One entry may take half of it. Default 64 MiB in memory, 1 GiB on disk. */
  readonly maxBytes?: number | undefined;
}

/** The first four count hops by their `cacheStatus`, since the cache was made. */
export interface CacheStats {
  readonly hits: number;
  readonly stale: number;
  readonly revalidated: number;
  readonly misses: number;
  /** What the cache holds. On disk it is an upper bound, as of this cache's last write, and 0 before the first. */
  readonly bytes: number;
  /** Damaged files, and reads and writes that the disk refused. None of them fails a request. */
  readonly errors: number;
}

const RULES: OptionRules<HttpCacheOptions> = {
  dir: {
    expected: 'the path of a folder',
    test: (value) => typeof value === 'string' && /^[^\0]+$/.test(value),
  },
  maxBytes: is.positiveCount,
};

const MEMORY_BYTES = 64 * 2 ** 20;
const DISK_BYTES = 2 ** 30;
const REMEMBERED_COMMITS = 256;

/** A private HTTP cache by RFC 9111. Give it to any number of Fetchers as their `httpCache`. */
export class HttpCache implements HopCache {
  readonly #counts: Record<CacheStatus, number> = { hit: 0, stale: 0, revalidated: 0, miss: 0 };
  readonly #owner: CacheOwner;
  /** The ids of the entries that are being renewed in the background. */
  readonly #refreshing = new Set<string>();

  /** Throws `INVALID_REQUEST` for a bad option. It does not touch the disk. */
  constructor(options: HttpCacheOptions = {}) {
    checkOptions(options, RULES);
    const { dir, maxBytes = dir === undefined ? MEMORY_BYTES : DISK_BYTES } = options;
    const limit = Math.min(maxBytes, Number.MAX_SAFE_INTEGER);
    this.#owner = {
      store: dir === undefined ? new MemoryStore(limit) : new DiskStore(dir, limit),
      commits: new LRUCache({ max: REMEMBERED_COMMITS }),
      count: (status) => void this.#counts[status]++,
      refresh: (hop, key, background) => this.#refresh(hop, key, background),
    };
  }

  /** Removes what is stored for a URL, for all credentials and variants. Rejects with `FILE` if the disk refuses. */
  async delete(url: string | URL): Promise<void> {
    await this.#owner.store.invalidate(parseTarget(url).url).catch(cannotRemove);
  }

  /** Removes every entry. Rejects with `FILE` if the disk refuses. */
  clear(): Promise<void> {
    return this.#owner.store.clear().catch(cannotRemove);
  }

  /** Resolves once all that has been fetched so far is on disk. Only `process.exit()` makes it necessary. */
  flush(): Promise<void> {
    return this.#owner.store.flush();
  }

  stats(): CacheStats {
    const { hit, stale, revalidated, miss } = this.#counts;
    const { bytes, errors } = this.#owner.store;
    return { hits: hit, stale, revalidated, misses: miss, bytes, errors };
  }

  /** The way in for a Fetcher. It is not for users, and may change in any release. */
  start(hop: Hop, to: Receiver, lookup: CacheLookup): Flow {
    const policy = new RequestPolicy(hop, lookup.mode);
    const isRead = (hop.method === 'GET' || hop.method === 'HEAD') && hop.body === undefined;
    if (isRead && policy.mayStore) return new CachedHop(hop, to, policy, this.#owner, lookup);
    return new UncachedHop(hop, to, this.#owner, policy.maySend ? lookup.next : OFFLINE);
  }

  #refresh(hop: Hop, key: EntryKey, background: HopSource): void {
    const id = idOf(key);
    if (this.#refreshing.has(id)) return;
    this.#refreshing.add(id);
    new BackgroundRefresh(hop, this.#owner, background, () => this.#refreshing.delete(id));
  }
}

/** Stands in for the network where a request may not use it. */
const OFFLINE: HopSource = { start: (_hop, to) => failedHop(notCached(), to) };

function cannotRemove(cause: unknown): never {
  throw toNetError(cause, 'FILE', 'A cache entry could not be removed');
}
