import { getEventListeners } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { pattern, until } from '@netweir/test-server';
import { codeOf, expectAtRest, MiB, same, serve, setUp } from './harness.js';

describe.each(['http', 'h2'])('over %s', (protocol) => {
  test('a stream resolves at the headers; peek consumes nothing; each reader gets it all', async () => {
    const { server, fetcher, stream } = await setUp({}, { protocol });
    const live = await stream(`/a?size=${3 * MiB}&coding=gzip&bodyGate=g`);
    expect([live.status, live.ok, fetcher.stats().active]).toEqual([200, true, 1]);
    server.release('g');
    same(await live.peek(), pattern(3 * MiB).subarray(0, 5120));
    for (const bytes of await Promise.all([live.subscribe().bytes(), live.body.bytes()]))
      same(bytes, pattern(3 * MiB));
    await expectAtRest(fetcher);
  });

  test.each([
    [
      'break',
      async (live) => {
        for await (const chunk of live.body) if (chunk) break;
      },
    ],
    ['cancel()', (live) => [live.subscribe(), live.cancel()]],
    ['await using', (live) => live[Symbol.asyncDispose]()],
  ])('%s lets go of the exchange', async (_, letGo) => {
    const { server, fetcher, stream, typesOf } = await setUp({}, { protocol });
    const live = await stream(`/a?size=${900 * MiB}`);
    await letGo(live);
    await until(() => server.active === 0);
    expect([
      typesOf(1).at(-1),
      await codeOf(live.body.next()),
      await codeOf(live.subscribe().next()),
    ]).toEqual(['cancelled', 'ABORTED', 'ABORTED']);
    await expectAtRest(fetcher);
  });

  test('a cut stream gives what came, then TRUNCATED, and is never repeated', async () => {
    const { server, stream, seen } = await setUp({}, { protocol });
    const live = await stream('/a?size=9000&cut=100&times=1');
    await seen('failed');
    same((await live.body.next()).value, pattern(9000).subarray(0, 100));
    expect([await codeOf(live.body.next()), await codeOf(live.peek()), server.hits()]).toEqual([
      'TRUNCATED',
      'TRUNCATED',
      1,
    ]);
  });

  test('time that the reader holds the body back is not idle, and little is read ahead', async () => {
    const { fetcher, stream } = await setUp({ idleTimeoutMs: 500 }, { protocol });
    const live = await stream(`/a?size=${20 * MiB}`);
    await sleep(1300);
    expect(fetcher.stats().heldBytes).toBeLessThan(2 * MiB);
    same(await live.body.bytes(), pattern(20 * MiB));
  });

  test('Promise.all over more large streams than slots resolves, within the slots and the memory bound', async () => {
    const { server, fetcher, stream } = await setUp(
      { h1PerOrigin: 4, h2PerOrigin: 4, maxHeldBytes: 4 * MiB },
      { protocol },
    );
    const lives = await Promise.all(
      Array.from({ length: 10 }, (_, seed) => stream(`/a?size=${10 * MiB}&seed=${seed}`)),
    );
    await until(() => fetcher.stats().heldBytes <= 4 * MiB);
    expect(fetcher.stats().spilledBytes).toBeGreaterThan(50 * MiB);
    for (const [seed, live] of lives.entries()) same(await live.body.bytes(), pattern(10 * MiB, seed));
    expect(server.peak).toBeLessThanOrEqual(4);
    await expectAtRest(fetcher);
  });
});

test('small unread bodies finish and free their slots, and stay readable after close()', async () => {
  const { fetcher, stream, seen } = await setUp({ globalSlots: 1, maxHeldBytes: 100_000 });
  const lives = await Promise.all(
    Array.from({ length: 50 }, (_, seed) => stream(`/a?size=20000&seed=${seed}`)),
  );
  await seen('finished', 50);
  await fetcher.close();
  await until(() => fetcher.stats().heldBytes <= 100_000);
  for (const [seed, live] of lives.entries()) same(await live.body.bytes(), pattern(20_000, seed));
  await expectAtRest(fetcher);
});

test('with no room to spill, the unread stream is LAGGED and the waiter goes on', async () => {
  const { get, stream } = await setUp({ globalSlots: 1, maxSpillBytes: 0 });
  const live = await stream(`/a?size=${50 * MiB}`);
  expect((await get('/b')).text()).toBe('/b');
  expect(await codeOf(live.body.bytes())).toBe('LAGGED');
});

test('a signal governs a stream until it is read, and then leaves no listener', async () => {
  const { fetcher, stream, seen } = await setUp();
  const control = new AbortController();
  const { signal } = control;
  await (await stream('/read', { signal })).body.bytes();
  expect(getEventListeners(signal, 'abort')).toHaveLength(0);
  const [arrived, waiting] = [
    await stream('/arrived', { signal }),
    await stream('/a?size=9&stall=body', { signal }),
  ];
  await seen('finished', 2);
  const codes = [waiting.peek(), waiting.body.next()].map(codeOf);
  control.abort();
  expect(await Promise.all([...codes, codeOf(arrived.body.next())])).toEqual([
    'ABORTED',
    'ABORTED',
    'ABORTED',
  ]);
  await expectAtRest(fetcher);
});

test('a body that fits in no buffer can be streamed, and only streamed', async () => {
  const { get, stream } = await setUp({ maxBytes: Infinity });
  const path = `/a?size=${2 ** 32 + 1}&stall=body`;
  await expect(get(path)).rejects.toMatchObject({ code: 'TOO_LARGE' });
  await expect(get(path, { maxBytes: 2 ** 40 })).rejects.toMatchObject({ code: 'TOO_LARGE' });
  expect((await stream(path)).status).toBe(200);
});

test('a stream whose stated length is over maxBytes is refused at the headers', async () => {
  const { stream } = await setUp();
  expect(await codeOf(stream('/a?size=101', { maxBytes: 100 }))).toBe('TOO_LARGE');
});

test('a stream that its user drops is let go', async () => {
  const { server, fetcher, stream } = await setUp();
  await stream(`/a?size=${900 * MiB}`).then(() => {});
  await until(() => (globalThis.gc(), server.active === 0));
  await expectAtRest(fetcher);
});

test('a stream is not let go while only its peek is awaited', async () => {
  const { server, stream } = await setUp();
  const top = stream('/a?size=9000&bodyGate=g').then((live) => live.peek());
  for (let i = 0; i < 4; i++) await sleep(100).then(() => globalThis.gc());
  server.release('g');
  same(await top, pattern(9000).subarray(0, 5120));
});

test("Promise.all over more large streams than a new HTTP/2 server's limit resolves", async () => {
  const { fetcher } = await setUp({}, { protocol: 'h2' });
  const server = await serve({ protocol: 'h2', maxConcurrentStreams: 2 });
  const lives = await Promise.all(
    [0, 1, 2, 3].map((seed) => fetcher.stream(server.url(`/a?size=${5 * MiB}&seed=${seed}`))),
  );
  for (const [seed, live] of lives.entries()) same(await live.body.bytes(), pattern(5 * MiB, seed));
  await expectAtRest(fetcher);
});

test('an unread stream is not drained for a request that waits only for its interval', async () => {
  const { get, stream } = await setUp({ originIntervalMs: 1800, maxSpillBytes: 0 });
  const live = await stream(`/a?size=${12 * MiB}`);
  await get('/b');
  same(await live.body.bytes(), pattern(12 * MiB));
});
