export {
  type BeforeSend,
  type BufferedResponse,
  type CookieJarLike,
  type HeadersInput,
  NetError,
  type NetErrorCode,
  NetHeaders,
  type Network,
  type Progress,
  type ProxyOption,
  type Redirect,
  type ReferrerPolicy,
  type RequestBodyInput,
  type SendingHop,
  type Timings,
  type TlsOptions,
  type UploadProgress,
} from '@netweir/transport';
export { get, syncFetch, syncGet } from './calls.js';
export type { GetOptions, SyncOptions } from './options.js';
