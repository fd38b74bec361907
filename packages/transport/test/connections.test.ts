import { once } from 'node:events';
import { type AddressInfo, createServer, type LookupFunction, type Socket } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, test } from '@jest/globals';
import { closedPort, loopbackLookup, until } from '@netweir/test-server';
import { classifyAddress, ConnectionPool, type FetchResponseOptions } from '../src/index.js';
import {
  ca,
  clientCertificate,
  closing,
  failure,
  get,
  outcome,
  pool,
  resolvingTo,
  serve,
  to,
} from './harness.js';

/** Accepts connections and never says a word. */
async function silentServer() {
  const sockets = new Set<Socket>();
  const server = createServer((socket) =>
    sockets.add(
      socket
        .resume()
        .on('error', () => {})
        .on('close', () => sockets.delete(socket)),
    ),
  );
  await once(closing(server).listen(0, '127.0.0.1'), 'listening');
  return { sockets, url: `https://127.0.0.1:${(server.address() as AddressInfo).port}/` };
}

describe('DNS', () => {
  test('lookups for one host are merged and kept, and a failure is not', async () => {
    const server = await serve();
    let lookups = 0;
    const lookup: LookupFunction = (host, options, done) =>
      loopbackLookup(++lookups === 1 ? 'unknown.invalid' : host, options, done);
    const request = () => get(`http://a.netweir.test:${server.port}/`, { lookup, keepAlive: false });
    expect((await failure(request(), 'DNS')).message).toContain('a.netweir.test');
    await Promise.all([request(), request(), request()]);
    await request();
    expect([lookups, server.connections]).toEqual([2, 4]);
  });

  test('a dead first address falls to the next', async () => {
    const server = await serve({ host: '127.0.0.3' });
    const url = `http://a.netweir.test:${server.port}/`;
    expect((await get(url, { lookup: resolvingTo('127.0.0.2', '127.0.0.3') })).status).toBe(200);
    expect(
      (await failure(get(url, { lookup: resolvingTo('127.0.0.2', '127.0.0.4') }), 'CONNECT')).message,
    ).toContain('ECONNREFUSED');
    await failure(get(url, { lookup: resolvingTo() }), 'DNS');
  });
});

describe.each(['https', 'h2'] as const)('TLS for %s', (protocol) => {
  test('checks the authority and the name, and shares no connection between settings', async () => {
    const server = await serve({ protocol });
    await get(server.url(), { tls: { rejectUnauthorized: false } });
    await get(server.url());
    await get(server.url(), { tls: { ca } });
    expect(server.connections).toBe(2);
    await failure(get(server.url(), { tls: {} }), 'TLS');
    await failure(get(`https://other.test:${server.port}/`, { lookup: resolvingTo('127.0.0.1') }), 'TLS');
    expect(server.hits()).toBe(3);
  });

  test('tells settings apart by inherited options, and by bytes in any view', async () => {
    const server = await serve({ protocol });
    const strict = { minVersion: 'TLSv1.2' } as const;
    await get(server.url(), { tls: Object.assign(Object.create({ rejectUnauthorized: false }), strict) });
    await failure(get(server.url(), { tls: strict }), 'TLS');
    const trusting = (pem: string) => ({ ca: new DataView(new TextEncoder().encode(pem).buffer) as never });
    await get(server.url(), { tls: trusting(ca) });
    await failure(get(server.url(), { tls: trusting('nobody') }), 'TLS');
  });

  test('sends the name and a client certificate', async () => {
    const server = await serve({ protocol, requestClientCert: true });
    server.route('/', (request, response) =>
      response.end((request.socket as Socket & { servername: string }).servername),
    );
    const url = `https://a.netweir.test.:${server.port}/`;
    expect((await get(url, { tls: { ca, ...clientCertificate } })).text()).toBe('a.netweir.test');
    expect(await outcome(get(url))).toMatch(/^(TLS|RESET)$/);
  });
});

describe('giving up on a connection', () => {
  const WAYS: [string, FetchResponseOptions, (control: AbortController) => void][] = [
    ['ABORTED', {}, (control) => control.abort()],
    ['SHUTDOWN', {}, () => pool.close()],
    ['CONNECT_TIMEOUT', { connectTimeoutMs: 50 }, () => {}],
  ];

  test.each(WAYS)('with %s during DNS dials nothing when the answer comes', async (code, options, stop) => {
    const server = await serve();
    const control = new AbortController();
    let answer!: () => void;
    const lookup: LookupFunction = (...args) => (answer = () => loopbackLookup(...args));
    const response = get(`http://a.netweir.test:${server.port}/`, {
      ...options,
      lookup,
      signal: control.signal,
    });
    stop(control);
    await failure(response, code);
    await until(() => pool.stats().connections === 0);
    answer();
    await get(server.url());
    expect(server.connections).toBe(1);
  });

  test.each(WAYS)(
    'with %s during a handshake frees it, and those who waited for it',
    async (code, options, stop) => {
      const { url, sockets } = await silentServer();
      const control = new AbortController();
      const failures = [0, 1, 2].map(() => failure(get(url, { ...options, signal: control.signal }), code));
      if (code !== 'CONNECT_TIMEOUT') await until(() => sockets.size === 1);
      stop(control);
      await Promise.all(failures);
      await until(() => sockets.size + pool.stats().connections === 0);
    },
  );

  test.each(['http', 'https', 'h2'] as const)(
    'at any step of opening %s leaves nothing, and harms no other request',
    async (protocol) => {
      const server = await serve({ protocol });
      for (let steps = 0; steps < 24; steps++) {
        const control = new AbortController();
        const first = outcome(get(server.url('/?stall=head'), { signal: control.signal }));
        const second = outcome(get(server.url('/second')));
        for (let i = 0; i < steps % 12; i++) await (steps < 12 ? undefined : new Promise(setImmediate));
        control.abort();
        expect([await first, await second]).toEqual(['ABORTED', '/second']);
        expect(pool.stats().idleConnections).toBe(pool.stats().connections);
        pool.close();
      }
      await until(() => server.openConnections === 0);
    },
  );

  test('requests that waited for one that failed all fail', async () => {
    const url = `https://127.0.0.1:${await closedPort()}/`;
    await Promise.all([0, 1, 2].map(() => failure(get(url), 'CONNECT')));
  });
});

