import {
  Deadline,
  type DeadlineOwner,
  defer,
  type Flow,
  NetError,
  type NetHeaders,
  now,
} from '@netweir/core/internal';
import { BodyGuard } from '@netweir/reader';
import { refusalOf } from './connect/address-guard.js';
import type { Claim, ConnectionPool } from './connect/connection-pool.js';
import { proxyName } from './connect/proxy-choice.js';
import { type Route, routeFor } from './connect/route.js';
import { proxyRefusal } from './connect/tunnel.js';
import type { Hop, HopSource, Loss, Sender, SendWaiter } from './hop.js';
import type { Connection, WireReceiver } from './protocol/connection.js';
import { wireRequest } from './request/wire-request.js';
import { headersTimeout } from './response/response-head.js';

/** A pool's connections as a source. */
export function socketSource(pool: ConnectionPool): HopSource<Sender> {
  return { start: (hop, to) => new Exchange(pool, hop, to).start() };
}

/**
 * One hop over a socket: route, connection, address guard, request, head, then the body under the idle timeout.
 * Its timers are undone in `#stop`, on every exit.
 */
export class Exchange implements Flow, Claim, WireReceiver, DeadlineOwner, SendWaiter {
  readonly hop: Hop;
  route!: Route;
  readonly #pool: ConnectionPool;
  readonly #deadline = new Deadline(this, true);
  readonly #startedAtMs = now();
  /** Unset once the exchange is over. */
  #to: Sender | undefined;
  /** `paced`: it has its connection, and waits for the origin's rate. */
  #phase: 'preparing' | 'claiming' | 'connecting' | 'paced' | 'sent' = 'preparing';
  #starting = true;
  #awaited = true;
  #sentAtMs = this.#startedAtMs;
  #connection: Connection | undefined;
  #wire: Flow | undefined;
  #guard: BodyGuard | undefined;

  constructor(pool: ConnectionPool, hop: Hop, to: Sender) {
    this.#pool = pool;
    this.hop = hop;
    this.#to = to;
  }

  get pending(): boolean {
    return this.#to !== undefined;
  }

