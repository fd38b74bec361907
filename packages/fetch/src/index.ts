export { mergeHeaders } from '@netweir/core';
export {
  bearerAuth,
  type BearerAuthOptions,
  type BeforeSend,
  type CacheMode,
  type CacheStatus,
  type CookieJarLike,
  Fetcher,
  type FetcherConfig,
  type FetcherContext,
  type FetcherStats,
  type HeadersInput,
  type Middleware,
  type MiddlewareRequest,
  NetError,
  type NetErrorCode,
  type NetEvent,
  type NetObserver,
  type Network,
  type Priority,
  type ProxyOption,
  type RateLimit,
  type ReferrerPolicy,
  type RetryContext,
  type SendingHop,
  type TlsOptions,
  type UploadProgress,
} from '@netweir/scheduler';
export { createFetch, type Fetch, type FetchResponse } from './create-fetch.js';
export type { FetchDefaults } from './defaults.js';
export type { FetchInit } from './request-options.js';
