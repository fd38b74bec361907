import { NetError } from '@netweir/core';
import { type BufferedResponse, Fetcher, type FetchOptions, type ResponseInfo } from '@netweir/scheduler';
import { type HtmlPage, UtilityFetcher } from '@netweir/utility-fetch';
import { PublicOrigins } from '../public-origins.js';
import type { SharedSettings } from '../shared-settings.js';
import { originOf } from './bare-url.js';
import { CookieLog } from './cookie-log.js';
import { Robots } from './robots.js';
import type { SkipReason } from './row.js';
import type { Scope } from './scope.js';

/** What RFC 9110 asks servers to take. It also bounds the cost of matching a URL against robots.txt. */
export const MAX_URL_LENGTH = 8000;

/** Only the body of a 2xx is ever read. */
const isSuccess = ({ status }: ResponseInfo): boolean => status < 300;

/** The `ref` of a request: what it is for, and why one of its hops was refused. */
export class Errand {
  readonly kind: 'start' | 'link' | 'sitemap' | 'robots';
  /** The URL whose answer led to this request. For a start URL, and for a robots.txt that nothing led to, its own. */
  readonly from: string;
  /** An error is that of an unreachable robots.txt. */
  refusal: SkipReason | NetError | undefined;

  constructor(kind: Errand['kind'], from: string) {
    this.kind = kind;
    this.from = from;
  }
}

export interface ClientOptions {
  readonly settings: SharedSettings;
  /** As the user wrote them. Only their origins get the `-H` headers, and the credentials in them. */
  readonly starts: readonly URL[];
  readonly scope: Scope;
  readonly delayMs: number;
  readonly maxPageBytes: number;
  /** Whether the `document` of pages is read. */
  readonly document: boolean;
  readonly signal: AbortSignal;
}

/** All the requests of a crawl, on one `Fetcher` that checks scope and robots.txt at every hop. */
export class Client {
  readonly cookies = new CookieLog();
  readonly robots = new Robots((url, from, options) =>
    this.fetch(url, new Errand('robots', from ?? url), options),
  );
  readonly scope: Scope;
  readonly signal: AbortSignal;
  readonly #fetcher: Fetcher;
  readonly #pages: UtilityFetcher;
  readonly #publicOrigins: PublicOrigins;
  readonly #siteHeaders: SharedSettings['siteHeaders'] | undefined;
  /** For each origin that the user named, the same with its `user:password@`, if any. */
  readonly #named = new Map<string, string>();

  constructor({ settings, starts, scope, delayMs, maxPageBytes, document, signal }: ClientOptions) {
    this.scope = scope;
    this.signal = signal;
    this.#siteHeaders = settings.siteHeaders.length > 0 ? settings.siteHeaders : undefined;
    for (const { href, origin } of starts) {
      if (!this.#named.get(origin)?.includes('@')) this.#named.set(origin, originOf(href));
    }
    this.#publicOrigins = new PublicOrigins(settings.config);
    this.#fetcher = new Fetcher(
      {
        ...settings.config,
        signal,
        cookieJar: this.cookies,
        originIntervalMs: (origin) => Math.max(delayMs, this.robots.loaded(origin)?.delayMs ?? 0),
      },
      { ...settings.context, isUrlAllowed: (url, { request }) => this.#admit(url, request.ref as Errand) },
    );
    this.#pages = new UtilityFetcher({
      fetcher: this.#fetcher,
      maxBytes: maxPageBytes,
      document,
      acceptBody: isSuccess,
      totalTimeoutMs: settings.config.totalTimeoutMs ?? 180_000,
    });
  }

  /** Whether an origin that a start URL ended on can be crawled: one that was never reached may be a private one. */
  mayCrawl(origin: string): boolean {
    return this.#named.has(origin) || this.robots.loaded(origin) !== undefined;
  }

  /** Whether the user gave credentials that this origin will not get. */
  withholdsCredentials(origin: string): boolean {
    if (this.#named.has(origin)) return false;
    return this.#siteHeaders !== undefined || [...this.#named.values()].some((named) => named.includes('@'));
  }

  fetch(url: string, errand: Errand, options: FetchOptions): Promise<BufferedResponse> {
    return this.#fetcher.fetch(this.#withCredentials(url), {
      ...options,
      ...this.#optionsFor(url, errand),
      acceptBody: isSuccess,
    });
  }

  fetchHtml(url: string, errand: Errand, observer: FetchOptions['observer']): Promise<HtmlPage> {
    return this.#pages.fetchHtml(this.#withCredentials(url), this.#optionsFor(url, errand, observer));
  }

  close(): Promise<void> {
    return this.#fetcher.close();
  }

  #withCredentials(url: string): string {
    const origin = originOf(url);
    return (this.#named.get(origin) ?? origin) + url.slice(origin.length);
  }

  #optionsFor(url: string, errand: Errand, observer?: FetchOptions['observer']): FetchOptions {
    return {
      headers: this.#named.has(originOf(url)) ? this.#siteHeaders : undefined,
      ref: errand,
      observer: (event) => {
        this.#publicOrigins.observe(event);
        observer?.(event);
      },
      ...this.#publicOrigins.guard(url, errand.from),
    };
  }

  async #admit(url: string, errand: Errand): Promise<boolean> {
    errand.refusal = await this.#refusal(url, errand);
    return errand.refusal === undefined;
  }

  /** A start URL may lead anywhere, as it sets the scope; so may robots.txt, by RFC 9309. */
  async #refusal(url: string, { kind, from }: Errand): Promise<Errand['refusal']> {
    if (kind === 'robots') return undefined;
    if (kind !== 'start' && !this.scope.hasOrigin(url)) return 'scope';
    if (url.length > MAX_URL_LENGTH) return 'length';
    if (kind === 'link' && !this.scope.wants(url)) return 'filter';
    const rules = await this.robots.load(originOf(url), from);
    if (rules instanceof NetError) return rules;
    return rules.allows(url) ? undefined : 'robots';
  }
}
