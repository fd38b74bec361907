import { once } from 'node:events';
import { connect, createServer, type Socket } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { listen, type Listener } from './listener.js';
import { loopbackAddress } from './loopback.js';

export interface LinkOptions {
  /** The round trip. A new connection takes one before its first byte, as TCP's handshake does. Default 0. */
  readonly rttMs?: number;
  /** In each direction, shared by all connections. Default: no limit. */
  readonly bytesPerSecond?: number;
}

/** How far ahead of the rate the link reads. The rest waits in the sender's socket, as behind a real bottleneck. */
const QUEUE_MS = 20;
const MIN_PACKET_BYTES = 1460;
/** What a receiver may leave unread before the link stops reading from its sender. */
const MAX_UNREAD_BYTES = 2 ** 20;

/** A slow, far or broken network in front of any number of loopback servers. */
export class Link implements AsyncDisposable {
  readonly #rttMs: number;
  readonly #bytesPerMs: number;
  /** When each direction will have sent all that it has taken. */
  readonly #freeAtMs = { up: 0, down: 0 };
  readonly #listeners: Listener[] = [];
  readonly #sockets = new Set<Socket>();
  readonly #silenced = new WeakSet<Socket>();

  constructor({ rttMs = 0, bytesPerSecond = Infinity }: LinkOptions = {}) {
    this.#rttMs = rttMs;
    this.#bytesPerMs = bytesPerSecond / 1000;
  }

  /** Gives the server at `origin` a second origin, on the same host, that is reached over this link. */
  async to(origin: string): Promise<Listener> {
    const { protocol, hostname, port } = new URL(origin);
    const host = loopbackAddress(hostname);
    if (host === undefined) throw new Error(`A link leads to loopback only, not to ${hostname}`);
    const relay = createServer({ allowHalfOpen: true }, (client) => {
      const server = connect({ host, port: Number(port), allowHalfOpen: true, noDelay: true });
      void this.#carry(client, server, 'up', performance.now() + this.#rttMs);
      void this.#carry(server, client, 'down', 0);
    });
    const listener = await listen(relay, protocol.slice(0, -1), host);
    this.#listeners.push(listener);
    return listener;
  }

  /** The open connections die in silence, as behind a NAT that has forgotten them. New ones work. */
  silence(): void {
    for (const socket of this.#sockets) this.#silenced.add(socket);
  }

  async close(): Promise<void> {
    for (const socket of this.#sockets) socket.destroy();
    await Promise.all(this.#listeners.map(({ close }) => close()));
  }

  [Symbol.asyncDispose](): Promise<void> {
    return this.close();
  }

  async #carry(from: Socket, to: Socket, direction: 'up' | 'down', notBeforeMs: number): Promise<void> {
    this.#sockets.add(from);
    from.on('close', () => this.#sockets.delete(from)).on('error', () => {});
    const packetBytes = Math.max(MIN_PACKET_BYTES, Math.floor((this.#bytesPerMs * QUEUE_MS) / 4));
    let delivered = Promise.resolve();
    const deliver = (sentAtMs: number, arrive: () => unknown): void => {
      delivered = delivered.then(async () => {
        await sleepUntil(sentAtMs + this.#rttMs / 2);
        if (!this.#silenced.has(from) && !to.destroyed) arrive();
      });
    };
    try {
      for await (const chunk of from.iterator({ destroyOnReturn: false }) as AsyncIterable<Buffer>) {
        await sleepUntil(notBeforeMs);
        for (let at = 0; at < chunk.length && !to.destroyed; at += packetBytes) {
          const packet = chunk.subarray(at, at + packetBytes);
          const startMs = Math.max(this.#freeAtMs[direction], performance.now());
          const sentAtMs = (this.#freeAtMs[direction] = startMs + packet.length / this.#bytesPerMs);
          deliver(sentAtMs, () => to.write(packet));
          await sleepUntil(sentAtMs - QUEUE_MS);
        }
        if (to.writableLength > MAX_UNREAD_BYTES && !to.destroyed) await drained(to);
      }
      deliver(performance.now(), () => to.end());
    } catch {
      deliver(performance.now(), () => to.destroy());
    }
    // A peer that is gone refuses what is still sent to it.
    if (!from.closed) await once(from, 'close').catch(() => {});
    deliver(performance.now(), () => to.destroySoon());
  }
}

async function sleepUntil(timeMs: number): Promise<void> {
  const waitMs = timeMs - performance.now();
  if (waitMs > 0) await sleep(waitMs);
}

function drained(socket: Socket): Promise<void> {
  return new Promise((resolve) => {
    const done = (): void => {
      socket.off('drain', done).off('close', done);
      resolve();
    };
    socket.on('drain', done).on('close', done);
  });
}
