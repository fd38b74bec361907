import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { parse } from 'parse5';
import { extractLinks } from '../src/index.js';
import { corpusFiles, corpusTest } from './corpus.js';

const PAGE = 'https://site.test/dir/page?q#f';
const read = (html) => extractLinks(html, PAGE);
const short = (url) => url.replace('https://site.test/dir/', '');
const urls = (html) => read(html).links.map((link) => short(link.url));

const URL_ATTRIBUTES = {
  xhtml: {
    ...Object.fromEntries(['a', 'area', 'link'].map((name) => [name, ['href']])),
    ...Object.fromEntries(
      'script img source audio track embed iframe'.split(' ').map((name) => [name, ['src']]),
    ),
    video: ['src', 'poster'],
    object: ['data'],
  },
  svg: { a: ['href'], image: ['href'], use: ['href'] },
};

/** Compares with a walk over the standard's tree. That repeats an unclosed `<a>`, so repeats do not count. */
function expectAgreement(html) {
  const tree = { references: [], ids: [], title: undefined, base: undefined };
  (function visit({ tagName, attrs = [], namespaceURI = '', childNodes = [] }) {
    const value = (name) => attrs.find((attribute) => attribute.name === name)?.value;
    const language = namespaceURI.split('/').at(-1);
    tree.ids.push(value('id'));
    for (const name of URL_ATTRIBUTES[language]?.[tagName] ?? []) {
      const reference = value(name);
      if (/^(?:image|use)$/.test(tagName) && reference?.trim().startsWith('#')) continue;
      if (reference !== undefined && (reference.trim() || /^a(rea)?$/.test(tagName)))
        tree.references.push(reference);
    }
    if (language === 'xhtml') {
      if (tagName === 'input' && value('type') === 'image') tree.references.push(value('src'));
      if (tagName === 'a') tree.ids.push(value('name'));
      if (tagName === 'base') tree.base ??= value('href');
      if (tagName === 'title') tree.title ??= childNodes[0]?.value.match(/[^\t\n\f\r ]+/g)?.join(' ') ?? '';
    }
    childNodes.forEach(visit);
  })(parse(html));
  const base = URL.parse(tree.base ?? PAGE, PAGE)?.href;
  const expected = tree.references
    .map((url) => URL.parse(url, base)?.href)
    .filter((url) => /^https?:/.test(url));

  const { links, ids, title } = read(html);
  const found = links
    .filter((link) => !['srcset', 'content'].includes(link.attribute))
    .map((link) => link.url);
  const set = (list) => [...new Set(list.filter(Boolean))].sort();
  expect([set(found), set(ids), title]).toEqual([set(expected), set(tree.ids), tree.title]);
  return found.length;
}

test('an SVG <use> counts as an image only if it names a file', () => {
  const html =
    '<svg><use href="icons.svg#a" /><use xlink:href="old.svg#b" /><use href=" #own" /></svg><use href=no>';
  expect(read(html).links.map(({ url, kind }) => `${kind} ${short(url)}`)).toEqual([
    'image icons.svg#a',
    'image old.svg#b',
  ]);
});

corpusTest('agrees with the standard tree on real pages', () => {
  const pages = corpusFiles('pages');
  expect(pages).toHaveLength(30);
  for (const { bytes } of pages) expect(expectAgreement(bytes.toString())).toBeGreaterThan(5);
});

test('agrees with the standard tree on random markup', () => {
  const pieces = [
    ...[
      '<',
      '>',
      '/',
      '=',
      '"',
      "'",
      ' ',
      '\r\n',
      '\0',
      'x',
      '-',
      '&amp;',
      '&copy',
      '<p',
      '</p',
      '<?',
      '<!',
      '</',
    ],
    ...[
      '<!--',
      '-->',
      '--!>',
      '<![CDATA[',
      ']]>',
      '<!doctype',
      ' id=i',
      ' ID="j"',
      '<a',
      '<IMG',
      ' src=',
      ' href=',
    ],
    ...['<a href=1>', '<img src="2">', "<area href='3'/>", '<script>', '</script>', '<script ', '</SCRIPT '],
    ...'title textarea noscript template style xmp iframe'
      .split(' ')
      .flatMap((tag) => [`<${tag}>`, `</${tag}>`]),
  ];
  const markup = fc.array(fc.constantFrom(...pieces), { maxLength: 16, size: 'max' });
  const property = fc.property(markup, (parts) => void expectAgreement(`${parts.join('')}<a href=end>`));
  fc.assert(property, { seed: 3, numRuns: 5000 });
});

test.each([
  ['<!-- <a href=no> --><!--><a href=yes>'],
  ['<script>"<a href=no>"</script><a href=yes>'],
  ['<script><!-- <script></script> <a href=no> --></script><a href=yes>'],
  ['<textarea><a href=no></textarea><noscript><img src=no></noscript><a href=yes>'],
  ['<template><template></template><base href=/no/><a href=no></template><a href=yes>'],
  ['<svg><title>no</title><style/><![CDATA[><a href=no>]]><a xlink:href=yes></a></svg><title>T</title>'],
  ['<svg><foreignObject><style><a href=no></style></foreignObject><script src=no /></svg><a href=yes>'],
  ['<div><svg><g></div><style><a href=no></style><svg><p><title>T</title><a href=yes>'],
  ['<math><a href=no></a><mtext><a href=yes></a></mtext></math>'],
  ['<A HREF = " yes " href=no><plaintext></plaintext><a href=no>'],
  ['<a href="mailto:a@b"><a href="JavaScript:x"><a href="http://"><img src=""><a href=yes><a href="no'],
])('finds only the real link in %s', (html) => {
  expect(urls(html)).toEqual(['yes']);
  expectAgreement(html);
});

