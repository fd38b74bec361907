import { type Flow, NetError, type Progress, type Sink, toNetError } from '@netweir/core/internal';
import { ByteQueue } from '@netweir/reader';
import { decodeInto, DECODER_INPUT_BYTES } from './decoding.js';
import type { ResponseHead } from './response-head.js';

const CANCELLED = new NetError('ABORTED', 'The body was cancelled');

/** Takes a body as it is on the wire, and passes it on with its content codings undone. It counts both. */
export class IncomingBody implements Sink, Flow {
  readonly head: ResponseHead;
  readonly #source: Flow;
  /** The bytes that wait for a decoder, or for `deliverTo`. Most bodies need none. */
  readonly #queue: ByteQueue | undefined;
  #decoder: Flow | undefined;
  /** Both are unset before `deliverTo`, and once the body is over. */
  #sink: Pick<Sink, 'write'> | undefined;
  #onOver: ((error: NetError | undefined) => void) | undefined;
  /** Unset once the body is over. */
  #copy: Sink | undefined;
  #receivedBytes = 0;
  #decodedBytes = 0;

  /** `deliversLater`: whether bytes may come before `deliverTo` is called. */
  constructor(head: ResponseHead, source: Flow, deliversLater: boolean) {
    this.head = head;
    this.#source = source;
    this.#copy = head.copyTo;
    if (head.codings === undefined && !deliversLater) return;
    this.#queue = new ByteQueue({ resume: () => source.resume(), cancel: () => {} }, DECODER_INPUT_BYTES);
  }

  get progress(): Progress {
    const { totalBytes } = this.head;
    return { receivedBytes: this.#receivedBytes, totalBytes, decodedBytes: this.#decodedBytes };
  }

  /** `onOver` is called once, with the error if the body did not arrive whole. */
  deliverTo(sink: Pick<Sink, 'write'>, onOver: (error: NetError | undefined) => void): void {
    this.#sink = sink;
    this.#onOver = onOver;
    if (this.#queue === undefined) return;
    this.#decoder = decodeInto(this.#queue, this.head.codings ?? [], {
      write: (chunk) => this.#deliver(chunk),
      end: () => this.#finish(undefined),
      fail: (error) => this.#finish(toNetError(error, 'DECODE', 'The body could not be decoded')),
    });
  }

  write(chunk: Uint8Array): boolean {
    this.#receivedBytes += chunk.length;
    return this.#queue ? this.#queue.write(chunk) : this.#deliver(chunk);
  }

  end(): void {
    if (this.#queue) this.#queue.end();
    else this.#finish(undefined);
  }

  fail(error: NetError): void {
    if (this.#queue) this.#queue.fail(error);
    else this.#finish(error);
  }

  resume(): void {
    (this.#queue ? this.#decoder : this.#source)?.resume();
  }

  /** Stops the decoding. The source is left to whoever started it. */
  cancel(): void {
    this.#copy?.fail(CANCELLED);
    this.#sink = this.#onOver = this.#copy = undefined;
    this.#decoder?.cancel();
    this.#queue?.abort(CANCELLED);
  }

  #deliver(chunk: Uint8Array): boolean {
    this.#decodedBytes += chunk.length;
    this.#copy?.write(chunk);
    return this.#sink?.write(chunk) ?? true;
  }

  #finish(error: NetError | undefined): void {
    const onOver = this.#onOver;
    if (error) this.#copy?.fail(error);
    else this.#copy?.end();
    this.#sink = this.#onOver = this.#copy = undefined;
    onOver?.(error);
  }
}
