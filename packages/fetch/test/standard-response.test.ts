import { createHash } from 'node:crypto';
import { describe, expect, test } from '@jest/globals';
import { pattern, sha256, startRawServer, until } from '@netweir/test-server';
import { createFetch } from '../src/index.js';
import { collectGarbage, rejectionOf, useServer } from './fixtures.js';

const t = useServer();
const sri = (algorithm, text) => `${algorithm}-${createHash(algorithm).update(text).digest('base64')}`;

describe.each([
  ["Node's fetch", globalThis.fetch],
  ['createFetch', createFetch()],
])('%s', (_, fetch) => {
  const get = (path, init?) => fetch(t.server.url(path), init);

  test('gives a real Response', async () => {
    const response = await get('/a?status=404#part');
    expect(response).toBeInstanceOf(Response);
    expect(response).toMatchObject({ status: 404, statusText: 'Not Found', ok: false, type: 'basic' });
    expect(response).toMatchObject({
      url: t.server.url('/a?status=404'),
      redirected: false,
      bodyUsed: false,
    });
    expect(await Response.prototype.text.call(response)).toBe('/a');
    expect(response.bodyUsed).toBe(true);
    expect((await rejectionOf(response.text())).name).toBe('TypeError');
    expect(() => response.clone()).toThrow();
  });

  test('keeps all that it knows in a clone of a clone', async () => {
    const response = await get('/?redirect=/there');
    const clone = response.clone().clone();
    expect(clone).toMatchObject({ url: t.server.url('/there'), redirected: true, type: 'basic' });
    expect(clone).toMatchObject({ status: 200, statusText: 'OK', ok: true });
    expect(() => clone.headers.set('a', 'b')).toThrow('immutable');
    expect([await clone.text(), await response.text()]).toEqual(['/there', '/there']);
  });

  test('has immutable headers, which can be copied, with each Set-Cookie apart', async () => {
    const response = await get('/?header=Set-Cookie:a=1&header=Set-Cookie:b=2&header=X-A:1&header=X-A:2');
    const { headers } = response;
    expect(headers).toBeInstanceOf(Headers);
    expect([headers.getSetCookie(), headers.get('X-A')]).toEqual([['a=1', 'b=2'], '1, 2']);
    for (const method of ['set', 'append', 'delete'])
      expect(() => headers[method]('x-a', '3')).toThrow('immutable');
    const copy = new Response(response.body, response);
    copy.headers.set('x-a', '3');
    expect([copy.headers.getSetCookie(), await copy.text()]).toEqual([['a=1', 'b=2'], '/']);
  });

  test.each([
    ['GET', 204],
    ['GET', 205],
    ['GET', 304],
    ['HEAD', 200],
  ])('has a null body for %s and %d', async (method, status) => {
    const response = await get(`/?status=${status}`, { method });
    expect([response.status, response.body, await response.text()]).toEqual([status, null, '']);
  });

  test('has an empty stream for an empty 200', async () => {
    const { body } = await get('/?size=0');
    expect((await body.getReader().read()).done).toBe(true);
  });

  test('shows a status and a reason that the constructor refuses', async () => {
    const reason = Buffer.from('Отказ').toString('latin1');
    const raw = await startRawServer(`HTTP/1.1 999 ${reason}\r\nX-A: \xe9\r\nContent-Length: 2\r\n\r\nno`);
    try {
      const response = await fetch(raw.url());
      for (const each of [response.clone(), response]) {
        expect(each).toMatchObject({ status: 999, statusText: 'Отказ', ok: false });
        expect([each.headers.get('x-a'), await each.text()]).toEqual(['é', 'no']);
      }
    } finally {
      await raw.close();
    }
  });

  test('decodes, and types a Blob by the header', async () => {
    const response = await get('/?size=300000&coding=gzip&header=Content-Type:a/b');
    const blob = await response.blob();
    expect([response.headers.get('content-encoding'), blob.type]).toEqual(['gzip', 'a/b']);
    expect(sha256(new Uint8Array(await blob.arrayBuffer()))).toBe(sha256(pattern(300000)));
  });

  test('streams, and stops the download when cancelled', async () => {
    const reader = (await get('/?text=abcdef&stall=body&at=3')).body.getReader();
    expect(Buffer.from((await reader.read()).value).toString()).toBe('abc');
    const pending = reader.read();
    await reader.cancel();
    expect((await pending).done).toBe(true);
    await until(() => t.server.active === 0);
  });

  test('serves a BYOB reader to the end', async () => {
    const reader = (await get('/?size=100000')).body.getReader({ mode: 'byob' });
    const parts = [];
    for (let part; !(part = await reader.read(new Uint8Array(999))).done;) parts.push(part.value);
    expect(sha256(Buffer.concat(parts))).toBe(sha256(pattern(100000)));
  });

  test('has no size cap', async () => {
    let length = 0;
    for await (const chunk of (await get(`/?size=${130 * 2 ** 20}`)).body) length += chunk.length;
    expect(length).toBe(130 * 2 ** 20);
  });

  test('fails a cut body with a TypeError', async () => {
    const error = await rejectionOf((await get('/?size=100&cut=10')).text());
    expect(error).toMatchObject({ name: 'TypeError', message: 'terminated', cause: expect.anything() });
  });

  test('fails an unread body after an abort', async () => {
    const control = new AbortController();
    const response = await get('/', { signal: control.signal });
    control.abort();
    expect((await rejectionOf(response.text())).name).toBe('AbortError');
  });

  test('rejects `reader.closed` at an abort, with no read pending', async () => {
    const control = new AbortController();
    const reader = (await get('/?text=abcdef&stall=body&at=3', { signal: control.signal })).body.getReader();
    await reader.read();
    await collectGarbage();
    control.abort('enough');
    expect(await rejectionOf(reader.closed)).toBe('enough');
    await until(() => t.server.active === 0);
  });

  test.each(['', 'abc'])(
    'rejects `reader.closed` at a cut, with "%s" unread and no read pending',
    async (sent) => {
      let cut;
      t.server.route('/cut', (_, response) => {
        response.writeHead(200).write(sent);
        cut = () => response.destroy();
      });
      const reader = (await get('/cut')).body.getReader();
      await collectGarbage();
      cut();
      expect(await rejectionOf(reader.closed)).toMatchObject({ name: 'TypeError', message: 'terminated' });
    },
  );

  test('can be copied through its constructor', async () => {
    const response = await get('/a?status=404');
    expect(await new response.constructor().text()).toBe('');
    const copy = new response.constructor(response.body, response);
    expect([copy.status, await copy.text()]).toEqual([404, '/a']);
  });

  test.each([
    [sri('sha256', 'abc'), 'abc'],
    [`sha256-short ${sri('sha512', 'abc')}`, 'abc'],
    [`${sri('sha256', 'other')} ${sri('sha512', 'abc')}`, 'abc'],
    [`md5-unknown ${sri('sha384', 'abc')}`, 'abc'],
    ['md5-unknown', 'abc'],
    [sri('sha256', 'other'), 'TypeError'],
    [`${sri('sha256', 'abc')} ${sri('sha512', 'other')}`, 'TypeError'],
    ['sha256-short', 'TypeError'],
  ])('checks integrity before it resolves (%#)', async (integrity, expected) => {
    const outcome = await get('/?text=abc&coding=gzip', { integrity }).then(
      (response) => response.text(),
      (error) => error.name,
    );
    expect(outcome).toBe(expected);
  });

  test('keeps a body whose Response is held through garbage collection', async () => {
    const response = await get('/kept');
    const clone = response.clone();
    await collectGarbage();
    expect([await clone.text(), await response.text()]).toEqual(['/kept', '/kept']);
  });
});
