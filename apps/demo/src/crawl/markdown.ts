import Turndown from 'turndown';
import { isUnseen } from './visible-text.js';

/** As much of turndown's DOM as is used here. */
interface DomElement {
  readonly nodeName: string;
  readonly textContent: string;
  readonly className: string;
  readonly parentNode: DomElement | null;
  getAttribute(name: string): string | null;
  setAttribute(name: string, value: string): void;
  querySelectorAll(selector: string): ArrayLike<DomElement>;
  closest(selector: string): DomElement | null;
  replaceWith(text: string): void;
}

let pageUrl = '';

const turndown = new Turndown({
  headingStyle: 'atx',
  codeBlockStyle: 'fenced',
  bulletListMarker: '-',
  emDelimiter: '*',
  blankReplacement,
})
  // turndown has no tables, and its GFM plugin leaves one without a heading row as HTML, scripts and all.
  .addRule('cell', {
    filter: (node) => /^T[HD]$/.test((node as DomElement).nodeName) && !isLayout(node as DomElement),
    replacement: (content) => `| ${content.trim().replace(/\s+/g, ' ').replaceAll('|', '\\|')} `,
  })
  .addRule('row', {
    filter: 'tr',
    replacement: (content, node) => (isLayout(node as DomElement) ? content : `\n${content}|\n`),
  })
  .addRule('rows', { filter: ['thead', 'tbody', 'tfoot'], replacement: (content) => content })
  .addRule('table', {
    filter: 'table',
    replacement: (content, node) => (isLayout(node as DomElement) ? `\n\n${content}\n\n` : table(content)),
  })
  // turndown's own rule knows only a <pre> that begins with a <code>, and escapes any other as prose.
  .addRule('code block', { filter: 'pre', replacement: (_, node) => codeBlock(node as DomElement) })
  .addRule('unseen', {
    filter: (node) =>
      isUnseen((node as DomElement).nodeName.toLowerCase(), (name) =>
        (node as DomElement).getAttribute(name),
      ),
    replacement: () => '',
  })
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

const layouts = new WeakMap<DomElement, boolean>();

/** Whether an element is part of a table that holds code blocks or other tables, which a Markdown table cannot. */
function isLayout(element: DomElement): boolean {
  const owner = element.closest('table') ?? element;
  if (!layouts.has(owner)) layouts.set(owner, owner.querySelectorAll('pre, table').length > 0);
  return layouts.get(owner)!;
}

/** The first row becomes the heading, as Markdown has no table without one. */
function table(content: string): string {
  const lines = content.split('\n').filter((line) => line !== '');
  const rows = lines.filter((line) => line.startsWith('|'));
  const columns = rows.reduce((most, row) => Math.max(most, row.split(/(?<!\\)\|/).length - 2), 0);
  const [head = '|', ...body] = rows;
  const padding = ' |'.repeat(Math.max(0, columns + 2 - head.split(/(?<!\\)\|/).length));
  const caption = lines.filter((line) => !line.startsWith('|')).join('\n');
  return `\n\n${caption}\n\n${[head + padding, `|${' --- |'.repeat(columns)}`, ...body].join('\n')}\n\n`;
}

/** turndown's own, except that an empty cell must not vanish and shift those after it. */
function blankReplacement(_: string, node: unknown): string {
  const element = node as DomElement & { isBlock: boolean };
  if (/^T[HD]$/.test(element.nodeName) && !isLayout(element)) return '| ';
  return element.isBlock ? '\n\n' : '';
}
