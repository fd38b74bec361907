import { describeCause } from '@netweir/core/internal';
import { originOf } from '@netweir/scheduler/internal';
import { canonicalUrl } from '@netweir/utility-fetch';
import { bareUrl } from './bare-url.js';
import type { Client, Kind } from './client.js';
import type { Finding } from './frontier.js';
import { OriginDown } from './health.js';
import type { SkipReason } from './page.js';
import type { Errand } from './sender.js';
import { MAX_SITEMAP_BYTES, readSitemapFile, type SitemapFile } from './sitemap-file.js';

const MAX_NESTED_INDEXES = 3;
const MAX_FILES = 5000;
const MAX_URLS = 1_000_000;

const REFUSALS = {
  scope: 'It is on another origin',
  filter: 'It is filtered out',
  robots: 'robots.txt disallows it',
  length: 'Its URL is too long',
};

interface Source {
  readonly url: string;
  readonly from: string;
  readonly kind: Kind;
  readonly nesting: number;
}

/**
 * The pages that an origin's sitemaps list, a file at a time, always in the same order. A file that cannot be read,
 * and a limit that is reached, are warned of and end nothing.
 */
export async function readSitemaps(client: Client, origin: string, errand: Errand): Promise<Finding[]> {
  const { warn } = client.settings;
  const files = new Map<string, Source>();
  const robotsUrl = `${origin}/robots.txt`;
  const named = httpUrls(client.robots.loaded(origin)?.sitemaps ?? [], robotsUrl);
  const namedOrigins = new Set(named.map(originOf));
  const note = (urls: string[], from: string, nesting: number): void => {
    for (const url of urls) {
      const key = canonicalUrl(url);
      if (files.has(key)) continue;
      const kind = namedOrigins.has(originOf(url)) ? 'named sitemap' : 'sitemap';
      if (files.size < MAX_FILES) files.set(key, { url, from, kind, nesting });
      else warn(`Only the first ${MAX_FILES} sitemaps of ${origin} are read`);
    }
  };
  note(named.length > 0 ? named : [`${origin}/sitemap.xml`], robotsUrl, 0);

  const found: Finding[] = [];
  let room = MAX_URLS;
  for (const source of files.values()) {
    const { url: sitemap, nesting } = source;
    const file = await fetchSitemap(client, source, errand).catch((error: unknown) => {
      // A host that only keeps the site's sitemaps must not keep the crawl from the site.
      if (!(error instanceof OriginDown) || originOf(sitemap) === origin) throw error;
      return client.origins.describe(error.answer, error.message);
    });
    if (typeof file === 'string') {
      warn(`The sitemap ${sitemap} is left out. ${file}`);
      continue;
    }
    if (file.locations.length === 0) warn(`The sitemap ${sitemap} lists nothing`);
    const urls = httpUrls(file.locations.slice(0, room));
    const invalid = Math.min(file.locations.length, room) - urls.length;
    if (invalid > 0) warn(`The sitemap ${sitemap} has ${counted(invalid, 'location')} with no http(s) URL`);
    if (!file.isIndex) {
      const foreign = urls.filter((url) => !client.scope.has(originOf(url))).length;
      if (foreign > 0) warn(`The sitemap ${sitemap} lists ${counted(foreign, 'URL')} on other origins`);
      found.push({ from: sitemap, depth: 0, urls });
    } else if (nesting < MAX_NESTED_INDEXES) note(urls, sitemap, nesting + 1);
    else warn(`The sitemap ${sitemap} is left out. Indexes nest over ${MAX_NESTED_INDEXES} deep`);
    room -= file.locations.length;
    if (room < 0) {
      warn(`Only the first ${counted(MAX_URLS, 'location')} of the sitemaps of ${origin} are read`);
      break;
    }
  }
  return found;
}

/** The file, or why there is none. */
async function fetchSitemap(
  client: Client,
  { url, from, kind }: Source,
  errand: Errand,
): Promise<SitemapFile | string> {
  const { answer, refusal } = await client.get(
    kind,
    url,
    from,
    (target, options) => client.sender.fetcher.fetch(target, { ...options, maxBytes: MAX_SITEMAP_BYTES }),
    errand,
  );
  if (refusal)
    return typeof refusal === 'string' ? REFUSALS[refusal as SkipReason] : client.describeRobots(refusal);
  if (answer!.error?.code === 'TOO_LARGE') return 'It is larger than 50 MiB';
  const { body } = answer!;
  if (!body?.ok || body.truncated) return client.origins.describe(answer!);
  try {
    return readSitemapFile(body.body);
  } catch (error) {
    return describeCause(error);
  }
}

function httpUrls(locations: readonly string[], base?: string): string[] {
  return locations.flatMap((location) => {
    const href = location === '' ? '' : (URL.parse(location, base)?.href ?? '');
    return /^https?:/.test(href) ? bareUrl(href) : [];
  });
}

function counted(count: number, noun: string): string {
  return `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`;
}
