import type { TagScanner } from './tag-scanner.js';

/**
 * - `navigation`: a page that a reader can go to: `<a>`, `<area>`, a `<meta>` refresh.
 * - `frame`, `stylesheet`, `script`: what the name says.
 * - `image`: also icons, posters, the file of an SVG `<use>` and each candidate of a `srcset`.
 * - `media`: video, audio, tracks, `<embed>` and `<object>`.
 * - `font`, `preload`: a `preload` of a font, and of anything else or a `modulepreload`.
 * - `prefetch`: wanted for a later page.
 * - `related`: any other `<link>`, such as `canonical`, `alternate`, `next` or `preconnect`.
 */
export type LinkKind =
  | 'navigation'
  | 'frame'
  | 'stylesheet'
  | 'script'
  | 'image'
  | 'media'
  | 'font'
  | 'preload'
  | 'prefetch'
  | 'related';

/** `blocking` stops the parser. `inert` is never loaded: `nomodule`, or a type that is not JavaScript. */
export type ScriptMode = 'blocking' | 'async' | 'defer' | 'module' | 'inert';

export interface Link {
  /** Absolute, http or https, with its fragment. */
  url: string;
  kind: LinkKind;
  /** The element's name, lower-case. */
  tag: string;
  /** The index in `html` of the element's start tag, and so the same for all the links of one element. */
  offset: number;
  /** Where the URL stood. A browser loads only one of an image's `src` and `srcset` candidates. */
  attribute: string;
  /** The words of `rel`, lower-case. */
  rel: readonly string[];
  /** What a `<link>` preloads or prefetches, lower-case: `style`, `script`, `font`, `image`, `fetch`… */
  as?: string;
  /** How a `script` runs. */
  mode?: ScriptMode;
}

const NO_WORDS: readonly string[] = Object.freeze([]);
const WORD = /[^\t\n\f\r ]+/g;
const BLANK = /^[\t\n\f\r ]*$/;
const JAVASCRIPT =
  /^(?:(?:text|application)\/(?:x-)?(?:java|ecma)script|text\/(?:j|live|java(?=script1))script(?:1\.[0-5])?)?$/;
const REFRESH = /^\s*[\d.]+(?:\s*[;,]|\s)\s*(?:url\s*=\s*)?(?:"([^"]*)|'([^']*)|(.*))/is;
const SRCSET_URL = /[^\t\n\f\r ,][^\t\n\f\r ]*/g;
const SRCSET_DESCRIPTOR_END = /\([^)]*\)?|,/g;

/** Adds the URLs of an HTML start tag to `links`, as they were written. */
export function addHtmlLinks(tag: TagScanner, links: Link[]): void {
  switch (tag.name) {
    case 'a':
    case 'area':
      return addNavigation(tag, links, 'href');
    case 'link':
      return addLinkElement(tag, links);
    case 'script': {
      const link = add(tag, links, 'script', 'src');
      if (link) link.mode = scriptMode(tag);
      return;
    }
    case 'img':
    case 'image':
      add(tag, links, 'image', 'src');
      return addSrcset(tag, links);
    case 'source':
      add(tag, links, 'media', 'src');
      return addSrcset(tag, links);
    case 'video':
      add(tag, links, 'media', 'src');
      return void add(tag, links, 'image', 'poster');
    case 'audio':
    case 'track':
    case 'embed':
      return void add(tag, links, 'media', 'src');
    case 'object':
      return void add(tag, links, 'media', 'data');
    case 'iframe':
    case 'frame':
      if (tag.attribute('srcdoc') === undefined) add(tag, links, 'frame', 'src');
      return;
    case 'input':
      if (keyword(tag, 'type') === 'image') add(tag, links, 'image', 'src');
      return;
    case 'meta':
      if (keyword(tag, 'http-equiv') === 'refresh') {
        const [, double, single, bare] = REFRESH.exec(tag.attribute('content') ?? '') ?? [];
        add(tag, links, 'navigation', 'content', double ?? single ?? bare ?? '');
      }
  }
}

