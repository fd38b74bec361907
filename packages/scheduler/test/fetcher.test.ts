import { getEventListeners } from 'node:events';
import { Readable } from 'node:stream';
import { setTimeout as sleep } from 'node:timers/promises';
import { pattern, runScript, until } from '@netweir/test-server';
import { Fetcher, NetError } from '../src/index.js';
import { codeOf, expectAtRest, owned, pathsOf, same, serve, setUp } from './harness.js';

describe.each(['http', 'h2'])('over %s', (protocol) => {
  test('fetch resolves for any status, with its metadata and timings', async () => {
    const { get, server } = await setUp({}, { protocol });
    const page = await get('/a?redirect=/b%3Fstatus=404%26text=%7B%22n%22:1%7D#fragment');
    expect(page).toMatchObject({
      status: 404,
      ok: false,
      httpVersion: protocol === 'h2' ? '2' : '1.1',
      truncated: false,
    });
    expect(page.redirects).toEqual([
      { url: expect.stringContaining('/a?'), status: 302, location: page.url },
    ]);
    expect(page.json()).toEqual({ n: 1 });
    const { totalMs, ...phases } = page.timings;
    expect(Object.values(phases).reduce((a, b) => a + b)).toBeCloseTo(totalMs);
    expect(server.connections).toBeLessThanOrEqual(2);
  });

  test('events come in order, with wire and decoded progress', async () => {
    const { get, events } = await setUp({}, { protocol });
    const progress = [];
    await get(`/a?redirect=${encodeURIComponent(`/b?coding=gzip&text=${'x'.repeat(500)}`)}`, {
      onProgress: (p) => progress.push(p),
    });
    expect(events.map(({ type }) => type)).toEqual([
      'queued',
      'started',
      'redirected',
      'headers',
      'progress',
      'finished',
    ]);
    const [{ receivedBytes, totalBytes, decodedBytes }] = progress;
    expect([receivedBytes < 100, totalBytes, decodedBytes]).toEqual([true, receivedBytes, 500]);
  });

  test('a cut body is TRUNCATED, with the status, the headers and the final URL', async () => {
    const { get, fetcher } = await setUp({ retries: 0 }, { protocol });
    const error = await get('/a?size=1000&cut=10&header=X-A:1').catch((error) => error);
    expect(error).toBeInstanceOf(NetError);
    expect([error.code, error.status, error.headers.get('x-a'), error.url.includes('/a?')]).toEqual([
      'TRUNCATED',
      200,
      '1',
      true,
    ]);
    await expectAtRest(fetcher);
  });

  test.each([
    ['headersTimeoutMs', '/a?stall=head', 'HEADERS_TIMEOUT'],
    ['idleTimeoutMs', '/a?size=9&stall=body&at=1', 'IDLE_TIMEOUT'],
    ['totalTimeoutMs', '/a?size=9999&drip=5', 'TOTAL_TIMEOUT'],
    ['maxBytes', '/a?size=9999&chunked', 'TOO_LARGE'],
    ['maxBytes', '/a?size=9999&stall=body', 'TOO_LARGE'],
  ])('%s ends %s, says so, and frees the exchange', async (option, path, code) => {
    const { get, fetcher, server } = await setUp({ [option]: 100 }, { protocol });
    await expect(get(path)).rejects.toMatchObject({ code, message: expect.stringContaining(option) });
    await until(() => server.active === 0);
    await expectAtRest(fetcher);
  });

  test('truncate gives the first part, and acceptBody none', async () => {
    const { get, server } = await setUp({ maxBytes: 1000 }, { protocol });
    const part = await get('/a?size=50000&stall=body&at=2000', { truncate: true });
    same(part.body, pattern(50_000).subarray(0, 1000));
    const whole = await get('/a?size=1000', { truncate: true });
    const none = await get('/a?size=50000&stall=body', { acceptBody: ({ status }) => status !== 200 });
    expect([part.truncated, whole.truncated, none.truncated, none.body.length]).toEqual([
      true,
      false,
      true,
      0,
    ]);
    await until(() => server.active === 0);
  });
});

