import { execFile } from 'node:child_process';
import { constants } from 'node:crypto';
import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import tls, { type TLSSocket } from 'node:tls';
import { promisify } from 'node:util';
import { Worker } from 'node:worker_threads';
import { describe, expect, test } from '@jest/globals';
import { closedPort, startHttpProxy, startSocksProxy, until } from '@netweir/test-server';
import { alternateFamilies } from '../src/connect/race-addresses.js';
import { RecentMap } from '../src/connect/recent-map.js';
import { prepareRequest, Settings } from '../src/internal.js';
import {
  base,
  ca,
  cert,
  clientCertificate,
  closing,
  failure,
  get,
  key,
  outcome,
  pool,
  printed,
  resolvingTo,
  serve,
  to,
} from './harness.js';

const onLinux = process.platform === 'linux' ? describe : describe.skip;

onLinux('addresses are raced', () => {
  /** A server at 127.0.0.2 whose backlog is full, so that the kernel ignores connections until `wake`. */
  async function sleepingServer(port: number) {
    const gate = new Int32Array(new SharedArrayBuffer(4));
    const source = `
      const { parentPort, workerData: { port, gate } } = require('node:worker_threads');
      require('node:http').createServer((_, response) => response.end('slow')).listen({ host: '127.0.0.2', port, backlog: 1 }, () => {
        parentPort.postMessage('listening');
        Atomics.wait(gate, 0, 0);
      });`;
    const worker = new Worker(source, { eval: true, workerData: { port, gate } });
    await once(worker, 'message');
    const fillers = [1, 2].map(() => connect(port, '127.0.0.2').on('error', () => {}));
    await Promise.all(fillers.map((socket) => once(socket, 'connect')));
    closing({ close: () => (fillers.forEach((socket) => socket.destroy()), worker.terminate()) });
    return { wake: () => (Atomics.store(gate, 0, 1), Atomics.notify(gate, 0)) };
  }

  test('one that does not answer is overtaken by the next', async () => {
    const { port } = await serve({ host: '127.0.0.3' });
    await sleepingServer(port);
    const lookup = resolvingTo('127.0.0.2', '127.0.0.3');
    expect(await outcome(get(`http://a.netweir.test:${port}/quick`, { lookup }))).toBe('/quick');
  });

  test('a slow one still wins after the next has been tried', async () => {
    const port = await closedPort();
    const { wake } = await sleepingServer(port);
    setTimeout(wake, 500);
    const lookup = resolvingTo('127.0.0.2', '127.0.0.1');
    expect(await outcome(get(`http://a.netweir.test:${port}/`, { lookup }))).toBe('slow');
  });
});

test('address families take turns', () => {
  expect(alternateFamilies(['::1', '::2', '::3', '127.0.0.1'])).toEqual(['::1', '127.0.0.1', '::2', '::3']);
});

test('a RecentMap forgets the oldest entry, and an expired one', async () => {
  const map = new RecentMap<number>(2, 60_000);
  ['a', 'b', 'a', 'c'].forEach((name, i) => map.set(name, i));
  expect(['a', 'b', 'c'].map((name) => map.get(name))).toEqual([2, undefined, 3]);
  const brief = new RecentMap<number>(2, 1);
  brief.set('a', 1);
  await until(() => brief.get('a') === undefined);
});

