import { gzipSync } from 'node:zlib';
import { expect, test } from '@jest/globals';
import { crawl, site } from './harness.js';

const urlset = (...urls) => `<urlset>${urls.map((url) => `<url><loc>${url}</loc></url>`).join('')}</urlset>`;
const index = (...urls) =>
  urlset(...urls)
    .replaceAll('urlset>', 'sitemapindex>')
    .replaceAll('url>', 'sitemap>');

test('indexes are followed, within the scope, robots.txt and the limit of nesting', async () => {
  const other = await site();
  const server = await site();
  const at = (path) => server.url(path);
  server.serve({
    '/robots.txt': `Sitemap: ${at('/i1')}\nUser-agent: *\nDisallow: /private`,
    '/i1': index(at('/i1'), at('/lost?status=404'), at('/a.gz'), other.url('/map'), at('/i2')),
    '/a.gz': { body: gzipSync(urlset(at('/'), at('/a'), at('/private'), other.url('/'))) },
    '/i2': index(at('/i3')),
    '/i3': index(at('/b.xml'), at('/i4')),
    '/b.xml': urlset(at('/b')),
    '/i4': index(at('/deep')),
  });
  const { rows, paths, stderr } = await crawl(server.origin, '--sitemap');
  expect(paths).toEqual(['/', '/a', '/b']);
  expect(rows[1]).toMatchObject({ depth: 0, from: at('/a.gz') });
  expect(stderr).toMatch(/lost.* 404[^]*1 URL on other origins[^]*another origin[^]*nest over 3/);
  expect([other.hits(), server.hits('/i1'), server.hits('/deep')]).toEqual([0, 1, 0]);
});

test('/sitemap.xml is tried where robots.txt names none', async () => {
  const server = await site({ '/sitemap.xml': () => urlset(server.url('/a')) });
  expect((await crawl(server.origin, '--sitemap')).paths).toEqual(['/', '/a']);
});
