export { unwatchAbort, watchAbort } from './abort-watch.js';
export { collect, Collector, joinChunks, PEEK_BYTES } from './collector.js';
export { Deadline } from './deadline.js';
export { layerHeaders, mergeHeaders } from './merge-headers.js';
export {
  aborted,
  describeCause,
  excerpt,
  httpStatusError,
  NetError,
  toNetError,
  withoutCredentials,
} from './net-error.js';
export { NetHeaders } from './net-headers.js';
export { notify } from './notify.js';
export { checkOptions, is, oneOf } from './option-rules.js';
export { parseHttpUrl } from './parse-url.js';
export { isByteSource, pump } from './pump.js';