/** The same for an SVG start tag. */
export function addSvgLinks(tag: TagScanner, links: Link[]): void {
  if (tag.name !== 'a' && tag.name !== 'image' && tag.name !== 'use') return;
  const attribute = tag.attribute('href') === undefined ? 'xlink:href' : 'href';
  if (tag.name === 'a') addNavigation(tag, links, attribute);
  // A bare fragment names a part of this page, and loads nothing.
  else if (!keyword(tag, attribute).startsWith('#')) add(tag, links, 'image', attribute);
}

/** An attribute whose letter case and outer spaces do not count. Empty if it is missing. */
export function keyword(tag: TagScanner, name: string): string {
  return tag.attribute(name)?.trim().toLowerCase() ?? '';
}

/** A copy. A slice of the page would keep all of the page in memory for as long as a crawler queues it. */
export function detached(text: string): string {
  return (' ' + text).slice(1);
}

/** A blank URL loads nothing. */
function add(
  tag: TagScanner,
  links: Link[],
  kind: LinkKind,
  attribute: string,
  url = tag.attribute(attribute),
): Link | undefined {
  if (url === undefined || BLANK.test(url)) return undefined;
  const link = { url, kind, tag: tag.name, offset: tag.offset, attribute, rel: NO_WORDS };
  links.push(link);
  return link;
}

/** A blank URL here leads to the page itself. */
function addNavigation(tag: TagScanner, links: Link[], attribute: string): void {
  const url = tag.attribute(attribute);
  if (url !== undefined)
    links.push({ url, kind: 'navigation', tag: tag.name, offset: tag.offset, attribute, rel: relOf(tag) });
}

function addLinkElement(tag: TagScanner, links: Link[]): void {
  const rel = relOf(tag);
  const as = keyword(tag, 'as') || (rel.includes('modulepreload') ? 'script' : '');
  const link = add(tag, links, kindOfLinkElement(rel, as), 'href');
  if (link === undefined) return;
  link.rel = rel;
  if (as !== '') link.as = detached(as);
}

function kindOfLinkElement(rel: readonly string[], as: string): LinkKind {
  if (rel.includes('stylesheet')) return 'stylesheet';
  if (rel.includes('preload') || rel.includes('modulepreload')) return as === 'font' ? 'font' : 'preload';
  if (rel.includes('prefetch')) return 'prefetch';
  return rel.includes('icon') ? 'image' : 'related';
}

function relOf(tag: TagScanner): readonly string[] {
  const rel = keyword(tag, 'rel');
  return rel === '' ? NO_WORDS : detached(rel).match(WORD)!;
}

function scriptMode(tag: TagScanner): ScriptMode {
  const type = keyword(tag, 'type');
  if (type === 'module') return 'module';
  if (!JAVASCRIPT.test(type) || tag.attribute('nomodule') !== undefined) return 'inert';
  if (tag.attribute('async') !== undefined) return 'async';
  return tag.attribute('defer') === undefined ? 'blocking' : 'defer';
}

/** A candidate's URL runs to the next space, so it may hold commas. Those at its end close the candidate. */
function addSrcset(tag: TagScanner, links: Link[]): void {
  const srcset = tag.attribute('srcset') ?? '';
  SRCSET_URL.lastIndex = 0;
  for (let match; (match = SRCSET_URL.exec(srcset));) {
    const [url] = match;
    let end = url.length;
    while (url[end - 1] === ',') end--;
    add(tag, links, 'image', 'srcset', url.slice(0, end));
    if (end < url.length) continue;
    SRCSET_DESCRIPTOR_END.lastIndex = SRCSET_URL.lastIndex;
    while ((match = SRCSET_DESCRIPTOR_END.exec(srcset)) && match[0] !== ',');
    if (match === null) return;
    SRCSET_URL.lastIndex = SRCSET_DESCRIPTOR_END.lastIndex;
  }
}
