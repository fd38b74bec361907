import type { Priority } from '@netweir/core/internal';
import type { Route } from '../connect/route.js';
import type { Hop } from '../hop.js';
import type { WireReceiver, WireRequest } from '../protocol/connection.js';
import { basicCredentials } from './credentials.js';
import { type HeaderList, valueIn, withHeader } from './request-headers.js';

/** The `Priority` header of RFC 9218. A request without one has urgency 3. */
const URGENCY: Partial<Record<Priority, string>> = { high: 'u=1', low: 'u=5', idle: 'u=7' };

/** What goes on the wire for a hop. The receiver is told how much of a body in pieces has been sent. */
export function wireRequest(
  hop: Hop,
  route: Route,
  httpVersion: '1.1' | '2',
  priority: Priority,
  receiver: Pick<WireReceiver, 'onUploaded' | 'onUploadEnd'>,
): WireRequest {
  const { url, origin, method, body, settings } = hop;
  let { headers } = hop;
  if (body?.length !== undefined) headers = [...headers, 'content-length', String(body.length)];
  if (route.forwarded) {
    const credentials = basicCredentials(route.proxy!);
    headers = withHeader(headers, 'host', valueIn(headers, 'host') ?? origin.slice('http://'.length));
    if (credentials) headers = [...headers, 'proxy-authorization', credentials];
  }
  const urgency = httpVersion === '2' ? URGENCY[priority] : undefined;
  if (urgency && settings.headers.get('priority') !== null && valueIn(headers, 'priority') === undefined)
    headers = [...headers, 'priority', urgency];
  const spellings = httpVersion === '1.1' ? spellingsOf(hop) : undefined;
  return {
    method,
    path: route.forwarded ? url : url.slice(origin.length),
    headers: spellings ? respelt(headers, spellings) : headers,
    spellings,
    body:
      body?.open(
        (sentBytes) => receiver.onUploaded(sentBytes),
        () => receiver.onUploadEnd(),
      ) ?? null,
    keepAlive: settings.values.keepAlive && !settings.headers.close,
  };
}

function spellingsOf({ spellings, settings }: Hop): WireRequest['spellings'] {
  const given = settings.headers.spellings;
  return given && spellings ? new Map([...given, ...spellings]) : (spellings ?? given);
}

/** Names in the letter case that the caller gave them, as some small servers compare them letter by letter. */
function respelt(headers: HeaderList, spellings: ReadonlyMap<string, string>): HeaderList {
  return headers.map((text, i) => (i % 2 === 1 ? text : (spellings.get(text) ?? text)));
}
