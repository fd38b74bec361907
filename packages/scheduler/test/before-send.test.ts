import { setTimeout as sleep } from 'node:timers/promises';
import { startRawServer, until } from '@netweir/test-server';
import { CookieJar } from 'tough-cookie';
import { Fetcher } from '../src/index.js';
import { codeOf, expectAtRest, owned, serve, setUp } from './harness.js';

const to = (url, status = 302) => `/hop?status=${status}&redirect=${encodeURIComponent(url)}`;

test.each(['http', 'h2'])(
  'over %s, each hop and try is signed anew, and only at its own origin',
  async (protocol) => {
    let nonce = 0;
    const beforeSend = ({ headers, method, url, attempt }) =>
      headers.append('x-signature', `${++nonce} ${method} ${new URL(url).pathname} ${attempt}`);
    const { server, get } = await setUp({ beforeSend }, { protocol });
    const other = await serve();
    await get(to(`/flaky?status=502&times=1&redirect=${encodeURIComponent(other.url('/away'))}`));
    await get(to(other.url('/away')));
    expect(server.requests.map(({ headers }) => headers['x-signature'])).toEqual([
      '1 GET /hop 0',
      '2 GET /flaky 0',
      '3 GET /flaky 1',
      '4 GET /hop 0',
    ]);
    expect(other.requests.at(-1).headers['x-signature']).toBeUndefined();
  },
);

test('a hop is signed once it has its slot, with its cookies and the bytes of its body', async () => {
  const cookieJar = new CookieJar();
  const signed = [];
  const beforeSend = ({ headers, body }) => signed.push([headers.get('Cookie'), body?.toString()]);
  const { server, get } = await setUp({ globalSlots: 1, cookieJar, beforeSend });
  const all = [get('/login?gate=g&header=Set-Cookie:id=1'), get('/a', { method: 'POST', json: { a: 1 } })];
  await until(() => server.hits() === 1);
  expect(signed).toHaveLength(1);
  server.release('g');
  await Promise.all(all);
  expect(signed[1]).toEqual(['id=1', '{"a":1}']);
});

test('a hop that is sent again after a stale connection gets a new signature', async () => {
  const heads = [];
  const server = owned(
    await startRawServer((socket, head) => {
      if (heads.push(head) === 2) socket.destroy();
      else socket.write('HTTP/1.1 200 OK\r\nContent-Length: 0\r\n\r\n');
    }),
  );
  let nonce = 0;
  const fetcher = owned(
    new Fetcher({ retries: 0, beforeSend: (hop) => hop.headers.set('X-Nonce', ++nonce) }),
  );
  await fetcher.fetch(server.url('/'));
  await fetcher.fetch(server.url('/'));
  expect(heads.map((head) => /X-Nonce: (\d)/.exec(head)?.[1])).toEqual(['1', '2', '3']);
});

test("the Fetcher's hook runs first, then the request's", async () => {
  const step = (name) => async (hop) => hop.headers.append('x-steps', await sleep(1, name));
  const { get } = await setUp({ beforeSend: step('fetcher') });
  expect((await get('/?echo', { beforeSend: step('request') })).json().headers['x-steps']).toBe(
    'fetcher, request',
  );
});

test('signed requests share no answer, unless `coalesce` is true', async () => {
  const { server, get } = await setUp({ beforeSend() {} });
  await Promise.all([get('/a'), get('/a'), get('/b', { coalesce: true }), get('/b', { coalesce: true })]);
  expect([server.hits('/a'), server.hits('/b')]).toEqual([2, 1]);
});

describe.each([
  ['one slot', { globalSlots: 1 }],
  ['one slot for each origin', { h1PerOrigin: 1 }],
  ['one connection', { maxConnections: 1 }],
  ['one slot and a rate', { globalSlots: 1, rateLimit: { requests: 1, perMs: 5 } }],
])('with %s', (_, config) => {
  test('a hook may fetch through the same Fetcher, at any depth, and the limit still holds', async () => {
    async function beforeSend({ url, headers }) {
      const depth = Number(new URL(url).searchParams.get('depth'));
      if (depth === 2) return;
      await sleep(1);
      const tokens = await Promise.all([1, 2].map(() => get(`/token?delay=2&depth=${depth + 1}`)));
      headers.set('x-token', tokens[0].text());
    }
    const { server, fetcher, get } = await setUp({ ...config, beforeSend });
    const pages = await Promise.all([1, 2, 3].map((i) => get(`/${i}?echo`)));
    expect(pages.map((page) => page.json().headers['x-token'])).toEqual(Array(3).fill('/token'));
    expect([server.hits(), server.peak]).toEqual([21, 1]);
    await fetcher.close();
    await expectAtRest(fetcher);
  });
});

