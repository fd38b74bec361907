import type { Readable } from 'node:stream';
import { aborted, type ByteSource, type Flow, NetError, pump } from '@netweir/core/internal';
import { ByteQueue } from '@netweir/reader';

/** The Node streams and iterators that a request has begun to read. A web stream knows this itself, by its lock. */
const taken = new WeakSet<ByteSource>();

/** A caller's stream as the body of one request. Nothing is read until `open` or `close`. */
export class BodyStream {
  readonly source: ByteSource;
  #queue: ByteQueue | undefined;

  /** Throws `INVALID_REQUEST` for a stream that has been used. */
  constructor(source: ByteSource) {
    checkUnused(source);
    this.source = source;
    // A Node stream that fails while the request is queued would crash the process; its reader gets the error.
    (source as Partial<Readable>).on?.('error', () => {});
  }

  /** Reads one chunk ahead of its consumer. Throws if somebody else has taken the stream meanwhile. */
  open(): ByteQueue {
    return (this.#queue ??= read(this.source));
  }

  close(): void {
    try {
      this.open().abort(aborted());
    } catch {
      // A stream that somebody else has taken is not ours to close.
    }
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