describe.each(['https', 'h2'] as const)('TLS for %s', (protocol) => {
  async function telling(what: (socket: TLSSocket) => unknown) {
    const server = await serve({ protocol });
    server.route('/', (request, response) => response.end(String(what(request.socket as TLSSocket))));
    return server;
  }

  test('resumes a session, and only for the same host and settings', async () => {
    const server = await telling((socket) => socket.isSessionReused());
    const proxy = closing(await startHttpProxy()).origin;
    const resumed = (options = {}, url = server.url()) => outcome(get(url, { keepAlive: false, ...options }));
    const lax = { tls: { rejectUnauthorized: false } };
    for (const options of [lax, {}, { tls: { ca, ...clientCertificate } }, { proxy }])
      expect([await resumed(options), await resumed(options)]).toEqual(['false', 'true']);
    expect(await resumed({ tls: {} })).toBe('TLS');
    expect(await resumed({ lookup: resolvingTo('127.0.0.1') }, `https://other.test:${server.port}/`)).toBe(
      'TLS',
    );
  });

  test('takes `ciphers` and `secureOptions`', async () => {
    const server = await telling((socket) => `${socket.getProtocol()} ${socket.getCipher().name}`);
    const ciphers = 'ECDHE-ECDSA-CHACHA20-POLY1305';
    const options = { tls: { ca, ciphers, secureOptions: constants.SSL_OP_NO_TLSv1_3 } };
    expect(await outcome(get(server.url(), options))).toBe(`TLSv1.2 ${ciphers}`);
    for (const bad of [{ ciphers: 'none such' }, { servername: '127.0.0.1' }, { secureOptions: 0.5 }])
      await failure(get(server.url(), { tls: bad }), 'INVALID_REQUEST');
  });

  test('asks for `servername` and verifies it, until a redirect leaves the host', async () => {
    const server = await telling((socket) => socket.servername);
    const options = { tls: { ca, servername: 'a.netweir.test' } };
    expect(await outcome(get(server.url(to('/')), options))).toBe('a.netweir.test');
    expect(await outcome(get(server.url(to(`https://b.netweir.test:${server.port}/`)), options))).toBe(
      'b.netweir.test',
    );
    await failure(get(server.url(), { tls: { ca, servername: 'other.test' } }), 'TLS');
  });
});

('setDefaultCACertificates' in tls ? test : test.skip)(
  'tls.setDefaultCACertificates() counts for new connections, resumed ones too',
  async () => {
    const script = `
      const tls = await import('node:tls');
      for (const trusted of [undefined, [ca], undefined, tls.rootCertificates]) {
        if (trusted) tls.setDefaultCACertificates(trusted);
        console.log(await get(args[0], { tls: undefined, keepAlive: false }).then((r) => r.text(), (e) => e.code));
      }`;
    const server = await serve({ protocol: 'https' });
    server.route('/', (request, response) =>
      response.end(`${(request.socket as TLSSocket).isSessionReused()}`),
    );
    expect((await printed(script, server.url())).split('\n')).toEqual(['TLS', 'false', 'true', 'TLS']);
  },
);

describe('a failed handshake names the remedy', () => {
  test('for a chain that lacks a certificate', async () => {
    const server = closing(tls.createServer({ cert, key }));
    await once(server.listen(0, '127.0.0.1'), 'listening');
    const url = `https://127.0.0.1:${(server.address() as { port: number }).port}/`;
    expect((await failure(get(url, { tls: {} }), 'TLS')).message).toMatch(/intermediate.*`tls.ca`/);
  });

  test('for a server without secure renegotiation', async () => {
    // A TLS 1.2 ServerHello with no extension at all.
    const hello = Buffer.from(`160303002a020000260303${'01'.repeat(32)}00c02b00`, 'hex');
    const server = closing(
      createServer((socket) => socket.on('error', () => {}).once('data', () => socket.end(hello))),
    );
    await once(server.listen(0, '127.0.0.1'), 'listening');
    const url = `https://127.0.0.1:${(server.address() as { port: number }).port}/`;
    expect((await failure(get(url), 'TLS')).message).toContain('SSL_OP_LEGACY_SERVER_CONNECT');
  });
});

