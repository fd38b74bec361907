import { describe, expect, test } from '@jest/globals';
import { crawl, links, redirect, site } from './harness.js';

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
