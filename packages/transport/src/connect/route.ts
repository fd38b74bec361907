import { NetError } from '@netweir/core';
import type { RequestChain } from '../request/request-chain.js';
import { bareHost } from '../request/target.js';
import { refusalOf } from './address-guard.js';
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
  /** Set once the server has refused the hop over HTTP/2. */
  readonly http1Only?: true;
}

/** The same way, on connections of its own that offer no HTTP/2. */
export function overHttp1(route: Route): Route {
  return { ...route, key: `${route.key} http1`, http1Only: true };
}

/** Throws if the proxy setting is bad, or if the guard refuses the hop before any address is known. */
export function routeFor(chain: RequestChain): Route {
  const { origin, settings } = chain;
  const { privateAddresses, trustProxy } = settings.values;
  const proxy = chooseProxy(settings.values.proxy, chain.url, chain.attempt);
  if (!proxy)
    return { key: origin + settings.connectionKey, proxy, forwarded: false, unresolvedHost: undefined };

  const unresolvedHost = proxy.protocol === 'socks5:' ? undefined : bareHost(new URL(origin));
  if (unresolvedHost !== undefined) {
    if (privateAddresses === 'deny' && !trustProxy) {
      const reason = `The proxy ${proxyName(proxy)} resolves names itself, so \`privateAddresses: 'deny'\` cannot be checked`;
      throw new NetError('BLOCKED', `${reason}; set \`trustProxy\` if the proxy does that`);
    }
    const refusal = refusalOf(chain, unresolvedHost);
    if (refusal) throw refusal;
  }
  const forwarded = proxy.protocol.startsWith('http') && origin.startsWith('http:');
  return {
    key: `${forwarded ? '' : origin} ${proxy.href}${settings.connectionKey}`,
    proxy,
    forwarded,
    unresolvedHost,
  };
}
