import { canonicalUrl } from '@netweir/utility-fetch';

const MAX_REPEATS = 3;
/** A small number after `session_id` names a talk or a lesson. */
const SESSION_NAME =
  '(?:jsessionid|phpsessid|aspsessionid[a-z]*|session_?id(?!=\\d{1,6}(?:&|$))|oscsid|zenid|cfid|cftoken)';
const MAY_HAVE_SESSION = /sess|sid=|zenid=|cfid=|cftoken=|\/\([a-z]\(/i;
const SESSION_IN_QUERY = new RegExp(`(?<=[?&])(?:${SESSION_NAME}=[^&]*|sid=[\\da-f]{32})(?:&|$)`, 'gi');
/** Java's `;jsessionid=…` and ASP.NET's `/(S(…))`. */
const SESSION_IN_PATH = /;jsessionid=[^/?;]*|\/\((?:[a-z]\([\w-]{24}\))+\)(?=\/)/gi;

/** Whether one path segment comes more than three times, as when a relative link leads ever deeper. */
export function hasRepeatingSegments(url: string): boolean {
  let slashes = 0;
  for (let at = url.indexOf('/', 'https://'.length); at >= 0; at = url.indexOf('/', at + 1)) slashes++;
  if (slashes <= MAX_REPEATS) return false;
  const counts = new Map<string, number>();
  for (const segment of url.split('?', 1)[0]!.split('/').slice(3)) {
    // Ids and hashes are often split into short segments, which repeat by chance.
    const count = (counts.get(segment) ?? 0) + (/^[\da-f]{1,2}$/i.test(segment) ? 1 / 4 : 1);
    if (count > MAX_REPEATS) return true;
    counts.set(segment, count);
  }
  return false;
}

export function withoutSessionId(url: string): string {
  if (!MAY_HAVE_SESSION.test(url)) return url;
  const stripped = url.replace(SESSION_IN_PATH, '').replace(SESSION_IN_QUERY, '');
  return stripped === url ? url : stripped.replace(/[?&]$/, '');
}

/** The same for URLs that differ only in spelling or in a session id. */
export function keyWithoutSessionId(url: string): string {
  return canonicalUrl(withoutSessionId(url));
}
