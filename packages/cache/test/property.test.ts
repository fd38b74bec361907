import { expect, test } from '@jest/globals';
import { Fetcher } from '@netweir/scheduler';
import { seededRandom, until } from '@netweir/test-server';
import { httpDate, owned, setUp, stopClock, STORES } from './harness.js';

const PATHS = ['/a', '/b', '/c'];
const CONTROLS = [
  ...['max-age=30', 'max-age=30, public', 'max-age=300, private', 'no-cache', 'no-store'],
  ...['max-age=10, must-revalidate, stale-if-error=900', 'max-age=10, stale-while-revalidate=40'],
  'max-age=10, stale-if-error=60, public',
];
const MODES = ['default', 'default', 'default', 'default', 'no-store', 'reload', 'no-cache', 'force-cache'];
const secondsOf = (control, name) => Number(new RegExp(`${name}=(\\d+)`).exec(control)?.[1] ?? 0);

/** Each body says what the origin knew when it made it, so that an answer can be judged by itself. */
function serveOrigin(server, pick) {
  const origin = { versions: Object.fromEntries(PATHS.map((path) => [path, 0])), isDown: false, failures: 0 };
  for (const [index, path] of PATHS.entries()) {
    server.route(path, async ({ method, headers }, response) => {
      if (method === 'PUT') return response.end(String(++origin.versions[path]));
      const version = origin.versions[path];
      const control = CONTROLS[(version + 3 * index) % CONTROLS.length];
      const facts = {
        path,
        version,
        control,
        user: headers.authorization,
        language: headers['accept-language'],
      };
      const etag = `"${Buffer.from(JSON.stringify(facts)).toString('hex')}"`;
      const body = JSON.stringify(facts).padEnd(pick([200, 200, 200, 150_000]));
      const status = origin.isDown ? 503 : headers['if-none-match'] === etag ? 304 : 200;
      const head = { 'cache-control': control, etag, vary: 'accept-language', date: httpDate() };
      await new Promise((resolve) => setTimeout(resolve, pick([0, 0, 3])));
      if (status === 503) origin.failures++;
      response.writeHead(status, status === 503 ? {} : head).end(body);
    });
  }
  return origin;
}

test.each(STORES.flatMap((store) => [1, 2, 3].map((seed) => [store, seed])))(
  'in %s, seed %i: no mix of requests, writes, clock steps and cancels gets what the rules forbid',
  async (store, seed) => {
    const random = seededRandom(seed);
    const pick = (choices) => choices[Math.floor(random() * choices.length)];
    const advance = stopClock();
    const { server, httpCache, fetcher } = await setUp(store, { maxBytes: 900_000 });
    const fetchers = [fetcher, owned(new Fetcher({ httpCache, proxy: false, retries: 0, h1PerOrigin: 2 }))];
    const origin = serveOrigin(server, pick);
    const written = { ...origin.versions };
    const seen = new Set();
    const underWay = new Set();

    async function write(path) {
      const version = Number((await pick(fetchers).fetch(server.url(path), { method: 'PUT' })).text());
      written[path] = Math.max(written[path], version);
    }

    async function read(path) {
      const [user, language, cache] = [
        pick([undefined, 'ann', 'bob']),
        pick(['en', 'en', 'de']),
        pick(MODES),
      ];
      const key = [path, user, language, cache].join();
      // It may join a like request, whose answer was judged when that began. It may never miss a write.
      const { nowMs = Date.now(), failures = origin.failures } =
        [...underWay].find((one) => one.key === key) ?? {};
      const before = { key, version: written[path], nowMs, failures };
      underWay.add(before);
      const signal = random() < 0.15 ? AbortSignal.timeout(pick([0, 1, 3])) : undefined;
      const options = { cache, signal, headers: { authorization: user, 'accept-language': language } };
      const response = await pick(fetchers)
        .fetch(server.url(path), options)
        .catch((error) => expect(error.code).toBe('ABORTED'));
      underWay.delete(before);
      if (response === undefined || response.status === 503) return;
      const { cacheStatus } = response;
      const facts = response.json();
      const { control } = facts;
      seen.add(cacheStatus);
      expect(facts).toMatchObject({ path, language });
      expect(facts.version).toBeGreaterThanOrEqual(before.version);
      if (!control.includes('public')) expect(facts.user).toBe(user);
      if (cacheStatus === 'miss') return;
      expect(control).not.toBe('no-store');
      expect(['no-store', 'reload']).not.toContain(cache);
      if (cacheStatus === 'revalidated' || cache === 'force-cache') return;
      expect(cache).toBe('default');
      const ageSeconds = (before.nowMs - Date.parse(response.headers.get('date'))) / 1000;
      const staleSeconds = ageSeconds - secondsOf(control, 'max-age');
      if (cacheStatus === 'hit') return expect(staleSeconds).toBeLessThan(0);
      expect(control).not.toMatch(/must-revalidate|no-cache/);
      const onError = origin.failures > before.failures ? secondsOf(control, 'stale-if-error') : 0;
      expect(staleSeconds).toBeLessThan(Math.max(onError, secondsOf(control, 'stale-while-revalidate')));
    }

    // Requests of one round overlap, and some overlap the clock step and the next round too.
    const running = [];
    for (let round = 0; round < 90; round++) {
      const started = Array.from({ length: 6 }, () => (random() < 0.05 ? write : read)(pick(PATHS)));
      running.push(Promise.all(started));
      await (random() < 0.3 ? Promise.race(started) : Promise.all(running));
      advance(pick([0, 0, 0, 4, 12, 35]));
      origin.isDown = random() < 0.15;
    }
    await Promise.all(running);
    expect([...seen].sort()).toEqual(['hit', 'miss', 'revalidated', 'stale']);
    await until(() => fetchers.every((one) => one.stats().active + one.stats().queued === 0));
  },
);
