import type { TagScanner } from './tag-scanner.js';

/** HTML elements that end any SVG or MathML that was left open. */
const BREAKOUTS = new Set(
  `b big blockquote body br center code dd div dl dt em embed h1 h2 h3 h4 h5 h6 head hr i img li listing menu meta
  nobr ol p pre ruby s small span strike strong sub sup table tt u ul var`.split(/\s+/),
);

/** The elements of each language whose content is HTML again. */
const INTEGRATION_POINTS = new Map([
  ['svg', ['foreignobject', 'desc', 'title']],
  ['math', ['mi', 'mo', 'mn', 'ms', 'mtext']],
]);

/** Bounds the search that each end tag makes. Real pages change language two or three times. */
const MAX_OPEN = 32;

/** Follows the way in and out of SVG and MathML, where `<title>`, `<script>` and `<a>` mean something else. */
export class ForeignContent {
  /** The language of the tags that come next. */
  language: 'html' | 'svg' | 'math' = 'html';
  /** The open elements that set the language. */
  readonly #open: string[] = [];

  /** Takes a start tag, and returns the language of its element. */
  start({ name, isSelfClosing }: TagScanner): ForeignContent['language'] {
    if (this.language !== 'html' && BREAKOUTS.has(name)) this.#breakOut();
    const isRoot = name === 'svg' || name === 'math';
    const language = isRoot && this.language === 'html' ? name : this.language;
    if (language === 'html' || isSelfClosing || this.#open.length === MAX_OPEN) return language;
    if (name === language || INTEGRATION_POINTS.get(language)!.includes(name)) {
      this.#keep(this.#open.push(name));
    }
    return language;
  }

  end({ name }: TagScanner): void {
    if (this.#open.length === 0) return;
    const at = this.#open.lastIndexOf(name);
    if (at >= 0) this.#keep(at);
    else if (BREAKOUTS.has(name)) this.#breakOut();
  }

  #breakOut(): void {
    while (this.language !== 'html') this.#keep(this.#open.length - 1);
  }

  #keep(count: number): void {
    this.#open.length = count;
    const innermost = this.#open.at(-1);
    this.language = innermost === 'svg' || innermost === 'math' ? innermost : 'html';
  }
}
