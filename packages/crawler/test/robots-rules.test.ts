import { describe, expect, test } from '@jest/globals';
import { RobotsRules } from '../src/robots-rules.js';

const ORIGIN = 'http://127.0.0.1';
const allows = (text, path) => new RobotsRules(ORIGIN, text).allows(new URL(path, ORIGIN).href);

describe('rules', () => {
  test.each([
    ['Disallow: /a\nAllow: /a/b', '/a/b/c', '/a/c'],
    ['Allow: /a\nDisallow: /a/b', '/a/c', '/a/b'],
    ['Disallow: /\nDisallow: /a\nAllow: /a', '/a', '/b'],
    ['Disallow: /*.gif$', '/a.gif?x', '/b/a.gif'],
    ['DISALLOW : /a # not /b', '/A', '/a'],
    ['Disallow: /', '/robots.txt', '/'],
    ['Disallow: /ツ', '/a', '/%e3%83%84'],
    ['Disallow: /%F0%9F%98%80', '/a', '/😀'],
    ['Disallow: /%62%61%7A', '/bar', '/baz'],
    ['Disallow: /~me', '/me', '/%7Eme'],
    ['Disallow: /a%2fb', '/a/b', '/a%2Fb'],
    ['Disallow: /*?filter[', '/?filter', '/?filter[a]=1'],
    ["Disallow: /?q='", '/?q=', "/?q='"],
    ['Disallow: /a-%2A.html', '/a-b.html', '/a-*.html'],
    ['Disallow: /a-%24', '/a-', '/a-$'],
    ['Disallow: /$a', '/a', '/$a'],
  ])('%j allows %s and not %s', (rules, allowed, disallowed) => {
    const text = `User-agent: *\n${rules}`;
    expect([allows(text, allowed), allows(text, disallowed)]).toEqual([true, false]);
  });

  test.each([
    ['User-agent: *\nDisallow: /\nUser-agent: NetWeir\nDisallow: /b', true],
    ['User-agent: *\nDisallow: /\nUser-agent: netweir', true],
    ['Disallow: /\nUser-agent: other\nDisallow: /', true],
    ['User-agent: netweir\rSitemap: /s\rFoo: 1\r\rUser-agent: other\rDisallow: /', false],
    ['User-agent: netweir\nDisallow: /b\nUser-agent: x\nAllow: /\nUser-agent: netweir\nDisallow: /a', false],
    ['User-agent: netweir\nCrawl-delay: 1\nUser-agent: other\nDisallow: /', false],
  ])('the groups of %j allow /a: %s', (text, expected) => {
    expect(allows(text, '/a')).toBe(expected);
  });

  test.each([
    ['0.5', 500],
    ['0,5', 500],
    ['10s', 10_000],
    ['-1', 0],
    ['soon', 0],
    ['1e999', 86_400_000],
  ])('Crawl-delay: %s is %d ms', (value, ms) => {
    expect(new RobotsRules(ORIGIN, `User-agent: *\nCrawl-delay: ${value}`).delayMs).toBe(ms);
  });

  test('a Crawl-delay is that of the agents above it', () => {
    const text = 'User-agent: slow\nCrawl-delay: 30\nUser-agent: *\nCrawl-delay: 2\nDisallow: /a';
    expect(new RobotsRules(ORIGIN, text).delayMs).toBe(2000);
  });
});
