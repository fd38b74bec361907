import { TagScanner } from './tag-scanner.js';

const VOID_ELEMENTS = new Set(
  'area base br col embed hr img input link meta param source track wbr'.split(' '),
);

/** XHTML as the HTML parser must be given it: there `<script/>` would swallow the rest of the page. */
export function withEndTags(xhtml: string): string {
  const tag = new TagScanner(xhtml);
  let [html, copied] = ['', 0];
  while (tag.next(true)) {
    if (tag.isEndTag || !tag.isSelfClosing || VOID_ELEMENTS.has(tag.name)) continue;
    html += `${xhtml.slice(copied, tag.end - '/>'.length)}></${tag.name}>`;
    copied = tag.end;
  }
  return html + xhtml.slice(copied);
}
