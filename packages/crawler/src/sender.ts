import {
  type HeadersInput,
  layerHeaders,
  NetError,
  type NetEvent,
  now,
  type ResponseInfo,
} from '@netweir/core/internal';
import { Fetcher, type FetchOptions } from '@netweir/scheduler';
import { CREDENTIAL_HEADERS, originOf } from '@netweir/scheduler/internal';
import { type HtmlPage, UtilityFetcher } from '@netweir/utility-fetch';
import { type Answer, askedPauseMs, isChallenge } from './answer.js';
import { Cookies } from './cookies.js';
import type { Notebook } from './notebook.js';
import type { Pace } from './pace.js';
import { PublicOrigins } from './public-origins.js';
import type { Settings } from './settings.js';

/** The turn on whose behalf a request is made. */
export interface Errand {
  readonly signal: AbortSignal;
  /** The turn's origin, if other processes may hold the others. */
  readonly onlyOrigin: string | undefined;
  /** False also aborts `signal`. */
  isHeld(): boolean;
  /** Stores a step even if no page is finished, as the frontier should know at once of a pause or a note. */
  saveSoon(): void;
}

/** Makes the request, and gives its body. */
export type Read<Body> = (url: string, options: FetchOptions) => Promise<Body>;

/** An origin is paused for this long as soon as a `Retry-After` arrives, until `Health` decides on the real pause. */
const FIRST_PAUSE_MS = 10;

/** Only the body of a 2xx is ever read. */
const acceptBody = ({ status, headers }: ResponseInfo): boolean => status < 300 && !isChallenge(headers);

/** Sends single requests, each with the credentials, cookies and private-address rule of its own origin. */
export class Sender {
  readonly fetcher: Fetcher;
  readonly cookies: Cookies | undefined;
  /** Requests that hold a slot of the Fetcher or wait for one. */
  running = 0;
  readonly #settings: Settings;
  readonly #notebook: Notebook;
  readonly #pages: UtilityFetcher;
  readonly #publicOrigins: PublicOrigins;
  /** For each origin that the user named, the same with its `user:password@`, if any. */
  readonly #named = new Map<string, string>();
  readonly #siteHeaders: HeadersInput | undefined;
  readonly #noCredentials: HeadersInput | undefined;

  constructor(settings: Settings, notebook: Notebook) {
    const { options, starts, plan } = settings;
    this.#settings = settings;
    this.#notebook = notebook;
    for (const { href, origin } of starts) {
      if (!this.#named.get(origin)?.includes('@')) this.#named.set(origin, originOf(href));
    }
    const { perOrigin } = options;
    this.fetcher =
      options.fetcher ??
      new Fetcher({
        ...options.addresses,
        globalSlots: settings.concurrency,
        h1PerOrigin: perOrigin,
        h2PerOrigin: perOrigin,
        // The crawl decides whether a `Retry-After` speaks for an origin or for one page.
        maxRetryAfterMs: 0,
      });
    this.#siteHeaders = options.headers && layerHeaders(options.headers);
    if (this.fetcher.isConfigured('headers')) {
      const names = [...CREDENTIAL_HEADERS, ...this.fetcher.sensitiveHeaders];
      this.#noCredentials = names.map((name): [string, null] => [name, null]);
    }
    this.cookies = this.fetcher.isConfigured('cookieJar') ? undefined : new Cookies(notebook);
    this.#publicOrigins = new PublicOrigins(options.addresses);
    notebook.subscribe('address', (origin, kind) => kind === 'public' && this.#publicOrigins.add(origin));
    this.#pages = new UtilityFetcher({
      fetcher: this.fetcher,
      maxBytes: plan.maxPageBytes,
      document: options.document,
      throwHttpErrors: false,
      totalTimeoutMs: this.fetcher.isConfigured('totalTimeoutMs') ? undefined : 180_000,
    });
  }

  readonly readHtml: Read<HtmlPage> = (url, options) => this.#pages.fetchHtml(url, options);

  /** Whether any process has had an answer from this origin, and so knows whether it is public. */
  hasHeardFrom(origin: string): boolean {
    return this.#notebook.get('address', origin) !== undefined;
  }

  /** Whether the user gave credentials that this origin will not get. */
  withholdsCredentials(origin: string): boolean {
    if (this.#named.has(origin)) return false;
    return this.#siteHeaders !== undefined || [...this.#named.values()].some((named) => named.includes('@'));
  }

  /** `from` is the URL whose answer led here. Rejects only once the errand's signal is aborted. */
  async send<Body>(
    url: string,
    from: string,
    read: Read<Body>,
    occasion: { errand: Errand; pace: Pace; isProbe: boolean; isRetry: boolean },
  ): Promise<Answer<Body>> {
    const { errand, pace, isProbe, isRetry } = occasion;
    const { signal } = errand;
    await pace.enter(signal, isProbe, isRetry);
    const origin = originOf(url);
    const named = this.#named.get(origin);
    const answer: Answer<Body> = { ms: 0 };
    let startedAtMs: number | undefined;
    let isRecalled = false;
    const observer = (event: NetEvent): void => {
      if (event.type === 'started' && startedAtMs === undefined) {
        startedAtMs = event.atMs;
        pace.sent();
        // If a pause began while it waited for a slot of the Fetcher, it is cancelled and queued again.
        isRecalled = errand.isHeld() && pace.isPaused;
        if (isRecalled) this.fetcher.cancelRef(answer);
      } else if (event.type === 'headers') {
        answer.head = event.response;
        if (askedPauseMs(answer) > 0) pace.pause(FIRST_PAUSE_MS);
        pace.sentAt(event.atMs - event.response.timings.waitMs);
        this.#publicOrigins.learn(event.response);
        // This process may allow private addresses, and the next one not: to that one, a public site led here.
        if (named === undefined && this.#publicOrigins.has(originOf(from))) this.#publicOrigins.add(origin);
        this.#notebook.set('address', origin, this.#publicOrigins.has(origin) ? 'public' : 'private');
      }
    };
    this.running++;
    try {
      errand.isHeld();
      answer.body = await read((named ?? origin) + url.slice(origin.length), {
        headers: named === undefined ? this.#noCredentials : this.#siteHeaders,
        cookieJar: this.cookies,
        redirect: 'manual',
        retries: 0,
        // A stored answer says nothing about how the origin is now.
        cache: isRetry ? 'reload' : undefined,
        signal,
        ref: answer,
        observer,
        acceptBody,
        ...this.#publicOrigins.guard(url, from),
      });
    } catch (error) {
      signal.throwIfAborted();
      // A Fetcher that its owner has closed says nothing about the URL.
      const isOfUrl = error instanceof NetError && !/^(?:SHUTDOWN|ABORTED|QUEUE_FULL)$/.test(error.code);
      if (isOfUrl) answer.error = error;
      else if (!isRecalled) throw error;
    } finally {
      this.running--;
      if (startedAtMs === undefined) pace.sent();
      // Without an answer, it may have been written just now.
      else if (answer.head === undefined) pace.sentAt(now());
      pace.leave();
    }
    if (isRecalled) return this.send(url, from, read, occasion);
    answer.ms = now() - (startedAtMs ?? now());
    return answer;
  }

  async close(): Promise<void> {
    if (this.#settings.options.fetcher === undefined) await this.fetcher.close();
  }
}
