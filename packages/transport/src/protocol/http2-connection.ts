import { type ClientHttp2Session, connect, type Settings } from 'node:http2';
import type { Socket } from 'node:net';
import { Deadline, type DeadlineOwner, type Flow, type NetError } from '@netweir/core/internal';
import type { Dialled } from '../connect/dial.js';
import {
  type Connection,
  type ConnectionOwner,
  MAX_HEAD_BYTES,
  type WireReceiver,
  type WireRequest,
} from './connection.js';
import { Http2Call } from './http2-call.js';

const STREAM_WINDOW_BYTES = 2 ** 20;
const SESSION_WINDOW_BYTES = 16 * 2 ** 20;
const IDLE_MS = 10_000;
const PING_MS = 5000;
/**
 * After this many resets a session takes no further requests. Servers end a session that resets many streams. Newer
 * nghttp2 ends its own, and Node says nothing, after 1,000 frames for reset streams; one window holds 64
 * full ones.
 */
const MAX_RESETS = 8;

/** One HTTP/2 session. It keeps the process alive only while somebody waits for one of its streams. */
export class Http2Connection implements Connection, DeadlineOwner {
  readonly httpVersion = '2';
  readonly address: string | undefined;
  /** Until the server has given its own limit, the least that it should. */
  streamLimit = 100;
  idleSince = 0;
  /** Whether it has carried a response. */
  proven = false;
  /** After a GOAWAY, the server has not acted on streams above this one. */
  lastStreamId = Infinity;
  /** Why the session failed, if it did. */
  failure: Error | undefined;
  readonly session: ClientHttp2Session;
  readonly authority: string;
  readonly #socket: Socket;
  readonly #owner: ConnectionOwner;
  readonly #idleDeadline = new Deadline(this, false);
  #pingDeadline: Deadline | undefined;
  #calls = 0;
  #resets = 0;
  #awaitedCalls = 0;
  #retired = false;
  #destroyed = false;

  constructor({ socket, address }: Dialled, origin: string, owner: ConnectionOwner) {
    this.address = address;
    this.authority = origin.slice('https://'.length);
    this.#socket = socket;
    this.#owner = owner;
    this.session = connect(origin, {
      createConnection: () => socket,
      settings: {
        enablePush: false,
        initialWindowSize: STREAM_WINDOW_BYTES,
        maxHeaderListSize: MAX_HEAD_BYTES,
      },
      maxHeaderListPairs: MAX_HEAD_BYTES / 32,
      // In megabytes. Flow control bounds the memory; Node's own limit would fail honest streams.
      maxSessionMemory: 4096,
      // Or Node drops a header whose value has a space at either end. Node 20 ignores this.
      ...{ strictFieldWhitespaceValidation: false },
    });
    this.session
      .on('connect', () => this.session.destroyed || this.session.setLocalWindowSize(SESSION_WINDOW_BYTES))
      .on(
        'remoteSettings',
        ({ maxConcurrentStreams = Infinity }: Settings) =>
          (this.streamLimit = Math.max(1, maxConcurrentStreams)),
      )
      .on('goaway', (_code: number, lastStreamId: number) => (this.lastStreamId = lastStreamId))
      .on('error', (error: Error) => (this.failure ??= error))
      .on('close', () => this.destroy())
      .unref();
    this.#idleDeadline.start(IDLE_MS);
  }

  get usable(): boolean {
    return !this.#retired && !this.session.closed && !this.session.destroyed;
  }

  get idle(): boolean {
    return this.#calls === 0;
  }

  send(request: WireRequest, receiver: WireReceiver): Flow {
    this.#calls++;
    this.countAwaited(1);
    if (!request.keepAlive) this.#retired = true;
    return new Http2Call(this, request, receiver);
  }

  /** A call is over. */
  onCallEnd(): void {
    this.#calls--;
    this.release();
  }

  countReset(): void {
    if (++this.#resets >= MAX_RESETS) this.drain();
  }

  drain(): void {
    this.#retired = true;
    this.release();
  }

  countAwaited(change: 1 | -1): void {
    this.#awaitedCalls += change;
    if (this.#awaitedCalls === 0) this.session.unref();
    else if (this.#awaitedCalls === 1 && change === 1) this.session.ref();
  }

  /** A request was given up unanswered. If the peer is gone, later ones must not wait on this session too. */
  checkAlive(): void {
    if (this.#pingDeadline || !this.usable) return;
    const deadline = (this.#pingDeadline = new Deadline(this, false));
    deadline.start(PING_MS);
    this.session.ping(() => {
      deadline.stop();
      this.#pingDeadline = undefined;
    });
  }

  onDeadline(deadline: Deadline): void {
    if (deadline === this.#pingDeadline) this.#retired = true;
    if (this.idle) this.destroy();
  }

  release(): void {
    if (!this.idle || this.#destroyed) return;
    if (!this.usable) return this.destroy();
    this.#idleDeadline.start(IDLE_MS);
    this.#owner.onIdle(this);
  }

  destroy(reason?: NetError): void {
    if (this.#destroyed) return;
    this.#destroyed = this.#retired = true;
    this.failure ??= reason ?? new Error('the session was closed');
    this.#idleDeadline.stop();
    this.#pingDeadline?.stop();
    this.#owner.onClosed(this);
    // Later, as this may run inside one of the session's own callbacks.
    setImmediate(() => {
      this.session.destroy();
      this.#socket.destroy();
    });
  }
}
