import { gunzipSync } from 'node:zlib';
import { legacyHookDecode } from '@exodus/bytes/encoding.js';
import { describeCause } from '@netweir/core/internal';
import { Parser } from 'htmlparser2';

/** The limit of sitemaps.org, after decompression. */
export const MAX_SITEMAP_BYTES = 50 * 2 ** 20;
const MAX_ELEMENT_DEPTH = 32;

export interface SitemapFile {
  /** Whether the locations are further sitemaps. */
  readonly isIndex: boolean;
  /** As they were written. */
  readonly locations: string[];
}

/** Reads a sitemap, an index, an RSS or Atom feed, or a URL a line, gzipped or not. Throws for anything else. */
export function readSitemapFile(bytes: Uint8Array): SitemapFile {
  const text = legacyHookDecode(
    bytes[0] === 0x1f && bytes[1] === 0x8b ? unzip(bytes) : bytes,
    'utf-8',
  ).trim();
  if (text.startsWith('<')) return readXml(text);
  return { isIndex: false, locations: text.match(/\S[^\r\n]*/g) ?? [] };
}

function unzip(bytes: Uint8Array): Uint8Array {
  try {
    return gunzipSync(bytes, { maxOutputLength: MAX_SITEMAP_BYTES });
  } catch (cause) {
    const isLarge = (cause as NodeJS.ErrnoException).code === 'ERR_BUFFER_TOO_LARGE';
    const reason = isLarge ? 'It unpacks to more than 50 MiB' : `Bad gzip data: ${describeCause(cause)}`;
    throw new Error(reason, { cause });
  }
}

/** For each root element, the path below it to a location. Any other `loc` or `link` is not that of a page. */
const LOCATION_PATHS = new Map([
  ['urlset', /^[^/]+\/loc$/],
  ['sitemapindex', /^[^/]+\/loc$/],
  ['rss', /^channel\/item\/link$/],
  ['rdf', /^item\/link$/],
  ['feed', /^entry\/link$/],
]);

/** The parser forgives a bare `&`, which real sitemaps have, and expands no entity that a DTD declares. */
function readXml(text: string): SitemapFile {
  const locations: string[] = [];
  const path: string[] = [];
  let [root, prefix] = ['', ''];
  let location: string | undefined;
  const parser = new Parser(
    {
      onopentag(name, { href, rel = 'alternate' }) {
        if (path.length === 0) {
          [, prefix = '', root = ''] = /^(.*:)?(.*)$/.exec(name)!;
          if (!LOCATION_PATHS.has(root)) throw new Error(`It is no sitemap: it begins with <${name}>`);
        }
        if (path.push(name.startsWith(prefix) ? name.slice(prefix.length) : name) > MAX_ELEMENT_DEPTH)
          throw new Error(`Its elements nest over ${MAX_ELEMENT_DEPTH} deep`);
        const isLocation = LOCATION_PATHS.get(root)!.test(path.slice(1).join('/'));
        location = isLocation && root !== 'feed' ? '' : undefined;
        if (isLocation && root === 'feed' && href && rel === 'alternate') locations.push(href.trim());
      },
      ontext(piece) {
        if (location !== undefined) location += piece;
      },
      onclosetag(_, isImplied) {
        if (location !== undefined && !isImplied) locations.push(location.trim());
        location = undefined;
        path.pop();
      },
    },
    { xmlMode: true, lowerCaseTags: true },
  );
  parser.end(text);
  if (root === '') throw new Error('It is no sitemap: it has no elements');
  return { isIndex: root === 'sitemapindex', locations };
}
