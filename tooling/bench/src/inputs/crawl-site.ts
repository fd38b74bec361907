import { loadPages } from './pages.js';
import type { Site } from './site.js';

const CHILDREN = 8;
const SLOT = '/link-slot';

/** The value of an `href`, or of a frame's `src`, without its quotes. */
const LINK = /([\s"':]href|<i?frame\b[^>]*?\ssrc)\s*=\s*(?:(")[^"<>]*(?=")|(')[^'<>]*(?=')|[^\s<>"'\\&]+)/gi;
const AUTHORITY = /(?:https?:)?\/\/[\w.@:-]+/gi;
/** Tags that send a crawler elsewhere, or tell it to stop. */
const STEERING = /<base\b[^>]*>|<meta\b[^>]*(?:refresh|robots)[^>]*>/gi;
const TITLE = /<title\b[^>]*>[^<]*<\/title>/i;

/** Titles by URL. The first is the start page. */
export type CrawlSite = Record<string, string>;

/**
 * Serves `count` gzipped pages. Their own links lead to earlier pages, and links at their very end to later
 * ones, so only a crawler that reads pages whole finds them all.
 */
export async function serveCrawlSite(site: Site, count: number): Promise<CrawlSite> {
  const origin = site.nginx.http;
  const pathOf = (page: number): string => `/crawl/topic-${page % 10}/story-${page}.html`;
  const templates = await Promise.all((await loadPages(site)).map((html) => confine(html, origin)));
  const titles: CrawlSite = {};
  for (let page = 0; page < count; page++) {
    const title = `Page ${page}`;
    let html = templates[page % templates.length]!.replace(TITLE, `<title>${title}</title>`);
    html = html.replaceAll(SLOT, () => (site.pick(2) ? origin : '') + pathOf(site.pick(page + 1)));
    for (let child = page * CHILDREN + 1; child <= (page + 1) * CHILDREN && child < count; child++) {
      html += `<a href="${pathOf(child)}">More</a>`;
    }
    await site.serve(pathOf(page), html, { gzip: true });
    titles[origin + pathOf(page)] = title;
  }
  return titles;
}

/** Makes every link a slot and every host `origin`. Throws if either kind of parser still sees another link. */
async function confine(page: string, origin: string): Promise<string> {
  const html = (TITLE.test(page) ? page : `<title></title>${page}`)
    .replace(STEERING, '')
    .replace(LINK, `$1=$2$3${SLOT}`)
    .replace(AUTHORITY, origin);
  for (const { load } of [await import('cheerio'), await import('cheerio/slim')]) {
    for (const { name, attribs } of load(html)('[href], iframe[src], frame[src]')) {
      const link = attribs.href ?? attribs.src;
      if (link !== SLOT && link !== '') throw new Error(`A <${name}> of a page still links to ${link}`);
    }
  }
  return html;
}
