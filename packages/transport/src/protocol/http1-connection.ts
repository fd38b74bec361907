import type { Socket } from 'node:net';
import type { Flow, NetError } from '@netweir/core';
import type { Dispatcher } from 'undici';
// The package's main entry takes three times as long to load, and replaces the dispatcher of the global fetch.
import Client from 'undici/lib/dispatcher/client.js';
import type { Dialled } from '../connect/dial.js';
import {
  type Connection,
  type ConnectionOwner,
  MAX_HEAD_BYTES,
  type WireReceiver,
  type WireRequest,
} from './connection.js';
import { Http1Call } from './http1-call.js';

/** One socket, driven by an undici `Client` of its own that is never allowed to reconnect. */
export class Http1Connection implements Connection {
  readonly httpVersion = '1.1';
  readonly streamLimit = 0;
  readonly address: string | undefined;
  usable = true;
  idleSince = 0;
  /** Whether it has carried a whole response. */
  proven = false;
  readonly socket: Socket;
  readonly #client: Client;
  readonly #owner: ConnectionOwner;
  #call: Http1Call | undefined;

  constructor({ socket, address, reads }: Dialled, origin: string, owner: ConnectionOwner) {
    this.socket = socket;
    this.address = address;
    this.#owner = owner;
    let handedOver = false;
    this.#client = new Client(origin, {
      connect: (_options, done) => {
        if (handedOver) return done(new Error('the connection has closed'), null);
        handedOver = true;
        queueMicrotask(() => done(null, socket));
      },
      // undici's timers are coarse; the exchange runs its own.
      headersTimeout: 0,
      bodyTimeout: 0,
      keepAliveMaxTimeout: 60_000,
      maxHeaderSize: 2 * MAX_HEAD_BYTES,
    });
    const read = socket.read.bind(socket);
    let lent: Buffer | undefined;
    if (reads) {
      reads.onChunk = (chunk): boolean => {
        lent = chunk;
        socket.emit('readable');
        // Bytes that the parser did not take are gone, so nothing after them can be trusted.
        if (lent) this.destroy();
        lent = undefined;
        return !this.#call?.held;
      };
    }
    socket.read = (size): unknown => {
      if (size !== 0 && this.#call?.held) return null;
      const chunk = size !== 0 && lent ? lent : (read(size) as Buffer | null);
      if (chunk === lent) lent = undefined;
      return chunk === null || this.#call === undefined ? chunk : this.#call.filter(chunk);
    };
    // These run before undici's listeners, which take a reset or a destroyed socket for the end of a body that
    // has no length.
    socket.on('error', (error) => this.#call?.onSocketError(error));
    socket.on('close', () => {
      this.#retire();
      this.#call?.onSocketError(new Error('the socket was closed'));
    });
  }

  get idle(): boolean {
    return this.#call === undefined;
  }

  send({ method, path, headers, body, keepAlive }: WireRequest, receiver: WireReceiver): Flow {
    const call = (this.#call = new Http1Call(this, receiver, method, keepAlive));
    // A fixed `servername` keeps undici from reconnecting for another Host header.
    const options = { method, path, headers, body, reset: !keepAlive, servername: 'unused' };
    this.#client.dispatch(options as Dispatcher.DispatchOptions, call);
    call.dispatched = true;
    return call;
  }

  release(): void {
    this.#call = undefined;
    if (!this.usable) return;
    // One that undici has not taken up yet has no idle timer.
    if (this.proven) this.#owner.onIdle(this);
    else this.destroy();
  }

  destroy(reason?: NetError): void {
    this.#retire();
    if (reason) this.#call?.onResponseError(undefined, reason);
    this.socket.destroy();
    // Later, as undici fails an assertion if this happens while it is writing a request.
    queueMicrotask(() => this.#client.destroy(() => {}));
  }

  #retire(): void {
    if (!this.usable) return;
    this.usable = false;
    this.#owner.onClosed(this);
  }
}
