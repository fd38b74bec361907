// The public names, and those that only netweir's own packages use. The latter may change in any release.
export * from './index.js';
export {
  backoffMs,
  BaseResponse,
  basicCredentials,
  CREDENTIAL_HEADERS,
  escapeHeaderBytes,
  isTransientError,
  mediaTypeOf,
  originOf,
  retryAfterMs,
  withReferer,
} from '@netweir/transport/internal';
export { checkWholeFile } from './download/transfer.js';
export { IntegrityCheck } from './integrity.js';
export { CONFIG_RULES, FETCH_RULES, REQUEST_RULES, SHARED_RULES } from './options.js';
export { copyOption } from './middleware/request-copy.js';
export { both } from './sharing/caller-settings.js';
