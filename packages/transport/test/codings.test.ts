import zlib from 'node:zlib';
import { describe, expect, test } from '@jest/globals';
import { pattern, sha256 } from '@netweir/test-server';
import fc from 'fast-check';
import { echo, failure, outcome, scriptedServer, serve, split } from './harness.js';

const { gzipSync, deflateSync, deflateRawSync, brotliCompressSync } = zlib;
const { zstdCompressSync } = zlib as unknown as {
  zstdCompressSync?: (bytes: Buffer, options?: object) => Buffer;
};
const PLAIN = Buffer.concat([Buffer.from('hello '.repeat(40)), pattern(30)]);
const TEXT = PLAIN.toString('latin1');
const join = (...parts: (Buffer | string)[]) =>
  Buffer.concat(parts.map((part) => (typeof part === 'string' ? Buffer.from(part, 'latin1') : part)));
const halves = (compress: (bytes: Buffer) => Buffer) =>
  [PLAIN.subarray(0, 99), PLAIN.subarray(99)].map((half) => compress(half));
const gzipped = gzipSync(PLAIN);

/** Each is whole only with its last byte. */
const STRICT: [string, string, Buffer][] = [
  ['gzip without its footer', 'gzip', gzipped.subarray(0, -8)],
  [
    'gzip with every header field',
    'gzip',
    join('\x1f\x8b\x08\x1e\0\0\0\0\0\x03\x02\0abname\0note\0cc', deflateRawSync(PLAIN)),
  ],
  ['wrapped deflate', 'deflate', deflateSync(PLAIN)],
  ['deflate with a small window', 'deflate', deflateSync(PLAIN, { windowBits: 9 })],
  ['raw deflate', 'deflate', deflateRawSync(PLAIN)],
  ['brotli', 'br', brotliCompressSync(PLAIN)],
  ['a stack', 'gzip, identity, BR', brotliCompressSync(gzipped)],
];
const LENIENT: [string, string, Buffer][] = [
  ['gzip', 'X-GZIP', gzipped],
  ['gzip with half a footer', 'gzip', gzipped.subarray(0, -3)],
  ['gzip with bytes after it', 'gzip', join(gzipped, '\r\n<!-- cached -->')],
  ['gzip in two members', 'gzip', join(...halves(gzipSync))],
  ['deflate with bytes after it', 'deflate', join(deflateSync(PLAIN), '\0\0junk')],
  ['brotli with bytes after it', 'br', join(brotliCompressSync(PLAIN), '\r\n')],
  ['five codings', 'gzip,deflate,br,gzip,gzip', gzipSync(gzipSync(brotliCompressSync(deflateSync(gzipped))))],
];
const CHECKSUMMED = { params: { 201: 1 } };
if (zstdCompressSync) {
  const skippable = '\x53\x2a\x4d\x18\x02\0\0\0ab';
  const [first, second] = halves(zstdCompressSync);
  STRICT.push(
    ['zstd', 'zstd', zstdCompressSync(PLAIN)],
    ['zstd with a checksum', 'zstd', zstdCompressSync(PLAIN, CHECKSUMMED)],
  );
  LENIENT.push(['zstd in several frames', 'zstd', join(skippable, first, skippable, second, '\r\n')]);
}

/** The body ends with the connection, so only its coding can tell that it was cut. */
const head = (coding: string) => join(`HTTP/1.1 200 OK\r\nContent-Encoding: ${coding}\r\n\r\n`);

/** Such a body has arrived whole before its decoding begins. */
const inOnePacket = (coding: string, bytes: Buffer) => [
  join(`HTTP/1.1 200 OK\r\nContent-Encoding: ${coding}\r\nContent-Length: ${bytes.length}\r\n\r\n`, bytes),
];

describe.each([...STRICT, ...LENIENT])('%s', (_, coding, bytes) => {
  test('is decoded from one packet', async () => {
    expect(await outcome((await scriptedServer())(inOnePacket(coding, bytes)))).toBe(TEXT);
  });

  test('is decoded however it is split', async () => {
    const answer = await scriptedServer();
    const decodes = async (cuts: number[]) =>
      void expect(await outcome(answer([head(coding), ...split(bytes, cuts)]))).toBe(TEXT);
    await decodes([...bytes.keys()]);
    for (let back = 1; back < 12; back++) await decodes([bytes.length - back]);
    await fc.assert(fc.asyncProperty(fc.array(fc.nat(), { maxLength: 8 }), decodes), {
      seed: 2,
      numRuns: 15,
    });
  });
});

