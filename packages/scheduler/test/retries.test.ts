import { Readable } from 'node:stream';
import { closedPort, pattern, until } from '@netweir/test-server';
import { retryAfterMs } from '@netweir/transport/internal';
import { NetHeaders } from '../src/index.js';
import { codeOf, expectAtRest, pathsOf, same, serve, setUp } from './harness.js';

const timesOf = (events, wanted) => events.filter(({ type }) => type === wanted).map(({ atMs }) => atMs);

describe.each(['http', 'h2'])('over %s', (protocol) => {
  test('each transient fault is retried', async () => {
    const { server, fetcher, get } = await setUp({ keepAlive: false }, { protocol });
    const faults = [...[408, 429, 502, 503, 504].map((status) => `status=${status}`), 'reset', 'cut=100'];
    for (const page of await Promise.all(faults.map((fault) => get(`/a?size=5000&times=2&${fault}`)))) {
      expect(page.status).toBe(200);
      same(page.body, pattern(5000));
    }
    expect(server.hits()).toBe(3 * faults.length);
    await expectAtRest(fetcher);
  });

  test('a POST, a spent stream body and a lasting fault are not', async () => {
    const { server, get } = await setUp({}, { protocol });
    expect(await codeOf(get('/a?reset', { method: 'POST', body: 'x' }))).toBe('RESET');
    const pages = [
      get('/a?status=503', { method: 'POST' }),
      get('/a?status=503', { method: 'PUT', body: Readable.from(['x']) }),
      get('/a?status=500'),
    ];
    expect((await Promise.all(pages)).map(({ status }) => status)).toEqual([503, 503, 500]);
    expect(server.hits()).toBe(4);
  });

  test('a cut ends the stream that saw it, and is retried for a buffered caller of the same fetch', async () => {
    const { server, get, stream } = await setUp({}, { protocol });
    const path = '/a?size=5000&cut=100&times=1';
    const [code, page] = await Promise.all([
      codeOf(stream(path).then((live) => live.body.bytes())),
      get(path),
    ]);
    same(page.body, pattern(5000));
    expect([code, server.hits()]).toEqual(['TRUNCATED', 2]);
  });
});

test('when tries run out the caller gets the last response, after a growing backoff', async () => {
  const { server, get, events } = await setUp();
  const page = await get('/a?status=503&text=busy', { method: 'PUT', body: 'x' });
  expect([page.status, page.text(), server.hits()]).toEqual([503, 'busy', 3]);
  const [first, second] = events.filter(({ type }) => type === 'retrying');
  expect([first.attempt, first.error.status, second.attempt]).toEqual([1, 503, 2]);
  expect([
    first.delayMs >= 200 && first.delayMs <= 300,
    second.delayMs >= 400 && second.delayMs <= 600,
  ]).toEqual([true, true]);
  expect(second.atMs - first.atMs).toBeGreaterThan(first.delayMs - 5);
});

test('a refused connection is retried, and a proxy function is told the attempt', async () => {
  const { fetcher, server, get, typesOf } = await setUp();
  const dead = `http://127.0.0.1:${await closedPort()}`;
  expect(await codeOf(fetcher.fetch(dead))).toBe('CONNECT');
  expect(typesOf(1)).toEqual(['queued', 'started', 'retrying', 'retrying', 'failed']);
  await get('/a', { proxy: (_url, attempt) => attempt === 0 && dead });
  expect([typesOf(2).includes('retrying'), server.hits()]).toEqual([true, 1]);
});

test('a retry repeats one hop, and holds no slot while it waits', async () => {
  const { server, get } = await setUp({ globalSlots: 1 });
  await Promise.all([get(`/a?redirect=${encodeURIComponent('/b?status=502&times=1')}`), get('/other')]);
  expect(pathsOf(server)).toEqual(['a', 'b', 'other', 'b']);
});

test('a caller with no time for the retry gets the answer, and costs its fellows nothing', async () => {
  const { server, fetcher, get } = await setUp();
  const path = '/a?status=503&times=1&header=Retry-After:1';
  const pages = await Promise.all([get(path), get(path, { totalTimeoutMs: 900 }), get(path)]);
  expect([pages.map(({ status }) => status), server.hits()]).toEqual([[200, 503, 200], 2]);
  await expectAtRest(fetcher);
});

test('Retry-After pauses that origin only, for every request with the same credentials, and no retry cuts it short', async () => {
  const { server, fetcher, get, events, seen } = await setUp();
  const other = await serve();
  const askedAt = performance.now();
  const retried = get('/a?status=429&times=1&header=Retry-After:1');
  await seen('retrying');
  const bystander = get('/b');
  await fetcher.fetch(other.url('/'));
  expect(fetcher.stats().queued).toBeGreaterThan(0);
  await Promise.all([retried, bystander]);
  expect(
    Math.min(
      ...timesOf(
        events.filter(({ id }) => id < 3),
        'headers',
      ),
    ) - askedAt,
  ).toBeGreaterThan(1000);
  expect(pathsOf(server).sort()).toEqual(['a', 'a', 'b']);
});

test('a Retry-After past the limit is not retried, and pauses only up to the limit', async () => {
  const { server, get, events } = await setUp({ maxRetryAfterMs: 300 });
  expect((await get('/a?status=503&header=Retry-After:86400')).status).toBe(503);
  await get('/b');
  expect(timesOf(events, 'started')[1] - timesOf(events, 'started')[0]).toBeGreaterThan(300);
  expect(server.hits()).toBe(2);
});

test.each([
  [429, '2', 2000],
  [503, 'Wed, 21 Oct 2015 07:28:30 GMT', 30_000],
  [503, 'Wednesday, 21-Oct-15 07:28:30 GMT', 30_000],
  [503, 'Wed Oct 21 07:28:30 2015', 30_000],
  [503, 'Wed, 21 Oct 2015 07:27:00 GMT', 0],
  [503, '-5', 0],
  [503, 'soon 2099', 0],
  [502, '2', 0],
])('a %d with Retry-After "%s" asks for %d ms', (status, value, ms) => {
  expect(
    retryAfterMs(status, new NetHeaders({ 'retry-after': value, date: 'Wed, 21 Oct 2015 07:28:00 GMT' })),
  ).toBe(ms);
});

test('originIntervalMs spaces the starts at one origin, also of serial requests, and no other', async () => {
  const other = await serve();
  const { fetcher, get, events } = await setUp({
    originIntervalMs: (origin) => (origin === other.origin ? 0 : 80),
  });
  const pages = [get('/a'), get('/b'), get('/c'), ...[1, 2, 3].map((n) => fetcher.fetch(other.url(`/${n}`)))];
  expect(fetcher.stats().active).toBe(4);
  await Promise.all(pages);
  await get('/d');
  const starts = timesOf(
    events.filter(({ url }) => !url.startsWith(`${other.origin}/`)),
    'started',
  );
  expect(Math.min(...starts.slice(1).map((at, i) => at - starts[i]))).toBeGreaterThanOrEqual(80);
  await until(() => fetcher.stats().origins === 0);
});

test.each([() => -1, () => JSON.parse('{')])(
  'an originIntervalMs function that fails ends the request by name',
  async (originIntervalMs) => {
    const { fetcher, get } = await setUp({ originIntervalMs });
    await expect(get('/a')).rejects.toThrow('`originIntervalMs`');
    await expectAtRest(fetcher);
  },
);
