// The public names, and those that only netweir's own packages use. The latter may change in any release.
export * from './index.js';
export { defaultLimits, CALLER_RULES, FETCH_RESPONSE_RULES } from './call-options.js';
export { POOL_RULES } from './connect/connection-pool.js';
export { type ExchangeReceiver } from './exchange.js';
export { MESSAGE_RULES, TRANSPORT_RULES } from './options.js';
export { isSafeMethod, type PreparedRequest } from './request/prepare-request.js';
export { type RequestBody, toJson } from './request/request-body.js';
export { askPolicy } from './request/url-policy.js';
export { describeResponse, infoOf, type ResponseHead } from './response/response-head.js';
export { BaseResponse, mediaTypeOf } from './response/responses.js';
export { totalTimeout } from '@netweir/reader/internal';
export { Settings } from './settings.js';
