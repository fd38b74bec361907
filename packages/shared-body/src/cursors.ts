import type { ReadResult } from '@netweir/core';

export interface PendingRead {
  resolve(result: ReadResult): void;
  reject(error: Error): void;
  /** Held so that a reader is not collected in the middle of a read. */
  readonly reader: object;
}

/** What a reader asks of its body. */
export interface ReaderHost {
  read(cursor: Cursor, read: PendingRead): void;
  leave(cursor: Cursor, error: Error): void;
}

/** Whoever holds some of a body's readers, and can fail them together. */
export interface ReaderOwner {
  /** Once set, a new reader of this owner fails with it. */
  readonly refusal?: Error | undefined;
  onReaderCame(): void;
  /** One of its readers has gone: at the end of the body, or with the error that ended it. */
  onReaderLeft(error: Error | undefined): void;
}

/** One reader's place in a body. */
export class Cursor {
  offset = 0;
  chunkNumber = 0;
  /** Whether a read of its waits for the source. */
  waiting = false;
  readonly reads: PendingRead[] = [];
  readingDisk = false;
  rosterIndex = -1;
  /** Its reader, until that is handed to the finalization registry. */
  youngReader: object | undefined;
  /** Set once it has left: with an error, unless it read to the end. */
  outcome: { readonly error: Error | undefined } | undefined;

  constructor(
    readonly host: ReaderHost,
    readonly maxLagBytes: number,
    readonly owner: ReaderOwner | undefined,
  ) {}
}

/** The cursors of one body, with the least and the greatest offset kept at a cost that does not grow per read. */
export class Cursors {
  readonly all = new Set<Cursor>();
  /** Those with a `maxLagBytes`. */
  readonly bounded = new Set<Cursor>();
  /** The furthest that any reader has come. */
  lead = 0;
  slowest = 0;
  #atSlowest = 0;

  /** Adds a cursor at offset 0. */
  add(cursor: Cursor): void {
    this.all.add(cursor);
    if (cursor.maxLagBytes < Infinity) this.bounded.add(cursor);
    this.#atSlowest = this.slowest === 0 ? this.#atSlowest + 1 : 1;
    this.slowest = 0;
  }

  advance(cursor: Cursor, length: number): void {
    cursor.offset += length;
    if (cursor.offset > this.lead) this.lead = cursor.offset;
    this.#leftOffset(cursor.offset - length);
  }

  remove(cursor: Cursor): void {
    this.bounded.delete(cursor);
    if (this.all.delete(cursor)) this.#leftOffset(cursor.offset);
  }

  #leftOffset(left: number): void {
    if (left !== this.slowest || --this.#atSlowest > 0) return;
    this.slowest = Infinity;
    for (const { offset } of this.all) {
      if (offset < this.slowest) [this.slowest, this.#atSlowest] = [offset, 0];
      if (offset === this.slowest) this.#atSlowest++;
    }
  }
}
