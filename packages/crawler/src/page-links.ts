import type { NetHeaders } from '@netweir/core';
import { escapeHeaderBytes } from '@netweir/scheduler/internal';
import { extractLinks, type HtmlPage, type Link, type PageLinks } from '@netweir/utility-fetch';
import { PRODUCT_TOKEN } from './robots-rules.js';

/** Directives of `X-Robots-Tag` that have a value, and so look like the name of a crawler. */
const WITH_VALUE = /^(?:max-|unavailable_after)/;

/** What a page's markup and its `Refresh` and `X-Robots-Tag` headers say. */
export function readLinks(
  page: HtmlPage,
  contentType: string | null,
  noscript: boolean | undefined,
): PageLinks {
  const xhtml = contentType === 'application/xhtml+xml';
  const found = extractLinks(page.html, page.url, {
    encoding: page.encoding,
    xhtml,
    noscript,
    agent: PRODUCT_TOKEN,
  });
  return readHeaderLinks(page.headers, page.url, found);
}

/** Adds to `found` what the headers say, which is all there is for a response that is not HTML. */
export function readHeaderLinks(headers: NetHeaders, url: string, found = extractLinks('', url)): PageLinks {
  for (const refresh of headers.getAll('refresh')) {
    // The header means what the same value does in a <meta>.
    const content = escapeHeaderBytes(refresh).replaceAll('&', '&amp;').replaceAll('"', '&quot;');
    found.links.push(...extractLinks(`<meta http-equiv=refresh content="${content}">`, url).links);
  }
  for (const value of headers.getAll('x-robots-tag')) {
    let isForUs = true;
    for (const part of value.toLowerCase().split(',')) {
      const [, agent, directive] = /^\s*(?:([\w-]+)\s*:)?\s*(.*)$/s.exec(part)!;
      if (agent !== undefined && WITH_VALUE.test(agent)) continue;
      if (agent !== undefined) isForUs = agent === PRODUCT_TOKEN;
      found.robots.noindex ||= isForUs && /\b(?:noindex|none)\b/.test(directive!);
      found.robots.nofollow ||= isForUs && /\b(?:nofollow|none)\b/.test(directive!);
    }
  }
  return found;
}

export function leadsToPage({ kind, rel }: Link): boolean {
  if (kind === 'related') return rel.includes('next') || rel.includes('prev');
  return kind === 'navigation' || kind === 'frame';
}
