// The public names, and those that only netweir's own packages use. The latter may change in any release.
export * from './index.js';
export { type AbortWatcher, unwatchAbort, watchAbort } from './abort-watch.js';
export { ByteReader, type ReadResult } from './byte-reader.js';
export {
  clearImmediate,
  clearInterval,
  clearTimeout,
  defer,
  now,
  setImmediate,
  setInterval,
  setTimeout,
} from './clock.js';
export { collect, joinChunks, PEEK_BYTES } from './collector.js';
export { Deadline, type DeadlineOwner } from './deadline.js';
export {
  aborted,
  callbackThrew,
  describeCause,
  excerpt,
  httpStatusError,
  toNetError,
  withoutCredentials,
} from './net-error.js';
export type { NetEventDetail } from './net-event.js';
export { ignoreRejection, notify } from './notify.js';
export {
  checkOptions,
  isPlainObject,
  is,
  oneOf,
  type OptionPlace,
  type OptionRule,
  type OptionRules,
} from './option-rules.js';
export { isHttpUrl, parseHttpUrl } from './parse-url.js';
export { isByteSource } from './pump.js';
export { Roster, type RosterMember } from './roster.js';
export { rejectWithCallerStack } from './caller-stack.js';
export { HeaderLayer, removedFrom } from './merge-headers.js';
