import { inspect } from 'node:util';
import { afterEach, describe, expect, test } from '@jest/globals';
import {
  closedPort,
  type HttpProxyOptions,
  pattern,
  sha256,
  startHttpProxy,
  startSocksProxy,
  until,
} from '@netweir/test-server';
import { bypassesProxy } from '../src/connect/no-proxy.js';
import { closing, echo, failure, get, pool, printed, serve, to, top } from './harness.js';

const AUTH = 'us@er:s3cret:/ä';
const ENCODED = 'us%40er:s3cret%3A%2F%C3%A4';
const named = (url: string) => url.replace('127.0.0.1', 'a.netweir.test');

async function proxyOf(scheme: string, options: HttpProxyOptions = {}) {
  const proxy = closing(
    await (scheme.startsWith('socks')
      ? startSocksProxy(options)
      : startHttpProxy({ ...options, tls: scheme === 'https' })),
  );
  return Object.assign(proxy, {
    at: (credentials = '') => `${scheme}://${credentials && `${credentials}@`}127.0.0.1:${proxy.port}`,
  });
}

describe.each(['http', 'https', 'socks5', 'socks5h'])('a %s proxy', (scheme) => {
  test.each(['http', 'https', 'h2'] as const)(
    'carries %s on one connection, and alone gets its credentials',
    async (protocol) => {
      const [server, proxy] = [await serve({ protocol }), await proxyOf(scheme, { auth: AUTH })];
      const options = { proxy: proxy.at(ENCODED) };
      const url = named(server.url('/?echo'));
      const sent = await echo(url, { ...options, method: 'POST', body: 'a' });
      expect([sent.body, sent.headers.host ?? sent.headers[':authority']]).toEqual(['a', new URL(url).host]);
      expect(Object.keys(sent.headers).join()).not.toMatch(/authorization/);
      const { body } = await top(named(server.url('/?size=999999&chunked')), options);
      expect(sha256(await body.bytes())).toBe(sha256(pattern(999999)));
      expect(proxy.connections).toBe(1);
      const line = protocol === 'http' ? `POST ${url} HTTP/1.1` : `CONNECT ${new URL(url).host} HTTP/1.1`;
      expect(proxy.requests[0]).toMatchObject(
        { socks5: { host: '127.0.0.1' }, socks5h: { host: 'a.netweir.test' } }[scheme] ?? { line },
      );
      await failure(get(named(server.url('/?size=99999&chunked&cut=9000')), options), 'TRUNCATED');
    },
  );

  test('that wants other credentials, refuses or is not there gives PROXY, without the credentials', async () => {
    const [plain, secure] = [await serve(), await serve({ protocol: 'https' })];
    const [locked, refusing] = [
      await proxyOf(scheme, { auth: 'other:one' }),
      await proxyOf(scheme, { behaviour: 'refuse' }),
    ];
    for (const [url, proxy] of [
      [plain.url(), locked.at(ENCODED)],
      [secure.url(), locked.at(ENCODED)],
      [secure.url(), locked.at()],
      [secure.url(), refusing.at(ENCODED)],
      [`https://127.0.0.1:${await closedPort()}/`, locked.at('other:one')],
      [plain.url(), `${scheme}://${ENCODED}@127.0.0.1:${await closedPort()}`],
    ]) {
      const error = await failure(get(url, { proxy }), 'PROXY');
      expect(error.message).toContain(`${scheme}://127.0.0.1:`);
      expect(inspect(error, { depth: 20, showHidden: true })).not.toMatch(/s3cret|dXNAZXI6/);
    }
    expect(plain.connections + secure.connections).toBe(0);
    await until(() => locked.openConnections + refusing.openConnections === 0);
  });

  test('that stalls is left at a timeout or an abort', async () => {
    const [server, proxy] = [
      await serve({ protocol: 'https' }),
      await proxyOf(scheme, { behaviour: 'stall' }),
    ];
    const control = new AbortController();
    const response = get(server.url(), { proxy: proxy.at(), signal: control.signal });
    await until(() => proxy.requests.length === 1);
    control.abort();
    await failure(response, 'ABORTED');
    const { message } = await failure(
      get(server.url(), { proxy: proxy.at(ENCODED), connectTimeoutMs: 50 }),
      'CONNECT_TIMEOUT',
    );
    expect(message).toContain(`through the proxy ${proxy.at()}`);
    await until(() => proxy.openConnections + pool.stats().connections === 0);
  });

  test("under 'deny' is used only if the address can be checked, or the proxy is trusted", async () => {
    const [server, proxy] = [await serve(), await proxyOf(scheme)];
    const options = { proxy: proxy.at(), privateAddresses: 'deny' } as const;
    const { message } = await failure(get(named(server.url()), options), 'BLOCKED');
    expect(message).toContain(scheme === 'socks5' ? 'private address' : 'trustProxy');
    for (const host of ['127.0.0.1', 'localhost'])
      await failure(get(`http://${host}:${server.port}/`, { ...options, trustProxy: true }), 'BLOCKED');
    expect(proxy.connections).toBe(0);
    const allowed = scheme === 'socks5' ? { classifyAddress: () => 'public' as const } : { trustProxy: true };
    expect((await get(named(server.url()), { ...options, ...allowed })).status).toBe(200);
  });
});

