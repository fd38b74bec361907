import { isPromise } from 'node:util/types';
import { checkOptions, is, NetError } from '@netweir/core/internal';
import type { CacheStatus, Fetcher } from '@netweir/scheduler';
import { type FetchDefaults, resolveDefaults, unscheduledFetcher } from './defaults.js';
import { checkFor, verifiedBody } from './integrity.js';
import { Cancellation } from './cancellation.js';
import { bodyOf } from './request-body.js';
import { type FetchInit, optionsFor } from './request-options.js';
import { viewOf } from './request-view.js';
import { dropBody, hasNoBody, streamOf } from './response-body.js';
import { FetchedResponse } from './response.js';

export interface FetchResponse extends Response {
  /** How the `httpCache` took part; `undefined` without one. */
  readonly cacheStatus?: CacheStatus | undefined;
}

/** Goes wherever `typeof fetch` does. */
export type Fetch = (input: string | URL | Request, init?: FetchInit) => Promise<FetchResponse>;

/** Taken now, as a program may put one of ours in its place. */
const platformFetch = globalThis.fetch;
const LOCAL_URL = /^(data|blob):/;
const FETCHER_RULE = {
  expected: 'a Fetcher',
  test: (value: unknown) => is.function.test((value as Partial<Fetcher> | null)?.stream),
};

/**
 * A standard `fetch`. With a `fetcher`, its requests are queued and coalesced by that; without one, each is sent at
 * once. The timeouts and retries of `defaults`, or else those of Node's `fetch`, take the place of the fetcher's.
 * Throws `INVALID_REQUEST`.
 */
export function createFetch(fetcher?: Fetcher, defaults: FetchDefaults = {}): Fetch {
  checkOptions({ fetcher }, { fetcher: FETCHER_RULE });
  const base = resolveDefaults(defaults);
  const sender = fetcher ?? unscheduledFetcher(base);

  return async function fetch(input, init) {
    const request = viewOf(input, init);
    const { url } = request;
    if (request instanceof Request && LOCAL_URL.test(url)) return platformFetch(request);
    const cancellation = new Cancellation(input, init);
    let sent = false;
    try {
      const options = optionsFor(request, init, base);
      const check = checkFor(request.integrity);
      options.signal = cancellation.signal;
      const body = bodyOf(request, init);
      options.body = isPromise(body) ? await body : body;
      sent = true;
      const live = await sender.stream(url, options);
      const verified = check && (await verifiedBody(live, check));
      if (!hasNoBody(request.method, live.status))
        return new FetchedResponse(verified ?? streamOf(live.body, cancellation), live);
      dropBody(live);
      return new FetchedResponse(null, live);
    } catch (error) {
      // Only a middleware throws anything else. An SDK must not take that for a network error, and try again.
      if (sent && !(error instanceof NetError)) throw error;
      throw cancellation.rejectionFor(error, 'fetch failed');
    }
  };
}
