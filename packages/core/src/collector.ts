import type { Sink } from './sink.js';

/** How much of a body `peek()` shows. */
export const PEEK_BYTES = 5 * 1024;

const BATCH_CHUNKS = 128;
const SMALL_BATCH_BYTES = BATCH_CHUNKS * 1024;

/** The first `length` bytes of `chunks`, copied to an `ArrayBuffer` of their own. */
export function joinChunks(chunks: Iterable<Uint8Array>, length: number): Uint8Array<ArrayBuffer> {
  const joined = new Uint8Array(length);
  let offset = 0;
  for (const chunk of chunks) {
    const room = length - offset;
    joined.set(chunk.length > room ? chunk.subarray(0, room) : chunk, offset);
    offset += chunk.length;
    if (offset >= length) break;
  }
  return joined;
}

/** Gathers chunks, to make one buffer of them. */
export class Collector implements Pick<Sink, 'write'> {
  readonly chunks: Uint8Array[] = [];
  length = 0;
  #batchChunks = 0;
  #batchBytes = 0;

  write(chunk: Uint8Array): boolean {
    this.chunks.push(chunk);
    this.length += chunk.length;
    this.#batchBytes += chunk.length;
    if (++this.#batchChunks === BATCH_CHUNKS) this.#endBatch();
    return true;
  }

  /** Always a copy: a chunk is a view on a read buffer that holds other bytes too. */
  bytes(maxBytes = Infinity): Uint8Array<ArrayBuffer> {
    return joinChunks(this.chunks, Math.min(this.length, maxBytes));
  }

  /** A body that comes byte by byte must not cost an object a byte, nor a whole read buffer a chunk. */
  #endBatch(): void {
    const bytes = this.#batchBytes;
    const batch = this.chunks.slice(-BATCH_CHUNKS);
    if (bytes < SMALL_BATCH_BYTES || pinnedBytes(batch) > 2 * bytes)
      this.chunks.splice(-BATCH_CHUNKS, BATCH_CHUNKS, joinChunks(batch, bytes));
    this.#batchChunks = this.#batchBytes = 0;
  }
}

/** The size of the buffers that these chunks keep alive. */
function pinnedBytes(chunks: Uint8Array[]): number {
  let total = 0;
  for (const { byteLength } of new Set(chunks.map(({ buffer }) => buffer))) total += byteLength;
  return total;
}

/** Drains chunks to one buffer. */
export async function collect(source: AsyncIterable<Uint8Array>): Promise<Uint8Array<ArrayBuffer>> {
  const collector = new Collector();
  for await (const chunk of source) collector.write(chunk);
  return collector.bytes();
}
