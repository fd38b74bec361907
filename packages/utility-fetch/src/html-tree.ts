import { NetError } from '@netweir/core';
import { type ChildNode, Comment, type Document, Element, isText, type ParentNode, Text } from 'domhandler';
import {
  html as standard,
  parseFragment,
  Parser,
  type Token,
  type TreeAdapter,
  type TreeAdapterTypeMap,
} from 'parse5';
import { adapter } from 'parse5-htmlparser2-tree-adapter';
import { feedTokens } from './token-feed.js';

/** Twice what Chrome nests, and well within what cheerio's recursive methods can walk. */
const MAX_DEPTH = 1024;
const NESTED_TOO_DEEP = `The markup is nested more than ${MAX_DEPTH} elements deep`;

/**
 * How much markup the parser may add to the page's own, in characters. It opens unclosed formatting elements again in
 * each new block, so a few kilobytes can describe gigabytes of tree.
 */
const MAX_ADDED_MARKUP = 1_000_000;

export interface HtmlTree {
  readonly root: Document;
  /** The `href` of the first `<base>`. */
  readonly baseHref: string | undefined;
}

/** The HTML standard's tree in cheerio's nodes, with scripting on. Past a limit above, it is `TOO_DEEP`. */
export function parsePage(html: string): HtmlTree {
  const builder = new TreeBuilder(html);
  const parser = new Parser({ treeAdapter: builder as Builder });
  feedTokens(parser, html);
  return { root: builder.checked(parser.document as Document), baseHref: builder.baseHref };
}

/** The same for markup that is to go inside `context`, or anywhere. */
export function parseSnippet(html: string, context: ParentNode | null): Document {
  const builder = new TreeBuilder(html);
  return builder.checked(parseFragment(context, html, { treeAdapter: builder as Builder }) as Document);
}

type Builder = TreeBuilder & TreeAdapter<TreeAdapterTypeMap>;

/**
 * The stock tree adapter, with limits and cheaper nodes. It makes those of domhandler 5, as cheerio does: the class
 * fields of domhandler 6 cost a seventh of the whole parse.
 */
class TreeBuilder {
  static {
    Object.setPrototypeOf(this.prototype, adapter);
  }

  baseHref: string | undefined;
  #markupLeft: number;
  #openElements = 0;
  /** False while each element has closed into its own parent, so that the open elements were the tree's true depth. */
  #isMisnested = false;

  constructor(html: string) {
    this.#markupLeft = html.length + MAX_ADDED_MARKUP;
  }

  /** The stock adapter gives every element two more hash tables, which only `xlink:href` and its like need. */
  createElement(name: string, namespace: standard.NS, attributes: Token.Attribute[]): Element {
    const element = new Element(name, Object.create(null) as Record<string, string>, []);
    element.namespace = namespace;
    this.#markupLeft -= name.length + '<>'.length;
    this.adoptAttributes(element, attributes);
    return element;
  }

  adoptAttributes(element: Element, attributes: Token.Attribute[]): void {
    for (const { name, value, namespace, prefix } of attributes) {
      this.#markupLeft -= name.length + value.length + ' '.length;
      // In SVG, `href` and `xlink:href` share a name, and the later wins. A second `<body>` only adds.
      if (element.parent !== null && name in element.attribs) continue;
      element.attribs[name] = value;
      if (namespace !== undefined || element['x-attribsNamespace']?.[name] !== undefined) {
        (element['x-attribsNamespace'] ??= Object.create(null) as Record<string, string>)[name] = namespace!;
        (element['x-attribsPrefix'] ??= Object.create(null) as Record<string, string>)[name] = prefix!;
      }
    }
    if (this.#markupLeft < 0) {
      this.#refuse(`Unclosed elements repeat for more than ${MAX_ADDED_MARKUP} characters of markup`);
    }
  }

  createCommentNode(data: string): Comment {
    return new Comment(data);
  }

  /** Most elements have one child, and a first `push` would make room for seventeen. */
  appendChild(parent: ParentNode, child: ChildNode): void {
    if (parent.children.length > 0) return adapter.appendChild(parent, child);
    parent.children = [child];
    child.parent = parent;
  }

  insertText(parent: ParentNode, text: string): void {
    const last = parent.children.at(-1);
    if (last !== undefined && isText(last)) last.data += text;
    else this.appendChild(parent, new Text(text));
  }

  onElementCreated(element: Element, { isInTemplate }: { isInTemplate: boolean }): void {
    if (element.name === 'base' && element.namespace === standard.NS.HTML && !isInTemplate) {
      this.baseHref ??= element.attribs.href;
    }
  }

  onItemPush(): void {
    if (++this.#openElements > MAX_DEPTH) this.#refuse(NESTED_TOO_DEEP);
  }

  onItemPop(element: Element, stillOpen: ParentNode | undefined): void {
    this.#openElements--;
    this.#isMisnested ||= element.parent !== stillOpen;
  }

  /** Misnested tags can make a tree deeper than the most elements that were ever open. */
  checked(root: Document): Document {
    if (this.#isMisnested) this.#checkDepth(root, 0);
    return root;
  }

  #checkDepth(parent: ParentNode, depth: number): void {
    if (depth > MAX_DEPTH) this.#refuse(NESTED_TOO_DEEP);
    for (const child of parent.children) if ('children' in child) this.#checkDepth(child, depth + 1);
  }

  #refuse(reason: string): never {
    throw new NetError('TOO_DEEP', `${reason}; extractLinks can still read it`);
  }
}
