import { parseHttpUrl } from '@netweir/core/internal';
import { basicCredentials } from './credentials.js';

export interface Target {
  /** Without credentials or fragment, so it is the origin followed by exactly what goes on the wire. */
  readonly url: string;
  readonly origin: string;
  /** The credentials that were in the URL, as an `Authorization` value. */
  readonly authorization: string | undefined;
}

/** A path and query that the URL parser leaves as they are: no character that it escapes, and no dot segment. */
const PLAIN_PATH = /(?:\/(?!\.|%2e)[\w\-.~%!$&()*+,;=:]*)+(?:\?[\w\-.~%!$&()*+,;=:/?]*)?$/iy;
const MAX_PLAIN_LENGTH = 2048;

/** The origin of the latest URL that was parsed. Runs of requests to one origin are the common case. */
let latestOrigin = '';

export function parseTarget(input: string | URL, base?: string): Target {
  if (typeof input === 'string' && isPlainAtLatestOrigin(input))
    return { url: input, origin: latestOrigin, authorization: undefined };
  const parsed = parseHttpUrl(input, base);
  let authorization: string | undefined;
  if (parsed.href.includes('@')) {
    authorization = basicCredentials(parsed);
    parsed.username = parsed.password = '';
  }
  const { href } = parsed;
  const fragment = href.indexOf('#');
  latestOrigin = originOf(href);
  return { url: fragment < 0 ? href : href.slice(0, fragment), origin: latestOrigin, authorization };
}

/** Such a URL needs no parsing, which would be a twentieth of the cost of a small request. */
function isPlainAtLatestOrigin(url: string): boolean {
  PLAIN_PATH.lastIndex = latestOrigin.length;
  return (
    latestOrigin !== '' &&
    url.length <= MAX_PLAIN_LENGTH &&
    url.startsWith(latestOrigin) &&
    PLAIN_PATH.test(url)
  );
}

/** The origin of an http(s) URL that has been through the parser and has no credentials. */
export function originOf(url: string): string {
  return url.slice(0, url.indexOf('/', 'https://'.length));
}

/** A URL from a header, ready to parse. Header values are latin1, so each such character is one byte as it was sent. */
export function escapeHeaderBytes(value: string): string {
  return value.replace(/[\x80-\xff]/g, (byte) => `%${byte.charCodeAt(0).toString(16).toUpperCase()}`);
}

/** A URL's host as sockets want it: an IPv6 address has no brackets. */
export function bareHost({ hostname }: Pick<URL, 'hostname'>): string {
  return hostname.startsWith('[') ? hostname.slice(1, -1) : hostname;
}

export function portOf({ port, protocol }: URL): number {
  return Number(port || (protocol === 'https:' ? 443 : protocol === 'http:' ? 80 : 1080));
}
