import type * as Slim from 'cheerio/slim';
import type { AnyNode, Document, ParentNode } from 'domhandler';
import { serializeOuter } from 'parse5';
import { adapter } from 'parse5-htmlparser2-tree-adapter';
import { BaseUrl } from './base-url.js';
import { cheerioSlim } from '#cheerio-slim';
import { parsePage, parseSnippet } from './html-tree.js';
import { nthPseudos } from './nth-pseudos.js';
import { withEndTags } from './xhtml.js';

/** cheerio's own test of whether a string is markup or a selector. */
const MARKUP = /^[^<]*<[a-zA-Z!][^>]*>/;

/** Forgotten after each selection, as the tree may be changed before the next. */
const nth = nthPseudos();

type Selection = Slim.Cheerio<unknown>;
type Root = string | Document | Slim.Cheerio<Document>;

/** A cheerio root over the HTML standard's tree. `.prop('href')` resolves against `url` and `<base>`. */
export function loadDocument(html: string, url: string, isXhtml = false): Slim.CheerioAPI {
  const { root, baseHref } = parsePage(isXhtml ? withEndTags(html) : html);
  return load(root, { baseURI: new BaseUrl(new URL(url), baseHref).href });
}

/**
 * `cheerio.load`, on parse5 8. cheerio's main entry brings undici and parse5 7, which builds each string a character
 * at a time. Its slim entry has neither, but parses and writes markup by htmlparser2's looser rules, so each place
 * where it does so is led to parse5 here. XML stays with htmlparser2, as it does in cheerio.
 */
const load: typeof Slim.load = (content, options, isDocument = true) => {
  const slim = cheerioSlim();
  if (content == null || options?.xml || options?.xmlMode) return slim.load(content, options, isDocument);

  // cheerio makes a class for each `load`, and V8 keeps a class, with all that its methods close over, until a full
  // collection. So the class is made over an empty tree, and only `$` and its results hold the real one.
  const loose = slim.load([], { ...options, pseudos: { ...nth.pseudos, ...options?.pseudos } });
  Object.assign(loose.fn, hooksFor(loose));
  const tree = loose.fn._parse(content, loose._options, isDocument, null);
  const $ = (
    selector?: unknown,
    context?: unknown,
    root: Root = tree,
    overrides?: Slim.CheerioOptions,
  ): Selection => select(loose, selector, context, root, overrides);
  return Object.assign($, loose, { load, prototype: loose.fn, _root: tree });
};

function select(
  loose: Slim.CheerioAPI,
  selector: unknown,
  context: unknown,
  root: Root,
  overrides?: Slim.CheerioOptions,
): Selection {
  nth.forget();
  return loose(
    (isMarkup(selector) ? parseSnippet(selector, null).children : selector) as never,
    (isMarkup(context) ? parseSnippet(context, null) : context) as never,
    parseIfText(root, false, null),
    overrides,
  );
}

function hooksFor(
  loose: Slim.CheerioAPI,
): Pick<Selection, '_make' | '_parse' | '_render'> & ThisType<Selection> {
  const { _parse: parseLoosely, _render: renderLoosely } = loose.fn; // eslint-disable-line @typescript-eslint/unbound-method
  return {
    _make(selector, context) {
      const made = select(loose, selector, context, this._root!);
      made.prevObject = this;
      return made as never;
    },
    _parse(markup, settings, isWhole, context) {
      const parsed = settings._useHtmlParser2 ? markup : parseIfText(markup, isWhole, context);
      return parseLoosely(parsed, settings, isWhole, context);
    },
    _render(nodes) {
      return this.options._useHtmlParser2 ? renderLoosely.call(this, nodes) : render(nodes);
    },
  };
}

function isMarkup(value: unknown): value is string {
  return typeof value === 'string' && MARKUP.test(value);
}

function parseIfText<T>(
  content: T | string | Buffer,
  isDocument: boolean,
  context: ParentNode | null,
): T | Document {
  if (typeof content !== 'string' && !Buffer.isBuffer(content)) return content;
  const html = content.toString();
  return isDocument ? parsePage(html).root : parseSnippet(html, context);
}

function render(nodes: AnyNode | ArrayLike<AnyNode>): string {
  let html = '';
  for (const node of 'length' in nodes ? Array.from(nodes) : [nodes]) {
    const isRoot = 'children' in node && !('attribs' in node);
    html += isRoot ? render(node.children) : serializeOuter(node as never, { treeAdapter: adapter });
  }
  return html;
}
