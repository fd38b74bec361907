/** As much of cheerio's nodes as is read here. */
interface Node {
  readonly type: string;
  readonly name?: string;
  readonly data?: string;
  readonly attribs?: Record<string, string>;
  readonly children?: readonly Node[];
}

/** Elements whose content a browser does not show as text. */
const UNSEEN = 'script style noscript template iframe noembed noframes head title desc datalist rp'.split(
  ' ',
);

/** Elements that a browser sets apart from the text around them. */
const SEPARATE = new Set(
  `address article aside blockquote br button caption center dd details dialog dir div dl dt fieldset figcaption figure
  footer form h1 h2 h3 h4 h5 h6 header hgroup hr legend li main menu nav ol optgroup option p pre search section select
  summary table td text textarea th tr ul`.split(/\s+/),
);

/** The text of an element as it reads on the page, on one line. The element itself may be a hidden one, such as a script. */
export function visibleText(element: Node): string {
  return textWithin(element).replace(/\s+/g, ' ').trim();
}

function textWithin({ children = [] }: Node): string {
  let text = '';
  for (const child of children) {
    const { type, name = '', data, attribs = {} } = child;
    if (type === 'text') text += data;
    else if (!isUnseen(name, (attribute) => attribs[attribute]))
      text += SEPARATE.has(name) ? ` ${textWithin(child)} ` : textWithin(child);
  }
  return text;
}

/** Whether a browser shows nothing of an element, going by its name and attributes alone. */
export function isUnseen(name: string, attribute: (name: string) => string | null | undefined): boolean {
  if (UNSEEN.includes(name)) return !attribute('shadowrootmode');
  if (/(?:^|;)\s*display\s*:\s*none\b/i.test(attribute('style') ?? '')) return true;
  return (attribute('hidden') ?? 'until-found') !== 'until-found';
}
