import type { ByteQueue } from '@netweir/reader';
import { corrupt, cutShort, type Engine, inflate, takeAll } from './inflate.js';

const MAGIC = [0x28, 0xb5, 0x2f, 0xfd];
/** The low four bits of its first byte are free. */
const SKIPPABLE_MAGIC = [0x50, 0x2a, 0x4d, 0x18];
const RUN_LENGTH_BLOCK = 1;

/** Decodes zstd. Node takes a frame that stops half-way for a whole one, so frames (RFC 8878) are measured here. */
export async function* unzstd(
  input: ByteQueue,
  createEngine: () => Engine,
): AsyncGenerator<Uint8Array, void> {
  for (let isFirst = true, start; (start = await input.peek(4)).length > 0; isFirst = false) {
    if (start.every((byte, i) => byte === MAGIC[i])) {
      const frame = frameOf(input);
      const read = async (): Promise<Uint8Array | undefined> => (await frame.next()).value ?? undefined;
      yield* inflate(createEngine(), { read, unread: () => {} }, 'zstd');
    } else if (start.every((byte, i) => (i === 0 ? byte & 0xf0 : byte) === SKIPPABLE_MAGIC[i])) {
      const content = next(input, (await takeAll(input, 8, 'zstd')).readUInt32LE(4));
      while (!(await content.next()).done);
    } else if (isFirst) {
      throw corrupt('zstd', 'it has no zstd header');
    } else {
      return;
    }
  }
}

/** The bytes of one frame. */
async function* frameOf(input: ByteQueue): AsyncGenerator<Uint8Array, void> {
  const start = await takeAll(input, 5, 'zstd');
  const flags = start[4]!;
  const singleSegment = (flags >> 5) & 1;
  const windowBytes = 1 - singleSegment;
  const dictionaryIdBytes = [0, 1, 2, 4][flags & 3]!;
  const contentSizeBytes = [singleSegment, 2, 4, 8][flags >> 6]!;
  yield Buffer.concat([
    start,
    await takeAll(input, windowBytes + dictionaryIdBytes + contentSizeBytes, 'zstd'),
  ]);
  for (let isLast = false; !isLast;) {
    const header = await takeAll(input, 3, 'zstd');
    const bits = header.readUIntLE(0, 3);
    isLast = (bits & 1) === 1;
    yield header;
    yield* next(input, ((bits >> 1) & 3) === RUN_LENGTH_BLOCK ? 1 : bits >> 3);
  }
  const checksumBytes = flags & 4;
  yield* next(input, checksumBytes);
}

/** The next `length` bytes, as they come. */
async function* next(input: ByteQueue, length: number): AsyncGenerator<Uint8Array, void> {
  for (let left = length; left > 0;) {
    const chunk = await input.read();
    if (chunk === undefined) throw cutShort('zstd');
    input.unread(chunk.subarray(left));
    yield chunk.subarray(0, left);
    left -= chunk.length;
  }
}
