import { gzipSync } from 'node:zlib';
import { expect, test } from '@jest/globals';
import { readSitemapFile } from '../src/sitemap-file.js';

const urlset = (...urls) => `<urlset>${urls.map((url) => `<url><loc>${url}</loc></url>`).join('')}</urlset>`;
const URL = 'http://a.test/é?b&c';

test.each([
  ['entities', urlset('\n http://a.test/&#233;?b&amp;c ')],
  ['a bare ampersand', `\ufeff\r\n<?xml version="1.0"?>${urlset(URL)}`],
  ['CDATA', urlset(`<![CDATA[${URL}]]>`)],
  ['a prefix', `<s:urlset><s:url><s:loc>${URL}</s:loc></s:url></s:urlset>`],
  ['images', `<urlset><url><loc>${URL}</loc><i:image><i:loc>x</i:loc><loc>y</loc></i:image></url></urlset>`],
  ['a cut end', `<urlset><url><loc>${URL}</loc></url><url><loc>http://a.te`],
  ['UTF-16', Buffer.from(`\ufeff${urlset(URL)}`, 'utf16le')],
  ['RSS', `<rss><channel><link>x</link><item><link>${URL}</link></item></channel></rss>`],
  ['RSS 1', `<rdf:RDF><channel><link>x</link></channel><item><link>${URL}</link></item></rdf:RDF>`],
  ['Atom', `<feed><link href="x"/><entry><link rel="edit" href="y"/><link href="${URL}"/></entry></feed>`],
  ['gzip', gzipSync(urlset(URL))],
  ['plain lines', `\r\n${URL}\r\n\r\n`],
])('a sitemap with %s is read', (_, file) => {
  expect(readSitemapFile(Buffer.from(file))).toEqual({ isIndex: false, locations: [URL] });
});

test.each([
  ['<!doctype html><html>', /no sitemap/],
  [`<urlset>${'<a>'.repeat(100_000)}`, /nest over 32/],
  [gzipSync(Buffer.alloc(51 * 2 ** 20)), /more than 50 MiB/],
  [gzipSync(urlset(URL)).subarray(0, 20), /Bad gzip/],
])('bad sitemap %# is refused', (file, message) => {
  expect(() => readSitemapFile(Buffer.from(file))).toThrow(message);
});
