// The transport among its users' own code: their async contexts, fake timers and mocks.
import { AsyncLocalStorage } from 'node:async_hooks';
import type { LookupFunction } from 'node:net';
import { afterEach, describe, expect, jest, test } from '@jest/globals';
import { loopbackLookup, pattern, startHttpProxy } from '@netweir/test-server';
import { type BeforeSend, ConnectionPool } from '../src/index.js';
import { closing, type Echo, echo, failure, get, printed, serve, streamOf, to, top } from './harness.js';

afterEach(() => void jest.useRealTimers());

describe.each(['http', 'https', 'h2'] as const)('over %s', (protocol) => {
  test("callbacks run in their own caller's context, also after a wait or another's dial", async () => {
    const server = await serve({ protocol });
    const pool = closing(new ConnectionPool({ maxConnections: 2 }));
    const storage = new AsyncLocalStorage<number>();
    const seen = new Set<string>();
    function call(caller: number) {
      const note = <T>(name: string, result: T) => {
        seen.add(`${name} ${storage.getStore() === caller ? 'own' : 'foreign'}`);
        return result;
      };
      async function* body() {
        for (let i = 0; i < 3; i++) yield note('body', pattern(100_000));
      }
      const lookup: LookupFunction = (...args) => note('lookup', loopbackLookup(...args));
      return get(`${server.origin.replace('127.0.0.1', 'a.netweir.test')}/`, {
        pool,
        method: 'POST',
        body: body(),
        proxy: () => note('proxy', false as const),
        privateAddresses: 'deny',
        classifyAddress: () => note('classify', 'public' as const),
        ...(caller % 2 === 1 && { lookup }),
      });
    }
    await Promise.all(Array.from({ length: 10 }, (_, caller) => storage.run(caller, call, caller)));
    expect([...seen].sort()).toEqual(['body own', 'classify own', 'lookup own', 'proxy own']);
  });

  test("requests finish, and time out, under Jest's fake timers", async () => {
    const server = await serve({ protocol });
    const proxy = closing(await startHttpProxy());
    const url = server.url().replace('127.0.0.1', 'a.netweir.test');
    await get(url);
    jest.useFakeTimers();
    for (const options of [{}, { proxy: proxy.origin }]) {
      expect((await get(url + to('/?text=hi&coding=gzip').slice(1), options)).text()).toBe('hi');
      expect((await echo(`${url}?echo`, { ...options, method: 'PUT', body: streamOf('a') })).body).toBe('a');
      expect(await (await top(`${url}?size=999999`, options)).body.bytes()).toHaveLength(999999);
    }
    await failure(get(`${url}?stall=head`, { headersTimeoutMs: 30 }), 'HEADERS_TIMEOUT');
  });
});

test('`beforeSend` runs again after a slow dial, and not for a connection that is open', async () => {
  const lookup: LookupFunction = (...args) => void setTimeout(loopbackLookup, 1100, ...args);
  async function signTwoRequests(protocol: 'http' | 'h2') {
    const server = await serve({ protocol });
    const url = server.url('/?echo').replace('127.0.0.1', 'a.netweir.test');
    let runs = 0;
    const beforeSend: BeforeSend = ({ headers }) => headers.append('x-run', ++runs);
    const send = () => get(url, { lookup, beforeSend, method: 'POST', body: streamOf('a') });
    const responses = [await send(), await send()];
    const seen = responses.map((response) => response.json<Echo>());
    expect(seen.map(({ headers, body }) => headers['x-run'] + body)).toEqual(['2a', '3a']);
    expect([server.hits(), server.connections]).toEqual([2, 1]);
    expect(responses[0].timings.connectMs).toBeGreaterThan(responses[0].timings.queuedMs);
  }
  await Promise.all([signTwoRequests('http'), signTwoRequests('h2')]);
});

test('nock 15 answers with no option, for a name that does not resolve too, and lets others through', async () => {
  const [plain, secure] = [await serve(), await serve({ protocol: 'h2' })];
  const script = `
    // nock needs this, and Node 20 lacks it.
    Promise.withResolvers ??= () => {
      const parts = {};
      parts.promise = new Promise((resolve, reject) => Object.assign(parts, { resolve, reject }));
      return parts;
    };
    const { default: nock } = await import('${import.meta.resolve('nock')}');
    const lookup = (_host, _options, done) => done(new Error('no such name'));
    for (const origin of ['http://api.netweir.test', 'https://api.netweir.test']) {
      nock(origin).get('/').reply(200, 'got').post('/', 'hi').reply(201, 'made');
      for (const options of [{ lookup }, { lookup, method: 'POST', body: 'hi' }])
        console.log((await get(origin, options)).text());
    }
    for (const url of args) console.log((await get(url)).text());`;
  const output = await printed(script, plain.url('/plain'), secure.url('/secure'));
  expect(output.split('\n')).toEqual(['got', 'made', 'got', 'made', '/plain', '/secure']);
});
