import { brotliDecompressSync, gunzipSync } from 'node:zlib';
import type { ByteQueue } from '@netweir/reader';
import { engineOptions } from './inflate.js';

/** Up to this, decoding takes less time than handing the work to the thread pool does. */
const MAX_INPUT_BYTES = 4096;
/** Bounds how long a body that expands greatly can hold up the event loop. */
const MAX_OUTPUT_BYTES = 128 * 1024;

const DECODERS = new Map([
  ['gzip', gunzipSync],
  ['br', brotliDecompressSync],
]);

/**
 * Decodes a small body that has arrived whole and has no flaw. For any other it gives `undefined`, and leaves `input`
 * as it was for the streaming decoders, which know what browsers tolerate.
 */
export async function decodeAtOnce(input: ByteQueue, coding: string): Promise<Uint8Array | undefined> {
  const decoder = DECODERS.get(coding);
  const length = input.remainingBytes;
  if (decoder === undefined || length > MAX_INPUT_BYTES) return undefined;
  const options = { ...engineOptions(input), maxOutputLength: MAX_OUTPUT_BYTES };
  try {
    const decoded = decoder(await input.peek(length), options);
    await input.take(length);
    return decoded;
  } catch {
    return undefined;
  }
}
