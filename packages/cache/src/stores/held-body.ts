import type { Receiver } from '@netweir/transport/internal';
import type { ByteRange } from '../rules/ranges.js';
import type { StoredBody } from './store.js';

/** A range of a body that is in memory. */
export class HeldBody implements StoredBody {
  readonly #chunks: readonly Uint8Array[];
  #index = 0;
  /** From the start of the chunk at `#index`. */
  #offset: number;
  #leftBytes: number;
  #to: Receiver | undefined;
  #sending = false;

  constructor(chunks: readonly Uint8Array[], { start, end }: ByteRange) {
    this.#chunks = chunks;
    this.#offset = start;
    this.#leftBytes = end - start;
  }

  sendTo(to: Receiver): void {
    this.#to = to;
    this.resume();
  }

  resume(): void {
    if (this.#sending) return;
    this.#sending = true;
    let wantsMore = true;
    while (wantsMore && this.#to && this.#leftBytes > 0) wantsMore = this.#to.write(this.#nextPiece());
    this.#sending = false;
    if (this.#leftBytes > 0) return;
    const to = this.#to;
    this.cancel();
    to?.end();
  }

  cancel(): void {
    this.#to = undefined;
  }

  #nextPiece(): Uint8Array {
    let chunk = this.#chunks[this.#index]!;
    while (this.#offset >= chunk.length) {
      this.#offset -= chunk.length;
      chunk = this.#chunks[++this.#index]!;
    }
    const start = this.#offset;
    const length = Math.min(chunk.length - start, this.#leftBytes);
    this.#offset += length;
    this.#leftBytes -= length;
    return length === chunk.length ? chunk : chunk.subarray(start, start + length);
  }
}
