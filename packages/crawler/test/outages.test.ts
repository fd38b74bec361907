import { Fetcher } from '@netweir/scheduler';
import { describe, expect, test } from '@jest/globals';
import { collect, links, scratchFile, site, tree } from './harness.js';

const ALL = Array.from({ length: 60 }, (_, i) => `/${i}`);
const errorsOf = (pages) => pages.filter(({ error }) => error).map(({ url }) => new URL(url).pathname);

describe('a transient fault is no result', () => {
  test.concurrent.each([
    ['resets', null],
    ['500', { status: 500 }],
    ['503', { status: 503 }],
    ['429', { status: 429 }],
    ['429 with Retry-After', { status: 429, headers: { 'retry-after': '1' } }],
  ])('%s for a while lose no page, and the origin is probed gently', async (_, fault) => {
    let [hits, faults, downUntilMs] = [0, 0, 0];
    const server = await site(
      tree(60, () => {
        if (++hits === 20) downUntilMs = performance.now() + 900;
        return performance.now() < downUntilMs ? (faults++, fault) : undefined;
      }),
    );
    const { paths, pages, error } = await collect(server.url('/0'));
    expect([paths, errorsOf(pages), error]).toEqual([ALL, [], undefined]);
    expect(faults).toBeLessThan(45);
  });

  test.concurrent.each([[{}], [{ 'retry-after': '0.03' }]])(
    'a rate limit with %j loses no page',
    async (headers) => {
      let freeAtMs = 0;
      const limit = () =>
        performance.now() < freeAtMs ? { status: 429, headers } : void (freeAtMs = performance.now() + 28);
      const { paths, pages } = await collect((await site(tree(60, limit))).url('/0'));
      expect([paths, errorsOf(pages)]).toEqual([ALL, []]);
    },
  );

  test.concurrent.each([[null], [{ status: 500 }], [{ status: 503 }], [{ status: 429 }]])(
    'pages that keep answering %j on a healthy origin get their errors',
    async (fault) => {
      const server = await site(tree(60, (i) => (i >= 55 ? fault : undefined)));
      const { paths, pages, error } = await collect(server.url('/0'));
      expect([paths, errorsOf(pages), error]).toEqual([ALL, ALL.slice(55), undefined]);
    },
  );

  test('past waitMs the loop throws, and a resumed crawl fetches the rest', async () => {
    let hitsLeft = 20;
    const server = await site(tree(60, () => (--hitsLeft < 0 ? { status: 502 } : undefined)));
    const options = { state: scratchFile(), waitMs: 100 };
    const first = await collect(server.url('/0'), options);
    expect(first.error).toMatchObject({ code: 'ORIGIN_DOWN', message: expect.stringContaining('502') });
    hitsLeft = Infinity;
    const second = await collect(server.url('/0'), options);
    expect([second.error, ...first.paths, ...second.paths]).toEqual([undefined, ...ALL]);
  });

  test.concurrent('a 429 for robots.txt allows nothing, and other sites go on', async () => {
    const [busy, fine] = [await site({ '/robots.txt': { status: 429 } }), await site(tree(3))];
    const { pages, error } = await collect([busy.url('/'), fine.url('/0')], { retries: 0 });
    expect(pages.filter(({ pending }) => pending)).toMatchObject([
      { error: expect.stringMatching(/robots.txt.*429/) },
    ]);
    expect([pages.length, busy.hits('/'), error]).toEqual([4, 0, undefined]);
  });
});

test('a slow origin holds up no other', async () => {
  const slow = await site({ ...tree(9), '/robots.txt': 'User-agent: *\nCrawl-delay: 600' });
  const quick = await site(tree(60));
  const stop = new AbortController();
  const follow = (_, page) => (page.url.endsWith('/29') && stop.abort('enough'), true);
  const { paths, error } = await collect([slow.url('/0'), quick.url('/0')], { follow, signal: stop.signal });
  expect([paths, error, slow.hits()]).toEqual([ALL.slice(0, 30), 'enough', 1]);
});

test('delayMs spaces requests on a Fetcher of the caller too', async () => {
  const times = [];
  const server = await site(tree(6, () => void times.push(performance.now())));
  const startedAtMs = performance.now();
  await collect(server.url('/0'), { delayMs: 60, fetcher: new Fetcher() });
  times.forEach((atMs, i) => expect(atMs - startedAtMs).toBeGreaterThan(60 * (i + 1)));
  expect(times).toHaveLength(6);
});

test.each([
  [202, 'x-amzn-waf-action'],
  [503, 'cf-mitigated'],
])('a challenge with status %d is an error', async (status, name) => {
  const server = await site({
    '/': links('/a'),
    '/a': { status, headers: { [name]: 'challenge' }, body: links('/b') },
  });
  const { pages } = await collect(server.origin);
  expect(pages).toMatchObject([{}, { status, error: expect.stringMatching(/^CHALLENGE/) }]);
});
