import { decodeHTML, decodeHTMLAttribute } from 'entities/decode';
import { isNameAt, nameAt } from './markup-names.js';

const [BANG, DOUBLE_QUOTE, SINGLE_QUOTE, SLASH] = [0x21, 0x22, 0x27, 0x2f];
const [EQUALS, GREATER_THAN, QUESTION_MARK] = [0x3d, 0x3e, 0x3f];

const SPACES = tableOf('\t\n\f\r ');
const NAME_ENDS = tableOf('\t\n\f\r />');

const COMMENT_END = /--!?>/g;
const SCRIPT_MARK = /<!(?=--)|-->|<\/?script[\t\n\f\r />]/gi;
const RAW_TEXT_END = new Map(
  ['iframe', 'noembed', 'noframes', 'noscript', 'style', 'textarea', 'title', 'xmp'].map((name) => [
    name,
    new RegExp(`</${name}[\\t\\n\\f\\r />]`, 'gi'),
  ]),
);
const NEEDS_DECODING = /[&\r\0]/;
/** Up to so many, comparing each attribute with each other is quicker than a set. */
const FEW_ATTRIBUTES = 16;

interface Attribute {
  name: string;
  value: string;
}

/**
 * Steps from tag to tag by the HTML standard's tokenizer. It jumps over text, comments and attribute values, and
 * makes a string only of what is asked for.
 */
export class TagScanner {
  /** Lower-case. */
  name = '';
  /** Where the tag's `<` stands. */
  offset = 0;
  isEndTag = false;
  isSelfClosing = false;
  readonly #html: string;
  #at = 0;
  /** Four offsets for each attribute of the tag: the start and end of its name, and of its value. */
  readonly #spans: number[] = [];
  #spanCount = 0;

  constructor(html: string) {
    this.#html = html;
  }

  /** Just past the tag's `>`. */
  get end(): number {
    return this.#at;
  }

  /** Moves to the next whole tag, if there is one. CDATA sections exist only in SVG and MathML. */
  next(hasCdata: boolean): boolean {
    const html = this.#html;
    let at = this.#at;
    while ((at = html.indexOf('<', at) + 1) > 0 && at + 1 < html.length) {
      const first = html.charCodeAt(at);
      this.isEndTag = first === SLASH;
      if (isLetter(first)) return this.#readTag(at);
      if (first === SLASH && isLetter(html.charCodeAt(at + 1))) return this.#readTag(at + 1);
      if (html.startsWith('!--', at)) at = this.#commentEnd(at + 3);
      else if (hasCdata && html.startsWith('![CDATA[', at)) at = this.#find(']]>', at);
      else if (first === BANG || first === SLASH || first === QUESTION_MARK) at = this.#find('>', at);
    }
    return false;
  }

  /** The decoded value of the tag's first attribute of this name, which must be lower-case. */
  attribute(name: string): string | undefined {
    const html = this.#html;
    const spans = this.#spans;
    for (let span = 0; span < this.#spanCount; span += 4) {
      if (isNameAt(html, spans[span]!, spans[span + 1]!, name)) return this.#valueAt(span);
    }
    return undefined;
  }

