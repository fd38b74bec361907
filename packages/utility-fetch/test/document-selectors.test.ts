import { expect, test } from '@jest/globals';
import { cheerioSlim } from '#cheerio-slim';
import { loadDocument } from '../src/load-document.js';

const URL = 'http://127.0.0.1/';
const LIST = `<div>${[...'abaabbbaab'].map((name, i) => ` <${name}>${i}</${name}><!---->`).join('')}</div>`;

test.each(['child', 'last-child', 'of-type', 'last-of-type'])(':nth-%s finds what cheerio finds', (name) => {
  const [ours, theirs] = [loadDocument(LIST, URL), cheerioSlim().load(LIST)];
  for (const formula of ['2', 'odd', 'EVEN', 'n', '-n+3', '3n - 1', '+2n+4', '0n+1', '-2n+7', '0']) {
    const selector = `div > :nth-${name}(${formula})`;
    expect([formula, ours(selector).text()]).toEqual([formula, theirs(selector).text()]);
  }
});

test(':nth-child follows changes to the tree', () => {
  const $ = loadDocument(LIST, URL);
  $('div > :nth-child(2)').remove();
  expect($('div > :nth-child(2)').text()).toBe('2');
});

test(':nth-child copes with 100,000 siblings', () => {
  expect(loadDocument(`<ul>${'<li>'.repeat(100_000)}`, URL)('li:nth-child(2n)')).toHaveLength(50_000);
});

test('in XHTML a self-closed element is empty', () => {
  const $ = loadDocument('<script src="a"/><div/><br/><h1>Hi</h1>', URL, true);
  expect([$('body > h1').text(), $('br').length]).toEqual(['Hi', 1]);
});
