import { defer, type ReadResult } from '@netweir/core/internal';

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
  /** Why the source failed, if it has. */
  failure(): Error | undefined;
}

/** What a cursor knows of its reader. */
export interface FailureListener {
  readonly onFailure: (() => void) | undefined;
}

/** An owner's hold on a reader, which does not keep that reader from being collected. */
export interface ReaderSeat {
  evict(error: Error): void;
}

/** Whoever holds some of a body's readers, and can fail them together. */
export interface ReaderOwner {
  /** Once set, a new reader of this owner fails with it. */
  readonly refusal?: Error | undefined;
  onReaderCame(seat: ReaderSeat): void;
  /** One of its readers has gone: at the end of the body, or with the error that ended it. */
  onReaderLeft(seat: ReaderSeat, error: Error | undefined): void;
}

/** One reader's place in a body. */
export class Cursor implements ReaderSeat {
  offset = 0;
  chunkNumber = 0;
  /** Its place among those with a read that waits for the source; -1 if it has none. */
  waitingIndex = -1;
  readonly reads: PendingRead[] = [];
  readingDisk = false;
  rosterIndex = -1;
  /** Its reader, until that is handed to the finalization registry. */
  youngReader: FailureListener | undefined;
  /** Its reader from then on. */
  oldReader: WeakRef<FailureListener> | undefined;
  /** Set once it has left: with an error, unless it read to the end. */
  outcome: { readonly error: Error | undefined } | undefined;
  #reported = false;

  constructor(
    readonly host: ReaderHost,
    readonly maxLagBytes: number,
    readonly owner: ReaderOwner | undefined,
  ) {}

  evict(error: Error): void {
    this.host.leave(this, error);
  }

  /** Tells its reader, once. */
  reportFailure(): void {
    if (this.#reported) return;
    this.#reported = true;
    const onFailure = (this.youngReader ?? this.oldReader?.deref())?.onFailure;
    if (onFailure) defer(onFailure);
  }
}

/** The cursors of one body, with the least and the greatest offset kept at a cost that does not grow per read. */
export class Cursors {
  readonly all = new Set<Cursor>();
  /** The furthest that any reader has come. */
  lead = 0;
  slowest = 0;
  #atSlowest = 0;
  /** No cursor is past its `maxLagBytes` until the front is past this offset. */
  #safeFront = Infinity;

  /** Adds a cursor at offset 0. */
  add(cursor: Cursor): void {
    this.all.add(cursor);
    this.#safeFront = Math.min(this.#safeFront, cursor.maxLagBytes);
    this.#atSlowest = this.slowest === 0 ? this.#atSlowest + 1 : 1;
    this.slowest = 0;
  }

  advance(cursor: Cursor, length: number): void {
    cursor.offset += length;
    if (cursor.offset > this.lead) this.lead = cursor.offset;
    this.#leftOffset(cursor.offset - length);
  }

  remove(cursor: Cursor): void {
    if (this.all.delete(cursor)) this.#leftOffset(cursor.offset);
  }

  /** Those that are further than their `maxLagBytes` behind `front`. They must then leave. */
  takeLaggards(front: number): Cursor[] | undefined {
    if (front <= this.#safeFront) return undefined;
    const laggards: Cursor[] = [];
    this.#safeFront = Infinity;
    for (const cursor of this.all) {
      const limit = cursor.offset + cursor.maxLagBytes;
      if (front > limit) laggards.push(cursor);
      else this.#safeFront = Math.min(this.#safeFront, limit);
    }
    return laggards;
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
