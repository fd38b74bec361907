import { decodeHTML } from 'entities/decode';
import {
  html as standard,
  InsertionMode,
  type Parser,
  Token,
  Tokenizer,
  TokenizerMode,
  type TreeAdapterTypeMap,
} from 'parse5';
import { preprocess, TagScanner } from './tag-scanner.js';

type AnyParser = Parser<TreeAdapterTypeMap>;

const { CHARACTER, COMMENT, END_TAG, START_TAG, WHITESPACE_CHARACTER } = Token.TokenType;
const NOT_PLAIN = /[<&\r\0]/;
/** Text, and then a whole comment or the end. */
const TEXT_AND_COMMENT = /([^<\0]*)(?:<!--(?!-?>)(.*?)--!?>|$)/sy;
const SPACES_OR_WORD = /[\t\n\f\r ]+|[^\t\n\f\r ]+/g;
const SPACES_OR_REST = /^[\t\n\f\r ]+|.+/gs;
const NOT_SPACE = /[^\t\n\f\r ]/;

/**
 * Gives a whole page to parse5's tree builder. parse5's own tokenizer takes a turn of its state machine for each
 * character, and makes a token of each word, so it is used only for what is rare, such as a doctype. This leans on
 * members that parse5 calls internal, so its version is pinned.
 */
export function feedTokens(parser: AnyParser, html: string): void {
  const { tokenizer } = parser;
  const tag = new TagScanner(html);
  let at = 0;
  while (tag.next(tokenizer.inForeignNode)) {
    if (tag.offset > at) feedGap(parser, html.slice(at, tag.offset));
    feedTag(parser, tag);
    // By this state the tree builder says that the element holds text and no markup.
    if (tokenizer.state !== TokenizerMode.DATA) {
      const text = tag.readRawText();
      feedText(parser, tokenizer.state === TokenizerMode.RCDATA ? decodeHTML(text) : text);
      tokenizer.state = TokenizerMode.DATA;
    }
    at = tag.end;
  }
  tokenizer.write(html.slice(at), true);
}

function feedTag(parser: AnyParser, tag: TagScanner): void {
  const token: Token.TagToken = {
    type: tag.isEndTag ? END_TAG : START_TAG,
    tagName: tag.name,
    tagID: standard.getTagID(tag.name),
    selfClosing: tag.isSelfClosing,
    ackSelfClosing: false,
    attrs: tag.attributes(),
    location: null,
  };
  if (tag.isEndTag) parser.onEndTag(token);
  else parser.onStartTag(token);
}

/** All that stands between two tags. */
function feedGap(parser: AnyParser, gap: string): void {
  if (!NOT_PLAIN.test(gap)) return feedText(parser, gap);
  for (let at = 0; at < gap.length; at = TEXT_AND_COMMENT.lastIndex) {
    TEXT_AND_COMMENT.lastIndex = at;
    const match = TEXT_AND_COMMENT.exec(gap);
    if (match === null) return feedRareGap(parser, gap.slice(at));
    const [, text, comment] = match;
    feedText(parser, decodeHTML(preprocess(text!)));
    if (comment !== undefined) parser.onComment({ type: COMMENT, data: preprocess(comment), location: null });
  }
}

function feedRareGap(parser: AnyParser, gap: string): void {
  const ignore = (): void => {};
  const tokenizer = new Tokenizer(parser.options, {
    onCharacter: (token) => parser.onCharacter(token),
    onNullCharacter: (token) => parser.onNullCharacter(token),
    onWhitespaceCharacter: (token) => parser.onWhitespaceCharacter(token),
    onComment: (token) => parser.onComment(token),
    onDoctype: (token) => parser.onDoctype(token),
    onStartTag: ignore,
    onEndTag: ignore,
    onEof: ignore,
  });
  tokenizer.inForeignNode = parser.tokenizer.inForeignNode;
  tokenizer.write(gap, true);
}

function feedText(parser: AnyParser, text: string): void {
  if (text === '') return;
  const mode = parser.insertionMode;
  // In these modes the tree builder treats a space as it does a letter, but for a newline right after `<pre>`.
  const isProse =
    mode === InsertionMode.IN_BODY || mode === InsertionMode.IN_CELL || mode === InsertionMode.TEXT;
  if (isProse && !parser.skipNextNewLine) feedRun(parser, text);
  else for (const run of text.match(isProse ? SPACES_OR_REST : SPACES_OR_WORD)!) feedRun(parser, run);
}

function feedRun(parser: AnyParser, chars: string): void {
  if (NOT_SPACE.test(chars)) parser.onCharacter({ type: CHARACTER, chars, location: null });
  else parser.onWhitespaceCharacter({ type: WHITESPACE_CHARACTER, chars, location: null });
}
