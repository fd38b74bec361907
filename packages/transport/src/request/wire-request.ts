import type { Route } from '../connect/route.js';
import type { WireRequest } from '../protocol/connection.js';
import { basicCredentials } from './credentials.js';
import type { RequestChain } from './request-chain.js';
import { valueIn, withHeader } from './request-headers.js';

/** What goes on the wire for a chain's present hop. */
export function wireRequest(
  chain: RequestChain,
  route: Route,
  cookies: string,
  sender: { onUploadProgress(): void },
): WireRequest {
  const { url, origin, method, body, settings } = chain;
  let { headers } = chain;
  if (cookies !== '') {
    const own = valueIn(headers, 'cookie');
    headers = withHeader(headers, 'cookie', own ? `${own}; ${cookies}` : cookies);
  }
  if (body?.length !== undefined) headers = [...headers, 'content-length', String(body.length)];
  if (route.forwarded) {
    const credentials = basicCredentials(route.proxy!);
    headers = withHeader(headers, 'host', valueIn(headers, 'host') ?? origin.slice('http://'.length));
    if (credentials) headers = [...headers, 'proxy-authorization', credentials];
  }
  return {
    method,
    path: route.forwarded ? url : url.slice(origin.length),
    headers,
    body: body?.open(() => sender.onUploadProgress()) ?? null,
    keepAlive: settings.values.keepAlive && !settings.headers.close,
  };
}
