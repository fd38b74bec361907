import { once } from 'node:events';
import { type IncomingMessage, request } from 'node:http';
import type { Socket } from 'node:net';
import { describeCause, NetError } from '@netweir/core/internal';
import type { Hop } from '../hop.js';
import { basicCredentials, credentialBytes } from '../request/credentials.js';
import { valueIn } from '../request/request-headers.js';
import { proxyName } from './proxy-choice.js';

const MAX_SOCKS_MS = 600_000;

/** The error for a proxy's own refusal. */
export function proxyRefusal(proxy: URL, status: number): NetError {
  const advice = status === 407 ? ': it wants other credentials in the `proxy` URL' : '';
  return new NetError('PROXY', `The proxy ${proxyName(proxy)} refused with ${status}${advice}`, { status });
}

export interface Tunnel {
  readonly hop: Hop;
  readonly proxy: URL;
  readonly host: string;
  readonly port: number;
  readonly signal: AbortSignal;
}

/** Gives a socket to `host` through the proxy, by SOCKS or by CONNECT. `reachProxy` opens a socket to the proxy. */
export async function openTunnel(tunnel: Tunnel, reachProxy: () => Promise<Socket>): Promise<Socket> {
  const { proxy, host } = tunnel;
  async function open(handshake: (socket: Socket) => Promise<void>): Promise<Socket> {
    const socket = await reachProxy();
    try {
      await handshake(socket);
      return socket;
    } catch (error) {
      socket.destroy();
      if (error instanceof NetError) throw error;
      // Not kept as the cause: the SOCKS library's errors carry the password.
      throw new NetError('PROXY', `The proxy ${proxyName(proxy)} opened no tunnel: ${describeCause(error)}`);
    }
  }

  if (proxy.protocol.startsWith('http')) return open((socket) => connectTunnel(socket, tunnel));
  const socks = (version: 4 | 5): Promise<Socket> => open((socket) => socksTunnel(socket, tunnel, version));
  // To curl, `socks://` means SOCKS4, and to desktops SOCKS5. SOCKS4 has no passwords and no IPv6.
  const maySpeak4 = proxy.protocol === 'socks:' && proxy.password === '' && !host.includes(':');
  return maySpeak4 ? socks(4).catch(() => socks(5)) : socks(5);
}

async function connectTunnel(socket: Socket, { hop, proxy, host, port, signal }: Tunnel): Promise<void> {
  const authority = `${host.includes(':') ? `[${host}]` : host}:${port}`;
  const credentials = basicCredentials(proxy);
  const userAgent = valueIn(hop.headers, 'user-agent');
  const headers = {
    Host: authority,
    Connection: 'keep-alive',
    ...(userAgent !== undefined && { 'User-Agent': userAgent }),
    ...(credentials && { 'Proxy-Authorization': credentials }),
  };
  const connect = request({ method: 'CONNECT', path: authority, headers, createConnection: () => socket });
  connect.on('error', () => {}).end();
  const [{ statusCode = 0 }] = (await once(connect, 'connect', { signal })) as [IncomingMessage];
  if (statusCode < 200 || statusCode > 299) throw proxyRefusal(proxy, statusCode);
}

async function socksTunnel(
  socket: Socket,
  { hop, proxy, host, port }: Tunnel,
  version: 4 | 5,
): Promise<void> {
  const { SocksClient } = await import('socks');
  if (socket.destroyed) throw new Error('it closed the connection');
  await SocksClient.createConnection({
    command: 'connect',
    existing_socket: socket,
    destination: { host, port },
    proxy: {
      type: version,
      host: proxy.hostname,
      port: socket.remotePort ?? 0,
      userId: credentialBytes(proxy.username).toString(),
      password: credentialBytes(proxy.password).toString(),
    },
    // Well behind our own timer. The library never clears its timer, which holds the socket until it fires.
    timeout: Math.min(3 * hop.settings.values.connectTimeoutMs + 1000, MAX_SOCKS_MS),
  });
}
