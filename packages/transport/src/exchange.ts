import type { AsyncResource } from 'node:async_hooks';
import { defer, type Flow, NetError, type NetHeaders, now } from '@netweir/core/internal';
import { idleTimeout } from '@netweir/reader/internal';
import { resentHop } from './chain/resends.js';
import { refusalOf } from './connect/address-guard.js';
import type { Claim } from './connect/claim.js';
import type { ConnectionPool } from './connect/connection-pool.js';
import { connectTimeout } from './connect/dial.js';
import type { Route } from './connect/route.js';
import { SendQueueWatch } from './connect/send-queue.js';
import { proxyRefusal } from './connect/tunnel.js';
import type { Hop, HopSource, Loss, Sender, SendWaiter } from './hop.js';
import type { Connection, RoundTrip, WireReceiver } from './protocol/connection.js';
import { isSafeMethod } from './request/methods.js';
import { wireRequest } from './request/wire-request.js';
import { headersTimeout } from './response/response-head.js';
import { type SilenceOwner, SilenceTimer } from './silence-timer.js';
import { isFailure, RequestTrace } from './undici/diagnostics.js';
import { UploadHold } from './upload-hold.js';

/** Time to see whether an upload that the kernel has taken whole is still leaving it. */
const SEND_QUEUE_WAIT_MS = 1000;

/** A pool's connections as a source. */
export function socketSource(pool: ConnectionPool): HopSource<Sender> {
  return { start: (hop, to) => new Exchange(pool, hop, to).start() };
}

/** `paced`: it has its connection, and waits for the origin's rate. `held`: the receiver takes no more just now. */
type Phase = 'preparing' | 'claiming' | 'connecting' | 'paced' | 'sent' | 'receiving' | 'held';

/**
 * One hop over a socket: route, connection, address guard, request, head and body, each under its timeout.
 * Sockets never keep the process alive; these timers do. All is undone in `#stop`, on every exit.
 */
export class Exchange implements Flow, Claim, WireReceiver, SilenceOwner, SendWaiter {
  readonly hop: Hop;
  readonly context: AsyncResource;
  route!: Route;
  readonly #pool: ConnectionPool;
  readonly #timer = new SilenceTimer(this);
  readonly #startedAtMs = now();
  /** Unset once the exchange is over. */
  #to: Sender | undefined;
  #phase: Phase = 'preparing';
  #starting = true;
  #sentAtMs = this.#startedAtMs;
  #connection: Connection | undefined;
  #roundTrip: RoundTrip | undefined;
  #sendQueue: SendQueueWatch | undefined;
  #isUploadOver = false;
  #uploadHold: UploadHold | undefined;

  constructor(pool: ConnectionPool, hop: Hop, to: Sender) {
    this.#pool = pool;
    this.hop = hop;
    this.context = to.context;
    this.#to = to;
  }

  get pending(): boolean {
    return this.#to !== undefined;
  }

