// This folder holds all that leans on undici's internals. test/undici.test.ts checks each assumption.
import type { Socket } from 'node:net';
import { defer, setImmediate } from '@netweir/core/internal';
import type { Dispatcher } from 'undici';
import { Client } from '#undici-client';

/**
 * undici's older handler, which version 8 drops. For the newer one undici first turns every header into strings, which
 * is a tenth of the cost of a small response. The methods that give `true` would pause the parser with `false`.
 */
export interface RawHandler {
  /** The request is about to be written. */
  onConnect(): void;
  onHeaders(status: number, rawHeaders: unknown, resume: unknown, statusText: string): true;
  onData(chunk: Buffer): true;
  onComplete(): void;
  onError(error: Error): void;
}

/** An undici `Client` on one socket that is open already. It never reconnects, and never keeps the process alive. */
export class SocketClient {
  readonly #socket: Socket;
  readonly #client: Client;

  constructor(socket: Socket, origin: string, maxHeaderSize: number) {
    this.#socket = socket;
    // undici would have the socket hold the process while a request runs. The exchange's timer decides that.
    socket.ref = () => socket;
    let handedOver = false;
    this.#client = new Client(origin, {
      connect: (_options, done) => {
        if (handedOver) return done(new Error('the connection has closed'), null);
        handedOver = true;
        defer(() => done(null, socket));
      },
      // undici's timers are coarse; the exchange runs its own.
      headersTimeout: 0,
      bodyTimeout: 0,
      keepAliveMaxTimeout: 60_000,
      maxHeaderSize,
    });
  }

  /** The handler may get an error before this returns. Call it in the async context that tracing should see. */
  dispatch(options: Dispatcher.DispatchOptions, handler: RawHandler): void {
    // A fixed `servername` keeps undici from reconnecting for another Host header.
    (options as { servername?: string }).servername = 'unused';
    if (globalThis.setImmediate !== setImmediate) return this.#dispatchUnderFakeTimers(options, handler);
    this.#client.dispatch(options, handler);
    // undici starts a streamed body from the global `queueMicrotask`, which may be a fake too.
    if (options.body && !Buffer.isBuffer(options.body)) defer(() => this.#runQueue());
  }

  /** undici's diagnostics channels give `reason` as the error of a request in progress. */
  destroy(reason: Error | undefined): void {
    this.#socket.destroy(reason);
    // Later, as undici fails an assertion if this happens while it is writing a request.
    defer(() => this.#client.destroy(reason ?? null, () => {}));
  }

  /**
   * Before undici writes on a used socket, it waits one turn of the event loop to see whether the server has closed
   * it. It waits on the global `setImmediate`. So the turn is waited here, and the socket is then marked as unused.
   */
  #dispatchUnderFakeTimers(options: Dispatcher.DispatchOptions, handler: RawHandler): void {
    setImmediate(() => {
      const symbols = Object.getOwnPropertySymbols(this.#socket);
      const used = symbols.find(({ description }) => description === 'kSocketUsed');
      if (used) Reflect.set(this.#socket, used, false);
      this.#client.dispatch(options, handler);
      this.#runQueue();
    });
  }

  /** Setting `pipelining` makes undici look at its queue at once. */
  #runQueue(): void {
    this.#client.pipelining = 1;
  }
}
