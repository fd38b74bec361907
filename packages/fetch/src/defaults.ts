import { checkOptions, type OptionRules } from '@netweir/core/internal';
import {
  CONFIG_RULES,
  copyOption,
  Fetcher,
  REQUEST_RULES,
  type RequestOptions,
} from '@netweir/scheduler/internal';

/** Each call decides these, by the standard's own means. */
const PER_CALL = ['method', 'body', 'json', 'signal', 'redirect'] as const;

/** The scheduler's options for every request of one `fetch`. `Infinity` turns a limit off. */
export interface FetchDefaults extends Omit<RequestOptions, (typeof PER_CALL)[number]> {
  /** From the last progress in sending a request to its response headers. Default 300 s. */
  readonly headersTimeoutMs?: number | undefined;
  /** The longest silence in a body. Default 300 s. */
  readonly idleTimeoutMs?: number | undefined;
  /** For a whole request, its body included. Default: none. */
  readonly totalTimeoutMs?: number | undefined;
  /** Further tries of an idempotent request after a transient fault. Default 0. */
  readonly retries?: number | undefined;
}

const RULES = Object.fromEntries(
  Object.entries(REQUEST_RULES).filter(([name]) => !(PER_CALL as readonly string[]).includes(name)),
) as OptionRules<FetchDefaults>;

/** As in Node's `fetch`, so that a slow event stream lives and an SDK's retries are not multiplied. */
const STANDARD_DEFAULTS = {
  headersTimeoutMs: 300_000,
  idleTimeoutMs: 300_000,
  totalTimeoutMs: Infinity,
  retries: 0,
  decode: true,
} as const;

/** A `Fetcher` that, like Node's `fetch`, sends every request at once and by itself. */
export function unscheduledFetcher({ retries }: FetchDefaults): Fetcher {
  return new Fetcher({
    ...STANDARD_DEFAULTS,
    globalSlots: Infinity,
    h1PerOrigin: Infinity,
    h2PerOrigin: Infinity,
    maxConnections: Infinity,
    coalesce: false,
    // Over HTTP/2, requests past the server's limit on streams would wait for one another.
    http2: false,
    // A `Retry-After` pauses nothing, unless there are retries that have to wait for it.
    maxRetryAfterMs: retries ? undefined : 0,
  });
}

/** A checked copy of `defaults`, over the standard ones. Throws `INVALID_REQUEST`. */
export function resolveDefaults(defaults: FetchDefaults): FetchDefaults {
  checkOptions(defaults, RULES, placeOf);
  const resolved: Record<string, unknown> = { ...STANDARD_DEFAULTS };
  for (const [name, value] of Object.entries(defaults))
    if (value !== undefined) resolved[name] = copyOption(name, value);
  if (defaults.middleware) resolved.middleware = [...defaults.middleware];
  return resolved;
}

function placeOf(name: string): string | undefined {
  if ((PER_CALL as readonly string[]).includes(name) || !Object.hasOwn(CONFIG_RULES, name)) return undefined;
  return 'set on a Fetcher: `createFetch(new Fetcher(config))`';
}
