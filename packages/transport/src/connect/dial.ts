import { once } from 'node:events';
import { connect, isIP, type Socket } from 'node:net';
import { connect as connectTls, type TLSSocket } from 'node:tls';
import { describeCause, NetError } from '@netweir/core/internal';
import type { Hop } from '../hop.js';
import { bareHost, portOf } from '../request/target.js';
import { refusalOf } from './address-guard.js';
import type { DnsCache } from './dns-cache.js';
import { LentReads } from './lent-reads.js';
import { proxyName } from './proxy-choice.js';
import type { Route } from './route.js';
import type { TlsProfile } from './tls-profile.js';
import { openTunnel } from './tunnel.js';

/** Node gives an address up when it tries the next, so this must outlast a slow handshake. */
const NEXT_ADDRESS_MS = 1500;
/** What OpenSSL makes of a reply in plain text, by its version. */
const NOT_TLS: unknown[] = ['ERR_SSL_WRONG_VERSION_NUMBER', 'ERR_SSL_PACKET_LENGTH_TOO_LONG'];

export interface Dialled {
  readonly socket: Socket;
  /** The origin's address, unless only a proxy knows it. */
  readonly address: string | undefined;
  readonly http2: boolean;
  /** Set where the socket's bytes come this way, and not through its stream. */
  readonly reads?: LentReads | undefined;
}

/** Opens a socket for a hop: DNS, address guard, TCP, proxy, TLS and ALPN. `signal` destroys it at any stage. */
export async function dial(hop: Hop, route: Route, dns: DnsCache, signal: AbortSignal): Promise<Dialled> {
  const { values } = hop.settings;
  const { tls } = values;
  const origin = new URL(hop.origin);
  const { proxy, unresolvedHost } = route;
  // Made first, so that a bad `tls` is refused before anything is dialled.
  if (origin.protocol === 'https:') void tls.context;
  const reads = origin.protocol === 'http:' && !proxy ? new LentReads() : undefined;
  const open = (to: URL, addresses: string[]): Promise<Socket> =>
    openTcp(
      to,
      addresses,
      Math.min(NEXT_ADDRESS_MS, values.connectTimeoutMs / addresses.length),
      reads,
      signal,
    );

  const addresses =
    unresolvedHost === undefined ? allowed(hop, await dns.resolve(bareHost(origin), values.lookup)) : [];
  let socket: Socket | undefined;
  let address: string | undefined;
  try {
    if (proxy) {
      try {
        socket = await open(proxy, await dns.resolve(bareHost(proxy), values.lookup));
        if (proxy.protocol === 'https:') socket = await secure(socket, proxy, tls.anonymous, false, signal);
      } catch (cause) {
        throw new NetError(
          'PROXY',
          `The proxy ${proxyName(proxy)} cannot be reached. ${describeCause(cause)}`,
          { cause },
        );
      }
      // Not every proxy has IPv6.
      address = addresses.find((candidate) => isIP(candidate) === 4) ?? addresses[0];
      if (!route.forwarded)
        await openTunnel(
          socket,
          proxy,
          address ?? bareHost(origin),
          portOf(origin),
          values.connectTimeoutMs,
          signal,
        );
    } else {
      socket = await open(origin, addresses);
      address = socket.remoteAddress ?? addresses[0];
    }
    if (origin.protocol === 'http:') return { socket, address, http2: false, reads };
    const secured = await secure(socket, origin, tls, values.http2 && !hop.http1Only, signal);
    return { socket: secured, address, http2: secured.alpnProtocol === 'h2' };
  } catch (error) {
    socket?.destroy();
    throw error;
  }
}

/** The addresses that the guard lets this hop dial. Throws if there is none. */
function allowed(hop: Hop, addresses: string[]): string[] {
  const refusals = addresses.map((address) => refusalOf(hop, address));
  if (refusals.every((refusal) => refusal !== undefined)) throw refusals[0]!;
  return addresses.filter((_, i) => !refusals[i]);
}

async function openTcp(
  to: URL,
  addresses: string[],
  nextAddressMs: number,
  onread: LentReads | undefined,
  signal: AbortSignal,
): Promise<Socket> {
  signal.throwIfAborted();
  const socket = connect({
    host: bareHost(to),
    port: portOf(to),
    signal,
    onread,
    noDelay: true,
    keepAlive: true,
    keepAliveInitialDelay: 60_000,
    autoSelectFamily: true,
    autoSelectFamilyAttemptTimeout: Math.ceil(nextAddressMs),
    // Only the addresses that were checked are dialled: there is no second lookup to give others.
    lookup: (_host, _options, done) => {
      process.nextTick(
        done,
        null,
        addresses.map((address) => ({ address, family: isIP(address) })),
      );
    },
  });
  try {
    await once(socket.on('error', ignore), 'connect');
    return socket;
  } catch (cause) {
    throw new NetError('CONNECT', `Could not connect to ${to.host}: ${describeCause(cause)}`, { cause });
  }
}

async function secure(
  socket: Socket,
  to: URL,
  tls: TlsProfile,
  http2: boolean,
  signal: AbortSignal,
): Promise<TLSSocket> {
  const host = bareHost(to);
  const { context: secureContext, rejectUnauthorized } = tls;
  try {
    const secured = connectTls({
      socket,
      host,
      secureContext,
      ...(isIP(host) === 0 && { servername: host.replace(/\.$/, '') }),
      ...(rejectUnauthorized !== undefined && { rejectUnauthorized }),
      ALPNProtocols: http2 ? ['h2', 'http/1.1'] : ['http/1.1'],
    });
    await once(secured.on('error', ignore), 'secureConnect', { signal });
    return secured;
  } catch (cause) {
    const { code } = cause as NodeJS.ErrnoException;
    const why = NOT_TLS.includes(code) ? 'it does not speak TLS; is it plain http?' : describeCause(cause);
    throw new NetError(
      code === 'ECONNRESET' ? 'CONNECT' : 'TLS',
      `The TLS handshake with ${to.host} failed: ${why}`,
      { cause },
    );
  }
}

/** Keeps an error between two stages from being uncaught. The next stage finds the socket destroyed. */
function ignore(): void {}
