import { type HeadersInput, isHttpUrl, layerHeaders, NetError, toNetError } from '@netweir/core/internal';
import { type AddressConfig, PublicOrigins } from '@netweir/crawler/internal';
import {
  type Fetcher,
  mediaTypeOf,
  type NetEvent,
  type RequestOptions,
  type ResponseInfo,
  withReferer,
} from '@netweir/scheduler/internal';
import { extractLinks, fetchHtml, type HtmlPage } from '@netweir/utility-fetch';
import { decodeText } from '@netweir/utility-fetch/internal';
import { Trace } from '../waterfall/trace.js';
import { cssReferences } from './css-references.js';
import { inlineCssOf } from './inline-css.js';
import { type Kind, type Subresource, subresourcesOf } from './subresources.js';

export interface PageLoadOptions {
  /** Sent to every origin, over a browser's `Accept` and `Referer`. Default: none. */
  readonly headers?: HeadersInput | undefined;
  /** Sent only to the origin of the page's URL. Default: none. */
  readonly siteHeaders?: HeadersInput;
  /** Default 500. */
  readonly maxRequests?: number | undefined;
  /** For each request. Default 60 s. */
  readonly totalTimeoutMs?: number | undefined;
  /** As the `Fetcher` has them. Default: its defaults. */
  readonly addresses?: AddressConfig;
  /** Hears each event of each request, once it has been recorded. */
  readonly observer?: (event: NetEvent) => void;
}

export interface PageRequest {
  readonly trace: Trace;
  readonly kind: Kind;
  /** Those that were set for its first hop, and its `Referer`. */
  readonly headers: ReadonlyMap<string, string | null>;
}

/** The page or style sheet that names a resource. */
interface Referrer {
  readonly url: string;
  /** What its references are resolved against. */
  readonly base: string;
}

/** Frames within frames, and imports within imports. */
const MAX_DEPTH = 8;
/** What is parsed is held in memory. Other bodies are counted and dropped. */
const MAX_PARSED_BYTES = 16_000_000;
const URGENCY = ['high', 'normal', 'low', 'idle'];
const ACCEPT_HTML = 'text/html,application/xhtml+xml,*/*;q=0.8';
const ACCEPT: Partial<Record<Kind, string>> = {
  page: ACCEPT_HTML,
  frame: ACCEPT_HTML,
  style: 'text/css,*/*;q=0.1',
  image: 'image/avif,image/webp,image/*,*/*;q=0.8',
};

/** One page and all that it refers to, as a browser's tab would load it. It is the `ref` of its requests. */
export class PageLoad {
  readonly requests: PageRequest[] = [];
  title: string | undefined;
  /** References past `maxRequests` or the greatest depth. */
  leftOut = 0;
  /** What went wrong outside any request, such as a page that could not be parsed. */
  readonly faults: NetError[] = [];
  readonly #fetcher: Fetcher;
  readonly #url: URL;
  readonly #options: PageLoadOptions;
  /** The URLs that a browser would now have in its cache. */
  readonly #ended = new Set<string>();
  readonly #parsed = new Set<string>();
  readonly #publicOrigins: PublicOrigins;
  #submitted = 0;
  #pageUrl: URL | undefined;

  constructor(fetcher: Fetcher, url: URL, options: PageLoadOptions = {}) {
    this.#fetcher = fetcher;
    this.#url = url;
    this.#options = options;
    this.#publicOrigins = new PublicOrigins(options.addresses);
  }

  /** Resolves when every request has ended, in whatever way. */
  run(): Promise<void> {
    const url = this.#url.href;
    return this.#loadAll([{ url, kind: 'page', priority: 'high' }], { url, base: url }, 0);
  }

