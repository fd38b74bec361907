import { gzipSync } from 'node:zlib';
import { describe, expect, test } from '@jest/globals';
import { pattern, startRawServer, until } from '@netweir/test-server';
import { HttpCache } from '../src/index.js';
import { codeOf, FRESH, FRESH_CUE, httpDate, owned, setUp, stopClock, STORES } from './harness.js';

const control = (value) => ({ 'cache-control': value });
const asking = (value) => ({ headers: control(value) });

describe('freshness', () => {
  test.each([
    ['max-age', () => control('max-age=600'), 600],
    ['max-age over Expires', () => ({ ...control('MAX-AGE="300"'), expires: httpDate(900) }), 300],
    ['max-age, not s-maxage', () => control('s-maxage=900, x="max-age=900", max-age=50'), 50],
    ['max-age less Age', () => ({ ...control('max-age=600'), age: '450, 3' }), 150],
    ['max-age less the time since Date', () => ({ ...control('max-age=600'), date: httpDate(-200) }), 400],
    ['Expires by a fast clock', () => ({ date: httpDate(500), expires: httpDate(600) }), 100],
    ['a tenth of the time since Last-Modified', () => ({ 'last-modified': httpDate(-1000) }), 100],
    ['a day at most by that', () => ({ 'last-modified': httpDate(-1e8) }), 86_400],
  ])('lasts for %s', async (_, headers, seconds) => {
    const advance = stopClock();
    const { resource, ask } = await setUp();
    resource(headers());
    await ask();
    // The real time of the first request counts towards the age, and a test has 30 seconds.
    advance(seconds - 30);
    expect(await ask()).toBe('hit 1');
    advance(30);
    expect(await ask()).toBe('miss 2');
  });

  test.each([
    [control('no-store, max-age=60')],
    [control('max-age=60; no-store')],
    [control('no-cache, max-age=60')],
    [control('max-age=-1')],
    [{ expires: '0', 'last-modified': httpDate(-1e6) }],
    [{ expires: 'Thu, 18 Aug 2250 02:01:18 UTC' }],
    [{ pragma: 'no-cache', 'last-modified': httpDate(-1e6) }],
    [{ ...FRESH, vary: 'accept, *' }],
    [{ ...FRESH, 'content-type': 'text/event-stream' }],
    [{ ...FRESH, 'content-range': 'bytes 0-0/9' }],
  ])('%j is not reused', async (headers) => {
    const { resource, ask } = await setUp();
    resource(headers);
    expect([await ask(), await ask()]).toEqual(['miss 1', 'miss 2']);
  });

  test('only some statuses are fresh unless the server says so', async () => {
    const { resource, statusOf } = await setUp();
    for (const [status, expected] of Object.entries({ 404: 'hit', 403: 'miss', 500: 'miss', 201: 'miss' })) {
      resource({ 'last-modified': httpDate(-1e6) }, `/${status}`).status = Number(status);
      await statusOf(`/${status}`);
      expect(await statusOf(`/${status}`)).toBe(expected);
    }
  });

  test('a hit says its age, and a clock that is set back ends it', async () => {
    const advance = stopClock();
    const { resource, get } = await setUp();
    resource({ 'cache-control': 'max-age=600', age: '100' });
    await get();
    advance(200);
    expect((await get()).headers.get('age')).toMatch(/^3[0-2]\d$/);
    advance(-3600);
    expect((await get()).cacheStatus).toBe('miss');
  });
});

