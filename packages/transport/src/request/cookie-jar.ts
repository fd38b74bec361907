/** The part of tough-cookie's `CookieJar` that is used. */
export interface CookieJarLike {
  getCookieString(url: string): Promise<string>;
  setCookie(cookie: string, url: string, options: { ignoreError: boolean }): Promise<unknown>;
  getCookieStringSync?(url: string): string;
}

/** Browsers keep no cookie for longer than 400 days. */
const MAX_AGE_S = 400 * 24 * 3600;

/**
 * Stores one `Set-Cookie` value. One that is malformed, or not this URL's to set, is ignored, as in a browser.
 * tough-cookie differs from browsers in two ways, which are made up for here: it counts `Max-Age` from a cookie's
 * last use, and it decodes the escapes in a URL's path but not those in a cookie's `Path`.
 */
export async function storeCookie(jar: CookieJarLike, setCookie: string, url: string): Promise<void> {
  const [pair, ...given] = setCookie.split(';');
  const attributes: string[] = [];
  let expires: Date | undefined;
  for (const attribute of given) {
    const maxAge = /^\s*max-age\s*=\s*(-?\d+)\s*$/i.exec(attribute)?.[1];
    if (maxAge === undefined)
      attributes.push(/^\s*path\s*=/i.test(attribute) ? decoded(attribute) : attribute);
    else
      expires = new Date(Number(maxAge) > 0 ? Date.now() + Math.min(Number(maxAge), MAX_AGE_S) * 1000 : 1000);
  }
  // The last `Expires` counts. It has whole seconds only, so it is rounded up, and then set exactly.
  if (expires) attributes.push(` Expires=${new Date(expires.getTime() + 999).toUTCString()}`);
  const stored = await jar.setCookie([pair, ...attributes].join(';'), url, { ignoreError: true });
  if (expires && typeof stored === 'object' && stored !== null && 'expires' in stored)
    stored.expires = expires;
}

/** The `Cookie` value for hand-set cookies and a jar's together. The jar's replace those of the same name. */
export function mergeCookies(handSet: string | undefined, fromJar: string): string {
  if (!handSet) return fromJar;
  const nameOf = (cookie: string): string => cookie.split('=', 1)[0]!.trim();
  const replaced = new Set(fromJar.split(';').map(nameOf));
  const kept = handSet.split(';').filter((cookie) => cookie.trim() && !replaced.has(nameOf(cookie)));
  return [...kept.map((cookie) => cookie.trim()), fromJar].join('; ');
}

function decoded(path: string): string {
  try {
    const text = decodeURI(path);
    return /\p{Cc}/u.test(text) ? path : text;
  } catch {
    // tough-cookie leaves a URL's path as it is in this case too.
    return path;
  }
}
