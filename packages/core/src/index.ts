export { Collector } from './collector.js';
export { type HeadersInput, type HeaderValue, layerHeaders, mergeHeaders } from './merge-headers.js';
export {
  type ErrorResponse,
  type ErrorSite,
  NetError,
  type NetErrorCode,
  type NetErrorDetails,
} from './net-error.js';
export type {
  CacheStatus,
  UploadProgress,
  NetEvent,
  NetObserver,
  Priority,
  Progress,
  Redirect,
  ResponseInfo,
  Timings,
} from './net-event.js';
export { type HeaderRecord, NetHeaders } from './net-headers.js';
export { type ByteSource, pump } from './pump.js';
export type { Flow, Sink } from './sink.js';
