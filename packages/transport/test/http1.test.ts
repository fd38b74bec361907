import type { Socket } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, test } from '@jest/globals';
import { pattern, sha256, until } from '@netweir/test-server';
import fc from 'fast-check';
import {
  failure,
  get,
  ok,
  outcome,
  pool,
  scriptedServer,
  serve,
  serveRaw,
  split,
  streamOf,
  top,
  turn,
} from './harness.js';
import { REFUSED, TOLERATED } from './odd-replies.js';

const bytesOf = (text: string) => Buffer.from(text, 'latin1');
const CHUNKED = 'HTTP/1.1 200 OK\r\nTransfer-Encoding: chunked\r\n\r\n';

describe('odd replies', () => {
  test.each(Object.entries(TOLERATED))('%s loads, whole or byte by byte', async (_, reply) => {
    const answer = await scriptedServer();
    const bytes = bytesOf(reply);
    expect(await outcome(answer([bytes], { keepAlive: true }))).toBe('hello');
    expect(await outcome(answer(split(bytes, [...bytes.keys()])))).toBe('hello');
  });

  test('they load however they are split', async () => {
    const answer = await scriptedServer();
    const loads = fc.asyncProperty(
      fc.constantFrom(...Object.values(TOLERATED)),
      fc.array(fc.nat(), { maxLength: 4 }),
      async (reply, cuts) => {
        expect(await outcome(answer(split(bytesOf(reply), cuts)))).toBe('hello');
      },
    );
    await fc.assert(loads, { seed: 1, numRuns: 200 });
  });

  test.each(Object.entries(REFUSED))(
    '%s is a PROTOCOL error that names the cause',
    async (_, [reply, words]) => {
      const server = await serveRaw(reply);
      expect((await failure(get(server.url()), 'PROTOCOL')).message).toContain(words);
      await until(() => server.openConnections === 0);
    },
  );

  test.each(['one length twice', 'chunks with bare LF', 'odd trailers', 'an unasked 100'])(
    '%s is TRUNCATED wherever it is cut',
    async (name) => {
      const answer = await scriptedServer();
      const bytes = bytesOf(TOLERATED[name]);
      for (let at = 1; at < bytes.length; at++) await failure(answer([bytes.subarray(0, at)]), 'TRUNCATED');
    },
  );

  test('repaired headers read as in a browser', async () => {
    const server = await serveRaw(
      'HTTP/1.1 200  Fine \nA: b\n  c\nB c: d\nE : \xe9\xa0 \nconstructor: x\nContent-Length: 0\n\n',
    );
    const { headers, statusText } = await get(server.url());
    expect([statusText, ...headers]).toEqual([
      'Fine',
      ['a', 'b c'],
      ['e', '\xe9\xa0'],
      ['constructor', 'x'],
      ['content-length', '0'],
    ]);
  });

  test.each([
    ['GET', '204 No Content\r\nContent-Length: 5'],
    ['GET', '304 Not Modified\r\nContent-Length: 5\r\nContent-Encoding: gzip'],
    ['GET', '304 Not Modified\r\nTransfer-Encoding: chunked'],
    ['HEAD', '200 OK\r\nContent-Length: 5'],
    ['HEAD', '200 OK\r\nTransfer-Encoding: chunked'],
  ])('%s answered with %j has no body, and spoils no later reply', async (method, head) => {
    const server = await serveRaw((socket, request) =>
      socket.write(request.includes('/next') ? ok('next') : `HTTP/1.1 ${head}\r\n\r\n`),
    );
    expect((await get(server.url(), { method })).text()).toBe('');
    expect((await get(server.url('/next'))).text()).toBe('next');
  });

  test('a head may have 256 KiB, interim ones included', async () => {
    const answer = await scriptedServer();
    const sized = (bytes: number) =>
      bytesOf(ok('', `A: ${'a'.repeat(bytes - ok('', 'A: \r\n').length)}\r\n`));
    expect((await answer([sized(256 * 1024)])).status).toBe(200);
    await failure(answer([sized(256 * 1024 + 1)]), 'PROTOCOL');
    await failure(answer([bytesOf('HTTP/1.1 103 Hint\r\n\r\n'.repeat(20_000) + ok(''))]), 'PROTOCOL');
  });

  test('a reply loads behind any number of interim heads, wherever they end', async () => {
    const answer = await scriptedServer();
    expect(await outcome(answer([bytesOf('HTTP 100\n\n'.repeat(26_000) + ok('hello'))]))).toBe('hello');
    for (let pad = 990; pad < 1010; pad++) {
      const interim = `HTTP/1.1 103 Hint\r\nA: ${'a'.repeat(pad)}\r\n\r\n`;
      expect(await outcome(answer([bytesOf(interim + ok('hello'))]))).toBe('hello');
    }
  });

  test('a second reply that nobody asked for answers no later request', async () => {
    const server = await serveRaw((socket, head) => socket.write(ok(head.split(' ')[1]) + ok('planted')));
    for (const path of ['/a', '/b', '/c']) expect((await get(server.url(path))).text()).toBe(path);
  });

  test.each(['a reset', 'closing the pool'])('%s does not end a body without a length well', async (how) => {
    let peer!: Socket;
    const server = await serveRaw((socket) =>
      (peer = socket).write(`HTTP/1.0 200 OK\r\n\r\n${'a'.repeat(6000)}`),
    );
    const rest = (await top(server.url())).body.bytes();
    if (how === 'a reset') peer.resetAndDestroy();
    else pool.close();
    await failure(rest, how === 'a reset' ? 'TRUNCATED' : 'SHUTDOWN');
  });
});

