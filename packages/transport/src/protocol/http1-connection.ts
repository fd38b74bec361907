import type { Socket } from 'node:net';
import { Deadline, type NetError } from '@netweir/core/internal';
import type { Dispatcher } from 'undici';
import type { Dialled } from '../connect/dial.js';
import { filterParserInput } from '../undici/parser-input.js';
import { SocketClient } from '../undici/socket-client.js';
import {
  type Connection,
  type ConnectionOwner,
  IDLE_MS,
  MAX_HEAD_BYTES,
  type RoundTrip,
  type WireReceiver,
  type WireRequest,
} from './connection.js';
import { Http1RoundTrip } from './http1-round-trip.js';
import { surviveWriteErrors } from './write-errors.js';

/** One socket that carries one request at a time, written and parsed by undici. */
export class Http1Connection implements Connection {
  readonly httpVersion = '1.1';
  readonly streamLimit = 0;
  readonly address: string | undefined;
  readonly socket: Socket;
  usable = true;
  idleSince = 0;
  /** Whether it has been idle in the pool, where the server may have closed it unnoticed. */
  reused = false;
  readonly #client: SocketClient;
  readonly #owner: ConnectionOwner;
  #roundTrip: Http1RoundTrip | undefined;
  /** Closes a connection that is never used. From its first request on, undici times it. */
  #unusedDeadline: Deadline | undefined = new Deadline({ onDeadline: () => this.destroy() }, false);
  #hasUploaded = false;

  constructor({ socket, address, reads }: Dialled, origin: string, owner: ConnectionOwner) {
    this.socket = socket;
    this.address = address;
    this.#owner = owner;
    this.#client = new SocketClient(socket, origin, 2 * MAX_HEAD_BYTES);
    filterParserInput(socket, reads, () => this.#roundTrip);
    // These run before undici's listeners, which take a reset or a destroyed socket for the end of a body that
    // has no length.
    socket.on('error', (error) => this.#roundTrip?.onSocketError(error));
    socket.on('close', () => {
      this.#retire();
      this.#roundTrip?.onSocketError(new Error('the socket was closed'));
    });
  }

  get idle(): boolean {
    return this.#roundTrip === undefined;
  }

  send(request: WireRequest, receiver: WireReceiver): RoundTrip {
    const { method, path, headers, body, keepAlive } = request;
    this.#unusedDeadline?.stop();
    this.#unusedDeadline = undefined;
    if (body !== null && !this.#hasUploaded) this.#prepareForUploads();
    const roundTrip = (this.#roundTrip = new Http1RoundTrip(this, request, receiver));
    const options = { method, path, headers, body, reset: !keepAlive };
    this.#client.dispatch(options as Dispatcher.DispatchOptions, roundTrip);
    roundTrip.dispatched = true;
    return roundTrip;
  }

  release(): void {
    this.#roundTrip = undefined;
    if (!this.usable) return;
    this.reused = true;
    this.#unusedDeadline?.start(IDLE_MS);
    this.#owner.onIdle(this);
  }

  destroy(reason?: NetError): void {
    this.#retire();
    if (reason) this.#roundTrip?.onError(reason);
    this.#client.destroy(reason);
  }

  /** Ends the connection for a round trip that is over. `reason` is only for tracing. */
  abort(reason: Error): void {
    this.#retire();
    this.#client.destroy(reason);
  }

  #prepareForUploads(): void {
    this.#hasUploaded = true;
    surviveWriteErrors(this.socket, (error) => {
      this.#retire();
      // The reset has been reported to the write, so the reader would take it for an orderly end.
      this.socket.prependListener('end', () => this.#roundTrip?.onSocketError(error));
    });
  }

  #retire(): void {
    if (!this.usable) return;
    this.usable = false;
    this.#unusedDeadline?.stop();
    this.#owner.onClosed(this);
  }
}
