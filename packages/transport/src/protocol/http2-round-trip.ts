import { type ClientHttp2Stream, constants } from 'node:http2';
import {
  defer,
  type Flow,
  NetError,
  NetHeaders,
  pump,
  type RosterMember,
  toNetError,
} from '@netweir/core/internal';
import type { Loss } from '../hop.js';
import { isBodiless } from '../request/methods.js';
import { CANCELLED, RequestTrace } from '../undici/diagnostics.js';
import {
  endedEarly,
  protocolError,
  type RoundTrip,
  type WireReceiver,
  type WireRequest,
} from './connection.js';
import { abandonStream } from './http2-abandon.js';
import type { Http2Connection } from './http2-connection.js';
import { http2Headers } from './http2-headers.js';
import { TurnWatch } from './http2-health.js';
import { Http2Inbox } from './http2-inbox.js';
import { MIN_WINDOW_BYTES } from './http2-window.js';

const { NGHTTP2_HTTP_1_1_REQUIRED, NGHTTP2_NO_ERROR, NGHTTP2_PROTOCOL_ERROR, NGHTTP2_REFUSED_STREAM } =
  constants;

/** In a GOAWAY, this id only announces that the server will close. It does not say that any stream was accepted. */
const MAX_STREAM_ID = 2 ** 31 - 1;

/** One request and its response on a stream of an HTTP/2 session. */
export class Http2RoundTrip implements RoundTrip, RosterMember {
  rosterIndex = -1;
  readonly #connection: Http2Connection;
  readonly #request: WireRequest;
  readonly #onReusedSession: boolean;
  /** How many responses the session had carried when this request was sent. */
  readonly #responsesBefore: number;
  /** If it was sent before the server had given its stream limit: how many streams were open ahead of it. */
  readonly #earlyStreamsAhead: number;
  /** Unset once the round trip is over. */
  #receiver: WireReceiver | undefined;
  #stream: ClientHttp2Stream | undefined;
  #inbox: Http2Inbox | undefined;
  #upload: Flow | undefined;
  #trace: RequestTrace | undefined;
  #turnWatch: TurnWatch | undefined;
  #trailers: string[] | undefined;
  #replied = false;
  #redirected = false;
  /** Body bytes still to come; `Infinity` without a length, and before the head. */
  #remaining = Infinity;

  constructor(connection: Http2Connection, request: WireRequest, receiver: WireReceiver) {
    this.#connection = connection;
    this.#request = request;
    this.#receiver = receiver;
    this.#onReusedSession = connection.reused;
    this.#responsesBefore = connection.responses;
    this.#earlyStreamsAhead = connection.hasServerSettings ? 0 : connection.openStreams;
  }

  get unreadBytes(): number {
    return this.#inbox?.unreadBytes ?? 0;
  }

