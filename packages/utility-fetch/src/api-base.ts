import { isHttpUrl, NetError, parseHttpUrl } from '@netweir/core/internal';

/** `https://host/…` or `//host/…`. Anything else is a path, even `users:search`. */
const NAMES_A_HOST = /^(?:[a-z][a-z\d+.-]*:)?[/\\]{2}/i;
/** A `.` or `..` segment, in any spelling that a URL parser knows. */
const DOT_SEGMENT = /^(?:[^?#]*[/\\])?(?:\.|%2e){1,2}(?:[/\\?#]|[\0- ]*$)/i;

/** A client's `baseUrl`: the folder that its paths lie in, and the only origin that it calls. */
export class ApiBase {
  readonly #url: URL;
  readonly #folder: string;

  /** Throws `INVALID_REQUEST`. */
  constructor(baseUrl: string | URL) {
    const url = URL.parse(String(baseUrl));
    if (url === null || !isHttpUrl(url) || /[?#]/.test(url.href)) {
      const reason = '`baseUrl` must be an absolute http(s) URL with no query or fragment';
      throw new NetError('INVALID_REQUEST', reason);
    }
    this.#url = url;
    this.#folder = url.href.endsWith('/') ? url.href : `${url.href}/`;
  }

  /** Throws `BLOCKED` for another origin, which would be sent the client's headers, certificate and signature. */
  resolve(target: string | URL): URL {
    const reference = typeof target === 'string' ? target : parseHttpUrl(target).href;
    const { href, origin, username, password } = this.#url;
    if (reference === '' || reference.startsWith('?')) return parseHttpUrl(href + reference);
    if (!NAMES_A_HOST.test(reference)) return this.#append(reference);
    const url = parseHttpUrl(reference, href);
    if (url.origin !== origin) {
      const reason = `The URL is outside the origin of \`baseUrl\`, ${origin}; use a client without one for it`;
      throw new NetError('BLOCKED', reason, { url: url.href });
    }
    return url.username || url.password ? url : Object.assign(url, { username, password });
  }

  /** `encodeURIComponent` leaves an id of `..` as it is, which would turn the request on the resource above. */
  #append(path: string): URL {
    if (DOT_SEGMENT.test(path.replace(/[\t\n\r]/g, '').replace(/^\.\//, '')))
      throw new NetError(
        'INVALID_URL',
        'A path under `baseUrl` must have no `.` or `..` segment; give an absolute URL',
      );
    return parseHttpUrl(this.#folder + path.replace(/^\//, ''));
  }
}
