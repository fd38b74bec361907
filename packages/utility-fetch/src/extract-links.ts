import { NetError, parseHttpUrl } from '@netweir/core/internal';
import { BaseUrl } from './base-url.js';
import { ForeignContent } from './foreign-content.js';
import { addHtmlLinks, addSvgLinks, detached, keyword, type Link } from './link-rules.js';
import { TagScanner } from './tag-scanner.js';

export interface PageLinks {
  /** Links and subresources in the order of the markup, repeats included. */
  links: Link[];
  /** The http(s) URLs that are not in `links` because they cannot be parsed, as they were written. */
  invalidUrls: string[];
  /** What a fragment can point to: each `id`, and the `name` of each `<a>`. */
  ids: string[];
  /** With its white space collapsed. `undefined` if the page has none. */
  title: string | undefined;
  /** What the links were resolved against: the page's URL, or its `<base>`. */
  baseUrl: string;
  /** What `<meta name="robots">` asks. `none` sets both. */
  robots: { noindex: boolean; nofollow: boolean };
}

export interface LinkOptions {
  /** The page's `encoding`, in which browsers escape the query of its links. Default UTF-8. */
  readonly encoding?: string | undefined;
  /** Whether it came as `application/xhtml+xml`, where `<script/>` is a whole element. Default false. */
  readonly xhtml?: boolean | undefined;
  /** Your crawler's name in lower case. A `<meta>` of that name counts as `robots` does. */
  readonly agent?: string | undefined;
  /** Whether to read what is inside `<noscript>` too. Default false. */
  readonly noscript?: boolean | undefined;
}

/** Each link repeats the base URL, so a huge one times many links would fill the memory. */
const MAX_REPEATED_BASE_LENGTH = 32_000_000;
/** The start of an http(s) URL with a host of its own. Any other reference either parses or has another scheme. */
const NAMES_HOST = /^[\0- ]*(?:https?:|[/\\]{2})/i;

/**
 * Reads a page's links, subresources, ids and title without building a tree. Like a browser with scripting on, it
 * finds none in comments, scripts, `<textarea>`, `<noscript>` or a `<template>` that is no shadow root.
 * URLs that are not http(s) are left out.
 */
export function extractLinks(html: string, url: string | URL, options: LinkOptions = {}): PageLinks {
  if (typeof html !== 'string') {
    throw new NetError(
      'INVALID_REQUEST',
      '`html` must be a string, such as the `html` that fetchHtml returns',
    );
  }
  const pageUrl = parseHttpUrl(url);
  const { baseHref, links, ids, title, robots } = scan(html, options);
  const base = new BaseUrl(pageUrl, baseHref, options.encoding);
  if (links.length * base.href.length > MAX_REPEATED_BASE_LENGTH + 8 * html.length) {
    const reason = `${links.length} links on a base URL of ${base.href.length} characters are too much to resolve`;
    throw new NetError('TOO_LARGE', reason, { url: pageUrl.href });
  }
  const invalidUrls: string[] = [];
  const resolved = links.filter((link) => {
    const absolute = base.resolve(link.url);
    if (absolute !== undefined) link.url = absolute;
    else if (NAMES_HOST.test(link.url)) invalidUrls.push(detached(link.url));
    return absolute !== undefined;
  });
  return { links: resolved, invalidUrls, ids, title, baseUrl: base.href, robots };
}

function scan(
  html: string,
  { xhtml = false, agent = 'robots', noscript = false }: LinkOptions,
): Omit<PageLinks, 'baseUrl' | 'invalidUrls'> & { baseHref: string | undefined } {
  const links: Link[] = [];
  const ids: string[] = [];
  const robots = { noindex: false, nofollow: false };
  let title: string | undefined;
  let baseHref: string | undefined;
  let openTemplates = 0;

  const tag = new TagScanner(html);
  const foreign = new ForeignContent();
  while (tag.next(foreign.language !== 'html')) {
    const { name } = tag;
    if (tag.isEndTag) {
      foreign.end(tag);
      if (openTemplates > 0 && name === 'template') openTemplates--;
      continue;
    }
    const language = foreign.start(tag);
    if (openTemplates === 0) {
      const id = tag.attribute('id');
      if (id) ids.push(detached(id));
      if (language === 'svg') addSvgLinks(tag, links);
    }
    if (language !== 'html') continue;

    const isEmpty = xhtml && tag.isSelfClosing;
    if (name === 'template' && !isEmpty && (openTemplates > 0 || !isShadowRoot(tag))) openTemplates++;
    if (openTemplates === 0) {
      addHtmlLinks(tag, links);
      if (name === 'a') {
        const anchor = tag.attribute('name');
        if (anchor) ids.push(detached(anchor));
      } else if (name === 'base') baseHref ??= tag.attribute('href');
      else if (name === 'title') title ??= isEmpty ? '' : detached(collapse(tag.readText()));
      else if (name === 'meta' && ['robots', agent].includes(keyword(tag, 'name')))
        readRobots(keyword(tag, 'content'), robots);
    }
    if (!isEmpty && !(noscript && name === 'noscript')) tag.skipRawText();
  }
  return { baseHref, links, ids, title, robots };
}

function isShadowRoot(tag: TagScanner): boolean {
  return ['open', 'closed'].includes(keyword(tag, 'shadowrootmode'));
}

function collapse(text: string): string {
  return text.replace(/[\t\n\f\r ]+/g, ' ').replace(/^ | $/g, '');
}

function readRobots(content: string, robots: PageLinks['robots']): void {
  // The `none` of `max-image-preview: none` is a value and no directive.
  const directives = content.replace(/:\s*/g, ':').split(/[\s,;]+/);
  const isNone = directives.includes('none');
  robots.noindex ||= isNone || directives.includes('noindex');
  robots.nofollow ||= isNone || directives.includes('nofollow');
}
