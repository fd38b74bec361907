import { describe, expect, test } from '@jest/globals';
import { Fetcher } from '@netweir/scheduler';
import { pattern, runScript, until } from '@netweir/test-server';
import { codeOf, FRESH, FRESH_CUE, gate, owned, setUp, stopClock, STORES } from './harness.js';

const times = (count, make) => Promise.all(Array.from({ length: count }, (_, index) => make(index)));

describe.each(STORES)('in %s', (store) => {
  test('a hundred callers of a stale entry make one revalidation', async () => {
    const { resource, ask, server } = await setUp(store);
    resource({ etag: '"a"' });
    await ask();
    expect(new Set(await times(100, () => ask()))).toEqual(new Set(['revalidated 1']));
    expect(server.hits()).toBe(2);
  });

  test.each([
    ['a 304', { etag: '"a"' }, 'hit 1'],
    ['a new body', { etag: '"b"' }, 'hit 2'],
  ])('one background refresh brings %s, after all that callers wait for', async (_, change, renewed) => {
    const advance = stopClock();
    const { resource, ask, get, server, fetcher } = await setUp(store, { h1PerOrigin: 1 });
    const headers = { 'cache-control': 'max-age=60, stale-while-revalidate=60', etag: '"a"' };
    const page = resource(headers);
    await ask();
    advance(90);
    page.headers = { ...headers, ...change };
    const busy = get('/busy?gate=g');
    await until(() => server.hits('/busy') === 1);
    expect(new Set(await times(100, () => ask('/', { coalesce: false })))).toEqual(new Set(['stale 1']));
    const later = get('/later', { priority: 'low' });
    await until(() => fetcher.stats().queued === 2);
    server.release('g');
    await Promise.all([busy, later]);
    await until(async () => (await ask()) === renewed);
    expect(server.requests.map(({ url }) => url)).toEqual(['/', '/busy?gate=g', '/later', '/']);
    advance(121);
    expect(await ask()).toMatch(/^revalidated/);
    expect(fetcher.stats()).toMatchObject({ active: 0, queued: 0 });
  });

  test.each([
    ['a 304', { etag: '"a"' }],
    ['a new body', {}],
  ])("a background refresh gives the cookies of %s to the caller's jar", async (_, validator) => {
    const cookies = [];
    const cookieJar = { getCookieString: () => '', setCookie: (cookie) => void cookies.push(cookie) };
    const { resource, ask } = await setUp(store, { cookieJar });
    const page = resource({ 'cache-control': 'max-age=0, stale-while-revalidate=600', ...validator });
    await ask();
    page.headers = { ...page.headers, 'set-cookie': 'session=new' };
    expect(await ask()).toBe('stale 1');
    await until(() => cookies.length > 0);
    expect(cookies).toEqual(['session=new']);
  });

  test('a refresh that a closed Fetcher never sent is left to another', async () => {
    const { resource, ask, fetcher, httpCache, server } = await setUp(store);
    resource({ 'cache-control': 'max-age=0, stale-while-revalidate=600' });
    await ask();
    await httpCache.flush();
    await ask();
    await fetcher.close();
    const other = owned(new Fetcher({ httpCache, proxy: false }));
    await until(async () => (await other.fetch(server.url('/'))).text() !== '1');
    expect(fetcher.stats()).toMatchObject({ active: 0, queued: 0 });
  });

  test('stale-if-error covers an outage for as long as it says', async () => {
    const advance = stopClock();
    const { resource, ask, get } = await setUp(store);
    const page = resource({ 'cache-control': 'max-age=10, stale-if-error=60' });
    await ask();
    advance(30);
    for (const status of [503, 0]) {
      Object.assign(page, { status, headers: {} });
      expect(await ask()).toBe('stale 1');
    }
    expect(await codeOf(get('/', { cache: 'no-cache' }))).toBe('RESET');
    advance(60);
    expect(await codeOf(get())).toBe('RESET');
    expect(await ask('/', { headers: { 'cache-control': 'stale-if-error=900' } })).toBe('stale 1');
  });

  test.each([
    ['a write', ({ get }) => get('/', { method: 'DELETE' })],
    ['delete()', ({ httpCache, server }) => httpCache.delete(server.url('/'))],
    ['clear()', ({ httpCache }) => httpCache.clear()],
  ])('a response that was under way during %s is not stored', async (_, invalidate) => {
    const kit = await setUp(store);
    const held = (kit.resource(FRESH).held = gate());
    const reading = kit.ask();
    await until(() => kit.server.hits() === 1);
    await invalidate(kit);
    held.open();
    await reading;
    expect([await kit.statusOf(), await kit.statusOf()]).toEqual(['miss', 'hit']);
  });

  test('a slow answer does not replace that of a later request', async () => {
    const { resource, ask, server } = await setUp(store);
    const page = resource(FRESH);
    const held = (page.held = gate());
    const slow = ask();
    await until(() => server.hits() === 1);
    page.held = undefined;
    await ask('/', { cache: 'reload' });
    held.open();
    expect([await slow, await ask()]).toEqual(['miss 1', 'hit 2']);
  });

  test.each([2000, 600_000])('no caller can change an entry of %i bytes', async (size) => {
    const { get, stream, server } = await setUp(store);
    const path = `/?size=${size}&${FRESH_CUE}`;
    const spoil = (bytes) => new Uint8Array(bytes.buffer).fill(0);
    for await (const chunk of (await stream(path)).body) chunk.fill(0);
    spoil((await get(path)).body);
    for await (const chunk of (await stream(path)).body) spoil(chunk);
    expect(pattern(size).equals((await get(path)).body)).toBe(true);
    expect(server.hits()).toBe(1);
  });

  test("a hit waits for no slot and no pause, and keeps to the policy and the caller's limit", async () => {
    const { server, httpCache, get } = await setUp(store, { globalSlots: 1 });
    const path = `/?size=500&coding=gzip&${FRESH_CUE}`;
    await get(path);
    await get('/down?status=503&header=retry-after:50');
    void codeOf(get('/waits'));
    const events = [];
    await get(path, { observer: (event) => events.push(event) });
    expect(events.map(({ type }) => type)).toEqual(['queued', 'started', 'headers', 'progress', 'finished']);
    expect(events[2].response.cacheStatus).toBe('hit');
    expect(await codeOf(get(path, { maxBytes: 499 }))).toBe('TOO_LARGE');
    const strict = owned(new Fetcher({ httpCache }, { isUrlAllowed: () => false }));
    expect(await codeOf(strict.fetch(server.url(path)))).toBe('BLOCKED');
  });

  test('a loop of hits lets timers run', async () => {
    const { resource, get } = await setUp(store);
    resource(FRESH);
    await get();
    let rang = false;
    setTimeout(() => (rang = true), 1);
    for (let hits = 0; !rang && hits < 50_000; hits++) await get();
    expect(rang).toBe(true);
  });
});

