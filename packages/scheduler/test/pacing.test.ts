import { setTimeout as sleep } from 'node:timers/promises';
import { Pace } from '../src/admission/pace.js';
import { Fetcher } from '../src/index.js';
import { codeOf, expectAtRest, serve, setUp } from './harness.js';

/** A Fetcher, and the times at which its server saw `/at`. */
async function timed(config, options) {
  const setup = await setUp(config, options);
  const times = [];
  setup.server.route('/at', (request, response) => {
    times.push(performance.now());
    response.statusCode = request.url.includes('fail') ? 502 : 200;
    response.end();
  });
  /** The shortest time in which the server saw one more than `count` requests. */
  const tightest = (count) => Math.min(...times.slice(count).map((atMs, i) => atMs - times[i]));
  return { ...setup, times, tightest };
}

const many = (count, call) => Promise.all(Array.from({ length: count }, (_, i) => call(i)));

test('originIntervalMs spaces what the server sees, although the handshakes end together', async () => {
  const lookup = (_host, _options, done) =>
    setTimeout(done, 300, null, [{ address: '127.0.0.1', family: 4 }]);
  const { server, fetcher, times } = await timed({ originIntervalMs: 60, lookup });
  await many(5, (i) => fetcher.fetch(`http://site.netweir.test:${server.port}/at?${i}`));
  expect(times[4] - times[0]).toBeGreaterThan(200);
});

test.each(['http', 'h2'])(
  'a rate is never passed over %s, and a burst within it does not wait',
  async (protocol) => {
    const { get, events, times, tightest } = await timed(
      { rateLimit: { requests: 5, perMs: 400 } },
      { protocol },
    );
    const all = many(11, (i) => get(`/at?${i}`));
    expect(events.filter(({ type }) => type === 'started')).toHaveLength(5);
    await all;
    expect(times).toHaveLength(11);
    expect(tightest(5)).toBeGreaterThan(350);
  },
);

test('a rate holds over requests that come one by one, over retries, and for each origin alone', async () => {
  const { fetcher, get, times } = await timed({ rateLimit: { requests: 2, perMs: 700 }, retries: 1 });
  await get('/at?fail');
  const other = await serve();
  const third = get('/at');
  await fetcher.fetch(other.url('/'));
  expect(times).toHaveLength(2);
  await third;
  expect(times[2] - times[0]).toBeGreaterThan(650);
});

test.each(['http', 'h2'])(
  'over %s, the interval counts from the write, which a blocked loop delays',
  async (protocol) => {
    const { server, get } = await setUp({ originIntervalMs: 150 }, { protocol });
    const times = [];
    server.route(
      '/slow',
      (_, response) => times.push(performance.now()) && setTimeout(() => response.end(), 200),
    );
    await get('/warm');
    await sleep(200);
    const all = many(2, (i) => get(`/slow?${i}`));
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 120);
    await all;
    expect(times[1] - times[0]).toBeGreaterThan(100);
  },
);

test('hooks that end together do not bunch their requests up', async () => {
  const ready = sleep(300);
  const { get, times } = await timed({ rateLimit: { requests: 1, perMs: 60 }, beforeSend: () => ready });
  await many(5, (i) => get(`/at?${i}`));
  expect(times[4] - times[0]).toBeGreaterThan(200);
});

test('a request that is cancelled while it waits for its turn to be written frees all that it holds', async () => {
  const ready = sleep(250);
  const { server, fetcher, get } = await timed({ originIntervalMs: 200, beforeSend: () => ready });
  const [first, second] = [get('/at?1'), codeOf(get('/at?2', { ref: 2 }))];
  await first;
  fetcher.cancelRef(2);
  expect(await second).toBe('ABORTED');
  await get('/at?3');
  expect(server.requests.map(({ url }) => url)).toEqual(['/at?1', '/at?3']);
  await fetcher.close();
  await expectAtRest(fetcher);
});

test.each([
  [100, 1000],
  [1, 10],
  [2000, 1000],
])('a pace of %i in %i ms is reached within 5%, however slow the answers', (requests, perMs) => {
  const pace = new Pace({ requests, perMs });
  let nowMs = 1;
  const count = 200 * requests;
  for (let i = 0; i <= count; i++) {
    const passage = pace.start((nowMs = Math.max(nowMs, pace.nextStartMs)));
    pace.send(passage, (nowMs = Math.max(nowMs, pace.nextSendMs)));
  }
  expect(count / nowMs / (requests / perMs)).toBeGreaterThan(0.95);
  expect(count / nowMs).toBeLessThan(requests / perMs);
});

test.each([
  { requests: 0, perMs: 1 },
  { requests: 1.5, perMs: 1 },
  { requests: 1 },
  { requests: 1, per: 5 },
  5,
])('a rateLimit of %j is refused by name', (rateLimit) => {
  expect(() => new Fetcher({ rateLimit })).toThrow('`rateLimit` must be { requests, perMs }');
});

test('queueTimeoutMs ends only its own caller, and only for time in the queue', async () => {
  const { server, fetcher, get } = await setUp({ globalSlots: 1 });
  const running = get('/slow?gate=g', { queueTimeoutMs: 20 });
  const patient = get('/a');
  const error = await get('/a', { queueTimeoutMs: 50 }).catch((thrown) => thrown);
  expect([error.code, error.reason]).toEqual([
    'QUEUE_TIMEOUT',
    'No slot was free within `queueTimeoutMs`, 50 ms',
  ]);
  server.release('g');
  expect([(await running).status, (await patient).status]).toEqual([200, 200]);
  await expectAtRest(fetcher);
});
