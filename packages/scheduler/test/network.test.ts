import { brotliCompressSync, gzipSync } from 'node:zlib';
import { closedPort, pattern, until } from '@netweir/test-server';
import { CookieJar } from 'tough-cookie';
import { Fetcher } from '../src/index.js';
import { codeOf, expectAtRest, MiB, owned, same, setUp } from './harness.js';

/** Nothing listens here, so a request that went past the function would fail. */
const APP = `http://127.0.0.1:${await closedPort()}`;
const answeredBy = (network, config) => owned(new Fetcher({ network, ...config }));

test('redirects, retries, cookies, sharing and slots work above it', async () => {
  const seen = [];
  let [active, peak] = [0, 0];
  const fetcher = answeredBy(
    async (request) => {
      const { pathname } = new URL(request.url);
      peak = Math.max(peak, ++active);
      seen.push(`${request.method} ${pathname} ${request.headers.get('cookie')} ${await request.text()}`);
      active--;
      if (pathname === '/login')
        return new Response(null, { status: 303, headers: { location: '/me', 'set-cookie': 'id=1' } });
      return new Response('me', { status: seen.length === 2 ? 503 : 200 });
    },
    { cookieJar: new CookieJar(), h1PerOrigin: 1 },
  );
  const page = await fetcher.fetch(`${APP}/login`, { method: 'POST', json: 1 });
  expect([page.text(), page.url, page.remoteAddress]).toEqual(['me', `${APP}/me`, undefined]);
  await Promise.all(['/a', '/a', '/b'].map((path) => fetcher.fetch(APP + path)));
  expect(seen).toEqual([
    'POST /login null 1',
    'GET /me id=1 ',
    'GET /me id=1 ',
    'GET /a id=1 ',
    'GET /b id=1 ',
  ]);
  expect(peak).toBe(1);
  await expectAtRest(fetcher);
});

describe.each([
  ['fetch', fetch],
  [
    'a wrapper of fetch',
    (request) => fetch(request).then((response) => new Response(response.body, response)),
  ],
])('through %s', (_, network) => {
  test('a coded body is decoded once, and an upload arrives whole', async () => {
    const { get } = await setUp({ network });
    same((await get('/?size=5000&coding=gzip')).body, pattern(5000));
    for (const body of [pattern(MiB), new Blob([pattern(MiB)]), new Blob([pattern(MiB)]).stream()])
      expect((await get('/?echo', { method: 'POST', body })).json().bodyLength).toBe(MiB);
  });

  test('faults get the codes that sockets give, and a cancel reaches the server', async () => {
    const { server, fetcher, get, stream } = await setUp({ network, retries: 0 });
    const outcomes = [
      fetcher.fetch(APP),
      get('/?reset'),
      get('/?size=5000&cut=100'),
      get('/?stall=head', { headersTimeoutMs: 200 }),
      get('/?size=100&stall=body', { idleTimeoutMs: 200 }),
      get('/?size=5000', { maxBytes: 100 }),
    ];
    expect(await Promise.all(outcomes.map(codeOf))).toEqual([
      'CONNECT',
      'RESET',
      'TRUNCATED',
      'HEADERS_TIMEOUT',
      'IDLE_TIMEOUT',
      'TOO_LARGE',
    ]);
    (await stream(`/?size=${100 * MiB}`)).cancel();
    await until(() => server.active === 0);
    await expectAtRest(fetcher);
  });
});

test.each([
  ['gzip', gzipSync],
  ['br', brotliCompressSync],
])('a %s body that was made by hand is decoded', async (coding, compress) => {
  const fetcher = answeredBy(
    () => new Response(compress('hello'), { headers: { 'content-encoding': coding } }),
  );
  expect((await fetcher.fetch(APP)).text()).toBe('hello');
});

test('to the address guard it is a proxy that resolves names', async () => {
  const network = ({ url }) => (url.includes('away') ? Response.redirect(APP) : new Response('ok'));
  const outcome = (url, config) => codeOf(answeredBy(network, config).fetch(url));
  const trusted = { privateAddresses: 'deny', trustProxy: true };
  expect(
    await Promise.all([
      outcome('http://app.netweir.test/', { privateAddresses: 'deny' }),
      outcome('http://app.netweir.test/', trusted),
      outcome(APP, trusted),
      outcome('http://app.netweir.test/away'),
      outcome(`${APP}/away`),
    ]),
  ).toEqual(['BLOCKED', 'resolved', 'BLOCKED', 'BLOCKED', 'resolved']);
});

test('requests with different functions share nothing', async () => {
  const fetcher = owned(new Fetcher());
  const pages = await Promise.all(
    ['a', 'b'].map((text) => fetcher.fetch(APP, { network: () => new Response(text) })),
  );
  expect(pages.map((page) => page.text())).toEqual(['a', 'b']);
});

const used = new Response('x');
await used.text();

test.each([
  ['returns nothing', () => {}, 'INVALID_REQUEST'],
  ['returns a used Response', () => used, 'INVALID_REQUEST'],
  ['throws', () => JSON.parse('{'), 'INVALID_REQUEST'],
  ['returns a network error', () => Response.error(), 'RESET'],
  [
    'gives less than its length',
    () => new Response('x', { headers: { 'content-length': '5' } }),
    'TRUNCATED',
  ],
])('a function that %s is named', async (_, network, code) => {
  const fetcher = answeredBy(network, { retries: 0 });
  await expect(fetcher.fetch(APP)).rejects.toMatchObject({
    code,
    message: expect.stringContaining('`network`'),
  });
  await expectAtRest(fetcher);
});
