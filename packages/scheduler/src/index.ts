export {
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
} from '@netweir/core';
export type { BodyReader } from '@netweir/shared-body';
export {
  type AddressClassifier,
  type BufferedResponse,
  classifyAddress,
  type CookieJarLike,
  isPrivateHost,
  type ProxyOption,
  type ReadonlyBytes,
  type RequestBodyInput,
  type TlsOptions,
} from '@netweir/transport';
export {
  download,
  type DownloadOptions,
  type DownloadPath,
  type DownloadResult,
  type IncrementalDownloadOptions,
  type VerifiedFile,
} from './download/download.js';
export { Fetcher, type FetcherStats } from './fetcher.js';
export {
  type FetcherConfig,
  type FetcherContext,
  type FetchOptions,
  type RequestInfo,
  type RequestOptions,
  type SharedOptions,
  type SubmitRequest,
} from './options.js';
export type { RequestHandle } from './request-handle.js';
export type { StreamResponse } from './stream-response.js';