  get #streamId(): number {
    return this.#stream?.id ?? Infinity;
  }

  start(): void {
    const { origin, session, socket, health } = this.#connection;
    const request = this.#request;
    const { body } = request;
    const trace = (this.#trace = RequestTrace.start(origin, request, this.#receiver!.context));
    const headers = http2Headers(request, trace?.headers ?? request.headers, origin);
    trace?.onSendHeaders(headers, socket);
    let stream: ClientHttp2Stream;
    try {
      // A GET ends its stream by default, and Node 20 is slow to copy options.
      const options = body === null && request.method === 'GET' ? undefined : { endStream: body === null };
      stream = this.#stream = session.request(headers, options);
    } catch (cause) {
      return defer(() => {
        if (this.#connection.usable)
          this.#fail(toNetError(cause, 'INVALID_REQUEST', 'The request cannot be sent'));
        else this.#lose(endedEarly(false, cause), this.#connection.responses > 0 ? 'unsent' : 'refused');
      });
    }
    health.onRequest(stream.id ?? 1);
    this.#inbox = new Http2Inbox(stream, (bytes) => this.#onFrame(bytes));
    stream
      .on('response', (_headers: unknown, _flags: unknown, raw: string[]) => this.#onResponse(raw))
      .on('error', (error: Error) => this.#onOver(error))
      .on('end', () => this.#onOver())
      .on('close', () => this.#onOver());
    if (trace)
      stream.on('trailers', (_headers: unknown, _flags: unknown, raw?: string[]) => (this.#trailers = raw));
    if (body === null) trace?.onBodySent();
    else if (Buffer.isBuffer(body)) this.#sendAtOnce(stream, body);
    else this.#sendPieces(stream, body);
  }

  resume(): void {
    this.#inbox?.flush();
    this.#stream?.resume();
    this.#connection.onRead();
  }

  cancel(failure?: NetError): void {
    this.#close(failure ?? (this.#remaining === 0 ? undefined : CANCELLED));
  }

  isWaitingItsTurn(): boolean {
    this.#turnWatch ??= new TurnWatch(this.#connection.health, this.#streamId);
    return this.#turnWatch.isWaiting(Boolean(this.#stream?.writableLength));
  }

  onConnectionSilent(error: NetError): void {
    if (!this.#replied) this.#receiver?.onConnectionSilent(error);
  }

  #sendAtOnce(stream: ClientHttp2Stream, body: Buffer): void {
    stream.write(body, (error) => error || this.#receiver?.onUploaded(body.length));
    stream.end();
    this.#trace?.onBodyChunkSent(body);
    this.#trace?.onBodySent();
  }

  #sendPieces(stream: ClientHttp2Stream, body: AsyncIterable<Uint8Array>): void {
    this.#upload = pump(body, {
      write: (chunk) => {
        // A server that has answered early may have closed the stream, with its answer still to be read.
        if (stream.closed) return false;
        this.#trace?.onBodyChunkSent(chunk);
        return stream.write(chunk);
      },
      end: () => {
        stream.end();
        this.#trace?.onBodySent();
      },
      fail: (error) => this.#fail(error as NetError),
    });
    stream.on('drain', () => {
      this.#turnWatch = undefined;
      this.#upload?.resume();
    });
  }

  /** From the raw list, as Node's header object drops or joins repeats. */
  #onResponse(raw: string[]): void {
    const connection = this.#connection;
    const status = Number(raw[1]);
    const headers = NetHeaders.fromList(raw, 2);
    this.#replied = connection.reused = true;
    connection.responses++;
    connection.health.onAnswered(this.#streamId);
    this.#redirected = status >= 300 && status < 400;
    this.#remaining = isBodiless(this.#request.method, status)
      ? 0
      : Number(headers.get('content-length') ?? Infinity);
    // Not before: Node defers `response` by a tick, and a flowing stream can give data ahead of it.
    this.#stream?.on('data', (chunk: Buffer) => this.#onData(chunk));
    this.#trace?.onHead(status, raw.slice(2));
    this.#receiver?.onHead(status, '', headers);
  }

  #onFrame(bytes: number): void {
    this.#turnWatch = undefined;
    this.#connection.health.onData(bytes, this.#remaining === Infinity ? Infinity : this.#streamId);
    if (this.unreadBytes > MIN_WINDOW_BYTES) this.#connection.fitWindow();
  }

  #onData(chunk: Buffer): void {
    if (chunk.length === 0) return;
    this.#remaining -= chunk.length;
    this.#trace?.onBodyChunk(chunk);
    if (this.#receiver?.write(chunk) === false) this.#stream?.pause();
  }

  #onOver(streamError?: Error): void {
    const stream = this.#stream;
    if (this.#receiver === undefined || stream === undefined) return;
    // A session that closes takes its paused streams with it, with their last bytes unread.
    stream.removeAllListeners('data');
    for (let chunk; this.#replied && stream.readableLength > 0 && (chunk = stream.read() as Buffer | null);)
      this.#onData(chunk);

    const endedWell = this.#inbox!.ended && this.#replied && this.#remaining === Infinity;
    if (this.#remaining === 0 || endedWell) return this.#close(undefined)?.end();
    const { failure: sessionError, session, lastStreamId, terminated } = this.#connection;
    const error = streamError ?? sessionError;
    if (error instanceof NetError) return this.#fail(error);
    const code = stream.rstCode ?? NGHTTP2_NO_ERROR;
    const cause = error ?? new Error(`the HTTP/2 stream was closed with code ${code}`);
    const failure = endedEarly(this.#replied, cause);
    if (this.#replied) this.#fail(failure);
    else if (code === NGHTTP2_HTTP_1_1_REQUIRED) this.#lose(failure, 'http1-required');
    else if (code === NGHTTP2_REFUSED_STREAM || this.#streamId > lastStreamId)
      this.#lose(failure, this.#isServingOthers() ? 'unsent' : 'refused');
    else if (cause.message.includes('CONTINUATION'))
      this.#fail(protocolError('its head takes too many HTTP/2 frames', cause));
    else if (code === NGHTTP2_PROTOCOL_ERROR || terminated)
      this.#lose(protocolError(cause.message, cause), 'http2-unreadable');
    else if ((session.destroyed || sessionError) && this.#onReusedSession) this.#lose(failure, 'stale');
    else this.#fail(failure);
  }

  /** Whether a server that turned this request away is taking others, so that sending it again is of use. */
  #isServingOthers(): boolean {
    const { lastStreamId, responses, streamLimit } = this.#connection;
    if (lastStreamId === Infinity)
      return responses > this.#responsesBefore || this.#earlyStreamsAhead >= streamLimit;
    return responses > 0 || (lastStreamId > 0 && lastStreamId < Math.min(this.#streamId, MAX_STREAM_ID));
  }

  #fail(error: NetError): void {
    this.#close(error)?.fail(error);
  }

  #lose(error: NetError, how: Loss): void {
    this.#close(error)?.onLost(error, how);
  }

  /** Ends the round trip, and gives its receiver unless it was over already. */
  #close(error: Error | undefined): WireReceiver | undefined {
    const receiver = this.#receiver;
    if (receiver === undefined) return undefined;
    if (error) this.#trace?.onError(error);
    else this.#trace?.onEnd(this.#trailers ?? []);
    this.#receiver = this.#trace = undefined;
    this.#upload?.cancel();
    const stream = this.#stream;
    if (stream && !(stream.readableEnded && stream.writableFinished)) {
      const response = { isRedirect: this.#redirected, remainingBytes: this.#remaining };
      abandonStream(stream, this.#inbox!, this.#connection, response);
    }
    this.#connection.onRoundTripEnd(this);
    return receiver;
  }
}