  async #loadAll(found: Iterable<Subresource>, referrer: Referrer, depth: number): Promise<void> {
    const wanted = new Map<string, Subresource>();
    for (const resource of found) {
      const url = URL.parse(resource.url, referrer.base);
      if (!url || !isHttpUrl(url)) continue;
      url.hash = '';
      const before = wanted.get(url.href);
      if (before === undefined || before.isHint) wanted.set(url.href, { ...resource, url: url.href });
    }
    const loads: Promise<void>[] = [];
    // All are submitted in one go, and free slots are taken at once, so the urgent ones must come first.
    for (const resource of [...wanted.values()].sort(
      (a, b) => URGENCY.indexOf(a.priority) - URGENCY.indexOf(b.priority),
    )) {
      const toParse = !resource.isHint && ['page', 'frame', 'style'].includes(resource.kind);
      // A URL that is still on its way is asked for again: it coalesces, and may raise the priority.
      if ((toParse ? this.#parsed : this.#ended).has(resource.url)) continue;
      if (depth > MAX_DEPTH || this.#submitted >= (this.#options.maxRequests ?? 500)) {
        this.leftOut++;
        continue;
      }
      this.#submitted++;
      if (toParse) this.#parsed.add(resource.url);
      loads.push(this.#load(resource, referrer, toParse, depth));
    }
    await Promise.all(loads);
  }

  async #load(resource: Subresource, referrer: Referrer, toParse: boolean, depth: number): Promise<void> {
    const { url, kind } = resource;
    const fetcher = this.#fetcher;
    const options = this.#optionsFor(resource, referrer);
    const recorded = (error: unknown): undefined => {
      if (!(error instanceof NetError)) throw error;
      // Only a request that was refused outright has no trace to hold its failure.
      if (!this.#ended.has(url)) this.faults.push(error);
    };
    if (!toParse) {
      await fetcher.stream(url, options).then(drain).catch(recorded);
    } else if (kind === 'style') {
      const sheet = await fetcher.fetch(url, { ...options, maxBytes: MAX_PARSED_BYTES }).catch(recorded);
      if (sheet?.ok)
        await this.#loadAll(
          cssReferences(decodeText(sheet).text),
          { url: sheet.url, base: sheet.url },
          depth + 1,
        );
    } else {
      const pageOptions = { ...options, fetcher, maxBytes: MAX_PARSED_BYTES, throwHttpErrors: false };
      const acceptBody = kind === 'frame' ? mayBeHtml : undefined;
      const page = await fetchHtml(url, { ...pageOptions, acceptBody }).catch(recorded);
      if (page) await this.#loadPage(page, depth);
    }
  }

  async #loadPage(page: HtmlPage, depth: number): Promise<void> {
    const found: Subresource[] = [];
    let base = page.url;
    this.#pageUrl ??= new URL(page.url);
    try {
      const { links, title, baseUrl } = extractLinks(page.html, page.url);
      if (depth === 0) this.title = title;
      base = baseUrl;
      for (const resource of subresourcesOf(links)) found.push(resource);
      const { texts } = await inlineCssOf(page.html, page.url);
      for (const css of texts) for (const resource of cssReferences(css)) found.push(resource);
    } catch (error) {
      this.faults.push(toNetError(error, 'NOT_HTML', 'The page cannot be read'));
    }
    await this.#loadAll(found, { url: page.url, base }, depth + 1);
  }

  #optionsFor({ url, kind, priority }: Subresource, referrer: Referrer): RequestOptions {
    const { headers: given, siteHeaders, totalTimeoutMs = 60_000, observer } = this.#options;
    const target = new URL(url);
    // The origin alone, so that a page and its style sheets ask alike, and their requests coalesce.
    const from = this.#pageUrl?.origin;
    const own = target.origin === this.#url.origin ? siteHeaders : undefined;
    const headers = layerHeaders({ accept: ACCEPT[kind] ?? '*/*' }, given, own);
    const [, referer] = from === undefined ? [] : withReferer([], from, undefined, target.origin);
    const sent = layerHeaders({ referer }, headers);
    let trace: Trace;
    return {
      ...this.#publicOrigins.guard(url, referrer.url),
      priority,
      headers,
      referrer: from,
      totalTimeoutMs,
      ref: this,
      observer: (event) => {
        if (event.type === 'queued')
          this.requests.push({ trace: (trace = new Trace(event)), kind, headers: sent });
        trace.record(event);
        this.#publicOrigins.observe(event);
        if (trace.outcome) this.#ended.add(url);
        observer?.(event);
      },
    };
  }
}

async function drain({ body }: { body: AsyncIterable<Uint8Array> }): Promise<void> {
  for await (const chunk of body) void chunk;
}

/** A frame may well show a picture or a PDF, which refers to nothing. */
function mayBeHtml({ headers }: ResponseInfo): boolean {
  return mediaTypeOf(headers)?.subtype.includes('html') ?? true;
}
