import { AsyncLocalStorage } from 'node:async_hooks';
import { setTimeout as sleep } from 'node:timers/promises';
import { certificates, pattern, until } from '@netweir/test-server';
import { CookieJar } from 'tough-cookie';
import { Fetcher } from '../src/index.js';
import { codeOf, expectAtRest, MiB, owned, pathsOf, same, serve, setUp } from './harness.js';

/** Answers every request to `path` but the first. */
function hangOnce(server, path) {
  server.route(path, (_, response) => server.hits(path) > 1 && response.end('ok'));
}

describe('joining', () => {
  test('an unread stream is no cache', async () => {
    const { server, stream } = await setUp();
    server.route('/poll', (_, response) => {
      response.setHeader('etag', String(server.hits()));
      response.end(Buffer.alloc(3 * MiB));
    });
    const kept = [await stream('/poll'), await stream('/poll'), await stream('/poll')];
    expect(kept.map(({ headers }) => headers.get('etag'))).toEqual(['1', '2', '3']);
  });

  test.each([
    ['timed out', { totalTimeoutMs: 50 }],
    ['been aborted', { signal: 50 }],
  ])('nobody joins a fetch after one of its callers has %s', async (_, { totalTimeoutMs, signal }) => {
    const { server, get } = await setUp();
    hangOnce(server, '/a');
    const patient = codeOf(get('/a'));
    await until(() => server.hits() === 1);
    await codeOf(get('/a', { totalTimeoutMs, signal: signal && AbortSignal.timeout(signal) }));
    expect((await get('/a')).text()).toBe('ok');
    expect(await Promise.race([patient, 'waiting'])).toBe('waiting');
  });

  test('a newcomer neither waits out the backoff of a failed fetch nor loses a try to it', async () => {
    const { server, get, seen, typesOf } = await setUp({ retries: 1 });
    const path = '/a?status=502&times=3';
    const first = get(path);
    await seen('retrying');
    const second = get(path);
    expect([(await first).status, (await second).status].sort()).toEqual([200, 502]);
    expect([server.hits(), typesOf(2).includes('coalesced')]).toEqual([4, false]);
  });

  test.each([
    ['headersTimeoutMs', 'HEADERS_TIMEOUT', 'stall=head'],
    ['idleTimeoutMs', 'IDLE_TIMEOUT', 'stall=body&at=10'],
  ])('a late joiner uses what is left of its own %s', async (option, code, cue) => {
    const { server, fetcher, get } = await setUp({ [option]: 1000 });
    const path = `/a?size=100&${cue}&times=1`;
    const first = codeOf(get(path));
    await until(() => server.hits() === 1);
    await sleep(500);
    const late = get(path);
    expect([await first, fetcher.stats().coalesced]).toEqual([code, 1]);
    same((await late).body, pattern(100));
    await expectAtRest(fetcher);
  });

  test('a late joiner of a server that stays silent waits no longer than it would alone', async () => {
    const { server, fetcher, get, events } = await setUp({ headersTimeoutMs: 1000 });
    const first = codeOf(get('/a?stall=head'));
    await sleep(200);
    expect(await Promise.all([first, codeOf(get('/a?stall=head'))])).toEqual(
      Array(2).fill('HEADERS_TIMEOUT'),
    );
    const times = events.filter(({ id }) => id === 2).map(({ atMs }) => atMs);
    expect(times.at(-1) - times[0]).toBeGreaterThan(990);
    expect(times.at(-1) - times[0]).toBeLessThan(1700);
    expect(server.hits()).toBe(2);
    await expectAtRest(fetcher);
  });

  test('a response that one caller took a part of is not joined', async () => {
    const { server, get } = await setUp();
    const path = '/a?size=9000&bodyGate=g&at=5000';
    const whole = get(path);
    await get(path, { maxBytes: 100, truncate: true });
    const later = get(path);
    server.release('g');
    await Promise.all([whole, later]);
    expect(server.hits()).toBe(2);
  });

  test('a `proxy` function turns sharing off, unless `coalesce` is true', async () => {
    const { server, get } = await setUp({ proxy: () => false });
    await Promise.all([get('/a'), get('/a'), get('/b', { coalesce: true }), get('/b', { coalesce: true })]);
    expect([server.hits('/a'), server.hits('/b')]).toEqual([2, 1]);
  });

  test('`cookieJar: false` neither uses the jar nor shares a Set-Cookie', async () => {
    const cookieJar = new CookieJar();
    const { server, get } = await setUp({ cookieJar });
    await cookieJar.setCookie('id=1', server.origin);
    const path = '/a?echo&header=Set-Cookie:id=2';
    const pages = await Promise.all([get(path, { cookieJar: false }), get(path, { cookieJar: false })]);
    expect(pages.map((page) => page.json().headers.cookie)).toEqual([undefined, undefined]);
    expect([server.hits(), await cookieJar.getCookieString(server.origin)]).toEqual([2, 'id=1']);
  });

  test('a jar with a store for each tenant shares a new session within a tenant only', async () => {
    const tenant = new AsyncLocalStorage();
    const jars = { a: new CookieJar(), b: new CookieJar() };
    const methods = ['getCookieString', 'getCookieStringSync', 'setCookie'];
    const cookieJar = Object.fromEntries(
      methods.map((name) => [name, (...args) => jars[tenant.getStore()][name](...args)]),
    );
    const { server, get } = await setUp({ cookieJar });
    server.route('/', (_, response) =>
      response.setHeader('set-cookie', `id=${server.hits()}`).end(`${server.hits()}`),
    );
    const pages = await Promise.all(['a', 'b', 'a'].map((name) => tenant.run(name, () => get('/'))));
    expect(pages.map((page) => page.text())).toEqual(['1', '2', '1']);
    expect(jars.b.getCookieStringSync(server.url('/'))).toBe('id=2');
  });

  test('a newcomer whose cookies differ does not join a fetch that is still reading its own', async () => {
    const cookieJar = new CookieJar();
    const { server, get } = await setUp({ cookieJar });
    const pages = ['ann', 'bob'].map(
      (name) => (cookieJar.setCookieSync(`id=${name}`, server.origin), get('/?echo')),
    );
    expect((await Promise.all(pages)).map((page) => page.json().headers.cookie)).toEqual([
      'id=ann',
      'id=bob',
    ]);
  });

  test('a caller who is sent on alone keeps the retries that it has spent', async () => {
    const { get, events } = await setUp({ retries: 1 });
    await Promise.all([1, 2].map(() => get('/a?status=503&header=Cache-Control:no-store')));
    expect(events.filter(({ type }) => type === 'retrying').map(({ id }) => id)).toEqual([1, 2]);
  });

  test('the Set-Cookie of a response that is retried reaches the first caller only', async () => {
    const { get, events } = await setUp();
    const path = '/a?status=503&times=1&header=Set-Cookie:id=1';
    await Promise.all([get(path), get(path)]);
    const retries = events.filter(({ type }) => type === 'retrying');
    expect(retries.map(({ error }) => error.headers?.get('set-cookie'))).toEqual(['id=1', undefined]);
  });
});

