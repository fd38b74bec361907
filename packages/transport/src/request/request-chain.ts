import { type ErrorSite, NetError, type NetErrorCode, type NetHeaders, type Redirect } from '@netweir/core';
import type { Settings } from '../settings.js';
import { ChainCookies } from './chain-cookies.js';
import { isSafeMethod, type PreparedRequest } from './prepare-request.js';
import type { RequestBody } from './request-body.js';
import { type HeaderList, valueIn, withHeader, withoutHeaders } from './request-headers.js';
import { parseTarget, type Target } from './target.js';

const NO_REDIRECTS: readonly Redirect[] = Object.freeze([]);
const BODY_HEADERS = ['content-type', 'content-encoding', 'content-language', 'content-location'];
const ORIGIN_HEADERS = ['authorization', 'cookie', 'host', 'x-api-key', 'api-key'];

interface Answer extends ErrorSite {
  readonly status: number;
  readonly headers: NetHeaders;
}

/** One request through its redirects: what to send next, by the rules of the Fetch standard. */
export class RequestChain {
  readonly settings: Settings;
  url: string;
  origin: string;
  method: string;
  headers: HeaderList;
  body: RequestBody | undefined;
  redirects = NO_REDIRECTS;
  cookies: ChainCookies | undefined;
  /** Retries so far, for a `proxy` function. Whoever retries counts them. */
  attempt = 0;
  /** The address that the first hop went to, or its host name if only a proxy knows the address. */
  firstAddress = '';
  #visits: string[] | undefined;

  constructor({ url, origin, method, body, settings }: PreparedRequest) {
    this.settings = settings;
    this.url = url;
    this.origin = origin;
    this.method = method;
    this.body = body;
    this.headers = settings.headers.list;
    // A form's type holds its boundary, so no other type can be right.
    if (body?.contentType && (body.kind === 'form' || settings.headers.get('content-type') === undefined)) {
      this.headers = withHeader(this.headers, 'content-type', body.contentType);
    }
    const { cookieJar } = settings.values;
    this.cookies = cookieJar && new ChainCookies(cookieJar);
  }

  /** Whether this hop may be sent again after it may have reached the server. */
  get repeatable(): boolean {
    const { method } = this;
    return (isSafeMethod(method) || method === 'PUT' || method === 'DELETE') && !this.body?.spent;
  }

  /** Stores an answer's cookies, if any are kept. Nothing may go on before that is done. */
  storeCookies(answer: Answer): Promise<void> | undefined {
    if (!this.cookies && !(this.settings.values.redirectCookies && this.#isRedirect(answer)))
      return undefined;
    const setCookies = answer.headers.getSetCookie();
    if (setCookies.length === 0) return undefined;
    return (this.cookies ??= new ChainCookies(undefined)).store(this.url, setCookies);
  }

  /** Moves on to the next hop if the answer is a redirect to follow. Throws if it is one that cannot be. */
  follow(answer: Answer): boolean {
    if (!this.#isRedirect(answer)) return false;
    const { status } = answer;
    const { redirect, maxRedirects, sensitiveHeaders } = this.settings.values;
    const refuse = (code: NetErrorCode, reason: string): NetError => new NetError(code, reason, answer);
    if (redirect === 'error')
      throw refuse('UNEXPECTED_REDIRECT', "The server redirected, and `redirect` is 'error'");
    const target = locationOf(answer, this.url);
    const toGet = status === 303 ? this.method !== 'HEAD' : status <= 302 && this.method === 'POST';
    const method = toGet ? 'GET' : this.method;

    // A revisit alone is no loop: sites set a cookie and send the browser back.
    const visits = (this.#visits ??= [`${this.method} ${this.url}`]);
    visits.push(`${method} ${target.url}`);
    if (this.redirects.length >= maxRedirects) {
      const limit = `\`maxRedirects\`, ${maxRedirects}`;
      if (new Set(visits).size < visits.length)
        throw refuse('REDIRECT_LOOP', `The redirects go in a circle, past ${limit}`);
      throw refuse('TOO_MANY_REDIRECTS', `There are more redirects than ${limit}`);
    }
    if (status !== 303 && this.body?.kind === 'stream') {
      throw refuse(
        'UNEXPECTED_REDIRECT',
        `A ${status} redirect cannot be followed, as a stream \`body\` is sent only once`,
      );
    }

    if (toGet) {
      this.body?.discard();
      this.body = undefined;
      this.headers = withoutHeaders(this.headers, BODY_HEADERS);
    }
    if (target.origin !== this.origin) {
      const names = [...ORIGIN_HEADERS, ...sensitiveHeaders.map((name) => name.toLowerCase())];
      this.headers = withoutRefererPath(withoutHeaders(this.headers, names), this.origin, target.origin);
    }
    if (target.authorization) this.headers = withHeader(this.headers, 'authorization', target.authorization);
    this.redirects = Object.freeze([
      ...this.redirects,
      Object.freeze({ url: this.url, status, location: target.url }),
    ]);
    this.url = target.url;
    this.origin = target.origin;
    this.method = method;
    return true;
  }

  #isRedirect({ status, headers }: Answer): boolean {
    if (status < 301 || status > 308 || (status > 303 && status < 307)) return false;
    return (
      this.settings.values.redirect !== 'manual' && headers.getAll('location').some((value) => value !== '')
    );
  }
}

/** As in a browser, a `Referer` leaves its own origin without its path, and does not leave it for plain HTTP. */
function withoutRefererPath(headers: HeaderList, from: string, to: string): HeaderList {
  if (URL.parse(valueIn(headers, 'referer') ?? '')?.origin !== from) return headers;
  const downgrade = from.startsWith('https:') && !to.startsWith('https:');
  return downgrade ? withoutHeaders(headers, ['referer']) : withHeader(headers, 'referer', `${from}/`);
}

function locationOf(answer: Answer, base: string): Target {
  const [location = '', other] = new Set(answer.headers.getAll('location').filter((value) => value !== ''));
  if (other !== undefined)
    throw new NetError('PROTOCOL', 'The redirect has two different Location headers', answer);
  // Header values are latin1, so each of these characters is one byte as the server sent it.
  const escaped = location.replace(
    /[\x80-\xff]/g,
    (byte) => `%${byte.charCodeAt(0).toString(16).toUpperCase()}`,
  );
  try {
    return parseTarget(escaped, base);
  } catch (cause) {
    throw new NetError(
      'INVALID_URL',
      `The redirect cannot be followed. ${(cause as NetError).message}`,
      answer,
    );
  }
}
