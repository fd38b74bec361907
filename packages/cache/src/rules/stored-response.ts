import { NetHeaders } from '@netweir/core';
import {
  CREDENTIAL_HEADERS,
  type HopHead,
  isPrivateHost,
  isRedirect,
  valueIn,
} from '@netweir/transport/internal';
import { type Directives, parseDirectives } from './cache-control.js';
import { namesIn, selectionOf, varyOf } from './cache-key.js';
import { CACHEABLE_BY_DEFAULT, Freshness } from './freshness.js';

/** All that is kept of a response but its body. It is written to disk as JSON, so it is part of the format. */
export interface ResponseRecord {
  readonly status: number;
  readonly statusText: string;
  /** As `NetHeaders.linesOf` gives them. One string takes far less memory than many, and needs no parsing. */
  readonly headers: string;
  readonly httpVersion: '1.1' | '2';
  /** The origin's address, unless only a proxy knew it. */
  readonly address: string | undefined;
  /** On the clock of `Date.now()`. */
  readonly receivedAtMs: number;
  /** From sending the request to the head of its response. */
  readonly delayMs: number;
  readonly isPublic: boolean;
  /** The names of the request headers that chose it, and a digest of their values. */
  readonly vary: readonly string[];
  readonly selection: string;
  /** A random number that stays the same when a 304 renews the headers. Absent for a redirect whose body was never read. */
  readonly bodyId: number | undefined;
}

/** These describe one connection or a proxy (RFC 9111, section 3.1), or are secrets. */
const NEVER_STORED: ReadonlySet<string> = new Set([
  ...['connection', 'keep-alive', 'proxy-connection', 'te', 'transfer-encoding', 'upgrade'],
  ...['proxy-authenticate', 'proxy-authentication-info', 'proxy-authorization'],
  ...['set-cookie', 'authentication-info', ...CREDENTIAL_HEADERS],
]);

const NEVER_STORED_LINES = linesNamed([...NEVER_STORED]);
const AGE_LINES = linesNamed(['age']);

/** These describe the stored bytes, so a 304 cannot change them (RFC 9111, section 3.2). */
const NEVER_UPDATED_LINES = linesNamed([
  'content-length',
  'content-encoding',
  'content-range',
  'content-digest',
  'etag',
]);

/** These answer a range or a condition, and so say nothing of the whole resource. */
export const PARTIAL_STATUSES: ReadonlySet<number> = new Set([206, 304, 412, 416]);

/** These speak of one client at one moment, and must never be stored (RFC 6585). */
const NEVER_STORED_STATUSES: ReadonlySet<number> = new Set([428, 429, 431, 511]);

/** Beside those that are cacheable by default, the statuses whose rules this cache knows. */
const UNDERSTOOD = [302, 303, 307];

/** The head of a response as the cache keeps it. Immutable. */
export class StoredResponse {
  readonly record: ResponseRecord;
  #headers: NetHeaders | undefined;
  #freshness: Freshness | undefined;
  #served: { readonly age: number; readonly headers: NetHeaders } | undefined;

  /** `undefined` if the response must not be stored. */
  static of(head: HopHead): StoredResponse | undefined {
    const { hop, status, headers } = head;
    const directives = parseDirectives(headers.get('cache-control'));
    if (!isStorable(status, headers, directives)) return undefined;
    // Without its cookie such a redirect could lead round in a circle.
    if (status >= 300 && status < 400 && headers.has('set-cookie')) return undefined;
    if (changesJar(head) && !isPublic(status, directives)) return undefined;
    const bodyId = isRedirect(hop, head) ? undefined : Math.random();
    return new StoredResponse(recordOf(head, storedLines(head), directives, head.remoteAddress, bodyId));
  }

  constructor(record: ResponseRecord) {
    this.record = record;
  }

