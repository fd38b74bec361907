import { once } from 'node:events';
import { existsSync, writeFileSync } from 'node:fs';
import { connect } from 'node:net';
import { join } from 'node:path';
import { buffer, text } from 'node:stream/consumers';
import { afterEach, expect, test } from '@jest/globals';
import {
  closedPort,
  hasProgram,
  loopbackLookup,
  runScript,
  startHttpProxy,
  startNginx,
  startRawServer,
  startServer,
  startSocksProxy,
  until,
} from '../src/index.js';
import { send } from './client.js';

const started = [];
const use = async (starting) => started[started.push(await starting) - 1];
afterEach(() => Promise.all(started.splice(0).map((server) => server.close())));

function dial({ port }, bytes) {
  const socket = connect(port, '127.0.0.1');
  socket.write(bytes, 'latin1');
  return socket;
}
const GET = 'GET /inside HTTP/1.1\r\nHost: a\r\nConnection: close\r\n\r\n';

test('the raw server sends exact bytes', async () => {
  const server = await use(startRawServer(['caf\xe9', Buffer.of(0)], { end: true }));
  expect(await buffer(dial(server, GET))).toEqual(Buffer.from('caf\xe9\0', 'latin1'));
  expect(server.requests).toEqual([GET]);
});

test('the raw server counts heads and skips bodies', async () => {
  const server = await use(startRawServer((socket, _, i) => socket[i === 2 ? 'end' : 'write'](String(i))));
  const sized = 'POST / HTTP/1.1\r\nContent-Length: 4\r\n\r\n\r\n\r\n';
  const chunked = 'POST / HTTP/1.1\r\nTransfer-Encoding: chunked\r\n\r\n4\r\n\r\n\r\n\r\n0\r\n\r\n';
  expect(await text(dial(server, sized + chunked + GET))).toBe('012');
  expect(server.requests[2]).toBe(GET);
});

test('the HTTP proxy relays for the right credentials, and keeps them', async () => {
  const [server, proxy] = [await use(startServer()), await use(startHttpProxy({ tls: true, auth: 'u:p' }))];
  const path = `http://a.netweir.test:${server.port}/page`;
  const headers = { 'proxy-authorization': `Basic ${btoa('u:p')}` };
  expect((await send(proxy.url(), { ...proxy.tls, path }).done).status).toBe(407);
  expect(String((await send(proxy.url(), { ...proxy.tls, path, headers }).done).body)).toBe('/page');
  expect(proxy.requests[1].line).toBe(`GET ${path} HTTP/1.1`);
  expect(server.requests[0].headers).not.toHaveProperty('proxy-authorization');
});

test('the HTTP proxy tunnels to live loopback targets only', async () => {
  const [server, proxy] = [await use(startServer()), await use(startHttpProxy())];
  const through = (target) => text(dial(proxy, `CONNECT ${target} HTTP/1.1\r\nHost: a\r\n\r\n${GET}`));
  expect(await through(`localhost:${server.port}`)).toMatch(/^HTTP\/1.1 200 .*\/inside$/s);
  expect(await through(`127.0.0.1:${await closedPort()}`)).toMatch(/^HTTP\/1.1 502/);
  expect(await through('elsewhere.invalid:80')).toMatch(/^HTTP\/1.1 403/);
});

test('the SOCKS proxy checks credentials and records the name', async () => {
  const [server, proxy] = [await use(startServer()), await use(startSocksProxy({ auth: 'u:p' }))];
  const port = String.fromCharCode(server.port >> 8, server.port & 255);
  const through = (password) =>
    text(dial(proxy, `\x05\x01\x02\x01\x01u\x01${password}\x05\x01\x00\x03\x09localhost${port}${GET}`));
  expect(await through('x')).toBe('\x05\x02\x01\x01');
  expect(await through('p')).toMatch(/\/inside$/);
  expect(proxy.requests).toEqual([{ host: 'localhost', port: server.port }]);
});

test('loopbackLookup knows test names only', async () => {
  const server = await use(startServer());
  const options = { port: server.port, lookup: loopbackLookup };
  await once(connect({ ...options, host: 'a.netweir.test' }).resume(), 'connect');
  const [error] = await once(connect({ ...options, host: 'elsewhere.invalid' }), 'error');
  expect(error.code).toBe('ENOTFOUND');
});

test('runScript passes arguments, resolves bare imports and times out', async () => {
  const source = `import 'selfsigned'; console.log(process.argv[2], process.env.A); process.exitCode = 3;`;
  const result = await runScript(source, { args: ['x'], env: { A: 'y' } });
  expect(result).toEqual({ stdout: 'x y\n', stderr: '', code: 3, timedOut: false });
  expect(await runScript('setInterval(() => {}, 1e3)', { timeoutMs: 200 })).toMatchObject({ timedOut: true });
});

const withNginx = hasProgram('nginx') ? test : test.skip;

withNginx('nginx serves its root over three protocols', async () => {
  const nginx = await use(startNginx());
  writeFileSync(join(nginx.root, 'a.html'), 'hi');
  for (const name of ['http', 'https', 'h2']) {
    const reply = await send(`${nginx[name]}/a.html`, { ...nginx.tls, h2: name === 'h2' }).done;
    expect([String(reply.body), reply.headers['content-type']]).toEqual(['hi', 'text/html']);
  }
  await expect(startNginx({ extraServerConfig: 'nonsense;' })).rejects.toThrow(/nonsense/);
});

withNginx('nginx ends with a parent that is killed', async () => {
  const { stdout } = await runScript(`
    import { startNginx } from '@netweir/test-server';
    process.stdout.write(JSON.stringify(await startNginx()), () => process.kill(process.pid, 'SIGKILL'));`);
  const { root, http } = JSON.parse(stdout);
  await until(() => !existsSync(root));
  expect((await send(http).done).status).toBeUndefined();
});
