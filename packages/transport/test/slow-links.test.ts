import type { ServerHttp2Stream } from 'node:http2';
import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, test } from '@jest/globals';
import { until } from '@netweir/test-server';
import { Http2Window } from '../src/protocol/http2-window.js';
import { across, failure, get, outcome, serve, top } from './harness.js';
import { serveStreams } from './http2-servers.js';

const MIB = 2 ** 20;

describe('a silent HTTP/2 stream', () => {
  test('that waits its turn on a busy link does not time out', async () => {
    let turn = Promise.resolve();
    const server = await serveStreams((stream) => {
      stream.respond({ 'content-length': 600_000 });
      turn = turn.then(() => new Promise((sent) => stream.end(Buffer.alloc(600_000), () => sent())));
    });
    const far = await across(server.url, { rttMs: 20, bytesPerSecond: 1e6 });
    const all = [1, 2, 3].map(() => get(far.url(), { idleTimeoutMs: 700 }));
    expect((await Promise.all(all)).map(({ body }) => body.length)).toEqual([600_000, 600_000, 600_000]);
  });

  test('whose upload shares a slow link with others does not time out', async () => {
    const far = await across((await serve({ protocol: 'h2' })).origin, { bytesPerSecond: 1e6 });
    const options = { method: 'POST', body: Buffer.alloc(200_000), headersTimeoutMs: 700 };
    const all = Array.from({ length: 6 }, () => outcome(get(far.url('/a'), options)));
    expect(await Promise.all(all)).toEqual(Array(6).fill('/a'));
  });

  test('that is stuck beside a live one times out', async () => {
    const server = await serve({ protocol: 'h2' });
    const far = await across(server.origin, { rttMs: 20 });
    const live = await top(far.url('/?size=999999999&chunk=6000&drip=10'));
    const reading = outcome(live.body.bytes() as never);
    await failure(get(far.url('/?size=9&stall=body&at=1'), { idleTimeoutMs: 200 }), 'IDLE_TIMEOUT');
    live.body.cancel();
    expect(await reading).toBe('ABORTED');
  });

  test('that is stuck on a link which stays busy for ever times out in the end', async () => {
    const server = await serve({ protocol: 'h2' });
    const far = await across(server.origin, { bytesPerSecond: 2e7 });
    const control = new AbortController();
    const endless = outcome(
      get(far.url('/?size=99999999999&chunked'), { signal: control.signal, maxBytes: Infinity }),
    );
    await failure(get(far.url('/?stall=head'), { headersTimeoutMs: 50 }), 'HEADERS_TIMEOUT');
    control.abort();
    expect(await endless).toBe('ABORTED');
  });
});

test('silence on an HTTP/2 connection repeats only a read, and only if a PING goes unanswered', async () => {
  const [server, leaving] = [await serve({ protocol: 'h2' }), await serve({ protocol: 'h2' })];
  const [dying, healthy] = [await across(server.origin, {}), await across(server.origin, {})];
  const narrow = await across(server.origin, { bytesPerSecond: 8000 });
  await Promise.all([get(dying.url()), get(narrow.url())]);
  // Its PING waits behind its own upload.
  const upload = outcome(get(narrow.url('/put'), { method: 'PUT', body: Buffer.alloc(30_000) }));
  const slow = outcome(get(healthy.url('/slow?gate=go')));
  const accepted = ['GET', 'DELETE'].map((method) =>
    outcome(get(leaving.url('/accepted?gate=go'), { method })),
  );
  await until(() => leaving.hits() === 2);
  leaving.goaway();

  dying.link.silence();
  const control = new AbortController();
  const writes = ['POST', 'PUT', 'DELETE'].map((method) =>
    outcome(
      get(dying.url('/write'), { method, headers: { 'idempotency-key': 'a' }, signal: control.signal }),
    ),
  );
  expect(await Promise.all(['/a', '/b'].map((path) => outcome(get(dying.url(path)))))).toEqual(['/a', '/b']);
  expect(await outcome(get(dying.url('/later'), { method: 'POST' }))).toBe('/later');
  // The other connections have by now been silent for as long.
  await Promise.all([upload, sleep(600)]);
  for (const { release } of [server, leaving]) release('go');
  control.abort();
  expect(await Promise.all([upload, slow, ...accepted])).toEqual(['/put', '/slow', '/accepted', '/accepted']);
  expect(await Promise.all(writes)).toEqual(Array(3).fill('ABORTED'));
  expect(['/write', '/put', '/slow'].map((path) => server.hits(path))).toEqual([0, 1, 1]);
  expect([leaving.hits(), dying.connections, narrow.connections]).toEqual([2, 2, 1]);
});

(process.platform === 'linux' ? test : test.skip)(
  'an upload that is still leaving the kernel does not time out',
  async () => {
    const server = await serve();
    const far = await across(server.origin, { bytesPerSecond: 1.5e6 });
    const { status } = await get(far.url(), {
      method: 'POST',
      body: Buffer.alloc(3e6),
      headersTimeoutMs: 1000,
    });
    expect(status).toBe(200);
  },
);

describe.each(['https', 'h2'] as const)('a blocked event loop over %s', (protocol) => {
  const block = (ms: number) => Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, ms);

  test('counts against neither the connect nor the headers timeout', async () => {
    const server = await serve({ protocol });
    for (const limit of ['connectTimeoutMs', 'headersTimeoutMs']) {
      const response = get(server.url('/a'), { method: 'POST', [limit]: 300 });
      block(320);
      expect(await outcome(response)).toBe('/a');
    }
  });
});

describe('the HTTP/2 window', () => {
  test('is large on a long link, and shrinks while paused streams hold much', async () => {
    let session: ServerHttp2Stream['session'];
    let firstWindow: number | undefined;
    const content = Buffer.alloc(20 * MIB);
    const server = await serveStreams(
      (stream) => {
        ({ session } = stream);
        firstWindow ??= session!.remoteSettings.initialWindowSize;
        stream.respond();
        stream.end(content);
      },
      { maxSessionMemory: 100 },
    );
    const far = await across(server.url, { rttMs: 100 });
    const paused = await Promise.all([1, 2, 3].map(() => top(far.url())));
    expect(firstWindow).toBeGreaterThan(20 * MIB);
    await until(() => session!.remoteSettings.initialWindowSize === MIB);
    for (const { body } of paused) expect((await body.bytes()).length).toBe(content.length);
    await until(() => session!.remoteSettings.initialWindowSize! > 20 * MIB);
  });

  test('is corrected when a slow handshake made the link look long', () => {
    const window = new Http2Window(200);
    expect([window.bytes, window.update(100, 0), window.update(1, 0), window.bytes]).toEqual([
      32 * MIB,
      false,
      true,
      MIB,
    ]);
  });
});

test('cancelling a large download on a long, fast link harms no sibling', async () => {
  const server = await serve({ protocol: 'h2' });
  server.route('/large', (_, response) => response.end(Buffer.alloc(40 * MIB)));
  const far = await across(server.origin, { rttMs: 130 });
  const sibling = outcome(get(far.url('/sibling?gate=go'), { method: 'POST' }));
  (await top(far.url('/large'))).body.cancel();
  await until(() => server.active === 1);
  server.release('go');
  expect(await sibling).toBe('/sibling');
});