test('lists the http(s) URLs that cannot be parsed, and no others', () => {
  const invalid = ['http://', ' HTTPS://a b/', '//h.test:PORT/', '\\\\[x'];
  const others = ['a b', '%', 'http:a', ' mailto:a@b', 'ftp://[', 'C:\\a.png'];
  const html = [...invalid, ...others].map((url) => `<a href="${url}">`).join('');
  expect(read(html).invalidUrls).toEqual(invalid);
});

test('reads inside <noscript> if asked to', () => {
  const html = '<noscript><img id=i src=a><script><a href=no></script></noscript><a href=b>';
  const { links, ids } = extractLinks(html, PAGE, { noscript: true });
  expect([links.map(({ url }) => short(url)), ids]).toEqual([['a', 'b'], ['i']]);
});

test('the links of one element share its offset', () => {
  const { links } = read('<a href=a></a><img src=b srcset="c 2x"><img srcset=d>');
  expect(links.map(({ offset }) => offset)).toEqual([0, 14, 14, 39]);
});

test('decodes entities as in an attribute, and in the title as in text', () => {
  const { links, title } = read('<title>\r\n A &amp;\t<b> &copy1 </title><a href="?a&amp;b&copy=1&#x41;">');
  expect([short(links[0].url), title]).toEqual(['page?a&b&copy=1A', 'A & <b> ©1']);
});

test('resolves against the first <base>, wherever it stands', () => {
  expect(urls('<a href=a><base target=x><base href=sub/><base href=/x/><a href=#b>')).toEqual([
    'sub/a',
    'sub/#b',
  ]);
  expect(urls('<base href="javascript:x"><a href=a><a href="">')).toEqual(['a', 'page?q']);
  expect(read('<base href=//other.test>').baseUrl).toBe('https://other.test/');
});

test('splits a srcset, whose URLs may hold commas', () => {
  expect(urls('<img srcset=" a,1 1x,b (x,y) 2x , c,, d">')).toEqual(['a,1', 'b', 'c', 'd']);
});

test.each([
  ['<a href=x rel="NoFollow\nugc">', { kind: 'navigation', tag: 'a', rel: ['nofollow', 'ugc'] }],
  ['<meta http-equiv=Refresh content="0; URL=\'x\'">', { kind: 'navigation', tag: 'meta' }],
  ['<iframe src=x></iframe>', { kind: 'frame' }],
  ['<frameset><frame src=x>', { kind: 'frame' }],
  ['<link rel=StyleSheet href=x>', { kind: 'stylesheet' }],
  ['<link rel=preload as=Font href=x>', { kind: 'font', as: 'font' }],
  ['<link rel=preload as=style href=x>', { kind: 'preload', as: 'style' }],
  ['<link rel=modulepreload href=x>', { kind: 'preload', as: 'script' }],
  ['<link rel=prefetch href=x>', { kind: 'prefetch' }],
  ['<link rel="shortcut icon" href=x>', { kind: 'image' }],
  ['<link rel=canonical href=x>', { kind: 'related', rel: ['canonical'] }],
  ['<script src=x type="text/JavaScript">', { kind: 'script', mode: 'blocking' }],
  ['<script src=x defer async>', { mode: 'async' }],
  ['<script src=x defer>', { mode: 'defer' }],
  ['<script src=x type=module>', { mode: 'module' }],
  ['<script src=x nomodule>', { mode: 'inert' }],
  ['<script src=x type=text/template>', { mode: 'inert' }],
  ['<input type=image src=x><input src=y>', { kind: 'image' }],
  ['<picture><source srcset=x>', { kind: 'image', attribute: 'srcset' }],
  ['<video><source src=x>', { kind: 'media' }],
])('classes %s', (html, expected) => {
  expect(read(html).links).toMatchObject([{ url: 'https://site.test/dir/x', ...expected }]);
});

test.each([
  ['<meta name=ROBOTS content="index,NOFOLLOW">', false, true],
  ['<meta name=robots content=none><meta name=robots content=all>', true, true],
  ['<meta name=robots content="noindex, max-image-preview: none">', true, false],
  ['<meta name=otherbot content=none>', false, false],
])('reads %s', (html, noindex, nofollow) => {
  expect(read(html).robots).toEqual({ noindex, nofollow });
});

test('what it returns does not keep the page in memory', () => {
  const long = 'long-enough-to-be-a-slice';
  const html = `<title>${long}</title><a id=${long} rel=${long} href=https://h.test/${long}><img src=${long}>`;
  gc();
  const before = process.memoryUsage().heapUsed;
  const kept = Array.from({ length: 100 }, (_, at) => read(html + String(at).padEnd(500_000)));
  gc();
  expect(process.memoryUsage().heapUsed - before).toBeLessThan(10_000_000);
  expect(kept[99].links).toHaveLength(2);
});

test('refuses a base URL that would fill the memory, and leaves out an endless host name', () => {
  const html = `<base href=${'a'.repeat(500_000)}>${'<a href=#>'.repeat(100_000)}`;
  expect(() => read(html)).toThrow(expect.objectContaining({ code: 'TOO_LARGE' }));
  expect(urls(`<a href="//${'é'.repeat(2000)}"><a href="${'a'.repeat(2000)}">`)).toEqual(['a'.repeat(2000)]);
});

test('names a bad argument', () => {
  expect(() => extractLinks(Buffer.from(''), PAGE)).toThrow(/`html` must be a string/);
  expect(() => extractLinks('', '/page')).toThrow(expect.objectContaining({ code: 'INVALID_URL' }));
});
