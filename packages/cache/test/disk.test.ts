import fs from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { expect, test } from '@jest/globals';
import { Fetcher } from '@netweir/scheduler';
import { hasProgram, pattern, runScript, seededRandom, sha256, until } from '@netweir/test-server';
import { HttpCache } from '../src/index.js';
import { entryFilesIn, filesIn, FRESH, FRESH_CUE, gate, newFolder, owned, setUp } from './harness.js';

const sized = (size, seed = 0) => `/?size=${size}&seed=${seed}&${FRESH_CUE}`;
const bytesIn = (dir) => entryFilesIn(dir).reduce((sum, file) => sum + fs.statSync(file).size, 0);

/** The source of another process on the folder, with `get(path, options)`. */
const scriptFor = ({ server, dir }, source, maxBytes?) => `
  import { HttpCache } from '@netweir/cache';
  import { Fetcher } from '@netweir/scheduler';
  const httpCache = new HttpCache(${JSON.stringify({ dir, maxBytes })});
  const fetcher = new Fetcher({ httpCache, proxy: false });
  const get = (path, options) => fetcher.fetch('${server.origin}' + path, options);
  ${source}`;

async function inProcess(kit, source, maxBytes?) {
  const result = await runScript(scriptFor(kit, source, maxBytes));
  expect(result).toMatchObject({ stderr: '', timedOut: false });
  return result.stdout;
}

/** Runs the script under a limit of the shell's `ulimit`. */
async function underLimit(kit, limit, source) {
  const command = `trap '' XFSZ; ulimit ${limit}; exec "$0" --input-type=module -e "$1"`;
  const args = ['-c', command, process.execPath, scriptFor(kit, source)];
  const { stdout, stderr } = await runScript(`
    import { spawnSync } from 'node:child_process';
    spawnSync('sh', ${JSON.stringify(args)}, { stdio: 'inherit' });`);
  expect(stderr).toBe('');
  return stdout;
}
const withShell = hasProgram('sh') ? test : test.skip;

test('a script that ends by itself has stored what it fetched, for its owner alone', async () => {
  const kit = await setUp('disk');
  const sizes = [0, 1500, 3_000_000];
  await inProcess(
    kit,
    `for (const path of ${JSON.stringify(sizes.map((size) => sized(size)))}) await get(path);`,
  );
  for (const size of sizes) {
    const { cacheStatus, body } = await kit.get(sized(size));
    expect([cacheStatus, sha256(body)]).toEqual(['hit', sha256(pattern(size))]);
  }
  if (process.platform === 'win32') return;
  for (const name of fs.readdirSync(kit.dir, { recursive: true }))
    expect(fs.statSync(join(kit.dir, name)).mode & 0o077).toBe(0);
});

test("another process's write invalidates, also a response that is under way", async () => {
  const kit = await setUp('disk');
  kit.resource(FRESH, '/stored');
  const held = (kit.resource(FRESH, '/slow').held = gate());
  await kit.get('/stored');
  const slow = kit.get('/slow');
  await until(() => kit.server.hits('/slow') === 1);
  await kit.httpCache.flush();
  await inProcess(
    kit,
    `for (const path of ['/stored', '/slow']) await get(path, { method: 'PUT' }); process.exit();`,
  );
  held.open();
  await slow;
  expect([await kit.statusOf('/stored'), await kit.statusOf('/slow')]).toEqual(['miss', 'miss']);
});

test('processes that share a folder keep it within its size, and one that is killed spoils nothing', async () => {
  const kit = await setUp('disk', { maxBytes: 2_000_000 });
  const sizeOf = (seed) => (seed % 3 === 0 ? 400_000 : 30_000);
  const paths = Array.from({ length: 30 }, (_, seed) => sized(sizeOf(seed), seed));
  const work = (then) => `await Promise.all(${JSON.stringify(paths)}.map(async (path, index) => {
    await get(path, { cache: 'reload' }); ${then} }));`;
  await Promise.all([work(''), work('')].map((source) => inProcess(kit, source, 2_000_000)));
  expect(bytesIn(kit.dir)).toBeGreaterThan(500_000);
  expect(bytesIn(kit.dir)).toBeLessThanOrEqual(2_000_000);
  await inProcess(kit, work(`if (index === 20) process.kill(process.pid, 'SIGKILL');`), 2_000_000);
  const responses = await Promise.all(paths.map((path) => kit.get(path)));
  for (const [seed, { body }] of responses.entries())
    expect(pattern(sizeOf(seed), seed).equals(body)).toBe(true);
});

