import type { Transform } from 'node:stream';
import type { Zlib } from 'node:zlib';
import { describeCause, NetError } from '@netweir/core/internal';
import type { ByteQueue } from '@netweir/reader';

export type Engine = Transform & Zlib;
type Input = Pick<ByteQueue, 'read' | 'unread'>;

/**
 * Each piece of output costs a trip to the thread pool, so the pieces are larger than zlib's 16 KiB, unless the
 * body is known to be small: a piece keeps its whole buffer alive, however little of it is filled.
 */
export function engineOptions(input: ByteQueue): { chunkSize: number } {
  return { chunkSize: Math.min(128 * 1024, 8192 + 8 * input.remainingBytes) };
}

export function cutShort(coding: string): NetError {
  return new NetError('TRUNCATED', `The response was cut short: its ${coding} data stops in the middle`);
}

export function corrupt(coding: string, why: string, cause?: unknown): NetError {
  return new NetError(
    'DECODE',
    `The body is not valid ${coding}: ${why}; \`decode: false\` gives it as it is`,
    { cause },
  );
}

/** Exactly `length` bytes. */
export async function takeAll(input: ByteQueue, length: number, coding: string): Promise<Buffer> {
  const bytes = await input.take(length);
  if (bytes.length < length) throw cutShort(coding);
  return Buffer.from(bytes.buffer);
}

/** Runs one compressed stream through a zlib engine. What follows that stream stays in `input`. */
export async function* inflate(
  engine: Engine,
  input: Input,
  coding: string,
): AsyncGenerator<Uint8Array, void> {
  // After a cancel nobody reads the engine, and an error without a listener would end the process.
  engine.on('error', () => {});
  const feeding = feed(engine, input).catch((error: Error) => void engine.destroy(error));
  try {
    // The engine outlives its output, as the write that ended it has still to report how much it took.
    yield* engine.iterator({ destroyOnReturn: false }) as AsyncIterable<Uint8Array>;
    await feeding;
  } catch (cause) {
    if (cause instanceof NetError) throw cause;
    throw (cause as NodeJS.ErrnoException).code === 'Z_BUF_ERROR'
      ? cutShort(coding)
      : corrupt(coding, describeCause(cause), cause);
  } finally {
    engine.destroy();
  }
}

async function feed(engine: Engine, input: Input): Promise<void> {
  let fed = 0;
  for (let chunk; !engine.destroyed && (chunk = await input.read());) {
    const piece = chunk;
    await new Promise((taken) => engine.write(piece, taken));
    fed += piece.length;
    if (engine.bytesWritten < fed)
      return input.unread(piece.subarray(piece.length - (fed - engine.bytesWritten)));
  }
  engine.end();
}
