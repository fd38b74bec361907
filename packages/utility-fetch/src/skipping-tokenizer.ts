import { Tokenizer } from 'parse5';

const PLAIN_TEXT = /[^<\r\0]*/y;
const PLAIN_VALUE = /[^"&\r\0]*/y;

/**
 * parse5's tokenizer takes a turn of its state machine for each character. This one jumps over the plain stretches
 * of scripts, styles and attribute values, which are most of a real page. It does not count lines, and it uses
 * protected members, so parse5's version is pinned.
 */
export class SkippingTokenizer extends Tokenizer {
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

  /** Only after a plain, visible character: that one has just made the token's run of input end here. */
  #skip(codePoint: number, plain: RegExp): void {
    if (codePoint <= 0x20) return;
    const { preprocessor } = this;
    plain.lastIndex = preprocessor.pos;
    plain.test(preprocessor.html);
    if (plain.lastIndex === preprocessor.pos) return;
    this.runEnd = plain.lastIndex;
    preprocessor.pos = plain.lastIndex - 1;
  }
}
