import { getEventListeners } from 'node:events';
import { readFile } from 'node:fs/promises';
import { describe, expect, test } from '@jest/globals';
import { closedPort, runScript, startServer, until } from '@netweir/test-server';
import { createFetch, Fetcher, NetError } from '../src/index.js';
import { collectGarbage, rejectionOf, useServer } from './fixtures.js';

const t = useServer();
const at = (path) => t.server.url(path);
const text = async (pending) => (await pending).text();

test('priority decides who gets the next slot', async () => {
  const fetch = createFetch(new Fetcher({ globalSlots: 1 }));
  const first = fetch(at('/first?gate=go'));
  const rest = ['low', 'auto', 'high'].map((priority) => fetch(at(`/${priority}`), { priority }));
  t.server.release('go');
  await Promise.all([first, ...rest].map(text));
  expect(t.server.requests.map(({ url }) => url)).toEqual(['/first?gate=go', '/high', '/auto', '/low']);
  expect((await rejectionOf(fetch(at('/'), { priority: 'urgent' }))).name).toBe('TypeError');
});

test('identical calls share one request, and each owns its bytes', async () => {
  const fetch = createFetch(new Fetcher());
  const [one, two] = await Promise.all([fetch(at('/same')), fetch(new Request(at('/same')))]);
  const { value } = await one.body.getReader().read();
  expect(value.buffer.byteLength).toBe(5);
  value.fill(0);
  expect([await two.text(), t.server.hits()]).toEqual(['/same', 1]);
});

test("one caller's abort leaves the others their answer", async () => {
  const fetch = createFetch(new Fetcher());
  const control = new AbortController();
  const leaving = rejectionOf(fetch(at('/same?gate=go'), { signal: control.signal }));
  const staying = fetch(at('/same?gate=go'));
  control.abort('enough');
  t.server.release('go');
  expect([await leaving, await text(staying), t.server.hits()]).toEqual(['enough', '/same', 1]);
});

test.each(['no-store', 'reload', 'no-cache'])("cache: '%s' joins nothing", async (cache) => {
  const fetch = createFetch(new Fetcher());
  const init = { cache, headers: { 'cache-control': 'max-age=5' } };
  await Promise.all([fetch(at('/'), init), fetch(at('/'), init)].map(text));
  expect(t.server.hits()).toBe(2);
});

test("cache: 'only-if-cached' fails without a request", async () => {
  const error = await rejectionOf(createFetch()(at('/'), { cache: 'only-if-cached', mode: 'same-origin' }));
  expect([error.name, t.server.hits()]).toEqual(['TypeError', 0]);
});

test('the cause of a rejection is the NetError', async () => {
  const fetch = createFetch();
  const errors = [
    await rejectionOf(fetch(`http://127.0.0.1:${await closedPort()}/`)),
    await rejectionOf(text(fetch(at('/?size=100&cut=10')))),
    await rejectionOf(fetch(at('/'), { integrity: `sha256-${'A'.repeat(43)}=` })),
  ];
  expect(errors.every((error) => error instanceof TypeError && error.cause instanceof NetError)).toBe(true);
  expect(errors.map(({ cause }) => cause.code)).toEqual(['CONNECT', 'TRUNCATED', 'INTEGRITY']);
  expect(errors[0].cause.cause.code).toBe('ECONNREFUSED');
});

test('a loop gets the bytes that came before a cut', async () => {
  const { body } = await createFetch()(at('/?size=100&cut=10'));
  let length = 0;
  const read = async () => {
    for await (const chunk of body) length += chunk.length;
  };
  expect([(await rejectionOf(read())).cause.code, length]).toEqual(['TRUNCATED', 10]);
});

test('`reader.closed` rejects when a limit ends a body that has long been unread', async () => {
  const { body } = await createFetch(undefined, { maxBytes: 5 })(at('/?size=99&chunked&bodyGate=go&at=1'));
  const reader = body.getReader();
  await new Promise((resolve) => setTimeout(resolve, 150));
  t.server.release('go');
  expect((await rejectionOf(reader.closed)).cause.code).toBe('TOO_LARGE');
});

test("a FormData keeps the type that holds its boundary, over the caller's", async () => {
  const init = { method: 'POST', body: new FormData(), headers: { 'content-type': 'multipart/form-data' } };
  const { headers } = await (await createFetch()(at('/?echo'), init)).json();
  expect(headers['content-type']).toMatch(/^multipart\/form-data; boundary=/);
});

