import type { NetHeaders } from '@netweir/core';
import type { CheerioAPI, Link } from '@netweir/utility-fetch';

/** Why a URL, or the target of its redirect, was not asked for. */
export type SkipReason = 'scope' | 'filter' | 'robots' | 'length';

/** The plain facts about one URL. `JSON.stringify(page)` gives these. */
export interface Row {
  /** As it was linked, without fragment or credentials. */
  url: string;
  /** Where its redirects led. If `skipped`, the URL that was not asked for. */
  finalUrl: string;
  /** Of the last response; `null` if there was none. */
  status: number | null;
  /** Such as `text/html`, without parameters. */
  contentType: string | null;
  title: string | null;
  /** How many links led here from a start URL. */
  depth: number;
  /** The page or sitemap that led here; `null` for a start URL. */
  from: string | null;
  /** The size of a page after decompression. For a body that was not read, its declared size or `null`. */
  bytes: number | null;
  /** How long its requests took. */
  ms: number;
  skipped?: SkipReason;
  /** `CODE: reason`, if it failed. A status outside 2xx is `HTTP_STATUS`. */
  error?: string;
}

/** One URL of a crawl. Only 2xx HTML responses are read. */
export interface Page extends Readonly<Row> {
  /** Of the last response, if there was one. */
  readonly headers: NetHeaders | undefined;
  /** `undefined` unless the page was read. */
  readonly html: string | undefined;
  /** A cheerio root, built on first use; an empty one unless the page was read. Throws `TOO_DEEP`. */
  readonly document: CheerioAPI;
  /** All its links and subresources, on any origin, followed or not, with their fragments. */
  readonly links: readonly Link[];
  /** The http(s) URLs that are not in `links` because they cannot be parsed, as they were written. */
  readonly invalidUrls: readonly string[];
  /** What its relative URLs are resolved against: `finalUrl`, or its `<base>`. */
  readonly baseUrl: string;
  /** What a fragment can point to. */
  readonly ids: readonly string[];
  /** Whether the site asks, by `<meta>` or `X-Robots-Tag`, that this page be kept out of indexes. */
  readonly noindex: boolean;
  /** True for a start URL whose site is down. It has an `error`, and a resumed crawl tries it again. */
  readonly pending: boolean;
  /** What the crawl's `collector` gets for this page. Set it to any JSON value. Default: its row. */
  record: unknown;
  /** Adds a URL as if this page linked to it, though `follow` is not asked. Call it before the loop goes on. */
  enqueue(url: string | URL): void;
  toJSON(): Row;
}
