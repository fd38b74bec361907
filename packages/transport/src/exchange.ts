import {
  Deadline,
  type DeadlineOwner,
  type Flow,
  NetError,
  type NetHeaders,
  type Progress,
  type Sink,
  toNetError,
} from '@netweir/core/internal';
import { BodyGuard, ByteQueue } from '@netweir/reader';
import { refusalOf } from './connect/address-guard.js';
import type { Claim, ConnectionPool } from './connect/connection-pool.js';
import { proxyName } from './connect/proxy-choice.js';
import { overHttp1, type Route, routeFor } from './connect/route.js';
import { proxyRefusal } from './connect/tunnel.js';
import { type Connection, isBodiless, type Loss, type WireReceiver } from './protocol/connection.js';
import type { RequestChain } from './request/request-chain.js';
import { wireRequest } from './request/wire-request.js';
import { codingsOf, decodeInto, DECODER_INPUT_BYTES } from './response/decoding.js';
import type { ResponseHead } from './response/response-head.js';

/** A server that takes one request a session refuses each of the others once for every one ahead of it. */
const MAX_RESENDS = 32;
const STOPPED = new NetError('ABORTED', 'The exchange was cancelled');

/** Gets one `onHead` and then the decoded body; `fail` may come at any point. Nothing comes after `cancel`. */
export interface ExchangeReceiver extends Sink {
  onHead(head: ResponseHead): void;
  fail(error: NetError): void;
}

/**
 * One hop: cookies, route, connection, address guard, request, head, then the body through the idle guard and
 * the decoders. Its timers are undone in `#stop`, on every exit.
 */
export class Exchange implements Flow, Claim, WireReceiver, DeadlineOwner {
  readonly chain: RequestChain;
  route!: Route;
  wantsFresh = false;
  readonly #pool: ConnectionPool;
  readonly #deadline = new Deadline(this, true);
  /** Unset once the exchange is over. */
  #receiver: ExchangeReceiver | undefined;
  #phase: 'preparing' | 'claiming' | 'connecting' | 'sent' = 'preparing';
  #cookies = '';
  #resends = 0;
  #startedAtMs = 0;
  #sentAtMs = 0;
  #connection: Connection | undefined;
  #wire: Flow | undefined;
  #head: ResponseHead | undefined;
  #guard: BodyGuard | undefined;
  /** Where the body is decoded, or waits for its cookies to be stored: the bytes between, and their pump. */
  #queue: ByteQueue | undefined;
  #decoder: Flow | undefined;
  #decodedBytes = 0;

  constructor(pool: ConnectionPool, chain: RequestChain, receiver: ExchangeReceiver) {
    this.#pool = pool;
    this.chain = chain;
    this.#receiver = receiver;
  }

  get pending(): boolean {
    return this.#receiver !== undefined;
  }

  get progress(): Progress {
    return {
      receivedBytes: this.#guard?.receivedBytes ?? 0,
      totalBytes: this.#head?.totalBytes,
      decodedBytes: this.#decodedBytes,
    };
  }

  /** The receiver may be failed before this returns. */
  start(nowMs: number): void {
    const { cookies, url, settings } = this.chain;
    this.#startedAtMs = this.#sentAtMs = nowMs;
    if (cookies === undefined) return this.#claim();
    this.#deadline.start(settings.values.headersTimeoutMs);
    cookies.load(url).then(
      (loaded) => {
        this.#cookies = loaded;
        this.#deadline.stop();
        if (this.pending) this.#claim();
      },
      (error: NetError) => this.#abort(error),
    );
  }

