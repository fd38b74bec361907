import { type Flow, joinChunks, type Sink } from '@netweir/core/internal';

const MAX_CHUNKS = 1024;

/** Turns pushed bytes into pulled ones. What was written before a failure is read before its error. */
export class ByteQueue implements Sink, AsyncIterable<Uint8Array> {
  readonly #upstream: Flow;
  readonly #highWaterBytes: number;
  #chunks: Uint8Array[] = [];
  #length = 0;
  #ended = false;
  #failure: { error: Error } | undefined;
  #waiters: (() => void)[] = [];

  /** The producer is held back while more than `highWaterBytes` are unread. */
  constructor(upstream: Flow, highWaterBytes: number) {
    this.#upstream = upstream;
    this.#highWaterBytes = highWaterBytes;
  }

  /** How much is left to read; `Infinity` until the producer has ended. */
  get remainingBytes(): number {
    return this.#ended ? this.#length : Infinity;
  }

  write(chunk: Uint8Array): boolean {
    if (this.#ended) return false;
    this.#chunks.push(chunk);
    this.#length += chunk.length;
    this.#wake();
    return this.#hasRoom();
  }

  end(): void {
    this.#ended = true;
    this.#wake();
  }

  fail(error: Error): void {
    if (this.#ended) return;
    this.#failure = { error };
    this.end();
  }

  /** Drops what is unread and cancels the producer. Pending and later reads throw `error`. */
  abort(error: Error): void {
    if (this.#ended && this.#length === 0) return;
    this.#chunks = [];
    this.#length = 0;
    this.#failure = { error };
    this.end();
    this.#upstream.cancel();
  }

  /** The next chunk, or `undefined` at the end. */
  async read(): Promise<Uint8Array | undefined> {
    while (this.#lacks(1)) await this.#more();
    return this.#shift();
  }

  /** A copy of the next `length` bytes, or of all that are left. Consumes nothing. */
  async peek(length: number): Promise<Uint8Array<ArrayBuffer>> {
    while (this.#lacks(length)) await this.#more();
    return joinChunks(this.#chunks, Math.min(length, this.#length));
  }

  /** Consumes the next `length` bytes, or all that are left. */
  async take(length: number): Promise<Uint8Array<ArrayBuffer>> {
    const taken = await this.peek(length);
    for (let left = taken.length; left > 0;) {
      const chunk = this.#shift();
      if (chunk === undefined) break;
      if (chunk.length > left) this.unread(chunk.subarray(left));
      left -= chunk.length;
    }
    return taken;
  }

  /** Puts back bytes that were read too early. */
  unread(chunk: Uint8Array): void {
    if (chunk.length === 0) return;
    this.#chunks.unshift(chunk);
    this.#length += chunk.length;
  }

  async *[Symbol.asyncIterator](): AsyncGenerator<Uint8Array, void> {
    for (let chunk; (chunk = await this.read());) yield chunk;
  }

  #shift(): Uint8Array | undefined {
    const chunk = this.#chunks.shift();
    this.#length -= chunk?.length ?? 0;
    if (!this.#ended && this.#hasRoom()) this.#upstream.resume();
    return chunk;
  }

  #hasRoom(): boolean {
    return this.#length <= this.#highWaterBytes && this.#chunks.length < MAX_CHUNKS;
  }

  /** Whether `length` bytes are yet to come. Throws if they never will because the producer failed. */
  #lacks(length: number): boolean {
    if (this.#length >= length) return false;
    if (this.#failure) throw this.#failure.error;
    return !this.#ended;
  }

  #more(): Promise<void> {
    const woken = new Promise<void>((wake) => this.#waiters.push(wake));
    this.#upstream.setAwaited?.(true);
    this.#upstream.resume();
    return woken;
  }

  #wake(): void {
    if (this.#waiters.length === 0) return;
    for (const wake of this.#waiters.splice(0)) wake();
    this.#upstream.setAwaited?.(false);
  }
}
