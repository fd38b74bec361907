import { constants, type ServerHttp2Stream } from 'node:http2';
import type { Socket } from 'node:net';
import { addAbortSignal } from 'node:stream';
import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, test } from '@jest/globals';
import { pattern, seededRandom, sha256, until } from '@netweir/test-server';
import { failure, get, never, outcome, serve, streamOf, to, top, turn } from './harness.js';
import {
  data,
  end,
  frame,
  goaway,
  head,
  reset,
  serveFrames,
  serveStreams,
  trailers,
  whole,
} from './http2-servers.js';

const { NGHTTP2_CANCEL, NGHTTP2_REFUSED_STREAM, NGHTTP2_HTTP_1_1_REQUIRED } = constants;
const BODY = pattern(60_000);
const CODES = Array.from({ length: 14 }, (_, code) => code);

test('requests that start together share one session, within its stream limit', async () => {
  const server = await serve({ protocol: 'h2', maxConcurrentStreams: 3 });
  const paths = Array.from({ length: 40 }, (_, i) => `/${i}`);
  expect(
    await Promise.all(
      paths.map((path) => outcome(get(server.url(`${path}?delay=1`), { method: 'POST', body: 'a' }))),
    ),
  ).toEqual(paths);
  expect([server.connections, server.peak <= 3, server.hits()]).toEqual([1, true, 40]);
});

test('`http2: false` keeps to HTTP/1.1', async () => {
  const server = await serve({ protocol: 'h2' });
  await get(server.url());
  expect((await get(server.url(), { http2: false })).httpVersion).toBe('1.1');
});

describe('GOAWAY', () => {
  test('lets accepted streams run on, and later ones take a new session', async () => {
    const server = await serve({ protocol: 'h2' });
    const accepted = ['gate=go', 'bodyGate=go&at=9&chunked'].map((cue) =>
      get(server.url(`/?size=99999&${cue}`)),
    );
    await until(() => server.active === 2);
    server.goaway();
    expect((await get(server.url('/later'), { method: 'POST', body: 'a' })).text()).toBe('/later');
    server.release('go');
    for (const { body } of await Promise.all(accepted)) expect(sha256(body)).toBe(sha256(pattern(99999)));
    expect([server.connections, server.hits()]).toEqual([2, 3]);
    await until(() => server.openConnections === 1);
  });

  test.each([0, 2, 11])('with code %d gets a POST that it left out sent again', async (code) => {
    const server = await serveFrames((id, hit) => (hit === 1 ? [goaway(0, code)] : whole(id)));
    expect(await outcome(get(server.url, { method: 'POST', body: 'a' }))).toBe('fine');
  });

  test('with an error never gets an accepted POST sent again', async () => {
    const server = await serveFrames((id, hit) => (hit === 2 ? [goaway(id, 2)] : whole(id)));
    await get(server.url);
    await failure(get(server.url, { method: 'POST', body: 'a' }), 'RESET');
    expect(server.hits).toBe(2);
  });
});

describe('a reset', () => {
  test.each(CODES)('with code %d in a body is TRUNCATED, with a length or without', async (code) => {
    for (const record of [{}, { 'content-length': 99999 }]) {
      const server = await serveFrames((id) => [head(id, record), data(id, BODY), reset(id, code)]);
      await failure(get(server.url), 'TRUNCATED');
      await failure(
        top(server.url).then(({ body }) => body.bytes()),
        'TRUNCATED',
      );
      expect(server.hits).toBe(2);
    }
  });

  test.each(CODES)('with code %d before the head sends a POST again only if that is safe', async (code) => {
    const server = await serveFrames((id, hit) => (hit === 1 ? [reset(id, code)] : whole(id)));
    const expected =
      { 1: 'PROTOCOL', [NGHTTP2_REFUSED_STREAM]: 'fine', [NGHTTP2_HTTP_1_1_REQUIRED]: 'old' }[code] ??
      'RESET';
    expect(await outcome(get(server.url, { method: 'POST', body: 'a' }))).toBe(expected);
  });

  test('that refuses every stream ends in RESET after one resend', async () => {
    const server = await serveFrames((id) => [reset(id, NGHTTP2_REFUSED_STREAM)]);
    await failure(get(server.url, { method: 'POST', body: streamOf('a') }), 'RESET');
    expect(server.hits).toBe(2);
    await Promise.all(Array.from({ length: 10 }, () => failure(get(server.url), 'RESET')));
    expect(server.hits).toBe(22);
  });

  test.each([0, NGHTTP2_CANCEL])('with code %d after an early reply only ends the upload', async (code) => {
    const server = await serveFrames((id) => [head(id), data(id, BODY), end(id), reset(id, code)]);
    async function* endless() {
      for (;;) yield await turn().then(() => 'a');
    }
    const { body } = await top(server.url, { method: 'POST', body: endless() });
    await sleep(10);
    expect(sha256(await body.bytes())).toBe(sha256(BODY));
  });
});