test("the origin's certificate is checked inside a tunnel, and its credentials stay inside", async () => {
  const [server, proxy] = [await serve({ protocol: 'h2' }), await proxyOf('http')];
  await failure(get(server.url(), { proxy: proxy.at(), tls: {} }), 'TLS');
  await get(server.url().replace('//', '//a:b@'), { proxy: proxy.at(), headers: { cookie: 'c' } });
  expect(Object.keys(proxy.requests[1].headers).sort()).toEqual(['connection', 'host', 'user-agent']);
});

test('a function chooses again on each hop, and no connection is shared between choices', async () => {
  const [server, proxy] = [await serve(), await proxyOf('http', { auth: AUTH })];
  const sent = await echo(server.url(to('/?echo')), {
    proxy: (url) => url.includes('/hop') && proxy.at(ENCODED),
  });
  expect([proxy.requests.length, sent.headers['proxy-authorization']]).toEqual([1, undefined]);
  await failure(get(server.url(), { proxy: proxy.at() }), 'PROXY');
  await failure(get(server.url(), { proxy: () => JSON.parse('{') }), 'PROXY');
});

test('one connection to a proxy carries requests to several http origins', async () => {
  const [first, second, proxy] = [await serve(), await serve(), await proxyOf('http')];
  const { headers } = await echo(first.url(`${to(second.url('/?echo'))}&text=`), {
    proxy: `127.0.0.1:${proxy.port}`,
  });
  expect([headers.host, proxy.connections]).toEqual([`127.0.0.1:${second.port}`, 1]);
});

describe('the environment', () => {
  const before = process.env;
  afterEach(() => void (process.env = before));
  const DEAD = 'ftp://unusable';

  test.each<[Record<string, string>, 'http' | 'https', boolean]>([
    [{ HTTP_PROXY: '*' }, 'http', true],
    [{ HTTP_PROXY: '*' }, 'https', false],
    [{ HTTPS_PROXY: '*', ALL_PROXY: DEAD }, 'https', true],
    [{ http_proxy: '*', HTTP_PROXY: DEAD }, 'http', true],
    [{ https_proxy: '', HTTPS_PROXY: '*' }, 'https', true],
    [{ ALL_PROXY: DEAD, no_proxy: '', NO_PROXY: '127.0.0.1' }, 'http', false],
    [{ HTTP_PROXY: DEAD, REQUEST_METHOD: 'GET' }, 'http', false],
    [{ http_proxy: '*', REQUEST_METHOD: 'GET' }, 'http', true],
    [{ all_proxy: '*', ALL_PROXY: DEAD }, 'https', true],
    [{ ALL_PROXY: '*', NO_PROXY: '127.0.0.0/8' }, 'http', false],
    [{ ALL_PROXY: '*', no_proxy: 'other.test', NO_PROXY: '127.0.0.1' }, 'http', true],
  ])('%j for %s: %s', async (variables, protocol, proxied) => {
    const [server, proxy] = [await serve({ protocol }), await proxyOf('http')];
    process.env = Object.fromEntries(
      Object.entries(variables).map(([name, value]) => [name, value === '*' ? proxy.at() : value]),
    );
    await get(server.url(), { proxy: undefined });
    await get(server.url(), { proxy: false });
    expect(proxy.requests).toHaveLength(proxied ? 1 : 0);
  });

  test('is named when its proxy is bad', async () => {
    process.env = { HTTP_PROXY: DEAD };
    expect(
      (await failure(get((await serve()).url(), { proxy: undefined }), 'INVALID_REQUEST')).message,
    ).toContain('HTTP_PROXY');
  });
});

test.each([
  ['*', 'http://a.test', true],
  ['', 'http://a.test', false],
  ['x, A.test', 'http://b.a.test.', true],
  ['.a.test', 'http://a.test', true],
  ['*.a.test', 'http://b.a.test', true],
  ['a.test', 'http://ba.test', false],
  ['a.test:443', 'https://a.test', true],
  ['a.test:443', 'http://a.test', false],
  ['0.0.1', 'http://10.0.0.1', false],
  ['10.0.0.0/8', 'http://10.1.2.3', true],
  ['10.0.0.0/8 fc00::/7 1/99', 'http://11.1.2.3', false],
  ['fc00::/7', 'http://[fd00::1]', true],
  ['::1', 'http://[0::1]:81', true],
  ['[::1]:81', 'http://[::1]:82', false],
])('NO_PROXY %j for %s: %s', (list, url, expected) => {
  expect(bypassesProxy(list, new URL(url))).toBe(expected);
});

test('a `proxy` function that rejects is refused, and ends no process', async () => {
  const script = `await get(args[0], { proxy: async () => JSON.parse('{') }).catch(({ code }) => console.log(code));`;
  expect(await printed(script, (await serve()).url())).toBe('INVALID_REQUEST');
});
