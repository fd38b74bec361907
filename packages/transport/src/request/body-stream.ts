import { AsyncResource } from 'node:async_hooks';
import type { Readable } from 'node:stream';
import { aborted, type ByteSource, type Flow, NetError, pump } from '@netweir/core/internal';
import { ByteQueue } from '@netweir/reader';

/** The Node streams and iterators that a request has begun to read. A web stream knows this itself, by its lock. */
const taken = new WeakSet<ByteSource>();

/** How much of a stream's start is kept, to be sent again if the server turns the request away unseen. */
const MAX_KEPT_BYTES = 2 ** 20;
/** What a kept chunk counts for at least, as each is an object. */
const MIN_CHUNK_BYTES = 256;

/**
 * A caller's stream as the body of one request. Nothing is read until `chunks` or `close`, and then in the async
 * context in which this was made.
 */
export class BodyStream {
  readonly source: ByteSource;
  readonly #context = new AsyncResource('netweir.body');
  #queue: ByteQueue | undefined;
  /** All that has been read. Unset once that is too much. */
  #kept: Uint8Array[] | undefined = [];
  #keptBytes = 0;
  #nextChunk: Promise<Uint8Array | undefined> | undefined;
  #rewinds = 0;

  /** Throws `INVALID_REQUEST` for a stream that has been used. */
  constructor(source: ByteSource) {
    checkUnused(source);
    this.source = source;
    // A Node stream that fails while the request is queued would crash the process; its reader gets the error.
    (source as Partial<Readable>).on?.('error', () => {});
  }

  /** The stream from its start. Throws if somebody else has taken it meanwhile. */
  async *chunks(): AsyncGenerator<Uint8Array, void> {
    const rewinds = this.#rewinds;
    for (let index = 0; rewinds === this.#rewinds; index++) {
      const chunk = this.#kept?.[index] ?? (await (this.#nextChunk ??= this.#readChunk()));
      if (chunk === undefined) return;
      yield chunk;
    }
    throw aborted();
  }

  /** Stops the present reader, so that `chunks` can begin again. False if the start is no longer kept. */
  rewind(): boolean {
    if (this.#kept === undefined) return false;
    this.#rewinds++;
    return true;
  }

  close(): void {
    this.#kept = undefined;
    try {
      this.#context.runInAsyncScope(() => this.#open().abort(aborted()));
    } catch {
      // A stream that somebody else has taken is not ours to close.
    }
  }

  /** The queue reads one chunk ahead of its consumer. */
  #open(): ByteQueue {
    return (this.#queue ??= this.#context.runInAsyncScope(read, undefined, this.source));
  }

  async #readChunk(): Promise<Uint8Array | undefined> {
    if (this.#keptBytes > MAX_KEPT_BYTES) this.#kept = undefined;
    const chunk = await this.#open().read();
    this.#nextChunk = undefined;
    if (chunk === undefined) return undefined;
    this.#kept?.push(chunk);
    this.#keptBytes += Math.max(chunk.length, MIN_CHUNK_BYTES);
    return chunk;
  }
}

function read(source: ByteSource): ByteQueue {
  checkUnused(source);
  if ('pipe' in source || 'next' in source) taken.add(source);
  // A stream gives its chunks away. A generator may fill the same buffer again while it is still being sent.
  const lends = !('pipe' in source || 'getReader' in source);
  const queue = new ByteQueue({ resume: () => flow.resume(), cancel: () => flow.cancel() }, 0);
  const flow: Flow = pump(source, {
    write: (chunk) => queue.write(lends ? Buffer.from(chunk) : chunk),
    end: () => queue.end(),
    fail: (error) => queue.fail(error),
  });
  return queue;
}

/** A stream that has been used ends at once, and would pass for an empty body. */
function checkUnused(source: ByteSource): void {
  const { readableEnded, readableDidRead } = source as Partial<Readable>;
  if (taken.has(source) || (readableEnded && readableDidRead))
    throw new NetError('INVALID_REQUEST', '`body` is a stream that has been read; it can be sent only once');
}