test.each([
  ['fresh', 20, { cache: 'no-store' }, 'miss 2', 'hit 1'],
  ['fresh', 20, { cache: 'reload' }, 'miss 2', 'hit 2'],
  ['fresh', 20, { cache: 'no-cache' }, 'revalidated 1', 'hit 1'],
  ['stale', 90, { cache: 'force-cache' }, 'stale 1', 'revalidated 1'],
  ['stale', 90, { cache: 'only-if-cached' }, 'stale 1', 'revalidated 1'],
  ['fresh', 20, asking('no-store'), 'miss 2', 'hit 1'],
  ['fresh', 20, { headers: { pragma: 'no-cache' } }, 'revalidated 1', 'hit 1'],
  ['fresh', 20, asking('max-age=10'), 'revalidated 1', 'hit 1'],
  ['fresh', 20, asking('max-age=30, min-fresh=30'), 'hit 1', 'hit 1'],
  ['fresh', 20, asking('min-fresh=50'), 'revalidated 1', 'hit 1'],
  ['stale', 90, asking('max-stale=40'), 'stale 1', 'revalidated 1'],
  ['stale', 90, asking('max-stale=20'), 'revalidated 1', 'hit 1'],
  ['fresh', 20, { headers: { 'if-none-match': '"a"' } }, 'miss ', 'hit 1'],
  ['fresh', 20, { method: 'HEAD' }, 'hit ', 'hit 1'],
  ['stale', 90, { method: 'HEAD' }, 'miss ', 'revalidated 1'],
])('a %s entry, %i s old, and %j', async (_, seconds, options, answer, next) => {
  const advance = stopClock();
  const { resource, ask } = await setUp();
  resource({ ...FRESH, etag: '"a"' });
  await ask();
  advance(seconds);
  expect([await ask('/', options), await ask()]).toEqual([answer, next]);
});

test('only-if-cached sends nothing', async () => {
  const { get, server } = await setUp();
  for (const options of [{ cache: 'only-if-cached' }, asking('only-if-cached')]) {
    expect(await codeOf(get('/', options))).toBe('NOT_CACHED');
    expect(await codeOf(get('/', { ...options, method: 'POST' }))).toBe('NOT_CACHED');
  }
  expect(server.hits()).toBe(0);
});

test('a fresh immutable entry is asked about only by a no-cache header or a reload', async () => {
  const { resource, ask } = await setUp();
  resource({ ...control('max-age=60, immutable'), etag: '"a"' });
  await ask();
  expect(await ask('/', { cache: 'no-cache' })).toBe('hit 1');
  expect(await ask('/', asking('no-cache'))).toBe('revalidated 1');
});

test('the retry of a stored error goes to the server', async () => {
  const { resource, ask } = await setUp();
  const page = Object.assign(resource(FRESH), { status: 503 });
  await ask();
  page.status = 200;
  expect(await ask('/', { retries: 1, cache: 'only-if-cached' })).toBe('hit 1');
  expect([await ask('/', { retries: 1 }), await ask()]).toEqual(['miss 2', 'hit 2']);
});

test('a request that accepts a stale entry still has it refreshed', async () => {
  const { resource, ask } = await setUp();
  resource(control('max-age=0, stale-while-revalidate=600'));
  await ask();
  await until(async () => (await ask('/', asking('max-stale'))) !== 'stale 1');
});

test('a write invalidates a Location that is not ASCII before it is followed', async () => {
  const { resource, ask } = await setUp();
  resource(FRESH, '/caf%C3%A9');
  resource({ location: Buffer.from('/café').toString('latin1') }, '/edit').status = 303;
  await ask('/café');
  expect(await ask('/edit', { method: 'POST' })).toBe('miss 2');
});

test('a bad option is named', () => {
  expect(() => new HttpCache({ maxBytes: 0 })).toThrow('`maxBytes` must be');
  expect(() => new HttpCache({ dir: '' })).toThrow('`dir` must be');
  expect(() => new HttpCache({ directory: 'x' })).toThrow('`directory` is not an option');
});

