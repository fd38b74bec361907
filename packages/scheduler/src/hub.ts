import { NetError, Roster, toNetError } from '@netweir/core/internal';
import { BodyStore } from '@netweir/shared-body';
import { ConnectionPool, type PreparedRequest, Settings, type UrlPolicy } from '@netweir/transport/internal';
import { Admission } from './admission/admission.js';
import type { Caller } from './caller.js';
import { JoinTable } from './coalescing.js';
import type { Journey } from './journey.js';
import { type FetcherConfig, type FetcherContext, isInterval, type RequestInfo } from './options.js';
import { Refs } from './refs.js';
import { UnreadStreams } from './unread-streams.js';

/** How a fetch is made, whatever its URL. A run of like requests shares one. */
export interface Recipe extends Pick<PreparedRequest, 'method' | 'body' | 'settings'> {
  readonly hub: Hub;
  readonly retries: number;
}

/** The parts of one `Fetcher`, and its limits with their defaults, for its flights and callers to reach. */
export class Hub {
  /** Callers that have not ended. */
  pending = 0;
  readonly settings: Settings;
  readonly pool: ConnectionPool;
  readonly store: BodyStore;
  readonly admission: Admission;
  readonly unread: UnreadStreams;
  readonly refs: Refs;
  readonly table = new JoinTable();
  /** Of the flights that have left the queue at least once. */
  readonly underway = new Roster<Journey>();
  /** Callers whose first URL the policy has still to answer for. */
  readonly unvetted = new Set<Caller>();
  readonly policy: UrlPolicy<RequestInfo> | undefined;
  readonly maxRetryAfterMs: number;
  #lastRecipe: Recipe | undefined;
  readonly #h1PerOrigin: number;
  readonly #h2PerOrigin: number;
  readonly #originIntervalMs: NonNullable<FetcherConfig['originIntervalMs']>;

  constructor(config: FetcherConfig, context: FetcherContext) {
    const { maxConnections, maxHeldBytes, maxSpillBytes, spillDir } = config;
    this.settings = Settings.defaults.derive(config);
    this.pool = new ConnectionPool({ maxConnections });
    this.store = new BodyStore({ maxHeldBytes, maxSpillBytes, spillDir });
    this.admission = new Admission(Math.min(config.globalSlots ?? 32, this.pool.maxConnections), (origin) =>
      this.originLimit(this.pool.streamLimit(origin + this.settings.connectionKey)),
    );
    this.unread = new UnreadStreams(this.admission);
    this.refs = new Refs(context);
    this.policy = context.isUrlAllowed?.bind(context);
    this.maxRetryAfterMs = config.maxRetryAfterMs ?? 60_000;
    this.#h1PerOrigin = config.h1PerOrigin ?? 6;
    this.#h2PerOrigin = config.h2PerOrigin ?? 16;
    this.#originIntervalMs = config.originIntervalMs ?? 0;
  }

  recipeFor({ method, body, settings }: PreparedRequest, retries: number): Recipe {
    const last = this.#lastRecipe;
    if (!body && last?.method === method && last.settings === settings && last.retries === retries)
      return last;
    const recipe = { hub: this, method, body, settings, retries };
    if (!body) this.#lastRecipe = recipe;
    return recipe;
  }

  /** An origin's slots, by the stream limit of its HTTP/2 session, which is 0 without one. */
  originLimit(streamLimit: number): number {
    return streamLimit === 0 ? this.#h1PerOrigin : Math.min(this.#h2PerOrigin, streamLimit);
  }

  /** Throws `INVALID_REQUEST` if the user's function fails. */
  intervalMs(origin: string): number {
    if (typeof this.#originIntervalMs === 'number') return this.#originIntervalMs;
    let intervalMs: unknown;
    try {
      intervalMs = this.#originIntervalMs(origin);
    } catch (cause) {
      throw toNetError(cause, 'INVALID_REQUEST', '`originIntervalMs` threw');
    }
    if (isInterval(intervalMs)) return intervalMs;
    throw new NetError('INVALID_REQUEST', '`originIntervalMs` must give a number of milliseconds from 0');
  }
}
