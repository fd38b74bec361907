import { deflateRawSync, inflateRawSync } from 'node:zlib';
import type { Entry } from '../frontier.js';

const BLOCK_ENTRIES = 500;
/** A queue is packed only behind this many entries, so small sites pay nothing for it. */
const PLAIN_ENTRIES = 2000;

/** A first-in, first-out queue whose middle is kept compressed, outside the JavaScript heap. */
export class EntryQueue {
  length = 0;
  #front: Entry[] = [];
  readonly #packed: Uint8Array[] = [];
  #back: Entry[] = [];

  push(entry: Entry): void {
    const isShort = this.length++ === this.#front.length && this.#front.length < PLAIN_ENTRIES;
    if (isShort) this.#front.push(entry);
    else if (this.#back.push(entry) === BLOCK_ENTRIES) {
      // Copied, as zlib's result is a view of a larger buffer.
      this.#packed.push(new Uint8Array(deflateRawSync(JSON.stringify(this.#back), { level: 1 })));
      this.#back = [];
    }
  }

  /** Up to `count` entries from a place in the queue. They stay in it. */
  peek(start: number, count: number): Entry[] {
    while (this.#front.length < Math.min(start + count, this.length)) {
      const block = this.#packed.shift();
      this.#front.push(
        ...(block ? (JSON.parse(inflateRawSync(block).toString()) as Entry[]) : this.#back.splice(0)),
      );
    }
    return this.#front.slice(start, start + count);
  }

  /** Removes the first entries, and gives them. */
  shift(count: number): Entry[] {
    this.peek(count, 0);
    const entries = this.#front.splice(0, count);
    this.length -= entries.length;
    return entries;
  }
}