const LOSSES: [string, (socket: Socket, raw: Socket) => unknown][] = [
  ['a close', (socket) => socket.end()],
  ['a TCP reset', (_, raw) => raw.resetAndDestroy()],
  ['GOAWAY and a close', (socket) => socket.end(goaway(1))],
  [
    'GOAWAY and a TCP reset',
    (socket, raw) => socket.write(goaway(1), () => setTimeout(() => raw.resetAndDestroy(), 10)),
  ],
  ['GOAWAY with an error', (socket) => socket.write(goaway(1, 2))],
];

describe.each(LOSSES)('a session lost by %s', (_, lose) => {
  async function readAfterLoss(frames: (id: number) => Buffer[], paused: boolean) {
    const server = await serveFrames(frames);
    const { body } = await top(server.url);
    const reading = paused ? undefined : body.bytes();
    reading?.catch(() => {});
    await sleep(10).then(turn).then(turn);
    lose(server.peer, server.sockets[0]);
    await sleep(30);
    return sha256(await (reading ?? body.bytes()));
  }

  test.each([true, false])('cuts an unfinished body (paused: %s)', async (paused) => {
    for (const record of [{}, { 'content-length': 99999 }])
      await failure(
        readAfterLoss((id) => [head(id, record), data(id, BODY)], paused),
        'TRUNCATED',
      );
  });

  test('loses nothing of a finished body that is paused', async () => {
    for (const record of [{}, { 'content-length': BODY.length }])
      expect(await readAfterLoss((id) => [head(id, record), data(id, BODY), end(id)], true)).toBe(
        sha256(BODY),
      );
  });
});

test('a session that has served and closes without a reply gets a GET sent again, and no POST', async () => {
  const server = await serveFrames((id, _, socket) =>
    id === 1 ? whole(id) : (setImmediate(() => socket.end()), []),
  );
  await get(server.url);
  expect(await outcome(get(server.url))).toBe('fine');
  await failure(get(server.url, { method: 'POST' }), 'RESET');
  expect(server.hits).toBe(4);
});

test('an end that comes before the length is a failure, and spoils no later request', async () => {
  const server = await serveFrames((id, hit) =>
    hit === 1 ? [head(id, { 'content-length': 99999 }), data(id, BODY), end(id)] : whole(id),
  );
  // These versions end the whole session, and Node does not report it.
  const silent = /^1\.6[78]\./.test(process.versions.nghttp2!);
  await failure(
    get(server.url, { idleTimeoutMs: silent ? 100 : undefined }),
    silent ? 'IDLE_TIMEOUT' : 'TRUNCATED',
  );
  expect(await outcome(get(server.url))).toBe('fine');
});

test('a session that has fallen silent takes no further request', async () => {
  const server = await serveFrames((id, hit) => (hit === 2 ? [] : whole(id)));
  await get(server.url);
  await failure(get(server.url, { headersTimeoutMs: 100 }), 'HEADERS_TIMEOUT');
  expect([await outcome(get(server.url)), server.sockets.length]).toEqual(['fine', 2]);
});

test('trailers during a pause lose no data', async () => {
  const server = await serveFrames((id) => [head(id), data(id, BODY), trailers(id)]);
  const { body, headers } = await top(server.url);
  await get(server.url);
  expect([sha256(await body.bytes()), headers.has('x-sum')]).toEqual([sha256(BODY), false]);
});

test('paused streams that hold more than the session window stall no sibling', async () => {
  const server = await serve({ protocol: 'h2' });
  const url = server.url(`/?size=${2 ** 21}`);
  const paused = await Promise.all(Array.from({ length: 18 }, () => top(url)));
  const expected = sha256(pattern(2 ** 21));
  expect(sha256((await get(url)).body)).toBe(expected);
  for (const { body } of paused.slice(-2)) expect(sha256(await body.bytes())).toBe(expected);
  expect(server.connections).toBe(1);
});

test('a head past the limit fails with an error that says so', async () => {
  const headers = Object.fromEntries(Array.from({ length: 300 }, (_, i) => [`x-${i}`, 'a'.repeat(1000)]));
  const server = await serveStreams((stream) => stream.respond(headers, { endStream: true }), {
    maxSendHeaderBlockLength: 2 ** 20,
  });
  expect((await failure(get(server.url), 'PROTOCOL')).message).toContain('head');
});

