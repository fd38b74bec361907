import { checkOptions, is, type OptionRule, type OptionRules } from '@netweir/core/internal';
import type { LoggerLike } from '@netweir/logger';
import {
  CONFIG_RULES,
  FETCH_RULES,
  type Fetcher,
  type FetcherConfig,
  type FetchOptions,
  SHARED_RULES,
} from '@netweir/scheduler/internal';
import type { Params } from './build-url.js';
import { isEncodingLabel } from './media-type.js';

/** What can be set for a whole client and again for one request, beside the scheduler's options of that kind. */
export interface CommonOptions extends Pick<
  FetchOptions,
  'truncate' | 'acceptBody' | 'priority' | 'observer'
> {
  /** For the whole request, redirects included, but not the wait for a slot. Default 15 s; `Infinity` for none. */
  readonly totalTimeoutMs?: number | undefined;
  /** The largest body, in decoded bytes. Default 2,000,000; `Infinity` for no limit. */
  readonly maxBytes?: number | undefined;
  /** Without a jar, keep the cookies that redirects set for the rest of that one chain. Default true. */
  readonly redirectCookies?: boolean | undefined;
  /** Whether a status outside 2xx is an `HTTP_STATUS` error, which carries the `response`. Default true. */
  readonly throwHttpErrors?: boolean | undefined;
  /** Hears of requests and redirects at DEBUG; pino's fits. Default: stderr, by `NETWEIR_LOG_LEVEL`. */
  readonly logger?: LoggerLike | undefined;
}

export interface HttpClientOptions extends CommonOptions, FetcherConfig {
  /**
   * What each request's path is appended to, with one slash between them. An absolute URL is taken as it is, but one
   * of another origin is `BLOCKED`. Default: none, and every URL must be absolute.
   */
  readonly baseUrl?: string | URL | undefined;
  /** Requests at once, over all origins: the scheduler's `globalSlots`. Default 8. `h1PerOrigin` holds too. */
  readonly concurrency?: number | undefined;
  /**
   * A `Fetcher` to share, in place of a new one. Its slots rule, so options that configure a whole `Fetcher` are
   * refused; the others go with each request. What its config sets wins over this package's defaults.
   */
  readonly fetcher?: Fetcher | undefined;
}

export interface RequestOptions extends CommonOptions, FetchOptions {
  /** Put into the URL as `buildUrl` does. Default: none. */
  readonly params?: Params | undefined;
}

/** The options of `get`, `post` and the other verbs. */
export type VerbOptions = Omit<RequestOptions, 'method'>;

export interface HttpRequest extends RequestOptions {
  readonly url: string | URL;
}

export interface TextOptions {
  /** The encoding of text that declares none, by any label of the Encoding standard. Default `utf-8`. */
  readonly defaultEncoding?: string | undefined;
}

export interface UtilityFetcherOptions extends HttpClientOptions, TextOptions {
  /** `false` spares loading the HTML parser where only `html` is read; a page's `document` then throws. Default true. */
  readonly document?: boolean | undefined;
}

export interface PageOptions extends RequestOptions, TextOptions {}

export interface OneShotOptions extends PageOptions {
  /** A `Fetcher` to send this request through. Default: one that all such calls share. */
  readonly fetcher?: Fetcher | undefined;
}

function withMethods(expected: string, ...names: string[]): OptionRule {
  const test = (value: unknown): boolean =>
    names.every((name) => typeof (value as Record<string, unknown> | null)?.[name] === 'function');
  return { expected, test };
}

const ENCODING_RULE: OptionRule = {
  expected: "the name of an encoding, such as 'windows-1252'",
  test: (value) => typeof value === 'string' && isEncodingLabel(value),
};

const COMMON_RULES: OptionRules<CommonOptions> = {
  truncate: FETCH_RULES.truncate,
  acceptBody: FETCH_RULES.acceptBody,
  priority: FETCH_RULES.priority,
  observer: FETCH_RULES.observer,
  totalTimeoutMs: FETCH_RULES.totalTimeoutMs,
  maxBytes: FETCH_RULES.maxBytes,
  redirectCookies: FETCH_RULES.redirectCookies,
  throwHttpErrors: is.boolean,
  logger: withMethods('an object with the methods debug and isLevelEnabled', 'debug', 'isLevelEnabled'),
};

export const CLIENT_RULES: OptionRules<HttpClientOptions> = {
  ...CONFIG_RULES,
  ...COMMON_RULES,
  baseUrl: { expected: 'a string or a URL', test: (value) => is.string.test(value) || value instanceof URL },
  concurrency: CONFIG_RULES.globalSlots,
  fetcher: withMethods('a Fetcher', 'fetch', 'isConfigured'),
};

const REQUEST_RULES: OptionRules<RequestOptions> = { ...FETCH_RULES, ...COMMON_RULES, params: is.object };

export const VERB_RULES: OptionRules<RequestOptions> = {
  ...REQUEST_RULES,
  method: { expected: 'left out, as the verb sets it', test: () => false },
};

export const HTTP_REQUEST_RULES: OptionRules<HttpRequest> = { ...REQUEST_RULES, url: is.anything };

export const UTILITY_RULES: OptionRules<UtilityFetcherOptions> = {
  ...CLIENT_RULES,
  defaultEncoding: ENCODING_RULE,
  document: is.boolean,
};

export const PAGE_RULES: OptionRules<PageOptions> = { ...REQUEST_RULES, defaultEncoding: ENCODING_RULE };

export const ONE_SHOT_RULES: OptionRules<OneShotOptions> = { ...PAGE_RULES, fetcher: CLIENT_RULES.fetcher };

/** Whether only a new `Fetcher` can honour this option of a client. */
export function needsOwnFetcher(name: string): boolean {
  return name === 'concurrency' || (Object.hasOwn(CONFIG_RULES, name) && !Object.hasOwn(SHARED_RULES, name));
}

/** As `checkOptions`, but it says where an option of a whole client belongs. */
export function checkRequest<T extends object>(options: T, rules: OptionRules<T>): void {
  checkOptions(options, rules, placeOf);
}

function placeOf(name: string): string | undefined {
  if (!Object.hasOwn(CLIENT_RULES, name)) return undefined;
  return 'set for a whole HttpClient or UtilityFetcher, not for one request';
}
