import { connect, isIP, Socket } from 'node:net';
import { describeCause, NetError, now } from '@netweir/core/internal';
import type { Hop } from '../hop.js';
import { bareHost, portOf } from '../request/target.js';
import { refusalOf } from './address-guard.js';
import { DnsCache } from './dns-cache.js';
import { LentReads } from './lent-reads.js';
import { proxyName } from './proxy-choice.js';
import { type Endpoint, raceAddresses } from './race-addresses.js';
import type { Route } from './route.js';
import { type Handshake, TlsClient, type TlsPeer } from './tls-client.js';
import { openTunnel } from './tunnel.js';

export interface Dialled {
  /** It does not keep the process alive. */
  readonly socket: Socket;
  /** The origin's address, unless only a proxy knows it. */
  readonly address: string | undefined;
  readonly http2: boolean;
  /** How long the TLS handshake took, which is at least one round trip; 0 without one. */
  readonly handshakeMs: number;
  /** Set where the socket's bytes come this way, and not through its stream. */
  readonly reads: LentReads | undefined;
}

/** A connected socket, whose TLS handshake may still be running. */
interface Opened extends Partial<Pick<Handshake, 'finished'>> {
  readonly socket: Socket;
  readonly address?: string | undefined;
  readonly reads?: LentReads | undefined;
}

/** Opens sockets, and keeps the DNS answers and TLS sessions that make the next ones quicker. */
export class Dialler {
  readonly #dns = new DnsCache();
  readonly #tls = new TlsClient();

  /** DNS, address guard, TCP, proxy, TLS and ALPN. `signal` destroys the socket at any stage. */
  async dial(hop: Hop, route: Route, signal: AbortSignal): Promise<Dialled> {
    const origin = new URL(hop.origin);
    const peer = origin.protocol === 'https:' ? originAsPeer(origin, hop, route) : undefined;
    // Made first, so that a bad `tls` is refused before anything is dialled.
    void peer?.profile.context;
    const { socket, address, reads, finished } = route.proxy
      ? await this.#throughProxy(origin, peer, hop, route, signal)
      : await this.#reach(origin, peer, () => this.#allowedAddresses(origin, hop), true, signal);
    const connectedAtMs = now();
    await finished;
    const http2 = 'alpnProtocol' in socket && socket.alpnProtocol === 'h2';
    return { socket, address, reads, http2, handshakeMs: finished ? now() - connectedAtMs : 0 };
  }

  async #throughProxy(
    origin: URL,
    peer: TlsPeer | undefined,
    hop: Hop,
    route: Route,
    signal: AbortSignal,
  ): Promise<Opened> {
    const proxy = route.proxy!;
    const reachProxy = (): Promise<Socket> => this.#reachProxy(proxy, hop, signal);
    if (route.forwarded) return { socket: await reachProxy() };
    const addresses = route.unresolvedHost === undefined ? await this.#allowedAddresses(origin, hop) : [];
    // Not every proxy has IPv6.
    const address = addresses.find((candidate) => isIP(candidate) === 4) ?? addresses[0];
    const host = address ?? bareHost(origin);
    const socket = await openTunnel({ hop, proxy, host, port: portOf(origin), signal }, reachProxy);
    return { address, ...(peer ? this.#tls.connect(peer, { socket }) : { socket }) };
  }

  async #reachProxy(proxy: URL, hop: Hop, signal: AbortSignal): Promise<Socket> {
    const { tls, lookup } = hop.settings.values;
    const peer = proxy.protocol === 'https:' ? proxyAsPeer(proxy, tls.anonymous) : undefined;
    try {
      const resolve = (): Promise<string[]> => this.#dns.resolve(bareHost(proxy), lookup);
      const { socket, finished } = await this.#reach(proxy, peer, resolve, false, signal);
      await finished;
      return socket;
    } catch (cause) {
      const reason = `The proxy ${proxyName(proxy)} cannot be reached. ${describeCause(cause)}`;
      throw new NetError('PROXY', reason, { cause });
    }
  }

  /** `mayLend`: whether the socket's only reader will be the HTTP/1.1 parser. */
  async #reach(
    to: URL,
    peer: TlsPeer | undefined,
    resolve: () => Promise<string[]>,
    mayLend: boolean,
    signal: AbortSignal,
  ): Promise<Opened> {
    const open = (endpoint: Endpoint): Opened => {
      if (peer) return this.#tls.connect(peer, endpoint);
      const reads = mayLend && !areSocketsIntercepted() ? new LentReads() : undefined;
      return { socket: connect({ ...endpoint, onread: reads }), reads };
    };
    const opened = await raceAddresses(to, resolve, open, signal);
    const destroy = (): void => void opened.socket.destroy(signal.reason as Error);
    if (signal.aborted) destroy();
    else signal.addEventListener('abort', destroy);
    return opened;
  }

  /** The addresses that the guard lets this hop dial. Throws if there is none. */
  async #allowedAddresses(origin: URL, hop: Hop): Promise<string[]> {
    const addresses = await this.#dns.resolve(bareHost(origin), hop.settings.values.lookup);
    const refusals = addresses.map((address) => refusalOf(hop, address));
    if (refusals.every((refusal) => refusal !== undefined)) throw refusals[0]!;
    return addresses.filter((_, i) => !refusals[i]);
  }
}

export function connectTimeout({ settings }: Hop, { proxy }: Route): NetError {
  const via = proxy ? ` through the proxy ${proxyName(proxy)}` : '';
  const reason = `No connection${via} within \`connectTimeoutMs\`, ${settings.values.connectTimeoutMs} ms`;
  return new NetError('CONNECT_TIMEOUT', reason);
}

function originAsPeer(url: URL, { settings }: Hop, { key, servername, offersHttp2 }: Route): TlsPeer {
  const protocols = offersHttp2 ? ['h2', 'http/1.1'] : ['http/1.1'];
  if (areSocketsIntercepted()) protocols.reverse();
  return { url, profile: settings.values.tls, servername, protocols, sessionKey: key };
}

function proxyAsPeer(url: URL, profile: TlsPeer['profile']): TlsPeer {
  return {
    url,
    profile,
    servername: undefined,
    protocols: ['http/1.1'],
    sessionKey: `${url.href} ${profile.key}`,
  };
}

/**
 * Whether a library such as nock has replaced `Socket.prototype.connect`; Node's own has no name. A mocked socket
 * fails with ENOTCONN when it is read through `onread`. It also agrees to the first protocol that it is offered, yet
 * speaks only HTTP/1.1, whereas a real server chooses by its own order.
 */
function areSocketsIntercepted(): boolean {
  return Socket.prototype.connect.name !== '';
}
