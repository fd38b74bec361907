import { getEventListeners } from 'node:events';
import { Readable } from 'node:stream';
import { setTimeout as sleep } from 'node:timers/promises';
import { beforeEach, describe, expect, test } from '@jest/globals';
import { pattern, sha256, type TestServer, until } from '@netweir/test-server';
import type { Progress } from '../src/index.js';
import { echo, failure, get, never, pool, serve, streamOf, to, top } from './harness.js';

const MIB = 2 ** 20;

describe.each(['http', 'https', 'h2'] as const)('over %s', (protocol) => {
  let server: TestServer;
  beforeEach(async () => void (server = await serve({ protocol })));

  /** Records how each upload ends at the server. */
  function watchUploads() {
    const seen = { bytes: 0, ends: [] as string[] };
    server.route('/upload', (request) => {
      request.on('data', (chunk) => (seen.bytes += chunk.length)).on('error', () => {});
      request.on('aborted', () => seen.ends.push('cut')).on('end', () => seen.ends.push('whole'));
    });
    return seen;
  }

  test('a response has its status, headers, body and timings', async () => {
    const response = await get(server.url('/a?status=404&text=hé&header=X-A:1&header=X-A:2#part'));
    expect(response).toMatchObject({
      status: 404,
      ok: false,
      httpVersion: protocol === 'h2' ? '2' : '1.1',
      redirects: [],
    });
    expect(response.url).not.toContain('#');
    expect(response.text()).toBe('hé');
    expect(response.headers.getAll('x-a')).toEqual(['1', '2']);
    expect(response.body.buffer.byteLength).toBe(3);
    const { queuedMs, connectMs, waitMs, downloadMs, totalMs } = response.timings;
    expect(queuedMs + connectMs + waitMs + downloadMs).toBeCloseTo(totalMs);
  });

  test('one connection carries bodies, HEAD, 204, 304 and redirects in turn', async () => {
    await get(server.url('/?size=300000&coding=gzip&chunked'));
    expect((await get(server.url('/?size=9&coding=gzip'), { method: 'HEAD', maxBytes: 1 })).text()).toBe('');
    for (const status of [204, 304])
      expect((await get(server.url(`/?status=${status}`))).status).toBe(status);
    expect((await get(server.url(`${to('/end')}&text=`))).text()).toBe('/end');
    expect([server.connections, pool.stats()]).toEqual([1, { connections: 1, idleConnections: 1 }]);
  });

  test.each([{ keepAlive: false }, { headers: { Connection: 'close' } }])(
    '%j keeps no connection',
    async (options) => {
      const { headers } = await echo(server.url('/?echo'), options);
      expect(headers.connection).toBe(protocol === 'h2' ? undefined : 'close');
      await until(() => server.openConnections === 0);
    },
  );

  test('the URL goes out as the parser left it', async () => {
    const path = '/a%2fb/%zz/|^?echo&sig=a%2Fb&flag&q=x%20y+z&[]=%D2';
    expect((await echo(server.url(path))).url).toBe(
      new URL(server.url(path)).href.slice(server.origin.length),
    );
    await get(server.url('/é?'));
    expect(server.requests[1].url).toBe('/%C3%A9?');
  });

  test('headers go over the built-in ones, and those of a connection are left out', async () => {
    const given = {
      Accept: null,
      'X-L': 'é',
      Host: 'b.netweir.test',
      'Transfer-Encoding': 'chunked',
      'Keep-Alive': '1',
      TE: 'gzip',
    };
    const { headers } = await echo(server.url('/?echo'), { headers: given, userAgent: 'me' });
    expect(headers).toMatchObject({ 'user-agent': 'me', 'x-l': 'é' });
    expect(headers.host ?? headers[':authority']).toBe('b.netweir.test');
    for (const name of ['accept', 'transfer-encoding', 'keep-alive']) expect(headers[name]).toBeUndefined();
  });

  test.each(['get', 'POST', 'PUT', 'patch', 'DELETE', 'OPTIONS', 'PROPFIND'])(
    '%s works with a body and without',
    async (method) => {
      for (const body of ['x', undefined, '', 'yy']) {
        expect(await echo(server.url('/?echo'), { method, body })).toMatchObject({
          method: method.toUpperCase(),
          body: body ?? '',
        });
      }
    },
  );

  test('a POST without a body says so', async () => {
    expect((await echo(server.url('/?echo'), { method: 'POST' })).headers['content-length']).toBe('0');
  });

  const large = pattern(3 * MIB);
  test.each([
    ['string', () => ({ body: 'é' }), 'é', 'text/plain;charset=UTF-8'],
    ['view', () => ({ body: new DataView(Uint8Array.of(96, 97, 98).buffer, 1, 1) }), 'a', undefined],
    ['ArrayBuffer', () => ({ body: Uint8Array.of(97).buffer }), 'a', undefined],
    ['large buffer', () => ({ body: large }), large, undefined],
    ['JSON', () => ({ json: { a: null } }), '{"a":null}', 'application/json'],
    [
      'form',
      () => ({ body: new URLSearchParams({ a: 'b c' }) }),
      'a=b+c',
      'application/x-www-form-urlencoded;charset=UTF-8',
    ],
    ['Blob', () => ({ body: new Blob([large], { type: 'a/b' }) }), large, 'a/b'],
    ['Node stream', () => ({ body: Readable.from([large]) }), large, undefined],
    ['web stream', () => ({ body: new Blob(['web']).stream() }), 'web', undefined],
    ['empty stream', () => ({ body: Readable.from([]) }), '', undefined],
    [
      'stream with a length',
      () => ({ body: streamOf('abc'), headers: { 'content-length': 3 } }),
      'abc',
      undefined,
    ],
    ['stream of one byte', () => ({ body: streamOf('a'), headers: { 'content-length': 1 } }), 'a', undefined],
  ])('a %s body arrives', async (_, options, bytes, type) => {
    const { bodySha256, headers } = await echo(server.url('/?echo'), { method: 'POST', ...options() });
    expect([bodySha256, headers['content-type']]).toEqual([sha256(bytes), type]);
  });

  test('a generator may fill one buffer again and again', async () => {
    async function* body() {
      const buffer = Buffer.alloc(4);
      for (const letter of 'abc') yield buffer.fill(letter);
    }
    expect((await echo(server.url('/?echo'), { method: 'PUT', body: body() })).body).toBe('aaaabbbbcccc');
  });

  test.each([
    ['Node stream', () => Readable.from(['a', 'b', 'c'])],
    ['generator', () => streamOf('abc')],
    ['web stream', () => new Blob(['abc']).stream()],
  ])('a %s goes whole to one request, and is refused to any other', async (_, open) => {
    const options = { method: 'PUT', body: open() };
    const send = () =>
      echo(server.url('/?echo'), options).then(
        ({ body }) => body,
        ({ code }) => code,
      );
    expect((await Promise.all([send(), send()])).sort()).toEqual(['INVALID_REQUEST', 'abc']);
    expect(await send()).toBe('INVALID_REQUEST');
  });

  test('an iterable that starts anew can be sent again', async () => {
    const options = { method: 'PUT', body: { [Symbol.asyncIterator]: () => streamOf('abc') } };
    for (let i = 0; i < 2; i++) expect((await echo(server.url('/?echo'), options)).body).toBe('abc');
  });

  test('a stream that the program has read to its end is not sent as an empty body', async () => {
    const body = Readable.from(['abc']);
    await body.toArray();
    await failure(get(server.url(), { method: 'PUT', body }), 'INVALID_REQUEST');
    expect(server.connections).toBe(0);
  });

  test('FormData arrives, also after a 307', async () => {
    const body = new FormData();
    body.append('a"b', 'one\ntwo');
    body.append('file', new Blob(['content']), 'é.txt');
    const sent = await echo(server.url(to('/?echo', 307)), {
      method: 'POST',
      body,
      headers: { 'content-type': 'multipart/form-data' },
    });
    const form = await new Response(sent.body, {
      headers: { 'content-type': sent.headers['content-type'] },
    }).formData();
    const file = form.get('file') as File;
    expect([form.get('a"b'), file.name, await file.text()]).toEqual(['one\r\ntwo', 'é.txt', 'content']);
  });

  test.each(['cancelled', 'failing', 'short', 'long'])(
    'a %s upload never looks whole to the server',
    async (kind) => {
      const seen = watchUploads();
      const control = new AbortController();
      async function* body() {
        yield 'abc';
        await until(() => seen.bytes > 0);
        if (kind === 'failing') throw new Error('disk');
        if (kind === 'long') yield 'more';
        if (kind === 'cancelled') control.abort();
      }
      const headers = { 'content-length': { short: 9, long: 3 }[kind] };
      const sending = get(server.url('/upload'), {
        method: 'PUT',
        body: body(),
        headers,
        signal: control.signal,
      });
      await failure(sending, kind === 'cancelled' ? 'ABORTED' : 'INVALID_REQUEST');
      await until(() => seen.ends.length > 0);
      expect([seen.ends[0], server.hits()]).toEqual(['cut', 1]);
    },
  );

  test('a body that cancels its own request at once frees the connection', async () => {
    const control = new AbortController();
    const body = { [Symbol.asyncIterator]: () => ({ next: () => (control.abort(), never()) }) };
    await failure(get(server.url(), { method: 'PUT', body, signal: control.signal }), 'ABORTED');
    await until(() => pool.stats().connections === pool.stats().idleConnections);
  });

  test.each(['stalled', 'endless'])(
    'an early reply ends an upload that is %s, and closes its source',
    async (kind) => {
      server.route('/early', (_, response) => response.writeHead(413).end('too large'));
      const body = new Readable({ read: () => kind === 'endless' && body.push(pattern(65536)) });
      body.push('start');
      const response = await get(server.url('/early'), { method: 'POST', body });
      expect([response.status, response.text()]).toEqual([413, 'too large']);
      await until(() => body.destroyed);
      expect((await get(server.url('/next'))).text()).toBe('/next');
    },
  );

  test.each(['gzip', 'deflate', 'br', 'gzip,br,deflate'])('a large %s body is decoded', async (coding) => {
    const { body } = await get(server.url(`/?size=${MIB}&coding=${coding}&chunked`));
    expect(sha256(body)).toBe(sha256(pattern(MIB)));
  });

  test('`decode: false` asks for identity and gives the wire bytes', async () => {
    const { body } = await get(server.url('/?coding=gzip'), { decode: false });
    expect([body[0], body[1], server.requests[0].headers['accept-encoding']]).toEqual([
      0x1f,
      0x8b,
      'identity',
    ]);
  });

  test.each(['cut=0', 'cut=70000', 'cut=70000&chunked', 'cut=100000&chunked', 'cut=70000&coding=gzip'])(
    '%s is TRUNCATED',
    async (cue) => {
      const url = server.url(`/?size=100000&${cue}`);
      const error = await failure(get(url), 'TRUNCATED');
      expect([error.url, error.status, error.headers?.has('date')]).toEqual([url, 200, true]);
    },
  );

  test('an upload that goes on after an early head is not idle', async () => {
    server.route('/early', (request, response) => {
      response.writeHead(200).write('a');
      request.resume().on('end', () => response.end('b'));
    });
    async function* slowly() {
      for (let i = 0; i < 12; i++) yield await sleep(50, 'x');
    }
    const response = await get(server.url('/early'), { method: 'POST', body: slowly(), idleTimeoutMs: 400 });
    expect(response.text()).toBe('ab');
  });

  test('a close before any reply is RESET, and is not sent again', async () => {
    await failure(get(server.url('/?reset')), 'RESET');
    expect(server.hits()).toBe(1);
  });

  test.each([
    ['stall=head', 'headersTimeoutMs', 'HEADERS_TIMEOUT'],
    ['size=9&stall=body&at=3', 'idleTimeoutMs', 'IDLE_TIMEOUT'],
    ['size=999&coding=gzip&stall=body&at=30', 'idleTimeoutMs', 'IDLE_TIMEOUT'],
    ['size=99999&drip=5', 'totalTimeoutMs', 'TOTAL_TIMEOUT'],
  ])('%s ends by %s', async (cue, option, code) => {
    expect((await failure(get(server.url(`/?${cue}`), { [option]: 60 }), code)).message).toContain(option);
    await until(() => server.active === 0);
  });

  test.each(['', '&chunked', '&coding=gzip'])('`maxBytes` is exact (%s)', async (cue) => {
    const url = server.url(`/?size=100000${cue}`);
    expect((await get(url, { maxBytes: 100000 })).body.length).toBe(100000);
    expect((await failure(get(url, { maxBytes: 99999 }), 'TOO_LARGE')).status).toBe(200);
  });

  test('a body that fits in no buffer is refused, whatever `maxBytes` says', async () => {
    const url = server.url(`/?size=${2 ** 32 + 1}&stall=body`);
    expect((await failure(get(url, { maxBytes: Infinity }), 'TOO_LARGE')).message).toContain('streamed');
  });

  test.each(['stall=head', 'size=9&stall=body'])(
    'an abort at %s reaches the server and leaves no listener',
    async (cue) => {
      const control = new AbortController();
      const response = get(server.url(`/?${cue}`), { signal: control.signal });
      await until(() => server.active === 1);
      control.abort('enough');
      expect((await failure(response, 'ABORTED')).cause).toBe('enough');
      await until(() => server.active === 0);
      expect(getEventListeners(control.signal, 'abort')).toEqual([]);
    },
  );

  test('progress counts wire and decoded bytes, and may throw', async () => {
    let last: Progress | undefined;
    const onProgress = (progress: Progress) => {
      last = progress;
      throw new Error('ignored');
    };
    const { headers } = await get(server.url(`/?text=${'a'.repeat(5000)}&coding=gzip`), { onProgress });
    expect(last).toMatchObject({ totalBytes: Number(headers.get('content-length')), decodedBytes: 5000 });
    expect(last?.receivedBytes).toBeLessThan(100);
  });

  test('the top comes before the rest, and the body starts at byte 0', async () => {
    const response = await top(server.url('/?size=99999&bodyGate=rest&at=6000'));
    expect(sha256(response.peek)).toBe(sha256(pattern(5120)));
    server.release('rest');
    expect(sha256(await response.body.bytes())).toBe(sha256(pattern(99999)));
    expect((await top(server.url('/?text=short'))).peek).toHaveLength(5);
  });

  test.each(['', '&chunked', '&chunked&coding=gzip'])(
    'an unread body holds the server back (%s)',
    async (cue) => {
      let received = 0;
      const onProgress = (progress: Progress) => (received = progress.receivedBytes);
      const { body } = await top(server.url(`/?size=${1024 * MIB}${cue}`), { onProgress });
      await sleep(40);
      expect([received < 2 * MIB, server.active]).toEqual([true, 1]);
      const expected = pattern(3 * MIB);
      expect(sha256(await body.peek(expected.length))).toBe(sha256(expected));
      body.cancel();
      await until(() => server.active === 0);
    },
  );

  test('time that the consumer holds a body back is not idle', async () => {
    const { body } = await top(server.url('/?size=400000'), { idleTimeoutMs: 300 });
    await sleep(350);
    expect(await body.bytes()).toHaveLength(400000);
  });

  test('an abort after the top names the response, and a body that has come leaves no listener', async () => {
    const control = new AbortController();
    await top(server.url(), { signal: control.signal });
    await until(() => getEventListeners(control.signal, 'abort').length === 0);
    const { body, url } = await top(server.url('/?size=9999&stall=body&at=6000'), { signal: control.signal });
    control.abort();
    expect(await failure(body.bytes(), 'ABORTED')).toMatchObject({ url, status: 200 });
  });

  test('a cut that comes during a pause is TRUNCATED', async () => {
    const { body } = await top(server.url('/?size=99999&chunked&cut=60000&chunk=1000'));
    await until(() => server.active === 0);
    await failure(body.bytes(), 'TRUNCATED');
  });

  test('closing the pool fails an exchange, and sends nothing again', async () => {
    await get(server.url());
    const { body } = await top(server.url('/?size=99999&chunked&stall=body&at=9000'));
    await get(server.url());
    const waiting = failure(get(server.url('/wait?stall=head')), 'SHUTDOWN');
    await until(() => server.hits('/wait') === 1);
    pool.close();
    await Promise.all([waiting, failure(body.bytes(), 'SHUTDOWN')]);
  });

  test('a 103 is passed over, and a large head is read', async () => {
    const headers = Object.fromEntries(
      Array.from({ length: 120 }, (_, i) => [`x-${i}`, pattern(500, i).toString('hex')]),
    );
    server.route('/hints', (_, response) => {
      response.writeEarlyHints({ link: '</a.css>; rel=preload' });
      response.writeHead(200, headers).end('page');
    });
    const response = await get(server.url('/hints'));
    expect([response.text(), response.headers.get('x-119'), response.headers.has('link')]).toEqual([
      'page',
      headers['x-119'],
      false,
    ]);
  });

  test("a redirect's body is neither decoded nor waited for", async () => {
    for (const cue of ['size=999&stall=body', 'header=Content-Encoding:gzip', 'size=999&cut=5'])
      expect((await get(server.url(`${to('/end')}&${cue}`))).text()).toBe('/end');
    await until(() => server.active === 0);
  });
});
