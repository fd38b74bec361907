import { beforeEach, describe, expect, test } from '@jest/globals';
import { createLogger } from '@netweir/logger';
import {
  closedPort,
  loopbackLookup,
  startHttpProxy,
  startServer,
  startSocksProxy,
  until,
} from '@netweir/test-server';
import pino from 'pino';
import { Fetcher, HttpClient, NetError } from '../src/index.js';
import { closing, failure } from './servers.js';

let server;
beforeEach(async () => {
  server = closing(await startServer());
});

describe.each([
  ['its own Fetcher', (options = {}) => closing(new HttpClient(options))],
  ['a shared Fetcher', (options = {}) => new HttpClient({ ...options, fetcher: closing(new Fetcher()) })],
])('a client on %s', (_, makeClient) => {
  const echo = async (client, request = {}) =>
    (await client.request({ url: server.url('/?echo'), ...request })).json();

  test('lays the headers of a request over its own, in any letter case', async () => {
    const client = makeClient({ headers: { 'X-A': '1', 'X-B': '1', 'X-C': '1', 'User-Agent': 'client' } });
    const { headers } = await echo(client, { headers: { 'x-a': '2', 'x-B': null }, userAgent: 'request' });
    expect(headers).toMatchObject({ 'x-a': '2', 'x-c': '1', 'user-agent': 'request' });
    expect(headers).not.toHaveProperty('x-b');
    expect((await echo(client)).headers).toMatchObject({ 'x-a': '1', 'x-b': '1', 'user-agent': 'client' });
  });

  test('sends JSON, raw bodies and params', async () => {
    const client = makeClient();
    expect(
      await echo(client, { method: 'post', json: { a: 'é' }, params: { b: [1, 2], a: 'x y' } }),
    ).toMatchObject({
      method: 'POST',
      url: '/?echo&a=x%20y&b=1&b=2',
      body: '{"a":"é"}',
      headers: { 'content-type': expect.stringContaining('application/json') },
    });
    expect(await echo(client, { method: 'PUT', body: Buffer.from('raw') })).toMatchObject({ body: 'raw' });
  });

  test.each([
    [undefined, 'keep-alive', 1],
    [false, 'close', 2],
  ])('with keepAlive %s sends Connection: %s', async (keepAlive, connection, connections) => {
    const client = makeClient({ keepAlive });
    await echo(client);
    expect((await echo(client)).headers.connection).toBe(connection);
    expect(server.connections).toBe(connections);
  });

  test('limits redirects and names a loop', async () => {
    const client = makeClient({ maxRedirects: 1 });
    server.route('/loop', (_, response) => response.writeHead(302, { location: '/loop' }).end());
    const twice = server.url('/a?redirect=/b?redirect=/c');
    expect((await failure(client.request({ url: twice }))).code).toBe('TOO_MANY_REDIRECTS');
    expect((await client.request({ url: twice, maxRedirects: 2 })).url).toBe(server.url('/c'));
    expect((await failure(client.request({ url: server.url('/loop'), maxRedirects: 5 }))).code).toBe(
      'REDIRECT_LOOP',
    );
  });

  test('keeps cookies for the length of one redirect chain', async () => {
    const client = makeClient();
    const url = server.url('/in?header=Set-Cookie:a=1&redirect=/?echo');
    expect((await echo(client, { url })).headers.cookie).toBe('a=1');
    expect((await echo(client)).headers.cookie).toBeUndefined();
    expect((await echo(client, { url, redirectCookies: false })).headers.cookie).toBeUndefined();
  });

  test('caps a body at 2,000,000 bytes, or truncates it there', async () => {
    const url = server.url('/?size=2000001');
    const client = makeClient({ maxBytes: undefined });
    expect((await client.request({ url: server.url('/?size=2000000') })).truncated).toBe(false);
    expect((await failure(client.request({ url, maxBytes: undefined }))).code).toBe('TOO_LARGE');
    const cut = await makeClient({ truncate: true }).request({ url });
    expect([cut.body.length, cut.truncated]).toEqual([2_000_000, true]);
  });

  test('throws for a status outside 2xx, with the response, unless told not to', async () => {
    const url = server.url('/?status=404&text=gone');
    const error = await failure(makeClient().request({ url }));
    expect(error).toBeInstanceOf(NetError);
    expect([error.code, error.status, error.response.text()]).toEqual(['HTTP_STATUS', 404, 'gone']);
    expect((await makeClient().request({ url, throwHttpErrors: false })).status).toBe(404);
    expect((await makeClient({ throwHttpErrors: false }).request({ url })).status).toBe(404);
  });

  test('times out', async () => {
    const request = makeClient({ totalTimeoutMs: 50 }).request({ url: server.url('/?stall=body') });
    expect((await failure(request)).code).toBe('TOTAL_TIMEOUT');
  });

  test("uses its proxy, or the request's, and keeps a connection to each", async () => {
    const [http, socks] = [closing(await startHttpProxy()), closing(await startSocksProxy())];
    const client = makeClient({ proxy: http.origin });
    for (const proxy of [undefined, socks.origin, false, undefined, socks.origin])
      await echo(client, { proxy });
    expect([http.requests.length, http.connections, socks.connections, server.hits()]).toEqual([2, 1, 1, 5]);
  });

  test('passes on tls and lookup', async () => {
    const secure = closing(await startServer({ protocol: 'h2' }));
    const client = makeClient({ tls: secure.tls, lookup: loopbackLookup });
    const url = secure.url('/').replace('127.0.0.1', 'a.netweir.test');
    expect((await client.request({ url })).httpVersion).toBe('2');
  });

  test('refuses requests once it is closed', async () => {
    const client = makeClient();
    await client.close();
    expect((await failure(echo(client))).code).toBe('SHUTDOWN');
  });
});

