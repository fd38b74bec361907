import { Parser, type Token, Tokenizer, type TreeAdapterTypeMap } from 'parse5';

const PLAIN_PROSE = /[^<&\r\0]*/y;
const PLAIN_TEXT = /[^<\r\0]*/y;
const PLAIN_VALUE = /[^"&\r\0]*/y;
const [SPACE, AMPERSAND, HYPHEN, LESS_THAN, LOWER_A, LOWER_Z] = [0x20, 0x26, 0x2d, 0x3c, 0x61, 0x7a];

/** parse5 does not export its insertion modes. */
const [IN_BODY, IN_CELL] = ['<body>', '<table><td>'].map((markup) => {
  const parser = new Parser();
  parser.tokenizer.write(markup, false);
  return parser.insertionMode;
});

/**
 * parse5's tokenizer takes a turn of its state machine for each character, and makes a token of each word. This one
 * jumps over the plain stretches of prose, scripts, styles, names and attribute values, which are most of a real page.
 * It does not count lines, and it uses protected members, so parse5's version is pinned.
 */
export class SkippingTokenizer extends Tokenizer {
  /** In these two modes the parser treats a space as it does a letter, so words need no tokens of their own. */
  protected override _stateData(codePoint: number): void {
    super._stateData(codePoint);
    if (codePoint === LESS_THAN || codePoint === AMPERSAND) return;
    const { insertionMode } = this.handler as Parser<TreeAdapterTypeMap>;
    if (insertionMode === IN_BODY || insertionMode === IN_CELL) this.#skip(codePoint, PLAIN_PROSE);
  }

  protected override _stateScriptData(codePoint: number): void {
    super._stateScriptData(codePoint);
    this.#skip(codePoint, PLAIN_TEXT);
  }

  protected override _stateRawtext(codePoint: number): void {
    super._stateRawtext(codePoint);
    this.#skip(codePoint, PLAIN_TEXT);
  }

  protected override _stateAttributeValueDoubleQuoted(codePoint: number): void {
    super._stateAttributeValueDoubleQuoted(codePoint);
    this.#skip(codePoint, PLAIN_VALUE);
  }

  protected override _stateTagName(codePoint: number): void {
    if (isPlainInName(codePoint)) (this.currentToken as Token.TagToken).tagName += this.#takeName();
    else super._stateTagName(codePoint);
  }

  protected override _stateAttributeName(codePoint: number): void {
    if (isPlainInName(codePoint)) this.currentAttr.name += this.#takeName();
    else super._stateAttributeName(codePoint);
  }

  /** Only after a plain, visible character: that one has just made the token's run of input end here. */
  #skip(codePoint: number, plain: RegExp): void {
    if (codePoint <= SPACE) return;
    const { preprocessor } = this;
    plain.lastIndex = preprocessor.pos;
    plain.test(preprocessor.html);
    if (plain.lastIndex === preprocessor.pos) return;
    this.runEnd = plain.lastIndex;
    preprocessor.pos = plain.lastIndex - 1;
  }

  /** The present character of a name, and the plain ones after it. */
  #takeName(): string {
    const { preprocessor } = this;
    const { html, pos } = preprocessor;
    let end = pos + 1;
    while (end < html.length && isPlainInName(html.charCodeAt(end))) end++;
    preprocessor.pos = end - 1;
    return html.slice(pos, end);
  }
}

function isPlainInName(codePoint: number): boolean {
  return (codePoint >= LOWER_A && codePoint <= LOWER_Z) || codePoint === HYPHEN;
}
