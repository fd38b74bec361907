import { NetError, type Redirect } from '@netweir/core';
import type { Hop } from '../hop.js';
import type { MessageOptions, TransportOptions } from '../options.js';
import type { Settings } from '../settings.js';
import { checkMethod } from './methods.js';
import { withReferer } from './referrer.js';
import { lengthMismatch, RequestBody } from './request-body.js';
import { withHeader } from './request-headers.js';
import { parseTarget } from './target.js';

const NO_REDIRECTS: readonly Redirect[] = Object.freeze([]);

/**
 * The first hop of a request. Throws `INVALID_URL` or `INVALID_REQUEST`. The types of the options must have been
 * checked. Nothing that the caller changes afterwards reaches the hop.
 */
export function prepareRequest(
  input: string | URL,
  options: TransportOptions & MessageOptions,
  base: Settings,
): Hop {
  const { url, origin, authorization } = parseTarget(input);
  let method: string | undefined;
  try {
    method = options.method === undefined ? 'GET' : checkMethod(options.method);
    const implied = authorization === undefined ? undefined : { Authorization: authorization };
    const settings = base.derive(options, implied);
    const { contentLength } = settings.headers;
    const body = RequestBody.from(options, contentLength);
    if (contentLength !== undefined && contentLength !== (body?.length ?? 0)) throw lengthMismatch();

    let headers = settings.headers.list;
    // A form's type holds its boundary, so no other type can be right.
    if (body?.contentType && (body.kind === 'form' || settings.headers.get('content-type') === undefined))
      headers = withHeader(headers, 'content-type', body.contentType);
    const { referrer, referrerPolicy } = settings.values;
    if (referrer !== undefined && settings.headers.get('referer') === undefined)
      headers = withReferer(headers, referrer, referrerPolicy, origin);
    return {
      url,
      origin,
      method,
      headers,
      body,
      settings,
      attempt: 0,
      redirects: NO_REDIRECTS,
      firstAddress: undefined,
      referrerPolicy: undefined,
      spellings: undefined,
      newConnection: false,
      http1Only: false,
    };
  } catch (error) {
    throw error instanceof NetError ? error.at({ method, url }) : error;
  }
}
