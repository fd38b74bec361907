export {
  type CookieJarLike,
  Fetcher,
  type FetcherConfig,
  type FetcherContext,
  type FetcherStats,
  type HeadersInput,
  NetError,
  type NetErrorCode,
  type NetEvent,
  type NetObserver,
  type Priority,
  type ProxyOption,
  type TlsOptions,
} from '@netweir/scheduler';
export { createFetch, type Fetch } from './create-fetch.js';
export type { FetchDefaults } from './defaults.js';
export type { FetchInit } from './request-options.js';
