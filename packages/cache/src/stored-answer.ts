import { type CacheStatus, NetHeaders, now, type Sink } from '@netweir/core/internal';
import { type Hop, type HopHead, refusalOf, refusalOfName, valueIn } from '@netweir/transport/internal';
import { type ByteRange, parseRange, partialHeaders } from './rules/ranges.js';
import type { StoredResponse } from './rules/stored-response.js';
import type { Entry } from './stores/store.js';

/** The bytes of an entry that answer a hop. `isPartial` makes the answer a 206. */
export interface Portion extends ByteRange {
  readonly isPartial: boolean;
}

/** `undefined` if the entry cannot answer this hop, however fresh it is. */
export function portionFor(hop: Hop, { response, length }: Entry): Portion | undefined {
  const { status, address, bodyId } = response.record;
  if (address === undefined ? refusalOfName(hop, 'The proxy') : refusalOf(hop, address)) return undefined;
  if (hop.method === 'HEAD') return { start: 0, end: 0, isPartial: false };
  if (bodyId === undefined && hop.settings.values.redirect === 'manual') return undefined;
  const asked = status === 200 ? valueIn(hop.headers, 'range') : undefined;
  if (asked === undefined) return { start: 0, end: length, isPartial: false };
  // A range counts the bytes as they were on the wire, and those are not kept.
  const range = response.headers.has('content-encoding') ? undefined : parseRange(asked, length);
  return range && { ...range, isPartial: true };
}

/** The head of an answer from the cache, for a hop that began at `startedAtMs`. */
export function storedHead(
  hop: Hop,
  { response, length }: Pick<Entry, 'response' | 'length'>,
  portion: Portion,
  cacheStatus: CacheStatus,
  startedAtMs: number,
): HopHead {
  const { status, statusText, httpVersion, address } = response.record;
  const headers = response.headersAt(Date.now());
  return {
    hop,
    status: portion.isPartial ? 206 : status,
    statusText: portion.isPartial ? statusText && 'Partial Content' : statusText,
    headers: portion.isPartial ? partialHeaders(headers, portion, length) : headers,
    httpVersion,
    remoteAddress: address,
    streamLimit: 0,
    cacheStatus,
    storedBytes: portion.end - portion.start,
    copyTo: undefined,
    startedAtMs,
    sentAtMs: startedAtMs,
    headAtMs: now(),
  };
}

/** The server's own head, as the cache passes it on. A spread would cost a tenth of a small request's time. */
export function missHead(head: HopHead, copyTo: Sink | undefined): HopHead {
  return {
    hop: head.hop,
    status: head.status,
    statusText: head.statusText,
    headers: head.headers,
    httpVersion: head.httpVersion,
    remoteAddress: head.remoteAddress,
    streamLimit: head.streamLimit,
    cacheStatus: 'miss',
    storedBytes: undefined,
    copyTo,
    startedAtMs: head.startedAtMs,
    sentAtMs: head.sentAtMs,
    headAtMs: head.headAtMs,
  };
}

/** The head of an answer that a 304 has confirmed. It has the times of that 304, and its cookies, which are not stored. */
export function confirmedHead(
  notModified: HopHead,
  renewed: StoredResponse,
  length: number,
  portion: Portion,
): HopHead {
  const { hop, startedAtMs, sentAtMs, streamLimit } = notModified;
  const head = storedHead(hop, { response: renewed, length }, portion, 'revalidated', startedAtMs);
  const cookies = notModified.headers.getSetCookie().map((cookie) => ['set-cookie', cookie] as const);
  const headers = cookies.length === 0 ? head.headers : new NetHeaders([...head.headers, ...cookies]);
  return { ...head, headers, sentAtMs, streamLimit };
}
