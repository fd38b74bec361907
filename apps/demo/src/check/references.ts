import { isHttpUrl } from '@netweir/core/internal';
import type { Page } from '@netweir/crawler';
import type { Link } from '@netweir/utility-fetch';
import { cssReferences } from '../load/css-references.js';
import { inlineCssOf } from '../load/inline-css.js';

/** On the site, a `page` is crawled and a `style` sheet is read. A `file` only has to answer. */
export type Use = 'page' | 'style' | 'file';

/** A URL that a page or a style sheet names: absolute and with its fragment, or as written if it is `invalid`. */
export interface Reference {
  readonly url: string;
  readonly use: Use | 'invalid';
}

/** These name a host or an endpoint, not something to GET. */
const NOT_FETCHED = /^(?:preconnect|dns-prefetch|pingback|webmention)$/;

/** All that a page refers to, and all that a fragment can point to in it. */
export async function readPage(
  page: Page,
  html: string,
): Promise<{ references: Reference[]; ids: Set<string> }> {
  const references: Reference[] = page.invalidUrls.map((url) => ({ url, use: 'invalid' }));
  for (const link of page.links) {
    const use = useOf(link);
    if (use) references.push({ url: link.url, use });
  }
  const { texts, baseUrl } = await inlineCssOf(html, page.finalUrl, { noscript: true });
  return {
    references: references.concat(texts.flatMap((css) => readCss(css, baseUrl))),
    ids: new Set(page.ids),
  };
}

export function readCss(css: string, baseUrl: string): Reference[] {
  return [...cssReferences(css, 'all')].flatMap(({ url, kind }): Reference[] => {
    const parsed = URL.parse(url, baseUrl);
    if (parsed === null) return [{ url, use: 'invalid' }];
    return isHttpUrl(parsed) ? [{ url: parsed.href, use: kind === 'style' ? kind : 'file' }] : [];
  });
}

function useOf({ kind, rel }: Link): Use | undefined {
  if (kind === 'stylesheet') return 'style';
  if (kind === 'navigation' || kind === 'frame') return 'page';
  if (kind !== 'related') return 'file';
  return rel.some((word) => NOT_FETCHED.test(word)) ? undefined : 'page';
}
