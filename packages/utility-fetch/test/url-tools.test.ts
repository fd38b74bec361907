import { describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { BaseUrl } from '../src/base-url.js';
import { buildUrl, canonicalUrl } from '../src/index.js';
import { isSerialized } from '../src/split-url.js';

const seeded = { seed: 3, numRuns: 500 };
const madeOf = (pieces, maxLength) =>
  fc.array(fc.constantFrom(...pieces), { maxLength, size: 'max' }).map((parts) => parts.join(''));
const text = fc.oneof(madeOf([..."ab=&+% #?/'!é😀\n"], 3), fc.string({ unit: 'grapheme', maxLength: 4 }));
const pairs = fc.array(fc.tuple(text, text), { maxLength: 12 });
const rawQuery = madeOf([..."ab==&&+/'é%", '%2F', '%2f', '%61', '%20', '%D2', '%3D', '%26'], 20);
const rawPath = madeOf([...'a//.%|[~é 14', '%2e', '%2f', '%41', '%7e', '%c3', '%C3', '%25', '%34'], 10);
const queryOf = (list) => new URLSearchParams(list).toString();
const pairsOf = (url) => [...new URL(url).searchParams];
const sorted = (list) => list.map((pair) => JSON.stringify(pair)).sort();

describe('buildUrl', () => {
  test.each([
    ['http://h/?sig=a%2Fb&flag&q=x%20y+z', { p: 1 }, 'http://h/?sig=a%2Fb&flag&q=x%20y+z&p=1'],
    ['http://h/?a=1&b=2&a=3&%61=4#top?a=1', { a: 'x' }, 'http://h/?b=2&a=x#top?a=1'],
    ['http://h/?z=1', { c: [2, 1], a: true, b: 1n }, 'http://h/?z=1&a=true&b=1&c=2&c=1'],
    ['http://h/?a=1&b=2&c=3', { a: null, b: undefined, c: [] }, 'http://h/?b=2'],
    ['http://h/?a=1', { a: null }, 'http://h/'],
    ['http://h/?a+b=1&é=1', { 'a b': '&=', é: '😀' }, 'http://h/?a%20b=%26%3D&%C3%A9=%F0%9F%98%80'],
    ['http://h/?%D2=1&%=2&%25=3', { '%': "!é'a(b)*\0" }, 'http://h/?%D2=1&%25=%21%C3%A9%27a%28b%29%2A%00'],
    ['http://H/a ?constructor=1#?', { a: 1 }, 'http://h/a%20?constructor=1&a=1#?'],
    ['http://h/?%EF%BF%BD=1', { '\ud800': 2 }, 'http://h/?%EF%BF%BD=2'],
    ['http://h/?a=1&&b=', { '': '' }, 'http://h/?a=1&&b=&='],
    ['http://h/?', { a: '\ud800' }, 'http://h/?a=%EF%BF%BD'],
    ['http://h/?constructor=1', { a: 1e21 }, 'http://h/?constructor=1&a=1e%2B21'],
    [
      'http://h/?__proto__=1',
      new URLSearchParams('__proto__=2&__proto__=3'),
      'http://h/?__proto__=2&__proto__=3',
    ],
    [' HTTP://H:80?a=1\r\n', undefined, 'http://h/?a=1'],
    [new URL('https://h/a b?x#y'), new Map([['k', ['v', 'w']]]), 'https://h/a%20b?x&k=v&k=w#y'],
  ])('row %#: %s', (url, params, expected) => {
    expect(buildUrl(url, params)).toBe(expected);
  });

  test('replaces the given keys and keeps all other pairs in order', () => {
    const property = fc.property(rawQuery, pairs, (query, params) => {
      const url = `http://h/?${query}`;
      const kept = pairsOf(new URL(url).href).filter(([key]) => !params.some(([given]) => given === key));
      const added = new URLSearchParams(params);
      added.sort();
      expect(pairsOf(buildUrl(url, params))).toEqual([...kept, ...added]);
    });
    fc.assert(property, seeded);
  });

  test('keeps the query and the fragment byte for byte', () => {
    const property = fc.property(rawQuery, rawQuery, (query, fragment) => {
      const built = buildUrl(`http://h/?${query}#${fragment}`, { z: 1 });
      expect(built.replace(/&?z=1#/, '#')).toBe(`http://h/?${query.replace(/&$/, '')}#${fragment}`);
    });
    fc.assert(property, seeded);
  });

  test.each([['a=1'], [null], [['a']], [{ a: {} }], [{ a: [null] }], [{ a: new Date(0) }]])(
    'refuses the params %j',
    (params) => {
      expect(() => buildUrl('http://h/', params)).toThrow(
        expect.objectContaining({ code: 'INVALID_REQUEST' }),
      );
    },
  );
});

describe('canonicalUrl', () => {
  test.each([
    ['HTTP://H:80/a/../b?b=2&a=2&a=1&a=1#x', 'http://h/b?a=1&a=1&a=2&b=2'],
    ['http://h/?a-b=1&a=2&a', 'http://h/?a&a=2&a-b=1'],
    ['http://h/%7e%c3%a9%2f|?q=x+y%2b/é%7E', 'http://h/~%C3%A9%2F%7C?q=x%20y%2B%2F%C3%A9~'],
    ['http://h/?&&', 'http://h/'],
    ['http://[::1]/[%?=&%=%4', 'http://[::1]/%5B%25?=&%25=%254'],
  ])('%s', (url, expected) => {
    expect(canonicalUrl(url)).toBe(expected);
  });

  test.each([
    ['?a=%D2', '?a=%E0'],
    ['?a=%2B', '?a=+'],
    ['?a=1%26b=2', '?a=1&b=2'],
    ['?a%3D1', '?a=1'],
    ['?a=1&a=1', '?a=1'],
    ['?a', '?a='],
    ['a%2Fb', 'a/b'],
    ['a+b', 'a%20b'],
  ])('tells %s from %s', (one, other) => {
    expect(canonicalUrl(`http://h/${one}`)).not.toBe(canonicalUrl(`http://h/${other}`));
  });

  test('is the same for any order and spelling of the pairs', () => {
    const escaped = (part) => Buffer.from(part).toString('hex').replace(/../g, '%$&');
    const property = fc.property(pairs, (list) => {
      const other = list.toReversed().map((pair) => pair.map(escaped).join('='));
      expect(canonicalUrl(`http://h/?${other.join('&')}#x`)).toBe(canonicalUrl(`http://h/?${queryOf(list)}`));
    });
    fc.assert(property, seeded);
  });

  test('loses no pair, is stable, and agrees with buildUrl', () => {
    const property = fc.property(rawPath, rawQuery, pairs, (path, query, params) => {
      const url = `http://h/${path}?${query}`;
      const canonical = canonicalUrl(url);
      expect(sorted(pairsOf(canonical))).toEqual(sorted(pairsOf(url)));
      expect(canonicalUrl(canonical)).toBe(canonical);
      expect(canonicalUrl(new URL(url))).toBe(canonical);
      expect(canonicalUrl(url, params)).toBe(canonicalUrl(buildUrl(url, params)));
    });
    fc.assert(property, seeded);
  });

  test.each([100, 20_000])('sorts %d pairs', (count) => {
    const list = Array.from({ length: count }, (_, at) => `k${String(at).padStart(5, '0')}=%E2%82%AC`);
    const query = list.toReversed().join('&').replaceAll('%E2%82%AC', '€');
    expect(canonicalUrl(`http://h/?${query}`)).toBe(`http://h/?${list.join('&')}`);
  });
});

test.each(['', '/path', 'http://', 'http://a b/', 'ftp://h/', 'http://u:se#cret@h:x/', undefined])(
  '%j is INVALID_URL',
  (url) => {
    const error = expect.objectContaining({
      code: 'INVALID_URL',
      message: expect.not.stringMatching(/u:se/),
    });
    expect(() => buildUrl(url, { a: 1 })).toThrow(error);
    expect(() => canonicalUrl(url)).toThrow(error);
  },
);

describe('skipping the URL parser', () => {
  const many = { seed: 3, numRuns: 20_000 };
  const host = madeOf([...'aa..-0A_', 'xn--', '0x1', '1.2.3.', '01', '255', '256'], 4);
  const port = fc.constantFrom('', '', '', ':', ':80', ':443', ':080', ':8080', ':59999', ':65536');
  const rest = madeOf([..."aa///..?#\\:@' ^|[`{é\t", '%2e', '%2E', '%', 'http:', 'https://a/'], 6);

  test('is only for URLs that it would not change', () => {
    let skipped = 0;
    const property = fc.property(fc.constantFrom('http', 'https'), host, port, rest, (...parts) => {
      const url = `${parts[0]}://${parts[1]}${parts[2]}/${parts[3]}`;
      return !isSerialized(url) || (++skipped > 0 && URL.parse(url)?.href === url);
    });
    fc.assert(property, many);
    expect(skipped).toBeGreaterThan(200);
  });

  test('resolves each reference as it would', () => {
    const bases = fc.constantFrom('http://h/', 'https://u:p@h:81/a/b?c/d#e', 'https://h/a//b?c/d#e');
    const property = fc.property(bases, rest, (base, reference) => {
      const expected = URL.parse(reference, base)?.href;
      const resolved = new BaseUrl(new URL(base)).resolve(reference);
      return resolved === (/^https?:/.test(expected) ? expected : undefined);
    });
    fc.assert(property, many);
  });
});