describe('`maxConnections`', () => {
  test('closes the longest idle connection to make room', async () => {
    const small = closing(new ConnectionPool({ maxConnections: 2 }));
    const servers = [await serve(), await serve({ protocol: 'h2' }), await serve()];
    for (const i of [0, 1, 0, 2]) await get(servers[i].url(), { pool: small });
    await until(() => servers[1].openConnections === 0);
    expect(servers.map(({ openConnections }) => openConnections)).toEqual([1, 0, 1]);
  });

  test('makes requests wait, outside any timeout', async () => {
    const small = closing(new ConnectionPool({ maxConnections: 2 }));
    const server = await serve({ protocol: 'https' });
    const all = Promise.all(
      Array.from({ length: 8 }, () =>
        outcome(get(server.url('/a?gate=go'), { pool: small, connectTimeoutMs: 1000 })),
      ),
    );
    const control = new AbortController();
    const leaver = get(server.url(), { pool: small, signal: control.signal });
    await sleep(1050);
    control.abort();
    await failure(leaver, 'ABORTED');
    server.release('go');
    expect(await all).toEqual(Array(8).fill('/a'));
    expect([server.connections, server.hits()]).toEqual([2, 8]);
  });

  test('lets all who waited share a new HTTP/2 session', async () => {
    const small = closing(new ConnectionPool({ maxConnections: 1 }));
    const [first, second] = [await serve(), await serve({ protocol: 'h2' })];
    const all = [first.url(), ...Array(4).fill(second.url('/?gate=go'))].map((url) =>
      get(url, { pool: small }),
    );
    await until(() => second.active === 4);
    second.release('go');
    expect(await Promise.all(all)).toHaveLength(5);
  });
});

describe.each(['http', 'h2'] as const)('the address guard over %s', (protocol) => {
  const guard = {
    classifyAddress: (address: string) => (address === '127.0.0.2' ? 'public' : 'private'),
  } as const;
  const both = async () => [await serve({ protocol, host: '127.0.0.2' }), await serve({ protocol })];

  test('refuses a redirect from public to private, in any spelling and on an open connection too', async () => {
    const [outside, inside] = await both();
    for (const host of ['127.0.0.1', 'a.netweir.test', '[::ffff:127.0.0.1]', '2130706433', '0x7f.1'])
      await failure(get(outside.url(to(inside.url().replace('127.0.0.1', host))), guard), 'BLOCKED');
    expect(inside.connections).toBe(0);
    await get(inside.url(), guard);
    await failure(get(outside.url(to(inside.url())), guard), 'BLOCKED');
    expect([inside.hits(), pool.stats().idleConnections]).toEqual([1, 2]);
  });

  test("allows a chain that began at a private address, and any under 'allow'", async () => {
    const [outside, inside] = await both();
    const bounce = outside.url(to(inside.url('/end')));
    expect((await get(inside.url(to(bounce)), guard)).text()).toBe('/end');
    expect((await get(bounce, { ...guard, privateAddresses: 'allow' })).text()).toBe('/end');
  });

  test("under 'deny' dials only the public addresses of a name", async () => {
    const [outside, inside] = await both();
    const options = { ...guard, privateAddresses: 'deny' } as const;
    await get(inside.url());
    await failure(get(inside.url(), options), 'BLOCKED');
    await failure(get(outside.url(), { privateAddresses: 'deny' }), 'BLOCKED');
    await failure(get(outside.url(), { ...options, classifyAddress: () => JSON.parse('{') }), 'BLOCKED');
    const mixed = { ...options, lookup: resolvingTo('127.0.0.1', '127.0.0.2') };
    const named = (url: string) => url.replace(/127[\d.]+/, 'a.netweir.test');
    expect((await get(named(outside.url()), mixed)).status).toBe(200);
    await failure(get(named(inside.url()), mixed), 'CONNECT');
    expect(inside.connections).toBe(1);
  });
});

test.each([
  [
    'private',
    '0.0.0.0 10.0.0.1 100.64.0.1 127.9.9.9 169.254.0.1 172.16.0.1 172.31.255.255 192.168.0.1 198.18.0.1 224.0.0.1 240.0.0.1 255.255.255.255',
  ],
  [
    'private',
    ':: ::1 ::7f00:1 ::ffff:10.0.0.1 ::ffff:7f00:1 64:ff9b::a00:1 64:ff9b:1::1 2002:a00:1:: 2001::1 fc00::1 fe80::1%eth0 fec0::1 ff02::1',
  ],
  ['public', '1.1.1.1 172.32.0.1 100.128.0.1 ::ffff:1.1.1.1 64:ff9b::101:101 2606:4700::1111'],
])('the built-in classifier calls these %s: %s', (kind, addresses) => {
  expect(addresses.split(' ').filter((address) => classifyAddress(address) !== kind)).toEqual([]);
});
