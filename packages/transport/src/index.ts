export {
  type HeadersInput,
  NetError,
  type NetErrorCode,
  NetHeaders,
  type Progress,
  type Redirect,
  type ResponseInfo,
  type Timings,
} from '@netweir/core';
export { type CallerOptions, type FetchResponseOptions } from './call-options.js';
export { type AddressClassifier, classifyAddress, isPrivateHost } from './connect/address-guard.js';
export { ConnectionPool, type PoolOptions } from './connect/connection-pool.js';
export type { ProxyOption } from './connect/proxy-choice.js';
export type { TlsOptions } from './connect/tls-profile.js';
export { Exchange } from './exchange.js';
export { fetchResponseComplete, fetchResponseTop, type ResponseTop } from './fetch-response.js';
export { type MessageOptions, type TransportOptions } from './options.js';
export type { CookieJarLike } from './request/chain-cookies.js';
export { prepareRequest } from './request/prepare-request.js';
export { type RequestBodyInput } from './request/request-body.js';
export { RequestChain } from './request/request-chain.js';
export { type UrlPolicy } from './request/url-policy.js';
export { BufferedResponse, type ReadonlyBytes } from './response/responses.js';
