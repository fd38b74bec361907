import { decodeHTML } from 'entities/decode';
import { html as standard, InsertionMode, type Parser, Token, type TokenHandler, Tokenizer, TokenizerMode, type TreeAdapterTypeMap } from 'parse5';
import { preprocess, TagScanner } from './tag-scanner.js';

const { CHARACTER, END_TAG, START_TAG, WHITESPACE_CHARACTER } = Token.TokenType;
const NOT_PLAIN = /[<&\r\0]/;
const MARKUP_OR_NULL = /[<\0]/;
const RUNS = /[\t\n\f ]+|[^\t\n\f ]+/g;
const NOT_SPACE = /[^\t\n\f ]/;

export class TokenFeed {
  readonly #parser: Parser<TreeAdapterTypeMap>;
  readonly #withoutEnd: TokenHandler;

  constructor(parser: Parser<TreeAdapterTypeMap>) {
    this.#parser = parser;
    this.#withoutEnd = {
      onCharacter: (token) => parser.onCharacter(token),
      onNullCharacter: (token) => parser.onNullCharacter(token),
      onWhitespaceCharacter: (token) => parser.onWhitespaceCharacter(token),
      onComment: (token) => parser.onComment(token),
      onDoctype: (token) => parser.onDoctype(token),
      onStartTag() {},
      onEndTag() {},
      onEof() {},
    };
  }

  write(html: string): void {
    const { tokenizer } = this.#parser;
    const tag = new TagScanner(html);
    let at = 0;
    while (tag.next(tokenizer.inForeignNode)) {
      if (tag.offset > at) this.#between(html.slice(at, tag.offset));
      this.#tag(tag);
      at = tag.end;
      if (tokenizer.state === TokenizerMode.DATA) continue;
      tag.skipRawText();
      const text = preprocess(html.slice(at, (at = tag.end)));
      if (text !== '') this.#text(tokenizer.state === TokenizerMode.RCDATA ? decodeHTML(text) : text);
      tokenizer.state = TokenizerMode.DATA;
    }
    tokenizer.write(html.slice(at), true);
  }

  #tag(tag: TagScanner): void {
    const token: Token.TagToken = {
      type: tag.isEndTag ? END_TAG : START_TAG,
      tagName: tag.name,
      tagID: standard.getTagID(tag.name),
      selfClosing: tag.isSelfClosing,
      ackSelfClosing: false,
      attrs: tag.attributes(),
      location: null,
    };
    if (tag.isEndTag) this.#parser.onEndTag(token);
    else this.#parser.onStartTag(token);
  }

  #between(source: string): void {
    if (!NOT_PLAIN.test(source)) return this.#text(source);
    if (!MARKUP_OR_NULL.test(source)) return this.#text(decodeHTML(preprocess(source)));
    const tokenizer = new Tokenizer(this.#parser.options, this.#withoutEnd);
    tokenizer.inForeignNode = this.#parser.tokenizer.inForeignNode;
    tokenizer.write(source, true);
  }

  #text(chars: string): void {
    const { insertionMode, skipNextNewLine } = this.#parser;
    const isOneRun = !skipNextNewLine && (insertionMode === InsertionMode.IN_BODY || insertionMode === InsertionMode.IN_CELL || insertionMode === InsertionMode.TEXT);
    if (isOneRun) this.#run(chars);
    else for (const run of chars.match(RUNS)!) this.#run(run);
  }

  #run(chars: string): void {
    if (NOT_SPACE.test(chars)) this.#parser.onCharacter({ type: CHARACTER, chars, location: null });
    else this.#parser.onWhitespaceCharacter({ type: WHITESPACE_CHARACTER, chars, location: null });
  }
}