test('the memory of an evicted body is used again only if no reader has it', async () => {
  const { get, stream } = await setUp('memory', { maxBytes: 7_000_000 });
  const path = (seed) => `/?size=3000000&seed=${seed}&${FRESH_CUE}`;
  await get(path(0));
  const unread = await stream(path(0));
  for (const seed of [1, 2, 3, 4]) await get(path(seed));
  const chunks = [];
  for await (const chunk of unread.body) chunks.push(chunk);
  expect(Buffer.concat(chunks).equals(pattern(3_000_000, 0))).toBe(true);
  const reused = await get(path(4));
  expect([unread.cacheStatus, reused.cacheStatus]).toEqual(['hit', 'hit']);
  expect(pattern(3_000_000, 4).equals(reused.body)).toBe(true);
});

test('small entries that have been hit take about the memory that they count for', async () => {
  const { stdout } = await runScript(
    `import { HttpCache } from '@netweir/cache';
    import { Fetcher } from '@netweir/scheduler';
    const httpCache = new HttpCache();
    const headers = [['cache-control', 'max-age=600'], ...[...'abcdefghijkl'].map((name) => [name, 'some value'])];
    const fetcher = new Fetcher({ httpCache, network: () => new Response('body', { headers }) });
    for (let i = 0; i < 4000; i++) await fetcher.fetch('http://127.0.0.1/' + (i >> 1));
    async function heapBytes() {
      for (let i = 0; i < 3; i++) await new Promise((resolve) => setTimeout(resolve, 0, gc()));
      return process.memoryUsage().heapUsed;
    }
    const [counted, full] = [httpCache.stats().bytes, await heapBytes()];
    await httpCache.clear();
    console.log((full - (await heapBytes())) / counted);`,
    { env: { NODE_OPTIONS: '--expose-gc' } },
  );
  expect(Number.parseFloat(stdout)).toBeLessThan(1.5);
});

test.each(['http', 'h2'])('over %s a background refresh keeps no process alive', async (protocol) => {
  const { server } = await setUp('memory', { protocol });
  const headers = { 'cache-control': 'max-age=0, stale-while-revalidate=600' };
  for (const path of ['/head', '/body'])
    server.route(path, (_, response) => {
      if (server.hits(path) === 1) response.writeHead(200, headers).end('old');
      else if (path === '/body') response.writeHead(200, headers).write('ne');
    });
  server.route('/last', (_, response) => until(() => server.hits() === 5).then(() => response.end()));
  const { stdout, code } = await runScript(`
    import { HttpCache } from '@netweir/cache';
    import { Fetcher } from '@netweir/scheduler';
    const tls = ${JSON.stringify(server.tls)};
    const fetcher = new Fetcher({ httpCache: new HttpCache(), proxy: false, tls, idleTimeoutMs: 60_000 });
    for (const path of ['/head', '/body', '/head', '/body', '/last'])
      console.log((await fetcher.fetch('${server.origin}' + path)).cacheStatus);`);
  expect([stdout, code]).toEqual(['miss\nmiss\nstale\nstale\nmiss\n', 0]);
  expect(server.hits()).toBe(5);
});
