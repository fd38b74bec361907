import { Readable } from 'node:stream';
import { afterAll, beforeAll, expect, jest, test } from '@jest/globals';
import { startServer, until } from '@netweir/test-server';
import { get, syncFetch, syncGet } from '../src/index.js';
import { failureOf, startThreadedServers } from './threaded-server.js';

let servers;
beforeAll(async () => {
  servers = await startThreadedServers();
  syncGet(servers.http);
});
afterAll(() => servers.close());

test('syncFetch gives the whole response, whatever its status', () => {
  const path = '/?status=418&text=[1]&header=X-A:1&header=X-A:2&header=__proto__:p';
  const first = `${servers.h2}/?redirect=${encodeURIComponent(path)}`;
  const response = syncFetch(first, { tls: { ca: servers.ca } });
  expect(response).toMatchObject({ ok: false, status: 418, httpVersion: '2', url: servers.h2 + path });
  expect(response.redirects).toEqual([{ url: first, status: 302, location: servers.h2 + path }]);
  expect(response.headers.getAll('x-a')).toEqual(['1', '2']);
  expect(response.timings.totalMs).toBeGreaterThan(0);
  expect(response.json()).toEqual([1]);
});

test('get signs each hop, reports its upload and takes a network', async () => {
  const progress = [];
  const bytes = await get(`${servers.http}/?status=307&redirect=/?echo`, {
    method: 'PUT',
    body: 'abc',
    beforeSend: ({ headers, redirects }) => headers.set('x-hop', redirects.length),
    onUploadProgress: (each) => progress.push(each),
  });
  expect(JSON.parse(Buffer.from(bytes).toString()).headers['x-hop']).toBe('1');
  expect(progress.at(-1)).toEqual({ sentBytes: 3, totalBytes: 3 });
  const mocked = await get(servers.http, { network: () => new Response('mocked') });
  expect(Buffer.from(mocked).toString()).toBe('mocked');
});

const upload = new FormData();
upload.append('file', new Blob(['a']));

test.each([
  ['signal', new AbortController().signal],
  ['onProgress', () => {}],
  ['onUploadProgress', () => {}],
  ['beforeSend', () => {}],
  ['network', fetch],
  ['lookup', () => {}],
  ['classifyAddress', () => 'public'],
  ['isUrlAllowed', () => true],
  ['proxy', () => false],
  ['cookieJar', { getCookieString() {} }],
  ['tls', { ca: [() => {}] }],
  ['body', Readable.from(['a'])],
  ['body', new ReadableStream()],
  ['body', new Blob(['a'])],
  ['body', upload],
])('refuses a `%s` that cannot cross threads, and sends nothing (%#)', async (name, value) => {
  const error = await failureOf(() =>
    syncFetch(`${servers.http}/refused`, { method: 'POST', [name]: value }),
  );
  expect(error.code).toBe('INVALID_REQUEST');
  expect(error.message).toContain(`\`${name}\``);
  expect(syncFetch(`${servers.http}/next`, { signal: null, lookup: undefined }).text()).toBe('/next');
  expect((await servers.stats()).urls).not.toContain('/refused');
});

test('async requests that were under way survive a blocking call', async () => {
  const pending = get(`${servers.http}/async?delay=50`);
  await until(async () => (await servers.stats()).urls.includes('/async?delay=50'));
  expect(syncFetch(`${servers.http}/sync?delay=200`).text()).toBe('/sync');
  expect(Buffer.from(await pending).toString()).toBe('/async');
});

test('a server on the blocked thread gives a timeout, and the next call its own answer', async () => {
  const local = await startServer();
  try {
    const error = await failureOf(() => syncGet(local.url('/late'), { totalTimeoutMs: 1000 }));
    expect(error).toMatchObject({ code: 'TOTAL_TIMEOUT', url: local.url('/late') });
    await until(() => local.connections === 1 && local.openConnections === 0);
    expect(syncFetch(`${servers.http}/mine`).text()).toBe('/mine');
  } finally {
    await local.close();
  }
});

test('calls that race their deadline get their own answer or none', () => {
  for (let i = 0; i < 150; i++) {
    let outcome;
    try {
      outcome = syncFetch(`${servers.http}/${i}?delay=1`, { totalTimeoutMs: 0.1 + (i % 30) / 5 }).text();
    } catch (error) {
      outcome = error.code;
    }
    expect([`/${i}`, 'TOTAL_TIMEOUT']).toContain(outcome);
  }
  expect(syncFetch(`${servers.http}/last`).text()).toBe('/last');
});

test('the deadline holds under fake timers', async () => {
  jest.useFakeTimers();
  try {
    expect(() => syncGet(`${servers.http}/?stall=head`, { totalTimeoutMs: 50 })).toThrow(
      '`totalTimeoutMs`, 50 ms',
    );
  } finally {
    jest.useRealTimers();
  }
});
