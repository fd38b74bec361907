import { excerpt, NetError } from '@netweir/core/internal';
import type { MessageOptions, TransportOptions } from '../options.js';
import type { Settings } from '../settings.js';
import { lengthMismatch, RequestBody } from './request-body.js';
import { TOKEN } from './request-headers.js';
import { parseTarget } from './target.js';

/** A request that has passed every check, ready to start a chain. */
export interface PreparedRequest {
  readonly url: string;
  readonly origin: string;
  readonly method: string;
  readonly body: RequestBody | undefined;
  readonly settings: Settings;
}

/** Throws `INVALID_URL` or `INVALID_REQUEST`. The types of the options must have been checked. */
export function prepareRequest(
  input: string | URL,
  options: TransportOptions & MessageOptions,
  base: Settings,
): PreparedRequest {
  const { url, origin, authorization } = parseTarget(input);
  try {
    const settings = base.derive(options, authorization === undefined ? undefined : { authorization });
    const method = options.method === undefined ? 'GET' : checkMethod(options.method);
    const { contentLength } = settings.headers;
    const body = RequestBody.from(options, contentLength);
    if (contentLength !== undefined && contentLength !== (body?.length ?? 0)) throw lengthMismatch();
    return { url, origin, method, body, settings };
  } catch (error) {
    throw error instanceof NetError ? error.at({ url }) : error;
  }
}

function checkMethod(given: string): string {
  const method = given.toUpperCase();
  if (TOKEN.test(given) && method !== 'CONNECT') return method;
  throw new NetError('INVALID_REQUEST', `\`method\` cannot be "${excerpt(given)}"`);
}

/** Whether a method only reads. */
export function isSafeMethod(method: string): boolean {
  return (
    method === 'GET' || method === 'HEAD' || method === 'OPTIONS' || method === 'TRACE' || method === 'QUERY'
  );
}
