import { once } from 'node:events';
import { type AddressInfo, createServer, isIPv6, type Server, type Socket } from 'node:net';
import { loopbackAddress } from './loopback.js';

/** What every server and proxy here has. */
export interface Listener extends AsyncDisposable {
  readonly origin: string;
  readonly port: number;
  /** The origin followed by `path`, which is not re-encoded. Default `/`. */
  url(this: void, path?: string): string;
  /** TCP connections ever accepted. */
  readonly connections: number;
  readonly openConnections: number;
  /** Destroys every socket. Safe to call twice. */
  close(this: void): Promise<void>;
}

/** Starts `server` on a free loopback port. */
export async function listen(server: Server, scheme: string, host = '127.0.0.1'): Promise<Listener> {
  const address = loopbackAddress(host);
  if (address === undefined) throw new Error(`Test servers listen on loopback only, not on ${host}`);
  const sockets = new Set<Socket>();
  let connections = 0;
  server.on('connection', (socket) => {
    connections++;
    sockets.add(socket);
    socket.setNoDelay(true);
    socket.on('close', () => sockets.delete(socket)).on('error', () => socket.destroy());
  });
  await once(server.listen({ host: address, port: 0, backlog: 4096 }), 'listening');

  const { port } = server.address() as AddressInfo;
  const origin = `${scheme}://${isIPv6(host) ? `[${host}]` : host}:${port}`;
  let closed: Promise<void> | undefined;
  const close = (): Promise<void> =>
    (closed ??= new Promise((resolve) => {
      server.close(() => resolve());
      for (const socket of sockets) socket.destroy();
    }));
  return {
    origin,
    port,
    url: (path = '/') => origin + (path.startsWith('/') ? path : `/${path}`),
    get connections() {
      return connections;
    },
    get openConnections() {
      return sockets.size;
    },
    close,
    [Symbol.asyncDispose]: close,
  };
}

/** A port of 127.0.0.1 that had no listener a moment ago. */
export async function closedPort(): Promise<number> {
  const listener = await listen(createServer(), 'tcp');
  await listener.close();
  return listener.port;
}
