import { brotliDecompressSync, gunzipSync, inflateSync } from 'node:zlib';
import { afterEach, beforeEach, describe, expect, test } from '@jest/globals';
import { certificates, pattern, sha256, startServer, until } from '../src/index.js';
import { send } from './client.js';

describe.each(['http', 'https', 'h2'])('over %s', (protocol) => {
  let server;
  beforeEach(async () => void (server = await startServer({ protocol, host: '127.0.0.7' })));
  afterEach(() => server.close());
  const start = (path, options = {}) =>
    send(server.url(path), { h2: protocol === 'h2', ...server.tls, ...options });
  const get = (path, options = {}) => start(path, options).done;

  test('size sends the pattern with its length', async () => {
    const reply = await get('/?size=300001&seed=3');
    expect(reply.headers['content-length']).toBe('300001');
    expect(sha256(reply.body)).toBe(sha256(pattern(300001, 3)));
    expect(reply.complete).toBe(true);
  });

  test('head cues combine', async () => {
    const reply = await get('/a?redirect=/b&header=Set-Cookie:a=1&header=set-cookie:b=2&chunked');
    expect(reply).toMatchObject({ status: 302, headers: { location: '/b', 'set-cookie': ['a=1', 'b=2'] } });
    expect(reply.headers['content-length']).toBeUndefined();
    expect(String(reply.body)).toBe('/a');
    expect((await get('/?size=9', { method: 'HEAD' })).headers['content-length']).toBe('9');
    expect(await get('/?status=204')).toMatchObject({ status: 204, complete: true });
  });

  test.each(['', '&chunked'])('codings stack%s', async (more) => {
    const reply = await get(`/?text=hello&coding=gzip,deflate,br${more}`);
    expect(reply.headers['content-encoding']).toBe('gzip, deflate, br');
    expect(String(gunzipSync(inflateSync(brotliDecompressSync(reply.body))))).toBe('hello');
  });

  test('gates hold the head, then the body, also across a GOAWAY', async () => {
    const reply = start('/?text=abcdef&gate=head&bodyGate=rest&at=2&drip=1');
    await until(() => server.active === 1);
    await get('/other');
    expect([reply.status, server.peak]).toEqual([undefined, 2]);
    server.release('head');
    await until(() => String(reply.body) === 'ab');
    server.goaway();
    server.release('rest');
    expect(String((await reply.done).body)).toBe('abcdef');
    await until(() => server.active === 0 && server.openConnections === 0);
  });

  test.each([0, 10, 100_000])('cut=%i delivers the head and that many bytes', async (cut) => {
    for (const more of ['', '&chunked']) {
      const reply = await get(`/?size=200000&cut=${cut}${more}`);
      expect([reply.status, reply.body.length, reply.complete]).toEqual([200, cut, false]);
    }
  });

  test('a stall lasts until the server closes', async () => {
    const [head, body] = [start('/?stall=head'), start('/?stall=body')];
    await until(() => server.active === 2 && body.status === 200);
    await server.close();
    await Promise.all([head.done, body.done]);
    expect([head.status, body.body.length]).toEqual([undefined, 0]);
  });

  test('times limits a fault to the first hits of one URL', async () => {
    const statuses = [];
    for (const path of ['/?reset&times=1', '/?status=503&times=2']) {
      for (let i = 0; i < 3; i++) statuses.push((await get(path)).status);
    }
    expect(statuses).toEqual([undefined, 200, 200, 503, 503, 200]);
    expect([server.hits(), server.hits('/'), server.hits(server.url('/?reset&times=1'))]).toEqual([6, 6, 3]);
  });

  test('echo describes a request with a large head', async () => {
    const headers = { a: 'a'.repeat(40_000), b: 'b'.repeat(40_000) };
    const reply = await get('/?echo', { method: 'PUT', body: 'é', headers });
    expect(JSON.parse(reply.body)).toMatchObject({
      method: 'PUT',
      headers,
      body: 'é',
      bodySha256: sha256('é'),
    });
  });

  test('a route replaces the cues, and a bad cue is a 500 that names it', async () => {
    server.route('/mine', (_, response) => response.end('routed'));
    expect(String((await get('/mine?status=404')).body)).toBe('routed');
    const reply = await get('/?size=big');
    expect([reply.status, String(reply.body)]).toEqual([500, expect.stringContaining('size')]);
  });
});

test('requestClientCert admits only the client certificate', async () => {
  const { ca, client } = await certificates();
  const server = await startServer({ protocol: 'https', requestClientCert: true });
  const without = await send(server.url(), { ca }).done;
  const withIt = await send(server.url(), { ca, ...client, servername: 'a.netweir.test' }).done;
  await server.close();
  expect([without.status, withIt.status]).toEqual([undefined, 200]);
});

test('the pattern depends on position and seed', () => {
  expect(pattern(10, 1, 7)).toEqual(pattern(17, 1).subarray(7));
  expect(pattern(8, 1)).not.toEqual(pattern(8, 2));
  expect(new Set(new Int32Array(pattern(40_000).buffer)).size).toBe(10_000);
});
