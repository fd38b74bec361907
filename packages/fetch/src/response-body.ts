import type { BodyReader, StreamResponse } from '@netweir/scheduler';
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
  return new ReadableStream({
    type: 'bytes',
    pull: (controller) =>
      reader.next().then(
        ({ done, value }) => {
          // A copy: the chunk is shared with coalesced callers, and a byte stream takes over the buffer it is given.
          if (!done) return controller.enqueue(new Uint8Array(value));
          controller.close();
          (controller.byobRequest as ReadableStreamBYOBRequest | undefined)?.respond(0);
        },
        (error) => controller.error(cancellation.rejectionFor(error, 'terminated')),
      ),
    cancel: (reason) => reader.cancel(reason),
  });
}
