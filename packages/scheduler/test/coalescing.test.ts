import { setTimeout as sleep } from 'node:timers/promises';
import { pattern, until } from '@netweir/test-server';
import { CookieJar } from 'tough-cookie';
import { codeOf, expectAtRest, MiB, pathsOf, same, serve, setUp } from './harness.js';

test("identical reads share one answer and one buffer, and bytes() is each caller's own", async () => {
  const { server, fetcher, get, events, typesOf } = await setUp();
  const [a, b] = await Promise.all([
    get('/a#one', { headers: { A: '1', b: '2' } }),
    get('/a#two', { headers: { B: '2', a: '1' }, redirect: 'follow' }),
  ]);
  expect([server.hits(), a.body === b.body, fetcher.stats().coalesced]).toEqual([1, true, 1]);
  a.bytes().fill(0);
  expect(b.text()).toBe('/a');
  expect(typesOf(2)).toEqual(['queued', 'coalesced', 'started', 'headers', 'progress', 'finished']);
  expect(events.find(({ type }) => type === 'coalesced').withId).toBe(1);
  const alone = await get('/a');
  expect([alone.bytes() === alone.body, alone.body.buffer.byteLength, server.hits()]).toEqual([true, 2, 2]);
});

test.each([
  [{ method: 'HEAD' }, {}],
  [{ headers: { authorization: 'a' } }, { headers: { authorization: 'b' } }],
  [{ headers: { a: '1", "b' } }, { headers: { a: '1', b: '' } }],
  [{ headers: { accept: null } }, {}],
  [{ userAgent: 'a' }, {}],
  [{ redirect: 'manual' }, {}],
  [{ maxRedirects: 1 }, {}],
  [{ decode: false }, {}],
  [{ retries: 0 }, {}],
  [{ idleTimeoutMs: 5000 }, {}],
  [{ privateAddresses: 'allow' }, {}],
  [{ cookieJar: new CookieJar() }, { cookieJar: new CookieJar() }],
  [{ coalesce: false }, {}],
  [{}, { coalesce: false }],
  ...[
    { method: 'POST' },
    { body: 'x' },
    { headers: { 'Cache-Control': 'No-Cache' } },
    { headers: { 'cache-control': 'no-store' } },
  ].map((both) => [both, both]),
])('%j and %j share nothing', async (first, second) => {
  const { server, get } = await setUp();
  await Promise.all([get('/a', first), get('/a', second)]);
  expect(server.hits()).toBe(2);
});

test('credentials in the URL are part of the key', async () => {
  const { server, fetcher } = await setUp();
  const as = (user) => fetcher.fetch(server.url('/?echo').replace('//', `//${user}:pw@`));
  const pages = await Promise.all([as('ann'), as('bob'), as('ann')]);
  expect(pages.map((page) => atob(page.json().headers.authorization.slice(6)))).toEqual([
    'ann:pw',
    'bob:pw',
    'ann:pw',
  ]);
  expect(server.hits()).toBe(2);
});

test('signal, totalTimeoutMs and maxBytes end only their own caller, the first one too', async () => {
  const { server, get, stream, seen } = await setUp();
  const control = new AbortController();
  const path = '/a?size=5000&chunked&bodyGate=g&at=2000';
  const codes = [
    get(path, { signal: control.signal }),
    get(path, { totalTimeoutMs: 50 }),
    get(path, { maxBytes: 1000 }),
    stream(path, { maxBytes: 1000 }).then((live) => live.body.bytes()),
  ].map(codeOf);
  const patient = get(path);
  await seen('progress');
  control.abort();
  expect(await Promise.all(codes)).toEqual(['ABORTED', 'TOTAL_TIMEOUT', 'TOO_LARGE', 'TOO_LARGE']);
  server.release('g');
  same((await patient).body, pattern(5000));
  expect(server.hits()).toBe(1);
});

test("a joiner's total starts when it joins, and the exchange stops when the last caller leaves", async () => {
  const { server, get } = await setUp({ totalTimeoutMs: 300 });
  const first = codeOf(get('/a?stall=head'));
  await until(() => server.active === 1);
  const keeper = codeOf(get('/a?stall=head', { totalTimeoutMs: 1000 }));
  await first;
  const joinedAt = performance.now();
  expect(await codeOf(get('/a?stall=head'))).toBe('TOTAL_TIMEOUT');
  expect(performance.now() - joinedAt).toBeGreaterThan(295);
  await keeper;
  await until(() => server.active === 0);
});

