import type { HeadersInput, NetError } from '@netweir/core';
import type { Fetcher } from '@netweir/scheduler';
import type { Link } from '@netweir/utility-fetch';
import type { Collector, Frontier } from './frontier.js';
import type { Page } from './page.js';
import type { AddressConfig } from './public-origins.js';

export interface CrawlOptions {
  /** Follow at most this many links from a start URL. Default: no limit. */
  readonly depth?: number | undefined;
  /** Stop after this many pages, those of earlier runs included. Default: no limit. */
  readonly maxPages?: number | undefined;
  /** Follow only URLs in which one of these patterns is found. Default: all. */
  readonly include?: readonly (string | RegExp)[] | undefined;
  /** Never follow URLs in which one of these patterns is found. Neither filter applies to a start URL. */
  readonly exclude?: readonly (string | RegExp)[] | undefined;
  /** One more filter, asked about each link that the crawl would follow. */
  readonly follow?: ((link: Link, page: Page) => boolean) | undefined;
  /** Also start from the URLs in the sites' sitemaps. Default false. */
  readonly sitemap?: boolean | undefined;
  /** Follow URLs with repeating path segments, and tell URLs apart by their session ids. Default false. */
  readonly followTraps?: boolean | undefined;
  /** Also read the links inside `<noscript>`. Default false. */
  readonly noscript?: boolean | undefined;
  /** A larger page fails with `TOO_LARGE`. Default 32 MiB. */
  readonly maxPageBytes?: number | undefined;

  /** The least time between two requests to an origin. A longer `Crawl-delay` wins. Default 0. */
  readonly delayMs?: number | undefined;
  /** Requests at once, over all origins. Default 32. With a `fetcher`, set it to that one's `globalSlots`. */
  readonly concurrency?: number | undefined;
  /** Requests at once to one origin. Default 16. The slots of `fetcher` hold too: by default 6 over HTTP/1.1. */
  readonly perOrigin?: number | undefined;
  /** How often a page that fails on a healthy origin is tried again. Default 2. */
  readonly retries?: number | undefined;
  /** How long an origin may be down before its URLs are left pending. Default 5 minutes. */
  readonly waitMs?: number | undefined;

  /** Sent only to the origins of the start URLs, so they may hold credentials. Never stored. */
  readonly headers?: HeadersInput | undefined;
  /** Sends the requests: give one for a proxy, timeouts, TLS or a cache. It is not closed. Default: a new one. */
  readonly fetcher?: Fetcher | undefined;
  /** Stops the crawl. The loop then throws the signal's reason. */
  readonly signal?: AbortSignal | undefined;
  /** Words the reason of a failed request for `page.error` and warnings. Default: the error's `reason`. */
  readonly explain?: ((error: NetError) => string) | undefined;
  /** What counts as a private address, and whether a public site may lead to one. Give what `fetcher` was given. */
  readonly addresses?: AddressConfig | undefined;
  /** Hears of what the crawl waits for or leaves out, such as an outage or a broken sitemap. */
  readonly onWarning?: ((message: string) => void) | undefined;
  /** `false` spares loading the HTML parser; a page's `document` then throws. Default true. */
  readonly document?: boolean | undefined;

  /** A file that keeps the crawl's state. If it exists, the crawl goes on from where it stopped. */
  readonly state?: string | undefined;
  /** Keeps the URLs somewhere else than in this process. Not with `state`. */
  readonly frontier?: Frontier | undefined;
  /** Takes each page's `record` exactly once, even if the crawl is killed and resumed. */
  readonly collector?: Collector | undefined;
  /** Settings of your own, as JSON values. A stored crawl is resumed only with the same. */
  readonly tags?: Readonly<Record<string, unknown>> | undefined;
}
