export {
  type CacheStatus,
  type HeadersInput,
  NetError,
  type NetErrorCode,
  type NetEvent,
  NetHeaders,
  type NetObserver,
  type Priority,
  type Progress,
  type Redirect,
  type ResponseInfo,
  type Timings,
  type UploadProgress,
} from '@netweir/core';
export type { BodyReader } from '@netweir/shared-body';
export {
  type AddressClassifier,
  type BeforeSend,
  type BufferedResponse,
  type CacheMode,
  classifyAddress,
  type CookieJarLike,
  isPrivateHost,
  type Network,
  type ProxyOption,
  type ReadonlyBytes,
  type ReferrerPolicy,
  type RequestBodyInput,
  type SendingHop,
  type TlsOptions,
} from '@netweir/transport';
export type { RateLimit } from './admission/pace.js';
export {
  download,
  type DownloadOptions,
  type DownloadPath,
  type DownloadResult,
  type IncrementalDownloadOptions,
  type VerifiedFile,
} from './download/download.js';
export { Fetcher } from './fetcher.js';
export { bearerAuth, type BearerAuthOptions } from './middleware/bearer-auth.js';
export {
  type FetcherConfig,
  type FetcherContext,
  type FetchOptions,
  type Middleware,
  type MiddlewareRequest,
  type RequestInfo,
  type RequestOptions,
  type RetryContext,
  type SharedOptions,
  type SubmitRequest,
} from './options.js';
export type { RequestHandle } from './request-handle.js';
export type { StreamResponse } from './sharing/stream-response.js';
export type { FetcherStats } from './stats.js';
