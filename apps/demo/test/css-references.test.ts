import { expect, test } from '@jest/globals';
import { cssReferences } from '../src/load/css-references.js';

test.each([
  ['@import "a"; @IMPORT url(b) screen; @import url( "c" );', 'style a, style b, style c'],
  ['p { background: URL(a), url("b\\29") }', 'image a, image b)'],
  ['/* url(a) */ p { content: "url(b)"; fill: url(#c); mask: url() }', ''],
  ['@namespace svg url(a); @supports (background: url(b)) { p { cursor: url(c) } }', 'image c'],
  [
    '@font-face { src: url(a.eot); src: local("A"), url(b) format("woff2"), url(c) } p { x: url(d) }',
    'font b, image d',
  ],
  ['p { background: image-set("a" 1x, url(b) 2x), url(c) }', 'image a, image c'],
  ['p { background: -webkit-image-set(url("a") 1x, url("b") 2x) }', 'image a'],
])('%s', (css, expected) => {
  expect([...cssReferences(css)].map(({ kind, url }) => `${kind} ${url}`).join(', ')).toBe(expected);
});

test('gives every alternative if asked to', () => {
  const css = '@font-face { src: url(a.eot), url(b) } p { x: image-set("c" type("image/png"), "d" 2x), "e" }';
  expect([...cssReferences(css, 'all')].map(({ url }) => url)).toEqual(['a.eot', 'b', 'c', 'd']);
});
