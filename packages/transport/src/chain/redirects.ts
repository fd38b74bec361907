import { NetError } from '@netweir/core';
import type { Hop } from '../hop.js';
import { CREDENTIAL_HEADERS } from '../request/credentials.js';
import { type ReferrerPolicy, referrerPolicyOf, withReferer } from '../request/referrer.js';
import { type HeaderList, valueIn, withHeader, withoutHeaders } from '../request/request-headers.js';
import { bareHost, escapeHeaderBytes, parseTarget, type Target } from '../request/target.js';
import type { ResponseHead } from '../response/response-head.js';

const BODY_HEADERS = ['content-type', 'content-encoding', 'content-language', 'content-location'];

/** Whether the response is a redirect that the request's `redirect` option does not hand over as it is. */
export function isRedirect(
  { settings }: Hop,
  { status, headers }: Pick<ResponseHead, 'status' | 'headers'>,
): boolean {
  if (status < 301 || status > 308 || (status > 303 && status < 307)) return false;
  return settings.values.redirect !== 'manual' && headers.getAll('location').some((value) => value !== '');
}

/** The hop that a redirect leads to, by the rules of the Fetch standard. Throws if it cannot be followed. */
export function redirectedHop(hop: Hop, head: ResponseHead): Hop {
  const { settings } = hop;
  const { status } = head;
  if (settings.values.redirect === 'error')
    throw new NetError('UNEXPECTED_REDIRECT', "The server redirected, and `redirect` is 'error'");
  const target = locationOf(head);
  const redirects = [...hop.redirects, Object.freeze({ url: hop.url, status, location: target.url })];
  if (redirects.length > settings.values.maxRedirects) throw tooManyRedirects(hop, target);
  if (status !== 303 && hop.body?.kind === 'stream') {
    const reason = `A ${status} redirect cannot be followed, as a stream \`body\` is sent only once`;
    throw new NetError('UNEXPECTED_REDIRECT', reason);
  }

  const toGet = status === 303 ? hop.method !== 'HEAD' : status <= 302 && hop.method === 'POST';
  const referrerPolicy = referrerPolicyOf(head.headers) ?? hop.referrerPolicy;
  let headers = withNextReferer(hop, referrerPolicy ?? settings.values.referrerPolicy, target.origin);
  if (toGet) headers = withoutHeaders(headers, BODY_HEADERS);
  if (target.origin !== hop.origin)
    headers = withoutHeaders(headers, ['host', ...CREDENTIAL_HEADERS, ...settings.values.sensitiveHeaders]);
  if (target.authorization) headers = withHeader(headers, 'authorization', target.authorization);
  return {
    ...hop,
    url: target.url,
    origin: target.origin,
    method: toGet ? 'GET' : hop.method,
    headers,
    body: toGet ? undefined : hop.body,
    redirects: Object.freeze(redirects),
    firstAddress: hop.firstAddress ?? head.remoteAddress ?? bareHost(new URL(hop.url)),
    referrerPolicy,
  };
}

/** Only the limit ends a chain, as sites set a cookie and send the browser back to the same URL. */
function tooManyRedirects({ url, redirects, settings }: Hop, target: Target): NetError {
  const limit = `\`maxRedirects\`, ${settings.values.maxRedirects}`;
  const visits = [...redirects.map((redirect) => redirect.url), url, target.url];
  return new Set(visits).size < visits.length
    ? new NetError('REDIRECT_LOOP', `The redirects go in a circle, past ${limit}`)
    : new NetError('TOO_MANY_REDIRECTS', `There are more redirects than ${limit}`);
}

/**
 * A `Referer` that was set by hand, with no policy, is the caller's own choice. It is cut down only when the
 * redirect leaves the origin that it names.
 */
function withNextReferer(hop: Hop, policy: ReferrerPolicy | undefined, targetOrigin: string): HeaderList {
  const { headers, origin, settings } = hop;
  const referer = valueIn(headers, 'referer');
  if (referer === undefined) return headers;
  const hasPolicy = (policy ?? settings.values.referrer) !== undefined;
  const leavesItsOrigin = targetOrigin !== origin && URL.parse(referer)?.origin === origin;
  return hasPolicy || leavesItsOrigin ? withReferer(headers, referer, policy, targetOrigin) : headers;
}

function locationOf({ headers, url }: ResponseHead): Target {
  const [location = '', other] = new Set(headers.getAll('location').filter((value) => value !== ''));
  if (other !== undefined) throw new NetError('PROTOCOL', 'The redirect has two different Location headers');
  try {
    return parseTarget(escapeHeaderBytes(location), url);
  } catch (cause) {
    throw new NetError('INVALID_URL', `The redirect cannot be followed. ${(cause as NetError).message}`);
  }
}
