import { type ClientHttp2Session, connect, type Settings } from 'node:http2';
import type { Socket } from 'node:net';
import { Deadline, type DeadlineOwner, NetError, now, Roster, setImmediate } from '@netweir/core/internal';
import type { Dialled } from '../connect/dial.js';
import {
  type Connection,
  type ConnectionOwner,
  IDLE_MS,
  MAX_HEAD_BYTES,
  type RoundTrip,
  type WireReceiver,
  type WireRequest,
} from './connection.js';
import { type HealthOwner, Http2Health } from './http2-health.js';
import { Http2RoundTrip } from './http2-round-trip.js';
import { Http2Window, SESSION_WINDOW_BYTES } from './http2-window.js';

/** After this many resets a session takes no further requests. A large body counts once for each MiB on its way. */
const MAX_RESETS = 8;

/** One HTTP/2 session. */
export class Http2Connection implements Connection, DeadlineOwner, HealthOwner {
  readonly httpVersion = '2';
  readonly address: string | undefined;
  readonly socket: Socket;
  readonly origin: string;
  readonly session: ClientHttp2Session;
  readonly health: Http2Health;
  /** Until the server has given its own limit, the least that RFC 9113 recommends. */
  streamLimit = 100;
  hasServerSettings = false;
  idleSince = 0;
  /** Whether it has carried a response or been idle in the pool, so that the server may close it at any time. */
  reused = false;
  /** How many responses have begun on it. */
  responses = 0;
  /** After a GOAWAY, the server has not acted on streams above this one. */
  lastStreamId = Infinity;
  /** Why the session failed, if it did. */
  failure: Error | undefined;
  /** Whether our own side has ended it, over frames that it refuses. */
  terminated = false;
  readonly #owner: ConnectionOwner;
  readonly #window: Http2Window;
  readonly #idleDeadline = new Deadline(this, false);
  readonly #roundTrips = new Roster<Http2RoundTrip>();
  #resets = 0;
  #draining = false;
  #destroyed = false;

  constructor({ socket, address, handshakeMs }: Dialled, origin: string, owner: ConnectionOwner) {
    this.address = address;
    this.socket = socket;
    this.origin = origin;
    this.#owner = owner;
    this.#window = new Http2Window(handshakeMs);
    this.session = connect(origin, {
      createConnection: () => socket,
      settings: {
        enablePush: false,
        initialWindowSize: this.#window.bytes,
        maxHeaderListSize: MAX_HEAD_BYTES,
      },
      maxHeaderListPairs: MAX_HEAD_BYTES / 32,
      // In megabytes. Flow control bounds the memory; Node's own limit would fail honest streams.
      maxSessionMemory: 4096,
      // Or Node drops a header whose value has a space at either end. Node 20 ignores this.
      ...{ strictFieldWhitespaceValidation: false },
    });
    this.health = new Http2Health(this.session, socket, handshakeMs, this);
    const settingsSentAtMs = now();
    this.session
      .on('connect', () => this.session.destroyed || this.session.setLocalWindowSize(SESSION_WINDOW_BYTES))
      .on('remoteSettings', ({ maxConcurrentStreams = Infinity }: Settings) => {
        this.streamLimit = Math.max(1, maxConcurrentStreams);
        this.hasServerSettings = true;
      })
      .on('localSettings', () => {
        this.health.rttMs = Math.min(this.health.rttMs, now() - settingsSentAtMs);
        this.fitWindow();
      })
      .on('goaway', (_code: number, lastStreamId: number) => (this.lastStreamId = lastStreamId))
      .on('error', (error: Error) => (this.failure ??= error))
      .on('close', () => this.destroy())
      .unref();
    this.#idleDeadline.start(IDLE_MS);
  }

  get usable(): boolean {
    return !this.#draining && !this.session.closed && !this.session.destroyed;
  }

  get idle(): boolean {
    return this.#roundTrips.size === 0;
  }

  get windowBytes(): number {
    return this.#window.bytes;
  }

  get openStreams(): number {
    return this.#roundTrips.size;
  }

  send(request: WireRequest, receiver: WireReceiver): RoundTrip {
    const roundTrip = new Http2RoundTrip(this, request, receiver);
    this.#roundTrips.add(roundTrip);
    roundTrip.start();
    if (!request.keepAlive) this.#draining = true;
    return roundTrip;
  }

  onRoundTripEnd(roundTrip: Http2RoundTrip): void {
    this.#roundTrips.delete(roundTrip);
    this.onRead();
    this.release();
  }

  countResets(count: number): void {
    if ((this.#resets += count) >= MAX_RESETS) this.drain();
  }

  /** A stream holds fewer unread bytes than before. */
  onRead(): void {
    if (this.#window.isReduced) this.fitWindow();
  }

  fitWindow(): void {
    // This is called again when the server has acknowledged the last change.
    if (this.session.destroyed || this.session.pendingSettingsAck) return;
    const unreadBytes = this.#roundTrips.list().reduce((sum, roundTrip) => sum + roundTrip.unreadBytes, 0);
    if (this.#window.update(this.health.rttMs, unreadBytes))
      this.session.settings({ initialWindowSize: this.#window.bytes });
  }

  drain(): void {
    this.#draining = true;
    this.release();
  }

  onDeadline(): void {
    if (this.idle) this.destroy();
  }

  release(): void {
    if (!this.idle || this.#destroyed) return;
    if (!this.usable) return this.destroy();
    this.reused = true;
    this.#idleDeadline.start(IDLE_MS);
    this.#owner.onIdle(this);
  }

  destroy(reason?: NetError): void {
    if (this.#destroyed) return;
    this.#destroyed = this.#draining = true;
    this.failure ??= reason ?? new Error('the session was closed');
    this.#idleDeadline.stop();
    this.health.stop();
    this.#owner.onClosed(this);
    // Later, as this may run inside one of the session's own callbacks.
    setImmediate(() => {
      this.session.destroy();
      this.socket.destroy();
    });
  }

  onTerminated(): void {
    this.terminated = true;
    this.failure ??= new Error('it breaks the rules of HTTP/2');
    this.destroy();
  }

  onSilent(silentMs: number): void {
    const error = new NetError(
      'RESET',
      `The connection has been silent for ${silentMs} ms, and ignores a PING`,
    );
    this.drain();
    for (const roundTrip of this.#roundTrips.list()) roundTrip.onConnectionSilent(error);
  }
}
