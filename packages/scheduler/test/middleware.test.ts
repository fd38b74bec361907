import { AsyncLocalStorage } from 'node:async_hooks';
import { getEventListeners } from 'node:events';
import { PassThrough } from 'node:stream';
import { setTimeout as sleep } from 'node:timers/promises';
import { mergeHeaders } from '@netweir/core';
import { runScript, until } from '@netweir/test-server';
import { bearerAuth, Fetcher } from '../src/index.js';
import { codeOf, expectAtRest, MiB, owned, pathsOf, serve, setUp } from './harness.js';

const passOn = (request, next) => next(request);
const never = () => new Promise(() => {});
const adding = (name) => (request, next) =>
  next({
    ...request,
    headers: mergeHeaders(request.headers, { steps: `${request.headers?.steps ?? ''}${name}` }),
  });

test("middleware runs in order, the Fetcher's first, and the key is made of what it passes on", async () => {
  const { server, get, typesOf } = await setUp({ middleware: [adding('a'), adding('b')] });
  const pages = await Promise.all([
    get('/?echo', { middleware: [adding('c')] }),
    get('/?echo'),
    get('/?echo'),
  ]);
  expect(pages.map((page) => page.json().headers.steps)).toEqual(['abc', 'ab', 'ab']);
  expect([server.hits(), typesOf(3).slice(0, 2)]).toEqual([2, ['queued', 'coalesced']]);
});

test('it holds no slot, so it may fetch and call `next` again; its ref is active throughout', async () => {
  const refs = [];
  const context = { onRefActive: (ref) => refs.push(`+${ref}`), onRefDone: (ref) => refs.push(`-${ref}`) };
  const { server, fetcher, get } = await setUp({ globalSlots: 1 }, context);
  async function twice(request, next) {
    await next(request);
    await get('/between');
    expect(fetcher.stats().pending).toBe(1);
    return next({ ...request, url: server.url('/again') });
  }
  expect((await get('/first', { ref: 'tab', middleware: [twice] })).text()).toBe('/again');
  expect([pathsOf(server), refs]).toEqual([
    ['first', 'between', 'again'],
    ['+tab', '-tab'],
  ]);
  await expectAtRest(fetcher);
});

describe.each([
  ['before `next`', never],
  ['in `next`', ({ url }, next) => next({ url })],
  ['after `next`', (request, next) => next({ ...request, url: request.url.split('?')[0] }).then(never)],
])('while the middleware waits %s', (_, middleware) => {
  test.each(['handle', 'ref', 'signal', 'close'])('the request is ended by its %s', async (way) => {
    const { server, fetcher } = await setUp({ middleware: [middleware] });
    const control = new AbortController();
    const handle = fetcher.submit({ url: server.url('/a?stall=head'), ref: 1, signal: control.signal });
    await until(() => middleware === never || server.hits() === 1);
    if (way === 'handle') handle.cancel();
    if (way === 'ref') expect(fetcher.cancelRef(1)).toBe(1);
    if (way === 'signal') control.abort();
    if (way === 'close') void fetcher.close();
    expect(await codeOf(handle.result)).toBe(way === 'close' ? 'SHUTDOWN' : 'ABORTED');
    await until(() => server.active === 0);
    expect(getEventListeners(control.signal, 'abort')).toEqual([]);
    await expectAtRest(fetcher);
  });
});

test("a request's removal of a header outlasts `mergeHeaders`, and a spread replaces a value in any letter case", async () => {
  const { get } = await setUp({ headers: { authorization: 'secret' }, middleware: [adding('a')] });
  const replace = (request, next) => next({ ...request, headers: { ...request.headers, 'x-id': 'new' } });
  const page = await get('/?echo', {
    headers: { authorization: null, 'X-Id': 'old' },
    middleware: [replace],
  });
  expect([page.json().headers.authorization, page.json().headers['x-id']]).toEqual([undefined, 'new']);
});

test("a middleware removes a Fetcher's header with `mergeHeaders`", async () => {
  const remove = (request, next) =>
    next({ ...request, headers: mergeHeaders(request.headers, { Authorization: null }) });
  const { get } = await setUp({ headers: { authorization: 'secret' }, middleware: [remove, adding('a')] });
  const { authorization, steps } = (await get('/?echo')).json().headers;
  expect([authorization, steps]).toEqual([undefined, 'a']);
});

test('a script whose middleware hangs lives to see the timeout', async () => {
  const { stdout } = await runScript(`
    import { Fetcher } from '@netweir/scheduler';
    const fetcher = new Fetcher({ middleware: [() => new Promise(() => {})], totalTimeoutMs: 50 });
    fetcher.fetch('http://127.0.0.1/').catch((error) => console.log(error.code));
  `);
  expect(stdout).toBe('TOTAL_TIMEOUT\n');
});

