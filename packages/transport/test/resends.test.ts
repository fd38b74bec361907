import { describe, expect, test } from '@jest/globals';
import { failure, get, ok, outcome, serve, serveRaw, streamOf } from './harness.js';
import { frame, goaway, head, reset, serveFrames, whole } from './http2-servers.js';

describe('a server that refuses everything', () => {
  test.each([0, 2 ** 31 - 1])('by GOAWAY %d gets one more handshake', async (lastId) => {
    const server = await serveFrames((id) => [goaway(lastId), reset(id, 7)]);
    await failure(get(server.url), 'RESET');
    expect(server.sockets).toHaveLength(2);
  });

  test('after it has served gets one more request', async () => {
    const server = await serveFrames((id, hit) => (hit === 1 ? whole(id) : [reset(id, 7)]));
    await get(server.url);
    await failure(get(server.url), 'RESET');
    expect(server.hits).toBe(3);
  });
});

test('a server that takes one request on each session serves them all', async () => {
  const server = await serveFrames((id) => (id === 1 ? [goaway(1), ...whole(1)] : []));
  const all = Array.from({ length: 6 }, () =>
    outcome(get(server.url, { method: 'POST', body: streamOf('a') })),
  );
  expect(await Promise.all(all)).toEqual(Array(6).fill('fine'));
});

describe('an HTTP/2 reply with a connection header', () => {
  const leaky = () => serveFrames((id) => [head(id, { upgrade: 'h2,h2c' }), frame(0, 1, id)]);

  test('is fetched over HTTP/1.1, as later requests to that origin are', async () => {
    const server = await leaky();
    expect(await outcome(get(server.url))).toBe('old');
    expect([await outcome(get(server.url, { method: 'POST' })), server.hits]).toEqual(['old', 1]);
  });

  test('fails a POST, which the server has acted on, but not the next one', async () => {
    const server = await leaky();
    await failure(get(server.url, { method: 'POST' }), 'PROTOCOL');
    expect(await outcome(get(server.url, { method: 'POST' }))).toBe('old');
  });
});

test('HTTP/2 is tried again where HTTP/1.1 does not work either', async () => {
  const server = await serve({ protocol: 'h2' });
  server.route('/odd', (request) =>
    'stream' in request ? request.stream.close(1) : request.socket.destroy(),
  );
  await failure(get(server.url('/odd')), 'RESET');
  expect((await get(server.url())).httpVersion).toBe('2');
});

test('a 421 is sent again on a new HTTP/2 session, which later requests use', async () => {
  const server = await serve({ protocol: 'h2' });
  for (const path of ['/', '/?status=421&times=1', '/'])
    expect((await get(server.url(path))).status).toBe(200);
  expect(server.connections).toBe(2);
});

test('a 304 with a length keeps its header and its connection', async () => {
  const server = await serveRaw('HTTP/1.1 304 Not Modified\r\nContent-Length: 5\r\n\r\n');
  for (let i = 0; i < 3; i++) expect((await get(server.url())).headers.get('content-length')).toBe('5');
  expect(server.connections).toBe(1);
});

test('over HTTP/1.1 every header name keeps the case that it was given', async () => {
  const server = await serveRaw(ok(''));
  const headers = { HOST: 'a.test', 'Content-Length': '1', Connection: 'keep-alive', 'X-aB': 'host: c' };
  await get(server.url(), { method: 'POST', body: 'a', headers });
  await get(server.url());
  expect(server.requests[0].split('\r\n')).toEqual(
    expect.arrayContaining(Object.entries(headers).map((one) => one.join(': '))),
  );
  expect(server.requests[1]).toContain('\r\nhost: 127');
});
