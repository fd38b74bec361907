import { afterAll, afterEach, beforeAll, describe, expect, test } from '@jest/globals';
import { closedPort, pattern, sha256 } from '@netweir/test-server';
import { get, NetError, syncGet } from '../src/index.js';
import { failureOf, startThreadedServers } from './threaded-server.js';

let servers;
beforeAll(async () => (servers = await startThreadedServers()));
afterAll(() => servers.close());

const env = { ...process.env };
afterEach(() => {
  process.env = { ...env };
});

describe.each([
  ['get', get],
  ['syncGet', syncGet],
])('%s', (_, call) => {
  const at = (path) => servers.http + path;
  const text = async (url, options?) => Buffer.from(await call(url, options)).toString();
  const echo = async (options) => JSON.parse(await text(at('/?echo'), options));
  const failure = (url, options?) => failureOf(() => call(url, options));

  test.each([0, 1024, 5_000_000])('gives %d bytes in a buffer that holds nothing else', async (size) => {
    const bytes = await call(at(`/?size=${size}`));
    expect(bytes).toBeInstanceOf(Uint8Array);
    expect(sha256(bytes)).toBe(sha256(pattern(size)));
    expect(bytes.buffer.byteLength).toBe(size);
  });

  test('takes a URL object, follows redirects and decodes', async () => {
    const target = encodeURIComponent('/?text=there&coding=gzip');
    expect(await text(new URL(at(`/?redirect=${target}`)))).toBe('there');
  });

  test('sends a referrer, and takes `cookieJar: false`', async () => {
    const options = { referrer: new URL(at('/page?a')), referrerPolicy: 'origin', cookieJar: false };
    expect((await echo(options)).headers.referer).toBe(at('/'));
  });

  test('keeps the letter case of header names', async () => {
    const names = await text(at('/raw-headers'), { method: 'POST', json: 1, headers: { 'X-Ab': '1' } });
    expect(JSON.parse(names)).toContain('X-Ab');
  });

  test('names the method in a timeout', async () => {
    const error = await failure(at('/?stall=head'), { method: 'put', totalTimeoutMs: 100 });
    expect([error.code, error.method]).toEqual(['TOTAL_TIMEOUT', 'PUT']);
  });

  test('reuses its connection', async () => {
    await servers.stats();
    await call(at('/'));
    const before = (await servers.stats()).connections;
    for (let i = 0; i < 20; i++) await call(at('/'), { headers: { 'x-n': i } });
    // The reading of the figures may itself take one.
    expect((await servers.stats()).connections - before).toBeLessThanOrEqual(1);
  });

  test.each([
    ['a record', { 'X-One': '1', 'User-Agent': null }],
    ['a Map', new Map(Object.entries({ 'X-One': '1', 'User-Agent': null }))],
    ['pairs', Object.entries({ 'X-One': 1, 'User-Agent': null })],
  ])('takes headers as %s, where null removes one', async (_, headers) => {
    const sent = (await echo({ headers })).headers;
    expect([sent['x-one'], sent['user-agent']]).toEqual(['1', undefined]);
  });

  test('takes a Headers object', async () => {
    expect((await echo({ headers: new Headers({ 'X-One': '1' }) })).headers['x-one']).toBe('1');
  });

  test('sends json by its toJSON', async () => {
    class Money {
      #cents = 150;
      toJSON() {
        return this.#cents / 100;
      }
    }
    const json = { price: new Money(), at: new URL('http://a.test/'), skipped() {} };
    expect(await echo({ method: 'POST', json })).toMatchObject({
      body: '{"price":1.5,"at":"http://a.test/"}',
      headers: { 'content-type': 'application/json' },
    });
    expect(await echo({ method: 'PUT', json: null, headers: { 'Content-Type': 'a/b' } })).toMatchObject({
      body: 'null',
      headers: { 'content-type': 'a/b' },
    });
  });

  test('sends text, URLSearchParams and FormData with their types', async () => {
    expect(await echo({ method: 'POST', body: 'é' })).toMatchObject({
      body: 'é',
      headers: { 'content-type': 'text/plain;charset=UTF-8' },
    });
    expect(await echo({ method: 'POST', body: new URLSearchParams('a=1&a=é b') })).toMatchObject({
      body: 'a=1&a=%C3%A9+b',
      headers: { 'content-type': 'application/x-www-form-urlencoded;charset=UTF-8' },
    });
    const form = new FormData();
    form.append('a', 'é');
    const { body, headers } = await echo({ method: 'POST', body: form });
    expect((await new Response(body, { headers }).formData()).get('a')).toBe('é');
  });

  test("sends just the bytes in view, and leaves the caller's buffer whole", async () => {
    const bytes = new TextEncoder().encode('abcdef');
    const shared = new Uint8Array(new SharedArrayBuffer(6));
    shared.set(bytes);
    const { buffer } = bytes;
    const bodies = [
      bytes,
      buffer,
      Buffer.from(buffer, 1, 2),
      new DataView(buffer, 4),
      shared,
      Buffer.from('pool'),
    ];
    const sent = [];
    for (const body of bodies) sent.push((await echo({ method: 'POST', body })).body);
    expect(sent).toEqual(['abcdef', 'abcdef', 'bc', 'ef', 'abcdef', 'pool']);
    expect(Buffer.from(bytes).toString()).toBe('abcdef');
  });

  test('takes Buffers in tls, and shares a connection between equal ones', async () => {
    const { ca, client } = servers;
    const tls = () => ({
      ca: [Buffer.from(ca)],
      cert: Buffer.from(client.cert),
      key: Buffer.from(client.key),
    });
    const first = tls();
    expect(await text(`${servers.mutual}/a`, { tls: first })).toBe('/a');
    const before = (await servers.stats()).secureConnections;
    expect(await text(`${servers.mutual}/b`, { tls: tls() })).toBe('/b');
    expect((await servers.stats()).secureConnections).toBe(before);
    expect(first.key.toString()).toBe(client.key);
  });

  test('takes the proxy as a URL object, or from the environment as it is at the call', async () => {
    const id = crypto.randomUUID();
    await call(at(`/${id}/before`));
    await call(at(`/${id}/option`), { proxy: new URL(servers.proxy) });
    Object.assign(process.env, { http_proxy: servers.proxy, no_proxy: '' });
    await call(at(`/${id}/set`));
    await call(at(`/${id}/off`), { proxy: false });
    process.env.no_proxy = '127.0.0.1';
    await call(at(`/${id}/exempt`));
    process.env.no_proxy = '';
    delete process.env.http_proxy;
    await call(at(`/${id}/deleted`));
    const proxied = (await servers.stats()).proxied.filter((url) => url.includes(id));
    expect(proxied).toEqual([at(`/${id}/option`), at(`/${id}/set`)]);
  });

  test('throws HTTP_STATUS with the response', async () => {
    const url = at('/?status=404&text=gone&header=Set-Cookie:a=1&header=Set-Cookie:b=2');
    const error = await failure(url);
    expect(error).toBeInstanceOf(NetError);
    expect(error).toMatchObject({ name: 'NetError', code: 'HTTP_STATUS', status: 404, url });
    expect(error.headers.getSetCookie()).toEqual(['a=1', 'b=2']);
    expect(error.response.text()).toBe('gone');
  });

  test('keeps the cause of an error, and gives a stack that leads to the caller', async () => {
    const port = await closedPort();
    async function theCaller() {
      await call(`http://user:secret@127.0.0.1:${port}/`);
    }
    const error = await failureOf(theCaller);
    expect(error).toMatchObject({ code: 'CONNECT', url: `http://127.0.0.1:${port}/` });
    expect(error.cause).toMatchObject({ code: 'ECONNREFUSED', syscall: 'connect', port });
    expect(error.stack).toContain('theCaller');
    expect(error.stack).toContain(error.message);
    expect(error.stack).not.toContain('secret');
  });

  test.each([
    ['TRUNCATED', '/?size=100&cut=10', {}],
    ['TOO_LARGE', '/?size=100', { maxBytes: 99 }],
    ['TOO_LARGE', `/?size=${129 * 2 ** 20}`, {}],
    ['IDLE_TIMEOUT', '/?size=100&stall=body', { idleTimeoutMs: 50 }],
    ['TOTAL_TIMEOUT', '/?size=100&stall=body', { totalTimeoutMs: 1000 }],
  ])('throws %s with the final URL, the status and the headers (%s)', async (code, path, options) => {
    const error = await failure(at(`/?redirect=${encodeURIComponent(path)}`), options);
    expect(error).toMatchObject({ code, status: 200, url: at(path) });
    expect(error.headers.has('Content-Length')).toBe(true);
  });

  test('refuses an untrusted certificate', async () => {
    expect(await failure(servers.h2)).toMatchObject({ code: 'TLS', cause: { code: expect.any(String) } });
  });

  test.each([
    [{ timeout: 5 }, '`timeout` is not an option'],
    [{ totalTimeoutMs: NaN }, '`totalTimeoutMs` must be'],
    [{ json: 1n }, '`json` cannot be serialised'],
    [{ json: () => {} }, '`json` cannot be serialised'],
    [{ json: 1, body: 'a' }, '`body` or `json`, not both'],
    [{ body: { a: 1 } }, '`body`'],
    [{ headers: { a: 'b\r\nc' } }, 'The header "a"'],
    [{ tls: { checkServerIdentity() {} } }, /`tls`|`checkServerIdentity`/],
    [null, 'must be an object'],
  ])('refuses bad options by name (%#)', async (options, message) => {
    const error = await failure(at('/'), options);
    expect(error.code).toBe('INVALID_REQUEST');
    expect(error.message).toMatch(message);
  });

  test.each(['nonsense', 'ftp://127.0.0.1/', undefined])('refuses the URL %s', async (url) => {
    expect((await failure(url)).code).toBe('INVALID_URL');
  });
});

test('get takes what a blocking call cannot', async () => {
  const control = new AbortController();
  const options = { signal: control.signal, onProgress: () => control.abort('enough') };
  const error = await failureOf(() => get(`${servers.http}/?size=100&stall=body&at=10`, options));
  expect(error).toMatchObject({ code: 'ABORTED', cause: 'enough' });
});
