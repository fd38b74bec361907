import { inspect } from 'node:util';
import { expect, test } from '@jest/globals';
import { closedPort } from '@netweir/test-server';
import { ConnectionPool, type FetchResponseOptions, mediaTypeOf } from '../src/internal.js';
import { failure, get, serve, serveRaw, to, top } from './harness.js';

const shown = (error: unknown) => inspect(error, { depth: 20, showHidden: true });

test.each(['', '/path', 'http://', 'ftp://127.0.0.1/', 'http://127.0.0.1:99999/', undefined])(
  'the URL %j is INVALID_URL',
  async (url) => {
    await failure(get(url as string), 'INVALID_URL');
    await failure(top(url as string), 'INVALID_URL');
  },
);

test.each<[object, string]>([
  [{ idleTimeoutMs: -1 }, 'idleTimeoutMs'],
  [{ totalTimeoutMs: NaN }, 'totalTimeoutMs'],
  [{ maxBytes: 1.5 }, 'maxBytes'],
  [{ timeout: 5 }, 'timeout'],
  [{ redirect: 'yes' }, 'redirect'],
  [{ method: 'GET /' }, 'method'],
  [{ method: 'connect' }, 'method'],
  [{ headers: { 'a b': 'c' } }, 'a b'],
  [{ headers: { ':path': '/' } }, ':path'],
  [{ headers: { 'x-a': 'secret\r\nb: c' } }, 'x-a'],
  [{ headers: { 'x-a': 'secret€' } }, 'x-a'],
  [{ headers: { 'x-a': {} } }, 'x-a'],
  [{ headers: { upgrade: 'websocket' } }, 'upgrade'],
  [{ headers: { 'proxy-authorization': 'secret' } }, 'proxy-authorization'],
  [{ headers: { 'content-length': 2 }, body: 'a' }, 'content-length'],
  [{ body: {} }, 'body'],
  [{ body: 'a', json: 1 }, 'json'],
  [{ json: 1n }, 'json'],
  [{ proxy: 'ftp://user:secret@127.0.0.1' }, 'proxy'],
  [{ proxy: 'http://user:12/secret@127.0.0.1' }, 'proxy'],
  [{ proxy: () => true }, 'proxy'],
  [{ proxy: async () => false }, 'proxy'],
  [{ cookieJar: {} }, 'cookieJar'],
  [{ pool: {} }, 'pool'],
  [{ tls: { cert: 'secret', key: 'secret' } }, 'tls'],
  [{ tls: { verify: false } }, 'verify'],
])('%p is refused by name before anything is sent', async (options, name) => {
  const server = await serve({ protocol: 'https' });
  const error = await failure(get(server.url(), options as FetchResponseOptions), 'INVALID_REQUEST');
  expect(error.message).toContain(name);
  expect(shown(error)).not.toContain('secret');
  expect(server.connections).toBe(0);
});

test('a pool without room is refused', () => {
  expect(() => new ConnectionPool({ maxConnections: 0 })).toThrow('maxConnections');
});

test('a signal that is aborted already sends nothing', async () => {
  const server = await serve();
  await failure(get(server.url(), { signal: AbortSignal.abort() }), 'ABORTED');
  expect(server.connections).toBe(0);
});

test('no error shows credentials', async () => {
  const [plain, h2, junk] = [
    await serve(),
    await serve({ protocol: 'h2' }),
    await serveRaw('junk, not HTTP'),
  ];
  const cases = [
    ['http://a b/', 'INVALID_URL'],
    ['ftp://127.0.0.1/', 'INVALID_URL'],
    ['http://unknown.invalid/', 'DNS'],
    [`http://127.0.0.1:${await closedPort()}/`, 'CONNECT'],
    [plain.url().replace('http:', 'https:'), 'TLS'],
    [junk.url(), 'PROTOCOL'],
    ...[plain, h2].flatMap(({ url }) => [
      [url('/?reset'), 'RESET'],
      [url('/?size=9&cut=3'), 'TRUNCATED'],
    ]),
  ];
  plain.route('/away', (_, response) =>
    response.writeHead(302, { location: 'ftp://user:secret@127.0.0.1/' }).end(),
  );
  for (const [url, code] of cases) {
    const error = await failure(
      get(url.replace('//', '//user:secret@'), { headers: { cookie: 'secret' } }),
      code,
    );
    expect(shown(error)).not.toMatch(new RegExp(`secret|${btoa('user:secret')}`));
  }
  expect(inspect(await failure(get(plain.url(to('/away'))), 'INVALID_URL'))).not.toContain('secret');
});

test('text follows the BOM and then the charset, and bad JSON is INVALID_JSON', async () => {
  const reply = async (body: string) =>
    get(
      (
        await serveRaw(`HTTP/1.0 200 OK\r\nContent-Type: text/plain; charset=latin1\r\n\r\n${body}`, {
          end: true,
        })
      ).url(),
    );
  expect((await reply('\x80')).text()).toBe('€');
  const marked = await reply('\xef\xbb\xbf"\xc3\xa9"');
  expect([marked.text(), marked.json()]).toEqual(['"é"', 'é']);
  await failure(
    reply('{').then((response) => response.json()),
    'INVALID_JSON',
  );
});

test('only the start of a huge Content-Type is parsed', async () => {
  const type = `text/plain; charset=latin1; a=b${' '.repeat(200_000)}c; late=1`;
  const server = await serveRaw(`HTTP/1.1 200 OK\r\nContent-Type: ${type}\r\nContent-Length: 1\r\n\r\n\x80`);
  const response = await get(server.url());
  expect([response.text(), mediaTypeOf(response.headers)?.params.has('late')]).toEqual(['€', false]);
});

test('an https URL to a plain port says that it does not speak TLS', async () => {
  const url = (await serve()).url().replace('http:', 'https:');
  expect((await failure(get(url), 'TLS')).message).toContain('does not speak TLS');
});
