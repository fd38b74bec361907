export {
  type HeadersInput,
  mergeHeaders,
  NetError,
  type NetErrorCode,
  type NetEvent,
  type NetHeaders,
  type NetObserver,
  type Priority,
  type Progress,
  type Redirect,
  type ResponseInfo,
  type Timings,
} from '@netweir/core';
export type { LoggerLike } from '@netweir/logger';
export {
  bearerAuth,
  type BearerAuthOptions,
  type BeforeSend,
  type BufferedResponse,
  type CacheMode,
  type CacheStatus,
  type CookieJarLike,
  Fetcher,
  type Middleware,
  type MiddlewareRequest,
  type Network,
  type ProxyOption,
  type RateLimit,
  type ReferrerPolicy,
  type RequestBodyInput,
  type RetryContext,
  type SendingHop,
  type TlsOptions,
  type UploadProgress,
} from '@netweir/scheduler';
export type { CheerioAPI } from 'cheerio';
export { buildUrl, type Params, type ParamValue } from './build-url.js';
export { canonicalUrl } from './canonical-url.js';
export { checkSelector } from './check-selector.js';
export { extractLinks, type PageLinks } from './extract-links.js';
export type { HtmlPage } from './html-page.js';
export { HttpClient } from './http-client.js';
export type { Link, LinkKind, ScriptMode } from './link-rules.js';
export { fetchDocument, fetchHtml, fetchText } from './one-shot.js';
export type {
  HttpClientOptions,
  HttpRequest,
  OneShotOptions,
  PageOptions,
  RequestOptions,
  UtilityFetcherOptions,
  VerbOptions,
} from './options.js';
export { UtilityFetcher } from './utility-fetcher.js';