test("a hook's fetch does not join one that waits behind the hook", async () => {
  const { get } = await setUp({ globalSlots: 1 });
  const beforeSend = async (hop) =>
    hop.headers.set('x-token', (await sleep(5).then(() => get('/token'))).text());
  const [page] = await Promise.all([get('/?echo', { beforeSend }), get('/token')]);
  expect(page.json().headers['x-token']).toBe('/token');
});

test('a stream that a hook leaves unread does not keep the slot from the hook', async () => {
  const { get, stream } = await setUp({ globalSlots: 1 });
  const kept = [];
  const beforeSend = async () => void kept.push(await stream('/key?size=3000000'));
  expect((await get('/a', { beforeSend })).status).toBe(200);
  kept[0].cancel();
});

test('hooks that share one fetch go on when the request whose hook began it is cancelled', async () => {
  const { fetcher, get } = await setUp({ globalSlots: 1 });
  let token;
  const beforeSend = () => (token ??= sleep(20).then(() => get('/token')));
  const all = [codeOf(get('/a', { beforeSend, ref: 1 })), codeOf(get('/b', { beforeSend }))];
  fetcher.cancelRef(1);
  expect(await Promise.all(all)).toEqual(['ABORTED', 'resolved']);
});

test('a hop that has had to wait for the rate after it was signed is signed again', async () => {
  const ready = sleep(450);
  const signedAt = [];
  const beforeSend = (hop) => ready.then(() => hop.headers.set('x-signed', signedAt.push(performance.now())));
  const { get } = await setUp({ originIntervalMs: 400, beforeSend });
  const pages = await Promise.all([get('/1?echo'), get('/2?echo')]);
  const [first, second] = pages.map((page) => signedAt[page.json().headers['x-signed'] - 1]);
  expect(Math.abs(second - first)).toBeGreaterThan(350);
});

test('hooks that fetch from their own origin get their turn under a tight rate', async () => {
  const beforeSend = async ({ url }) => url.endsWith('/key') || get('/key');
  const { server, get } = await setUp({ rateLimit: { requests: 1, perMs: 120 }, beforeSend });
  await Promise.all([get('/a'), get('/b')]);
  expect(server.hits()).toBe(4);
});

test('a write that another origin sends back is not signed', async () => {
  const { server, get } = await setUp({ beforeSend: (hop) => hop.headers.set('x-signature', 's') });
  const other = await serve();
  const path = to(other.url(to(server.url('/?echo'), 307)), 307);
  const signatureOf = async (method) => (await get(path, { method })).json().headers['x-signature'];
  expect([await signatureOf('GET'), await signatureOf('DELETE')]).toEqual(['s', undefined]);
});

test('a hook that hangs ends in a timeout, or at a cancel, and nothing is sent', async () => {
  const { server, fetcher, get } = await setUp({ beforeSend: () => new Promise(() => {}) });
  const cancelled = codeOf(get('/a', { ref: 1 }));
  fetcher.cancelRef(1);
  const error = await get('/a', { headersTimeoutMs: 30 }).catch((thrown) => thrown);
  expect(error.reason).toBe('`beforeSend` did not finish within `headersTimeoutMs`, 30 ms');
  expect([error.code, await cancelled, await codeOf(get('/a', { totalTimeoutMs: 30 }))]).toEqual([
    'HEADERS_TIMEOUT',
    'ABORTED',
    'TOTAL_TIMEOUT',
  ]);
  expect(server.hits()).toBe(0);
  await expectAtRest(fetcher);
});

test.each([
  ['throws', () => JSON.parse('{')],
  ['rejects', () => Promise.reject(new Error('no key'))],
  ['returns new headers', () => ({ headers: { a: '1' } })],
  ['resolves to new headers', async () => new Headers({ a: '1' })],
  ['sets a line break', (hop) => hop.headers.set('a', '1\r\nb: 2')],
  ['sets no value', (hop) => hop.headers.set('a', undefined)],
  ['assigns to a header', (hop) => void (hop.headers.a = '1')],
  ['changes the URL', (hop) => void (hop.url = '/b')],
])('a hook that %s fails its request by name, and nothing is sent', async (_, beforeSend) => {
  const { server, fetcher, get } = await setUp();
  const error = await get('/a', { beforeSend }).catch((thrown) => thrown);
  expect([error.code, error.message, server.hits()]).toEqual([
    'INVALID_REQUEST',
    expect.stringContaining('`beforeSend`'),
    0,
  ]);
  await expectAtRest(fetcher);
});
