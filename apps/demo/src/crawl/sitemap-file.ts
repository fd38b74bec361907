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

/** Reads a sitemap or an index, in XML or as a URL a line, gzipped or not. Throws for anything else. */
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

/** The parser forgives a bare `&`, which real sitemaps have, and expands no entity that a DTD declares. */
function readXml(text: string): SitemapFile {
  const locations: string[] = [];
  let depth = 0;
  let isIndex: boolean | undefined;
  let locationTag = '';
  let location: string | undefined;
  const parser = new Parser(
    {
      onopentagname(name) {
        if (++depth > MAX_ELEMENT_DEPTH) throw new Error(`Its elements nest over ${MAX_ELEMENT_DEPTH} deep`);
        if (depth === 1) {
          const [, prefix = '', root] = /^(.*:)?(urlset|sitemapindex)$/.exec(name) ?? [];
          if (root === undefined) throw new Error(`It is no sitemap: it begins with <${name}>`);
          isIndex = root === 'sitemapindex';
          locationTag = `${prefix}loc`;
        }
        // Any other `loc` is that of an image or a video.
        location = depth === 3 && name === locationTag ? '' : undefined;
      },
      ontext(piece) {
        if (location !== undefined) location += piece;
      },
      onclosetag(_, isImplied) {
        if (location !== undefined && !isImplied) locations.push(location.trim());
        location = undefined;
        depth--;
      },
    },
    { xmlMode: true, lowerCaseTags: true },
  );
  parser.end(text);
  if (isIndex === undefined) throw new Error('It is no sitemap: it has no elements');
  return { isIndex, locations };
}