describe('slots', () => {
  test('are 6 an origin and 128 in all, held until the body ends', async () => {
    const servers = await Promise.all(Array.from({ length: 23 }, () => serve()));
    const fetcher = owned(new Fetcher());
    const pages = servers.flatMap((server) =>
      Array.from({ length: 8 }, (_, i) => fetcher.fetch(server.url(`/${i}?size=9&bodyGate=g`))),
    );
    await until(() => servers.reduce((sum, { active }) => sum + active, 0) === 128);
    expect(servers.map(({ active }) => active)).toEqual([...Array(21).fill(6), 2, 0]);
    for (const server of servers) server.release('g');
    await Promise.all(pages);
    expect(Math.max(...servers.map(({ peak }) => peak))).toBe(6);
    await expectAtRest(fetcher);
  });

  test.each([
    [undefined, 32],
    [10, 10],
    [3, 3],
  ])(
    'follow HTTP/2, on one session: under a server limit of %s they are %d',
    async (maxConcurrentStreams, slots) => {
      const server = await serve({ protocol: 'h2', maxConcurrentStreams });
      const fetcher = owned(new Fetcher({ tls: server.tls }));
      const first = fetcher.fetch(server.url('/first'));
      const pages = Array.from({ length: 40 }, (_, i) => fetcher.fetch(server.url(`/${i}?gate=g`)));
      expect(fetcher.stats().active).toBe(6);
      await first;
      await until(() => server.active === slots);
      server.release('g');
      await Promise.all(pages);
      expect([server.peak, server.connections]).toEqual([slots, 1]);
    },
  );

  test("are taken again for each hop's origin, where the hop keeps its first place", async () => {
    const { server, fetcher, get, seen } = await setUp({ h1PerOrigin: 1 });
    const other = await serve();
    const pages = [
      get('/busy?gate=g'),
      fetcher.fetch(other.url(`/?redirect=${server.url('/hop')}`)),
      get('/later'),
    ];
    await seen('redirected');
    await until(() => fetcher.stats().queued === 2);
    expect(fetcher.stats().active).toBe(1);
    server.release('g');
    await Promise.all(pages);
    expect(pathsOf(server)).toEqual(['busy', 'hop', 'later']);
  });

  test('go by priority, which setPriority changes', async () => {
    const { server, fetcher } = await setUp({ globalSlots: 1 });
    const submit = (name, priority) => fetcher.submit({ url: server.url(`/${name}`), priority });
    const handles = [
      submit('first'),
      submit('idle', 'idle'),
      submit('raised', 'low'),
      submit('lowered', 'high'),
      submit('normal'),
      submit('high', 'high'),
    ];
    handles[2].setPriority('high');
    handles[3].setPriority('low');
    await Promise.all(handles.map(({ result }) => result));
    expect(pathsOf(server)).toEqual(['first', 'raised', 'high', 'normal', 'lowered', 'idle']);
    expect(() => handles[0].setPriority('urgent')).toThrow('`priority`');
  });

  test('time spent waiting for one counts towards no timeout, after a redirect too', async () => {
    const { server, fetcher, get } = await setUp({ h1PerOrigin: 1 });
    const other = await serve();
    await fetcher.fetch(other.url('/warm'));
    const limits = { totalTimeoutMs: 700, headersTimeoutMs: 700, connectTimeoutMs: 700 };
    const pages = [
      get('/busy?delay=1200'),
      get('/waits', limits),
      fetcher.fetch(other.url(`/?redirect=${server.url('/hop')}`), limits),
    ];
    expect(await Promise.all(pages.map(codeOf))).toEqual(['resolved', 'resolved', 'resolved']);
  });

  test('past maxQueued a request is QUEUE_FULL, but a duplicate or a hop is not', async () => {
    const { get } = await setUp({ globalSlots: 1, maxQueued: 1 });
    const pages = [get('/a?redirect=/hop'), get('/b'), get('/b'), get('/c')];
    expect(await Promise.all(pages.map(codeOf))).toEqual(['resolved', 'resolved', 'resolved', 'QUEUE_FULL']);
  });

  test('idle sockets are capped by maxConnections', async () => {
    const servers = await Promise.all(Array.from({ length: 8 }, () => serve()));
    const fetcher = owned(new Fetcher({ maxConnections: 3 }));
    await Promise.all(servers.map((server) => fetcher.fetch(server.url('/'))));
    expect(fetcher.stats()).toMatchObject({ connections: 3, idleConnections: 3, origins: 0 });
    await until(() => servers.reduce((sum, server) => sum + server.openConnections, 0) === 3);
  });
});

