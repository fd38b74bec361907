export {
  type BufferedResponse,
  type CookieJarLike,
  type HeadersInput,
  NetError,
  type NetErrorCode,
  NetHeaders,
  type Progress,
  type ProxyOption,
  type Redirect,
  type RequestBodyInput,
  type Timings,
  type TlsOptions,
} from '@netweir/transport';
export { get, syncFetch, syncGet } from './calls.js';
export type { GetOptions, SyncOptions } from './options.js';
