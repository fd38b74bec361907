import { escapeAscii, type Params, withParams } from './build-url.js';
import { canonicalQuery, isUnreserved } from './canonical-query.js';
import { splitUrl } from './split-url.js';

/** An escape that may have another spelling, or a character that the URL parser leaves though RFC 3986 escapes it. */
const RESPELLED = /%(?![89A-F][\dA-F]|20)(?:[\da-fA-F]{2})?|[[\]^|]/g;
const CANONICAL_QUERY = /^\?[\w.~-]+(?:=[\w.~-]*)?$/;

/**
 * A fingerprint that is equal for URLs that mean the same: pairs sorted by key, then value, duplicates kept, one
 * spelling for each escape, no fragment. Use it to deduplicate, and request the original URL: a server may care
 * about the order.
 */
export function canonicalUrl(url: string | URL, params?: Params): string {
  const parts = splitUrl(url);
  const resource = canonicalResource(parts.resource);
  const query = withParams(parts.query, params);
  if (query === '' || CANONICAL_QUERY.test(query)) return resource + query;
  const sorted = canonicalQuery(query.slice(1));
  return sorted === '' ? resource : `${resource}?${sorted}`;
}

/** Reserved characters keep their spelling here: `/a%2Fb` is not `/a/b`. */
function canonicalResource(resource: string): string {
  if (resource.search(RESPELLED) < 0) return resource;
  const pathAt = resource.indexOf('/', 'https://'.length);
  return resource.slice(0, pathAt) + resource.slice(pathAt).replace(RESPELLED, respell);
}

function respell(match: string): string {
  if (match.length === 1) return escapeAscii(match);
  const character = String.fromCharCode(parseInt(match.slice(1), 16));
  return isUnreserved(character) ? character : match.toUpperCase();
}
