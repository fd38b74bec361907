import { parseHttpUrl } from '@netweir/core/internal';

const OCTET = /(?:25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d)/.source;
const NAME = /(?:(?!xn--)[a-z\d-]+\.)*(?!xn--)[a-z][a-z\d-]*/.source;
const PORT = /(?::(?!80\/|443\/)(?:[1-5]\d{4}|[1-9]\d{0,3}))?/.source;
const PATH = /(?:\/(?!\.|%2[eE])[\w.~!$&'()*+,;=:@%-]*)+/.source;
const QUERY_AND_FRAGMENT = /(?:[?#][\w.~!$&()*+,;=:@%/?#[\]-]*)?/.source;
const SERIALIZED = new RegExp(
  `^https?://(?:${NAME}|(?:${OCTET}\\.){3}${OCTET})${PORT}${PATH}${QUERY_AND_FRAGMENT}$`,
);
/** Keeps the backtracking stack of the pattern small. */
const MAX_MATCHED_LENGTH = 4096;

/**
 * Whether the URL parser is sure to return this http(s) URL unchanged, which is so for most URLs and several
 * times quicker to see than to parse. `false` only means that the parser must be asked.
 */
export function isSerialized(url: string): boolean {
  return url.length <= MAX_MATCHED_LENGTH && SERIALIZED.test(url);
}

export interface UrlParts {
  /** From the scheme to the end of the path, as the URL parser writes it. */
  readonly resource: string;
  /** As it was written, with its `?`. Empty if there is none. */
  readonly query: string;
  /** As it was written, with its `#`. Empty if there is none. */
  readonly fragment: string;
}

/** Splits an absolute http(s) URL. Anything else is `INVALID_URL`: no query or fragment can make a URL so. */
export function splitUrl(url: string | URL): UrlParts {
  const text = withoutIgnored(String(url));
  let fragmentAt = text.indexOf('#');
  if (fragmentAt < 0) fragmentAt = text.length;
  let queryAt = text.indexOf('?');
  if (queryAt < 0 || queryAt > fragmentAt) queryAt = fragmentAt;

  const written = text.slice(0, queryAt);
  const resource = isSerialized(written) ? written : parseHttpUrl(text).href.split(/[?#]/, 1)[0]!;
  return { resource, query: text.slice(queryAt, fragmentAt), fragment: text.slice(fragmentAt) };
}

/** The URL parser ignores tabs and line breaks anywhere, and spaces and controls at the end. */
function withoutIgnored(text: string): string {
  let end = text.length;
  while (end > 0 && text.charCodeAt(end - 1) <= 0x20) end--;
  const trimmed = text.slice(0, end);
  const isBroken = trimmed.includes('\n') || trimmed.includes('\t') || trimmed.includes('\r');
  return isBroken ? trimmed.replace(/[\t\n\r]/g, '') : trimmed;
}
