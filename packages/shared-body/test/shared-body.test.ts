import { existsSync, mkdtempSync, readdirSync, readlinkSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { PassThrough } from 'node:stream';
import { setImmediate as turn } from 'node:timers/promises';
import { pattern, until } from '@netweir/test-server';
import fc from 'fast-check';
import { BodyStore, SharedBody } from '../src/index.js';

const MiB = 2 ** 20;
const BIG = pattern(12 * MiB);
const same = (actual, expected) => expect(Buffer.compare(actual, expected)).toBe(0);
const spillDir = mkdtempSync(join(tmpdir(), 'shared-body-'));
afterAll(() => rmSync(spillDir, { recursive: true }));

/** A source that says how far it has been read, and whether it was closed. */
function source(bytes, sizes = [65_536], error = undefined) {
  const state = { given: 0, closed: false };
  async function* chunks() {
    try {
      for (let i = 0; state.given < bytes.length; i++)
        yield bytes.subarray(state.given, (state.given += sizes[i % sizes.length]));
      if (error) throw error;
    } finally {
      state.closed = true;
    }
  }
  return Object.assign(state, { chunks: chunks() });
}

function openSpillFiles() {
  const target = (fd) => (existsSync(`/proc/self/fd/${fd}`) ? readlinkSync(`/proc/self/fd/${fd}`) : '');
  return readdirSync('/proc/self/fd').filter((fd) => target(fd).startsWith(spillDir)).length;
}
const onLinux = existsSync('/proc/self/fd') ? test : test.skip;

test("under any chunking and reading pace, every reader gets the source's bytes, and all is freed", async () => {
  const reader = fc.record({
    pauses: fc.array(fc.nat(3), { minLength: 1 }),
    quitsAt: fc.option(fc.nat(3 * MiB), { freq: 2 }),
  });
  const scenario = fc.record({
    length: fc.oneof(fc.nat(3000), fc.integer({ min: MiB, max: 3 * MiB })),
    sizes: fc.array(fc.oneof(fc.integer({ min: 2000, max: 70_000 }), fc.integer({ min: 1, max: MiB })), {
      minLength: 1,
    }),
    maxMemoryBytes: fc.constantFrom(0, 100_000, MiB, 8 * MiB),
    maxHeldBytes: fc.constantFrom(0, 300_000, Infinity),
    readAheadBytes: fc.constantFrom(0, 70_000, MiB),
    readers: fc.array(reader, { minLength: 1, maxLength: 5 }),
  });
  const property = fc.asyncProperty(
    scenario,
    async ({ length, sizes, readers, maxHeldBytes, ...options }) => {
      const bytes = BIG.subarray(0, length);
      const store = new BodyStore({ maxHeldBytes, spillDir });
      const input = source(bytes, [...sizes, 30_000]);
      const shared = SharedBody.from(input.chunks, { ...options, store });
      const read = async ({ pauses, quitsAt }) => {
        let at = 0;
        let i = 0;
        for await (const chunk of shared.subscribe()) {
          same(chunk, bytes.subarray(at, (at += chunk.length)));
          if (at > (quitsAt ?? Infinity)) return;
          for (let n = pauses[i++ % pauses.length]; n > 0; n--) await turn();
        }
        expect(at).toBe(length);
      };
      await Promise.all(readers.map(read));
      await until(() => input.closed && store.heldBytes === 0 && store.spilledBytes === 0);
    },
  );
  await fc.assert(property, { seed: 2, numRuns: 120 });
});

test('an unread body runs 1 MiB ahead and stops; a small one finishes', async () => {
  const [large, small] = [source(BIG), source(BIG.subarray(0, MiB))];
  const readers = [large, small].map(({ chunks }) => SharedBody.from(chunks).subscribe());
  await until(() => small.closed);
  expect(large.given).toBe(MiB + 65_536);
  for (const reader of readers) reader.cancel();
});

test('a stalled reader stalls nobody: its bytes go to a private, unlinked file, and it still gets them all', async () => {
  const store = new BodyStore({ spillDir });
  const shared = SharedBody.from(source(BIG).chunks, { store });
  const [fast, stalled] = [shared.subscribe(), shared.subscribe()];
  let peak = 0;
  for await (const chunk of fast) peak = Math.max(peak, store.heldBytes - chunk.length);
  expect(peak).toBeLessThanOrEqual(9 * MiB + 65_536);
  expect(store.spilledBytes).toBeGreaterThanOrEqual(3 * MiB);
  expect(readdirSync(spillDir)).toEqual([]);
  same(await stalled.bytes(), BIG);
});

onLinux('many spilled bodies share one file, which is closed when the last reader leaves', async () => {
  await until(() => openSpillFiles() === 0);
  const store = new BodyStore({ spillDir, maxHeldBytes: 10_000 });
  const bodies = Array.from({ length: 300 }, (_, i) => pattern(3000, i));
  const readers = bodies.map((bytes) => SharedBody.from(source(bytes).chunks, { store }).subscribe());
  await until(() => store.spilledBytes > 0 && store.heldBytes <= 10_000);
  expect(openSpillFiles()).toBe(1);
  for (const [i, reader] of readers.entries()) same(await reader.bytes(), bodies[i]);
  await until(() => openSpillFiles() === 0);
});

test('a steady lag takes no more disk than that lag', async () => {
  const shared = SharedBody.from(source(BIG).chunks, {
    spillDir,
    maxMemoryBytes: 0,
    maxSpillBytes: 5 * MiB,
    readAheadBytes: 0,
  });
  const [ahead, behind] = [shared.subscribe(), shared.subscribe()];
  const chunks = [];
  let lag = 0;
  for await (const chunk of ahead) {
    for (lag += chunk.length; lag > 2 * MiB; lag -= chunks.at(-1).length)
      chunks.push((await behind.next()).value);
  }
  for await (const chunk of behind) chunks.push(chunk);
  same(Buffer.concat(chunks), BIG);
});

test.each([
  ['maxSpillBytes is 0', { maxSpillBytes: 0 }, '`maxSpillBytes`, 0'],
  ['the spill file is full', { maxSpillBytes: MiB, spillDir }, '`maxSpillBytes`, 1048576'],
  ['the disk fails', { spillDir: join(spillDir, 'missing') }, 'ENOENT'],
])('when %s, only the laggard fails, with LAGGED', async (_, options, why) => {
  const shared = SharedBody.from(source(BIG).chunks, options);
  const stalled = shared.subscribe();
  same(await shared.bytes(), BIG);
  await expect(stalled.bytes()).rejects.toMatchObject({
    code: 'LAGGED',
    message: expect.stringContaining(why),
  });
});

test('with no disk and no memory to spare, a lone slow reader holds the source back and loses nothing', async () => {
  const store = new BodyStore({ maxHeldBytes: 0, maxSpillBytes: 0 });
  const reader = SharedBody.from(source(BIG).chunks, { store }).subscribe();
  await turn();
  same(await reader.bytes(), BIG);
});

test('a bounded reader fails when it falls too far behind, and not for the read-ahead', async () => {
  const shared = SharedBody.from(source(BIG).chunks);
  const [keepingUp, behind] = [
    shared.subscribe({ maxLagBytes: 100_000 }),
    shared.subscribe({ maxLagBytes: 100_000 }),
  ];
  await turn();
  same(await keepingUp.bytes(), BIG);
  await expect(behind.next()).rejects.toMatchObject({
    code: 'LAGGED',
    message: expect.stringContaining('maxLagBytes'),
  });
});

test("every reader gets the bytes that came, then the source's error", async () => {
  const error = new Error('boom');
  const shared = SharedBody.from(source(pattern(100), [60], error).chunks);
  for (const reader of [shared.subscribe(), shared.subscribe()]) {
    expect([(await reader.next()).value.length, (await reader.next()).value.length]).toEqual([60, 40]);
    await expect(reader.next()).rejects.toBe(error);
  }
  await expect(shared.bytes()).rejects.toBe(error);
});

test('the source is cancelled when the last reader leaves, and not before', async () => {
  const input = new PassThrough();
  const shared = SharedBody.from(input);
  const [first, second] = [shared.subscribe(), shared.subscribe()];
  const pending = first.next();
  first.cancel();
  await expect(pending).rejects.toMatchObject({ code: 'ABORTED' });
  expect(input.destroyed).toBe(false);
  await second[Symbol.asyncDispose]();
  expect(input.destroyed).toBe(true);
});

test('a reader that is dropped unread is let go', async () => {
  const input = source(BIG);
  const store = new BodyStore();
  (() => void SharedBody.from(input.chunks, { store }).subscribe())();
  await until(() => (globalThis.gc(), input.closed));
  expect(store.heldBytes).toBe(0);
});

test('a late reader gets all of the body within the first MiB, and LAGGED after it', async () => {
  const shared = new SharedBody();
  const first = shared.subscribe();
  shared.write(BIG.subarray(0, 1000));
  await first.next();
  const early = shared.bytes();
  shared.write(BIG.subarray(1000, 2 * MiB));
  await first.next();
  await turn();
  await expect(shared.bytes()).rejects.toMatchObject({ code: 'LAGGED' });
  shared.end();
  same(await early, BIG.subarray(0, 2 * MiB));
});

test('peek shows the first 5 KiB before, during and after reading', async () => {
  const shared = SharedBody.from(source(BIG, [700, 100_000]).chunks, { readAheadBytes: 0 });
  same(await shared.peek(), BIG.subarray(0, 5120));
  same(await shared.bytes(), BIG);
  same(await shared.peek(), BIG.subarray(0, 5120));
  same(await SharedBody.from(source(pattern(9)).chunks).peek(), pattern(9));
});

test('reads that overlap are answered in order', async () => {
  const reader = SharedBody.from(source(Buffer.from('abc'), [1]).chunks).subscribe();
  const results = await Promise.all([reader.next(), reader.next(), reader.next(), reader.next()]);
  expect(results.map(({ value }) => value?.toString())).toEqual(['a', 'b', 'c', undefined]);
});

test('a part never passes for the whole', async () => {
  const reader = SharedBody.from(source(BIG).chunks).subscribe();
  await reader.next();
  await expect(reader.bytes()).rejects.toMatchObject({ code: 'INVALID_REQUEST' });
  await reader.return();
  await expect(reader.next()).rejects.toMatchObject({ code: 'ABORTED' });
});

test('bad options are refused by name', () => {
  expect(() => new SharedBody({ maxSpillBytes: -1 })).toThrow('`maxSpillBytes`');
  expect(() => new SharedBody({ store: new BodyStore(), spillDir })).toThrow('`store`');
  expect(() => new SharedBody().subscribe({ maxLagBytes: 'x' })).toThrow('`maxLagBytes`');
});

test('tiny chunks count for their objects too, so that many such bodies spill', async () => {
  const store = new BodyStore({ spillDir, maxHeldBytes: 256_000 });
  const bodies = Array.from({ length: 20 }, (_, i) => pattern(900, i));
  const inputs = bodies.map((bytes) => source(bytes, [1]));
  const readers = inputs.map(({ chunks }) => SharedBody.from(chunks, { store }).subscribe());
  await until(() => inputs.every(({ closed }) => closed) && store.heldBytes <= 1000);
  for (const [i, reader] of readers.entries()) same(await reader.bytes(), bodies[i]);
  await until(() => store.footprintBytes === 0);
});

test('small chunks that wait keep few large buffers alive', async () => {
  const shared = new SharedBody();
  const reader = shared.subscribe();
  for (let at = 0; at < 100_000; at += 100)
    shared.write(Buffer.from(BIG.subarray(at, at + 16_384)).subarray(0, 100));
  shared.end();
  const chunks = [];
  for await (const chunk of reader) chunks.push(chunk);
  expect(chunks.filter(({ buffer }) => buffer.byteLength > 100)).toHaveLength(128);
  same(Buffer.concat(chunks), BIG.subarray(0, 100_000));
});

test('any number of bounded readers can fall behind at once', async () => {
  const shared = new SharedBody();
  const behind = Array.from({ length: 20_000 }, () => shared.subscribe({ maxLagBytes: 10 }));
  const whole = shared.bytes();
  shared.write(pattern(100));
  shared.end();
  same(await whole, pattern(100));
  const results = await Promise.allSettled(behind.map((reader) => reader.next()));
  expect(new Set(results.map(({ reason }) => reason?.code))).toEqual(new Set(['LAGGED']));
});

test('waiting readers that leave, in any order, cost the others nothing', async () => {
  const shared = new SharedBody();
  const readers = Array.from({ length: 6 }, () => shared.subscribe());
  const reads = Promise.allSettled(readers.map((reader) => reader.next()));
  for (const at of [0, 5, 2]) readers[at].cancel();
  shared.write(pattern(7));
  expect((await reads).map(({ value }) => value?.value.length ?? 0)).toEqual([0, 7, 0, 7, 7, 0]);
  expect(shared.hasWaitingReader).toBe(false);
});