test.each([
  'header=Set-Cookie:id=1',
  'header=Cache-Control:private,no-store',
  'header=Vary:*',
  'header=Content-Type:text/event-stream',
  'header=Set-Cookie:id=1&redirect=/b',
])('an answer with %s goes to the first caller only', async (cue) => {
  const { server, fetcher, get, stream } = await setUp();
  const path = `/a?${cue}`;
  const pages = await Promise.all([get(path), stream(path).then((live) => live.buffer()), get(path)]);
  expect([server.hits('/a'), new Set(pages.map(({ headers }) => headers)).size]).toEqual([3, 3]);
  await expectAtRest(fetcher);
});

test('nobody joins a personal answer after its headers', async () => {
  const { server, get, seen } = await setUp();
  const path = '/a?header=Set-Cookie:id=1&size=9&bodyGate=g';
  const first = get(path);
  await seen('headers');
  const second = get(path);
  server.release('g');
  await Promise.all([first, second]);
  expect(server.hits()).toBe(2);
});

test('callers with one jar share a Set-Cookie, and a newcomer fetches once the cookies differ', async () => {
  const cookieJar = new CookieJar();
  const { server, get, seen } = await setUp({ cookieJar });
  await Promise.all([get('/login?header=Set-Cookie:id=1'), get('/login?header=Set-Cookie:id=1')]);
  expect(server.hits()).toBe(1);
  const path = '/me?echo&bodyGate=g';
  const pages = [get(path)];
  await seen('headers', 3);
  pages.push(get(path));
  await cookieJar.setCookie('id=2', server.origin);
  pages.push(get(path));
  server.release('g');
  expect((await Promise.all(pages)).map((page) => page.json().headers.cookie)).toEqual([
    'id=1',
    'id=1',
    'id=2',
  ]);
  expect(server.hits('/me')).toBe(2);
});

test('a joiner raises a queued fetch to its priority, for as long as it stays', async () => {
  const { server, fetcher, get } = await setUp({ globalSlots: 1 });
  const pages = [
    get('/first'),
    get('/normal'),
    get('/raised', { priority: 'idle' }),
    get('/dropped', { priority: 'idle' }),
    get('/raised', { priority: 'high' }),
  ];
  fetcher.submit({ url: server.url('/dropped'), priority: 'high' }).cancel();
  await Promise.all(pages);
  expect(pathsOf(server)).toEqual(['first', 'raised', 'normal', 'dropped']);
});

describe.each(['http', 'h2'])('over %s', (protocol) => {
  test.each([
    ['fetch', 'stream'],
    ['fetch', 'fetch'],
  ])('a %s can be joined by a %s in mid-body, and then leave', async (first, second) => {
    const { server, fetcher, events } = await setUp({}, { protocol });
    const url = server.url(`/a?size=${3 * MiB}&bodyGate=g&at=100000`);
    const leaver = fetcher.submit({ url, streaming: first === 'stream' });
    await until(() => events.at(-1).decodedBytes === 100_000);
    const joiner = fetcher[second](url);
    leaver.cancel();
    server.release('g');
    const response = await joiner;
    same(second === 'stream' ? await response.body.bytes() : response.body, pattern(3 * MiB));
    expect(server.hits()).toBe(1);
    await expectAtRest(fetcher);
  });

  test('an unread stream does not hold up a buffered caller of the same fetch', async () => {
    const { server, get, stream } = await setUp({}, { protocol });
    const path = `/a?size=${12 * MiB}`;
    const [live, page] = await Promise.all([stream(path), get(path)]);
    same(page.body, pattern(12 * MiB));
    same(await live.body.bytes(), page.body);
    expect(server.hits()).toBe(1);
  });
});

test('a newcomer fetches once a stream has been handed its response', async () => {
  const { server, get, stream } = await setUp();
  const path = `/a?size=${3 * MiB}&bodyGate=g&at=${2 * MiB}`;
  const live = await stream(path);
  const page = get(path);
  server.release('g');
  same(await live.body.bytes(), pattern(3 * MiB));
  same((await page).body, pattern(3 * MiB));
  expect(server.hits()).toBe(2);
});

test.each([
  ['succeeded', '/write', {}],
  ['failed', '/write?reset', {}],
  ['timed out', '/write?stall=head', { totalTimeoutMs: 30 }],
])('after a write has %s, nobody joins a fetch that began before it', async (_, path, options) => {
  const { server, get } = await setUp();
  const pages = [get('/a?gate=g')];
  await until(() => server.active === 1);
  await codeOf(get(path, { method: 'POST', ...options }));
  pages.push(get('/a?gate=g'), get('/a?gate=g'));
  server.release('g');
  await Promise.all(pages);
  expect(server.hits('/a')).toBe(2);
});

