import Turndown from 'turndown';
import { isUnseen } from './visible-text.js';

/** As much of turndown's DOM as is used here. */
interface DomElement {
  readonly nodeName: string;
  readonly textContent: string;
  readonly className: string;
  readonly parentNode: DomElement | null;
  readonly nextSibling: { readonly nodeValue: string | null } | null;
  getAttribute(name: string): string | null;
  querySelectorAll(selector: string): ArrayLike<DomElement>;
  closest(selector: string): DomElement | null;
  replaceWith(text: string): void;
  after(text: string): void;
}

const MAX_SPAN = 50;

let pageUrl = '';

const turndown: Turndown = new Turndown({
  headingStyle: 'atx',
  codeBlockStyle: 'fenced',
  bulletListMarker: '-',
  emDelimiter: '*',
  blankReplacement,
})
  // turndown has no tables, and its GFM plugin leaves one without a heading row as HTML, scripts and all.
  .addRule('cell', {
    filter: (node) => /^T[HD]$/.test((node as DomElement).nodeName) && !isLayout(node as DomElement),
    replacement: (content, node) =>
      `| ${oneLine(content).replaceAll('|', '\\|')} ${spanned(node as DomElement)}`,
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
  // turndown takes these for inline elements, and would glue their words to those around them.
  .addRule('set apart', {
    filter: ['button', 'details', 'summary', 'legend', 'option', 'textarea'],
    replacement: (content) => `\n\n${content}\n\n`,
  })
  // turndown's own rules keep blank lines in a link, which break it, and let markup through in `alt` and `title`.
  .addRule('link', {
    filter: 'a',
    replacement(content, node) {
      const url = destination(node as DomElement, 'href');
      if (url === undefined || content.trim() === '') return content;
      if (!content.includes('\n\n')) return `[${content}](${url})`;
      return (node as DomElement).querySelectorAll('pre, table').length > 0
        ? content
        : `\n\n[${oneLine(content.replace(/^#+ /gm, ''))}](${url})\n\n`;
    },
  })
  .addRule('image', {
    filter: 'img',
    replacement(_, node) {
      const url = destination(node as DomElement, 'src');
      const alt = turndown.escape(oneLine((node as DomElement).getAttribute('alt') ?? ''));
      return url === undefined ? alt : `![${alt}](${url})`;
    },
  })
  .addRule('unseen', {
    filter: (node) =>
      isUnseen((node as DomElement).nodeName.toLowerCase(), (name) =>
        (node as DomElement).getAttribute(name),
      ),
    replacement: () => '',
  });
const escapeMarkdown = turndown.escape.bind(turndown);
// Text that looks like a tag or an entity must not become one where the Markdown is shown.
turndown.escape = (text) => escapeMarkdown(text).replace(/<(?=[a-z/!?])|&(?=#?\w+;)/gi, '\\$&');

/** Markdown for a piece of the page at `url`, with absolute links. */
export function toMarkdown(html: string, url: string): string {
  pageUrl = url;
  // Out of their place, the parser would drop the tags of rows, and turndown the line breaks of code.
  if (/^<(?:tr|thead|tbody|tfoot)[\s>]/.test(html)) return turndown.turndown(`<table>${html}</table>`);
  return turndown.turndown(/^<code[\s>]/.test(html) && html.includes('\n') ? `<pre>${html}</pre>` : html);
}

function oneLine(text: string): string {
  return text.trim().replace(/\s+/g, ' ');
}

/** An attribute as an absolute URL for Markdown; `undefined` if it has none, or one that runs a script. */
function destination(element: DomElement, attribute: string): string | undefined {
  const given = element.getAttribute(attribute);
  const url = given ? URL.parse(given, pageUrl)?.href : undefined;
  if (url === undefined || /^(?:javascript:|vbscript:|data:(?!image\/))/.test(url)) return undefined;
  return url.replace(/[()\\]/g, '\\$&').replace(/[\s<>]/g, encodeURIComponent);
}

/** Empty cells for the further columns of a wide cell, so that those after it keep their place. */
function spanned(cell: DomElement): string {
  return '| '.repeat(Math.min(Math.max(parseInt(cell.getAttribute('colspan') ?? '') || 1, 1), MAX_SPAN) - 1);
}

function codeBlock(pre: DomElement): string {
  for (const lineBreak of Array.from(pre.querySelectorAll('br'))) lineBreak.replaceWith('\n');
  // Many highlighters make each line an element of its own.
  for (const line of Array.from(pre.querySelectorAll('div, p, li, tr')).reverse())
    if (!line.textContent.endsWith('\n') && line.nextSibling?.nodeValue?.[0] !== '\n') line.after('\n');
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
  if (/^T[HD]$/.test(element.nodeName) && !isLayout(element)) return `| ${spanned(element)}`;
  return element.isBlock ? '\n\n' : '';
}
