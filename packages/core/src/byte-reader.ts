export type ReadResult = IteratorResult<Uint8Array, undefined>;

/** A body that is pulled chunk by chunk. Leaving a `for await` loop or an `await using` block cancels it. */
export abstract class ByteReader implements AsyncIterableIterator<Uint8Array>, AsyncDisposable {
  abstract next(): Promise<ReadResult>;

  /** Lets go. A pending read, and any later one, throws `ABORTED`. */
  abstract cancel(reason?: unknown): void;

  return(): Promise<ReadResult> {
    this.cancel();
    return Promise.resolve({ done: true, value: undefined });
  }

  [Symbol.asyncIterator](): this {
    return this;
  }

  async [Symbol.asyncDispose](): Promise<void> {
    await this.return();
  }
}
