import type { Route } from '../connect/route.js';
import type { Hop } from '../hop.js';
import type { WireRequest } from '../protocol/connection.js';
import { basicCredentials } from './credentials.js';
import { type HeaderList, valueIn, withHeader } from './request-headers.js';

/** What goes on the wire for a hop. `onUploaded` is told how much of its body has been sent. */
export function wireRequest(
  hop: Hop,
  route: Route,
  httpVersion: '1.1' | '2',
  onUploaded: (sentBytes: number) => void,
): WireRequest {
  const { url, origin, method, body, settings } = hop;
  let { headers } = hop;
  if (body?.length !== undefined) headers = [...headers, 'content-length', String(body.length)];
  if (route.forwarded) {
    const credentials = basicCredentials(route.proxy!);
    headers = withHeader(headers, 'host', valueIn(headers, 'host') ?? origin.slice('http://'.length));
    if (credentials) headers = [...headers, 'proxy-authorization', credentials];
  }
  return {
    method,
    path: route.forwarded ? url : url.slice(origin.length),
    headers: httpVersion === '1.1' ? asWritten(headers, hop) : headers,
    body: body?.open(onUploaded) ?? null,
    keepAlive: settings.values.keepAlive && !settings.headers.close,
  };
}

/** Names in the letter case that the caller gave them, as some small servers compare them letter by letter. */
function asWritten(headers: HeaderList, { spellings, settings }: Hop): HeaderList {
  const given = settings.headers.spellings;
  if (given === undefined && spellings === undefined) return headers;
  return headers.map((text, i) => (i % 2 === 1 ? text : (spellings?.get(text) ?? given?.get(text) ?? text)));
}
