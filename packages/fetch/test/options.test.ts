import { describe, expect, test } from '@jest/globals';
import { HttpCache } from '@netweir/cache';
import { startServer } from '@netweir/test-server';
import FormStream from 'form-data';
import { bearerAuth, createFetch, Fetcher, mergeHeaders } from '../src/index.js';
import { rejectionOf, useServer } from './fixtures.js';

const t = useServer();
const at = (path) => t.server.url(path);
const sent = (name) => t.server.requests.map(({ headers }) => headers[name]);

describe.each([
  ['on the Fetcher', (options) => createFetch(new Fetcher(options), { retries: options.retries })],
  ['in `defaults`', (options) => createFetch(undefined, options)],
])('an option %s', (_, fetchWith) => {
  test('middleware changes a request, and what it throws is not wrapped', async () => {
    const boom = new Error('boom');
    const tag = (request, next) => {
      if (request.method === 'DELETE') throw boom;
      return next({ ...request, headers: mergeHeaders(request.headers, { 'x-tenant': 'a' }) });
    };
    const fetch = fetchWith({ middleware: [tag] });
    expect([await (await fetch(at('/a'))).text(), sent('x-tenant')]).toEqual(['/a', ['a']]);
    expect(await rejectionOf(fetch(at('/'), { method: 'DELETE' }))).toBe(boom);
  });

  test("bearerAuth sends a Request's body again with the new token", async () => {
    const token = ({ refresh }) => (refresh ? 'new' : 'old');
    const fetch = fetchWith({ middleware: [bearerAuth({ origin: t.server.origin, token })] });
    const response = await fetch(new Request(at('/?echo&status=401&times=1'), { method: 'POST', body: 'b' }));
    expect([(await response.json()).body, sent('authorization')]).toEqual([
      'b',
      ['Bearer old', 'Bearer new'],
    ]);
  });

  test('beforeSend signs each try that shouldRetry asks for, and the upload is reported', async () => {
    const progress = [];
    const fetch = fetchWith({
      retries: 1,
      shouldRetry: ({ response }) => response.status === 409,
      beforeSend: ({ headers, attempt, body }) => headers.set('x-signed', `${attempt} ${body}`),
      onUploadProgress: (each) => progress.push(each),
    });
    expect((await fetch(at('/?status=409&times=1'), { method: 'POST', body: 'abc' })).status).toBe(200);
    expect([sent('x-signed'), progress.at(-1)]).toEqual([
      ['0 abc', '1 abc'],
      { sentBytes: 3, totalBytes: 3 },
    ]);
  });

  test('network answers in place of the sockets', async () => {
    const response = await fetchWith({ network: ({ method }) => new Response(method) })(at('/'));
    expect([await response.text(), response.url, t.server.connections]).toEqual(['GET', at('/'), 0]);
  });

  test('httpCache is used as `init.cache` says', async () => {
    t.server.route('/', ({ headers }, response) => {
      response.writeHead(headers['if-none-match'] ? 304 : 200, {
        etag: '"a"',
        'cache-control': 'max-age=600',
      });
      response.end('body');
    });
    const fetch = fetchWith({ httpCache: new HttpCache() });
    const statusOf = async (cache) => {
      const response = await fetch(at('/'), { cache, mode: 'same-origin' });
      expect(await response.text()).toBe('body');
      return response.cacheStatus;
    };
    expect((await rejectionOf(statusOf('only-if-cached'))).cause.code).toBe('NOT_CACHED');
    const statuses = [];
    for (const mode of [
      'no-store',
      undefined,
      'default',
      'no-cache',
      'reload',
      'force-cache',
      'only-if-cached',
    ])
      statuses.push(await statusOf(mode));
    expect(statuses).toEqual(['miss', 'miss', 'hit', 'revalidated', 'miss', 'hit', 'hit']);
    expect((await fetch(at('/'), { headers: { 'if-none-match': '"a"' } })).status).toBe(304);
  });

  test('counts as it was when it was given', async () => {
    const other = await startServer();
    const options = {
      headers: { 'x-key': '1' },
      sensitiveHeaders: ['x-key'],
      middleware: [(r, next) => next(r)],
    };
    const fetch = fetchWith(options);
    options.headers['x-key'] = '2';
    options.sensitiveHeaders.length = 0;
    options.middleware.push(() => Promise.reject(new Error('late')));
    await fetch(at(`/?redirect=${other.origin}`)).finally(() => other.close());
    expect([sent('x-key'), other.requests[0].headers['x-key']]).toEqual([['1'], undefined]);
  });

  test("a call's referrer goes over it", async () => {
    const fetch = fetchWith({ referrer: at('/default') });
    for (const referrer of [undefined, at('/own'), '']) await fetch(at('/'), { referrer });
    expect(sent('referer')).toEqual([at('/default'), at('/own'), undefined]);
  });
});