describe('cancelling', () => {
  test('takes a request out of the queue at once, and nobody needs to catch it', async () => {
    const { server, fetcher, get, typesOf } = await setUp({ globalSlots: 1 });
    const first = get('/first');
    const handle = fetcher.submit({ url: server.url('/never') });
    handle.cancel();
    expect(fetcher.stats()).toMatchObject({ queued: 0, pending: 1 });
    await first;
    expect([pathsOf(server), typesOf(handle.id)]).toEqual([['first'], ['queued', 'cancelled']]);
    expect(await codeOf(handle.result)).toBe('ABORTED');
  });

  test('many requests on one signal share a listener, leave none, and none starts as they go', async () => {
    const { server, fetcher, get, events } = await setUp();
    const control = new AbortController();
    const { signal } = control;
    await Promise.all(Array.from({ length: 30 }, (_, i) => get(`/done${i}`, { signal })));
    expect(getEventListeners(signal, 'abort')).toHaveLength(0);
    const codes = Array.from({ length: 500 }, (_, i) => codeOf(get(`/${i}?stall=head`, { signal })));
    expect(getEventListeners(signal, 'abort')).toHaveLength(1);
    await until(() => server.active === 6);
    control.abort();
    expect(new Set(await Promise.all(codes))).toEqual(new Set(['ABORTED']));
    expect(events.filter(({ type }) => type === 'started')).toHaveLength(36);
    expect(await codeOf(get('/late', { signal }))).toBe('ABORTED');
    expect(getEventListeners(signal, 'abort')).toHaveLength(0);
    await expectAtRest(fetcher);
  });

  test('closes a stream body that was never sent', async () => {
    const { get, fetcher } = await setUp({ globalSlots: 1 });
    const body = new Readable({ read() {} });
    const codes = [get('/a?stall=head', { ref: 1 }), get('/b', { method: 'POST', body, ref: 1 })].map(codeOf);
    fetcher.cancelRef(1);
    expect([await Promise.all(codes), body.destroyed]).toEqual([['ABORTED', 'ABORTED'], true]);
  });

  test('cancelRef ends one ref only, and its hooks pair', async () => {
    const log = [];
    const { server, fetcher, get } = await setUp(
      {},
      { onRefActive: (ref) => log.push(`+${ref}`), onRefDone: (ref) => log.push(`-${ref}`) },
    );
    const codes = [
      get('/shared?gate=g', { ref: 'a' }),
      get('/own?gate=g', { ref: 'a' }),
      get('/shared?gate=g', { ref: 'b' }),
    ].map(codeOf);
    expect([fetcher.cancelRef('a'), fetcher.cancelRef('a')]).toEqual([2, 0]);
    server.release('g');
    expect(await Promise.all(codes)).toEqual(['ABORTED', 'ABORTED', 'resolved']);
    await get('/again', { ref: 'a' });
    expect(log).toEqual(['+a', '+b', '-a', '-b', '+a', '-a']);
  });

  test.each(['close', 'signal'])('%s ends requests in every state with SHUTDOWN', async (way) => {
    const control = new AbortController();
    const isUrlAllowed = (url) => new URL(url).pathname !== '/unvetted' || new Promise(() => {});
    const { server, fetcher, get, stream, seen } = await setUp(
      { h1PerOrigin: 2, signal: control.signal },
      { isUrlAllowed },
    );
    const live = await stream('/live?size=9&stall=body');
    const codes = [
      get('/backoff?status=503'),
      get('/r?redirect=/unvetted'),
      get('/active?stall=head'),
      get('/queued?stall=head'),
      get('/unvetted'),
      live.body.next(),
    ].map(codeOf);
    await seen('redirected');
    if (way === 'close') await fetcher.close();
    else control.abort();
    expect(new Set(await Promise.all([...codes, codeOf(get('/late'))]))).toEqual(new Set(['SHUTDOWN']));
    await until(() => server.openConnections === 0);
    await expectAtRest(fetcher);
    expect(getEventListeners(control.signal, 'abort')).toHaveLength(0);
  });
});

describe('the context', () => {
  test('its policy is asked about every hop, with no slot held, so it can fetch', async () => {
    const asked = [];
    const isUrlAllowed = async (url, { request, hop }) => {
      if (request.ref === 'policy') return true;
      asked.push([new URL(url).pathname, hop]);
      return (await get('/rules?text=/secret', { ref: 'policy' })).text() !== new URL(url).pathname;
    };
    const { server, get } = await setUp({ globalSlots: 1 }, { isUrlAllowed });
    await expect(get('/a?redirect=/secret')).rejects.toMatchObject({
      code: 'BLOCKED',
      url: server.url('/secret'),
    });
    expect([asked, server.hits('/secret')]).toEqual([
      [
        ['/a', 0],
        ['/secret', 1],
      ],
      0,
    ]);
  });

  test.each([
    ['throws', () => JSON.parse('{')],
    ['rejects', () => Promise.reject(new Error('no'))],
    ['forgets to answer', () => {}],
  ])('a policy that %s blocks', async (_, isUrlAllowed) => {
    const { server, get } = await setUp({}, { isUrlAllowed });
    expect([await codeOf(get('/a')), server.hits()]).toEqual(['BLOCKED', 0]);
  });

  test('hooks and observers that throw break no fetch', async () => {
    const boom = () => JSON.parse('{');
    for (const observerFor of [boom, () => boom, () => async () => boom()]) {
      const { get } = await setUp({}, { observerFor, onRefActive: boom, onRefDone: boom });
      expect((await get('/a', { ref: 1, onProgress: boom, observer: boom })).text()).toBe('/a');
    }
  });

  test.each(['queued', 'started', 'retrying', 'redirected', 'headers', 'progress'])(
    'an observer may cancel at "%s"',
    async (type) => {
      const { fetcher, get, typesOf } = await setUp();
      const control = new AbortController();
      const observer = (event) => event.type === type && control.abort();
      const path = `/a?redirect=${encodeURIComponent('/b?status=503&times=1')}`;
      expect(await codeOf(get(path, { signal: control.signal, observer }))).toBe('ABORTED');
      expect(typesOf(1).slice(-2)).toEqual([type, 'cancelled']);
      await expectAtRest(fetcher);
    },
  );
});

