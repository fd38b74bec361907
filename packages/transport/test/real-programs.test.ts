import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { connect } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { closedPort, hasProgram, pattern, sha256, startNginx, until } from '@netweir/test-server';
import { closing, echo, failure, get, pool, serve, top } from './harness.js';

const describeWith = (program: string) => (hasProgram(program) ? describe : describe.skip);
const PAGE = pattern(100_000).toString('hex');

describeWith('nginx')('nginx', () => {
  async function start(extraServerConfig = '') {
    const nginx = closing(await startNginx({ gzip: true, extraServerConfig }));
    await writeFile(join(nginx.root, 'page'), PAGE);
    return nginx;
  }

  describe.each(['http', 'https', 'h2'] as const)('over %s', (protocol) => {
    test('gives pages, ranges, 304s, redirects and early refusals', async () => {
      const origin = (await start('location = /old { return 301 /page; }'))[protocol];
      const page = await get(`${origin}/old`);
      expect([sha256(page.body), page.headers.get('content-encoding'), page.httpVersion]).toEqual([
        sha256(PAGE),
        'gzip',
        protocol === 'h2' ? '2' : '1.1',
      ]);
      expect((await get(`${origin}/page`, { headers: { range: 'bytes=5-9' } })).text()).toBe(
        PAGE.slice(5, 10),
      );
      expect(
        (await get(`${origin}/page`, { headers: { 'if-none-match': page.headers.get('etag') } })).status,
      ).toBe(304);
      expect((await get(`${origin}/page`, { method: 'HEAD' })).status).toBe(200);
      expect((await get(`${origin}/page`, { method: 'POST', body: pattern(2 ** 23) })).status).toBe(413);
    });

    test('loses nothing when it ends each connection after five requests', async () => {
      const url = `${(await start('keepalive_requests 5; location = /post { return 200 taken; }'))[protocol]}/`;
      const paused = await top(`${url}page`);
      async function client() {
        for (let i = 0; i < 3; i++) {
          expect(sha256((await get(`${url}page`)).body)).toBe(sha256(PAGE));
          expect((await get(`${url}post`, { method: 'POST', body: 'a' })).text()).toBe('taken');
        }
      }
      await Promise.all(Array.from({ length: 16 }, client));
      expect(sha256(await paused.body.bytes())).toBe(sha256(PAGE));
      await until(() => pool.stats().connections === pool.stats().idleConnections);
    });
  });
});

const PROXIES: [string, string, (port: number) => Promise<string[]>][] = [
  [
    'tinyproxy',
    'http',
    async (port) => {
      const folder = await mkdtemp(join(tmpdir(), 'netweir-tinyproxy-'));
      closing({ close: () => rm(folder, { recursive: true }) });
      await writeFile(
        join(folder, 'conf'),
        `Listen 127.0.0.1\nPort ${port}\nTimeout 60\nBasicAuth user s3cret\n`,
      );
      return ['-d', '-c', join(folder, 'conf')];
    },
  ],
  ...['socks5', 'socks5h'].map((scheme): (typeof PROXIES)[0] => [
    'microsocks',
    scheme,
    async (port) => `-i 127.0.0.1 -p ${port} -u user -P s3cret`.split(' '),
  ]),
];

for (const [program, scheme, argumentsFor] of PROXIES) {
  describeWith(program)(`${program} as ${scheme}`, () => {
    test.each(['http', 'https', 'h2'] as const)(
      'carries %s, and refuses without a password',
      async (protocol) => {
        const server = await serve({ protocol });
        const port = await closedPort();
        const child = spawn(program, await argumentsFor(port), { stdio: 'ignore' });
        closing({ close: () => child.kill('SIGKILL') });
        await until(() => {
          const probe = connect(port, '127.0.0.1');
          return once(probe, 'connect').then(
            () => probe.destroy(),
            () => false,
          );
        });
        const proxy = `${scheme}://user:s3cre%74@127.0.0.1:${port}`;
        const sent = await echo(server.url('/?echo'), { proxy, method: 'POST', body: 'a' });
        expect([sent.body, sent.headers['proxy-authorization']]).toEqual(['a', undefined]);
        expect(sha256((await get(server.url('/?size=999999&chunked&coding=gzip'), { proxy })).body)).toBe(
          sha256(pattern(999999)),
        );
        await failure(get(server.url('/?size=99999&cut=9000'), { proxy }), 'TRUNCATED');
        await failure(get(server.url(), { proxy: proxy.replace(/user.*@/, '') }), 'PROXY');
      },
    );
  });
}
