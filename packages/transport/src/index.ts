export {
  type CacheStatus,
  type HeadersInput,
  NetError,
  type NetErrorCode,
  NetHeaders,
  type Progress,
  type Redirect,
  type ResponseInfo,
  type Timings,
  type UploadProgress,
} from '@netweir/core';
export type { CallerOptions, FetchResponseOptions } from './caller-options.js';
export { RequestChain } from './chain/request-chain.js';
export { ConnectionPool, type PoolOptions } from './connect/connection-pool.js';
export { type AddressClassifier, classifyAddress, isPrivateHost } from './connect/private-addresses.js';
export type { ProxyOption } from './connect/proxy-choice.js';
export type { TlsOptions } from './connect/tls-profile.js';
export { Exchange } from './exchange.js';
export { fetchResponseComplete, fetchResponseTop, type ResponseTop } from './fetch-response.js';
export type { CacheMode } from './hop-cache.js';
export type { MessageOptions, Network, TransportOptions } from './options.js';
export type { CookieJarLike } from './request/cookie-jar.js';
export { prepareRequest } from './request/prepare-request.js';
export type { ReferrerPolicy } from './request/referrer.js';
export type { RequestBodyInput } from './request/request-body.js';
export type { BeforeSend, MutableHeaders, SendingHop } from './request/sending-hop.js';
export type { UrlPolicy } from './request/url-policy.js';
export { BufferedResponse, type ReadonlyBytes } from './response/responses.js';
