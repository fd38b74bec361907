/** A body is kept in blocks of this size, but for the last. */
const BLOCK_BYTES = 32 * 1024;
/** The size of a last block is rounded up to a multiple of this, so that it fits other bodies later. */
const STEP_BYTES = 256;
const MAX_SPARE_BYTES = 2 * 2 ** 20;

/**
 * Gives the memory of evicted bodies to new ones. Left to the garbage collector, a full cache that keeps storing
 * would spend more time on getting fresh memory than on its requests.
 */
export class BlockPool {
  /** By their size in steps. */
  readonly #spare: Uint8Array[][] = Array.from({ length: BLOCK_BYTES / STEP_BYTES + 1 }, () => []);
  #spareBytes = 0;

  /** A block with room for `bytes`, or the largest kind. It still holds old bytes. */
  take(bytes: number): Uint8Array {
    const steps = Math.ceil(Math.min(bytes, BLOCK_BYTES) / STEP_BYTES);
    const block = this.#spare[steps]!.pop();
    this.#spareBytes -= block?.length ?? 0;
    return block ?? Buffer.allocUnsafeSlow(steps * STEP_BYTES);
  }

  /** Nothing else may refer to these blocks. */
  giveBack(blocks: readonly Uint8Array[]): void {
    for (const block of blocks) {
      // Starting afresh gets rid of the sizes that nobody asks for.
      if (this.#spareBytes >= MAX_SPARE_BYTES) this.#empty();
      this.#spare[block.length / STEP_BYTES]!.push(block);
      this.#spareBytes += block.length;
    }
  }

  #empty(): void {
    for (const blocks of this.#spare) blocks.length = 0;
    this.#spareBytes = 0;
  }
}

/** Copies a body into blocks of a pool. Only the last block may have bytes that are not the body's. */
export class BlockWriter {
  length = 0;
  readonly #pool: BlockPool;
  readonly #expectedBytes: number;
  readonly #blocks: Uint8Array[] = [];
  /** Left in the last block. */
  #room = 0;

  constructor(pool: BlockPool, expectedBytes: number) {
    this.#pool = pool;
    this.#expectedBytes = expectedBytes;
  }

  write(chunk: Uint8Array): void {
    for (let offset = 0; offset < chunk.length;) {
      if (this.#room === 0) this.#addBlock(this.#expectedBytes - this.length);
      const block = this.#blocks.at(-1)!;
      const bytes = Math.min(this.#room, chunk.length - offset);
      block.set(
        bytes === chunk.length ? chunk : chunk.subarray(offset, offset + bytes),
        block.length - this.#room,
      );
      this.#room -= bytes;
      this.length += bytes;
      offset += bytes;
    }
  }

  /** The blocks, with no more than a step's room left in the last. */
  finish(): Uint8Array[] {
    if (this.#room >= STEP_BYTES) {
      const roomy = this.#blocks.pop()!;
      const tail = roomy.subarray(0, roomy.length - this.#room);
      this.#addBlock(tail.length).set(tail);
      this.#pool.giveBack([roomy]);
    }
    // An array that has grown keeps room for more.
    return this.#blocks.slice();
  }

  discard(): void {
    this.#pool.giveBack(this.#blocks.splice(0));
  }

  #addBlock(bytes: number): Uint8Array {
    const block = this.#pool.take(bytes > 0 ? bytes : Infinity);
    this.#blocks.push(block);
    this.#room = block.length;
    return block;
  }
}
