import { checkOptions, httpStatusError, NetError, type OptionRules } from '@netweir/core/internal';
import { createLogger, type LoggerLike, logObserver } from '@netweir/logger';
import { both, type BufferedResponse, CONFIG_RULES, copyOption, Fetcher } from '@netweir/scheduler/internal';
import { ApiBase } from './api-base.js';
import { buildUrl } from './build-url.js';
import { assignGiven, layerOptions, type Values } from './layer-options.js';
import {
  checkRequest,
  CLIENT_RULES,
  HTTP_REQUEST_RULES,
  type HttpClientOptions,
  type HttpRequest,
  needsOwnFetcher,
  type RequestOptions,
  VERB_RULES,
  type VerbOptions,
} from './options.js';

const DEFAULTS = { totalTimeoutMs: 15_000, maxBytes: 2_000_000, redirectCookies: true };
const DEFAULT_CONCURRENCY = 8;

/** A `Fetcher` with tighter limits, a base URL, verbs, URL params, errors for statuses, and logging. */
export class HttpClient implements AsyncDisposable {
  readonly #fetcher: Fetcher;
  readonly #ownsFetcher: boolean;
  readonly #base: ApiBase | undefined;
  /** The client's options that its `Fetcher` does not hold, and that go with each request. */
  readonly #defaults: Values = {};
  readonly #throwHttpErrors: boolean;
  readonly #logger: LoggerLike;
  #isClosed = false;

  /** Throws `INVALID_REQUEST` for a bad option. */
  constructor(options: HttpClientOptions = {}) {
    checkOptions(options, CLIENT_RULES);
    checkFetcherOptions(options);
    const { baseUrl, fetcher, concurrency = DEFAULT_CONCURRENCY } = options;
    this.#base = baseUrl === undefined ? undefined : new ApiBase(baseUrl);
    const config: Values = { globalSlots: concurrency };
    for (const [name, value] of Object.entries(assignGiven(defaultsOver(fetcher), options))) {
      const isConfig = fetcher === undefined && Object.hasOwn(CONFIG_RULES, name);
      if (isConfig) config[name] = value;
      else this.#defaults[name] = copyOption(name, value);
    }
    this.#defaults.middleware &&= [...this.#defaults.middleware];
    this.#fetcher = fetcher ?? new Fetcher(config);
    this.#ownsFetcher = fetcher === undefined;
    this.#throwHttpErrors = options.throwHttpErrors ?? true;
    this.#logger = options.logger ?? createLogger();
  }

  /** The whole response. The request's options go over the client's, and its headers do so by name. */
  request(request: HttpRequest): Promise<BufferedResponse> {
    return this.#send(request?.url, request, HTTP_REQUEST_RULES, request?.method);
  }

  get(url: string | URL, options: VerbOptions = {}): Promise<BufferedResponse> {
    return this.#send(url, options, VERB_RULES, 'GET');
  }

  head(url: string | URL, options: VerbOptions = {}): Promise<BufferedResponse> {
    return this.#send(url, options, VERB_RULES, 'HEAD');
  }

  post(url: string | URL, options: VerbOptions = {}): Promise<BufferedResponse> {
    return this.#send(url, options, VERB_RULES, 'POST');
  }

  put(url: string | URL, options: VerbOptions = {}): Promise<BufferedResponse> {
    return this.#send(url, options, VERB_RULES, 'PUT');
  }

  patch(url: string | URL, options: VerbOptions = {}): Promise<BufferedResponse> {
    return this.#send(url, options, VERB_RULES, 'PATCH');
  }

  delete(url: string | URL, options: VerbOptions = {}): Promise<BufferedResponse> {
    return this.#send(url, options, VERB_RULES, 'DELETE');
  }

  /**
   * Ends unfinished and later requests with `SHUTDOWN`, and closes the connections. A shared `fetcher` stays open,
   * and what was sent to it runs on. A script need not call this to exit.
   */
  async close(): Promise<void> {
    this.#isClosed = true;
    if (this.#ownsFetcher) await this.#fetcher.close();
  }

  [Symbol.asyncDispose](): Promise<void> {
    return this.close();
  }

  async #send(
    target: string | URL,
    request: RequestOptions,
    rules: OptionRules<RequestOptions>,
    method: string | undefined,
  ): Promise<BufferedResponse> {
    checkRequest(request, rules);
    const { params, throwHttpErrors = this.#throwHttpErrors, logger = this.#logger } = request;
    const absolute = this.#base?.resolve(target) ?? target;
    const url = params === undefined ? absolute : buildUrl(absolute, params);
    if (this.#isClosed) throw new NetError('SHUTDOWN', 'The client has been closed', { url: String(url) });

    const options = layerOptions(this.#defaults, request);
    options.method = method;
    if (logger.isLevelEnabled('debug')) options.observer = both(logObserver(logger), options.observer);

    const response = await this.#fetcher.fetch(url, options);
    if (throwHttpErrors && !response.ok) throw httpStatusError(response, response);
    return response;
  }
}

/** A default must not loosen a limit that a shared `Fetcher` was given. */
function defaultsOver(fetcher: Fetcher | undefined): Values {
  const isLeftOpen = (name: string): boolean => !fetcher?.isConfigured(name as keyof typeof DEFAULTS);
  return Object.fromEntries(Object.entries(DEFAULTS).filter(([name]) => isLeftOpen(name)));
}

function checkFetcherOptions(options: HttpClientOptions): void {
  if (options.concurrency !== undefined && options.globalSlots !== undefined) {
    throw new NetError('INVALID_REQUEST', '`concurrency` and `globalSlots` are the same limit; set only one');
  }
  if (options.fetcher === undefined) return;
  for (const [name, value] of Object.entries(options)) {
    if (value === undefined || !needsOwnFetcher(name)) continue;
    throw new NetError(
      'INVALID_REQUEST',
      `\`${name}\` cannot go with \`fetcher\`: that Fetcher's own config rules`,
    );
  }
}
