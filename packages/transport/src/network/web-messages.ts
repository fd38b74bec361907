import { type ByteSource, NetError, NetHeaders, toNetError } from '@netweir/core/internal';
import type { Hop, HopHead } from '../hop.js';
import { isBodiless } from '../request/methods.js';
import { codingsOf } from '../response/decoding.js';

interface Answer extends Pick<HopHead, 'status' | 'statusText' | 'headers'> {
  readonly body: ByteSource;
  /** The length that the head promises. */
  readonly length: number | undefined;
}

/** A hop as a standard `Request`. It asks `fetch` not to follow redirects, as the chain does that. */
export function toRequest(hop: Hop, signal: AbortSignal, onProgress: (sentBytes: number) => void): Request {
  const { url, method, body } = hop;
  const headers: [string, string][] = [];
  for (let i = 0; i < hop.headers.length; i += 2) headers.push([hop.headers[i]!, hop.headers[i + 1]!]);
  if (body?.length !== undefined) headers.push(['content-length', String(body.length)]);
  try {
    const content = body?.kind === 'bytes' ? (body.content as Buffer) : (body?.open(onProgress) ?? null);
    return new Request(url, { method, headers, body: content, signal, redirect: 'manual', duplex: 'half' });
  } catch (cause) {
    throw toNetError(cause, 'INVALID_REQUEST', 'The request cannot be given to `network`');
  }
}

/** A standard `Response` as it would be on the wire. A body that `fetch` has decoded loses the headers that say otherwise. */
export async function readResponse(hop: Hop, response: Response): Promise<Answer> {
  if (typeof response?.status !== 'number' || typeof response.headers?.[Symbol.iterator] !== 'function')
    throw new NetError('INVALID_REQUEST', '`network` must return a Response');
  if (response.type === 'error') throw new NetError('RESET', '`network` returned a network error');
  if (response.bodyUsed || response.body?.locked)
    throw new NetError('INVALID_REQUEST', '`network` returned a Response whose body has been read');
  const { status, statusText } = response;
  let headers = new NetHeaders(response.headers);
  if (isBodiless(hop.method, status)) {
    response.body?.cancel().catch(() => {});
    return { status, statusText, headers, body: new Blob([]).stream(), length: undefined };
  }

  let body = response.body ?? new Blob([]).stream();
  const outermost = codingsOf(headers)?.[0];
  // Only a response from `fetch` has a URL. One made by hand may hold either the coded bytes, or those of `fetch`.
  let decoded = outermost !== undefined && response.url !== '';
  if (outermost === 'gzip' && !decoded) {
    const [probe, rest] = body.tee();
    body = rest;
    decoded = !(await startsAsGzip(probe));
  }
  if (decoded)
    headers = new NetHeaders([...headers].filter(([name]) => !/^content-(encoding|length)$/.test(name)));
  const length = headers.get('content-length');
  return { status, statusText, headers, body, length: length === null ? undefined : Number(length) };
}

async function startsAsGzip(body: ReadableStream<Uint8Array>): Promise<boolean> {
  const reader = body.getReader();
  let first = await reader.read();
  while (first.value?.length === 0) first = await reader.read();
  // One branch of a tee is cancelled only when the other is done too, so this is not waited for.
  reader.cancel().catch(() => {});
  return first.value?.[0] === 0x1f;
}
