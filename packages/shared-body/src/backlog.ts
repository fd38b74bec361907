import { describeCause } from '@netweir/core/internal';
import { BLOCK_BYTES } from './block-file.js';
import type { BodyStore } from './body-store.js';

/** Past this many chunks a body spills, however small they are: each costs an object. */
const MAX_CHUNKS = 32_768;
/** So many chunks of a store may keep alive a buffer that they hardly fill. Readers who keep up cause no copy. */
const MAX_LOOSE_CHUNKS = 128;

/** A reader's place: its offset, and which chunk of the body starts there, which is known while that is in memory. */
export interface Place {
  readonly offset: number;
  chunkNumber: number;
}

/** The part of one body that is still needed, by body offset: the older bytes on disk, the newer in memory. */
export class Backlog {
  /** The offset after the last byte written. */
  end = 0;
  /** The offset of the first byte in memory. */
  memoryStart = 0;
  /** Bytes on their way to disk. They stay in memory until they are there. */
  spillingBytes = 0;
  /** Why the last `spill` was refused. */
  refusal = '';
  readonly #store: BodyStore;
  readonly #maxMemoryBytes: number;
  /** The chunks in memory are those from `#head` on. The chunk at index 0 was the body's `#base`th. */
  readonly #chunks: (Uint8Array | undefined)[] = [];
  #head = 0;
  #base = 0;
  /** By `offset / BLOCK_BYTES`, in ascending order. */
  readonly #blocks = new Map<number, { readonly block: number; bytes: number }>();
  #neededFrom = 0;
  #diskFailed = false;

  constructor(store: BodyStore, maxMemoryBytes: number) {
    this.#store = store;
    this.#maxMemoryBytes = maxMemoryBytes;
  }

  /** Whether it holds too much in memory, the bytes on their way to disk apart. */
  get overfull(): boolean {
    const held = this.end - this.memoryStart - this.spillingBytes;
    const store = this.#store;
    if (held <= 0) return false;
    if (this.#chunks.length - this.#head > MAX_CHUNKS && store.maxSpillBytes > 0) return true;
    return held > this.#maxMemoryBytes || store.footprintBytes - this.spillingBytes > store.maxHeldBytes;
  }

  append(chunk: Uint8Array): void {
    const store = this.#store;
    const mustCopy = ++store.heldChunks > MAX_LOOSE_CHUNKS && 2 * chunk.length < chunk.buffer.byteLength;
    this.#chunks.push(mustCopy ? copyOf(chunk) : chunk);
    this.end += chunk.length;
    store.heldBytes += chunk.length;
  }

  /** The chunk at a place, if that is in memory. The caller moves the place's offset past it. */
  takeChunk(place: Place): Uint8Array | undefined {
    if (place.offset < this.memoryStart || place.offset === this.end) return undefined;
    if (place.offset === this.memoryStart) place.chunkNumber = this.#base + this.#head;
    return this.#chunks[place.chunkNumber++ - this.#base];
  }

  *inMemory(): Generator<Uint8Array, void> {
    for (let at = this.#head; at < this.#chunks.length; at++) yield this.#chunks[at]!;
  }

  /** Reads on from an offset below `memoryStart`, and never past it. */
  async readSpilled(offset: number): Promise<Uint8Array> {
    const within = offset % BLOCK_BYTES;
    const { block } = this.#blocks.get((offset - within) / BLOCK_BYTES)!;
    return this.#store.file.read(block, within, Math.min(BLOCK_BYTES - within, this.memoryStart - offset));
  }

  /** Lets go of all before `offset`. */
  discardBefore(offset: number): void {
    this.#neededFrom = offset;
    this.#dropChunksBefore(offset);
    if (this.spillingBytes > 0 || this.#blocks.size === 0) return;
    for (const [index, { block, bytes }] of this.#blocks) {
      if (offset < Math.min((index + 1) * BLOCK_BYTES, this.memoryStart)) break;
      this.#blocks.delete(index);
      this.#store.spilledBytes -= bytes;
      this.#store.file.free(block);
    }
  }

  /** Starts to move the oldest chunks to disk, one batch at a time. False, with a `refusal`, if it cannot. */
  spill(done: () => void): boolean {
    if (this.#diskFailed) return false;
    const { spilledBytes, maxSpillBytes } = this.#store;
    const batch: Uint8Array[] = [];
    let length = 0;
    for (const chunk of this.inMemory()) {
      if (length >= 2 * BLOCK_BYTES || spilledBytes + length + chunk.length > maxSpillBytes) break;
      batch.push(chunk);
      length += chunk.length;
    }
    if (length === 0) {
      this.refusal = `it would pass \`maxSpillBytes\`, ${maxSpillBytes} bytes`;
      return false;
    }
    this.spillingBytes = length;
    void this.#moveToDisk(this.memoryStart, batch).then(done);
    return true;
  }

  async #moveToDisk(start: number, batch: Uint8Array[]): Promise<void> {
    const writes = await Promise.allSettled(this.#writeBlocks(start, batch));
    const failure = writes.find((write) => write.status === 'rejected');
    if (failure) {
      this.#diskFailed = true;
      this.refusal = `writing to \`spillDir\` failed: ${describeCause(failure.reason)}`;
    } else {
      this.#dropChunksBefore(start + this.spillingBytes);
    }
    this.spillingBytes = 0;
    this.discardBefore(this.#neededFrom);
  }

  /** Cuts the batch at block boundaries, and starts one write for each block. */
  #writeBlocks(start: number, batch: Uint8Array[]): Promise<void>[] {
    const { file } = this.#store;
    const writes: Promise<void>[] = [];
    for (let offset = start, next = 0; next < batch.length;) {
      const within = offset % BLOCK_BYTES;
      const pieces: Uint8Array[] = [];
      let length = 0;
      for (let room, chunk; (room = BLOCK_BYTES - within - length) > 0 && (chunk = batch[next]);) {
        if (chunk.length > room) batch[next] = chunk.subarray(room);
        else next++;
        pieces.push(chunk.subarray(0, room));
        length += Math.min(chunk.length, room);
      }
      const index = (offset - within) / BLOCK_BYTES;
      const entry = this.#blocks.get(index) ?? { block: file.allocate(), bytes: 0 };
      this.#blocks.set(index, entry);
      entry.bytes += length;
      this.#store.spilledBytes += length;
      writes.push(file.write(entry.block, within, pieces, length));
      offset += length;
    }
    return writes;
  }

  #dropChunksBefore(offset: number): void {
    const chunks = this.#chunks;
    while (this.memoryStart < offset && this.#head < chunks.length) {
      const { length } = chunks[this.#head]!;
      chunks[this.#head++] = undefined;
      this.memoryStart += length;
      this.#store.heldBytes -= length;
      this.#store.heldChunks--;
    }
    if (this.#head < 1024 || this.#head * 2 < chunks.length) return;
    chunks.splice(0, this.#head);
    this.#base += this.#head;
    this.#head = 0;
  }
}

/** In memory of its own, which `Buffer.from` does not give a small chunk. */
function copyOf(chunk: Uint8Array): Uint8Array {
  const copy = Buffer.allocUnsafeSlow(chunk.length);
  copy.set(chunk);
  return copy;
}
