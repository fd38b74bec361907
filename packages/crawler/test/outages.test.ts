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

  test.concurrent.each([
    ['says so', { status: 500, headers: { age: '1' }, faults: Infinity, waitMs: 100, fetched: 2 }],
    ['does not say so', { status: 502, headers: {}, faults: 12, waitMs: 60_000, fetched: 6 }],
  ])(
    'behind a cache that %s, an outage loses no page',
    async (_, { status, headers, faults, waitMs, fetched }) => {
      const stored = new Set(['/', '/first']);
      const paths = ['/a', '/b', '/c', '/d'];
      let faultsLeft = faults;
      const page =
        (body) =>
        ({ url }) =>
          !stored.has(url) && faultsLeft-- > 0 ? { status } : { headers, body };
      const server = await site({
        '/': page(links('/first')),
        '/first': page(links(...paths)),
        ...Object.fromEntries(paths.map((path) => [path, page('')])),
      });
      const { pages } = await collect(server.origin, { waitMs });
      expect([pages.length, errorsOf(pages)]).toEqual([fetched, []]);
    },
  );

  test.concurrent('a file that is still served does not hide an outage', async () => {
    let isDown = false;
    const page = (body) => () => (isDown ? { status: 500 } : body);
    const server = await site({
      '/': page(links('/file', '/a')),
      '/file': () => ((isDown = true), { headers: { 'content-type': 'application/pdf' } }),
      '/a': page(''),
    });
    const { paths, error } = await collect(server.origin, { perOrigin: 1, waitMs: 100 });
    expect([paths, error.code]).toEqual([['/', '/file'], 'ORIGIN_DOWN']);
  });

  test.concurrent('one broken server of two that take turns loses no page', async () => {
    let hits = 0;
    const server = await site(tree(4, () => (hits++ % 2 === 1 ? { status: 500 } : undefined)));
    const { pages } = await collect(server.url('/0'), { perOrigin: 1 });
    expect([pages.length, errorsOf(pages)]).toEqual([4, []]);
  });

  test.concurrent.each([[{ status: 500 }], [{ status: 429, headers: { 'retry-after': '0.01' } }]])(
    'once a page has got over %j, others get more tries',
    async (fault) => {
      const faultsLeft = { 1: 1, 3: 4 };
      const server = await site(tree(4, (i) => (faultsLeft[i]-- > 0 ? fault : undefined)));
      const { pages } = await collect(server.url('/0'));
      expect([pages.length, errorsOf(pages)]).toEqual([4, []]);
    },
  );

  test.concurrent.each(['0.2', '3600'])(
    'pages with a Retry-After of %s of their own get their errors',
    async (seconds) => {
      const fault = { status: 503, headers: { 'retry-after': seconds } };
      const server = await site(tree(60, (i) => (i >= 30 ? fault : undefined)));
      const { pages } = await collect(server.url('/0'));
      expect(errorsOf(pages)).toEqual(ALL.slice(30));
    },
  );

  test.concurrent('a Retry-After also holds back the requests that wait for a slot', async () => {
    const timesMs = [];
    const refusal = { status: 429, headers: { 'retry-after': '0.5' } };
    const server = await site(tree(60, () => (timesMs.push(performance.now()) === 20 ? refusal : undefined)));
    const { paths, pages } = await collect(server.url('/0'), { concurrency: 1 });
    expect([paths, errorsOf(pages), timesMs.length]).toEqual([ALL, [], 61]);
    expect(timesMs[20] - timesMs[19]).toBeGreaterThan(490);
  });

  // A state file or a sitemap needs an `import()`, which Jest refuses once a concurrent test has ended.
  test('a redirect to an origin that is down stays pending there, and its own origin goes on', async () => {
    let isDown = true;
    const other = await site({
      '/': '',
      '/x': () => (isDown ? { status: 500 } : ''),
      '/robots.txt': () => ({ status: isDown ? 500 : 404 }),
    });
    const server = await site(
      tree(9, (i) => (i === 4 ? { status: 302, headers: { location: other.url('/x') } } : undefined)),
    );
    const [urls, options] = [
      [server.url('/0'), other.origin],
      { state: scratchFile(), waitMs: 100, retries: 0 },
    ];
    const first = await collect(urls, options);
    expect([first.pages.length, first.summary.down]).toMatchObject([
      9,
      [{ origin: other.origin, pending: 2 }],
    ]);
    isDown = false;
    expect((await collect(urls, options)).pages).toMatchObject([
      { url: other.url('/'), status: 200 },
      { url: server.url('/4'), finalUrl: other.url('/x'), status: 200 },
    ]);
  });

  test('a sitemap on a host that stays down is left out with a warning', async () => {
    const cdn = await site({ '/robots.txt': { status: 503 } });
    const server = await site({ ...tree(3), '/robots.txt': `Sitemap: ${cdn.url('/map')}` });
    const { paths, warnings } = await collect(server.url('/0'), { sitemap: true, waitMs: 100 });
    expect([paths, warnings.at(-1)]).toEqual([ALL.slice(0, 3), expect.stringMatching(/left out.*503/)]);
  });

  test('a challenge for robots.txt on resuming leaves the queue as it is', async () => {
    let robots: unknown = { status: 404 };
    const server = await site({ ...tree(9), '/robots.txt': () => robots });
    const state = scratchFile();
    await collect(server.url('/0'), { state, maxPages: 3 });
    robots = { status: 403, headers: { 'cf-mitigated': 'challenge' } };
    const { paths, error } = await collect(server.url('/0'), { state });
    expect([paths, error.message]).toEqual([[], expect.stringMatching(/4 URLs pending. CHALLENGE/)]);
  });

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
