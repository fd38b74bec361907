import { createServer, type Socket } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { createServer as createTlsServer } from 'node:tls';
import { certificates } from './certificates.js';
import { listen, type Listener } from './listener.js';

/** A string stands for its latin1 bytes. */
type Piece = string | Uint8Array;

export type RawReply =
  | Piece
  | readonly Piece[]
  | ((socket: Socket, requestHead: string, indexOnThisConnection: number) => unknown);

export interface RawServerOptions {
  /** A loopback address. Default 127.0.0.1. */
  readonly host?: string;
  /** Speaks TLS, without ALPN. Default false. */
  readonly tls?: boolean;
  /** Closes the connection after a fixed reply. Default false. */
  readonly end?: boolean;
}

export interface RawServer extends Listener {
  readonly tls: { readonly ca: string | undefined };
  /** Each request head as latin1, with its closing blank line. */
  readonly requests: string[];
}

/** Starts a server that answers each request head with exactly the given bytes. Request bodies are skipped. */
export async function startRawServer(reply: RawReply, options: RawServerOptions = {}): Promise<RawServer> {
  const requests: string[] = [];

  function accept(socket: Socket): void {
    let index = 0;
    socket.on('error', () => socket.destroy());
    onRequestHeads(socket, (head) => {
      requests.push(head);
      if (typeof reply === 'function') reply(socket, head, index++);
      else void send(socket, [reply].flat(), options.end ?? false);
    });
  }

  const pem = options.tls ? await certificates() : undefined;
  const server = pem ? createTlsServer({ cert: pem.cert, key: pem.key }, accept) : createServer(accept);
  const listener = await listen(server, pem ? 'https' : 'http', options.host);
  return Object.assign(listener, { requests, tls: { ca: pem?.ca } });
}

async function send(socket: Socket, pieces: readonly Piece[], end: boolean): Promise<void> {
  for (const [index, piece] of pieces.entries()) {
    // The pause lets the client read each piece by itself.
    if (index > 0) await sleep(2);
    if (!socket.writable) return;
    socket.write(piece, 'latin1');
  }
  if (end) socket.end();
}

function onRequestHeads(socket: Socket, onHead: (head: string) => void): void {
  let pending = '';
  let skipBytes = 0;
  let expecting: 'head' | 'chunk' | 'trailers' = 'head';
  socket.on('data', (bytes: Buffer) => {
    pending += bytes.toString('latin1');
    for (;;) {
      const skipped = Math.min(skipBytes, pending.length);
      pending = pending.slice(skipped);
      skipBytes -= skipped;
      const terminator = expecting === 'head' ? '\r\n\r\n' : '\r\n';
      const end = pending.indexOf(terminator);
      if (end < 0) return;
      const text = pending.slice(0, end + terminator.length);
      pending = pending.slice(text.length);

      if (expecting === 'head') {
        if (/^transfer-encoding:.*chunked/im.test(text)) expecting = 'chunk';
        else skipBytes = Number(/^content-length: *(\d+)/im.exec(text)?.[1] ?? 0);
        onHead(text);
      } else if (expecting === 'chunk') {
        const size = parseInt(text, 16);
        if (size > 0) skipBytes = size + terminator.length;
        else expecting = 'trailers';
      } else if (text === terminator) {
        expecting = 'head';
      }
    }
  });
}