describe('a slow consumer', () => {
  const text = pattern(20_000).toString('latin1');
  test.each([
    ['a length', ok(text)],
    ['a length and Connection: close', ok(text, 'Connection: close\r\n')],
    ['chunks', `${CHUNKED}4e20\r\n${text}\r\n0\r\n\r\n`],
    ['no framing', `HTTP/1.0 200 OK\r\n\r\n${text}`],
  ])('gets all of a body with %s when the server closes during a pause', async (_, reply) => {
    for (const tls of [false, true]) {
      const server = await serveRaw(split(bytesOf(reply), [7000, 14000]), { end: true, tls });
      const { body } = await top(server.url());
      await sleep(30);
      expect(sha256(await body.bytes())).toBe(sha256(bytesOf(text)));
    }
  });

  test('of small chunks holds the server back', async () => {
    const piece = bytesOf(`10\r\n${'a'.repeat(16)}\r\n`.repeat(3000));
    let written = 0;
    const server = await serveRaw(async (socket) => {
      socket.write(CHUNKED);
      while (socket.writable) {
        await new Promise((resolve) => socket.write(piece, resolve));
        written += piece.length;
        await turn();
      }
    });
    const { body } = await top(server.url());
    for (let i = 0; i < 1000; i++) await body.next().then(turn);
    // The kernel's buffers take a few MiB.
    expect(written).toBeLessThan(24 * 2 ** 20);
  });

  test('may be resumed from inside another response', async () => {
    const server = await serve();
    const { body } = await top(server.url('/?size=999999'));
    let rest: Promise<Uint8Array> | undefined;
    await get(server.url(), { onProgress: () => (rest ??= body.bytes()) });
    expect(await rest).toHaveLength(999999);
  });
});

describe.each(['destroy', 'resetAndDestroy'] as const)('a reused socket that closes (%s)', (close) => {
  async function staleServer(connections = 1, last = '') {
    const server = await serveRaw((socket, _, index) =>
      index === 0 ? socket.write(ok('fine')) : socket.write(last, () => socket[close]()),
    );
    await Promise.all(Array.from({ length: connections }, () => get(server.url())));
    return server;
  }

  test.each(['GET', 'PUT', 'DELETE'])('gets a %s sent again, on a new connection', async (method) => {
    const server = await staleServer(3);
    expect((await get(server.url(), { method, body: method === 'PUT' ? 'a' : null })).text()).toBe('fine');
    expect([server.requests.length, server.connections]).toEqual([5, 4]);
  });

  test('never gets a POST or a spent stream sent again', async () => {
    const server = await staleServer(2);
    await failure(get(server.url(), { method: 'POST', body: 'a' }), 'RESET');
    await failure(get(server.url(), { method: 'PUT', body: streamOf('a') }), 'RESET');
    expect(server.requests).toHaveLength(4);
  });

  test('after a byte of the reply gets nothing sent again', async () => {
    const server = await staleServer(1, 'HTT');
    await failure(get(server.url()), 'TRUNCATED');
    expect(server.requests).toHaveLength(2);
  });
});

test('a POST is not lost on a connection that the last reply has ended', async () => {
  const server = await serveRaw(ok('fine', 'Connection: Close\r\n'), { end: true });
  for (let i = 0; i < 3; i++)
    expect((await get(server.url(), { method: 'POST', body: streamOf('a') })).text()).toBe('fine');
  expect(server.requests).toHaveLength(3);
});

test('a connection that the server closes while idle leaves the pool', async () => {
  const server = await serveRaw(ok('fine'), { end: true });
  await get(server.url());
  await until(() => pool.stats().connections === 0);
  expect(server.connections).toBe(1);
});
