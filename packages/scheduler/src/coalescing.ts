import type { NetHeaders } from '@netweir/core';
import type { PreparedRequest } from '@netweir/transport/internal';
import type { OriginSlots } from './admission/origin-slots.js';
import type { Caller } from './caller.js';
import type { Flight } from './flight.js';

/**
 * The key under which a request shares an answer, or `undefined` if it shares none. `retries` is given where it
 * is not the Fetcher's own. Under the Fetcher's own settings the key is the URL itself, and costs no memory.
 */
export function coalescingKey(
  request: PreparedRequest,
  ownSettings: boolean,
  retries: number | undefined,
): string | undefined {
  const { url, method, body, settings } = request;
  if (body !== undefined || (method !== 'GET' && method !== 'HEAD')) return undefined;
  const cacheControl = settings.headers.get('cache-control');
  if (cacheControl && /\bno-(cache|store)\b/i.test(cacheControl)) return undefined;
  if (ownSettings && method === 'GET' && retries === undefined) return url;
  // A URL has no space, so it cannot be taken for a part of what follows.
  return `${url} ${method} ${retries} ${ownSettings ? '' : settings.difference}`;
}

/** Whether an answer is meant for one caller only. */
export function isPersonal(headers: NetHeaders, sharesJar: boolean): boolean {
  return (
    (!sharesJar && headers.has('set-cookie')) ||
    /\bno-store\b/i.test(headers.get('cache-control') ?? '') ||
    (headers.get('vary') ?? '').includes('*') ||
    /\btext\/event-stream\b/i.test(headers.get('content-type') ?? '')
  );
}

/** The fetches that a newcomer may join, and the clock that orders them against writes. */
export class JoinTable {
  /** Counts settled writes. A fetch notes it when it begins. */
  writes = 0;
  readonly #flights = new Map<string, Flight>();

  find(key: string, { terms }: Caller): Flight | undefined {
    const flight = this.#flights.get(key);
    return flight?.journey?.isJoinable(terms.streaming) === false ? undefined : flight;
  }

  /** Takes the place of any fetch with the same key, which could not be joined. */
  add(flight: Flight): void {
    if (flight.key !== undefined) this.#flights.set(flight.key, flight);
  }

  remove(flight: Flight): void {
    if (flight.key !== undefined && this.#flights.get(flight.key) === flight)
      this.#flights.delete(flight.key);
  }

  noteWrite(slots: OriginSlots): void {
    slots.lastWrite = ++this.writes;
  }
}