test.each([3000, 1_500_000])(
  'any damage to an entry of %i bytes gives a miss, and is mended',
  async (size) => {
    const { get, dir, httpCache } = await setUp('disk');
    const random = seededRandom(size);
    await get(sized(size, 1));
    await httpCache.flush();
    const others = entryFilesIn(dir).sort();
    await get(sized(size));
    await httpCache.flush();
    const files = entryFilesIn(dir).filter((file) => !others.includes(file));
    for (const [index, file] of files.sort().entries()) {
      const flip = (at) => () => {
        const bytes = fs.readFileSync(file);
        bytes[Math.floor(at * (bytes.length - 1))] ^= 1;
        fs.writeFileSync(file, bytes);
      };
      const cut = (at) => () => fs.truncateSync(file, Math.floor(at * (fs.statSync(file).size - 1)));
      const swap = () => fs.copyFileSync(others[index], file);
      for (const damage of [flip(0), flip(random()), flip(1), cut(0), cut(1), swap, () => fs.rmSync(file)]) {
        damage();
        for (const expected of ['miss', 'hit']) {
          const { cacheStatus, body } = await get(sized(size));
          expect([cacheStatus, pattern(size).equals(body)]).toEqual([expected, true]);
        }
      }
    }
    expect(httpCache.stats().errors).toBeGreaterThan(0);
  },
);

test('an entry that vanishes while the server confirms it is fetched again', async () => {
  const { resource, ask, dir, server } = await setUp('disk');
  const page = resource({ etag: '"a"' });
  await ask();
  page.held = gate();
  const asking = ask();
  await until(() => server.hits() === 2);
  fs.rmSync(dir, { recursive: true, maxRetries: 5 });
  page.held.open();
  expect([await asking, await ask()]).toEqual(['miss 3', 'revalidated 3']);
});

test('a folder that cannot be made fails no request', async () => {
  const { get, dir } = await setUp('disk');
  fs.writeFileSync(join(dir, 'file'), '');
  const httpCache = new HttpCache({ dir: join(dir, 'file', 'cache') });
  for (const size of [10, 10, 900_000, 900_000])
    expect(await get(sized(size), { httpCache })).toMatchObject({
      cacheStatus: 'miss',
      body: { length: size },
    });
  expect((await get('/', { httpCache, method: 'POST' })).status).toBe(200);
  expect(httpCache.stats().errors).toBeGreaterThan(0);
});

test('a folder that takes no writes keeps serving what it has', async () => {
  const { resource, ask, dir, httpCache } = await setUp('disk');
  resource({ ...FRESH, etag: '"a"' });
  const asOther = { headers: { authorization: 'other' } };
  await ask();
  await httpCache.flush();
  const [entry] = entryFilesIn(dir);
  await ask('/', asOther);
  await httpCache.flush();
  // Unlike a file mode, these stop root too: no file can be made, and the other entry's cannot be removed.
  const tmp = join(dirname(dirname(entry)), 'tmp');
  fs.rmSync(tmp, { recursive: true });
  fs.symlinkSync(tmp, tmp);
  const other = entryFilesIn(dir).find((file) => file !== entry);
  fs.rmSync(other);
  fs.mkdirSync(`${other}.body`);
  expect([await ask('/', asOther), await ask()]).toEqual(['miss 3', 'hit 1']);
  expect([await ask('/', { cache: 'no-cache' }), await ask()]).toEqual(['revalidated 1', 'hit 1']);
});

test('a small body that replaces a large one leaves no file of it', async () => {
  const { resource, get, dir, httpCache } = await setUp('disk');
  const page = resource(FRESH);
  for (page.body of [pattern(500_000), 'small']) await get('/', { cache: 'reload' });
  await httpCache.flush();
  expect(entryFilesIn(dir)).toHaveLength(1);
});