test('a write counts at every origin that a fetch has passed through, and at no other', async () => {
  const { server, fetcher, get } = await setUp();
  const [target, unrelated] = [await serve(), await serve()];
  const path = `/a?redirect=${target.url('/b?gate=g')}`;
  const pages = [get(path)];
  for (const [written, fetches] of [
    [unrelated, 1],
    [target, 2],
    [server, 3],
  ]) {
    await until(() => target.hits('/b') === server.hits('/a') && target.active > 0);
    await fetcher.fetch(written.url('/write'), { method: 'DELETE' });
    pages.push(get(path));
    await until(() => target.hits('/b') === fetches);
  }
  target.release('g');
  await Promise.all(pages);
  expect(server.hits('/a')).toBe(3);
});

test("a policy's refusal of a hop ends only the caller that it was about, and nobody joins past it", async () => {
  const isUrlAllowed = async (url, { request, hop }) => hop === 0 || request.ref === 'trusted';
  const { server, get } = await setUp({}, { isUrlAllowed });
  const path = `/a?redirect=${encodeURIComponent('/b?gate=g')}`;
  const codes = [get(path), get(path, { ref: 'trusted' })].map(codeOf);
  await until(() => server.hits('/b') === 1);
  expect(await codeOf(get(path))).toBe('BLOCKED');
  server.release('g');
  expect(await Promise.all(codes)).toEqual(['BLOCKED', 'resolved']);
});

test.each([{ maxBytes: 10 }, { acceptBody: () => false }])(
  'a buffered caller that leaves at the headers (%j) leaves the stream beside it at its own pace',
  async (options) => {
    const { fetcher, get, stream } = await setUp();
    const path = `/a?size=${20 * MiB}`;
    const [, live] = await Promise.all([codeOf(get(path, options)), stream(path)]);
    await until(() => fetcher.stats().heldBytes > MiB);
    await sleep(200);
    expect(fetcher.stats().heldBytes).toBeLessThan(2 * MiB);
    same(await live.body.bytes(), pattern(20 * MiB));
  },
);

test('a stream that is asked for from the last event of another gets the whole body, from a fetch of its own', async () => {
  const { server, get, stream } = await setUp();
  const path = '/a?size=9000&bodyGate=g&at=100';
  let again;
  const observer = ({ type }) => type === 'cancelled' && (again = stream(path));
  const page = get(path);
  (await stream(path, { observer })).cancel();
  server.release('g');
  same(await (await again).body.bytes(), (await page).body);
  expect(server.hits()).toBe(2);
});

test("nobody waits for the policy's answer to a caller who has left", async () => {
  let asked = false;
  const isUrlAllowed = (_, { request, hop }) =>
    hop === 0 || !request.ref || new Promise(() => (asked = true));
  const { fetcher, get } = await setUp({}, { isUrlAllowed });
  const [left, stayed] = [codeOf(get('/a?redirect=/b', { ref: 'tab' })), get('/a?redirect=/b')];
  await until(() => asked);
  fetcher.cancelRef('tab');
  expect([await left, (await stayed).text()]).toEqual(['ABORTED', '/b']);
  await expectAtRest(fetcher);
});

test('a personal redirect that is refused is not shared through its error', async () => {
  const { server, fetcher, get } = await setUp({ redirect: 'error' });
  const codes = await Promise.all([1, 2].map(() => codeOf(get('/a?redirect=/b&header=Set-Cookie:id=1'))));
  expect([codes, server.hits()]).toEqual([['UNEXPECTED_REDIRECT', 'UNEXPECTED_REDIRECT'], 2]);
  await expectAtRest(fetcher);
});

test('a shared fetch falls back as its callers are lowered or leave', async () => {
  const { server, fetcher, get } = await setUp({ globalSlots: 1 });
  const pages = [get('/first')];
  const [a, b, c] = ['high', 'high', 'idle'].map((priority) =>
    fetcher.submit({ url: server.url('/shared'), priority }),
  );
  pages.push(get('/normal'), get('/idle', { priority: 'idle' }), a.result, c.result);
  a.setPriority('low');
  b.cancel();
  await Promise.all(pages);
  expect(pathsOf(server)).toEqual(['first', 'normal', 'shared', 'idle']);
});

test('once the streams are past byte 0, a buffered newcomer still joins a buffered caller, and a stream fetches', async () => {
  const { server, fetcher, get, stream } = await setUp();
  const path = `/a?size=${3 * MiB}&bodyGate=g&at=${2 * MiB}`;
  const pages = [get(path)];
  const first = await stream(path);
  for (let read = 0; read < 2 * MiB;) read += (await first.body.next()).value.length;
  pages.push(get(path));
  const late = await stream(path);
  server.release('g');
  first.cancel();
  for (const { body } of await Promise.all([...pages, late.buffer()])) same(body, pattern(3 * MiB));
  expect(server.hits()).toBe(2);
  await expectAtRest(fetcher);
});
