import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from '@jest/globals';
import { crawl } from '@netweir/crawler';
import { startLinkedSites, startServer, until } from '@netweir/test-server';
import { links, site } from '../../crawler/test/harness.js';
import { bullmqFrontier } from '../src/index.js';
import { describeWithRedis, useRedis } from './harness.js';

const redirect = (location) => ({ status: 301, headers: { location } });

/** The rows of one process, without their times. */
async function rowsOf(urls, options) {
  const rows = [];
  for await (const page of crawl(urls, options)) rows.push({ ...page.toJSON(), ms: 0 });
  return rows;
}
const sorted = (rows) => rows.flat().sort((one, other) => one.url.localeCompare(other.url));

describeWithRedis('crawl() in several processes', () => {
  const { location } = useRedis();
  const work = (urls, options?) => rowsOf(urls, { ...options, frontier: bullmqFrontier(location()) });
  const share = async (urls, options?) => sorted(await Promise.all([1, 2, 3].map(() => work(urls, options))));

  test('gives the pages that one process gives, up to a depth', async () => {
    const sites = await startLinkedSites({ sites: 6, pagesEach: 40 });
    const urls = (rows) => sorted(rows).map(({ url }) => url);
    const [alone, shared] = [
      await rowsOf(sites.starts, { depth: 2 }),
      await share(sites.starts, { depth: 2 }),
    ];
    await sites.close();
    expect(alone).toHaveLength(6 * 21);
    expect(urls(shared)).toEqual(urls(alone));
  });

  test("redirects between origins give the same rows, and keep to the target's slots", async () => {
    const numbers = [1, 2, 3, 4, 5, 6];
    let [atOnce, mostAtOnce] = [0, 0];
    const slow = async () => {
      mostAtOnce = Math.max(mostAtOnce, ++atOnce);
      await sleep(15);
      atOnce--;
      return 'page';
    };
    const target = await site({
      '/robots.txt': 'User-agent: *\nDisallow: /hidden',
      '/': links(...numbers.map((number) => `/own${number}`)),
      '/loop': () => redirect(old.url('/loop')),
      ...Object.fromEntries(
        numbers.flatMap((number) => [
          [`/own${number}`, slow],
          [`/new${number}`, slow],
        ]),
      ),
    });
    const old = await site({
      '/': links('/hidden', '/loop', ...numbers.map((number) => `/old${number}`)),
      '/hidden': redirect(target.url('/hidden')),
      '/loop': redirect(target.url('/loop')),
      ...Object.fromEntries(
        numbers.map((number) => [`/old${number}`, redirect(target.url(`/new${number}`))]),
      ),
    });
    const starts = [old.url(), target.url()];
    const shared = await share(starts, { perOrigin: 1 });
    expect(mostAtOnce).toBe(1);
    expect(shared).toEqual(sorted(await rowsOf(starts, {})));
    expect(shared).toContainEqual(
      expect.objectContaining({ url: old.url('/hidden'), status: 301, skipped: 'robots' }),
    );
  });

  test("a link is judged only once another process's start URL has landed", async () => {
    const landing = await site({ '/': 'home', '/deep': 'deep' });
    const linking = await site({ '/': links(landing.url('/deep')) });
    const moved = await site({
      '/': async () => {
        await until(() => linking.requests.length === 2);
        await sleep(100);
        return redirect(landing.url());
      },
    });
    const rows = await share([linking.url(), moved.url()]);
    expect(rows.map(({ finalUrl }) => finalUrl).sort()).toEqual(
      [landing.url(), landing.url('/deep'), linking.url()].sort(),
    );
  });

  test('a process refuses a private address that a public site led another process to', async () => {
    const inner = await site({ '/': links('/secret'), '/secret': 'secret' });
    const outer = await startServer({ host: '127.0.0.2' });
    outer.route('/robots.txt', (_, response) => response.end());
    outer.route('/', (_, response) => response.writeHead(302, { location: inner.url() }).end());
    const classifyAddress = (address) => (address === '127.0.0.2' ? 'public' : 'private');
    await work([outer.url()], { maxPages: 1, addresses: { classifyAddress, privateAddresses: 'allow' } });
    const rows = await work([outer.url()], { addresses: { classifyAddress } });
    await outer.close();
    expect(rows).toEqual([
      expect.objectContaining({ url: inner.url('/secret'), error: expect.stringMatching(/^BLOCKED/) }),
    ]);
    expect(inner.requests.map(({ url }) => url)).toEqual(['/robots.txt', '/']);
  });
});
