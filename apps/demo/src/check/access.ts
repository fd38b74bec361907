import { type HeadersInput, layerHeaders } from '@netweir/core/internal';
import { bareUrl, originOf, PublicOrigins } from '@netweir/crawler/internal';
import {
  basicCredentials,
  type CookieJarLike,
  Fetcher,
  type FetchOptions,
  type Middleware,
} from '@netweir/scheduler/internal';
import type { SharedSettings } from '../shared-settings.js';
import type { Use } from './references.js';
import type { Site } from './site.js';
import type { Verdict } from './verdict.js';

/** Nobody waits minutes to learn whether one link works. */
const PROBE_TIMEOUT_MS = 30_000;
const MAX_RETRY_AFTER_MS = 5000;
/** Some servers answer 404 for a page, or a script for a style sheet, unless they are asked as a browser asks. */
const ACCEPT: Partial<Record<Use, string>> = { page: 'text/html,*/*;q=0.8', style: 'text/css,*/*;q=0.1' };

export interface AccessRules {
  readonly isExcluded: (url: string) => boolean;
  readonly offline: boolean;
}

/** Where a check may send requests, and what they carry. All URLs are bare. */
export class Access {
  /** The crawl uses it too, so that both keep to one set of slots. */
  readonly fetcher: Fetcher;
  readonly isExcluded: (url: string) => boolean;
  /** For the origin of the start URL only. */
  readonly siteHeaders: HeadersInput | undefined;
  readonly #offline: boolean;
  readonly #hasOwnAccept: boolean;
  readonly #timeoutMs: number;
  readonly #startOrigin: string;
  /** The start URL may redirect to another origin, and a site may have a `www.` twin. */
  readonly #siteOrigins = new Set<string>();
  readonly #publicOrigins: PublicOrigins;
  #siteCookies: CookieJarLike | undefined;

  /**
   * The crawl follows some redirects to other origins, each as a request of its own. They are answered here as missing
   * and not refused, since a robots.txt that cannot be read would forbid the whole site.
   */
  readonly #stayOnSite: Middleware = (request, next) =>
    next(
      this.isOnSite(bareUrl(request.url))
        ? request
        : { ...request, network: () => new Response(null, { status: 404 }) },
    );

  constructor(site: Site, settings: SharedSettings, rules: AccessRules, signal: AbortSignal) {
    const { config, context } = settings;
    const start = new URL(site.startUrls[0]!);
    const headers = layerHeaders(
      { authorization: basicCredentials(start) },
      settings.siteHeaders,
      site.headers,
    );
    this.siteHeaders = headers.size > 0 ? headers : undefined;
    this.isExcluded = rules.isExcluded;
    this.#offline = rules.offline;
    this.#hasOwnAccept = layerHeaders(config.headers).has('accept');
    this.#timeoutMs = config.totalTimeoutMs ?? PROBE_TIMEOUT_MS;
    this.#startOrigin = start.origin;
    this.#siteOrigins.add(start.origin);
    this.#publicOrigins = new PublicOrigins(config);
    // No proxy can reach the server of a folder.
    const proxy = site.isFolder ? (url: string) => !this.isOnSite(url) && config.proxy : config.proxy;
    this.fetcher = new Fetcher(
      {
        ...config,
        proxy: proxy as FetchOptions['proxy'],
        // A folder redirects only to itself.
        middleware: rules.offline && !site.isFolder ? [this.#stayOnSite] : undefined,
        maxRetryAfterMs: MAX_RETRY_AFTER_MS,
        signal,
      },
      {
        observerFor: (request) => {
          const log = context.observerFor?.(request);
          return (event) => {
            this.#publicOrigins.observe(event);
            log?.(event);
          };
        },
        isUrlAllowed: (url, { request }) => request.ref !== this || this.mayAsk(url),
      },
    );
  }

  /** Requests for the site's files carry the crawl's cookies, though not past a redirect that leaves the site. */
  joinSession(jar: CookieJarLike): void {
    this.#siteCookies = {
      getCookieString: (url) => (this.isOnSite(url) ? jar.getCookieString(url) : Promise.resolve('')),
      setCookie: (...args) => jar.setCookie(...args),
    };
  }

  /** The crawl has read a page at this URL. */
  addToSite(url: string): void {
    this.#siteOrigins.add(originOf(url));
  }

  isOnSite(url: string): boolean {
    return this.#siteOrigins.has(originOf(url));
  }

  /** Also asked about each redirect of a request that has `optionsFor`. */
  mayAsk(url: string): boolean {
    return (!this.#offline || this.isOnSite(url)) && !this.isExcluded(url);
  }

  /** A verdict counts only if its redirects ended where the check may go. */
  withinBounds(verdict: Verdict): Verdict {
    const { finalUrl } = verdict;
    return this.mayAsk(finalUrl) ? verdict : { result: 'skipped', status: null, finalUrl };
  }

  /** For a request, outside the crawl, to a URL that the page or style sheet `from` refers to. */
  optionsFor(url: string, from: string, use: Use): FetchOptions {
    const accept = this.#hasOwnAccept ? undefined : ACCEPT[use];
    return {
      ...this.#publicOrigins.guard(url, from),
      headers: layerHeaders({ accept }, originOf(url) === this.#startOrigin ? this.siteHeaders : undefined),
      cookieJar: this.isOnSite(url) ? this.#siteCookies : undefined,
      redirectCookies: true,
      totalTimeoutMs: this.#timeoutMs,
      ref: this,
    };
  }
}
