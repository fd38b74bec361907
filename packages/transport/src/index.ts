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
export {
  defaultLimits,
  CALLER_RULES,
  type CallerOptions,
  FETCH_RESPONSE_RULES,
  type FetchResponseOptions,
} from './call-options.js';
export { type AddressClassifier, classifyAddress, isPrivateHost } from './connect/address-guard.js';
export { ConnectionPool, POOL_RULES, type PoolOptions } from './connect/connection-pool.js';
export type { ProxyOption } from './connect/proxy-choice.js';
export type { TlsOptions } from './connect/tls-profile.js';
export { Exchange, type ExchangeReceiver } from './exchange.js';
export { fetchResponseComplete, fetchResponseTop, type ResponseTop } from './fetch-response.js';
export { MESSAGE_RULES, type MessageOptions, TRANSPORT_RULES, type TransportOptions } from './options.js';
export type { CookieJarLike } from './request/chain-cookies.js';
export { isSafeMethod, type PreparedRequest, prepareRequest } from './request/prepare-request.js';
export { type RequestBody, type RequestBodyInput, toJson } from './request/request-body.js';
export { RequestChain } from './request/request-chain.js';
export { askPolicy, type UrlPolicy } from './request/url-policy.js';
export { describeResponse, infoOf, type ResponseHead } from './response/response-head.js';
export { BaseResponse, BufferedResponse, mediaTypeOf, type ReadonlyBytes } from './response/responses.js';
export { totalTimeout } from '@netweir/reader';
export { Settings } from './settings.js';
