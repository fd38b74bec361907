import { createRequire } from 'node:module';
import { isHttpUrl, NetError, type NetHeaders } from '@netweir/core/internal';
import type { CheerioAPI, HtmlPage, Link, PageLinks } from '@netweir/utility-fetch';
import type * as Cheerio from 'cheerio';
import { bareUrl } from './bare-url.js';
import type { Entry } from './frontier.js';
import type { Page, Row } from './page.js';

/** What was learnt at one URL. */
export interface Reading {
  readonly row: Row;
  readonly headers?: NetHeaders | undefined;
  readonly body?: HtmlPage;
  readonly found?: PageLinks;
  readonly pending?: boolean;
  /** It redirects to an origin that is down or that another process may hold, and is no page yet. */
  readonly forward?: Entry;
  /** The URLs given to `enqueue`; `undefined` once the loop has gone on. */
  enqueued: string[] | undefined;
  record?: unknown;
}

/** The fields of its row are its only own properties, so that logging or spreading a page stays short. */
class VisitedPage implements Omit<Page, keyof Row> {
  readonly #reading: Reading;
  /** Not kept in the reading: that has often waited long enough to be old to V8, and would keep dead trees alive. */
  #document: CheerioAPI | undefined;

  constructor(reading: Reading) {
    this.#reading = reading;
  }

  get headers(): NetHeaders | undefined {
    return this.#reading.headers;
  }

  get html(): string | undefined {
    return this.#reading.body?.html;
  }

  get document(): CheerioAPI {
    return (this.#document ??= this.#reading.body?.parse() ?? emptyDocument());
  }

  get links(): readonly Link[] {
    return this.#reading.found?.links ?? [];
  }

  get invalidUrls(): readonly string[] {
    return this.#reading.found?.invalidUrls ?? [];
  }

  get baseUrl(): string {
    return this.#reading.found?.baseUrl ?? this.#reading.row.finalUrl;
  }

  get ids(): readonly string[] {
    return this.#reading.found?.ids ?? [];
  }

  get noindex(): boolean {
    return this.#reading.found?.robots.noindex ?? false;
  }

  get pending(): boolean {
    return this.#reading.pending ?? false;
  }

  get record(): unknown {
    return this.#reading.record ?? this.#reading.row;
  }

  set record(record: unknown) {
    this.#reading.record = record;
  }

  enqueue(url: string | URL): void {
    const { enqueued } = this.#reading;
    if (enqueued === undefined)
      throw new NetError('INVALID_REQUEST', '`enqueue` was called after the loop went on from its page');
    if (typeof url !== 'string' && !((url as unknown) instanceof URL))
      throw new NetError('INVALID_REQUEST', '`enqueue` takes a string or a URL');
    // It often comes from the page, which must not be able to end the crawl.
    const parsed = URL.parse(String(url), this.baseUrl);
    if (parsed && isHttpUrl(parsed)) enqueued.push(bareUrl(parsed.href));
  }

  toJSON(): Row {
    return { ...this.#reading.row };
  }
}

/** Loaded only here, as a crawl that reads no document should not pay for cheerio. */
function emptyDocument(): CheerioAPI {
  return (createRequire(import.meta.url)('cheerio/slim') as typeof Cheerio).load('');
}

export function pageOf(reading: Reading): Page {
  return Object.assign(new VisitedPage(reading), reading.row);
}
