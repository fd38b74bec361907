import { setImmediate } from '@netweir/core/internal';
import type { BodyReader, StreamResponse } from '@netweir/scheduler';
import { BodyAbort } from './body-abort.js';
import type { Cancellation } from './cancellation.js';

/** Whether the standard gives a `null` body. */
export function hasNoBody(method: string, status: number): boolean {
  return method === 'HEAD' || status === 204 || status === 205 || status === 304;
}

/** Lets go of a body that nobody will see. */
export function dropBody(live: StreamResponse): void {
  // Only a 205 can have bytes on the wire. The others are read to their end, so that they count as finished.
  if (live.status === 205) live.cancel();
  else live.body.next().catch(() => {});
}

/** A byte stream that reads only when it is read, so that an unread body does not keep the process alive. */
export function streamOf(reader: BodyReader, cancellation: Cancellation): ReadableStream<Uint8Array> {
  return new ReadableStream(new BodySource(reader, cancellation));
}

class BodySource {
  readonly type = 'bytes';
  readonly #reader: BodyReader;
  readonly #cancellation: Cancellation;
  #controller!: ReadableByteStreamController;
  #watcher: BodyAbort | undefined;

  constructor(reader: BodyReader, cancellation: Cancellation) {
    this.#reader = reader;
    this.#cancellation = cancellation;
  }

  start(controller: ReadableByteStreamController): void {
    this.#controller = controller;
    const { signal } = this.#cancellation;
    if (signal?.aborted) this.abort();
    else if (signal) this.#watcher = new BodyAbort(signal, this);
    // A turn later, so that a loop that is reading first gets the bytes that did arrive.
    const onFailure = (): void => void setImmediate(() => this.abort());
    // V8 makes a function that is written straight into a property old at once, and it would keep the stream for long.
    this.#reader.onFailure = onFailure;
    if (this.#reader.failure) onFailure();
  }

  pull(controller: ReadableByteStreamController): Promise<void> {
    return this.#reader.next().then(
      ({ done, value }) => {
        // A copy: the chunk is shared with coalesced callers, and a byte stream takes over the buffer it is given.
        if (!done) return controller.enqueue(new Uint8Array(value));
        this.#watcher?.stop();
        controller.close();
        (controller.byobRequest as ReadableStreamBYOBRequest | undefined)?.respond(0);
      },
      (error) => this.#fail(error),
    );
  }

  cancel(reason: unknown): void {
    this.#watcher?.stop();
    this.#reader.cancel(reason);
  }

  /** Fails the stream though no read is pending, which is what `reader.closed` waits for. */
  abort(): void {
    this.#fail(this.#reader.failure);
    this.#reader.cancel();
  }

  #fail(cause: unknown): void {
    this.#watcher?.stop();
    this.#controller.error(this.#cancellation.rejectionFor(cause, 'terminated'));
  }
}
