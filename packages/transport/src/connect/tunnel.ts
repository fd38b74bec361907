import { once } from 'node:events';
import { type IncomingMessage, request } from 'node:http';
import type { Socket } from 'node:net';
import { describeCause, NetError } from '@netweir/core/internal';
import { basicCredentials, credentialBytes } from '../request/credentials.js';
import { proxyName } from './proxy-choice.js';

const MAX_SOCKS_MS = 600_000;

/** The error for a proxy's own refusal. */
export function proxyRefusal(proxy: URL, status: number): NetError {
  const advice = status === 407 ? ': it wants other credentials in the `proxy` URL' : '';
  return new NetError('PROXY', `The proxy ${proxyName(proxy)} refused with ${status}${advice}`, { status });
}

/** Turns a socket to a proxy into one to `host`, by SOCKS5 or by CONNECT. */
export async function openTunnel(
  socket: Socket,
  proxy: URL,
  host: string,
  port: number,
  timeoutMs: number,
  signal: AbortSignal,
): Promise<void> {
  try {
    if (proxy.protocol.startsWith('socks')) await socksTunnel(socket, proxy, host, port, timeoutMs);
    else await connectTunnel(socket, proxy, `${host.includes(':') ? `[${host}]` : host}:${port}`, signal);
  } catch (error) {
    if (error instanceof NetError) throw error;
    // Not kept as the cause: the SOCKS library's errors carry the password.
    throw new NetError('PROXY', `The proxy ${proxyName(proxy)} opened no tunnel: ${describeCause(error)}`);
  }
}

async function connectTunnel(
  socket: Socket,
  proxy: URL,
  authority: string,
  signal: AbortSignal,
): Promise<void> {
  const credentials = basicCredentials(proxy);
  const headers = {
    host: authority,
    connection: 'keep-alive',
    ...(credentials && { 'proxy-authorization': credentials }),
  };
  const connect = request({ method: 'CONNECT', path: authority, headers, createConnection: () => socket });
  connect.on('error', () => {}).end();
  const [{ statusCode = 0 }] = (await once(connect, 'connect', { signal })) as [IncomingMessage];
  if (statusCode < 200 || statusCode > 299) throw proxyRefusal(proxy, statusCode);
}

async function socksTunnel(
  socket: Socket,
  proxy: URL,
  host: string,
  port: number,
  timeoutMs: number,
): Promise<void> {
  const { SocksClient } = await import('socks');
  if (socket.destroyed) throw new Error('it closed the connection');
  await SocksClient.createConnection({
    command: 'connect',
    existing_socket: socket,
    destination: { host, port },
    proxy: {
      type: 5,
      host: proxy.hostname,
      port: socket.remotePort ?? 0,
      userId: credentialBytes(proxy.username).toString(),
      password: credentialBytes(proxy.password).toString(),
    },
    // Just behind our own timer. The library never clears its one, which holds the socket until it fires.
    timeout: Math.min(timeoutMs, MAX_SOCKS_MS) + 1000,
  });
}
