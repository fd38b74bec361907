import { AsyncLocalStorage } from 'node:async_hooks';
import {
  checkOptions,
  clearTimeout,
  is,
  isByteSource,
  layerHeaders,
  NetError,
  type OptionRules,
  parseHttpUrl,
  type ResponseInfo,
  setTimeout,
} from '@netweir/core/internal';
import { isFormStream, isSafeMethod } from '@netweir/transport/internal';
import type { Middleware, MiddlewareRequest } from '../options.js';

export interface BearerAuthOptions {
  /** The one origin that gets the token, such as `https://api.example.com`. */
  readonly origin: string | URL;
  /**
   * Gives the token. It is called for each request, in that caller's async context, so it should keep the token that
   * it has. `refresh` is true after a 401: get a new one then. What it fetches itself is sent without a token.
   * With no token yet, give `undefined`, and it is asked to refresh. Callers who give the same token count as one user.
   */
  readonly token: (context: {
    readonly refresh: boolean;
  }) => string | undefined | PromiseLike<string | undefined>;
}

const RULES: OptionRules<BearerAuthOptions> = {
  origin: { expected: 'a URL', test: (value) => value instanceof URL || is.string.test(value) },
  token: is.function,
};

/** How many refused tokens are remembered with what replaced them. */
const MAX_REPLACED = 10_000;
/** A refresh that takes longer may never end, so later requests begin another. */
const MAX_REFRESH_MS = 10_000;

/**
 * A middleware that sends a bearer token to one origin. After a 401 it gets a new token and sends the request once
 * more; one refresh serves all who were refused with the same token. A request's own `Authorization` is left alone.
 */
export function bearerAuth(options: BearerAuthOptions): Middleware {
  checkOptions(options, RULES);
  checkOptions({ origin: options.origin ?? null, token: options.token ?? null }, RULES);
  const { origin } = parseHttpUrl(options.origin);
  const tokens = new Tokens(options.token);

  return async (request, next) => {
    const headers = layerHeaders(request.headers);
    if (URL.parse(request.url)?.origin !== origin || headers.has('authorization') || tokens.isInsideCallback)
      return next(request);
    const send = (token: string): ReturnType<typeof next> => {
      const signed = layerHeaders(headers, { Authorization: `Bearer ${token}` });
      return next({ ...request, headers: Object.fromEntries(signed.spelled()) });
    };
    const token = await tokens.current();
    const response = await send(token);
    if (response.status !== 401 || !staysAt(origin, response)) return response;
    const sendsAgain = canSendAgain(request, response);
    // Its slot is freed first: the refresh may need it.
    if (sendsAgain && 'cancel' in response) response.cancel();
    const fresh = await tokens.replace(token);
    return sendsAgain ? send(fresh) : response;
  };
}

/** A redirect to another origin drops the token, so a 401 after one says nothing of it. */
function staysAt(origin: string, { redirects }: ResponseInfo): boolean {
  return redirects.every(({ location }) => location.startsWith(`${origin}/`));
}

/** A stream has been used up, and a write that was redirected may have been carried out. */
function canSendAgain({ body, method = 'GET' }: MiddlewareRequest, { redirects }: ResponseInfo): boolean {
  const carriedOut = redirects.some(({ status }) => status < 307) && !isSafeMethod(method.toUpperCase());
  return !(body && (isByteSource(body) || isFormStream(body))) && !carriedOut;
}

/** The user's `token` function, and what it has replaced each refused token with. */
class Tokens {
  readonly #get: BearerAuthOptions['token'];
  readonly #replaced = new Map<string, Promise<string>>();
  readonly #callback = new AsyncLocalStorage<{ running: boolean }>();

  constructor(get: BearerAuthOptions['token']) {
    this.#get = get;
  }

  /** A request that `token` makes must not wait for that same token. */
  get isInsideCallback(): boolean {
    return this.#callback.getStore()?.running === true;
  }

  /** The user's token, or the latest that has replaced it. */
  async current(): Promise<string> {
    const given = await this.#ask(false);
    let token = given;
    for (let next; (next = this.#replaced.get(token));) {
      const isLaterStep = token !== given;
      token = await next;
      // The next request skips the steps between.
      if (isLaterStep && token !== given) this.#replaced.set(given, next);
    }
    return token;
  }

  replace(refused: string): Promise<string> {
    let fresh = this.#replaced.get(refused);
    if (fresh) return fresh;
    fresh = this.#ask(true);
    this.#replaced.set(refused, fresh);
    if (this.#replaced.size > MAX_REPLACED) this.#replaced.delete(this.#replaced.keys().next().value!);
    const forget = (): unknown => this.#replaced.get(refused) === fresh && this.#replaced.delete(refused);
    const overdue = setTimeout(forget, MAX_REFRESH_MS).unref();
    // A token that is given out again has not been replaced, and a refresh that failed is tried anew.
    void fresh.then((token) => this.#replaced.delete(token), forget).then(() => clearTimeout(overdue));
    return fresh;
  }

  async #ask(refresh: boolean): Promise<string> {
    const call = { running: true };
    try {
      const token = await this.#callback.run(call, this.#get, { refresh });
      if (typeof token === 'string' && token !== '') return token;
      if (!token && !refresh) return await this.#ask(true);
      throw new NetError('INVALID_REQUEST', '`token` of `bearerAuth` must give a string that is not empty');
    } finally {
      call.running = false;
    }
  }
}
