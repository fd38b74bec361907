import { isAnyArrayBuffer } from 'node:util/types';
import { type ByteSource, isByteSource, NetError, toNetError } from '@netweir/core/internal';
import { BodyStream } from './body-stream.js';
import { encodeFormData, isFormStream, type FormStream, readFormStream } from './form-data.js';

export type RequestBodyInput =
  string | ArrayBufferView | ArrayBuffer | URLSearchParams | FormData | Blob | ByteSource | FormStream;

export interface BodyOptions {
  /** A string, bytes, `URLSearchParams`, `FormData` or a `Blob`; or, sent only once, a stream or a `form-data` form. */
  readonly body?: RequestBodyInput | null | undefined;
  /** Sent as `application/json`, in place of `body`. */
  readonly json?: unknown;
}

/** A larger body goes out in pieces, so that a slow upload shows progress and is not timed out. */
const MAX_AT_ONCE_BYTES = 64 * 1024;
const PIECE_BYTES = 256 * 1024;

/** A request's body, in a form that can be sent, and sent again unless it is a stream. */
export class RequestBody {
  /** True for a stream once the server may have seen a part of it. */
  spent = false;
  readonly #content: Buffer | Blob | BodyStream;

  /** Bytes are copied, so that what is sent is what they were at the call. */
  static from({ body, json }: BodyOptions, declaredLength: number | undefined): RequestBody | undefined {
    if (json !== undefined) {
      if (body != null) throw new NetError('INVALID_REQUEST', 'Give `body` or `json`, not both');
      return RequestBody.#ofText(toJson(json), 'application/json');
    }
    if (body == null) return undefined;
    if (typeof body === 'string') return RequestBody.#ofText(body, 'text/plain;charset=UTF-8');
    if (isAnyArrayBuffer(body)) return RequestBody.#ofBytes(new Uint8Array(body));
    if (ArrayBuffer.isView(body))
      return RequestBody.#ofBytes(new Uint8Array(body.buffer, body.byteOffset, body.byteLength));
    if (isByteSource(body)) return new RequestBody(new BodyStream(body), declaredLength, undefined, 'stream');
    if (isFormStream(body)) {
      const { stream, length, contentType } = readFormStream(body);
      return new RequestBody(new BodyStream(stream), declaredLength ?? length, contentType, 'stream');
    }
    // By tag, as `instanceof` misses other realms and other implementations.
    switch ((body as { [Symbol.toStringTag]?: string })[Symbol.toStringTag]) {
      case 'URLSearchParams':
        return RequestBody.#ofText(
          (body as URLSearchParams).toString(),
          'application/x-www-form-urlencoded;charset=UTF-8',
        );
      case 'FormData':
        if (!(Symbol.iterator in body)) break;
        return RequestBody.#ofBlob(encodeFormData(body as FormData), 'form');
      case 'Blob':
      case 'File':
        return RequestBody.#ofBlob(body as Blob, 'blob');
    }
    throw new NetError(
      'INVALID_REQUEST',
      '`body` must be a string, bytes, URLSearchParams, FormData, a Blob or a stream; use `json` for an object',
    );
  }

  static #ofText(text: string, contentType: string): RequestBody {
    const bytes = Buffer.from(text);
    return new RequestBody(bytes, bytes.length, contentType, 'bytes');
  }

  static #ofBytes(view: Uint8Array): RequestBody {
    return new RequestBody(Buffer.from(view), view.length, undefined, 'bytes');
  }

  static #ofBlob(blob: Blob, kind: 'blob' | 'form'): RequestBody {
    return new RequestBody(blob, blob.size, blob.type || undefined, kind);
  }

  private constructor(
    content: Buffer | Blob | BodyStream,
    readonly length: number | undefined,
    readonly contentType: string | undefined,
    readonly kind: 'bytes' | 'blob' | 'form' | 'stream',
  ) {
    this.#content = content;
  }

  /** What is sent, for `beforeSend` to sign. */
  get content(): Buffer | Blob | ByteSource {
    return this.#content instanceof BodyStream ? this.#content.source : this.#content;
  }

  /** Whether `open` gives one buffer. Whoever writes that reports it as sent. */
  get isWrittenAtOnce(): boolean {
    return this.kind === 'bytes'
      ? this.length! <= MAX_AT_ONCE_BYTES
      : this.length === 0 && this.kind !== 'stream';
  }

  /**
   * The body for one exchange. Nothing is read until the first piece is asked for. `onSent` follows each piece, and
   * `onEnd` the last.
   */
  open(onSent: (sentBytes: number) => void, onEnd?: () => void): Buffer | AsyncIterable<Uint8Array> {
    if (!this.isWrittenAtOnce) return this.#pieces(onSent, onEnd);
    return this.kind === 'bytes' ? (this.#content as Buffer) : Buffer.alloc(0);
  }

  /** The server has not acted on what was sent. A stream can then be sent again, if all that was read of it is kept. */
  rewind(): void {
    if (this.#content instanceof BodyStream && this.#content.rewind()) this.spent = false;
  }

  /** Closes a stream, whether or not it was read. */
  discard(): void {
    if (this.kind !== 'stream') return;
    this.spent = true;
    (this.#content as BodyStream).close();
  }

  async *#pieces(onSent: (sentBytes: number) => void, onEnd?: () => void): AsyncGenerator<Uint8Array, void> {
    let sent = 0;
    let lastByte: Uint8Array | undefined;
    try {
      for await (let chunk of this.#chunks()) {
        const before = sent;
        sent += chunk.length;
        if (sent > (this.length ?? Infinity)) break;
        // The last byte tells the server that the body is whole, so it waits until the stream has said so.
        if (sent === this.length && this.kind === 'stream')
          [chunk, lastByte] = [chunk.subarray(0, -1), chunk.subarray(-1)];
        for (let at = 0; at < chunk.length; at += PIECE_BYTES) {
          yield chunk.subarray(at, at + PIECE_BYTES);
          onSent(before + Math.min(chunk.length, at + PIECE_BYTES));
        }
      }
    } catch (cause) {
      throw toNetError(cause, 'INVALID_REQUEST', 'Reading `body` failed');
    }
    if (sent !== (this.length ?? sent)) throw lengthMismatch();
    if (lastByte !== undefined) yield lastByte;
    if (lastByte !== undefined || sent === 0) onSent(sent);
    onEnd?.();
  }

  #chunks(): Iterable<Uint8Array> | AsyncIterable<Uint8Array> {
    if (this.kind === 'bytes') return [this.#content as Buffer];
    if (this.kind !== 'stream') return (this.#content as Blob).stream();
    this.spent = true;
    return (this.#content as BodyStream).chunks();
  }
}

export function lengthMismatch(): NetError {
  return new NetError('INVALID_REQUEST', 'The header "content-length" is not the length of `body`');
}

/** Throws `INVALID_REQUEST` for a value with no JSON form. */
export function toJson(value: unknown): string {
  try {
    const text = JSON.stringify(value) as string | undefined;
    if (text === undefined) throw new TypeError(`a ${typeof value} has no JSON form`);
    return text;
  } catch (cause) {
    throw toNetError(cause, 'INVALID_REQUEST', '`json` cannot be serialised');
  }
}
