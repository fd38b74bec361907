import { ignoreRejection, NetError, toNetError } from '@netweir/core/internal';
import { bypassesProxy } from './no-proxy.js';

/**
 * A function is asked on every hop and every try; `attempt` is 0 at first and counts retries. It gives a URL,
 * `false` to go direct, or `undefined` to leave it to the environment.
 */
export type ProxyOption =
  string | URL | false | ((url: string, attempt: number) => string | URL | false | undefined);

const SCHEMES = ['http:', 'https:', 'socks:', 'socks5:', 'socks5h:'];

/** The proxy for one hop, with its credentials, if there is one. */
export function chooseProxy(option: ProxyOption | undefined, url: string, attempt: number): URL | undefined {
  let choice: string | URL | false | undefined;
  try {
    choice = typeof option === 'function' ? option(url, attempt) : option;
  } catch (cause) {
    throw toNetError(cause, 'PROXY', 'The `proxy` function threw');
  }
  // A promise is refused below, and may yet reject.
  if (typeof choice === 'object') ignoreRejection(choice);
  if (choice == null) return fromEnvironment(url);
  return choice === false ? undefined : parseProxy(choice, '`proxy`');
}

/** `host:port` means an HTTP proxy. The error never shows the value, which may hold a password. */
export function parseProxy(proxy: string | URL, source: string): URL {
  const text = typeof proxy === 'string' || proxy instanceof URL ? String(proxy).trim() : '';
  const url = URL.parse(text.includes('://') ? text : `http://${text}`);
  // An unescaped / ? or # in a password would make the user name pass for the host.
  if (
    url?.hostname &&
    SCHEMES.includes(url.protocol) &&
    !`${url.pathname}${url.search}${url.hash}`.includes('@')
  )
    return url;
  const expected = 'an http, https, socks, socks5 or socks5h URL, with any credentials percent-encoded';
  throw new NetError('INVALID_REQUEST', `${source} must be ${expected}`);
}

/** A proxy as messages name it: without its credentials. */
export function proxyName({ protocol, host }: URL): string {
  return `${protocol}//${host}`;
}

/** As curl reads it: a lower-case name wins, and an empty variable counts as unset. */
function fromEnvironment(url: string): URL | undefined {
  const { env } = process;
  const secure = url.startsWith('https:');
  const specific = secure ? env.https_proxy || env.HTTPS_PROXY : httpProxyVariable();
  const value = specific || env.all_proxy || env.ALL_PROXY;
  if (!value || bypassesProxy(env.no_proxy || env.NO_PROXY || '', new URL(url))) return undefined;
  return parseProxy(value, `The environment's ${specific ? (secure ? 'HTTPS' : 'HTTP') : 'ALL'}_PROXY`);
}

/** Under CGI, whoever sends the request sets `HTTP_PROXY`, by a `Proxy` header. On Windows both names are that one. */
function httpProxyVariable(): string | undefined {
  const { env } = process;
  const lowerCase = env.http_proxy;
  const value = lowerCase || env.HTTP_PROXY;
  if (!value || !env.REQUEST_METHOD) return value;
  return process.platform === 'win32' ? undefined : lowerCase;
}
