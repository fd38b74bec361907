import { excerpt, type HeaderLayer, NetError } from '@netweir/core/internal';

export const TOKEN = /^[\w!#$%&'*+.^`|~-]+$/;
const VALUE = /^[\t\x20-\x7e\x80-\xff]*$/;

/** These describe one connection, which is ours to manage, so a gateway may pass them in and they are left out. */
const DROPPED = new Set([
  'connection',
  'keep-alive',
  'proxy-connection',
  'transfer-encoding',
  'expect',
  'http2-settings',
]);

const REFUSED = new Map([
  ['upgrade', 'protocol upgrades are not supported'],
  ['proxy-authorization', 'put the credentials in the `proxy` URL, so that only the proxy gets them'],
]);

/** Flat `name, value` pairs with lower-case names. */
export type HeaderList = readonly string[];

/** The headers that a request starts with: the caller's, checked, over the built-in ones. */
export class RequestHeaders {
  readonly list: HeaderList;
  /** Whether the caller sent `Connection: close`. */
  readonly close: boolean;
  /** The `Content-Length` that the caller gave, which the body must match. */
  readonly contentLength: number | undefined;
  /** By lower-case name, the names that the caller wrote with capitals. */
  readonly spellings: ReadonlyMap<string, string> | undefined;
  readonly #all: ReadonlyMap<string, string | null>;

  /** `accepted` is the default `Accept-Encoding`. */
  constructor(layered: HeaderLayer, accepted: string) {
    // A part of a compressed body cannot be decoded.
    const codings = layered.get('range') == null ? accepted : 'identity';
    const all = new Map<string, string | null>([
      ['user-agent', 'netweir'],
      ['accept', '*/*'],
      ['accept-encoding', codings],
      ...layered,
    ]);
    const list: string[] = [];
    for (const [name, value] of all) {
      if (value === null) continue;
      checkHeader(name, value);
      if (!isConnectionHeader(name)) list.push(name, trimmed(value));
    }
    const length = all.get('content-length');
    if (length != null && !/^\d{1,15}$/.test(length))
      throw badHeader('content-length', 'it is not a whole number');
    this.list = list;
    this.close = /\bclose\b/i.test(all.get('connection') ?? '');
    this.contentLength = length == null ? undefined : Number(length);
    this.spellings = layered.spellings;
    this.#all = all;
  }

  /** `null` if the caller removed it, `undefined` if nobody set it. */
  get(name: string): string | null | undefined {
    return this.#all.get(name);
  }
}

/** Whether the header is one that the transport writes by itself. */
export function isConnectionHeader(name: string): boolean {
  return DROPPED.has(name) || name === 'content-length';
}

/** A header's value without the spaces and tabs around it. */
export function trimmed(value: string): string {
  return value.replace(/^[\t ]+|(?<![\t ])[\t ]+$/g, '');
}

/** The value is never shown: it may be a secret. */
export function checkHeader(name: string, value: string): void {
  if (!TOKEN.test(name)) throw badHeader(name, 'its name is not an HTTP token');
  if (!VALUE.test(value))
    throw badHeader(name, 'its value has a line break, a control or a non-Latin-1 character');
  const refusal = REFUSED.get(name);
  if (refusal) throw badHeader(name, refusal);
}

export function valueIn(list: HeaderList, name: string): string | undefined {
  for (let i = 0; i < list.length; i += 2) if (list[i] === name) return list[i + 1];
  return undefined;
}

export function withoutHeaders(list: HeaderList, names: readonly string[]): HeaderList {
  return list.filter((_, i) => !names.includes(list[i - (i % 2)]!));
}

export function withHeader(list: HeaderList, name: string, value: string): HeaderList {
  return [...withoutHeaders(list, [name]), name, value];
}

function badHeader(name: string, why: string): NetError {
  return new NetError('INVALID_REQUEST', `The header "${excerpt(name)}" cannot be sent: ${why}`);
}
