import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { pattern, until } from '@netweir/test-server';
import { download } from '../src/index.js';
import { scratchFolder, sri } from './download-harness.js';
import { codeOf, expectAtRest, MiB, same, setUp } from './harness.js';

let dir, path;
beforeEach(() => (path = join((dir = scratchFolder()), 'file')));

test('saves a body, checked by its strongest hash, and makes its folders', async () => {
  const { server, fetcher } = await setUp();
  const integrity = `${sri('sha256', 'other')} sha384-cut! sha512-cut ${sri('sha512', pattern(3 * MiB))}`;
  const result = await download(fetcher, server.url(`/a?size=${3 * MiB}`), join(dir, 'a/b'), { integrity });
  expect(result).toMatchObject({ status: 200, bytes: 3 * MiB, path: join(dir, 'a/b') });
  same(readFileSync(result.path), pattern(3 * MiB));
  expect(readdirSync(join(dir, 'a'))).toEqual(['b']);
});

test('saves the bytes on the wire, unless decode is set', async () => {
  const { server, fetcher } = await setUp();
  await download(fetcher, server.url('/a?text=hello&coding=gzip'), path);
  expect([server.requests[0].headers['accept-encoding'], String(gunzipSync(readFileSync(path)))]).toEqual([
    'identity',
    'hello',
  ]);
  await download(fetcher, server.url('/a?text=hello&coding=gzip'), path, { decode: true, overwrite: true });
  expect(readFileSync(path, 'utf8')).toBe('hello');
});

test.each([
  ['HTTP_STATUS', '/a?status=404', {}],
  ['TRUNCATED', '/a?size=900000&cut=500000', { retries: 0 }],
  ['PROTOCOL', '/a?status=206&header=Content-Range:bytes 0-1/9', {}],
  ['INTEGRITY', '/a', { integrity: sri('sha384', 'other') }],
  ['TOTAL_TIMEOUT', '/a?size=99&stall=body&at=9', { totalTimeoutMs: 100 }],
  ['INVALID_REQUEST', '/a', { integrity: `sha256-${'ab'.repeat(32)}` }],
])('%s leaves the old file as it was, and no part', async (code, target, options) => {
  const { server, fetcher } = await setUp();
  writeFileSync(path, 'old');
  expect(await codeOf(download(fetcher, server.url(target), path, { overwrite: true, ...options }))).toBe(
    code,
  );
  expect([readdirSync(dir), readFileSync(path, 'utf8')]).toEqual([['file'], 'old']);
  await expectAtRest(fetcher);
});

test('never replaces a file unasked, also one that appears meanwhile', async () => {
  const { server, fetcher } = await setUp();
  const racing = codeOf(download(fetcher, server.url('/a?size=99&bodyGate=g'), path));
  await until(() => readdirSync(dir).length === 1);
  writeFileSync(path, 'mine');
  server.release('g');
  expect([await racing, await codeOf(download(fetcher, server.url('/b'), path))]).toEqual([
    'FILE_EXISTS',
    'FILE_EXISTS',
  ]);
  expect([readdirSync(dir), readFileSync(path, 'utf8'), server.hits()]).toEqual([['file'], 'mine', 1]);
});

test('a replaced file keeps its mode', async () => {
  const { server, fetcher } = await setUp();
  writeFileSync(path, 'old', { mode: 0o600 });
  await download(fetcher, server.url('/a'), path, { overwrite: true });
  expect(statSync(path).mode & 0o777).toBe(0o600);
});

test('a path that cannot be a file is refused before anything is sent', async () => {
  const { server, fetcher } = await setUp();
  writeFileSync(path, '');
  const codes = [dir, join(dir, 'new/'), join(path, 'below'), ''].map((target) =>
    codeOf(download(fetcher, server.url('/a'), target, { overwrite: true })),
  );
  expect([await Promise.all(codes), server.hits()]).toEqual([['FILE', 'FILE', 'FILE', 'INVALID_REQUEST'], 0]);
});

test('a missing argument is named', async () => {
  await expect(download('http://127.0.0.1/', path)).rejects.toThrow('`fetcher` must be a Fetcher');
  const { server, fetcher } = await setUp();
  await expect(download(fetcher, server.url('/a'))).rejects.toThrow('`path` must be the name of a file');
});

describe.each(['http', 'h2'])('over %s, a cut body', (protocol) => {
  test('with no validator is fetched again from its start', async () => {
    const { server, fetcher } = await setUp({}, { protocol });
    const url = server.url(`/a?size=${3 * MiB}&cut=${2 * MiB}&times=1`);
    const result = await download(fetcher, url, path, { integrity: sri('sha256', pattern(3 * MiB)) });
    same(readFileSync(path), pattern(3 * MiB));
    expect([result.bytes, readdirSync(dir), server.hits()]).toEqual([3 * MiB, ['file'], 2]);
    await expectAtRest(fetcher);
  });
});

test.each([
  [{ retries: 1 }, 2],
  [{ retries: 0 }, 1],
  [{ method: 'POST' }, 1],
])('with %j a cut body is asked for %d times', async (options, hits) => {
  const { server, fetcher } = await setUp();
  const code = await codeOf(download(fetcher, server.url('/a?size=900&cut=9'), path, options));
  expect([code, server.hits(), readdirSync(dir)]).toEqual(['TRUNCATED', hits, []]);
  await expectAtRest(fetcher);
});

test('a cut body is not asked for again if the pause would outlast the total timeout', async () => {
  const { server, fetcher } = await setUp();
  const code = await codeOf(
    download(fetcher, server.url('/a?size=900&cut=9'), path, { totalTimeoutMs: 199 }),
  );
  // A busy machine may reach the timeout before the cut.
  expect(['TRUNCATED', 'TOTAL_TIMEOUT']).toContain(code);
  expect(server.hits()).toBeLessThanOrEqual(1);
});

test('a cut is retried for a download, and ends a stream of the same fetch', async () => {
  const { server, fetcher, seen } = await setUp();
  const url = server.url('/a?size=900&cut=9&times=1&gate=g');
  const streamed = codeOf(fetcher.stream(url, { decode: false }).then((live) => live.body.bytes()));
  const saved = download(fetcher, url, path);
  await seen('coalesced');
  server.release('g');
  expect([await streamed, (await saved).bytes, server.hits()]).toEqual(['TRUNCATED', 900, 2]);
  await expectAtRest(fetcher);
});

test('a function names the file from the response, in one request', async () => {
  const { server, fetcher } = await setUp();
  const name = ({ headers }) => join(dir, headers.get('x-name'));
  const result = await download(fetcher, server.url('/a?header=X-Name:given'), name);
  expect([result.path, readdirSync(dir), server.hits()]).toEqual([join(dir, 'given'), ['given'], 1]);
  expect(await codeOf(download(fetcher, server.url('/a?status=404'), name))).toBe('HTTP_STATUS');
  expect(await codeOf(download(fetcher, server.url('/a'), () => ''))).toBe('INVALID_REQUEST');
  await expectAtRest(fetcher);
});
