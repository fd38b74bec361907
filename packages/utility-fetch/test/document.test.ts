import { setImmediate } from 'node:timers/promises';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { expect, test } from '@jest/globals';
import * as cheerio from 'cheerio';
import fc from 'fast-check';
import { checkSelector } from '../src/index.js';
import { loadDocument } from '../src/load-document.js';
import { outline } from './corpus.js';

const PAGE = 'https://site.test/dir/page';
const HTML = `<!doctype html><body a=1><p class=x title="é&quot;">é &nbsp;<b>1<i>2</b>3<br><input disabled>
  <table>stray<tr><td><a href=next>n</a></table><svg viewbox="0"><use xlink:href=#a /><a xlink:href=1 href=2 /></svg>
  <template><td>t</td></template><noscript><img src=n></noscript><textarea>\n&lt;</textarea><body a=2 b=3>`;

test.each([
  ($) => outline($.root()[0]),
  ($) => [$.html(), $('p').html(), $.html('svg'), $('b, i').toString(), $('p').prop('outerHTML')],
  ($) => [$.xml(), $.html({ xmlMode: true }), $.text()],
  ($) => [$('a').prop('href'), $('a').attr('href'), $.extract({ to: { selector: 'a', value: 'href' } })],
  ($) => [
    $.html($('<b><i></b>é</i><td>')),
    $('tbody', '<table><tr>').length,
    $('tbody', null, '<table><tr>').length,
  ],
  ($) => [$('table').html('<tr><td>x').html(), $('textarea').html('<b>').text()],
  ($) => [$('p').append('<table><td>é').before('<b><p></b>').length, $.html()],
  ($) => [$('b').wrap('<table><td>').add('<table><tr>').toString(), $('<i>').appendTo('p').length, $.html()],
  ($) => [$('svg').clone().toString(), $('p').find('b').end().attr('class'), $('p') instanceof $],
  ($) => [$.html($.parseHTML('<table><tr><script></script>')), $.load('<td>é').html()],
  ($) => [$.load('<A/>é', { xml: true }).xml(), $.load('<td>é', null, false).html()],
])('behaves as cheerio does: %#', (use) => {
  expect(use(loadDocument(HTML, PAGE))).toEqual(use(cheerio.load(HTML, { baseURI: PAGE })));
});

test('gives the tree of cheerio.load for random markup', () => {
  const pieces = [
    ...'xé😀\r\n\0 "<>&',
    '&amp;',
    '<!--',
    '-->',
    '<p a="',
    '<script>',
    '</script>',
    '<style>',
    '</style>',
    'two words',
    ...['<body>', '</body>', '<pre>', '<b>', '<table>', '<td>', '<template><col>', '<frameset>', '<svg>'],
    ...['<my-TagÉ', '</my-tag', ' data-Key1', ' a=1', ' A=2', '=', '/', '--!>', '-', '&#10;'],
    ...['<!doctype html>', '<![CDATA[', ']]>', '<?', '<textarea>', '<title>', '<plaintext>', '<select>'],
  ];
  const markup = fc.array(fc.constantFrom(...pieces), { maxLength: 24, size: 'max' });
  const property = fc.property(markup, (parts) => {
    const html = parts.join('');
    expect(outline(loadDocument(html, PAGE).root()[0])).toEqual(outline(cheerio.load(html).root()[0]));
  });
  fc.assert(property, { seed: 3, numRuns: 3000 });
});

test('a carriage return written as a reference is white space', () => {
  expect(loadDocument('&#13;<title>t</title>', PAGE)('head > title').length).toBe(1);
});

test('of many attributes with one name, the first counts', () => {
  const many = Array.from({ length: 40 }, (_, at) => `a${at % 20}=${at}`).join(' ');
  expect(loadDocument(`<p ${many}>`, PAGE)('p').attr()).toEqual(cheerio.load(`<p ${many}>`)('p').attr());
});

test('documents share neither their nodes nor their plugins', () => {
  const [a, b] = [loadDocument('<p>a', PAGE), loadDocument('<p>b', PAGE)];
  a.prototype.plugin = () => 1;
  expect([a('i').add('p').text(), b('i').add('p').text()]).toEqual(['a', 'b']);
  expect([a('p').plugin(), b('p').plugin]).toEqual([1, undefined]);
});

test("cheerio's class for a document does not keep its tree alive", async () => {
  setFlagsFromString('--expose-gc');
  const [prototype, tree] = (($) => [$.prototype, new WeakRef($('p').parent()[0])])(loadDocument(HTML, PAGE));
  await setImmediate();
  runInNewContext('gc')();
  expect([typeof prototype.find, tree.deref() === undefined]).toEqual(['function', true]);
});

test.each(['p[', 'p:nope', 'div:first :nope', 'div >', ' ', 5])('checkSelector refuses %j', (selector) => {
  expect(() => checkSelector(selector)).toThrow(expect.objectContaining({ code: 'INVALID_REQUEST' }));
});

test.each(['h1', '> p', 'li:eq(-1) a[href$=">"]', 'p:first-child', 'a\\+'])(
  'checkSelector takes %j',
  (selector) => {
    expect(() => checkSelector(selector)).not.toThrow();
  },
);

test('.prop() resolves against <base>', () => {
  const $ = loadDocument('<template><base href=/no/></template><base href=/yes/><a href=a>', PAGE);
  expect($('a').prop('href')).toBe('https://site.test/yes/a');
});

test.each([
  ['<div>', 1020],
  ['<form><div></form>', 510],
])('cheerio can walk the deepest tree that %s may make', (piece, count) => {
  const $ = loadDocument(`${piece.repeat(count)}x`, PAGE);
  expect([$.text(), $('div').length, $('body').clone().text()]).toEqual(['x', count, 'x']);
  expect($.html()).toContain('<div>x</div>');
});

const unclosed = Array.from({ length: 500 }, (_, at) => `<b a=${at}>`).join('');
const attributes = Array.from({ length: 50_000 }, (_, at) => `a${at}`).join(' ');

test.each([
  ['blocks', '<div>'.repeat(400_000)],
  ['misnested forms', '<form><div></form>'.repeat(1000)],
  ['templates', '<template>'.repeat(200_000)],
  ['tables', '<table><td>'.repeat(150_000)],
  ['SVG', '<svg>'.repeat(400_000)],
  ['formatting elements that open again', `<p>${unclosed}${'<p>x'.repeat(100_000)}`],
  ['attributes that are copied', `<p><b ${attributes}>${'<p>x'.repeat(100_000)}`],
  ['a long value that is copied', `<p><b a=${'x'.repeat(500_000)}>${'<p>x'.repeat(100_000)}`],
])('endless %s are TOO_DEEP', (_, html) => {
  expect(() => loadDocument(html, PAGE)).toThrow(expect.objectContaining({ code: 'TOO_DEEP' }));
});

test.each([
  ['sloppy old markup', '<p><font face=Arial size=2><b>Some text'.repeat(5000), 'p', 5000],
  ['misnested tags', '<b><p>x</b></p>'.repeat(5000), 'p', 5000],
  ['foster parenting', `<table>${'<br>x'.repeat(100_000)}`, 'body > br', 100_000],
  ['many attributes', `<p ${attributes}>`, '[a49999]', 1],
])('%s still parses', (_, html, selector, count) => {
  expect(loadDocument(html, PAGE)(selector).length).toBe(count);
});