test.each([
  [undefined, 8],
  [2, 2],
])('concurrency %s runs %d requests at once', async (concurrency, expected) => {
  const client = closing(new HttpClient({ concurrency, h1PerOrigin: 20 }));
  const requests = Array.from({ length: 12 }, (_, at) =>
    client.request({ url: server.url(`/${at}?gate=g`) }),
  );
  await until(() => server.active >= expected);
  server.release('g');
  await Promise.all(requests);
  expect(server.peak).toBe(expected);
});

test('the wait for a slot is no part of the timeout', async () => {
  const client = closing(new HttpClient({ concurrency: 1 }));
  const slow = client.request({ url: server.url('/slow?delay=1500') });
  const waiting = await client.request({ url: server.url('/quick'), totalTimeoutMs: 1000 });
  expect(waiting.timings.queuedMs).toBeGreaterThan(1000);
  await slow;
});

test('maxConnections bounds the connections kept for many proxies', async () => {
  const client = closing(new HttpClient({ maxConnections: 2 }));
  const proxy = closing(await startHttpProxy());
  for (const user of 'abcde')
    await client.request({ url: server.url('/'), proxy: proxy.origin.replace('//', `//${user}:p@`) });
  expect(proxy.connections).toBe(5);
  await until(() => proxy.openConnections === 2);
});

test('close() ends unfinished requests, but leaves a shared Fetcher open', async () => {
  const own = new HttpClient();
  const stalled = failure(own.request({ url: server.url('/?stall=head') }));
  await own.close();
  expect((await stalled).code).toBe('SHUTDOWN');

  const fetcher = closing(new Fetcher());
  await new HttpClient({ fetcher }).close();
  expect((await fetcher.fetch(server.url('/'))).ok).toBe(true);
});

test("a shared Fetcher's limits win over the defaults, and the client's over both", async () => {
  server.route('/3mb', (_request, response) => response.end(Buffer.alloc(3_000_000)));
  const request = (config, options = {}) =>
    new HttpClient({ ...options, fetcher: closing(new Fetcher(config)) }).request({
      url: server.url('/3mb'),
    });
  await expect(request({ maxBytes: 100 })).rejects.toThrow('`maxBytes`, 100 bytes');
  await expect(request({ maxBytes: undefined })).rejects.toThrow('`maxBytes`, 2000000 bytes');
  await expect(request({ maxBytes: 100 }, { maxBytes: 200 })).rejects.toThrow('`maxBytes`, 200 bytes');
  expect((await request({ maxBytes: Infinity })).body.length).toBe(3_000_000);
});

test("a shared Fetcher's slots rule", async () => {
  const fetcher = closing(new Fetcher({ globalSlots: 1 }));
  const requests = ['/a', '/b'].map((path) => new HttpClient({ fetcher }).request({ url: server.url(path) }));
  expect(fetcher.stats()).toMatchObject({ active: 1, queued: 1 });
  await Promise.all(requests);
});

test.each([
  [{ fetcher: new Fetcher(), concurrency: 2 }, '`concurrency` cannot go with `fetcher`'],
  [{ fetcher: new Fetcher(), maxConnections: 2 }, '`maxConnections` cannot go with `fetcher`'],
  [{ fetcher: new Fetcher(), signal: AbortSignal.abort() }, '`signal` cannot go with `fetcher`'],
  [{ concurrency: 1, globalSlots: 2 }, 'set only one'],
  [{ concurrency: 0 }, '`concurrency` must be'],
  [{ fetcher: {} }, '`fetcher` must be a Fetcher'],
  [{ logger: console }, '`logger` must be'],
  [{ timeout: 5 }, 'totalTimeoutMs'],
])('refuses bad client options by name: %#', (options, message) => {
  expect(() => new HttpClient(options)).toThrow(message);
});

test.each([
  [{}, 'INVALID_URL', 'URL'],
  ['http://127.0.0.1/', 'INVALID_REQUEST', 'must be an object'],
  [{ url: 'http://127.0.0.1/', concurrency: 1 }, 'INVALID_REQUEST', '`concurrency` is set for a whole'],
  [{ url: 'http://127.0.0.1/', params: 'a=1' }, 'INVALID_REQUEST', '`params` must be'],
])('rejects the request %j', async (request, code, message) => {
  const error = await failure(new HttpClient().request(request));
  expect([error.code, error.message]).toEqual([code, expect.stringContaining(message)]);
});

describe('logging', () => {
  const collecting = (lines) => ({ write: (line) => void lines.push(line) });

  test('tells of requests, redirects and failures at DEBUG, beside an observer, without credentials', async () => {
    const [lines, events] = [[], []];
    const logger = createLogger({ level: 'debug', destination: collecting(lines) });
    const client = closing(new HttpClient({ logger, retries: 0 }));
    const url = server.url('/a?redirect=/b').replace('//', '//user:secret@');
    await client.request({ url, observer: ({ type }) => events.push(type) });
    await failure(client.request({ url: `http://127.0.0.1:${await closedPort()}/` }));
    expect(lines.join('')).toMatch(/DEBUG.*queued.*GET.*redirected.*\/b.*finished.*failed.*CONNECT/s);
    expect(lines.join('')).not.toContain('secret');
    expect(events).toContain('finished');
  });

  test("follows a pino logger's level", async () => {
    const lines = [];
    const logger = pino({}, collecting(lines));
    const client = closing(new HttpClient({ logger }));
    await client.request({ url: server.url('/') });
    expect(lines).toEqual([]);
    logger.level = 'debug';
    await client.request({ url: server.url('/') });
    expect(JSON.parse(lines.at(-1))).toMatchObject({ msg: 'request finished', status: 200 });
  });
});
