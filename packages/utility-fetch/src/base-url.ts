import { percentEncodeAfterEncoding } from '@exodus/bytes/whatwg.js';
import { isHttpUrl } from '@netweir/core/internal';
import { isSerialized } from './split-url.js';

const OTHER_SCHEME = /^(?!https?:)[a-z][a-z\d+.-]*:/i;
/** No host name is longer than 253 bytes, and the time to convert a Unicode one grows with its square. */
const MAX_AUTHORITY_LENGTH = 1024;
const AUTHORITY = /^[\0- ]*(?:[a-z][a-z\d+.-]*:[/\\]*|[/\\]{2,})([^/\\?#]*)/i;

const QUERY = /^([^?#]*\?)([^#]*)/;
/** Pages in these encodings have their queries escaped in UTF-8. */
const UNICODE = /^(?:utf-|replacement)/i;

/** What the URLs of a page are relative to. */
export class BaseUrl {
  readonly href: string;
  readonly #protocol: string;
  readonly #origin: string;
  readonly #directory: string;
  readonly #withoutFragment: string;
  readonly #legacyEncoding: string | undefined;

  /** `baseHref` is that of the page's first `<base>`. It counts only if it leads to an http(s) URL. */
  constructor(page: URL, baseHref?: string, encoding = 'utf-8') {
    this.#legacyEncoding = UNICODE.test(encoding) ? undefined : encoding;
    const url = (baseHref === undefined ? undefined : parse(baseHref, page.href)) ?? page;
    this.href = url.href;
    this.#protocol = url.protocol;
    this.#origin = this.href.slice(0, this.href.indexOf('/', 'https://'.length));
    this.#directory = this.#origin + url.pathname.slice(0, url.pathname.lastIndexOf('/') + 1);
    this.#withoutFragment = this.href.split('#', 1)[0]!;
  }

  /** The absolute URL, if `reference` leads to an http(s) one. */
  resolve(reference: string): string | undefined {
    const joined = this.#join(reference);
    if (joined !== undefined && isSerialized(joined)) return joined;
    if (OTHER_SCHEME.test(reference)) return undefined;
    return parse(this.#legacyEncoding ? escapeQuery(reference, this.#legacyEncoding) : reference, this.href)
      ?.href;
  }

  /** Right whenever the result needs no further normalizing. */
  #join(reference: string): string | undefined {
    if (reference.startsWith('//')) return this.#protocol + reference;
    if (reference.startsWith('/')) return this.#origin + reference;
    if (reference.startsWith('#')) return this.#withoutFragment + reference;
    // Joined from two parts, the URL is a string of its own and does not keep the page in memory.
    if (reference.includes(':')) return reference.slice(0, 1) + reference.slice(1);
    return reference === '' || reference.startsWith('?') ? undefined : this.#directory + reference;
  }
}

/** Escapes the query's characters outside ASCII. The multi-byte encoders come with the decoder that read the page. */
function escapeQuery(reference: string, encoding: string): string {
  const escape = (text: string): string => {
    return percentEncodeAfterEncoding(encoding, text, ` "#'<>`);
  };
  return reference.replace(
    QUERY,
    (_, head: string, query: string) => head + query.replace(/[\x80-\uffff]+/g, escape),
  );
}

function parse(reference: string, base: string): URL | undefined {
  if (reference.length > MAX_AUTHORITY_LENGTH) {
    const authority = AUTHORITY.exec(reference.replace(/[\t\n\r]/g, ''))?.[1] ?? '';
    if (authority.length > MAX_AUTHORITY_LENGTH) return undefined;
  }
  const url = URL.parse(reference, base);
  return url && isHttpUrl(url) ? url : undefined;
}
