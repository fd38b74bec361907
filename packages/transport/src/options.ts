import type { LookupFunction } from 'node:net';
import { type HeadersInput, is, oneOf, type OptionRules } from '@netweir/core/internal';
import type { AddressClassifier } from './connect/private-addresses.js';
import type { ProxyOption } from './connect/proxy-choice.js';
import type { TlsOptions } from './connect/tls-profile.js';
import type { CookieJarLike } from './request/cookie-jar.js';
import { REFERRER_POLICIES, type ReferrerPolicy } from './request/referrer.js';
import type { BodyOptions } from './request/request-body.js';
import type { BeforeSend } from './request/sending-hop.js';

/** Answers one hop. It must not follow redirects, and `request` tells `fetch` not to. */
export type Network = (request: Request) => Response | PromiseLike<Response>;

/** How requests are made. Each can be set for a whole client and again for one request. `Infinity` ends a limit. */
export interface TransportOptions {
  /** Laid over the client's by name, in any letter case; `null` removes one, a built-in one too. */
  readonly headers?: HeadersInput | undefined;
  /** Default `netweir`. */
  readonly userAgent?: string | undefined;
  /** Whether connections are used again. Default true. */
  readonly keepAlive?: boolean | undefined;
  /** Whether HTTP/2 is offered in the TLS handshake. Default true. */
  readonly http2?: boolean | undefined;
  /** Default true. False asks for `identity` and gives the bytes as they were on the wire. */
  readonly decode?: boolean | undefined;
  /** For DNS, TCP, a proxy tunnel and TLS together. Default 10 s. */
  readonly connectTimeoutMs?: number | undefined;
  /** From the last progress in sending a request to its response headers. Default 60 s. */
  readonly headersTimeoutMs?: number | undefined;
  /** The longest silence in a body. Time that the consumer holds it back does not count. Default 15 s. */
  readonly idleTimeoutMs?: number | undefined;
  /** Default `follow`. `manual` gives the 3xx response; `error` fails with `UNEXPECTED_REDIRECT`. */
  readonly redirect?: 'follow' | 'manual' | 'error' | undefined;
  /** Default 20. */
  readonly maxRedirects?: number | undefined;
  /**
   * Dropped when a redirect changes origin, as `Authorization`, `Cookie`, `X-Api-Key` and `Api-Key` always are.
   * A request's add to the client's. Default: none.
   */
  readonly sensitiveHeaders?: readonly string[] | undefined;
  /** The page that the request comes from. Each hop's `Referer` says as much of it as the policy allows. Default: none. */
  readonly referrer?: string | URL | undefined;
  /** Default `strict-origin-when-cross-origin`. A redirect's `Referrer-Policy` header replaces it. */
  readonly referrerPolicy?: ReferrerPolicy | undefined;
  /** An http, https, socks5 or socks5h URL; `false` for none; or a function. Default: the environment's. */
  readonly proxy?: ProxyOption | undefined;
  /** A tough-cookie jar, read and written on every hop; `false` for none. Default: none. */
  readonly cookieJar?: CookieJarLike | false | undefined;
  /** Without a jar, keep the cookies that redirects set for the rest of that one chain. Default false. */
  readonly redirectCookies?: boolean | undefined;
  /**
   * Default `deny-redirect`: a chain that began at a public address cannot be redirected to a private one.
   * `deny` refuses every private address, `allow` none.
   */
  readonly privateAddresses?: 'deny-redirect' | 'deny' | 'allow' | undefined;
  /** Replaces the built-in test of which addresses are private. */
  readonly classifyAddress?: AddressClassifier | undefined;
  /** Under `privateAddresses: 'deny'`, allows a proxy that resolves names itself, or a `network`. Default false. */
  readonly trustProxy?: boolean | undefined;
  /** Certificate authorities and a client certificate. */
  readonly tls?: TlsOptions | undefined;
  /** Replaces `dns.lookup`. */
  readonly lookup?: LookupFunction | undefined;
  /**
   * Changes the headers of each hop and each try at the request's own origin, just before it is sent: the place to
   * sign. It may be async, within `headersTimeoutMs`. A request's hook runs after the client's. Default: none.
   */
  readonly beforeSend?: BeforeSend | undefined;
  /**
   * Answers each hop in place of the sockets: a mock, an in-process app, or `fetch`. As with a server, its answers are
   * shared and cached, so they must depend on the `Request` alone. Default: none.
   */
  readonly network?: Network | undefined;
}

/** What one request sends. */
export interface MessageOptions extends BodyOptions {
  /** In any letter case. Default `GET`. */
  readonly method?: string | undefined;
}

export const TRANSPORT_RULES: OptionRules<TransportOptions> = {
  headers: is.object,
  userAgent: is.string,
  keepAlive: is.boolean,
  http2: is.boolean,
  decode: is.boolean,
  connectTimeoutMs: is.timeout,
  headersTimeoutMs: is.timeout,
  idleTimeoutMs: is.timeout,
  redirect: oneOf('follow', 'manual', 'error'),
  maxRedirects: is.count,
  sensitiveHeaders: {
    expected: 'an array of header names',
    test: (value) => Array.isArray(value) && value.every(is.string.test),
  },
  referrer: {
    expected: 'an absolute URL',
    test: (value) => value instanceof URL || (typeof value === 'string' && URL.canParse(value)),
  },
  referrerPolicy: oneOf(...REFERRER_POLICIES),
  proxy: {
    expected: 'a URL, false or a function',
    test: (value) =>
      value === false || value instanceof URL || is.string.test(value) || is.function.test(value),
  },
  cookieJar: {
    expected: 'a tough-cookie CookieJar, or false',
    test: (value) =>
      value === false || is.function.test((value as Partial<CookieJarLike> | null)?.getCookieString),
  },
  redirectCookies: is.boolean,
  privateAddresses: oneOf('deny-redirect', 'deny', 'allow'),
  classifyAddress: is.function,
  trustProxy: is.boolean,
  tls: is.object,
  lookup: is.function,
  beforeSend: is.function,
  network: is.function,
};

export const MESSAGE_RULES: OptionRules<MessageOptions> = {
  method: is.string,
  body: is.anything,
  json: is.anything,
};
