import type { Hop } from '../hop.js';
import { bareHost } from '../request/target.js';
import { refusalOfName } from './address-guard.js';
import { chooseProxy, proxyName } from './proxy-choice.js';

/** How one hop gets to its origin. */
export interface Route {
  /** Equal for hops that can use the same connection. */
  readonly key: string;
  readonly proxy: URL | undefined;
  /** Whether the request goes to the proxy in absolute form, with no tunnel. */
  readonly forwarded: boolean;
  /** The URL's host, where the proxy resolves it and so the address stays unknown. */
  readonly unresolvedHost: string | undefined;
}

/** Throws if the proxy setting is bad, or if the guard refuses the hop before any address is known. */
export function routeFor(hop: Hop): Route {
  const { origin, settings } = hop;
  const kind = hop.http1Only ? `${settings.connectionKey} http1` : settings.connectionKey;
  const proxy = chooseProxy(settings.values.proxy, hop.url, hop.attempt);
  if (!proxy) return { key: origin + kind, proxy, forwarded: false, unresolvedHost: undefined };

  const unresolvedHost = proxy.protocol === 'socks5:' ? undefined : bareHost(new URL(origin));
  const refusal = unresolvedHost && refusalOfName(hop, `The proxy ${proxyName(proxy)}`);
  if (refusal) throw refusal;
  const forwarded = proxy.protocol.startsWith('http') && origin.startsWith('http:');
  return {
    key: `${forwarded ? '' : origin} ${proxy.href}${kind}`,
    proxy,
    forwarded,
    unresolvedHost,
  };
}
