import { checkOptions, type HeadersInput, layerHeaders, NetError, oneOf } from '@netweir/core/internal';
import type { CookieJarLike, RequestOptions } from '@netweir/scheduler';
import type { FetchDefaults } from './defaults.js';
import { refererFor } from './referer.js';
import type { RequestView } from './request-view.js';

/** `RequestInit`, with the standard members that some versions of Node's types lack. */
export interface FetchInit extends RequestInit {
  /** The lane in which it waits for a slot. Default `auto`: that of `defaults`, or else `normal`. */
  priority?: 'high' | 'low' | 'auto';
  /** Nothing is stored. `no-store`, `reload` and `no-cache` share no answer with another request. */
  cache?: Request['cache'];
}

type Options = { -readonly [Name in keyof RequestOptions]: RequestOptions[Name] };

const PRIORITY_RULES = { priority: oneOf('high', 'low', 'auto') };
const CONDITIONS = ['if-modified-since', 'if-none-match', 'if-unmodified-since', 'if-match', 'if-range'];
const NO_COOKIES: CookieJarLike = {
  getCookieString: () => Promise.resolve(''),
  getCookieStringSync: () => '',
  setCookie: () => Promise.resolve(),
};

/** What the scheduler is told of a request, but for its body and signal. */
export function optionsFor(request: RequestView, init: FetchInit | undefined, base: FetchDefaults): Options {
  const options: Options = { method: request.method, redirect: request.redirect, ...base };
  const priority = init?.priority;
  if (priority !== undefined) checkOptions({ priority }, PRIORITY_RULES);
  if (priority === 'high' || priority === 'low') options.priority = priority;
  if (request.credentials === 'omit') options.cookieJar = NO_COOKIES;

  const own = layerHeaders(request.headers);
  // Node's `fetch` passes over these, so programs forward the headers of an incoming request as they are.
  own.delete('host');
  if (own.has('content-length') && (init?.body ?? (request as Partial<Request>).body) == null)
    own.delete('content-length');
  const { cache } = request;
  if (cache === 'only-if-cached')
    throw new NetError('INVALID_REQUEST', "`cache` is 'only-if-cached', and there is no cache", {
      url: request.url,
    });
  const conditional = own.size > 0 && cache === 'default' && CONDITIONS.some((name) => own.has(name));
  const implied = cacheHeaders(conditional ? 'no-store' : cache);
  if (implied) options.coalesce = false;
  const referer = refererFor(request);
  if (own.size > 0 || implied || referer)
    options.headers = layerHeaders(base.headers, implied, { referer }, own);
  return options;
}

/** What tells the caches on the way that a fresh answer is wanted, if one is. */
function cacheHeaders(mode: Request['cache']): HeadersInput | undefined {
  if (mode === 'no-store' || mode === 'reload') return { pragma: 'no-cache', 'cache-control': 'no-cache' };
  return mode === 'no-cache' ? { 'cache-control': 'max-age=0' } : undefined;
}