test.each([[[]], [[(request, next) => next(request)]]])(
  'sends a form of the form-data package (%#)',
  async (middleware) => {
    const form = new FormStream();
    form.append('name', 'Ada');
    const response = await createFetch(undefined, { middleware })(at('/?echo'), {
      method: 'POST',
      body: form,
    });
    const { body, headers } = await response.json();
    expect((await new Response(body, { headers }).formData()).get('name')).toBe('Ada');
  },
);

test("a Fetcher's rateLimit holds a call back until its queueTimeoutMs", async () => {
  const rateLimit = { requests: 1, perMs: 60_000 };
  const fetch = createFetch(new Fetcher({ rateLimit }), { queueTimeoutMs: 50 });
  await (await fetch(at('/'))).text();
  expect((await rejectionOf(fetch(at('/')))).cause.code).toBe('QUEUE_TIMEOUT');
  expect(() => createFetch(undefined, { rateLimit })).toThrow('`rateLimit` is set on a Fetcher');
});

test('with a Fetcher, calls whose bodies nobody reads all get a slot', async () => {
  const fetch = createFetch(new Fetcher({ h1PerOrigin: 1 }));
  // At a second for each, as for a body that was read and then left, these would outlast the test.
  const calls = Array.from({ length: 40 }, (_, i) => fetch(at(`/${i}?size=1500000`)));
  expect((await Promise.all(calls)).filter(({ ok }) => ok)).toHaveLength(40);
});

describe.each([
  ["Node's fetch", globalThis.fetch],
  ['createFetch', createFetch()],
])('%s', (_, fetch) => {
  test('sends a 421 again, once, on a new connection', async () => {
    const ports = [];
    t.server.route('/', (request, response) => {
      request.resume();
      response.writeHead(ports.push(request.socket.remotePort) === 1 ? 421 : 200).end();
    });
    expect((await fetch(at('/'), { method: 'POST', body: 'b' })).status).toBe(200);
    expect(new Set(ports).size).toBe(2);
    expect([(await fetch(at('/a?status=421'))).status, t.server.hits('/a')]).toEqual([421, 2]);
  });

  test.each([[{ 'X-Ab': '1' }], [[['X-Ab', '1']]]])('keeps the letter case in %j', async (headers) => {
    t.server.route('/', (request, response) => response.end(request.rawHeaders.join()));
    expect(await (await fetch(at('/'), { headers })).text()).toContain('X-Ab,1');
    expect(await (await fetch(at('/'), { headers, redirect: 'manual' })).text()).toContain('X-Ab,1');
  });
});

test('referrerPolicy holds on every hop', async () => {
  const other = await startServer();
  const init = { referrer: at('/page'), referrerPolicy: 'same-origin' };
  await createFetch()(at(`/?redirect=${other.origin}`), init).finally(() => other.close());
  expect([sent('referer'), other.requests[0].headers.referer]).toEqual([[at('/page')], undefined]);
});