describe.each([
  ['no disk', { maxSpillBytes: 0 }],
  ['too little disk', { maxSpillBytes: MiB }],
  ['a folder that cannot be written', { spillDir: '/dev/null/spill' }],
])('with %s', (_, config) => {
  test.each([
    ['a buffered caller', 'fetch', ''],
    ['a buffered caller of a body without a length', 'fetch', '&chunked'],
    ['a faster stream', 'stream', ''],
  ])('a slow stream does not suffer for %s', async (_, other, cue) => {
    const { server, fetcher } = await setUp(config);
    const url = server.url(`/a?size=${12 * MiB}${cue}`);
    const [slow, fast] = await Promise.all([fetcher.stream(url), fetcher[other](url)]);
    const body = other === 'fetch' ? fast.body : await fast.body.bytes();
    same(await slow.body.bytes(), body);
    expect(body.length).toBe(12 * MiB);
    await expectAtRest(fetcher);
  });
});

test('every callback runs in the async context of the call that it serves', async () => {
  const tenant = new AsyncLocalStorage();
  const seen = new Map();
  const note = (hook, name, result) => () => {
    seen.set(hook, [...(seen.get(hook) ?? []), tenant.getStore() === name]);
    return result;
  };
  const server = await serve();
  const fetcher = owned(
    new Fetcher(
      { h1PerOrigin: 1, originIntervalMs: () => note('originIntervalMs', tenant.getStore() ?? 'none', 0)() },
      {
        isUrlAllowed: (_, { request }) => note('isUrlAllowed', request.ref, true)(),
        onRefActive: (ref) => note('onRefActive', ref)(),
        onRefDone: (ref) => note('onRefDone', ref)(),
      },
    ),
  );
  const call = (name, path, more = () => ({})) =>
    tenant.run(name, () =>
      fetcher.fetch(
        server.url(
          `${path}?redirect=${encodeURIComponent(`${path}?status=503&times=1&header=Set-Cookie:a=1`)}`,
        ),
        {
          ref: name,
          observer: note('observer', name),
          onProgress: note('onProgress', name),
          acceptBody: note('acceptBody', name, true),
          shouldRetry: note('shouldRetry', name),
          ...more(name),
        },
      ),
    );
  const own = (name) => ({
    method: 'PUT',
    body: 'x',
    proxy: note('proxy', name, false),
    beforeSend: note('beforeSend', name),
    onUploadProgress: note('onUploadProgress', name),
    cookieJar: {
      getCookieString: note('getCookieString', name, Promise.resolve('')),
      setCookie: note('setCookie', name, Promise.resolve()),
    },
  });
  await Promise.all([call('a', '/same'), call('b', '/same'), call('c', '/c', own), call('d', '/d', own)]);
  expect(seen.size).toBe(13);
  expect([...seen].filter(([, right]) => right.includes(false))).toEqual([]);
});

