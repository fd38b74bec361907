import { describeCause, httpStatusError, NetError } from '@netweir/core/internal';
import { canonicalUrl } from '@netweir/utility-fetch';
import { explain } from '../shared-settings.js';
import { counted } from '../terminal/text.js';
import { bareUrl } from './bare-url.js';
import { type Client, Errand } from './client.js';
import { MAX_SITEMAP_BYTES, readSitemapFile, type SitemapFile } from './sitemap-file.js';

const MAX_NESTED_INDEXES = 3;
const MAX_FILES = 5000;
const MAX_URLS = 1_000_000;

const REFUSALS = {
  scope: 'It is on another origin',
  robots: 'robots.txt disallows it',
  length: 'Its URL is too long',
};

/**
 * The pages that the sitemaps of the crawl's origins list, a file at a time, always in the same order. A file that
 * cannot be read, and a limit that is reached, are warned of and end nothing.
 */
export async function* sitemapPages(
  client: Client,
  warn: (message: string) => void,
): AsyncGenerator<{ sitemap: string; urls: string[] }> {
  const files = new Map<string, { url: string; from: string; nesting: number }>();
  let hasMoreFiles = false;
  const note = (urls: string[], from: string, nesting: number): void => {
    for (const url of urls) {
      const key = canonicalUrl(url);
      if (files.has(key)) continue;
      if (files.size < MAX_FILES) files.set(key, { url, from, nesting });
      else hasMoreFiles = true;
    }
  };
  for (const origin of client.scope.origins) {
    const robotsUrl = `${origin}/robots.txt`;
    const named = httpUrls(client.robots.loaded(origin)?.sitemaps ?? [], robotsUrl);
    note(named.length > 0 ? named : [`${origin}/sitemap.xml`], robotsUrl, 0);
  }

  let room = MAX_URLS;
  for (const { url: sitemap, from, nesting } of files.values()) {
    const file = await fetchSitemap(client, sitemap, from);
    if (typeof file === 'string') {
      warn(`The sitemap ${sitemap} is left out. ${file}`);
      continue;
    }
    if (file.locations.length === 0) warn(`The sitemap ${sitemap} lists nothing`);
    const urls = httpUrls(file.locations.slice(0, room));
    const invalid = Math.min(file.locations.length, room) - urls.length;
    if (invalid > 0) warn(`The sitemap ${sitemap} has ${counted(invalid, 'location')} with no http(s) URL`);
    if (!file.isIndex) {
      const foreign = urls.filter((url) => !client.scope.hasOrigin(url)).length;
      if (foreign > 0) warn(`The sitemap ${sitemap} lists ${counted(foreign, 'URL')} on other origins`);
      yield { sitemap, urls };
    } else if (nesting < MAX_NESTED_INDEXES) note(urls, sitemap, nesting + 1);
    else warn(`The sitemap ${sitemap} is left out. Indexes nest over ${MAX_NESTED_INDEXES} deep`);
    room -= file.locations.length;
    if (room < 0) return warn(`Only the first ${counted(MAX_URLS, 'location')} of the sitemaps are read`);
  }
  if (hasMoreFiles) warn(`Only the first ${counted(MAX_FILES, 'sitemap')} are read`);
}

/** The file, or why there is none. */
async function fetchSitemap(client: Client, url: string, from: string): Promise<SitemapFile | string> {
  const errand = new Errand('sitemap', from);
  try {
    const response = await client.fetch(url, errand, { maxBytes: MAX_SITEMAP_BYTES });
    if (!response.ok) throw httpStatusError(response);
    return readSitemapFile(response.body);
  } catch (error) {
    client.signal.throwIfAborted();
    const { refusal } = errand;
    if (typeof refusal === 'string') return REFUSALS[refusal as keyof typeof REFUSALS];
    const cause = refusal ?? error;
    if (!(cause instanceof NetError)) return describeCause(cause);
    return cause.code === 'TOO_LARGE' ? 'It is larger than 50 MiB' : explain(cause);
  }
}

function httpUrls(locations: readonly string[], base?: string): string[] {
  return locations.flatMap((location) => {
    const href = location === '' ? '' : (URL.parse(location, base)?.href ?? '');
    return /^https?:/.test(href) ? bareUrl(href) : [];
  });
}
