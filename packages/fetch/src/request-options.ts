import {
  checkOptions,
  type HeadersInput,
  type HeaderLayer,
  layerHeaders,
  oneOf,
} from '@netweir/core/internal';
import type { RequestOptions } from '@netweir/scheduler';
import type { FetchDefaults } from './defaults.js';
import type { RequestView } from './request-view.js';

/** `RequestInit`, with the standard members that some versions of Node's types lack. */
export interface FetchInit extends RequestInit {
  /** The lane in which it waits for a slot. Default `auto`: that of `defaults`, or else `normal`. */
  priority?: 'high' | 'low' | 'auto';
  /** How an `httpCache` is used. `no-store`, `reload` and `no-cache` share no answer with another request. */
  cache?: Request['cache'];
}

type Options = { -readonly [Name in keyof RequestOptions]: RequestOptions[Name] };

const PRIORITY_RULES = { priority: oneOf('high', 'low', 'auto') };
const CONDITIONS = ['if-modified-since', 'if-none-match', 'if-unmodified-since', 'if-match', 'if-range'];

/** What the scheduler is told of a request, but for its body and signal. */
export function optionsFor(request: RequestView, init: FetchInit | undefined, base: FetchDefaults): Options {
  const options: Options = { method: request.method, redirect: request.redirect, ...base };
  const priority = init?.priority;
  if (priority !== undefined) checkOptions({ priority }, PRIORITY_RULES);
  if (priority === 'high' || priority === 'low') options.priority = priority;
  if (request.credentials === 'omit') Object.assign(options, { cookieJar: false, redirectCookies: false });

  const own = headersOf(request, init);
  const { referrer, referrerPolicy } = request;
  if (referrerPolicy !== '') options.referrerPolicy = referrerPolicy;
  // `about:client` is a request's default, and '' asks for no referrer.
  if (referrer !== 'about:client' && !own.has('referer')) options.referrer = referrer || 'about:blank';

  // A `Request` cannot tell whether its 'default' was asked for, and only one that was goes over the Fetcher's mode.
  if (request.cache !== 'default' || init?.cache !== undefined) options.cache = request.cache;
  const conditional = own.size > 0 && CONDITIONS.some((name) => own.has(name));
  if (conditional && (options.cache ?? 'default') === 'default') options.cache = 'no-store';
  const implied = cacheHeaders(options.cache);
  if (own.size > 0 || implied) options.headers = layerHeaders(base.headers, implied, own);
  return options;
}

function headersOf(request: RequestView, init: FetchInit | undefined): HeaderLayer {
  const headers = layerHeaders(request.headers);
  // Node's `fetch` passes over these, so programs forward the headers of an incoming request as they are.
  headers.delete('host');
  if (headers.has('content-length') && (init?.body ?? (request as Partial<Request>).body) == null)
    headers.delete('content-length');
  // `Headers` has put the names in lower case.
  for (const name of namesIn(init?.headers)) {
    const key = name.toLowerCase();
    if (key !== name) (headers.spellings ??= new Map()).set(key, name);
  }
  return headers;
}

/** The names in a record or a list of pairs, as they were written. */
function namesIn(headers: RequestInit['headers']): string[] {
  if (headers == null) return [];
  if (!(Symbol.iterator in headers)) return Object.keys(headers);
  return Array.isArray(headers) || headers instanceof Map
    ? Array.from(headers as string[][], ([name]) => String(name))
    : [];
}

/** What tells the caches on the way that a fresh answer is wanted, if one is. */
function cacheHeaders(mode: Options['cache']): HeadersInput | undefined {
  if (mode === 'no-store' || mode === 'reload') return { pragma: 'no-cache', 'cache-control': 'no-cache' };
  return mode === 'no-cache' ? { 'cache-control': 'max-age=0' } : undefined;
}