  get headers(): NetHeaders {
    return (this.#headers ??= NetHeaders.fromHead(this.record.headers));
  }

  get freshness(): Freshness {
    const { status, receivedAtMs, delayMs } = this.record;
    return (this.#freshness ??= new Freshness(status, this.headers, receivedAtMs, delayMs));
  }

  get isStorable(): boolean {
    return isStorable(this.record.status, this.headers, this.freshness.directives);
  }

  /** The headers with the present `Age`. */
  headersAt(nowMs: number): NetHeaders {
    const age = Math.floor(this.freshness.ageMs(nowMs) / 1000);
    if (this.#served?.age !== age) {
      const lines = `${this.record.headers.replace(AGE_LINES, '')}age: ${age}\r\n`;
      this.#served = { age, headers: NetHeaders.fromHead(lines) };
    }
    return this.#served.headers;
  }

  /** This response with the headers of the 304 that confirmed it. */
  renewedBy(notModified: HopHead): StoredResponse {
    const { status, statusText, address, bodyId } = this.record;
    const fresh = NetHeaders.fromHead(storedLines(notModified).replace(NEVER_UPDATED_LINES, ''));
    const kept = [...this.headers].filter(([name]) => name !== 'age' && !fresh.has(name));
    const headers = new NetHeaders([...kept, ...fresh]);
    const directives = parseDirectives(headers.get('cache-control'));
    // If a part of it came from a private address, the address guard must see that one.
    const { remoteAddress } = notModified;
    const guarded = remoteAddress !== undefined && isPrivateHost(remoteAddress) ? remoteAddress : address;
    const head = { ...notModified, status, statusText, headers };
    return new StoredResponse(recordOf(head, NetHeaders.linesOf(headers), directives, guarded, bodyId));
  }
}

/** RFC 9111, section 3. */
function isStorable(status: number, headers: NetHeaders, directives: Directives): boolean {
  if (PARTIAL_STATUSES.has(status) || NEVER_STORED_STATUSES.has(status)) return false;
  if (headers.get('vary')?.includes('*')) return false;
  if (/^text\/event-stream/i.test(headers.get('content-type') ?? '')) return false;
  // A few servers send a part with the status 200.
  if (/^bytes/i.test(headers.get('content-range') ?? '')) return false;
  const isUnderstood = CACHEABLE_BY_DEFAULT.has(status) || UNDERSTOOD.includes(status);
  if (directives.has('must-understand') ? !isUnderstood : directives.has('no-store')) return false;
  if (CACHEABLE_BY_DEFAULT.has(status)) return true;
  return directives.has('max-age') || directives.has('public') || headers.has('expires');
}

/** Servers often say `public` on all their answers, but an error may be about the credentials that got it. */
function isPublic(status: number, directives: Directives): boolean {
  return status < 400 && directives.has('public') && !directives.has('private');
}

/**
 * Whether the response gives the request's jar a cookie that it did not send. That jar will not make the same request
 * again, so the entry could only serve another one, with a page that was made for this one's session.
 */
function changesJar({ hop, headers }: HopHead): boolean {
  if (hop.settings.values.cookieJar === undefined) return false;
  const sent = valueIn(hop.headers, 'cookie')?.split('; ') ?? [];
  return headers.getSetCookie().some((cookie) => !sent.includes(cookie.split(';', 1)[0]!.trim()));
}

function storedLines({ hop, headers }: HopHead): string {
  let lines = NetHeaders.linesOf(headers).replace(NEVER_STORED_LINES, '');
  const named = [...namesIn(headers.get('connection')), ...hop.settings.values.sensitiveHeaders];
  const others = named.filter((name) => !NEVER_STORED.has(name) && headers.has(name));
  if (others.length > 0) lines = lines.replace(linesNamed(others), '');
  return headers.has('date') ? lines : `${lines}date: ${new Date().toUTCString()}\r\n`;
}

/** Finds the header lines of these names. */
function linesNamed(names: readonly string[]): RegExp {
  const escaped = names.map((name) => name.replace(/[^\w-]/g, '\\$&'));
  return new RegExp(`\\n(?:${escaped.join('|')}):[^\\r]*\\r`, 'gi');
}

function recordOf(
  head: HopHead,
  lines: string,
  directives: Directives,
  address: string | undefined,
  bodyId: number | undefined,
): ResponseRecord {
  const vary = varyOf(head.headers);
  return {
    status: head.status,
    statusText: head.statusText,
    headers: lines,
    httpVersion: head.httpVersion,
    address,
    receivedAtMs: Date.now(),
    delayMs: Math.round(head.headAtMs - head.sentAtMs),
    isPublic: isPublic(head.status, directives),
    vary,
    selection: selectionOf(head.hop.headers, vary),
    bodyId,
  };
}