test('a middleware that hangs ends in the total timeout, and a stream body that it never sent is closed', async () => {
  const { fetcher, get } = await setUp({ middleware: [never] });
  const body = new PassThrough();
  expect([await codeOf(get('/', { method: 'POST', body, totalTimeoutMs: 20 })), body.destroyed]).toEqual([
    'TOTAL_TIMEOUT',
    true,
  ]);
  await expectAtRest(fetcher);
});

test('a stream that a middleware has read is refused, not passed on empty', async () => {
  const { stream } = await setUp();
  const middleware = [(request, next) => next(request).then(async (live) => (await live.buffer(), live))];
  await expect(stream('/', { middleware })).rejects.toThrow('`middleware` must not read the `body`');
});

test('after a cancel, `next` sends nothing', async () => {
  let late;
  const middleware = [(request, next) => (late = sleep(5).then(() => next(request)))];
  const { server, fetcher } = await setUp({ middleware });
  fetcher.submit({ url: server.url('/') }).cancel();
  expect([await codeOf(late), server.hits()]).toEqual(['ABORTED', 0]);
});

test('a new priority counts, before `next` and after it', async () => {
  const middleware = [
    (request, next) => sleep(request.url.endsWith('late') ? 30 : 0).then(() => next(request)),
  ];
  const { server, fetcher } = await setUp({ globalSlots: 1, middleware });
  const handles = ['/first?gate=g', '/plain', '/queued', '/late'].map((path) =>
    fetcher.submit({ url: server.url(path) }),
  );
  handles[3].setPriority('high');
  await until(() => fetcher.stats().queued === 3);
  handles[2].setPriority('high');
  server.release('g');
  await Promise.all(handles.map(({ result }) => result));
  expect(pathsOf(server)).toEqual(['first', 'queued', 'late', 'plain']);
});

test('a stream that has passed the middleware is still cancelled by its ref', async () => {
  const { fetcher, stream } = await setUp({ middleware: [passOn] });
  const live = await stream('/a?size=100&stall=body', { ref: 1 });
  expect([fetcher.cancelRef(1), await codeOf(live.body.bytes())]).toEqual([1, 'ABORTED']);
  await expectAtRest(fetcher);
});

test.each([
  [
    'returns another',
    async (request, next) => (await next(request), next({ url: request.url.split('?')[0] })),
  ],
  [
    'returns before it has come',
    (request, next) => (next(request), next({ url: request.url.split('?')[0] })),
  ],
  ['throws', (request, next) => next(request).then(() => JSON.parse('{'))],
])('a stream is released when the middleware %s', async (_, middleware) => {
  const { server, fetcher, stream } = await setUp({ middleware: [middleware] });
  await stream(`/a?size=${20 * MiB}&delay=20`).then(
    (live) => live.body.bytes(),
    () => {},
  );
  await until(() => server.active === 0 && fetcher.stats().pending === 0);
  await expectAtRest(fetcher);
});

test.each([new RangeError('mine'), 'text', undefined])(
  'what it throws reaches the caller as it is: %s',
  async (thrown) => {
    const { get } = await setUp();
    const middleware = [
      passOn,
      () => {
        throw thrown;
      },
    ];
    await expect(get('/', { middleware })).rejects.toBe(thrown);
  },
);

test.each([
  [
    'returns nothing',
    async (request, next) => void (await next(request)),
    '`middleware` must return the buffered',
  ],
  ['returns a web Response', () => new Response('x'), '`middleware` must return the buffered'],
  ['calls `next` with nothing', (_, next) => next(), '`middleware` must call `next` with a request'],
  ['passes a bad option', (request, next) => next({ ...request, retries: -1 }), '`retries` must be'],
  ['is no function', {}, '`middleware` must be an array of functions'],
])('one that %s is named', async (_, middleware, message) => {
  const { fetcher, get } = await setUp();
  await expect(get('/', { middleware: [middleware] })).rejects.toMatchObject({
    code: 'INVALID_REQUEST',
    message: expect.stringContaining(message),
  });
  await expectAtRest(fetcher);
});

