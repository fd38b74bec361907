/** Most pages have no such CSS, or only `url(#id)` and `url(data:…)`, and then need no second parse. */
const MAY_REFER = /url\((?!\s*(?:["']|&quot;)?(?:#|data:))|image-set\(|@import/i;

export interface InlineCss {
  /** The text of each `<style>` element and `style` attribute. */
  readonly texts: readonly string[];
  /** What their URLs are resolved against. */
  readonly baseUrl: string;
}

/** The CSS within a page, if any of it may refer to a file. `noscript`: also what is inside that element. */
export async function inlineCssOf(html: string, url: string, { noscript = false } = {}): Promise<InlineCss> {
  const texts: string[] = [];
  if (!MAY_REFER.test(html)) return { texts, baseUrl: url };
  const { Parser } = await import('htmlparser2');
  const inertElements = noscript ? ['template'] : ['template', 'noscript'];
  let baseHref: string | undefined;
  let sheet: string | undefined;
  let inertDepth = 0;
  new Parser({
    onopentag(name, { style, href }) {
      if (inertElements.includes(name)) inertDepth++;
      if (inertDepth > 0) return;
      if (style) texts.push(style);
      if (name === 'style') sheet = '';
      if (name === 'base') baseHref ??= href;
    },
    ontext(text) {
      if (sheet !== undefined) sheet += text;
    },
    onclosetag(name) {
      if (inertElements.includes(name)) inertDepth--;
      if (sheet) texts.push(sheet);
      sheet = undefined;
    },
  }).end(html);
  return { texts, baseUrl: URL.parse(baseHref ?? '', url)?.href ?? url };
}
