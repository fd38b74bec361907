import { type ClientHttp2Stream, constants, type OutgoingHttpHeaders } from 'node:http2';
import { addAbortSignal, Readable } from 'node:stream';
import { Collector, type Flow, NetError, NetHeaders, pump, toNetError } from '@netweir/core/internal';
import { isBodiless } from '../request/methods.js';
import { endedEarly, protocolError, type WireReceiver, type WireRequest } from './connection.js';
import type { Http2Connection } from './http2-connection.js';

const { NGHTTP2_HTTP_1_1_REQUIRED, NGHTTP2_NO_ERROR, NGHTTP2_PROTOCOL_ERROR, NGHTTP2_REFUSED_STREAM } =
  constants;

/** How long a body that was left may take to end, or to fill its window, before its stream is reset. */
const LINGER_MS = 250;
/** Flow control counts bytes, so one window holds over a thousand frames that are smaller than this. */
const SMALL_FRAME_BYTES = 1024;
/** A body of small frames shows after some 32 of them. */
const MAX_SHORTFALL_BYTES = 32 * SMALL_FRAME_BYTES;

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
  #redirected = false;
  /** Body bytes still to come; `Infinity` without a length, and before the head. */
  #remaining = Infinity;
  /** Whether the server has marked the end of its response. */
  #ended = false;
  #awaited = true;
  /** By how much the latest frames fall short of `SMALL_FRAME_BYTES` each. */
  #shortfallBytes = 0;
  /** Small frames that came during a pause. Node would keep an object for each. */
  #backlog: Collector | undefined;

  constructor(connection: Http2Connection, request: WireRequest, receiver: WireReceiver) {
    this.#connection = connection;
    this.#receiver = receiver;
    this.#method = request.method;
    this.#reused = connection.proven;
    const { body } = request;
    try {
      // A GET ends its stream by default, and Node 20 is slow to copy options.
      const options = body === null && request.method === 'GET' ? undefined : { endStream: body === null };
      this.#stream = connection.session.request(headersOf(request, connection.authority), options);
    } catch (cause) {
      queueMicrotask(() => {
        if (connection.usable)
          this.#close()?.fail(toNetError(cause, 'INVALID_REQUEST', 'The request cannot be sent'));
        else this.#close()?.onLost(endedEarly(false, cause), 'unsent');
      });
      return;
    }
    this.#watchPushes(this.#stream);
    this.#stream
      .on('response', (_headers: unknown, _flags: unknown, raw: string[]) => this.#onResponse(raw))
      .on('error', (error: Error) => this.#onOver(error))
      .on('end', () => this.#onOver())
      .on('close', () => this.#onOver());
    if (Buffer.isBuffer(body)) this.#stream.end(body);
    else if (body !== null) this.#sendPieces(this.#stream, body);
  }

  resume(): void {
    this.#pushBacklog();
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

  #watchPushes(stream: ClientHttp2Stream): void {
    stream.push = (chunk: Buffer | null): boolean => {
      if (chunk === null) {
        // Node ends a stream in the same way for END_STREAM, a reset and a lost session. Only END_STREAM does it
        // while the stream is still open.
        if (!stream.closed && !stream.destroyed) this.#ended = true;
      } else {
        this.#shortfallBytes = Math.max(0, this.#shortfallBytes + SMALL_FRAME_BYTES - chunk.length);
        if (this.#hasSmallFrames && stream.isPaused()) {
          (this.#backlog ??= new Collector()).write(chunk);
          return false;
        }
      }
      this.#pushBacklog();
      return Readable.prototype.push.call(stream, chunk);
    };
  }

  get #hasSmallFrames(): boolean {
    return this.#shortfallBytes > MAX_SHORTFALL_BYTES;
  }

  #pushBacklog(): void {
    const backlog = this.#backlog;
    if (backlog === undefined) return;
    this.#backlog = undefined;
    Readable.prototype.push.call(this.#stream, backlog.bytes());
  }

  #sendPieces(stream: ClientHttp2Stream, body: AsyncIterable<Uint8Array>): void {
    this.#upload = pump(body, {
      // A server that has answered early may have closed the stream, with its answer still to be read.
      write: (chunk) => !stream.closed && stream.write(chunk),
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
    this.#redirected = status >= 300 && status < 400;
    this.#remaining = isBodiless(this.#method, status)
      ? 0
      : Number(headers.get('content-length') ?? Infinity);
    // Not before: Node defers `response` by a tick, and a flowing stream can give data ahead of it.
    this.#stream?.on('data', (chunk: Buffer) => this.#onData(chunk));
    this.#receiver?.onHead(status, '', headers);
  }

  #onData(chunk: Buffer): void {
    if (chunk.length === 0) return;
    this.#remaining -= chunk.length;
    if (this.#receiver?.write(chunk) === false) this.#stream?.pause();
  }

  #onOver(streamError?: Error): void {
    const stream = this.#stream;
    if (this.#receiver === undefined || stream === undefined) return;
    // A session that closes takes its paused streams with it, with their last bytes unread.
    stream.removeAllListeners('data');
    for (let chunk; this.#replied && stream.readableLength > 0 && (chunk = stream.read() as Buffer | null);)
      this.#onData(chunk);

    const connection = this.#connection;
    const code = stream.rstCode ?? NGHTTP2_NO_ERROR;
    const sessionLost = connection.session.destroyed || connection.failure !== undefined;
    const endedWell = this.#ended && this.#replied && this.#remaining === Infinity;
    const error = streamError ?? connection.failure;
    const receiver = this.#close();
    if (this.#remaining === 0 || endedWell) return receiver?.end();
    if (error instanceof NetError) return receiver?.fail(error);
    const cause = error ?? new Error(`the HTTP/2 stream was closed with code ${code}`);
    const failure = endedEarly(this.#replied, cause);
    if (this.#replied) return receiver?.fail(failure);
    if (code === NGHTTP2_HTTP_1_1_REQUIRED) receiver?.onLost(failure, 'http1-required');
    else if (code === NGHTTP2_REFUSED_STREAM || (stream.id ?? Infinity) > connection.lastStreamId)
      receiver?.onLost(failure, 'unsent');
    else if (cause.message.includes('CONTINUATION'))
      receiver?.fail(protocolError('its head takes too many HTTP/2 frames', cause));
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
    if (stream && !(stream.readableEnded && stream.writableFinished)) {
      stream.pause();
      // Resets wear a session out, and nearly every redirect is left before its end. The small frames that are
      // on their way behind a single reset can end the session.
      const risky = this.#hasSmallFrames && !stream.closed;
      if (risky) this.#connection.drain();
      if ((this.#redirected || risky) && stream.writableFinished)
        setTimeout(() => this.#abandon(stream), LINGER_MS).unref();
      else this.#abandon(stream);
    }
    this.#connection.onCallEnd();
    return receiver;
  }

  /**
   * Resets the stream with CANCEL, which Node does for an abort. `close(CANCEL)` would first end an unfinished
   * upload, as though it were whole, and can fail a native assertion.
   */
  #abandon(stream: ClientHttp2Stream): void {
    if (stream.closed) return void stream.destroy();
    addAbortSignal(AbortSignal.abort(), stream);
    this.#connection.countReset();
  }
}

function headersOf({ method, path, headers, body }: WireRequest, authority: string): OutgoingHttpHeaders {
  const all: OutgoingHttpHeaders = {
    ':method': method,
    ':path': path,
    ':scheme': 'https',
    ':authority': authority,
  };
  // Some servers answer 411 without it.
  if (body === null && (method === 'POST' || method === 'PUT' || method === 'PATCH'))
    all['content-length'] = '0';
  for (let i = 0; i < headers.length; i += 2) {
    const name = headers[i]!;
    if (name !== 'te' || headers[i + 1] === 'trailers')
      all[name === 'host' ? ':authority' : name] = headers[i + 1];
  }
  return all;
}