test.each(STRICT)('%s is TRUNCATED wherever it is cut', async (_, coding, bytes) => {
  const answer = await scriptedServer();
  for (let at = 1; at < bytes.length; at++) {
    await failure(answer([join(head(coding), bytes.subarray(0, at))]), 'TRUNCATED');
    await failure(answer(inOnePacket(coding, bytes.subarray(0, at))), 'TRUNCATED');
  }
});

test('whole gzip data in a body that is cut short is TRUNCATED', async () => {
  const answer = await scriptedServer();
  const start = `HTTP/1.1 200 OK\r\nContent-Encoding: gzip\r\nContent-Length: ${gzipped.length + 1}\r\n\r\n`;
  for (const bytes of [gzipped, gzipped.subarray(0, -8), join()])
    await failure(answer([join(start, bytes)]), 'TRUNCATED');
});

const ENCODERS: [string, (bytes: Buffer) => Buffer][] = [
  ['gzip', gzipSync],
  ['deflate', deflateSync],
  ['br', (bytes) => brotliCompressSync(bytes, { params: { [zlib.constants.BROTLI_PARAM_QUALITY]: 2 } })],
];
if (zstdCompressSync) ENCODERS.push(['zstd', (bytes) => zstdCompressSync(bytes, CHECKSUMMED)]);

describe.each(ENCODERS)('%s', (coding, encode) => {
  test('may be claimed by an empty body', async () => {
    expect(await outcome((await scriptedServer())([head(coding)]))).toBe('');
  });

  test("is decoded at and around the sizes of the decoder's buffer", async () => {
    const answer = await scriptedServer();
    for (const size of [0, 2 ** 17 - 1, 2 ** 17, 2 ** 17 + 1, 2 ** 19]) {
      for (const plain of [Buffer.alloc(size, 'a'), pattern(size)]) {
        const { body } = await answer([join(head(coding), encode(plain), '\r\n')]);
        expect(sha256(body)).toBe(sha256(plain));
        expect(sha256((await answer(inOnePacket(coding, encode(plain)))).body)).toBe(sha256(plain));
      }
    }
  });

  test('as a bomb is stopped by `maxBytes`', async () => {
    const answer = await scriptedServer();
    let decoded = 0;
    const options = {
      maxBytes: 2 ** 20,
      onProgress: ({ decodedBytes }: { decodedBytes: number }) => (decoded = decodedBytes),
    };
    const bomb = encode(Buffer.alloc(2 ** 24));
    await failure(answer([head(coding), bomb], options), 'TOO_LARGE');
    await failure(answer([head(`${coding}, gzip`), gzipSync(bomb)], options), 'TOO_LARGE');
    expect(decoded).toBeLessThanOrEqual(2 ** 20);
  });

  if (coding === 'br') return;
  test('is DECODE with a wrong checksum, or if it is plain text', async () => {
    const answer = await scriptedServer();
    const bytes = encode(PLAIN);
    bytes[bytes.length - (coding === 'gzip' ? 6 : 2)] ^= 1;
    expect((await failure(answer([head(coding), bytes]), 'DECODE')).status).toBe(200);
    await failure(answer([head(coding), join('<!doctype html><title>plain</title>')]), 'DECODE');
  });
});

test('six codings, or endless bytes after the data, are DECODE', async () => {
  const answer = await scriptedServer();
  expect((await failure(answer([head('gzip,'.repeat(6)), gzipped]), 'DECODE')).message).toContain(
    'more than 5',
  );
  await failure(answer([head('gzip'), gzipped, Buffer.alloc(2 ** 21)]), 'DECODE');
});

test('a stack with an unknown coding passes as it is', async () => {
  expect(await outcome((await scriptedServer())([head('gzip, other'), gzipped]))).toBe(
    gzipped.toString('latin1'),
  );
});

test('only the codings that Node has are asked for, and none for a range', async () => {
  const url = (await serve()).url('/?echo');
  expect((await echo(url)).headers['accept-encoding']).toBe(ENCODERS.map(([name]) => name).join(', '));
  expect((await echo(url, { headers: { Range: 'bytes=1-' } })).headers['accept-encoding']).toBe('identity');
});
