import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { until } from '@netweir/test-server';
import { download } from '../src/index.js';
import { NEW_DATE, OLD_DATE, setUpFile, sri, V1, V2 } from './download-harness.js';
import { codeOf, expectAtRest, same } from './harness.js';

test.each(['http', 'h2'])('over %s, progress renews the tries until the file is whole', async (protocol) => {
  const { save, sent, path, list, fetcher } = await setUpFile(
    { cutAfter: 400 },
    { retries: 1 },
    { protocol },
  );
  const progress = [];
  const result = await save({ integrity: sri('sha256', V1), onProgress: (step) => progress.push(step) });
  same(readFileSync(path), V1);
  expect(result).toMatchObject({ status: 200, outcome: 'created', bytes: 1000, resumedBytes: 0 });
  expect(sent('range')).toEqual([undefined, 'bytes=400-', 'bytes=800-']);
  expect([sent('if-range'), list()]).toEqual([[undefined, '"1"', '"1"'], ['file']]);
  expect(progress).toEqual(
    [400, 800, 1000].map((bytes) => ({ receivedBytes: bytes, decodedBytes: bytes, totalBytes: 1000 })),
  );
  await expectAtRest(fetcher);
});

test('goes on after a stall, by a date that is strong', async () => {
  const { save, sent, path } = await setUpFile({ stallAfter: 600, headers: { 'last-modified': OLD_DATE } });
  await save({ idleTimeoutMs: 150 });
  same(readFileSync(path), V1);
  expect(sent('if-range')).toEqual([undefined, OLD_DATE]);
});

/** Cuts only the first answer. */
async function cutOnce(overrides, tamper?) {
  const kit = await setUpFile({ cutAfter: 400, ...overrides });
  kit.file.tamper = (answer, hit) => {
    if (hit > 1) kit.file.cutAfter = undefined;
    if (hit === 2) tamper?.(answer, kit.file);
  };
  return kit;
}

test.each([
  ['a weak ETag', { etag: 'W/"1"', 'last-modified': OLD_DATE }],
  ['a date in the second of its answer', { 'last-modified': OLD_DATE, date: OLD_DATE }],
])('with %s it starts again', async (_, headers) => {
  const { save, sent, path } = await cutOnce({ headers });
  await save();
  same(readFileSync(path), V1);
  expect(sent('range')).toEqual([undefined, undefined]);
});

test('a body that is saved decoded starts again', async () => {
  const headers = { etag: '"1"', 'content-encoding': 'gzip' };
  const { save, sent, path } = await cutOnce({ headers, bytes: gzipSync(V1, { level: 0 }) });
  await save({ decode: true });
  same(readFileSync(path), V1);
  expect(sent('range')).toEqual([undefined, undefined]);
});

test.each([
  ['is all of the new one', { status: 200, body: V2 }, { 'content-range': undefined }],
  ['has another ETag', {}, { etag: '"2"' }],
  ['has no ETag', {}, { etag: undefined }],
  ['has another date', {}, { 'last-modified': NEW_DATE }, { 'last-modified': OLD_DATE }],
  ['has another total', {}, { 'content-range': 'bytes 400-999/1001' }],
  ['starts elsewhere', { body: V2.subarray(300) }, { 'content-range': 'bytes 300-999/1000' }],
  ['has another coding', {}, { 'content-encoding': 'br' }],
  ['is a part with the status 200', { status: 200 }, {}],
  ['is 416', { status: 416 }, {}],
])('two versions are not spliced where the answer to a range %s', async (...row) => {
  const [, fields, changes, headers = { etag: '"1"' }] = row;
  const { save, path, list } = await cutOnce({ headers }, (answer, file) => {
    const changed = Object.entries({ ...answer.headers, ...changes }).filter(([, value]) => value);
    Object.assign(answer, { body: V2.subarray(400), headers: Object.fromEntries(changed) }, fields);
    file.bytes = V2;
  });
  await save();
  same(readFileSync(path), V2);
  expect(list()).toEqual(['file']);
});

test('an equal ETag at the new target of a redirect is another file', async () => {
  const { save, server, path } = await setUpFile({ cutAfter: 400 });
  server.route('/latest', (_, response) =>
    response.writeHead(302, { location: server.hits('/latest') === 1 ? '/file' : '/next' }).end(),
  );
  server.route('/next', ({ headers: { range } }, response) => {
    const part = range && { 'content-range': 'bytes 400-999/1000' };
    response.writeHead(range ? 206 : 200, { etag: '"1"', ...part }).end(V2.subarray(range ? 400 : 0));
  });
  await save({}, '/latest');
  same(readFileSync(path), V2);
});