describe('options count as they were at the call', () => {
  test('a `tls` object that is changed and given again', async () => {
    const { ca, client } = await certificates();
    const server = await serve({ protocol: 'https', requestClientCert: true });
    const fetcher = owned(new Fetcher({ retries: 0 }));
    const outcomeWith = (tls) => codeOf(fetcher.fetch(server.url('/'), { tls }));
    const tls = { ca: [Buffer.from(ca)], ...client };
    const first = outcomeWith(tls);
    tls.ca[0].fill(32);
    expect([await first, await outcomeWith(tls)]).toEqual(['resolved', 'TLS']);
    tls.rejectUnauthorized = false;
    expect(await outcomeWith(tls)).toBe('resolved');
    tls.cert = tls.key = undefined;
    expect(await outcomeWith(tls)).not.toBe('resolved');
  });

  test.each([
    ['directly', []],
    ['through a middleware that waits', [(request, next) => sleep(5).then(() => next(request))]],
  ])('headers, a body and sensitiveHeaders, %s', async (_, middleware) => {
    const { get } = await setUp({ middleware, sensitiveHeaders: ['X-Client'], headers: { 'x-client': 's' } });
    const other = await serve();
    const options = {
      method: 'PUT',
      headers: { 'x-secret': 's', 'x-plain': 'before' },
      sensitiveHeaders: ['x-secret'],
      body: Buffer.from('before'),
    };
    const sent = get(`/a?status=307&redirect=${encodeURIComponent(other.url('/?echo'))}`, options);
    options.sensitiveHeaders.length = 0;
    options.headers['x-plain'] = 'after';
    options.body.fill(0);
    const { headers, body } = (await sent).json();
    expect([headers['x-client'], headers['x-secret'], headers['x-plain'], body]).toEqual([
      undefined,
      undefined,
      'before',
      'before',
    ]);
  });
});

