import { aborted, ByteReader, collect, NetError, type ReadResult } from '@netweir/core/internal';
import type { Cursor } from './cursors.js';
import { watchForDrop } from './dropped-readers.js';

/** One reader of a shared body, from byte 0. Its chunks are shared with the other readers: do not change them. */
export class BodyReader extends ByteReader {
  /** Called when `failure` becomes set, with or without a read pending. It does not keep this reader alive. */
  onFailure: (() => void) | undefined;
  readonly #cursor: Cursor;
  #used = false;

  constructor(cursor: Cursor) {
    super();
    this.#cursor = cursor;
    if (cursor.outcome === undefined) watchForDrop(this, cursor);
  }

  /** Whether reading has begun. */
  get used(): boolean {
    return this.#used;
  }

  /** The error that reading will end with, as soon as that is known. There may be bytes to read before it. */
  get failure(): Error | undefined {
    const { outcome, host } = this.#cursor;
    return outcome ? outcome.error : host.failure();
  }

  next(): Promise<ReadResult> {
    this.#used = true;
    return new Promise((resolve, reject) =>
      this.#cursor.host.read(this.#cursor, { resolve, reject, reader: this }),
    );
  }

  /** The whole body, in a buffer of the caller's own. Refused once reading has begun, as that would be a part. */
  async bytes(): Promise<Uint8Array<ArrayBuffer>> {
    if (this.#used) throw new NetError('INVALID_REQUEST', 'This reader has been read from already');
    return collect(this);
  }

  /** Lets go. A pending read, and any later one, throws `ABORTED`. The other readers go on. */
  cancel(reason?: unknown): void {
    if (this.#cursor.outcome === undefined) this.#cursor.host.leave(this.#cursor, aborted(reason));
  }
}
