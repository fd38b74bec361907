import { createRequire } from 'node:module';
import Turndown from 'turndown';
import { UNSEEN } from './visible-text.js';

/** As much of turndown's DOM as is used here. */
interface DomElement {
  readonly nodeName: string;
  readonly textContent: string;
  readonly className: string;
  readonly parentNode: DomElement | null;
  getAttribute(name: string): string | null;
  setAttribute(name: string, value: string): void;
  querySelectorAll(selector: string): ArrayLike<DomElement>;
  replaceWith(text: string): void;
}

// It has no types.
const { gfm } = createRequire(import.meta.url)('turndown-plugin-gfm') as { gfm: Turndown.Plugin };

let pageUrl = '';

const turndown = new Turndown({ headingStyle: 'atx', codeBlockStyle: 'fenced', bulletListMarker: '-' })
  .use(gfm)
  .remove((node) => UNSEEN.includes((node as DomElement).nodeName.toLowerCase()))
  // turndown's own rule knows only a <pre> that begins with a <code>, and escapes any other as prose.
  .addRule('code block', { filter: 'pre', replacement: (_, node) => codeBlock(node as DomElement) })
  .addRule('absolute URLs', {
    // Never matches: it only prepares the element for turndown's own rules.
    filter(node) {
      const element = node as DomElement;
      const name = element.nodeName === 'A' ? 'href' : 'src';
      const url = element.getAttribute(name);
      if (url) element.setAttribute(name, URL.parse(url, pageUrl)?.href ?? url);
      return false;
    },
  });
const escapeMarkdown = turndown.escape.bind(turndown);
// Text that looks like a tag must not become one where the Markdown is shown.
turndown.escape = (text) => escapeMarkdown(text).replace(/<(?=[a-z/!?])/gi, '\\<');

/** Markdown for a piece of the page at `url`, with absolute links. */
export function toMarkdown(html: string, url: string): string {
  pageUrl = url;
  return turndown.turndown(html);
}

function codeBlock(pre: DomElement): string {
  for (const lineBreak of Array.from(pre.querySelectorAll('br'))) lineBreak.replaceWith('\n');
  const code = pre.textContent.replace(/\n$/, '');
  const classes = [pre.querySelectorAll('code')[0], pre, pre.parentNode, pre.parentNode?.parentNode].map(
    (each) => each?.className,
  );
  const language = /\b(?:language|lang|highlight(?:-source)?)-([\w+#-]+)/.exec(classes.join(' '))?.[1] ?? '';
  const longest = (code.match(/`+/g) ?? []).reduce((length, run) => Math.max(length, run.length), 2);
  const fence = '`'.repeat(longest + 1);
  return `\n\n${fence}${language}\n${code}\n${fence}\n\n`;
}