describe("fetch's defaults", () => {
  const impatient = () =>
    new Fetcher({ headersTimeoutMs: 20, idleTimeoutMs: 20, totalTimeoutMs: 20, retries: 3, decode: false });

  test("hold over a Fetcher's own", async () => {
    const fetch = createFetch(impatient(), { retries: undefined });
    expect(await text(fetch(at('/?text=ab&delay=100&drip=100')))).toBe('ab');
    expect(await text(fetch(at('/?text=ab&coding=gzip')))).toBe('ab');
    expect((await fetch(at('/?status=503&times=1'))).status).toBe(503);
  });

  test('give way to `defaults`', async () => {
    expect((await createFetch(impatient(), { retries: 1 })(at('/?status=503&times=1'))).status).toBe(200);
    for (const [option, code, path] of [
      ['headersTimeoutMs', 'HEADERS_TIMEOUT', '/?stall=head'],
      ['idleTimeoutMs', 'IDLE_TIMEOUT', '/?stall=body'],
      ['totalTimeoutMs', 'TOTAL_TIMEOUT', '/?stall=body'],
      ['maxBytes', 'TOO_LARGE', '/?size=31'],
    ]) {
      const error = await rejectionOf(text(createFetch(undefined, { [option]: 30 })(at(path))));
      expect(error.cause.code).toBe(code);
    }
  });
});

test("a call's headers go over those of `defaults`, and those over the Fetcher's", async () => {
  const fetcher = new Fetcher({ headers: { a: 'fetcher', b: 'fetcher', c: 'fetcher', d: 'fetcher' } });
  const fetch = createFetch(fetcher, { headers: { B: 'defaults', C: 'defaults', D: null } });
  const { headers } = await (await fetch(at('/?echo'), { headers: { c: 'call' } })).json();
  expect([headers.a, headers.b, headers.c, headers.d]).toEqual(['fetcher', 'defaults', 'call', undefined]);
});

test("credentials: 'omit' neither reads nor writes the cookie jar", async () => {
  const stored = [];
  const cookieJar = { getCookieString: async () => 'id=1', setCookie: async (cookie) => stored.push(cookie) };
  const fetch = createFetch(new Fetcher({ cookieJar }));
  const cookie = async (init) =>
    (await (await fetch(at('/?echo&header=Set-Cookie:a=1'), init)).json()).headers.cookie;
  expect([await cookie({ credentials: 'omit' }), stored]).toEqual([undefined, []]);
  expect([await cookie({}), stored]).toEqual(['id=1', ['a=1']]);
});

test('bad arguments of createFetch are refused by name', () => {
  expect(() => createFetch({ retries: 1 })).toThrow('`fetcher` must be a Fetcher');
  expect(() => createFetch(undefined, { retries: -1 })).toThrow('`retries` must be');
  expect(() => createFetch(undefined, { method: 'POST' })).toThrow('`method` is not an option');
});

test('HTTP/2 gives the same Response', async () => {
  const server = await startServer({ protocol: 'h2' });
  const fetch = createFetch(new Fetcher({ tls: server.tls }));
  try {
    expect([await text(fetch(server.url('/two'))), server.requests[0].httpVersion]).toEqual(['/two', '2.0']);
    expect((await fetch(server.url('/?status=204'))).body).toBeNull();
  } finally {
    await server.close();
  }
});

test('a response without a body counts as finished', async () => {
  const events = [];
  await createFetch(undefined, { observer: ({ type }) => events.push(type) })(at('/?status=204'));
  await until(() => events.includes('finished'));
  expect(events).not.toContain('cancelled');
});

test('a dropped response gives its slot back, and lets go of a signal that lives on', async () => {
  const fetcher = new Fetcher();
  const { signal } = new AbortController();
  const listeners = () => getEventListeners(signal, 'abort').length;
  await createFetch(fetcher)(at('/?stall=body'), { signal }).then(() => {});
  await until(async () => (await collectGarbage(), fetcher.stats().active + listeners() === 0));
  expect(fetcher.stats().pending).toBe(0);
  await text(createFetch(fetcher)(at('/'), { signal }));
  expect(listeners()).toBe(0);
});

describe('in a program of its own', () => {
  const run = (source) => runScript(source, { args: [t.server.origin] });

  test('unread bodies do not keep it alive, and one that is read does', async () => {
    const result = await run(`
      import { createFetch } from '@netweir/fetch';
      globalThis.fetch = createFetch();
      const paths = ['/?size=50000000', '/?size=9&stall=body', '/?size=9&stall=body&coding=gzip&at=12'];
      globalThis.kept = await Promise.all(paths.map((path) => fetch(process.argv[2] + path)));
      console.log(await (await fetch(process.argv[2] + '/?text=slow&drip=50')).text());
      console.log(await (await fetch('data:,local')).text());`);
    expect(result).toMatchObject({ code: 0, stdout: 'slow\nlocal\n', stderr: '' });
  });

  test('the example of the README runs', async () => {
    const [, example] = /```js\n(.*?)```/s.exec(await readFile('README.md', 'utf8'));
    expect(await run(example)).toMatchObject({ code: 0, stdout: expect.stringContaining('200') });
    expect(t.server.hits()).toBe(1);
  });
});