  get #hasHead(): boolean {
    return this.#phase === 'receiving' || this.#phase === 'held';
  }

  start(): this {
    try {
      this.route = this.#pool.routes.choose(this.hop);
    } catch (error) {
      this.fail(error as NetError);
    }
    // A `proxy` function is user code, and may have cancelled.
    if (this.#to?.cancelled === false) {
      this.#phase = 'claiming';
      this.#pool.acquire(this);
    }
    this.#starting = false;
    return this;
  }

  resume(): void {
    if (this.#phase !== 'held' || !this.pending) return;
    this.#receive();
    this.#roundTrip!.resume();
  }

  setAwaited(awaited: boolean): void {
    this.#timer.setKeepsAlive(awaited);
  }

  /** If the rest of the body has been read already, its connection is back in the pool one microtask later. */
  cancel(error?: NetError): void {
    this.#stop(undefined, error && isFailure(error) ? error : undefined);
  }

  onConnecting(): void {
    if (this.#phase === 'connecting') return;
    this.#phase = 'connecting';
    this.#timer.start(this.hop.settings.values.connectTimeoutMs);
  }

  onWaiting(): void {
    this.#phase = 'claiming';
    this.#timer.stop();
  }

  onConnection(connection: Connection): void {
    // A connection that comes later comes in the context of whoever dialled it, or last used it.
    if (this.#starting) this.#send(connection);
    else this.context.runInAsyncScope(() => this.#send(connection));
  }

  onMaySend(): void {
    if (!this.pending) return;
    if (this.#connection!.usable) return this.onConnection(this.#connection!);
    this.#phase = 'claiming';
    this.#pool.acquire(this);
  }

  onConnectError(error: NetError): void {
    if (!this.pending) return;
    const { origin, method, url, headers } = this.hop;
    RequestTrace.start(origin, { method, path: url.slice(origin.length), headers }, this.context)?.onError(
      error,
    );
    this.fail(error);
  }

  /** This counts against the idle timeout too, as a server may send its body only once the upload is over. */
  onUploaded(sentBytes: number): void {
    this.#timer.extend();
    this.#sendQueue = undefined;
    this.#uploadHold?.onUploaded();
    if (this.hop.body!.isWrittenAtOnce) this.onUploadEnd();
    this.#to?.onUploaded(sentBytes);
  }

  onUploadEnd(): void {
    this.#isUploadOver = true;
  }

  onLost(error: NetError, how: Loss): void {
    if (how === 'http1-required' || how === 'http2-unreadable') this.#pool.routes.avoidHttp2(this.route);
    if (how === 'unsent' || how === 'refused' || how === 'http1-required') this.hop.body?.rewind();
    this.#stop(error)?.onLost(error, how);
  }

  onConnectionSilent(error: NetError): void {
    const { hop } = this;
    // A slow link looks just the same, and the server may be at work on the request. So only a read is given up,
    // and only one that is quick to send again.
    if (isSafeMethod(hop.method) && hop.body?.isWrittenAtOnce !== false && resentHop(hop, 'stale', 0))
      this.onLost(error, 'stale');
  }

  onQuiet(): void {
    if (this.#roundTrip === undefined) return;
    if (this.#roundTrip.isWaitingItsTurn?.()) this.#timer.extend();
    (this.#sendQueue ??= new SendQueueWatch(this.#connection!.socket)).check(() => this.#timer.extend());
  }

  onTimeout(): void {
    const { hop } = this;
    if (this.#phase === 'connecting') return this.onConnectError(connectTimeout(hop, this.route));
    // The silence may be the whole session's: a peer that is gone, or an end that Node has not reported.
    this.#connection!.drain?.();
    this.fail(this.#hasHead ? idleTimeout(hop.settings.values.idleTimeoutMs) : headersTimeout(hop));
  }

  onHead(status: number, statusText: string, headers: NetHeaders): void {
    if (!this.pending) return;
    if (status === 407 && this.route.forwarded) return this.fail(proxyRefusal(this.route.proxy!, status));
    if (status === 505) this.#pool.routes.onFailed(this.route);
    const { httpVersion, address, streamLimit } = this.#connection!;
    this.#holdForUpload();
    this.#receive();
    this.#to!.onHead({
      hop: this.hop,
      status,
      statusText,
      headers,
      httpVersion,
      remoteAddress: address,
      streamLimit,
      cacheStatus: undefined,
      startedAtMs: this.#startedAtMs,
      sentAtMs: this.#sentAtMs,
      headAtMs: now(),
    });
  }

  write(chunk: Uint8Array): boolean {
    const wantsMore = this.#to?.write(chunk);
    // After `cancel` the bytes that were read already are let through, so that the connection can be kept.
    if (!this.pending) return true;
    if (!wantsMore) {
      this.#phase = 'held';
      this.#timer.stop();
    } else if (this.#phase === 'held') this.resume();
    else this.#timer.extend();
    return wantsMore === true;
  }

  end(): void {
    this.#roundTrip = undefined;
    this.#stop()?.end();
  }

  fail(error: NetError): void {
    if (this.#phase !== 'preparing' && !this.#hasHead) this.#pool.routes.onFailed(this.route);
    const to = this.#stop(error);
    if (this.#starting) defer(() => to?.fail(error));
    else to?.fail(error);
  }

  #send(connection: Connection): void {
    const { hop, route } = this;
    const refusal = refusalOf(hop, connection.address ?? route.unresolvedHost!);
    const to = this.#to;
    // `classifyAddress` is user code, and may have cancelled.
    if (refusal || to === undefined || to.cancelled) {
      connection.release();
      return refusal && this.onConnectError(refusal);
    }
    this.#connection = connection;
    if (!to.clearToSend(this, connection.streamLimit)) {
      this.#phase = 'paced';
      return this.#timer.stop();
    }
    if (this.#phase !== 'claiming') this.#sentAtMs = now();
    this.#phase = 'sent';
    this.#timer.start(hop.settings.values.headersTimeoutMs);
    this.#roundTrip = connection.send(
      wireRequest(hop, route, connection.httpVersion, to.priority, this),
      this,
    );
    // A stream `body` is user code, and may have cancelled.
    if (!this.pending) this.#roundTrip.cancel();
  }

  /** A server that answers early may still be reading. Only the end of its response shows that it has all. */
  #holdForUpload(): void {
    const { body, settings } = this.hop;
    if (body === undefined || (this.#isUploadOver && body.isWrittenAtOnce)) return;
    const quietMs = this.#isUploadOver ? SEND_QUEUE_WAIT_MS : settings.values.idleTimeoutMs;
    this.#uploadHold = new UploadHold(this.#connection!.socket, quietMs);
  }

  #receive(): void {
    this.#phase = 'receiving';
    this.#timer.start(this.hop.settings.values.idleTimeoutMs);
  }

  /** Ends the exchange, and gives its receiver unless it was over already. */
  #stop(error?: NetError, traced = error): Sender | undefined {
    const to = this.#to;
    if (to === undefined) return undefined;
    this.#uploadHold?.stop();
    this.#to = this.#uploadHold = undefined;
    this.#timer.stop();
    if (this.#phase === 'claiming' || this.#phase === 'connecting') this.#pool.withdraw(this);
    if (this.#phase === 'paced') this.#connection!.release();
    if (error || !this.#hasHead) this.#roundTrip?.cancel(traced);
    else if (this.#roundTrip) defer(() => this.#roundTrip?.cancel(traced));
    return to;
  }
}