test('a server that sends less than was asked for is asked for the rest', async () => {
  const { save, sent, path } = await cutOnce({}, (answer) => {
    answer.headers['content-range'] = 'bytes 400-499/1000';
    answer.body = V1.subarray(400, 500);
  });
  await save({ retries: 1 });
  same(readFileSync(path), V1);
  expect(sent('range')).toEqual([undefined, 'bytes=400-', 'bytes=500-']);
});

test('ranges that bring nothing use up the tries', async () => {
  const { save, file, server, list } = await setUpFile({ cutAfter: 400 });
  file.tamper = (_, hit) => (file.cutAfter = hit === 1 ? 400 : 0);
  expect([await codeOf(save({ retries: 1 })), server.hits(), list()]).toEqual(['TRUNCATED', 2, []]);
});

test('a file that keeps changing is given up', async () => {
  const { save, file } = await setUpFile({ cutAfter: 100 });
  file.tamper = (_, hit) => hit % 2 === 0 && (file.headers = { etag: `"v${hit}"` });
  expect(await codeOf(save({ retries: 1 }))).toBe('TRUNCATED');
});

test("a range of the caller's own is saved as it is", async () => {
  const { save, path } = await setUpFile();
  expect((await save({ headers: { Range: 'bytes=900-' } })).status).toBe(206);
  same(readFileSync(path), V1.subarray(900));
});

test('the total timeout covers all requests, and is named as it was given', async () => {
  const { save, file, server } = await setUpFile({ cutAfter: 1 });
  file.tamper = (_, hit) => hit === 2 && Object.assign(file, { cutAfter: undefined, stallAfter: 1 });
  await expect(save({ totalTimeoutMs: 4000 })).rejects.toThrow('`totalTimeoutMs`, 4000 ms');
  Object.assign(file, { cutAfter: 1, tamper: undefined });
  await expect(save({ totalTimeoutMs: 500 })).rejects.toThrow();
  expect(server.hits()).toBeLessThanOrEqual(5);
});

test('`maxBytes` covers the whole of a file whose length was not given at first', async () => {
  const { save, server } = await setUpFile();
  server.route('/file', ({ headers: { range } }, response) => {
    response.setHeader('etag', '"1"');
    if (range) response.writeHead(206, { 'content-range': 'bytes 600-999/1000' }).end(V1.subarray(600));
    else response.write(V1.subarray(0, 600), () => response.destroy());
  });
  expect(await codeOf(save({ maxBytes: 700 }))).toBe('TOO_LARGE');
});

test.each([
  ['its signal', 'ABORTED', ({ control }) => control.abort()],
  ['cancelRef', 'ABORTED', ({ fetcher }) => fetcher.cancelRef('tab')],
  ['close', 'SHUTDOWN', ({ fetcher }) => fetcher.close()],
])('between two requests, %s ends a download', async (_, code, end) => {
  const { save, fetcher, server, list, seen } = await setUpFile({ cutAfter: 1 });
  const control = new AbortController();
  const saved = codeOf(save({ signal: control.signal, ref: 'tab' }));
  await seen('failed');
  await until(() => list().length === 1);
  end({ control, fetcher });
  expect([await saved, list()]).toEqual([code, []]);
  expect(server.hits()).toBeLessThan(5);
  await expectAtRest(fetcher);
});

test('its ref is active once, and each request passes the middleware and `beforeSend`', async () => {
  const calls = [];
  const config = {
    middleware: [(request, next) => (calls.push('middleware'), next(request))],
    beforeSend: ({ headers }) => headers.set('x-signed', headers.get('range') ?? 'all'),
  };
  const context = { onRefActive: () => calls.push('active'), onRefDone: () => calls.push('done') };
  const { save, sent } = await setUpFile({ cutAfter: 600 }, config, context);
  await save({ ref: 'tab' });
  expect(calls).toEqual(['active', 'middleware', 'middleware', 'done']);
  expect(sent('x-signed')).toEqual(['all', 'bytes=600-']);
});

test('goes on through a `network` function', async () => {
  const { fetcher, path, server } = await setUpFile({ cutAfter: 600 });
  await download(fetcher, server.url('/file'), path, { network: (request) => fetch(request) });
  same(readFileSync(path), V1);
});

test("the Fetcher's `shouldRetry` can refuse to go on", async () => {
  const shouldRetry = ({ error }) => (error?.code === 'TRUNCATED' ? false : undefined);
  const { save, server } = await setUpFile({ cutAfter: 600 }, { shouldRetry });
  expect([await codeOf(save()), server.hits()]).toEqual(['TRUNCATED', 1]);
});