test.each([
  ['no body', () => undefined],
  ['a body held by flow control', () => pattern(200_000)],
  ['an unfinished stream', () => streamOf('a', never)],
])('a request with %s is abandoned with CANCEL, and its upload is not ended', async (_, body) => {
  const streams: ServerHttp2Stream[] = [];
  const server = await serveStreams((stream) => streams.push(stream.pause()));
  const control = new AbortController();
  const response = get(server.url, { method: 'POST', body: body(), signal: control.signal });
  await until(() => streams.length === 1);
  control.abort();
  await failure(response, 'ABORTED');
  await until(() => streams[0].closed);
  expect(streams[0].rstCode).toBe(NGHTTP2_CANCEL);
});

test('streams abandoned at any moment, on both sides, harm neither their siblings nor the process', async () => {
  const random = seededRandom(4);
  const server = await serveStreams(
    (stream) => {
      if (stream.closed || stream.destroyed) return;
      stream.resume().respond({}, { waitForTrailers: true });
      stream.on('wantTrailers', () => stream.sendTrailers({ a: 'b' })).end(BODY);
      if (random() < 0.1) addAbortSignal(AbortSignal.abort(), stream);
    },
    { settings: { maxConcurrentStreams: 4 } },
  );
  const outcomes = new Set<string>();
  async function client() {
    for (let i = 0; i < 40; i++) {
      const control = new AbortController();
      const body = [undefined, 'a', pattern(200_000), streamOf('a', turn)][i % 4];
      const onProgress = () => random() < 0.1 && control.abort();
      const result = outcome(get(server.url, { method: 'PUT', body, signal: control.signal, onProgress }));
      while (random() < 0.8) await turn();
      if (random() < 0.5) control.abort();
      const text = await result;
      outcomes.add(
        text === BODY.toString('latin1') ? 'whole' : /^[A-Z_]+$/.test(text) ? text : `${text.length} bytes`,
      );
    }
  }
  await Promise.all(Array.from({ length: 8 }, client));
  expect([...outcomes].filter((kind) => !['RESET', 'TRUNCATED'].includes(kind)).sort()).toEqual([
    'ABORTED',
    'whole',
  ]);
});

test('more cancels than a session can take harm no sibling', async () => {
  const server = await serve({ protocol: 'h2' });
  const sibling = outcome(get(server.url('/sibling?gate=go'), { method: 'POST' }));
  async function client() {
    for (let i = 0; i < 70; i++) {
      const control = new AbortController();
      await failure(
        get(server.url('/?size=9&stall=body&at=1'), {
          signal: control.signal,
          onProgress: () => control.abort(),
        }),
        'ABORTED',
      );
    }
  }
  await Promise.all(Array.from({ length: 16 }, client));
  server.release('go');
  expect(await sibling).toBe('/sibling');
  await until(() => server.openConnections <= 1);
});

describe('a body of one-byte frames', () => {
  const drops = (id: number, bytes: Uint8Array) =>
    Buffer.concat([...bytes].map((byte) => frame(0, 0, id, Buffer.of(byte))));

  test('is gathered during a pause, and loses nothing', async () => {
    const server = await serveFrames((id) => [head(id), drops(id, BODY), trailers(id)]);
    const { body } = await top(server.url);
    await get(server.url);
    const chunks: Uint8Array[] = [];
    for await (const chunk of body) chunks.push(chunk);
    expect(sha256(Buffer.concat(chunks))).toBe(sha256(BODY));
    expect(chunks.length).toBeLessThan(BODY.length / 4);
  });

  test('can be cancelled with no harm to a sibling or a later request', async () => {
    const server = await serveFrames((id, hit) => {
      if (hit === 2) return [head(id), drops(id, BODY.subarray(0, 15_000)), ...whole(1)];
      return hit === 1 ? [] : whole(id);
    });
    const options = { method: 'POST', headersTimeoutMs: 3000 };
    const sibling = outcome(get(server.url, options));
    (await top(server.url)).body.cancel();
    expect([await sibling, await outcome(get(server.url, options))]).toEqual(['fine', 'fine']);
  });
});

test('redirects with short bodies wear no session out', async () => {
  const server = await serve({ protocol: 'h2' });
  const url = server.url(to(to(to(to(to('/end'))))));
  for (let i = 0; i < 2; i++) await Promise.all(Array.from({ length: 20 }, () => get(url)));
  expect(server.connections).toBe(1);
});
