import type { Hop } from '../hop.js';
import { bareHost } from '../request/target.js';
import { refusalOfName } from './address-guard.js';
import { chooseProxy, proxyName } from './proxy-choice.js';
import { RecentMap } from './recent-map.js';

const MAX_HTTP1_ROUTES = 1024;
const AVOID_HTTP2_MS = 300_000;

/** How one hop gets to its origin. */
export interface Route {
  /** Equal for hops that can use the same connection. */
  readonly key: string;
  readonly proxy: URL | undefined;
  /** Whether the request goes to the proxy in absolute form, with no tunnel. */
  readonly forwarded: boolean;
  /** The URL's host, where the proxy resolves it and so the address stays unknown. */
  readonly unresolvedHost: string | undefined;
  /** The name to use in TLS, if it is not the URL's host. */
  readonly servername: string | undefined;
  readonly offersHttp2: boolean;
  /** If this route keeps to HTTP/1.1 because HTTP/2 did not work: the key of the route on which it did not. */
  readonly fallbackFor?: string;
}

/** Chooses each hop's route, and remembers for a while where HTTP/2 has not worked. */
export class Routes {
  readonly #http1Only = new RecentMap<true>(MAX_HTTP1_ROUTES, AVOID_HTTP2_MS);

  /** Throws if the proxy setting is bad, or if the guard refuses the hop before any address is known. */
  choose(hop: Hop): Route {
    const route = routeFor(hop);
    if (!route.offersHttp2 || !(hop.http1Only || this.#http1Only.get(route.key))) return route;
    return { ...route, key: `${route.key} http1`, offersHttp2: false, fallbackFor: route.key };
  }

  avoidHttp2({ key }: Route): void {
    this.#http1Only.set(key, true);
  }

  /** If HTTP/1.1 does not work either, the next hop tries HTTP/2 again. */
  onFailed({ fallbackFor }: Route): void {
    if (fallbackFor !== undefined) this.#http1Only.delete(fallbackFor);
  }
}

function routeFor(hop: Hop): Route {
  const { origin, settings } = hop;
  const { tls, http2 } = settings.values;
  const offersHttp2 = http2 && origin.startsWith('https:');
  let { servername } = tls.options;
  let kind = settings.connectionKey;
  if (servername !== undefined && hasLeftFirstHost(hop))
    [servername, kind] = [undefined, `${kind} redirected`];

  const proxy = chooseProxy(settings.values.proxy, hop.url, hop.attempt);
  if (!proxy)
    return {
      key: origin + kind,
      proxy,
      forwarded: false,
      unresolvedHost: undefined,
      servername,
      offersHttp2,
    };

  const resolvesNames = proxy.protocol !== 'socks5:' && proxy.protocol !== 'socks:';
  const unresolvedHost = resolvesNames ? bareHost(new URL(origin)) : undefined;
  const refusal = unresolvedHost && refusalOfName(hop, `The proxy ${proxyName(proxy)}`);
  if (refusal) throw refusal;
  const forwarded = proxy.protocol.startsWith('http') && origin.startsWith('http:');
  const key = `${forwarded ? '' : origin} ${proxy.href}${kind}`;
  return { key, proxy, forwarded, unresolvedHost, servername, offersHttp2 };
}

function hasLeftFirstHost({ redirects, origin }: Hop): boolean {
  return redirects.length > 0 && new URL(redirects[0]!.url).hostname !== new URL(origin).hostname;
}