describe('preconnect', () => {
  const preconnect = (url: string, options = {}) =>
    pool.preconnect(prepareRequest(url, { ...base, ...options }, Settings.defaults));

  test.each(['http', 'https', 'h2'] as const)(
    'opens the one %s connection that a request then uses',
    async (protocol) => {
      const [server, other] = [await serve({ protocol }), await serve({ protocol })];
      expect(await Promise.all([preconnect(server.origin), preconnect(server.origin)])).toEqual([true, true]);
      expect([await preconnect(server.origin), server.hits(), pool.stats().idleConnections]).toEqual([
        true,
        0,
        1,
      ]);
      await get(server.url());
      await Promise.all([preconnect(other.origin), get(other.url())]);
      expect([server.connections, other.connections]).toEqual([1, 1]);
    },
  );

  test.each(['http', 'https'] as const)(
    'gives up an unused %s connection that the server closes',
    async (protocol) => {
      const server = await serve({ protocol });
      await preconnect(server.origin);
      await server.close();
      await until(() => pool.stats().connections === 0);
    },
  );

  test('is false where there is no server, and obeys the address guard', async () => {
    const server = await serve();
    expect(await preconnect(`http://127.0.0.1:${await closedPort()}`)).toBe(false);
    expect(await preconnect('http://a.netweir.test', { lookup: () => {}, connectTimeoutMs: 20 })).toBe(false);
    expect(await preconnect(server.origin, { privateAddresses: 'deny' })).toBe(false);
    await failure(
      preconnect(server.origin.replace('http', 'https'), { tls: { ciphers: 'none such' } }),
      'INVALID_REQUEST',
    );
    expect(server.connections).toBe(0);
  });
});

test('a socks:// proxy may speak SOCKS5 or SOCKS4', async () => {
  const server = await serve();
  const five = closing(await startSocksProxy());
  const four = closing(
    createServer((client) =>
      client.once('data', (request: Buffer) => {
        if (request[0] !== 4 || request.readUInt16BE(2) !== server.port) return client.destroy();
        client.on('error', () => {}).write(Buffer.of(0, 90, 0, 0, 0, 0, 0, 0));
        client.pipe(connect(server.port, '127.0.0.1').on('error', () => {})).pipe(client);
      }),
    ),
  );
  await once(four.listen(0, '127.0.0.1'), 'listening');
  for (const { port } of [five, four.address() as { port: number }])
    expect(await outcome(get(server.url('/a'), { proxy: `socks://127.0.0.1:${port}` }))).toBe('/a');
  expect(five.requests).toHaveLength(1);
});

onLinux('out of file descriptors', () => {
  test.each(['http', 'h2'] as const)(
    'idle %s connections are given up, and requests wait for room',
    async (protocol) => {
      const servers = await Promise.all(Array.from({ length: 12 }, () => serve({ protocol })));
      const script = `
      import { closeSync, openSync } from 'node:fs';
      import { ConnectionPool, fetchResponseComplete } from '@netweir/transport';
      const [ca, ...urls] = process.argv.slice(1);
      const pool = new ConnectionPool();
      // Like the system's resolver, it needs a descriptor, and blames the name if it gets none.
      const lookup = (_host, _options, done) => {
        try { closeSync(openSync('package.json')); } catch { return done(new Error('ENOTFOUND')); }
        done(null, '127.0.0.1');
      };
      const named = (url) => url.replace('127.0.0.1', urls.indexOf(url) % 2 ? 'h' + urls.indexOf(url) + '.netweir.test' : '127.0.0.1');
      const get = (url) => fetchResponseComplete(named(url), { pool, lookup, tls: { ca }, proxy: false }).then((r) => r.status, (e) => e.code);
      await get(urls[0]);
      const files = [];
      const takeAll = () => { try { for (;;) files.push(openSync('package.json')); } catch {} };
      takeAll();
      files.splice(0, 2).forEach((file) => closeSync(file));
      const results = [];
      for (const url of urls) results.push(await get(url));
      results.push(...(await Promise.all(urls.map(get))));
      pool.close();
      await new Promise((resolve) => setTimeout(resolve, 100));
      takeAll();
      console.log([...new Set(results)].join(), ...new Set(await Promise.all(urls.map(get))));`;
      const node = [process.execPath, '--input-type=module', '-e', script, '--', ca];
      const args = ['-c', 'ulimit -n 128 && exec "$@"', 'sh', ...node, ...servers.map(({ url }) => url())];
      expect((await promisify(execFile)('sh', args)).stdout).toBe('200 CONNECT\n');
    },
  );
});
