import type { OutgoingHttpHeaders } from 'node:http2';
import type { HeaderList } from '../request/request-headers.js';
import type { WireRequest } from './connection.js';

/** A request's head as `node:http2` takes it. `headers` stands for the request's own. */
export function http2Headers(
  { method, path, body }: WireRequest,
  headers: HeaderList,
  origin: string,
): OutgoingHttpHeaders {
  const all: OutgoingHttpHeaders = {
    ':method': method,
    ':path': path,
    ':scheme': 'https',
    ':authority': origin.slice('https://'.length),
  };
  // Some servers answer 411 without it.
  if (body === null && (method === 'POST' || method === 'PUT' || method === 'PATCH'))
    all['content-length'] = '0';
  for (let i = 0; i < headers.length; i += 2) {
    const name = headers[i]!;
    if (name !== 'te' || headers[i + 1] === 'trailers')
      all[name === 'host' ? ':authority' : name] = headers[i + 1];
  }
  return all;
}