describe.each(STORES)('in %s', (store) => {
  test('a 304 renews the headers, but not those of the body, and its cookie is given once', async () => {
    const { resource, get, server } = await setUp(store);
    const modified = httpDate(-50);
    const page = resource({ ...control('no-cache'), etag: '"a"', 'last-modified': modified, a: '1', b: '1' });
    await get();
    page.headers = { ...FRESH, etag: '"a"', b: '2', 'content-encoding': 'gzip', 'set-cookie': 'id=1' };
    const [renewed, hit] = [await get(), await get()];
    expect(server.requests[1].headers).toMatchObject({
      'if-none-match': '"a"',
      'if-modified-since': modified,
    });
    for (const response of [renewed, hit]) {
      expect([response.status, response.text()]).toEqual([200, '1']);
      expect(['a', 'b', 'content-encoding'].map((name) => response.headers.get(name))).toEqual([
        '1',
        '2',
        null,
      ]);
    }
    expect([renewed.cacheStatus, renewed.headers.get('set-cookie')]).toEqual(['revalidated', 'id=1']);
    expect([hit.cacheStatus, hit.headers.get('set-cookie')]).toEqual(['hit', null]);
  });

  test('a 304 about another version is not believed', async () => {
    const { server, ask } = await setUp(store);
    server.route('/', ({ headers }, response) => {
      const version = server.hits() === 1 ? 'old' : 'new';
      response.writeHead(headers['if-none-match'] ? 304 : 200, { etag: `"${version}"` }).end(version);
    });
    expect([await ask(), await ask()]).toEqual(['miss old', 'miss new']);
  });

  test('an answer that may not be stored removes the entry, and a server error does not', async () => {
    const { resource, ask, get } = await setUp(store);
    const page = resource(FRESH);
    await get();
    Object.assign(page, { status: 500, headers: {} });
    await get('/', { cache: 'reload' });
    expect(await ask()).toBe('hit 1');
    page.status = 403;
    await get('/', { cache: 'reload' });
    expect(await ask()).toBe('miss 4');
  });

  test('each variant is kept, also of requests that overlap, and a write removes them all', async () => {
    const { server, ask, get } = await setUp(store);
    server.route('/', ({ headers }, response) =>
      response.writeHead(200, { ...FRESH, vary: 'Accept-Language' }).end(headers['accept-language']),
    );
    const askAll = (...values) =>
      Promise.all(values.map((value) => ask('/', { headers: { 'accept-language': value } })));
    await askAll('en', 'de, fr', null);
    expect(await askAll('DE,fr', null, 'en', 'it')).toEqual(['hit de, fr', 'hit ', 'hit en', 'miss it']);
    await get('/', { method: 'PUT' });
    expect(await askAll('it', 'en', 'de, fr')).toEqual(['miss it', 'miss en', 'miss de, fr']);
  });

  test('a write invalidates its URL and the locations of its own origin, unless it is refused', async () => {
    const { resource, statusOf, get, httpCache, server } = await setUp(store);
    const paths = ['/a', '/b', '/c', '/d'];
    const [a] = paths.map((path) => resource(FRESH, path));
    const statuses = async () => (await Promise.all(paths.map((path) => statusOf(path)))).join(' ');
    await statuses();
    a.status = 409;
    await get('/a', { method: 'POST' });
    expect(await statuses()).toBe('hit hit hit hit');
    Object.assign(a, { status: 200, headers: { ...FRESH, location: 'b#x', 'content-location': '/c' } });
    await get('/a', { method: 'PATCH', beforeSend() {} });
    expect(await statuses()).toBe('miss miss miss hit');
    await httpCache.delete(server.url('/d#top'));
    expect(await statuses()).toBe('hit hit hit miss');
    await httpCache.clear();
    expect(await statuses()).toBe('miss miss miss miss');
  });

  test('a write that gets no answer invalidates too', async () => {
    const { resource, get, ask } = await setUp(store);
    const page = resource(FRESH);
    await get();
    page.status = 0;
    expect(await codeOf(get('/', { method: 'POST' }))).toBe('RESET');
    page.status = 200;
    expect(await ask()).toMatch(/^miss/);
    page.status = 504;
    await get('/', { method: 'POST' });
    page.status = 200;
    expect(await ask()).toMatch(/^miss/);
  });

  test.each([1000, 700_000])('ranges are cut from a stored body of %i bytes', async (size) => {
    const { get, server } = await setUp(store);
    const path = `/?size=${size}&${FRESH_CUE}`;
    await get(path);
    const ranges = { '0-0': [0, 1], '-10': [size - 10, size], '300-': [300, size], '9-999999': [9, size] };
    for (const [range, [start, end]] of Object.entries(ranges)) {
      const { status, headers, body } = await get(path, { headers: { range: `bytes=${range}` } });
      expect([status, headers.get('content-range')]).toEqual([206, `bytes ${start}-${end - 1}/${size}`]);
      expect(pattern(size).subarray(start, end).equals(body)).toBe(true);
    }
    expect(server.hits()).toBe(1);
    for (const range of ['bytes=0-1,5-6', `bytes=${size}-`])
      expect((await get(path, { headers: { range } })).cacheStatus).toBe('miss');
  });

  test('a compressed body is given as the request would have got it', async () => {
    const { get, ask } = await setUp(store);
    const path = `/?text=hello&coding=gzip&${FRESH_CUE}`;
    await get(path);
    const hit = await get(path);
    expect([hit.cacheStatus, hit.text(), hit.headers.get('content-encoding')]).toEqual([
      'hit',
      'hello',
      'gzip',
    ]);
    expect(await ask(path, { headers: { range: 'bytes=0-1' } })).toBe('miss hello');
    for (const expected of ['miss', 'hit']) {
      const { cacheStatus, body } = await get(path, { decode: false });
      expect([cacheStatus, body[0]]).toEqual([expected, 0x1f]);
    }
  });

  test('a body that did not arrive whole is not stored', async () => {
    const { get, stream, fetcher, server } = await setUp(store);
    const half = gzipSync(pattern(5000)).subarray(0, 2000);
    const head = 'HTTP/1.1 200 OK\r\ncache-control: max-age=60\r\ncontent-encoding: gzip\r\n';
    const raw = owned(
      await startRawServer(Buffer.concat([Buffer.from(`${head}content-length: 2000\r\n\r\n`), half])),
    );
    const paths = ['cut=200000', 'stall=body&at=200000', 'seed=1'].map(
      (cue) => `/?size=400000&${cue}&${FRESH_CUE}`,
    );
    expect(await codeOf(fetcher.fetch(raw.url('/')))).toBe('TRUNCATED');
    expect(await codeOf(get(paths[0]))).toBe('TRUNCATED');
    for await (const chunk of (await stream(paths[1])).body) if (chunk.length > 0) break;
    await get(paths[2], { maxBytes: 10, truncate: true });
    for (const url of [raw.url('/'), ...paths.map(server.url)])
      expect(await codeOf(fetcher.fetch(url, { cache: 'only-if-cached' }))).toBe('NOT_CACHED');
  });

  test('a redirect is cached as itself, though its body never comes', async () => {
    const { get, server, resource } = await setUp(store);
    resource({}, '/to');
    const path = `/?redirect=/to&status=301&text=moved&bodyGate=body&${FRESH_CUE}`;
    await get(path);
    expect(await get(path)).toMatchObject({ cacheStatus: 'miss', redirects: [{ status: 301 }] });
    expect(server.hits('/')).toBe(1);
    server.release('body');
    for (const expected of ['miss', 'hit']) {
      const response = await get(path, { redirect: 'manual' });
      expect([response.cacheStatus, response.text()]).toEqual([expected, 'moved']);
    }
  });

  test('the least recently used entry goes first, and one that is too large passes through', async () => {
    const { statusOf, httpCache, get } = await setUp(store, { maxBytes: 350_000 });
    const use = async (name, cue = 'size=100000') => {
      const status = await statusOf(`/${name}?${cue}&${FRESH_CUE}`);
      await httpCache.flush();
      expect(httpCache.stats().bytes).toBeLessThanOrEqual(350_000);
      return status;
    };
    for (const name of 'abcad') await use(name);
    for (const cue of ['size=400000', 'size=400000&chunked']) {
      await use('large', cue);
      expect(await get(`/large?${cue}&${FRESH_CUE}`)).toMatchObject({
        cacheStatus: 'miss',
        body: { length: 400_000 },
      });
    }
    expect([await use('a'), await use('c'), await use('d'), await use('b')]).toEqual([
      'hit',
      'hit',
      'hit',
      'miss',
    ]);
    expect(httpCache.stats()).toMatchObject({ hits: 4, misses: 9, errors: 0 });
  });
});
