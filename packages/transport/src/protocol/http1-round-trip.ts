import { defer, NetError, NetHeaders } from '@netweir/core/internal';
import { keepable } from '../connect/lent-reads.js';
import { isBodiless } from '../request/methods.js';
import { CANCELLED } from '../undici/diagnostics.js';
import { isInvalidRequest, isParseError } from '../undici/errors.js';
import { respellNextHead } from '../undici/header-case.js';
import { type InputFilter, wakeParser } from '../undici/parser-input.js';
import type { RawHandler } from '../undici/socket-client.js';
import { ChunkRepair } from './chunk-repair.js';
import {
  endedEarly,
  protocolError,
  type RoundTrip,
  type WireReceiver,
  type WireRequest,
} from './connection.js';
import { HeadRepair } from './head-repair.js';
import type { Http1Connection } from './http1-connection.js';

/** One request and its response on an HTTP/1.1 connection. */
export class Http1RoundTrip implements RoundTrip, InputFilter, RawHandler {
  dispatched = false;
  held = false;
  readonly #connection: Http1Connection;
  readonly #request: WireRequest;
  /** Unset once the round trip is over. */
  #receiver: WireReceiver | undefined;
  /** Whether undici has begun to write the request. */
  #started = false;
  /** Set while the head is awaited. */
  #headRepair: HeadRepair | undefined;
  #chunkRepair: ChunkRepair | undefined;
  #head = '';
  #reusable: boolean;
  #replied = false;

  constructor(connection: Http1Connection, request: WireRequest, receiver: WireReceiver) {
    this.#connection = connection;
    this.#request = request;
    this.#receiver = receiver;
    this.#reusable = request.keepAlive;
  }

  resume(): void {
    if (!this.held) return;
    this.held = false;
    wakeParser(this.#connection.socket);
  }

  cancel(failure?: NetError): void {
    this.#abort(failure ?? CANCELLED);
  }

  filter(chunk: Buffer): Buffer | null {
    const repair = this.#headRepair;
    if (repair === undefined) return this.#chunkRepair?.take(chunk) ?? chunk;
    this.#replied = true;
    try {
      const repaired = repair.take(chunk);
      if (repaired === null) return null;
      const { reframed, chunksAt, head } = repair;
      this.#reusable &&= !reframed;
      this.#head = head;
      this.#headRepair = undefined;
      if (
        chunksAt === undefined ||
        isBodiless(this.#request.method, Number(repaired.toString('latin1', 9, 12)))
      )
        return repaired;
      return (this.#chunkRepair = new ChunkRepair()).take(repaired, chunksAt);
    } catch (error) {
      this.#fail(error as NetError);
      return null;
    }
  }

  onSocketError(error: Error): void {
    if (this.#started) this.onError(error);
  }

  onConnect(): void {
    const { body, spellings } = this.#request;
    this.#started = true;
    this.#headRepair = new HeadRepair();
    if (spellings) respellNextHead(this.#connection.socket, spellings);
    // undici writes a buffer as soon as this has returned.
    if (body !== null && Buffer.isBuffer(body)) defer(() => this.#receiver?.onUploaded(body.length));
  }

  onHeaders(status: number, _rawHeaders: unknown, _resume: unknown, statusText: string): true {
    const headers = NetHeaders.fromHead(this.#head);
    if (headers.get('connection') === 'close') this.#reusable = false;
    this.#receiver?.onHead(status, statusText, headers);
    return true;
  }

  onData(chunk: Buffer): true {
    if (chunk.length > 0 && this.#receiver?.write(keepable(chunk)) === false) this.held = true;
    return true;
  }

  onComplete(): void {
    const receiver = this.#close();
    if (receiver === undefined) return;
    if (this.#reusable) this.#connection.release();
    else this.#connection.destroy();
    receiver.end();
  }

  onError(error: Error): void {
    if (!this.dispatched) return defer(() => this.onError(error));
    if (this.#receiver === undefined) return;
    if (error instanceof NetError) return this.#fail(error);
    if (isInvalidRequest(error)) {
      return this.#fail(
        new NetError('INVALID_REQUEST', `The request cannot be sent: ${error.message}`, { cause: error }),
      );
    }
    if (this.#replied && isParseError(error) && !this.#connection.socket.readableEnded) {
      return this.#fail(protocolError(error.message, error));
    }
    const failure = endedEarly(this.#replied, error);
    if (this.#replied || !this.#connection.reused) this.#fail(failure);
    else this.#abort(failure)?.onLost(failure, this.#started ? 'stale' : 'unsent');
  }

  #fail(error: NetError): void {
    this.#abort(error)?.fail(error);
  }

  /** As `#close`, and ends the connection too. */
  #abort(reason: Error): WireReceiver | undefined {
    const receiver = this.#close();
    if (receiver) this.#connection.abort(reason);
    return receiver;
  }

  /** Ends the round trip, and gives its receiver unless it was over already. */
  #close(): WireReceiver | undefined {
    const receiver = this.#receiver;
    this.#receiver = this.#headRepair = undefined;
    return receiver;
  }
}
