import { readFile } from 'node:fs/promises';
import type { Writable } from 'node:stream';
import { expect, test } from '@jest/globals';
import { runScript, startSocksProxy } from '@netweir/test-server';
import { ca, closing, printed, serve, serveRaw } from './harness.js';

const DONE = { stderr: '', code: 0, timedOut: false };
const env = { no_proxy: '*' };

/** Runs against the built package. No timer can end a script before it is killed. */
const run = (source: string, ...args: string[]) =>
  runScript(
    `import { fetchResponseComplete, fetchResponseTop } from '@netweir/transport';
    const [ca, url, proxy] = process.argv.slice(2);
    const options = { tls: { ca }, idleTimeoutMs: 60000, connectTimeoutMs: 60000 };
    ${source}`,
    { args: [ca, ...args], env },
  );

test.each(['http', 'https', 'h2'] as const)(
  'a script exits by itself over %s, with bodies unread, and not before its work is done',
  async (protocol) => {
    const server = await serve({ protocol });
    const script = `
    for (const cue of ['size=999999999', 'size=999999999&chunked&coding=gzip', 'size=99999&stall=body&at=6000'])
      await fetchResponseTop(url + '?' + cue, options);
    const late = await fetchResponseTop(url + '?size=18000&drip=30&chunk=6000', options);
    console.log((await late.body.bytes()).length, (await fetchResponseComplete(url + 'a?delay=30', options)).text());`;
    expect(await run(script, server.url())).toEqual({ ...DONE, stdout: '18000 /a\n' });
  },
);

test('a script that leaves an early response unread exits once its upload is over, or has stalled', async () => {
  const start = 'x'.repeat(6000);
  async function upload(protocol: 'http' | 'h2', path: string) {
    const server = await serve({ protocol });
    let received = 0;
    server.route('/reads', (request, response) => {
      (response as Writable).write(start);
      request.on('data', (chunk: Buffer) => (received += chunk.length)).on('end', () => response.end());
    });
    // More than is read ahead, so that no idle timeout runs.
    server.route('/floods', (_, response) => void (response as Writable).write(Buffer.alloc(4e6)));
    const script = `
      async function* body(rest) {
        yield 'a';
        await rest;
        for (let i = 0; i < 3; i++) yield await new Promise((give) => setTimeout(give, 30, Buffer.alloc(1e5)).unref());
      }
      let goOn;
      const rest = new Promise((resolve) => (goOn = resolve));
      globalThis.kept = await fetchResponseTop(url, { ...options, idleTimeoutMs: ${path === '/reads' ? 60000 : 1000}, method: 'POST', body: body(rest) });
      if (url.endsWith('/reads')) goOn();`;
    return { ...(await run(script, server.url(path))), received };
  }
  const results = await Promise.all([
    upload('http', '/reads'),
    upload('h2', '/reads'),
    upload('h2', '/floods'),
  ]);
  expect(results).toEqual([300_001, 300_001, 0].map((received) => ({ ...DONE, stdout: '', received })));
});

test('a script exits by itself after aborts in DNS and in a tunnel', async () => {
  const proxy = closing(await startSocksProxy({ behaviour: 'stall' }));
  const script = `
    for (const more of [{ lookup: () => {} }, { proxy }])
      await fetchResponseComplete(url, { ...options, ...more, signal: AbortSignal.timeout(150) }).catch(({ code }) => console.log(code));`;
  const result = await run(
    script,
    `https://a.netweir.test:${proxy.port}/`,
    proxy.origin.replace('socks5', 'socks5h'),
  );
  expect(result).toEqual({ ...DONE, stdout: 'ABORTED\nABORTED\n' });
});

test("the README's example runs", async () => {
  const [, example] = /```js\n(.*?)```/s.exec(await readFile('README.md', 'utf8'))!;
  const result = await runScript(example, { args: [(await serve()).url('/?text=hello')], env });
  expect(result).toEqual({ ...DONE, stdout: expect.stringMatching(/200[^]*hello/) });
});

test('a hop that nobody awaits holds the process in no handshake, tunnel or wait for a reply', async () => {
  const [plain, secure] = [await serve(), await serve({ protocol: 'h2' })];
  const proxy = closing(await startSocksProxy({ behaviour: 'stall' }));
  const mute = await serveRaw([]);
  const script = `
    import { AsyncResource } from 'node:async_hooks';
    import { ConnectionPool, Exchange, prepareRequest, Settings } from '@netweir/transport/internal';
    const sender = { cancelled: false, context: new AsyncResource('test'), clearToSend: () => true };
    const pool = new ConnectionPool();
    const start = (url, more) => {
      const hop = prepareRequest(url, { tls: { ca }, connectTimeoutMs: 60000, ...more }, Settings.defaults);
      new Exchange(pool, hop, sender).start().setAwaited(false);
    };
    start(args[1], { proxy: args[0] });
    for (const url of args.slice(1)) start(url, { proxy: false });
    await get(args[1].replace('stall=head', 'delay=300'));`;
  const stalled = [plain, secure].map(({ url }) => url('/?stall=head'));
  await printed(script, proxy.origin, ...stalled, mute.url().replace('http', 'https'));
  expect([plain.hits('/?stall=head'), mute.connections]).toEqual([1, 1]);
});

test('an open connection keeps nothing of the request that dialled it', async () => {
  const servers = [await serve(), await serve({ protocol: 'https' }), await serve({ protocol: 'h2' })];
  const script = `
    (await import('node:v8')).setFlagsFromString('--expose-gc');
    const gc = (await import('node:vm')).runInNewContext('gc');
    const bodies = [];
    async function send(url) {
      const body = new Blob(['a']);
      bodies.push(new WeakRef(body));
      await get(url, { method: 'POST', body });
    }
    for (const url of args) await send(url).then(() => get(url));
    await new Promise((resolve) => setTimeout(resolve, 20));
    gc();
    console.log(bodies.filter((body) => body.deref()).length);`;
  expect(await printed(script, ...servers.map(({ url }) => url()))).toBe('0');
});