describe('bearerAuth', () => {
  /** An API that takes the tokens in `valid`, and a Fetcher with one slot that gets its tokens from `token`. */
  async function api(token, valid = ['new']) {
    const server = await serve();
    server.route('/api', (request, response) => {
      response.statusCode = valid.includes(request.headers.authorization?.slice(7)) ? 200 : 401;
      response.end(request.headers.authorization);
    });
    const fetcher = owned(
      new Fetcher({ globalSlots: 1, middleware: [bearerAuth({ origin: server.origin, token })] }),
    );
    return { server, fetcher, get: (path, options) => fetcher.fetch(server.url(path), options) };
  }

  test('one refresh serves all who were refused, and it may fetch from the same origin', async () => {
    const { server, fetcher, get } = await api(async ({ refresh }) =>
      refresh ? (await get('/token?text=new')).text() : 'old',
    );
    const live = fetcher.stream(server.url('/api?stream')).then((response) => response.buffer());
    const pages = await Promise.all([live, ...[1, 2, 3, 4].map((i) => get(`/api?${i}`))]);
    pages.push(await get('/api?later'));
    expect(pages.map((page) => page.text())).toEqual(Array(6).fill('Bearer new'));
    expect([server.hits('/token'), server.hits('/api?later')]).toEqual([1, 1]);
    await expectAtRest(fetcher);
  });

  test('no request is lost in a queue that outlasts several tokens', async () => {
    const server = await serve();
    let issued = 0;
    let usesLeft = 0;
    server.route('/token', (_, response) => ((usesLeft = 5), response.end(String(++issued))));
    server.route('/api', ({ headers }, response) =>
      response.writeHead(headers.authorization === `Bearer ${issued}` && usesLeft-- > 0 ? 200 : 401).end(),
    );
    let session;
    const post = (path) => fetcher.fetch(server.url(path), { method: 'POST' });
    const token = async ({ refresh }) => (await (session = (!refresh && session) || post('/token'))).text();
    const middleware = [bearerAuth({ origin: server.origin, token })];
    const fetcher = owned(new Fetcher({ globalSlots: 1, middleware }));
    const pages = await Promise.all(Array.from({ length: 40 }, () => post('/api')));
    expect([pages.map(({ status }) => status), issued]).toEqual([Array(40).fill(200), 8]);
  });

  test('a queue whose tokens are all refused makes one refresh', async () => {
    let refreshes = 0;
    const { server, get } = await api(({ refresh }) => (refresh ? `wrong${++refreshes}` : 'old'));
    await Promise.all(Array.from({ length: 10 }, (_, i) => get(`/api?${i}`)));
    expect([refreshes, server.hits()]).toEqual([1, 20]);
  });

  test('each tenant keeps its own token', async () => {
    const tenant = new AsyncLocalStorage();
    const { get } = await api(({ refresh }) => `${tenant.getStore()}${refresh ? 2 : 1}`, ['a2', 'b2', 'c1']);
    const pages = await Promise.all(['a', 'b', 'c'].map((name) => tenant.run(name, () => get('/api'))));
    expect(pages.map((page) => page.text())).toEqual(['Bearer a2', 'Bearer b2', 'Bearer c1']);
  });

  test('tenants that have no token yet each get their own', async () => {
    const tenant = new AsyncLocalStorage();
    const { server, get } = await api(({ refresh }) => (refresh ? tenant.getStore() : undefined), ['a', 'b']);
    const pages = await Promise.all(['a', 'b'].map((name) => tenant.run(name, () => get('/api'))));
    expect([pages.map((page) => page.text()), server.hits()]).toEqual([['Bearer a', 'Bearer b'], 2]);
  });

  test('other origins never see the token, and their 401 causes no refresh', async () => {
    const asked = [];
    const { fetcher, get } = await api(({ refresh }) => (asked.push(refresh), 'new'));
    const other = await serve();
    await fetcher.fetch(other.url('/'));
    await get(`/hop?redirect=${encodeURIComponent(other.url('/?status=401'))}`);
    expect([other.requests.map(({ headers }) => headers.authorization), asked]).toEqual([
      [undefined, undefined],
      [false],
    ]);
  });

  test('a login in the URL is left alone', async () => {
    const { server, fetcher } = await api(() => 'new');
    const page = await fetcher.fetch(server.url('/api').replace('//', '//me:secret@'));
    expect(page.text()).toBe(`Basic ${btoa('me:secret')}`);
  });

  test('a second 401 is the answer, and a refresh that failed is tried again by the next request', async () => {
    const answers = [new Error('down'), 'wrong', 'new'];
    const { get } = await api(async ({ refresh }) => {
      const answer = refresh ? answers.shift() : 'old';
      return answer instanceof Error ? Promise.reject(answer) : answer;
    });
    await expect(get('/api')).rejects.toThrow('down');
    expect([(await get('/api')).status, (await get('/api')).status]).toEqual([401, 200]);
  });

  test('a stream body is not sent twice, but its 401 refreshes the token', async () => {
    const { server, get } = await api(({ refresh }) => (refresh ? 'new' : 'old'));
    const post = () => get('/api', { method: 'POST', body: new Blob(['x']).stream() });
    expect([(await post()).status, (await post()).status, server.hits()]).toEqual([401, 200, 2]);
  });

  test('bad options and a bad token are named', async () => {
    expect(() => bearerAuth({ token: () => 't' })).toThrow('`origin` must be a URL');
    await expect((await api(() => ({ token: 't' }))).get('/api')).rejects.toThrow(
      '`token` of `bearerAuth` must give',
    );
  });
});
