export { type AbortWatcher, unwatchAbort, watchAbort } from './abort-watch.js';
export { ByteReader, type ReadResult } from './byte-reader.js';
export { collect, Collector, joinChunks, PEEK_BYTES } from './collector.js';
export { Deadline, type DeadlineOwner } from './deadline.js';
export { type HeadersInput, type HeaderValue, layerHeaders, mergeHeaders } from './merge-headers.js';
export {
  aborted,
  describeCause,
  type ErrorResponse,
  type ErrorSite,
  excerpt,
  httpStatusError,
  NetError,
  type NetErrorCode,
  type NetErrorDetails,
  toNetError,
  withoutCredentials,
} from './net-error.js';
export type {
  NetEvent,
  NetEventDetail,
  NetObserver,
  Priority,
  Progress,
  Redirect,
  ResponseInfo,
  Timings,
} from './net-event.js';
export { type HeaderRecord, NetHeaders } from './net-headers.js';
export { notify } from './notify.js';
export {
  checkOptions,
  is,
  oneOf,
  type OptionPlace,
  type OptionRule,
  type OptionRules,
} from './option-rules.js';
export { parseHttpUrl } from './parse-url.js';
export { type ByteSource, isByteSource, pump } from './pump.js';
export { Roster, type RosterMember } from './roster.js';
export type { Flow, Sink } from './sink.js';