describe('a pause', () => {
  const as = (authorization) => ({ headers: { authorization } });

  test('after a 429 holds back the same credentials only', async () => {
    const { server, fetcher, get } = await setUp({ retries: 0, globalSlots: 1 });
    await get('/limited?status=429&header=Retry-After:0.4', as('a'));
    const pages = await Promise.all([
      get('/a1', as('a')),
      get('/a2', as('a')),
      get('/b', as('b')),
      get('/none'),
    ]);
    expect(pathsOf(server)).toEqual(['limited', 'b', 'none', 'a1', 'a2']);
    expect(pages[0].timings.queuedMs).toBeGreaterThan(300);
    await expectAtRest(fetcher);
  });

  test.each(['X-Tenant', 'X-TenantId', 'OpenAI-Organization', 'Private-Token', 'X-User-Id'])(
    'after a 429 tells callers apart by %s',
    async (name) => {
      const { server, get } = await setUp({ retries: 0 });
      const from = (caller, id) => ({ headers: { [name]: caller, 'x-request-id': id, 'user-agent': id } });
      await get('/limited?status=429&header=Retry-After:0.3', from('a', '1'));
      await Promise.all([get('/a', from('a', '2')), get('/b', from('b', '3'))]);
      expect(pathsOf(server)).toEqual(['limited', 'b', 'a']);
    },
  );

  test('after a 429 goes by the jar, also when the 429 sets a cookie', async () => {
    const { server, get } = await setUp({ retries: 0 });
    const [a, b] = [{ cookieJar: new CookieJar() }, { cookieJar: new CookieJar() }];
    await get('/limited?status=429&header=Retry-After:0.4&header=Set-Cookie:strike=1', a);
    await Promise.all([get('/a', a), get('/b', b)]);
    expect(pathsOf(server)).toEqual(['limited', 'b', 'a']);
  });

  test('after a 429 goes by the credentials that `beforeSend` adds', async () => {
    const { server, get } = await setUp({ retries: 0 });
    const signedAs = (name) => ({ beforeSend: (hop) => hop.headers.set('authorization', name) });
    await get('/limited?status=429&header=Retry-After:0.4', signedAs('a'));
    await Promise.all([get('/a', signedAs('a')), get('/b', signedAs('b'))]);
    expect(pathsOf(server)).toEqual(['limited', 'b', 'a']);
  });

  test('leaves the rate to others, though only `beforeSend` shows whom it holds back', async () => {
    const { fetcher, get } = await setUp({ retries: 0, rateLimit: { requests: 10, perMs: 500 } });
    const signedAs = (name) => ({ beforeSend: (hop) => hop.headers.set('authorization', name) });
    await get('/limited?status=429&header=Retry-After:50', signedAs('a'));
    const held = Array.from({ length: 1000 }, () => codeOf(get('/a', signedAs('a'))));
    expect(await codeOf(get('/b', { ...signedAs('b'), queueTimeoutMs: 4000 }))).toBe('resolved');
    await fetcher.close();
    expect(new Set(await Promise.all(held))).toEqual(new Set(['SHUTDOWN']));
  });

  test('after a 503 holds back everybody', async () => {
    const { get } = await setUp({ retries: 0 });
    await get('/down?status=503&header=Retry-After:0.4', as('a'));
    expect((await get('/b', as('b'))).timings.queuedMs).toBeGreaterThan(300);
  });

  test('lets go of a request that is cancelled or times out in it', async () => {
    const { fetcher, get } = await setUp({ retries: 0 });
    await get('/limited?status=429&header=Retry-After:30', as('a'));
    const codes = [get('/a', { ...as('a'), queueTimeoutMs: 20 }), get('/b', { ...as('a'), ref: 1 })].map(
      codeOf,
    );
    fetcher.cancelRef(1);
    expect([await Promise.all(codes), fetcher.stats().queued]).toEqual([['QUEUE_TIMEOUT', 'ABORTED'], 0]);
    await fetcher.close();
    await expectAtRest(fetcher);
  });
});

test('an error names its method, and its stack leads to each caller that awaited it', async () => {
  const { server, get } = await setUp({ retries: 0 });
  const callers = {
    async loadUser() {
      await get('/a?reset');
    },
    async loadTeam() {
      await get('/a?reset');
    },
    async saveUser() {
      await get('/a?stall=head', { method: 'put', totalTimeoutMs: 20 });
    },
  };
  const errors = await Promise.all(Object.values(callers).map((call) => call().catch((error) => error)));
  expect(errors.map(({ stack }) => /loadUser|loadTeam|saveUser/.exec(stack)?.[0])).toEqual(
    Object.keys(callers),
  );
  expect(errors.map(({ method }) => method)).toEqual(['GET', 'GET', 'PUT']);
  expect(errors[2].message).toContain(`(PUT ${server.url('/a?stall=head')})`);
});

test.each(['originIntervalMs', 'acceptBody'])('an async %s is refused by name', async (option) => {
  const given = { [option]: () => Promise.reject(new Error('late')) };
  const { get } = await setUp(option === 'acceptBody' ? {} : given);
  await expect(get('/', option === 'acceptBody' ? given : {})).rejects.toThrow(`\`${option}\` must`);
});
