import type { OnReadOpts } from 'node:net';

/** One for all the sockets of a thread: each read is used up before the next begins. */
const SCRATCH = Buffer.allocUnsafeSlow(256 * 1024);

/**
 * Has a plain socket read into a buffer that is used again. Left to itself, Node makes a new buffer for each read
 * and passes it through a stream, which is a tenth of the cost of a small response. A wrapped socket cannot do this.
 */
export class LentReads implements OnReadOpts {
  readonly buffer = SCRATCH;
  /** Gets each read, which is valid until it returns. `false` stops the socket until its next `read()`. */
  onChunk: ((chunk: Buffer) => boolean) | undefined;
  readonly callback = (length: number): boolean => this.onChunk?.(SCRATCH.subarray(0, length)) ?? false;
}

/** Bytes that are safe to keep: a copy, if they were only lent. */
export function keepable(bytes: Buffer): Buffer {
  return bytes.buffer === SCRATCH.buffer ? Buffer.from(bytes) : bytes;
}
