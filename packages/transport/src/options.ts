import type { LookupFunction } from 'node:net';
import { type HeadersInput, is, oneOf, type OptionRules } from '@netweir/core/internal';
import type { AddressClassifier } from './connect/address-guard.js';
import type { ProxyOption } from './connect/proxy-choice.js';
import type { TlsOptions } from './connect/tls-profile.js';
import type { CookieJarLike } from './request/chain-cookies.js';
import type { RequestBodyInput } from './request/request-body.js';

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
  /** Dropped when a redirect changes origin, as `Authorization`, `Cookie`, `X-Api-Key` and `Api-Key` always are. Default: none. */
  readonly sensitiveHeaders?: readonly string[] | undefined;
  /** An http, https, socks5 or socks5h URL; `false` for none; or a function. Default: the environment's. */
  readonly proxy?: ProxyOption | undefined;
  /** A tough-cookie jar, read and written on every hop. Default: none. */
  readonly cookieJar?: CookieJarLike | undefined;
  /** Without a jar, keep the cookies that redirects set for the rest of that one chain. Default false. */
  readonly redirectCookies?: boolean | undefined;
  /**
   * Default `deny-redirect`: a chain that began at a public address cannot be redirected to a private one.
   * `deny` refuses every private address, `allow` none.
   */
  readonly privateAddresses?: 'deny-redirect' | 'deny' | 'allow' | undefined;
  /** Replaces the built-in test of which addresses are private. */
  readonly classifyAddress?: AddressClassifier | undefined;
  /** Under `privateAddresses: 'deny'`, allows a proxy that resolves names itself. Default false. */
  readonly trustProxy?: boolean | undefined;
  /** Certificate authorities and a client certificate. The object is read once, when it is first used. */
  readonly tls?: TlsOptions | undefined;
  /** Replaces `dns.lookup`. */
  readonly lookup?: LookupFunction | undefined;
}

/** What one request sends. */
export interface MessageOptions {
  /** In any letter case. Default `GET`. */
  readonly method?: string | undefined;
  /** A string, bytes, `URLSearchParams`, `FormData`, a `Blob`, or a stream, which can be sent only once. */
  readonly body?: RequestBodyInput | null | undefined;
  /** Sent as `application/json`, in place of `body`. */
  readonly json?: unknown;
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
  proxy: {
    expected: 'a URL, false or a function',
    test: (value) =>
      value === false || value instanceof URL || is.string.test(value) || is.function.test(value),
  },
  cookieJar: {
    expected: 'a tough-cookie CookieJar',
    test: (value) => is.function.test((value as Partial<CookieJarLike> | null)?.getCookieString),
  },
  redirectCookies: is.boolean,
  privateAddresses: oneOf('deny-redirect', 'deny', 'allow'),
  classifyAddress: is.function,
  trustProxy: is.boolean,
  tls: is.object,
  lookup: is.function,
};

export const MESSAGE_RULES: OptionRules<MessageOptions> = {
  method: is.string,
  body: is.anything,
  json: is.anything,
};