  resume(): void {
    (this.#queue ? this.#decoder : this.#guard)?.resume();
  }

  setAwaited(awaited: boolean): void {
    this.#guard?.setAwaited(awaited);
  }

  /** If the rest of the body has been read already, its connection is back in the pool one microtask later. */
  cancel(): void {
    this.#stop();
  }

  onConnecting(): void {
    if (this.#phase === 'connecting') return;
    this.#phase = 'connecting';
    this.#deadline.start(this.chain.settings.values.connectTimeoutMs);
  }

  onWaiting(): void {
    this.#phase = 'claiming';
    this.#deadline.stop();
  }

  onConnection(connection: Connection): void {
    const { chain, route } = this;
    const address = connection.address ?? route.unresolvedHost!;
    const refusal = refusalOf(chain, address);
    if (refusal) {
      connection.release();
      return this.#abort(refusal);
    }
    if (chain.redirects.length === 0) chain.firstAddress = address;
    if (this.#phase === 'connecting') this.#sentAtMs = performance.now();
    this.#phase = 'sent';
    this.#connection = connection;
    this.#deadline.start(chain.settings.values.headersTimeoutMs);
    this.#wire = connection.send(wireRequest(chain, route, this.#cookies, this), this);
    // A stream `body` is user code, and may have cancelled.
    if (!this.pending) this.#wire.cancel();
  }

  /** A server may send its head first, and its body only once the upload is over. */
  onUploadProgress(): void {
    this.#deadline.extend();
    this.#guard?.extend();
  }

  onConnectError(error: NetError): void {
    this.#abort(error);
  }

  onLost(error: NetError, how: Loss): void {
    const safe = how === 'stale' ? this.chain.repeatable && !this.wantsFresh : !this.chain.body?.spent;
    this.#wire = undefined;
    if (!safe || ++this.#resends > MAX_RESENDS) return this.#abort(error);
    if (!this.pending) return;
    this.wantsFresh ||= how === 'stale';
    if (how === 'http1-required') this.route = overHttp1(this.route);
    this.onWaiting();
    this.#pool.acquire(this);
  }

  onDeadline(): void {
    const { connectTimeoutMs, headersTimeoutMs } = this.chain.settings.values;
    if (this.#phase !== 'connecting') {
      return this.#abort(
        new NetError(
          'HEADERS_TIMEOUT',
          `No response came within \`headersTimeoutMs\`, ${headersTimeoutMs} ms`,
        ),
      );
    }
    const via = this.route.proxy ? ` through the proxy ${proxyName(this.route.proxy)}` : '';
    this.#abort(
      new NetError(
        'CONNECT_TIMEOUT',
        `No connection${via} within \`connectTimeoutMs\`, ${connectTimeoutMs} ms`,
      ),
    );
  }

  onHead(status: number, statusText: string, headers: NetHeaders): void {
    if (!this.pending) return;
    if (status === 407 && this.route.forwarded) return this.#abort(proxyRefusal(this.route.proxy!, status));
    const { chain } = this;
    const { values } = chain.settings;
    const bodiless = isBodiless(chain.method, status);
    const length = bodiless ? '0' : headers.get('content-length');
    const totalBytes = length === null ? undefined : Number(length);
    const codings = values.decode && totalBytes !== 0 ? codingsOf(headers) : undefined;
    const head = (this.#head = {
      url: chain.url,
      status,
      statusText,
      headers,
      httpVersion: this.#connection!.httpVersion,
      remoteAddress: this.#connection!.address,
      redirects: chain.redirects,
      streamLimit: this.#connection!.streamLimit,
      totalBytes,
      decodedBytes: codings ? undefined : totalBytes,
      startedAtMs: this.#startedAtMs,
      sentAtMs: this.#sentAtMs,
      headAtMs: performance.now(),
    });
    const storing = chain.storeCookies(head);
    if (codings || storing) {
      const upstream = { resume: () => this.#guard?.resume(), cancel: () => {} };
      this.#queue = new ByteQueue(upstream, DECODER_INPUT_BYTES);
    }
    const outlet = new Outlet(this);
    this.#guard = new BodyGuard(this.#wire!, this.#queue ?? outlet, values);
    if (storing === undefined) return this.#announce(head, codings, outlet);
    storing.then(
      () => this.#announce(head, codings, outlet),
      (error: NetError) => this.#abort(error),
    );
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

  /** The decoded body leaves through these two. */
  deliver(chunk: Uint8Array): boolean {
    this.#decodedBytes += chunk.length;
    return this.#receiver?.write(chunk) !== false || !this.pending;
  }

  conclude(error: Error | undefined): void {
    if (error === undefined) this.#stop()?.end();
    else this.#abort(toNetError(error, 'DECODE', 'The body could not be decoded'));
  }

  #claim(): void {
    try {
      this.route = routeFor(this.chain);
    } catch (error) {
      return this.#abort(error as NetError);
    }
    // A `proxy` function is user code, and may have cancelled.
    if (!this.pending) return;
    this.#phase = 'claiming';
    this.#pool.acquire(this);
  }

  #announce(head: ResponseHead, codings: string[] | undefined, outlet: Sink): void {
    this.#deadline.stop();
    this.#receiver?.onHead(head);
    if (this.#queue && this.pending) this.#decoder = decodeInto(this.#queue, codings ?? [], outlet);
  }

  #abort(error: NetError): void {
    // The silence may be the whole session's: a peer that is gone, or an end that Node has not reported.
    if (error.code === 'HEADERS_TIMEOUT' || error.code === 'IDLE_TIMEOUT') this.#connection?.drain?.();
    this.#stop()?.fail(error.at(this.#head ?? { url: this.chain.url }));
  }

  /** Ends the exchange, and gives its receiver unless it was over already. */
  #stop(): ExchangeReceiver | undefined {
    const receiver = this.#receiver;
    if (receiver === undefined) return undefined;
    this.#receiver = undefined;
    this.#deadline.stop();
    if (this.#phase === 'claiming' || this.#phase === 'connecting') this.#pool.withdraw(this);
    this.#decoder?.cancel();
    this.#queue?.abort(STOPPED);
    if (this.#wire === undefined) return receiver;
    if (this.#guard === undefined) this.#wire.cancel();
    else queueMicrotask(() => this.#guard?.cancel());
    return receiver;
  }
}

/** The far end of an exchange's stages. */
class Outlet implements Sink {
  constructor(readonly exchange: Exchange) {}

  write(chunk: Uint8Array): boolean {
    return this.exchange.deliver(chunk);
  }

  end(): void {
    this.exchange.conclude(undefined);
  }

  fail(error: Error): void {
    this.exchange.conclude(error);
  }
}
