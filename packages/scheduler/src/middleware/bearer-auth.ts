import {
  checkOptions,
  is,
  isByteSource,
  layerHeaders,
  type OptionRules,
  parseHttpUrl,
  type ResponseInfo,
} from '@netweir/core/internal';
import { isFormStream, isSafeMethod } from '@netweir/transport/internal';
import type { Middleware, MiddlewareRequest } from '../options.js';
import { type GetToken, Tokens } from './tokens.js';

export interface BearerAuthOptions {
  /** The one origin that gets the token, such as `https://api.example.com`. */
  readonly origin: string | URL;
  /**
   * Gives the token. It is called for each request, in that caller's async context, so it should keep the token that
   * it has. `refresh` is true after a 401: get a new one then. What it fetches itself is sent without a token.
   * With no token yet, give `undefined`, and it is asked to refresh. Callers who give the same token count as one user.
   */
  readonly token: GetToken;
}

const RULES: OptionRules<BearerAuthOptions> = {
  origin: { expected: 'a URL', test: (value) => value instanceof URL || is.string.test(value) },
  token: is.function,
};

/** Once for the token that a request was queued with, and once if its replacement has just expired too. */
const MAX_RESENDS = 2;

/**
 * A middleware that sends a bearer token to one origin. After a 401 it gets a new token and sends the request
 * again; one refresh serves all who were refused with the same token. A request with an `Authorization` of its own,
 * or a login in its URL, is left alone.
 */
export function bearerAuth(options: BearerAuthOptions): Middleware {
  checkOptions(options, RULES);
  checkOptions({ origin: options.origin ?? null, token: options.token ?? null }, RULES);
  const { origin } = parseHttpUrl(options.origin);
  const tokens = new Tokens(options.token);

  return async (request, next) => {
    // The requests that are queued may all need this one's token.
    if (tokens.isInsideCallback) return next({ priority: 'high', ...request });
    const headers = layerHeaders(request.headers);
    const url = URL.parse(request.url);
    if (url?.origin !== origin || url.username || url.password || headers.has('authorization'))
      return next(request);
    const send = (token: string): ReturnType<typeof next> => {
      const signed = layerHeaders(headers, { Authorization: `Bearer ${token}` });
      return next({ ...request, headers: Object.fromEntries(signed.spelled()) });
    };
    let token = await tokens.current();
    let response = await send(token);
    for (let resends = 0; resends < MAX_RESENDS && refusesToken(origin, response); resends++) {
      const sendsAgain = canSendAgain(request, response);
      // Its slot is freed first: the refresh may need it.
      if (sendsAgain && 'cancel' in response) response.cancel();
      token = await tokens.replace(token);
      if (!sendsAgain) break;
      const hadWorked = tokens.hasWorked(token);
      response = await send(token);
      if (response.status !== 401) tokens.onAccepted(token);
      // A token that never worked has not expired, so another would not help.
      else if (!hadWorked) break;
    }
    return response;
  };
}

/** A redirect to another origin drops the token, so a 401 after one says nothing of it. */
function refusesToken(origin: string, { status, redirects }: ResponseInfo): boolean {
  return status === 401 && redirects.every(({ location }) => location.startsWith(`${origin}/`));
}

/** A stream has been used up, and a write that was redirected may have been carried out. */
function canSendAgain({ body, method = 'GET' }: MiddlewareRequest, { redirects }: ResponseInfo): boolean {
  const carriedOut = redirects.some(({ status }) => status < 307) && !isSafeMethod(method.toUpperCase());
  return !(body && (isByteSource(body) || isFormStream(body))) && !carriedOut;
}
