import { type CacheMode, type HeaderList, type Hop, valueIn, withHeader } from '@netweir/transport/internal';
import { deltaMs, parseDirectives } from './cache-control.js';
import type { Freshness } from './freshness.js';

/** What a request needs before it may have a stored response. `refresh`: nothing, but it is renewed in the background. */
export type Reuse = 'hit' | 'stale' | 'refresh' | 'validate';

/** A request with one of these asks about a copy of its own, which only the server can judge. */
const CONDITIONS = ['if-none-match', 'if-modified-since', 'if-match', 'if-unmodified-since', 'if-range'];

/** What a request allows the cache, by its mode and its `Cache-Control` header (RFC 9111, section 5.2.1). */
export class RequestPolicy {
  /** The request's headers, with those by which its mode speaks to the caches further along. */
  readonly headers: HeaderList;
  readonly mayStore: boolean;
  readonly mayReuse: boolean;
  readonly maySend: boolean;
  /** A retry must not get the stored answer that it is a retry of. */
  readonly #isRetry: boolean;
  readonly #takesAnyAge: boolean;
  readonly #mustValidate: boolean;
  readonly #mayRefreshLater: boolean;
  readonly #maxAgeMs: number;
  readonly #minFreshMs: number;
  readonly #maxStaleMs: number;
  readonly #staleIfErrorMs: number | undefined;

  /** The mode `refresh` is that of the cache's own background requests. */
  constructor({ headers, attempt }: Hop, mode: CacheMode | 'refresh') {
    const given = valueIn(headers, 'cache-control');
    const directives = parseDirectives(given ?? valueIn(headers, 'pragma'));
    const implied = mode === 'no-cache' ? 'max-age=0' : mode === 'reload' ? 'no-cache' : undefined;
    const maxStale = mode === 'refresh' ? undefined : directives.get('max-stale');
    this.headers = implied && given === undefined ? withHeader(headers, 'cache-control', implied) : headers;
    this.mayStore = mode !== 'no-store' && !directives.has('no-store');
    this.mayReuse =
      this.mayStore && mode !== 'reload' && !CONDITIONS.some((name) => valueIn(headers, name) !== undefined);
    this.maySend = mode !== 'only-if-cached' && !directives.has('only-if-cached');
    this.#isRetry = attempt > 0 && this.maySend;
    this.#takesAnyAge = mode === 'force-cache' || mode === 'only-if-cached';
    this.#mustValidate = directives.has('no-cache');
    this.#maxAgeMs = mode === 'no-cache' ? 0 : (deltaMs(directives.get('max-age')) ?? Infinity);
    this.#minFreshMs = deltaMs(directives.get('min-fresh')) ?? 0;
    this.#maxStaleMs = maxStale === '' ? Infinity : (deltaMs(maxStale) ?? 0);
    this.#staleIfErrorMs = deltaMs(directives.get('stale-if-error'));
    this.#mayRefreshLater = mode === 'default' && this.maySend && !this.#limitsAge;
  }

  reuseOf(freshness: Freshness, nowMs: number): Reuse {
    if (this.#isRetry) return 'validate';
    const { directives, lifetimeMs } = freshness;
    const ageMs = freshness.ageMs(nowMs);
    const staleMs = ageMs - lifetimeMs;
    const noCache = directives.has('no-cache');
    if (this.#takesAnyAge) return staleMs < 0 && !noCache ? 'hit' : 'stale';
    if (this.#mustValidate || noCache) return 'validate';
    // RFC 8246: a reload need not ask about what cannot have changed.
    const isYoungEnough = ageMs < this.#maxAgeMs || (staleMs < 0 && directives.has('immutable'));
    if (!isYoungEnough) return 'validate';
    if (staleMs < 0) return -staleMs > this.#minFreshMs ? 'hit' : 'validate';
    if (directives.has('must-revalidate')) return 'validate';
    const refreshesForMs = deltaMs(directives.get('stale-while-revalidate')) ?? 0;
    if (this.#mayRefreshLater && staleMs < refreshesForMs) return 'refresh';
    return staleMs < this.#maxStaleMs ? 'stale' : 'validate';
  }

  /** Whether the stored response may stand in for a failure of the server (RFC 5861, section 4). */
  acceptsOnError(freshness: Freshness, nowMs: number): boolean {
    const { directives, lifetimeMs } = freshness;
    if (directives.has('must-revalidate') || directives.has('no-cache')) return false;
    const offeredMs = this.#limitsAge ? undefined : deltaMs(directives.get('stale-if-error'));
    const limitMs = this.#staleIfErrorMs ?? offeredMs;
    return limitMs !== undefined && freshness.ageMs(nowMs) - lifetimeMs < limitMs;
  }

  /** Such a request has said that it wants nothing stale, whatever the response offers. */
  get #limitsAge(): boolean {
    return this.#mustValidate || this.#maxAgeMs < Infinity || this.#minFreshMs > 0;
  }
}
