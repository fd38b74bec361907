import type { ClientHttp2Session } from 'node:http2';
import type { Socket } from 'node:net';
import { Deadline, type DeadlineOwner, now } from '@netweir/core/internal';
import { STEPS_PER_TIMEOUT } from '../silence-timer.js';

const TICK_MS = 500;
/** After so much silence, with a request unanswered, the server is sent a PING. */
const PING_AFTER_MS = 1000;
/** The PING may take this long, or four round trips if that is longer. */
const MIN_PONG_WAIT_MS = 2000;
/** One full frame. Less data than this holds no stream up. */
const BULK_BYTES = 16 * 1024;
/** A stream waits for ten timeouts behind traffic that may never end. */
const MAX_TURNS_WAITED = 10 * STEPS_PER_TIMEOUT;

export interface HealthOwner {
  /** Nothing has come back for so long that the connection is dead, or the PING is stuck behind a slow upload. */
  onSilent(silentMs: number): void;
  /** Our own side has ended the session, over frames that it refuses. */
  onTerminated(): void;
}

/**
 * Tells by PING what a silent stream cannot tell by itself. If nothing comes back, the connection may be dead. If
 * the answer is late, and body data keeps coming ahead of it, the link is busy and streams are waiting their turn.
 */
export class Http2Health implements DeadlineOwner {
  /** The shortest round trip seen. */
  rttMs: number;
  /** Of all streams. */
  bodyBytes = 0;
  /** Goes up with each chunk that shows the link to be busy. */
  busyChunks = 0;
  /** The stream of the last such chunk, if the length of its body is known. */
  busyStreamId = Infinity;
  readonly #session: ClientHttp2Session;
  readonly #socket: Socket;
  readonly #owner: HealthOwner;
  readonly #tick = new Deadline(this, false);
  #ticking = false;
  #silentMs = 0;
  #bytesRead = 0;
  #lastSentId = 0;
  /** The connection was alive at some time after this stream was sent. */
  #lastConfirmedId = 0;
  #ping: { readonly lateAtMs: number; readonly bodyBytes: number; readonly bytesWritten: number } | undefined;

  constructor(session: ClientHttp2Session, socket: Socket, rttMs: number, owner: HealthOwner) {
    this.#session = session;
    this.#socket = socket;
    this.rttMs = rttMs;
    this.#owner = owner;
  }

  onRequest(streamId: number): void {
    this.#lastSentId = streamId;
    if (this.#ticking) return;
    this.#ticking = true;
    this.#bytesRead = this.#socket.bytesRead;
    this.#silentMs = 0;
    this.#tick.start(TICK_MS);
  }

  onAnswered(streamId: number): void {
    if (streamId > this.#lastConfirmedId) this.#lastConfirmedId = streamId;
  }

  get bytesWritten(): number {
    return this.#socket.bytesWritten;
  }

  /** `sizedStreamId` is the stream's id if the length of its body is known, and otherwise `Infinity`. */
  onData(bytes: number, sizedStreamId: number): void {
    this.bodyBytes += bytes;
    const ping = this.#ping;
    if (ping === undefined || this.bodyBytes - ping.bodyBytes < BULK_BYTES || now() < ping.lateAtMs) return;
    this.busyChunks++;
    this.busyStreamId = sizedStreamId;
  }

  ping(): void {
    if (this.#ping || this.#session.destroyed) return;
    const sentId = this.#lastSentId;
    this.#ping = {
      lateAtMs: now() + 1.25 * this.rttMs + 10,
      bodyBytes: this.bodyBytes,
      bytesWritten: this.#socket.bytesWritten,
    };
    this.#session.ping((error, durationMs) => {
      // Node sends no PING after a GOAWAY. It then stays unanswered, and any steady traffic counts as a busy link.
      if (error) return;
      this.#ping = undefined;
      this.rttMs = Math.min(this.rttMs, durationMs);
      this.onAnswered(sentId);
    });
  }

  onDeadline(): void {
    this.#ticking = this.#lastConfirmedId < this.#lastSentId;
    if (!this.#ticking) return;
    const { bytesRead } = this.#socket;
    this.#silentMs = bytesRead === this.#bytesRead ? this.#silentMs + TICK_MS : 0;
    this.#bytesRead = bytesRead;
    if (this.#silentMs > PING_AFTER_MS && this.#isTerminated()) return this.#owner.onTerminated();
    const isOverdue = this.#silentMs >= PING_AFTER_MS + Math.max(MIN_PONG_WAIT_MS, 4 * this.rttMs);
    // After a GOAWAY no PING goes out, so silence says nothing of the connection.
    if (isOverdue && !this.#session.closed) return this.#owner.onSilent(this.#silentMs);
    if (this.#silentMs >= PING_AFTER_MS) this.ping();
    this.#tick.start(TICK_MS);
  }

  stop(): void {
    this.#tick.stop();
  }

  /**
   * From version 1.67 nghttp2 ends the whole session over one malformed reply, and Node does not report it. The only
   * sign is that the session writes nothing any more: a PING stays in its queue although the socket is free.
   */
  #isTerminated(): boolean {
    const socket = this.#socket as Socket & { _handle?: { writeQueueSize?: number } };
    const isFree = socket._handle?.writeQueueSize === 0;
    return (
      isFree &&
      socket.bytesWritten === this.#ping?.bytesWritten &&
      Boolean(this.#session.state.outboundQueueSize)
    );
  }
}

/** Follows one stream for as long as it makes no progress. */
export class TurnWatch {
  readonly #health: Http2Health;
  readonly #streamId: number;
  #busyChunks: number;
  #bodyBytesAtPing: number;
  #bytesWritten: number;
  #turnsWaited = 0;

  constructor(health: Http2Health, streamId: number) {
    this.#health = health;
    this.#streamId = streamId;
    this.#busyChunks = health.busyChunks;
    this.#bodyBytesAtPing = health.bodyBytes;
    this.#bytesWritten = health.bytesWritten;
  }

  /** Whether the link has been busy with other streams since the last call, and that is still an excuse. */
  isWaiting(hasUnsentBytes: boolean): boolean {
    const { busyChunks, busyStreamId, bodyBytes, bytesWritten } = this.#health;
    const wasBusy = busyChunks !== this.#busyChunks;
    const wasUploading = bytesWritten - this.#bytesWritten >= BULK_BYTES;
    this.#busyChunks = busyChunks;
    if (wasUploading) this.#bytesWritten = bytesWritten;
    if (bodyBytes - this.#bodyBytesAtPing >= BULK_BYTES) {
      this.#bodyBytesAtPing = bodyBytes;
      this.#health.ping();
    }
    // Earlier streams of known length come to an end, so there is no limit on waiting for them.
    if (wasBusy && busyStreamId < this.#streamId) return true;
    return (wasBusy || (wasUploading && hasUnsentBytes)) && ++this.#turnsWaited <= MAX_TURNS_WAITED;
  }
}
