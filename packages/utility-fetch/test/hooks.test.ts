import { beforeEach, describe, expect, test } from '@jest/globals';
import { HttpCache } from '@netweir/cache';
import { startServer } from '@netweir/test-server';
import { bearerAuth, Fetcher, fetchHtml, HttpClient, UtilityFetcher } from '../src/index.js';
import { closing, failure } from './servers.js';

let server;
beforeEach(async () => {
  server = closing(await startServer());
});

const sent = (name) => server.requests.map(({ headers }) => headers[name]);

describe.each([
  ['a Fetcher of its own', () => undefined],
  ['a shared Fetcher', () => closing(new Fetcher())],
])('a client with %s', (_, fetcher) => {
  const clientWith = (options) =>
    closing(new HttpClient({ baseUrl: server.origin, fetcher: fetcher(), ...options }));

  test("runs its hooks, and then the request's", async () => {
    const calls = [];
    const hooks = (owner) => ({
      middleware: [(request, next) => (calls.push(`middleware ${owner}`), next(request))],
      beforeSend: async ({ headers }) => headers.append('x-signed', await owner),
      onUploadProgress: () => calls.push(`progress ${owner}`),
    });
    await clientWith(hooks('client')).post('', { body: 'a', ...hooks('request') });
    expect([...new Set(calls)]).toEqual([
      'middleware client',
      'middleware request',
      'progress client',
      'progress request',
    ]);
    expect(sent('x-signed')).toEqual(['client, request']);
  });

  test('refuses a beforeSend that returns headers, beside another', async () => {
    const api = clientWith({ beforeSend: () => ({ 'x-signed': '1' }) });
    const error = await failure(api.get('', { beforeSend() {} }));
    expect([error.message, server.hits()]).toEqual([expect.stringContaining('`beforeSend` must'), 0]);
  });

  test("adds the request's sensitiveHeaders to its own, as those were given", async () => {
    const other = closing(await startServer());
    const options = { headers: { a: '1', b: '2', c: '3' }, sensitiveHeaders: ['a'], middleware: [] };
    const api = clientWith(options);
    options.sensitiveHeaders.length = 0;
    options.middleware.push(() => Promise.reject(new Error('late')));
    await api.get(`?redirect=${other.origin}`, { sensitiveHeaders: ['b'] });
    const { a, b, c } = other.requests[0].headers;
    expect([a, b, c]).toEqual([undefined, undefined, '3']);
  });

  test('refreshes a token and retries before it judges the status', async () => {
    const token = ({ refresh }) => (refresh ? 'new' : 'old');
    const api = clientWith({
      middleware: [bearerAuth({ origin: server.origin, token })],
      shouldRetry: ({ response }) => response.status === 409,
    });
    await api.get('?status=401&times=1');
    await api.get('?status=409&times=1');
    expect(sent('authorization')).toEqual(['Bearer old', 'Bearer new', 'Bearer new', 'Bearer new']);
  });

  test('uses its httpCache, and logs what that did', async () => {
    const logged = [];
    const logger = { isLevelEnabled: () => true, debug: ({ cache }) => cache && logged.push(cache) };
    const api = clientWith({ httpCache: new HttpCache(), logger });
    const statusOf = async (cache) =>
      (await api.get('?header=Cache-Control:max-age=600', { cache })).cacheStatus;
    const statuses = [await statusOf(), await statusOf(), await statusOf('reload')];
    expect([statuses, logged, server.hits()]).toEqual([['miss', 'hit', 'miss'], statuses, 2]);
  });

  test('keeps the letter case of header names', async () => {
    server.route('/', (request, response) => response.end(request.rawHeaders.join()));
    const names = (await clientWith({ headers: { 'X-A': '1' } }).get('', { headers: { 'X-B': '2' } })).text();
    expect(names).toContain('X-A,1,X-B,2');
  });
});

test('rateLimit is for a whole client, and queueTimeoutMs bounds its wait', async () => {
  const rateLimit = { requests: 1, perMs: 60_000 };
  const pages = closing(new UtilityFetcher({ rateLimit, queueTimeoutMs: 50 }));
  await pages.fetchText(server.origin);
  expect((await failure(pages.fetchText(server.origin))).code).toBe('QUEUE_TIMEOUT');
  expect(() => new HttpClient({ rateLimit, fetcher: new Fetcher() })).toThrow('`rateLimit` cannot go with');
});

test('fetchHtml takes a network and a referrer', async () => {
  const network = ({ headers }) =>
    new Response(`<h1>${headers.get('referer')}`, { headers: { 'content-type': 'text/html' } });
  const page = await fetchHtml(server.origin, { network, referrer: server.url('/from') });
  expect([page.document('h1').text(), server.connections]).toEqual([server.url('/from'), 0]);
});
