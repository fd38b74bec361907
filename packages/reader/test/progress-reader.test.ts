import { getEventListeners } from 'node:events';
import { PassThrough, Readable } from 'node:stream';
import { setTimeout as sleep } from 'node:timers/promises';
import { pattern, runScript, until } from '@netweir/test-server';
import fc from 'fast-check';
import { ProgressReader } from '../src/index.js';

const same = (actual, expected) => expect(Buffer.compare(actual, expected)).toBe(0);

async function* pieces(bytes, sizes) {
  for (let at = 0, i = 0; at < bytes.length; i++) yield bytes.subarray(at, (at += sizes[i % sizes.length]));
}

const KINDS = {
  'an async iterable': (chunks) => chunks,
  'a Node stream': (chunks) => Readable.from(chunks),
  'a web stream': (chunks) => ReadableStream.from(chunks),
};

describe.each(Object.entries(KINDS))('over %s', (_, wrap) => {
  test('under any chunking, a peek shows the first 5 KiB and no byte is lost or doubled', async () => {
    const sizes = fc.array(fc.integer({ min: 1, max: 9000 }), { minLength: 1 });
    const property = fc.asyncProperty(fc.nat(20_000), sizes, async (length, sizes) => {
      const bytes = pattern(length);
      const seen = [];
      const reader = new ProgressReader(wrap(pieces(bytes, sizes)), {
        totalBytes: length,
        onProgress: (p) => seen.push(p),
      });
      same(await reader.peek(), bytes.subarray(0, 5120));
      same(await reader.peek(), bytes.subarray(0, 5120));
      same(await reader.bytes(), bytes);
      expect(seen.at(-1)).toEqual(
        length ? { receivedBytes: length, totalBytes: length, decodedBytes: length } : undefined,
      );
    });
    await fc.assert(property, { seed: 1, numRuns: 60 });
  });

  test('a body of exactly maxBytes passes, and one more byte is TOO_LARGE', async () => {
    const read = (length) =>
      new ProgressReader(wrap(pieces(pattern(length), [30])), { maxBytes: 100 }).bytes();
    expect(await read(100)).toHaveLength(100);
    await expect(read(101)).rejects.toMatchObject({
      code: 'TOO_LARGE',
      message: expect.stringContaining('maxBytes'),
    });
  });

  test("the source's own error reaches the consumer", async () => {
    const error = new Error('boom');
    async function* failing() {
      yield 'a';
      throw error;
    }
    await expect(new ProgressReader(wrap(failing())).bytes()).rejects.toBe(error);
  });
});

const STALLED = {
  'an async iterable': () => {
    let closed = false;
    const iterator = { next: () => new Promise(() => {}), return: async () => (closed = true) };
    return { source: { [Symbol.asyncIterator]: () => iterator }, isClosed: () => closed };
  },
  'a Node stream': () => {
    const source = new PassThrough();
    return { source, isClosed: () => source.destroyed };
  },
  'a web stream': () => {
    let closed = false;
    return { source: new ReadableStream({ cancel: () => (closed = true) }), isClosed: () => closed };
  },
};

describe.each(Object.entries(STALLED))('over %s that stalls', (_, stalled) => {
  test('an abort interrupts the pending read, closes the source and leaves no listener', async () => {
    const { source, isClosed } = stalled();
    const control = new AbortController();
    const read = new ProgressReader(source, { signal: control.signal }).next();
    control.abort('enough');
    await expect(read).rejects.toMatchObject({ code: 'ABORTED', cause: 'enough' });
    await until(isClosed);
    expect(getEventListeners(control.signal, 'abort')).toHaveLength(0);
  });

  test.each([
    ['idleTimeoutMs', 'IDLE_TIMEOUT'],
    ['totalTimeoutMs', 'TOTAL_TIMEOUT'],
  ])('%s ends it', async (option, code) => {
    const { source, isClosed } = stalled();
    await expect(new ProgressReader(source, { [option]: 20 }).next()).rejects.toMatchObject({
      code,
      message: expect.stringContaining(option),
    });
    await until(isClosed);
  });
});

test('time that the consumer holds the body back is not idle', async () => {
  const reader = new ProgressReader(pieces(pattern(30), [10]), { idleTimeoutMs: 20 });
  let length = 0;
  for await (const chunk of reader) length += await sleep(60, chunk.length);
  expect(length).toBe(30);
});

test('a drip that never idles still meets the total timeout', async () => {
  async function* drip() {
    for (let i = 0; i < 1000; i++) yield await sleep(5, 'x');
  }
  await expect(
    new ProgressReader(drip(), { idleTimeoutMs: 5000, totalTimeoutMs: 60 }).bytes(),
  ).rejects.toMatchObject({ code: 'TOTAL_TIMEOUT' });
});

test('after a break the source is closed, and the rest does not pass for the whole', async () => {
  const source = Readable.from(pieces(pattern(1000), [1]));
  const reader = new ProgressReader(source);
  for await (const chunk of reader) if (chunk) break;
  expect(source.destroyed).toBe(true);
  await expect(reader.bytes()).rejects.toMatchObject({ code: 'ABORTED' });
});

test('a signal that has aborted already ends it', async () => {
  await expect(
    new ProgressReader(pieces(pattern(9), [1]), { signal: AbortSignal.abort() }).next(),
  ).rejects.toMatchObject({ code: 'ABORTED' });
});

test('bad input is refused by name', async () => {
  expect(() => new ProgressReader('text')).toThrow('async iterable');
  expect(() => new ProgressReader(pieces([], []), { idleTimeoutMs: -1 })).toThrow('`idleTimeoutMs`');
  await expect(new ProgressReader(Readable.from([{}])).bytes()).rejects.toThrow('chunk of type object');
});

test('its timers keep a script alive only while a read is pending', async () => {
  const { stdout, timedOut } = await runScript(`
    import { ProgressReader } from '@netweir/reader';
    const never = () => ({ [Symbol.asyncIterator]: () => ({ next: () => new Promise(() => {}) }) });
    new ProgressReader(never(), { totalTimeoutMs: 600_000, idleTimeoutMs: 600_000 });
    console.log(await new ProgressReader(never(), { idleTimeoutMs: 20 }).next().catch((error) => error.code));`);
  expect({ stdout, timedOut }).toEqual({ stdout: 'IDLE_TIMEOUT\n', timedOut: false });
});

test.each([-1, NaN, 1.5])('peek(%d) is refused by name', async (length) => {
  await expect(new ProgressReader(Readable.from(['abc'])).peek(length)).rejects.toThrow('`length`');
});
