import { type Flow, NetError, NetHeaders } from '@netweir/core';
import type { Dispatcher } from 'undici';
import { keepable } from '../connect/lent-reads.js';
import { isBodiless } from '../request/methods.js';
import { ChunkRepair } from './chunk-repair.js';
import { endedEarly, protocolError, type WireReceiver } from './connection.js';
import { HeadRepair } from './head-repair.js';
import type { Http1Connection } from './http1-connection.js';

/** One request and its response on a connection. */
export class Http1Call implements Flow, Dispatcher.DispatchHandler {
  dispatched = false;
  /**
   * While set, the parser is given no bytes. undici's own pause takes a further read from the socket at every
   * resume, so small chunks and a slow consumer would pile the whole body up in memory.
   */
  held = false;
  readonly #connection: Http1Connection;
  readonly #method: string;
  /** Unset once the call is over. */
  #receiver: WireReceiver | undefined;
  /** Whether undici has begun to write the request. */
  #started = false;
  /** Set while the head is awaited. */
  #repair: HeadRepair | undefined;
  #chunks: ChunkRepair | undefined;
  #reusable: boolean;
  #replied = false;
  /** Whether a head has come that no body follows. */
  #bodiless = false;
  #awaited = true;

  constructor(connection: Http1Connection, receiver: WireReceiver, method: string, keepAlive: boolean) {
    this.#connection = connection;
    this.#receiver = receiver;
    this.#method = method;
    this.#reusable = keepAlive;
  }

  resume(): void {
    if (!this.held) return;
    this.held = false;
    // undici has one parser for all sockets, and it may be busy with another response right now.
    queueMicrotask(() => this.#receiver && this.#connection.socket.emit('readable'));
  }

  cancel(): void {
    if (this.#close()) this.#connection.destroy();
  }

  setAwaited(awaited: boolean): void {
    if (this.#receiver === undefined || this.#awaited === awaited) return;
    this.#awaited = awaited;
    if (awaited) this.#connection.socket.ref();
    else this.#connection.socket.unref();
  }

  /** Gives what the parser should see of the bytes that the socket has read. */
  filter(chunk: Buffer): Buffer | null {
    if (this.#repair === undefined) return this.#chunks?.take(chunk) ?? chunk;
    this.#replied = true;
    try {
      const repaired = this.#repair.take(chunk);
      if (repaired === null) return this.#connection.socket.read() as Buffer | null;
      const { reframed, chunksAt } = this.#repair;
      this.#reusable &&= !reframed;
      this.#repair = undefined;
      if (chunksAt === undefined || isBodiless(this.#method, Number(repaired.toString('latin1', 9, 12))))
        return repaired;
      return (this.#chunks = new ChunkRepair()).take(repaired, chunksAt);
    } catch (error) {
      this.#fail(error as NetError);
      return null;
    }
  }

  onSocketError(error: Error): void {
    if (this.#started) this.onResponseError(undefined, error);
  }

  onRequestStart(): void {
    this.#started = true;
    this.#repair = new HeadRepair();
  }

  onResponseStart(
    _: unknown,
    status: number,
    record: Record<string, string | string[] | undefined>,
    statusText = '',
  ): void {
    this.#bodiless = isBodiless(this.#method, status);
    if (record.connection === 'close') this.#reusable = false;
    this.#receiver?.onHead(status, statusText, new NetHeaders(record, true));
  }

  onResponseData(_: unknown, chunk: Buffer): void {
    if (chunk.length > 0 && this.#receiver?.write(keepable(chunk)) === false) this.held = true;
  }

  onResponseEnd(): void {
    const receiver = this.#close();
    if (receiver === undefined) return;
    this.#connection.proven = true;
    if (this.#reusable) this.#connection.release();
    else this.#connection.destroy();
    receiver.end();
  }

  onResponseError(controller: unknown, error: Error): void {
    if (!this.dispatched) return queueMicrotask(() => this.onResponseError(controller, error));
    if (this.#receiver === undefined) return;
    if (this.#bodiless) {
      // undici refuses a 204 or 304 that has a length.
      this.#reusable = false;
      return this.onResponseEnd();
    }
    if (error instanceof NetError) return this.#fail(error);
    if (error.name === 'InvalidArgumentError') {
      return this.#fail(
        new NetError('INVALID_REQUEST', `The request cannot be sent: ${error.message}`, { cause: error }),
      );
    }
    if (this.#replied && error.name === 'HTTPParserError' && !this.#connection.socket.readableEnded) {
      return this.#fail(protocolError(error.message, error));
    }
    const failure = endedEarly(this.#replied, error);
    if (this.#replied || !this.#connection.proven) return this.#fail(failure);
    const receiver = this.#close();
    this.#connection.destroy();
    receiver?.onLost(failure, this.#started ? 'stale' : 'unsent');
  }

  #fail(error: NetError): void {
    const receiver = this.#close();
    if (receiver === undefined) return;
    this.#connection.destroy();
    receiver.fail(error);
  }

  /** Ends the call, and gives its receiver unless it was over already. */
  #close(): WireReceiver | undefined {
    const receiver = this.#receiver;
    // undici expects to find the socket as it left it.
    this.setAwaited(true);
    this.#receiver = this.#repair = undefined;
    return receiver;
  }
}
