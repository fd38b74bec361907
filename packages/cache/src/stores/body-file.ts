import { type FileHandle, open } from 'node:fs/promises';
import { crc32 } from 'node:zlib';
import { clearTimeout, setTimeout, toNetError } from '@netweir/core/internal';
import type { Receiver } from '@netweir/transport/internal';
import pLimit from 'p-limit';
import type { ByteRange } from '../rules/ranges.js';
import { BLOCK_BYTES } from './entry-file.js';
import type { StoredBody } from './store.js';

const READ_AT_ONCE = 8;
/** So long after it first has to wait for its reader, a body gives its turn to the next, and keeps only its descriptor. */
const SLOW_READER_MS = 25;
/** Beyond this many open files, a large body is a miss, and so waits for a slot. */
const MAX_OPEN = 128;
/** So many blocks are kept from the check, and need not be read twice. */
const KEPT_BLOCKS = 4;

export interface BodyFilePlace {
  readonly path: string;
  readonly length: number;
  readonly checksums: readonly number[];
}

/** Opens large bodies, within a bound on descriptors and memory. */
export class BodyFiles {
  readonly #turns = pLimit(READ_AT_ONCE);
  #open = 0;

  /** Rejects if any byte of the range is damaged: once its head is given, a response cannot become a miss. */
  async open(place: BodyFilePlace, range: ByteRange): Promise<StoredBody | undefined> {
    const endTurn = await new Promise<() => void>((begin) => {
      void this.#turns(() => new Promise<void>((end) => begin(end)));
    });
    if (this.#open >= MAX_OPEN) return void endTurn();
    this.#open++;
    const body = new BodyFile(place, range, endTurn, () => this.#open--);
    try {
      await body.check();
      return body;
    } catch (error) {
      body.cancel();
      throw error;
    }
  }
}

/** A range of a body file. The file stays open, so it can be read to the end even if it is replaced or removed. */
class BodyFile implements StoredBody {
  readonly #place: BodyFilePlace;
  readonly #range: ByteRange;
  readonly #endTurn: () => void;
  readonly #onClosed: () => void;
  readonly #kept: Uint8Array[] = [];
  #file: FileHandle | undefined;
  #closed = false;
  #turnTimer: NodeJS.Timeout | undefined;
  #wake: (() => void) | undefined;

  constructor(place: BodyFilePlace, range: ByteRange, endTurn: () => void, onClosed: () => void) {
    this.#place = place;
    this.#range = range;
    this.#endTurn = endTurn;
    this.#onClosed = onClosed;
  }

  async check(): Promise<void> {
    this.#file = await open(this.#place.path);
    let scratch: Buffer | undefined;
    for (const index of this.#blocks()) {
      if (this.#kept.length < KEPT_BLOCKS) this.#kept.push(await this.#read(index));
      else await this.#read(index, (scratch ??= Buffer.allocUnsafeSlow(BLOCK_BYTES)));
    }
  }

  sendTo(to: Receiver): void {
    this.#send(to).then(
      () => this.#close() && to.end(),
      (cause) => this.#close() && to.fail(toNetError(cause, 'FILE', 'A cached body could not be read')),
    );
  }

  resume(): void {
    this.#wake?.();
  }

  cancel(): void {
    this.#close();
  }

  async #send(to: Receiver): Promise<void> {
    let wantsMore = true;
    for (const index of this.#blocks()) {
      if (!wantsMore) await this.#resumed();
      if (this.#closed) return;
      const piece = this.#kept.shift() ?? (await this.#read(index));
      wantsMore = this.#closed || to.write(piece) || this.#closed;
    }
  }

  #resumed(): Promise<void> {
    this.#turnTimer ??= setTimeout(this.#endTurn, SLOW_READER_MS);
    return new Promise((wake) => (this.#wake = wake));
  }

  *#blocks(): Generator<number> {
    const { start, end } = this.#range;
    for (let index = Math.floor(start / BLOCK_BYTES); index * BLOCK_BYTES < end; index++) yield index;
  }

  /** The part of one block that is within the range. */
  async #read(index: number, into?: Buffer): Promise<Uint8Array> {
    const position = index * BLOCK_BYTES;
    const length = Math.min(BLOCK_BYTES, this.#place.length - position);
    const block = into?.subarray(0, length) ?? Buffer.allocUnsafeSlow(length);
    const { bytesRead } = await this.#file!.read(block, 0, length, position);
    if (bytesRead < length || crc32(block) !== this.#place.checksums[index])
      throw new Error(`${this.#place.path} is damaged`);
    return block.subarray(Math.max(0, this.#range.start - position), this.#range.end - position);
  }

  /** False if it was closed already. */
  #close(): boolean {
    if (this.#closed) return false;
    this.#closed = true;
    clearTimeout(this.#turnTimer);
    this.#wake?.();
    this.#file?.close().catch(() => {});
    this.#onClosed();
    this.#endTurn();
    return true;
  }
}