describe('bad input is refused by name, before anything is sent', () => {
  test.each([
    { globalSlots: 0 },
    { h1PerOrigin: -1 },
    { idleTimeoutMs: -5 },
    { originIntervalMs: -1 },
    { maxHeldBytes: '1' },
    { priority: 'high' },
    { proxy: 'ftp://x' },
  ])('config %j', (config) => expect(() => new Fetcher(config)).toThrow(`\`${Object.keys(config)[0]}\``));

  test('an option in the wrong place is told its own', async () => {
    expect(() => new Fetcher({ isUrlAllowed: () => false })).toThrow('the second argument of `new Fetcher');
    expect(() => new Fetcher({}, { retries: 0 })).toThrow('the first argument of `new Fetcher');
    expect(() => new Fetcher({ priority: 'low' })).toThrow('for one request');
    await expect(new Fetcher().fetch('http://127.0.0.1/', { globalSlots: 1 })).rejects.toThrow(
      'the first argument',
    );
    await expect(new Fetcher().stream('http://127.0.0.1/', { truncate: true })).rejects.toThrow('buffered');
  });

  test('a misspelt hook', () =>
    expect(() => new Fetcher({}, { isURLAllowed: () => false })).toThrow('did you mean `isUrlAllowed`'));

  test.each([
    [{ priority: 'urgent' }, '`priority`'],
    [{ totalTimeoutMs: -1 }, '`totalTimeoutMs`'],
    [{ globalSlots: 1 }, '`globalSlots`'],
    [{ headers: { 'x-a': 'a\r\nb: c' } }, '"x-a"'],
    [{ method: 'GET /' }, '`method`'],
    [{ body: {} }, '`body`'],
    [{ streaming: true, truncate: true }, '`truncate`'],
    [{ url: 'nonsense' }, 'nonsense'],
    [{ url: 'file:///etc/hosts' }, '"file:"'],
    [{ url: undefined }, 'URL'],
  ])('request %j', async (options, named) => {
    const { server, fetcher } = await setUp();
    const { result } = fetcher.submit({ url: server.url('/'), ...options });
    await expect(result).rejects.toMatchObject({
      name: 'NetError',
      code: 'url' in options ? 'INVALID_URL' : 'INVALID_REQUEST',
      message: expect.stringContaining(named),
    });
    await sleep(5);
    expect(server.connections).toBe(0);
  });
});

test.each(['http', 'h2'])(
  'a script exits by itself over %s, with streams of every kind left unread',
  async (protocol) => {
    const server = await serve({ protocol });
    const script = `
    import { Fetcher } from '@netweir/scheduler';
    const [origin, ca] = process.argv.slice(2);
    const fetcher = new Fetcher({ tls: { ca }, originIntervalMs: 1, idleTimeoutMs: 600_000, totalTimeoutMs: 600_000 });
    const cues = ['size=900000000', 'size=9&stall=body', 'size=99999&drip=20', 'size=900000000&chunked&coding=gzip'];
    globalThis.kept = await Promise.all(cues.map((cue) => fetcher.stream(origin + '/?' + cue)));
    await kept[2].body.next();
    console.log((await fetcher.fetch(origin + '/?status=429&header=Retry-After:50', { retries: 0 })).status);`;
    const result = await runScript(script, { args: [server.origin, server.tls.ca ?? ''] });
    expect(result).toEqual({ stdout: '429\n', stderr: '', code: 0, timedOut: false });
  },
);

test.each(['http', 'h2'])('over %s, every kind of response has the remoteAddress', async (protocol) => {
  const { get, stream } = await setUp({}, { protocol });
  const live = await stream('/a');
  const responses = [live, await live.buffer(), await get('/b')];
  expect(responses.map(({ remoteAddress }) => remoteAddress)).toEqual(Array(3).fill('127.0.0.1'));
});
