import { appendFileSync, cpSync, readFileSync, statSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { download } from '../src/index.js';
import { NEW_DATE, OLD_DATE, setUpFile, sri, V1, V2 } from './download-harness.js';
import { codeOf, same } from './harness.js';

describe('resume', () => {
  /** A first run has failed after 400 bytes. */
  async function interrupted(overrides?) {
    const kit = await setUpFile({ cutAfter: 400, ...overrides });
    expect(await codeOf(kit.save({ resume: true, retries: 0 }))).toBe('TRUNCATED');
    kit.file.cutAfter = undefined;
    const find = (ending) =>
      join(
        kit.dir,
        kit.list().find((name) => name.endsWith(ending)),
      );
    return { ...kit, find };
  }

  test('goes on from the part, also after a run that the server refused, and leaves only the file', async () => {
    const { save, file, sent, path, list } = await interrupted();
    file.tamper = (answer, hit) => hit === 2 && (answer.status = 500);
    expect(await codeOf(save({ resume: true }))).toBe('HTTP_STATUS');
    const result = await save({ resume: true, integrity: sri('sha512', V1) });
    expect(result).toMatchObject({ outcome: 'created', status: 206, bytes: 1000, resumedBytes: 400 });
    expect([sent('range').at(-1), list()]).toEqual(['bytes=400-', ['file']]);
    same(readFileSync(path), V1);
  });

  test('a part that is whole is confirmed by its last byte', async () => {
    const { save, sent, path, find } = await interrupted();
    appendFileSync(find('.part'), V1.subarray(400));
    await save({ resume: true });
    expect(sent('range').at(-1)).toBe('bytes=999-');
    same(readFileSync(path), V1);
  });

  test.each([
    ['the file has changed', { etag: '"2"' }, '/file'],
    ['the URL is another', { etag: '"1"' }, '/file?other'],
  ])('starts again if %s', async (_, headers, target) => {
    const { save, file, path, list } = await interrupted();
    Object.assign(file, { bytes: V2, headers });
    expect([(await save({ resume: true }, target)).resumedBytes, list()]).toEqual([0, ['file']]);
    same(readFileSync(path), V2);
  });

  test('a damaged part fails `integrity`, and is not kept', async () => {
    const { save, find, list } = await interrupted();
    writeFileSync(find('.part'), Buffer.alloc(400));
    expect([await codeOf(save({ resume: true, integrity: sri('sha256', V1) })), list()]).toEqual([
      'INTEGRITY',
      [],
    ]);
  });

  test('keeps nothing that cannot be continued', async () => {
    expect((await interrupted({ headers: {} })).list()).toEqual([]);
  });

  test('refuses the record of a newer release, and takes no part from outside its folder', async () => {
    const { save, find, dir } = await interrupted();
    const record = JSON.parse(readFileSync(find('.json'), 'utf8'));
    writeFileSync(find('.json'), JSON.stringify({ ...record, version: 2 }));
    await expect(save({ resume: true })).rejects.toThrow('newer netweir');
    writeFileSync(join(dir, 'mine'), 'mine');
    writeFileSync(find('.json'), JSON.stringify({ ...record, part: 'mine' }));
    expect([(await save({ resume: true })).resumedBytes, readFileSync(join(dir, 'mine'), 'utf8')]).toEqual([
      0,
      'mine',
    ]);
  });

  test('two runs at once give one right file', async () => {
    const { save, path, list } = await interrupted();
    const codes = await Promise.all([1, 2].map(() => codeOf(save({ resume: true }))));
    expect([codes, list()]).toEqual([expect.arrayContaining(['resolved']), ['file']]);
    same(readFileSync(path), V1);
  });

  test('accepts a finished file only if it is the same', async () => {
    const { save, path } = await setUpFile();
    await save({ resume: true });
    expect((await save({ resume: true })).outcome).toBe('unchanged');
    writeFileSync(path, V2);
    expect(await codeOf(save({ resume: true }))).toBe('FILE_EXISTS');
    same(readFileSync(path), V2);
  });
});

describe('update', () => {
  test.each([
    ['if-none-match', { etag: 'W/"1"' }, { etag: 'W/"2"' }],
    ['if-modified-since', { 'last-modified': OLD_DATE }, { 'last-modified': NEW_DATE }],
  ])('asks by %s, and replaces only a file that changed', async (condition, headers, changed) => {
    const { save, file, sent, path } = await setUpFile({ headers });
    const update = () => save({ update: true }).then(({ outcome, status }) => `${outcome} ${status}`);
    expect([await update(), await update()]).toEqual(['created 200', 'unchanged 304']);
    expect(sent(condition)).toEqual([undefined, ...Object.values(headers)]);
    Object.assign(file, { bytes: V2, headers: changed });
    expect([await update(), await update()]).toEqual(['replaced 200', 'unchanged 304']);
    same(readFileSync(path), V2);
  });

  test('leaves a file alone whose bytes are the same, whatever the server says', async () => {
    const { save, path } = await setUpFile({ headers: {} });
    await save({ update: true });
    const { ino, mtimeMs } = statSync(path);
    expect(await save({ update: true })).toMatchObject({ outcome: 'unchanged', status: 200 });
    expect(statSync(path)).toMatchObject({ ino, mtimeMs });
  });

  test('notices a file that was changed here, another URL, and a rollback', async () => {
    const { save, file, path } = await setUpFile({ headers: { 'last-modified': NEW_DATE } });
    const update = async (target?) => (await save({ update: true }, target)).outcome;
    await update();
    writeFileSync(path, V2);
    utimesSync(path, 1, 1);
    expect(await update()).toBe('replaced');
    file.bytes = V2;
    expect(await update('/file?other')).toBe('replaced');
    Object.assign(file, { bytes: V1, headers: { 'last-modified': OLD_DATE } });
    expect(await update('/file?other')).toBe('replaced');
  });

  test('a file from elsewhere goes by its time and its size', async () => {
    const { save, path } = await setUpFile({ headers: { 'last-modified': OLD_DATE } });
    writeFileSync(path, V1);
    expect(await save({ update: true })).toMatchObject({ outcome: 'unchanged', status: 304, bytes: 1000 });
    writeFileSync(path, V1.subarray(0, 9));
    expect((await save({ update: true })).outcome).toBe('replaced');
  });

  test.each([
    ['a server with ranges', undefined],
    ['one without', (answer) => answer.status === 206 && Object.assign(answer, { status: 200, headers: {} })],
  ])('another file of the same size and a later time is noticed, on %s', async (_, tamper) => {
    const { save, path } = await setUpFile({ headers: { 'last-modified': OLD_DATE }, tamper });
    writeFileSync(path, V2);
    expect(await codeOf(save({ resume: true }))).toBe('FILE_EXISTS');
    writeFileSync(path, V1);
    expect(await save({ resume: true })).toMatchObject({ outcome: 'unchanged', status: 304 });
    writeFileSync(path, V2);
    expect((await save({ update: true })).outcome).toBe('replaced');
    same(readFileSync(path), V1);
  });

  test('a file from elsewhere is compared by its bytes if the server gives no size', async () => {
    const { save, path, file } = await setUpFile({ headers: { 'last-modified': OLD_DATE } });
    file.tamper = (answer) =>
      (Object.assign(answer, { body: gzipSync(answer.body) }).headers['content-encoding'] = 'gzip');
    writeFileSync(path, V1.subarray(0, 9));
    expect(await codeOf(save({ resume: true, decode: true }))).toBe('FILE_EXISTS');
    expect((await save({ update: true, decode: true })).outcome).toBe('replaced');
    same(readFileSync(path), V1);
  });

  test('a file that matches `integrity` needs no request, and one that does not is fetched', async () => {
    const { save, server, path } = await setUpFile({ headers: { 'last-modified': OLD_DATE } });
    const options = { update: true, integrity: sri('sha256', V1) };
    writeFileSync(path, V2);
    expect((await save(options)).outcome).toBe('replaced');
    expect([await save(options), server.hits()]).toEqual([
      { outcome: 'verified', path, bytes: 1000, resumedBytes: 0 },
      1,
    ]);
  });

  test.each([202, 204])('a %d takes the place of neither a part nor a file', async (status) => {
    const { save, path, file } = await setUpFile({ cutAfter: 400 });
    const options = { update: true, resume: true, retries: 0 };
    const withoutFile = (answer) => Object.assign(answer, { status, body: Buffer.alloc(0) });
    await codeOf(save(options));
    Object.assign(file, { cutAfter: undefined, tamper: withoutFile });
    expect(await codeOf(save(options))).toBe('HTTP_STATUS');
    file.tamper = undefined;
    expect((await save(options)).resumedBytes).toBe(400);
    file.tamper = withoutFile;
    expect(await codeOf(save(options))).toBe('HTTP_STATUS');
    same(readFileSync(path), V1);
  });

  test('is refused for a POST', async () => {
    expect(await codeOf((await setUpFile()).save({ update: true, method: 'POST' }))).toBe('INVALID_REQUEST');
  });
});

test('records of format version 1 are understood', async () => {
  const { fetcher, server, dir, file } = await setUpFile({ bytes: Buffer.from('0123456789') });
  // The server is the proxy too, so that the URL has no changing port.
  server.route('http://files.test/file', (request, response) => {
    const { range, 'if-none-match': etag } = request.headers;
    if (etag === '"1"') return response.writeHead(304).end();
    const headers = { etag: '"1"', ...(range && { 'content-range': 'bytes 4-9/10' }) };
    response.writeHead(range ? 206 : 200, headers).end(file.bytes.subarray(range ? 4 : 0));
  });
  cpSync('test/fixtures/download-v1', dir, { recursive: true });
  utimesSync(join(dir, 'saved'), 1e9, 1e9);
  const again = (name, option) =>
    download(fetcher, 'http://files.test/file', join(dir, name), {
      proxy: server.origin,
      [option]: true,
    });
  expect(await again('cut', 'resume')).toMatchObject({ resumedBytes: 4, bytes: 10 });
  expect(await again('saved', 'update')).toMatchObject({ outcome: 'unchanged', status: 304 });
  expect(readFileSync(join(dir, 'cut'), 'utf8')).toBe('0123456789');
});
