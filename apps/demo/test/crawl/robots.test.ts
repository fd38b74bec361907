import { describe, expect, test } from '@jest/globals';
import { RobotsRules } from '../../src/crawl/robots-rules.js';
import { crawl, links, redirect, site } from './harness.js';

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
  ])('the groups of %j allow /a: %s', (text, expected) => {
    expect(allows(text, '/a')).toBe(expected);
  });

  test.each([
    ['0.5', 500],
    ['-1', 0],
    ['soon', 0],
    ['1e999', 86_400_000],
  ])('Crawl-delay: %s is %d ms', (value, ms) => {
    expect(new RobotsRules(ORIGIN, `User-agent: *\nCrawl-delay: ${value}`).delayMs).toBe(ms);
  });
});

describe('fetching', () => {
  const RULES = 'User-agent: *\r\nDisallow: /b\r\n';
  const padded = (bytes, rest) => `User-agent: *\n#${'-'.repeat(bytes - 16)}\n${rest}`;

  test.each([
    ['with a BOM', `\ufeff${RULES}`, ['/', '/a']],
    ['that is forbidden', { status: 403, body: RULES }, ['/', '/a', '/b']],
    ['that redirects in a circle', redirect('/robots.txt'), ['/', '/a', '/b']],
    ['with a rule at 500 KiB', padded(500 * 1024, `Disallow: /b\n#${'-'.repeat(1e6)}`), ['/', '/a']],
    ['with a rule cut by the limit', padded(512 * 1024 - 11, 'Disallow: /b\n'), ['/', '/a', '/b']],
  ])('a robots.txt %s', async (_, robots, expected) => {
    const server = await site({ '/robots.txt': robots, '/': links('/a', '/b') });
    expect((await crawl(server.origin)).paths).toEqual(expected);
  });

  test('a redirect to another origin is followed, without the headers', async () => {
    const other = await site({ '/rules': RULES });
    const server = await site({ '/robots.txt': redirect(other.url('/rules')), '/': links('/a', '/b') });
    const { paths, stderr } = await crawl(server.origin, '-H', 'X-Token: 1');
    expect([paths, stderr]).toEqual([['/', '/a'], expect.stringContaining('from 1 link')]);
    expect(other.requests.map(({ headers }) => headers['x-token'])).toEqual([undefined]);
  });

  test.each([
    [{ status: 500 }, /robots.txt is unreachable.*500/],
    ['User-agent: *\nDisallow: /', /robots.txt disallows/],
  ])('%j allows nothing, and the crawl says why', async (robots, message) => {
    const server = await site({ '/robots.txt': robots });
    const { status, stderr } = await crawl(server.origin);
    expect([status, stderr, server.hits()]).toEqual([1, expect.stringMatching(message), 1]);
  });

  test.each([
    ['User-agent: *\nCrawl-delay: 0.4', '1'],
    ['', '400'],
    ['', '0.4s'],
  ])('%j with --delay %s spaces the requests', async (robots, delay) => {
    const server = await site({ '/robots.txt': robots, '/': links('/a', '/b', '/c') });
    const startedAtMs = performance.now();
    expect((await crawl(server.origin, '--delay', delay)).rows).toHaveLength(4);
    expect(performance.now() - startedAtMs).toBeGreaterThan(1200);
  });
});
