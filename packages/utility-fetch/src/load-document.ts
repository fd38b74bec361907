import { createRequire } from 'node:module';
import type * as Slim from 'cheerio/slim';
import type { AnyNode, Document, ParentNode } from 'domhandler';
import { serializeOuter } from 'parse5';
import { adapter } from 'parse5-htmlparser2-tree-adapter';
import { BaseUrl } from './base-url.js';
import { parsePage, parseSnippet } from './html-tree.js';

/** cheerio's own test of whether a string is markup or a selector. */
const MARKUP = /^[^<]*<[a-zA-Z!][^>]*>/;

let slim: typeof Slim | undefined;

/** A cheerio root over the HTML standard's tree. `.prop('href')` resolves against `url` and `<base>`. */
export function loadDocument(html: string, url: string): Slim.CheerioAPI {
  const { root, baseHref } = parsePage(html);
  return load(root, { baseURI: new BaseUrl(new URL(url), baseHref).href });
}

/**
 * `cheerio.load`, on parse5 8. cheerio's main entry brings undici and parse5 7, which builds each string a character
 * at a time. Its slim entry has neither, but parses and writes markup by htmlparser2's looser rules, so each place
 * where it does so is led to parse5 here. XML stays with htmlparser2, as it does in cheerio.
 */
const load: typeof Slim.load = (content, options, isDocument = true) => {
  // The CommonJS build, because a getter cannot wait for `import()`.
  slim ??= createRequire(import.meta.url)('cheerio/slim') as typeof Slim;
  if (options?.xml || options?.xmlMode) return slim.load(content, options, isDocument);

  const loose = slim.load(parseIfText(content, isDocument, null), options);
  const $ = ((
    selector?: unknown,
    context?: unknown,
    root?: string | Document,
    overrides?: Slim.CheerioOptions,
  ) =>
    loose(
      (isMarkup(selector) ? parseSnippet(selector, null).children : selector) as never,
      (isMarkup(context) ? parseSnippet(context, null) : context) as never,
      root === undefined ? undefined : parseIfText(root, false, null),
      overrides,
    )) as unknown as Slim.CheerioAPI;

  const { _parse: parseLoosely, _render: renderLoosely } = loose.fn; // eslint-disable-line @typescript-eslint/unbound-method
  const hooks: Pick<Slim.Cheerio<unknown>, '_make' | '_parse' | '_render'> & ThisType<Slim.Cheerio<unknown>> =
    {
      _make(selector, context) {
        const made = $(selector as never, context);
        made.prevObject = this;
        return made;
      },
      _parse(markup, settings, isWhole, context) {
        const parsed = settings._useHtmlParser2 ? markup : parseIfText(markup, isWhole, context);
        return parseLoosely(parsed, settings, isWhole, context);
      },
      _render(nodes) {
        return this.options._useHtmlParser2 ? renderLoosely.call(this, nodes) : render(nodes);
      },
    };
  return Object.assign($, loose, { load, prototype: Object.assign(loose.fn, hooks) });
};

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