  /** All the tag's attributes, decoded. Of several with one name, the first counts. */
  attributes(): Attribute[] {
    const attributes: Attribute[] = [];
    for (let span = 0; span < this.#spanCount; span += 4) {
      const name = nameAt(this.#html, this.#spans[span]!, this.#spans[span + 1]!);
      attributes.push({ name, value: this.#valueAt(span) });
    }
    return attributes.length > 1 ? withoutRepeats(attributes) : attributes;
  }

  /** After the start tag of an HTML element whose content is text and not markup, moves past that text. */
  skipRawText(): void {
    if (this.name === 'script') this.#at = this.#scriptEnd();
    else if (this.name === 'plaintext') this.#at = this.#html.length;
    else {
      const end = RAW_TEXT_END.get(this.name);
      if (end !== undefined) this.#at = this.#search(end, this.#at);
    }
  }

  /** As `skipRawText`, and returns that text. */
  readRawText(): string {
    const start = this.#at;
    this.skipRawText();
    return preprocess(this.#html.slice(start, this.#at));
  }

  /** After `<title>`, moves past its text and returns it decoded. */
  readText(): string {
    return decodeHTML(this.readRawText());
  }

  #valueAt(span: number): string {
    const value = this.#html.slice(this.#spans[span + 2], this.#spans[span + 3]);
    return NEEDS_DECODING.test(value) ? decodeHTMLAttribute(preprocess(value)) : value;
  }

  #readTag(start: number): boolean {
    const html = this.#html;
    const { length } = html;
    const spans = this.#spans;
    this.offset = start - (this.isEndTag ? '</' : '<').length;
    let at = start;
    while (at < length && !endsName(html.charCodeAt(at))) at++;
    this.name = nameAt(html, start, at);

    let count = 0;
    let isAfterSlash = false;
    while (at < length) {
      let code = html.charCodeAt(at++);
      if (code === GREATER_THAN) {
        this.isSelfClosing = isAfterSlash;
        this.#spanCount = count;
        this.#at = at;
        return true;
      }
      isAfterSlash = code === SLASH;
      if (isAfterSlash || isSpace(code)) continue;

      spans[count++] = at - 1;
      while (at < length && (code = html.charCodeAt(at)) !== EQUALS && !endsName(code)) at++;
      spans[count++] = at;
      while (at < length && isSpace((code = html.charCodeAt(at)))) at++;
      if (at === length || code !== EQUALS) {
        spans[count++] = at;
        spans[count++] = at;
        continue;
      }
      while (++at < length && isSpace((code = html.charCodeAt(at))));
      if (code === DOUBLE_QUOTE || code === SINGLE_QUOTE) {
        spans[count++] = ++at;
        at = this.#find(code === DOUBLE_QUOTE ? '"' : "'", at);
        spans[count++] = at++;
      } else {
        spans[count++] = at;
        while (at < length && (code = html.charCodeAt(at)) !== GREATER_THAN && !isSpace(code)) at++;
        spans[count++] = at;
      }
    }
    return false;
  }

  #commentEnd(start: number): number {
    const isAbrupt = this.#html.startsWith('>', start) || this.#html.startsWith('->', start);
    return isAbrupt ? start : this.#search(COMMENT_END, start);
  }

  /** Within `<!--` and `-->`, a `<script>` in a script hides the next `</script>`. */
  #scriptEnd(): number {
    let state: 'plain' | 'escaped' | 'nested' = 'plain';
    SCRIPT_MARK.lastIndex = this.#at;
    for (let match; (match = SCRIPT_MARK.exec(this.#html));) {
      const [mark] = match;
      if (mark === '-->') state = 'plain';
      else if (mark === '<!') state = state === 'plain' ? 'escaped' : state;
      else if (mark[1] !== '/') state = state === 'escaped' ? 'nested' : state;
      else if (state === 'nested') state = 'escaped';
      else return match.index;
    }
    return this.#html.length;
  }

  #find(text: string, from: number): number {
    const at = this.#html.indexOf(text, from);
    return at < 0 ? this.#html.length : at;
  }

  #search(pattern: RegExp, from: number): number {
    pattern.lastIndex = from;
    return pattern.exec(this.#html)?.index ?? this.#html.length;
  }
}

function withoutRepeats(attributes: Attribute[]): Attribute[] {
  const isFirst = ({ name }: Attribute, at: number): boolean =>
    attributes.findIndex((each) => each.name === name) === at;
  if (attributes.length <= FEW_ATTRIBUTES && attributes.every(isFirst)) return attributes;
  const names = new Set<string>();
  return attributes.filter(({ name }) => !names.has(name) && names.add(name));
}

/** Line ends and NUL as the standard has them everywhere but in prose. */
export function preprocess(text: string): string {
  return text.replace(/\r\n?/g, '\n').replaceAll('\0', '\ufffd');
}

function isLetter(code: number): boolean {
  return (code | 0x20) >= 0x61 && (code | 0x20) <= 0x7a;
}

function isSpace(code: number): boolean {
  return code <= 0x20 && SPACES[code] === 1;
}

function endsName(code: number): boolean {
  return code <= GREATER_THAN && NAME_ENDS[code] === 1;
}

/** By the code of each ASCII character, 1 if it is one of these. */
function tableOf(chars: string): Uint8Array {
  return Uint8Array.from({ length: 0x80 }, (_, code) => Number(chars.includes(String.fromCharCode(code))));
}
