import { tokenizer, TokenType } from '@csstools/css-tokenizer';
import type { Subresource } from './subresources.js';

const URL_FUNCTION = /^(?:url|(?:-webkit-)?image-set)$/i;
/** Formats that style sheets list first for browsers that are gone. */
const OBSOLETE_FONT = /\.(?:eot|svg)(?:[?#]|$)/i;

/**
 * The imports, fonts and images that CSS names, whether or not a rule applies. Of the alternatives in a font's `src`
 * or an `image-set()`, only the first, unless `alternatives` is `all`.
 */
export function* cssReferences(
  css: string,
  alternatives: 'first' | 'all' = 'first',
): Generator<Subresource, void> {
  const tokens = tokenizer({ css });
  /** The at-rule whose prelude is being read, or `font-face` throughout its block. */
  let atRule = '';
  let stringIsUrl = false;
  let depth = 0;
  /** The depth inside the open `image-set()`; 0 if there is none. */
  let setDepth = 0;
  let chosen = false;

  for (let token = tokens.nextToken(); token[0] !== TokenType.EOF; token = tokens.nextToken()) {
    if (token[0] === TokenType.Whitespace || token[0] === TokenType.Comment) continue;
    const url =
      token[0] === TokenType.URL || (token[0] === TokenType.String && stringIsUrl) ? token[4].value : '';
    stringIsUrl = false;
    switch (token[0]) {
      case TokenType.AtKeyword:
        atRule = token[4].value.toLowerCase();
        stringIsUrl = atRule === 'import';
        break;
      case TokenType.Function:
        depth++;
        stringIsUrl = URL_FUNCTION.test(token[4].value);
        if (stringIsUrl && token[4].value.length > 'url'.length) [setDepth, chosen] = [depth, false];
        break;
      case TokenType.Comma:
        stringIsUrl = setDepth > 0 && depth === setDepth;
        break;
      case TokenType.OpenParen:
        depth++;
        break;
      case TokenType.CloseParen:
        if (depth === setDepth) setDepth = 0;
        depth = Math.max(depth - 1, 0);
        break;
      case TokenType.OpenCurly:
      case TokenType.Semicolon:
      case TokenType.CloseCurly:
        if (atRule !== 'font-face' || token[0] === TokenType.CloseCurly) atRule = '';
        chosen = false;
    }
    // `url(#id)` points into the page.
    if (/^\s*(?:#|$)/.test(url)) continue;
    if (atRule === 'import') yield { url, kind: 'style', priority: 'high' };
    else if (atRule === 'font-face') {
      if (alternatives === 'first' && (chosen || OBSOLETE_FONT.test(url))) continue;
      chosen = true;
      yield { url, kind: 'font', priority: 'normal' };
    } else if (atRule === '' && !(alternatives === 'first' && setDepth > 0 && chosen)) {
      chosen = true;
      yield { url, kind: 'image', priority: 'low' };
    }
  }
}