  start(): this {
    try {
      this.route = routeFor(this.hop);
    } catch (error) {
      this.#abort(error as NetError);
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
    this.#guard?.resume();
  }

  setAwaited(awaited: boolean): void {
    this.#awaited = awaited;
    this.#deadline.setKeepsAlive(awaited);
    (this.#guard ?? this.#wire)?.setAwaited?.(awaited);
  }

  /** If the rest of the body has been read already, its connection is back in the pool one microtask later. */
  cancel(): void {
    this.#stop();
  }

  onConnecting(): void {
    if (this.#phase === 'connecting') return;
    this.#phase = 'connecting';
    this.#deadline.start(this.hop.settings.values.connectTimeoutMs);
  }

  onWaiting(): void {
    this.#phase = 'claiming';
    this.#deadline.stop();
  }

  onConnection(connection: Connection): void {
    // A connection that comes later comes in the context of whoever dialled it, or last used it.
    if (this.#starting) this.#send(connection);
    else this.#to!.context.runInAsyncScope(() => this.#send(connection));
  }

  onMaySend(): void {
    if (!this.pending) return;
    if (this.#connection!.usable) return this.onConnection(this.#connection!);
    this.#phase = 'claiming';
    this.#pool.acquire(this);
  }

  onConnectError(error: NetError): void {
    this.#abort(error);
  }

  onLost(error: NetError, how: Loss): void {
    this.#wire = undefined;
    this.#stop()?.onLost(error, how);
  }

  onDeadline(): void {
    if (this.#phase !== 'connecting') return this.#abort(headersTimeout(this.hop));
    const via = this.route.proxy ? ` through the proxy ${proxyName(this.route.proxy)}` : '';
    const reason = `No connection${via} within \`connectTimeoutMs\`, ${this.hop.settings.values.connectTimeoutMs} ms`;
    this.#abort(new NetError('CONNECT_TIMEOUT', reason));
  }

  onHead(status: number, statusText: string, headers: NetHeaders): void {
    const to = this.#to;
    if (to === undefined) return;
    if (status === 407 && this.route.forwarded) return this.#abort(proxyRefusal(this.route.proxy!, status));
    const { hop } = this;
    const { httpVersion, address, streamLimit } = this.#connection!;
    this.#deadline.stop();
    this.#guard = new BodyGuard(this.#wire!, new Outlet(this), hop.settings.values);
    if (!this.#awaited) this.#guard.setAwaited(false);
    if (hop.body?.length !== undefined && hop.body.isWrittenAtOnce) to.onUploaded(hop.body.length);
    this.#to?.onHead({
      hop,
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
    // After `cancel` the bytes that were read already are let through, so that the connection can be kept.
    return !this.pending || this.#guard!.write(chunk);
  }

  end(): void {
    this.#wire = undefined;
    this.#guard?.end();
  }

  fail(error: NetError): void {
    this.#wire = undefined;
    if (this.#guard) this.#guard.fail(error);
    else this.#abort(error);
  }

  /** The body leaves the idle guard through these two. */
  deliver(chunk: Uint8Array): boolean {
    return this.#to?.write(chunk) !== false || !this.pending;
  }

  conclude(error: NetError | undefined): void {
    if (error === undefined) this.#stop()?.end();
    else this.#abort(error);
  }

  #send(connection: Connection): void {
    const { hop, route } = this;
    const refusal = refusalOf(hop, connection.address ?? route.unresolvedHost!);
    if (refusal) {
      connection.release();
      return this.#abort(refusal);
    }
    this.#connection = connection;
    if (this.#to?.clearToSend(this) === false) {
      this.#phase = 'paced';
      return this.#deadline.stop();
    }
    if (this.#phase !== 'claiming') this.#sentAtMs = now();
    this.#phase = 'sent';
    this.#deadline.start(hop.settings.values.headersTimeoutMs);
    const request = wireRequest(hop, route, connection.httpVersion, (sentBytes) =>
      this.#onUploaded(sentBytes),
    );
    this.#wire = connection.send(request, this);
    // A stream `body` is user code, and may have cancelled.
    if (!this.pending) this.#wire.cancel();
    else if (!this.#awaited) this.#wire.setAwaited?.(false);
  }

  /** A server may send its head first, and its body only once the upload is over. */
  #onUploaded(sentBytes: number): void {
    this.#deadline.extend();
    this.#guard?.extend();
    this.#to?.onUploaded(sentBytes);
  }

  #abort(error: NetError): void {
    // The silence may be the whole session's: a peer that is gone, or an end that Node has not reported.
    if (error.code === 'HEADERS_TIMEOUT' || error.code === 'IDLE_TIMEOUT') this.#connection?.drain?.();
    const to = this.#stop();
    if (this.#starting) defer(() => to?.fail(error));
    else to?.fail(error);
  }

  /** Ends the exchange, and gives its receiver unless it was over already. */
  #stop(): Sender | undefined {
    const to = this.#to;
    if (to === undefined) return undefined;
    this.#to = undefined;
    this.#deadline.stop();
    if (this.#phase === 'claiming' || this.#phase === 'connecting') this.#pool.withdraw(this);
    if (this.#phase === 'paced') this.#connection!.release();
    if (this.#wire === undefined) return to;
    if (this.#guard === undefined) this.#wire.cancel();
    else defer(() => this.#guard?.cancel());
    return to;
  }
}

/** The far end of an exchange's idle guard. */
class Outlet {
  constructor(readonly exchange: Exchange) {}

  write(chunk: Uint8Array): boolean {
    return this.exchange.deliver(chunk);
  }

  end(): void {
    this.exchange.conclude(undefined);
  }

  fail(error: NetError): void {
    this.exchange.conclude(error);
  }
}
