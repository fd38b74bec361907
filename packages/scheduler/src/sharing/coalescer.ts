import { NetError } from '@netweir/core';
import {
  type CacheMode,
  type Hop,
  type HopCache,
  type HopSource,
  identityOf,
  type Settings,
} from '@netweir/transport/internal';
import type { SharedOptions } from '../options.js';
import type { Caller } from './caller.js';
import { PolicyCheck } from './policy-check.js';
import { coalescingKey, dependsOnCaller } from './share-rules.js';
import { type FetchPlan, SharedFetch } from './shared-fetch.js';

/** The options that decide how a fetch is made and shared, with the Fetcher's under the request's. */
interface FetchChoices {
  readonly retries: number;
  readonly coalesce: boolean | undefined;
  readonly httpCache: HopCache | false;
  readonly cache: CacheMode;
}

/** A plan, and how it differs from the Fetcher's own: the part of a coalescing key that stands for it. */
interface KeyedPlan {
  readonly variant: string;
  readonly plan: FetchPlan;
}

/** The way into sharing: it has each caller join a fetch that is under way, or begin one. */
export class Coalescer {
  /** Callers so far that joined another's fetch. */
  joined = 0;
  readonly #settings: Settings;
  readonly #choices: FetchChoices;
  readonly #background: HopSource;
  readonly #base: FetchPlan;
  readonly #own: KeyedPlan;
  #last: KeyedPlan;

  /** `settings` and `config` are the Fetcher's. `base` is a plan without a cache. */
  constructor(settings: Settings, config: SharedOptions, base: FetchPlan, background: HopSource) {
    const { coalesce, httpCache = false, cache = 'default' } = config;
    this.#settings = settings;
    this.#choices = { retries: base.retries, coalesce, httpCache, cache };
    this.#background = background;
    this.#base = base;
    this.#own = this.#last = { variant: '', plan: this.#makePlan(base.retries, httpCache, cache, 'normal') };
  }

  /** Call it in the caller's async context. `options` are read before this returns. */
  submit(caller: Caller, hop: Hop, options: SharedOptions): void {
    const own = this.#choices;
    const {
      retries = own.retries,
      coalesce = own.coalesce,
      httpCache = own.httpCache,
      cache = own.cache,
    } = options;
    const isPrivate = coalesce !== true && dependsOnCaller(hop);
    if (cache === 'only-if-cached' && (!httpCache || isPrivate)) caller.fail(notCached(isPrivate));
    const kind = this.#base.queue.kindOfNewRequest();
    // In this mode a request shares nothing and is not cached, but still tells the cache of its writes.
    const mode = isPrivate ? 'no-store' : cache;
    const { plan, variant } = this.#planFor(retries, httpCache, mode, kind);
    const difference = hop.settings === this.#settings ? '' : hop.settings.difference;
    const key = coalesce === false ? undefined : coalescingKey(hop, mode, variant + difference);

    if (plan.policy === undefined || caller.ended) return this.#joinOrBegin(caller, hop, plan, key);
    new PolicyCheck([caller], () => this.#joinOrBegin(caller, hop, plan, key)).ask(plan.policy, hop);
  }

  #joinOrBegin(caller: Caller, hop: Hop, plan: FetchPlan, key: string | undefined): void {
    if (caller.ended) return hop.body?.discard();
    const underWay = key === undefined ? undefined : plan.table.find(key);
    if (underWay?.join(caller)) return void this.joined++;
    underWay?.closeToJoiners();
    if (caller.ended) return;
    new SharedFetch(hop, plan, key, caller).start();
  }

  #planFor(
    retries: number,
    httpCache: HopCache | false,
    mode: CacheMode,
    kind: FetchPlan['kind'],
  ): KeyedPlan {
    const own = this.#choices;
    const sameCache = httpCache === own.httpCache && (mode === own.cache || !httpCache);
    if (retries === own.retries && sameCache && kind === 'normal') return this.#own;
    const variant = `${retries} ${httpCache && identityOf(httpCache)} ${mode} ${kind}\n`;
    if (this.#last.variant !== variant)
      this.#last = { variant, plan: this.#makePlan(retries, httpCache, mode, kind) };
    return this.#last;
  }

  #makePlan(
    retries: number,
    httpCache: HopCache | false,
    mode: CacheMode,
    kind: FetchPlan['kind'],
  ): FetchPlan {
    const background = this.#background;
    const cache: FetchPlan['cache'] = httpCache
      ? (hop, to, next) => httpCache.start(hop, to, { mode, next, background })
      : undefined;
    return { ...this.#base, retries, cache, kind };
  }
}

function notCached(isPrivate: boolean): NetError {
  const why = isPrivate
    ? 'a request with `beforeSend` or a `proxy` function is cached only under `coalesce: true`'
    : 'there is no `httpCache`';
  return new NetError('NOT_CACHED', `\`cache\` is 'only-if-cached', and ${why}`);
}
