import type { ClientHttp2Stream } from 'node:http2';
import { Readable } from 'node:stream';
import { Collector } from '@netweir/core/internal';

/** Flow control counts bytes, so one window holds over a thousand frames that are smaller than this. */
const SMALL_FRAME_BYTES = 1024;
/** A body counts as one of small frames after some 32 of them in a row. */
const MAX_SHORTFALL_BYTES = 32 * SMALL_FRAME_BYTES;

/** Sees each DATA frame as Node pushes it into a stream, which it does while the stream is paused too. */
export class Http2Inbox {
  /** Whether the server has marked the end of its response. */
  ended = false;
  /** Whether any frame was of the size in which servers send files. */
  hasLargeFrames = false;
  readonly #stream: ClientHttp2Stream;
  /** By how much the latest frames fall short of `SMALL_FRAME_BYTES` each. */
  #shortfallBytes = 0;
  /** Small frames that came during a pause. Node would keep an object for each. */
  #backlog: Collector | undefined;

  constructor(stream: ClientHttp2Stream, onFrame: (bytes: number) => void) {
    this.#stream = stream;
    stream.push = (chunk: Buffer | null): boolean => {
      if (chunk === null) {
        // Node ends a stream in the same way for END_STREAM, a reset and a lost session. Only END_STREAM does it
        // while the stream is still open.
        if (!stream.closed && !stream.destroyed) this.ended = true;
      } else {
        onFrame(chunk.length);
        if (chunk.length >= 4 * SMALL_FRAME_BYTES) this.hasLargeFrames = true;
        this.#shortfallBytes = Math.max(0, this.#shortfallBytes + SMALL_FRAME_BYTES - chunk.length);
        if (this.hasSmallFrames && stream.isPaused()) {
          (this.#backlog ??= new Collector()).write(chunk);
          return false;
        }
      }
      this.flush();
      return Readable.prototype.push.call(stream, chunk);
    };
  }

  get hasSmallFrames(): boolean {
    return this.#shortfallBytes > MAX_SHORTFALL_BYTES;
  }

  get unreadBytes(): number {
    return this.#stream.readableLength + (this.#backlog?.length ?? 0);
  }

  /** Hands the stream the small frames that were gathered, as one chunk. */
  flush(): void {
    const backlog = this.#backlog;
    if (backlog === undefined) return;
    this.#backlog = undefined;
    Readable.prototype.push.call(this.#stream, backlog.bytes());
  }
}