withShell('a disk that takes no more fails no request, and keeps no part', async () => {
  const kit = await setUp('disk');
  const paths = JSON.stringify([100_000, 100_000, 900_000, 900_000].map((size) => sized(size)));
  const source = `for (const path of ${paths}) { const r = await get(path); console.log(r.cacheStatus, r.body.length); }`;
  expect(await underLimit(kit, '-f 40', source)).toBe('miss 100000\nmiss 100000\nmiss 900000\nmiss 900000\n');
  expect(filesIn(kit.dir)).toEqual([]);
});

withShell('thousands of hits at once need few descriptors', async () => {
  const kit = await setUp('disk');
  const source = `
    const paths = ${JSON.stringify([sized(1500), sized(200_000)])};
    for (const path of paths) await get(path);
    const hit = async (_, i) => (await get(paths[+(i % 10 === 0)], { coalesce: false })).cacheStatus;
    console.log(...new Set(await Promise.all(Array.from({ length: 3000 }, hit))));`;
  expect(await underLimit(kit, '-n 100', source)).toBe('hit\n');
});

test('a large hit is read to its end although it is removed, and unread ones hold up no other', async () => {
  const { get, stream, httpCache } = await setUp('disk');
  await get(sized(6_000_000));
  const streams = await Promise.all(
    Array.from({ length: 12 }, () => stream(sized(6_000_000), { coalesce: false })),
  );
  await httpCache.clear();
  const chunks = [];
  for await (const chunk of streams[0].body) chunks.push(chunk);
  expect(streams.map(({ cacheStatus }) => cacheStatus)).toEqual(Array(12).fill('hit'));
  expect(Buffer.concat(chunks).equals(pattern(6_000_000))).toBe(true);
});

test('flush() and clear() end while hits keep coming', async () => {
  const { get, httpCache } = await setUp('disk');
  const paths = Array.from({ length: 64 }, (_, seed) => sized(10, seed));
  for (const path of paths) await get(path);
  let hits = 0;
  let isOver = false;
  const readers = Array.from({ length: 48 }, async () => {
    while (!isOver && hits < 20_000) await get(paths[hits++ % paths.length]);
  });
  await until(() => hits > 200);
  await httpCache.flush();
  await httpCache.clear();
  isOver = true;
  await Promise.all(readers);
  expect(hits).toBeLessThan(20_000);
});

test('only its own files are deleted, and those that a dead process left', async () => {
  const { get, dir, httpCache } = await setUp('disk', { maxBytes: 50_000 });
  await get(sized(20_000));
  await httpCache.flush();
  const [entry] = entryFilesIn(dir);
  const tmp = join(dirname(dirname(entry)), 'tmp');
  const foreign = [dir, dirname(tmp), dirname(entry), tmp].map((folder) => join(folder, 'notes.tmp'));
  foreign.push(`${entry}.bak`, join(dir, basename(entry)));
  const left = join(tmp, `${crypto.randomUUID()}.tmp`);
  for (const file of [...foreign, left]) {
    fs.writeFileSync(file, 'mine');
    fs.utimesSync(file, 1, 1);
  }
  for (let seed = 1; seed < 6; seed++) await get(sized(20_000, seed));
  await get(sized(20_000), { method: 'PUT' });
  await httpCache.clear();
  const remaining = filesIn(dir).filter((file) => !/usage$|marks/.test(file));
  expect([remaining.sort(), httpCache.stats().bytes]).toEqual([foreign.sort(), 0]);
});

test('a folder of format version 1 opens', async () => {
  const dir = newFolder();
  fs.cpSync('test/fixtures/format-1', dir, { recursive: true });
  const fetcher = owned(
    new Fetcher({ httpCache: new HttpCache({ dir }), cache: 'only-if-cached', proxy: false }),
  );
  const get = (path, headers?) => fetcher.fetch(`http://127.0.0.1:47113${path}`, { headers });
  const plain = await get('/plain');
  expect([plain.status, plain.headers.get('etag'), plain.text()]).toEqual([200, '"1"', 'plain']);
  expect((await get('/moved')).text()).toBe('plain');
  expect((await get('/private', { authorization: 'Bearer a' })).text()).toBe('private');
  for (const language of ['en', 'de'])
    expect((await get('/varied', { 'accept-language': language })).text()).toBe(language);
  expect((await get('/large')).text()).toBe('large\n'.repeat(45_000));
});
