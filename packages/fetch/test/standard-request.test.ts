import { Readable } from 'node:stream';
import { describe, expect, test } from '@jest/globals';
import { closedPort, startServer, until } from '@netweir/test-server';
import { createFetch } from '../src/index.js';
import { collectGarbage, rejectionOf, useServer } from './fixtures.js';

const t = useServer();
const TO_ECHO = `redirect=${encodeURIComponent('/?echo')}`;

function form() {
  const data = new FormData();
  data.append('file', new Blob(['hello']), 'a.txt');
  return data;
}

describe.each([
  ["Node's fetch", globalThis.fetch],
  ['createFetch', createFetch()],
])('%s', (_, fetch) => {
  const at = (path) => t.server.url(path);
  const json = async (input, init?) => (await fetch(input, init)).json();

  test('takes a string, a URL, or anything with a string form', async () => {
    const url = at('/a b?echo#part');
    for (const input of [url, ` ${url}`, new URL(url), { toString: () => url }])
      expect((await json(input, null)).url).toBe('/a%20b?echo');
  });

  test('normalises the method and the headers', async () => {
    const headers = [
      ['X-A', ' 1 '],
      ['x-a', 2],
    ];
    for (const method of ['post', 'POST'])
      expect(await json(at('/?echo'), { method, headers })).toMatchObject({
        method: 'POST',
        headers: { 'x-a': '1, 2', 'content-length': '0', accept: '*/*' },
      });
  });

  test('passes over a forwarded Host, and a Content-Length without a body', async () => {
    const url = at('/?echo');
    const headers = { host: 'gateway.test', 'content-length': '5' };
    for (const sent of [await json(url, { headers }), await json(new Request(url, { headers }))])
      expect([sent.headers.host, sent.headers['content-length']]).toEqual([new URL(url).host, undefined]);
    const init = { method: 'PUT', headers, body: new Blob(['hello']).stream(), duplex: 'half' };
    expect((await json(new Request(url, init))).headers['content-length']).toBe('5');
  });

  test.each([
    ['a string', () => 'hello', 'text/plain;charset=UTF-8'],
    ['another value', () => ['hello'], 'text/plain;charset=UTF-8'],
    ['a Blob', () => new Blob(['hello'], { type: 'a/b' }), 'a/b'],
    ['URLSearchParams', () => new URLSearchParams('hello'), 'application/x-www-form-urlencoded'],
    ['FormData', form, 'multipart/form-data; boundary='],
  ])('sends %s again after a 307, from init or from a Request', async (_, body, type) => {
    const url = at(`/?status=307&${TO_ECHO}`);
    const init = () => ({ method: 'POST', body: body() });
    for (const sent of [await json(url, init()), await json(new Request(url, init()))]) {
      expect(sent).toMatchObject({ method: 'POST', body: expect.stringContaining('hello') });
      expect(sent.headers['content-type']).toContain(type);
      expect(sent.headers['content-length']).toBe(String(sent.bodyLength));
    }
  });

  test('sends bytes as they were at the call', async () => {
    const bytes = new TextEncoder().encode('abcd');
    const sent = json(at('/?echo'), { method: 'PUT', body: bytes.subarray(1, 3) });
    bytes.fill(0);
    expect((await sent).body).toBe('bc');
    expect((await sent).headers['content-type']).toBeUndefined();
  });

  test('sends a form that the server can parse', async () => {
    const init = { method: 'POST', body: form() };
    for (const { body, headers } of [
      await json(at('/?echo'), init),
      await json(new Request(at('/?echo'), init)),
    ]) {
      const parsed = await new Response(body, { headers }).formData();
      expect(await parsed.get('file').text()).toBe('hello');
    }
  });

  test.each(['init', 'a Request'])('streams an upload from %s without waiting for its end', async (from) => {
    let source;
    const body = new ReadableStream({ start: (controller) => void (source = controller) });
    const init = { method: 'POST', body, duplex: 'half' };
    source.enqueue(Buffer.from('first '));
    const sent = from === 'init' ? json(at('/?echo'), init) : json(new Request(at('/?echo'), init));
    await until(() => t.server.hits() === 1);
    source.enqueue(Buffer.from('second'));
    source.close();
    expect((await sent).body).toBe('first second');
  });

  test('sends a Node stream, but not twice', async () => {
    const init = () => ({ method: 'POST', body: Readable.from([Buffer.from('abc')]), duplex: 'half' });
    expect((await json(at('/?echo'), init())).body).toBe('abc');
    expect((await rejectionOf(fetch(at(`/?status=307&${TO_ECHO}`), init()))).name).toBe('TypeError');
  });

  test("uses up a Request's body, unless init brings its own", async () => {
    const request = new Request(at('/?echo'), { method: 'POST', body: 'own', headers: { a: '1' } });
    const overridden = await json(request, { method: 'PUT', body: 'other', headers: { b: '2' } });
    expect(overridden).toMatchObject({ method: 'PUT', body: 'other', headers: { b: '2' } });
    expect([overridden.headers.a, request.bodyUsed]).toEqual([undefined, false]);
    expect(await json(request)).toMatchObject({ method: 'POST', body: 'own', headers: { a: '1' } });
    expect(request.bodyUsed).toBe(true);
    expect((await rejectionOf(fetch(request))).name).toBe('TypeError');
  });

  test('takes a Request as init, and passes over members that it does not know', async () => {
    const init = new Request(at('/'), { method: 'DELETE', headers: { a: '1' } });
    expect(await json(at('/?echo'), init)).toMatchObject({ method: 'DELETE', headers: { a: '1' } });
    expect((await json(at('/?echo'), { next: {}, keepalive: true, priority: 'auto' })).method).toBe('GET');
  });

  test.each([
    ['a relative URL', () => ['/path']],
    ['a broken URL', () => ['http://[']],
    ['another scheme', () => ['ftp://127.0.0.1/']],
    ['credentials in the URL', () => [at('/').replace('//', '//user:pass@')]],
    ['a GET with a body', () => [at('/'), { body: 'a' }]],
    ['a forbidden method', () => [at('/'), { method: 'TRACE' }]],
    ['a bad header', () => [at('/'), { headers: { a: 'b\r\nc: d' } }]],
    ['a bad redirect mode', () => [at('/'), { redirect: 'no' }]],
    ['a bad signal', () => [at('/'), { signal: {} }]],
    ['a stream without duplex', () => [at('/'), { method: 'POST', body: new ReadableStream() }]],
  ])('rejects %s with a TypeError, and sends nothing', async (_, args) => {
    expect((await rejectionOf(fetch(...args()))).name).toBe('TypeError');
    expect(t.server.hits()).toBe(0);
  });

  test('rejects a network error with a TypeError that has a cause', async () => {
    const error = await rejectionOf(fetch(`http://127.0.0.1:${await closedPort()}/`));
    expect(error).toMatchObject({ name: 'TypeError', message: 'fetch failed', cause: expect.anything() });
  });

  test('follows, shows or refuses a redirect', async () => {
    const url = at(`/?${TO_ECHO}`);
    expect(await json(url, { method: 'POST', body: 'a' })).toMatchObject({ method: 'GET', body: '' });
    const manual = await fetch(new Request(url, { redirect: 'manual' }));
    expect([manual.status, manual.redirected, manual.headers.get('location')]).toEqual([
      302,
      false,
      '/?echo',
    ]);
    expect((await rejectionOf(fetch(url, { redirect: 'error' }))).name).toBe('TypeError');
  });

  test('keeps Authorization from another origin', async () => {
    const other = await startServer();
    const url = at(`/?redirect=${encodeURIComponent(other.url('/?echo'))}`);
    const { headers } = await json(url, { headers: { authorization: 'secret', a: '1' } }).finally(
      other.close,
    );
    expect([headers.authorization, headers.a]).toEqual([undefined, '1']);
  });

  test.each([
    [{}, undefined, undefined],
    [{ cache: 'force-cache' }, undefined, undefined],
    [{ cache: 'no-store' }, 'no-cache', 'no-cache'],
    [{ cache: 'reload' }, 'no-cache', 'no-cache'],
    [{ cache: 'no-cache' }, 'max-age=0', undefined],
    [{ cache: 'no-store', headers: { 'cache-control': 'own' } }, 'own', 'no-cache'],
    [{ headers: { 'if-none-match': '"a"' } }, 'no-cache', 'no-cache'],
  ])('tells caches of %j', async (init, cacheControl, pragma) => {
    const { headers } = await json(at('/?echo'), init);
    expect([headers['cache-control'], headers.pragma]).toEqual([cacheControl, pragma]);
  });

  test.each([
    ['', 'http://a.test/'],
    ['same-origin', undefined],
    ['origin', 'http://a.test/'],
    ['origin-when-cross-origin', 'http://a.test/'],
    ['unsafe-url', 'http://a.test/page?q'],
  ])('sends the referrer by the policy "%s"', async (referrerPolicy, referer) => {
    const { headers } = await json(at('/?echo'), { referrer: 'http://u:p@a.test/page?q#f', referrerPolicy });
    expect(headers.referer).toBe(referer);
  });

  test('reads data: and blob: URLs', async () => {
    const url = URL.createObjectURL(new Blob(['[2]']));
    expect([await json('data:,[1]'), await json(url)]).toEqual([[1], [2]]);
    URL.revokeObjectURL(url);
  });

  describe("rejects with the signal's reason", () => {
    const reason = new Error('enough');

    test('before the call', async () => {
      expect(await rejectionOf(fetch(at('/'), { signal: AbortSignal.abort(reason) }))).toBe(reason);
      expect((await rejectionOf(fetch(at('/'), { signal: AbortSignal.abort() }))).name).toBe('AbortError');
      expect(t.server.hits()).toBe(0);
    });

    test('while it waits for the head', async () => {
      const control = new AbortController();
      const outcome = rejectionOf(fetch(at('/?stall=head'), { signal: control.signal }));
      await until(() => t.server.active === 1);
      control.abort(reason);
      expect(await outcome).toBe(reason);
      await until(() => t.server.active === 0);
    });

    test('in the body', async () => {
      const control = new AbortController();
      const response = await fetch(at('/?size=100&stall=body&at=10'), { signal: control.signal });
      const outcome = rejectionOf(response.text());
      control.abort(reason);
      expect(await outcome).toBe(reason);
      await until(() => t.server.active === 0);
    });

    test('at a timeout', async () => {
      const error = await rejectionOf(fetch(at('/?stall=head'), { signal: AbortSignal.timeout(20) }));
      expect(error.name).toBe('TimeoutError');
    });

    test('of a Request, unless init takes its signal away', async () => {
      const request = new Request(at('/'), { signal: AbortSignal.abort(reason) });
      expect(await rejectionOf(fetch(request))).toBe(reason);
      expect((await fetch(request, { signal: null })).status).toBe(200);
    });
  });
});

test('the signal of a Request that nobody holds still aborts', async () => {
  const control = new AbortController();
  const url = t.server.url('/?size=100&stall=body');
  const response = await createFetch()(new Request(url, { signal: control.signal }));
  const outcome = rejectionOf(response.text());
  await collectGarbage();
  control.abort('enough');
  expect(await outcome).toBe('enough');
});

// Apart from the suite, as Node 20 sends the origin under `no-referrer`.
test.each([
  ['no-referrer', 'http://a.test/page', undefined],
  ['', 'https://a.test/page', undefined],
  ['strict-origin', 'https://a.test/page', undefined],
  ['strict-origin', 'http://a.test/page', 'http://a.test/'],
  ['no-referrer-when-downgrade', 'https://a.test/page', undefined],
  ['no-referrer-when-downgrade', 'http://a.test/page', 'http://a.test/page'],
])('the policy "%s" holds for the referrer %s', async (referrerPolicy, referrer, expected) => {
  const response = await createFetch()(t.server.url('/?echo'), { referrer, referrerPolicy });
  expect((await response.json()).headers.referer).toBe(expected);
});
