import { type ClientHttp2Stream, constants, type OutgoingHttpHeaders } from 'node:http2';
import { type Flow, type NetError, NetHeaders, pump, toNetError } from '@netweir/core';
import { endedEarly, isBodiless, protocolError, type WireReceiver, type WireRequest } from './connection.js';
import type { Http2Connection } from './http2-connection.js';

const { NGHTTP2_CANCEL, NGHTTP2_NO_ERROR, NGHTTP2_PROTOCOL_ERROR, NGHTTP2_REFUSED_STREAM } = constants;

/** One request and its response on a stream of a session. */
export class Http2Call implements Flow {
  readonly #connection: Http2Connection;
  readonly #method: string;
  /** Whether the session had served before this request was sent. */
  readonly #reused: boolean;
  #stream: ClientHttp2Stream | undefined;
  /** Unset once the call is over. */
  #receiver: WireReceiver | undefined;
  #upload: Flow | undefined;
  #replied = false;
  /** Body bytes still to come; `Infinity` without a length, and before the head. */
  #remaining = Infinity;
  #awaited = true;
  #error: Error | undefined;

  constructor(connection: Http2Connection, request: WireRequest, receiver: WireReceiver) {
    this.#connection = connection;
    this.#receiver = receiver;
    this.#method = request.method;
    this.#reused = connection.proven;
    const { body } = request;
    try {
      this.#stream = connection.session.request(headersOf(request, connection.authority), {
        endStream: body === null,
      });
    } catch (cause) {
      queueMicrotask(() => {
        if (connection.usable)
          this.#close()?.fail(toNetError(cause, 'INVALID_REQUEST', 'The request cannot be sent'));
        else this.#close()?.onLost(endedEarly(false, cause), 'unsent');
      });
      return;
    }
    this.#stream
      .on('response', (_headers: unknown, _flags: unknown, raw: string[]) => this.#onResponse(raw))
      .on('data', (chunk: Buffer) => this.#onData(chunk))
      .on('error', (error: Error) => (this.#error = error))
      .on('end', () => this.#onOver())
      .on('close', () => this.#onOver());
    if (Buffer.isBuffer(body)) this.#stream.end(body);
    else if (body !== null) this.#sendPieces(this.#stream, body);
  }

  resume(): void {
    this.#stream?.resume();
  }

  cancel(): void {
    if (this.#close() && !this.#replied) this.#connection.checkAlive();
  }

  setAwaited(awaited: boolean): void {
    if (this.#receiver === undefined || this.#awaited === awaited) return;
    this.#awaited = awaited;
    this.#connection.countAwaited(awaited ? 1 : -1);
  }

  #sendPieces(stream: ClientHttp2Stream, body: AsyncIterable<Uint8Array>): void {
    this.#upload = pump(body, {
      write: (chunk) => stream.write(chunk),
      end: () => stream.end(),
      fail: (error) => this.#close()?.fail(error as NetError),
    });
    stream.on('drain', () => this.#upload?.resume());
  }

  /** From the raw list, as Node's header object drops or joins repeats. */
  #onResponse(raw: string[]): void {
    const status = Number(raw[1]);
    const headers = NetHeaders.fromList(raw, 2);
    this.#replied = this.#connection.proven = true;
    this.#remaining = isBodiless(this.#method, status)
      ? 0
      : Number(headers.get('content-length') ?? Infinity);
    this.#receiver?.onHead(status, '', headers);
  }

  #onData(chunk: Buffer): void {
    if (chunk.length === 0) return;
    this.#remaining -= chunk.length;
    if (this.#receiver?.write(chunk) === false) this.#stream?.pause();
  }

  /** Node emits `end` for a reset stream too, so the outcome is read from the stream's state. */
  #onOver(): void {
    const stream = this.#stream;
    if (this.#receiver === undefined || stream === undefined) return;
    // A session that closes takes its paused streams with it, with their last bytes unread.
    stream.removeAllListeners('data');
    for (let chunk; stream.readableLength > 0 && (chunk = stream.read() as Buffer | null);)
      this.#onData(chunk);

    const connection = this.#connection;
    const code = stream.rstCode ?? NGHTTP2_NO_ERROR;
    const sessionLost = connection.session.destroyed || connection.failure !== undefined;
    const endedWell =
      code === NGHTTP2_NO_ERROR && this.#replied && this.#remaining === Infinity && !this.#error;
    const error = this.#error ?? connection.failure;
    const receiver = this.#close();
    if (this.#remaining === 0 || endedWell) return receiver?.end();
    const cause = error ?? new Error(`the HTTP/2 stream was closed with code ${code}`);
    const failure = endedEarly(this.#replied, cause);
    if (this.#replied) return receiver?.fail(failure);
    if (code === NGHTTP2_REFUSED_STREAM || (stream.id ?? Infinity) > connection.lastStreamId)
      receiver?.onLost(failure, 'unsent');
    else if (code === NGHTTP2_PROTOCOL_ERROR) receiver?.fail(protocolError(cause.message, cause));
    else if (sessionLost && this.#reused) receiver?.onLost(failure, 'stale');
    else receiver?.fail(failure);
  }

  /** Ends the call, and gives its receiver unless it was over already. */
  #close(): WireReceiver | undefined {
    const receiver = this.#receiver;
    if (receiver === undefined) return undefined;
    this.setAwaited(false);
    this.#receiver = undefined;
    this.#upload?.cancel();
    const stream = this.#stream;
    if (stream && !(stream.readableEnded && stream.writableFinished)) abandon(stream);
    this.#connection.onCallEnd();
    return receiver;
  }
}

/** Resets a stream. `close(CANCEL)` alone would first end an unfinished upload, as though it were whole. */
function abandon(stream: ClientHttp2Stream): void {
  if (stream.writableFinished) stream.close(NGHTTP2_CANCEL);
  stream.destroy(stream.closed ? undefined : Object.assign(new Error('cancelled'), { name: 'AbortError' }));
}

function headersOf({ method, path, headers }: WireRequest, authority: string): OutgoingHttpHeaders {
  const all: OutgoingHttpHeaders = {
    ':method': method,
    ':path': path,
    ':scheme': 'https',
    ':authority': authority,
  };
  for (let i = 0; i < headers.length; i += 2) {
    const name = headers[i]!;
    if (name !== 'te' || headers[i + 1] === 'trailers')
      all[name === 'host' ? ':authority' : name] = headers[i + 1];
  }
  return all;
}
