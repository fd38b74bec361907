import { excerpt, NetError } from '@netweir/core/internal';
import { canonicalQuery, isUnreserved, isUnreservedCode } from './canonical-query.js';
import { sortSmall } from './sort-small.js';
import { splitUrl } from './split-url.js';

type Scalar = string | number | boolean | bigint;

/** An array repeats the key. `null` and `[]` remove it; `undefined` leaves it alone. */
export type ParamValue = Scalar | readonly Scalar[] | null | undefined;

/** A record, or `[key, value]` pairs such as a `URLSearchParams` or a `Map`. */
export type Params = Readonly<Record<string, ParamValue>> | Iterable<readonly [string, ParamValue]>;

type Values = Readonly<Record<string, unknown>>;

const ASCII_ESCAPES = Array.from(
  { length: 0x80 },
  (_, code) => `%${code.toString(16).toUpperCase().padStart(2, '0')}`,
);

/**
 * `url` with `params` in place of every value that their keys had, appended in the order of the keys. All other
 * pairs, and the fragment, stay exactly as they were written, so a signed URL stays valid.
 */
export function buildUrl(url: string | URL, params?: Params): string {
  const { resource, query, fragment } = splitUrl(url);
  return resource + withParams(query, params) + fragment;
}

/** Takes and returns a query with its `?`, or an empty string. */
export function withParams(query: string, params: Params | undefined): string {
  if (params === undefined) return query;
  const values = toRecord(params);
  const keys = Object.keys(values);
  if (keys.length === 0) return query;
  const escapedNames: string[] = [];
  let added = '';
  for (const key of sortSmall(keys, byCodeUnits)) {
    const value = values[key];
    if (value === undefined) continue;
    const name = encode(key);
    if (name.length > key.length) escapedNames.push(name);
    if (Array.isArray(value)) for (const item of value) added = append(added, name, encodeValue(key, item));
    else if (value !== null) added = append(added, name, encodeValue(key, value));
  }
  const kept = query.length > 1 ? without(query, values, escapedNames) : query;
  if (added === '') return kept;
  if (kept.length <= 1) return `?${added}`;
  return kept.endsWith('&') ? kept + added : `${kept}&${added}`;
}

function append(pairs: string, name: string, value: string): string {
  return pairs === '' ? name + '=' + value : pairs + '&' + name + '=' + value;
}

/**
 * The query less the pairs whose key, in any spelling, is given in `values`. `escapedNames` are those of its keys that
 * need escapes, encoded; the others can be looked up as they are.
 */
function without(query: string, values: Values, escapedNames: readonly string[]): string {
  let escaped: Set<string> | undefined;
  let kept = '';
  for (let start = 1, end; start <= query.length; start = end + 1) {
    end = query.indexOf('&', start);
    if (end < 0) end = query.length;
    const pair = query.slice(start, end);
    const equalsAt = pair.indexOf('=');
    const key = equalsAt < 0 ? pair : pair.slice(0, equalsAt);
    const name = isUnreserved(key) ? key : canonicalQuery(key);
    const isGiven = name.includes('%')
      ? (escaped ??= new Set(escapedNames)).has(name)
      : Object.hasOwn(values, name) && values[name] !== undefined;
    if (isGiven && pair !== '') continue;
    kept += (kept === '' ? '?' : '&') + pair;
  }
  return kept;
}

/** `<` on strings is a call into the runtime. */
function byCodeUnits(a: string, b: string): number {
  const shared = Math.min(a.length, b.length);
  for (let at = 0; at < shared; at++) {
    const difference = a.charCodeAt(at) - b.charCodeAt(at);
    if (difference !== 0) return difference;
  }
  return a.length - b.length;
}

function toRecord(params: Params): Values {
  if (typeof params !== 'object' || params === null) throw notParams();
  if (!(Symbol.iterator in params)) return params;
  const values = Object.create(null) as Record<string, unknown[]>;
  for (const entry of params) {
    if (!Array.isArray(entry) || typeof entry[0] !== 'string') throw notParams();
    const [key, value] = entry as [string, ParamValue];
    if (value === undefined) continue;
    const list = (values[key] ??= []);
    if (value !== null) for (const item of [value].flat()) list.push(item);
  }
  return values;
}

function notParams(): NetError {
  return new NetError('INVALID_REQUEST', '`params` must be a record or a list of [key, value] pairs');
}

function encodeValue(key: string, value: unknown): string {
  if (typeof value === 'string') return encode(value);
  if (typeof value === 'number' || typeof value === 'boolean' || typeof value === 'bigint') {
    return encode(String(value));
  }
  throw new NetError(
    'INVALID_REQUEST',
    `The param "${excerpt(key)}" must be a string, a number, a boolean or an array of those`,
  );
}

/** The spelling of `canonicalQuery`. A lone surrogate becomes U+FFFD, as it does in any URL. */
function encode(text: string): string {
  return isUnreserved(text) ? text : escapeReserved(text);
}

/** ASCII is escaped here: `encodeURIComponent` is a call into the runtime, and leaves `!'()*`. */
function escapeReserved(text: string): string {
  let escaped = '';
  for (let start = 0, end = 0; start < text.length; start = ++end) {
    let isAscii = true;
    for (; end < text.length; end++) {
      const code = text.charCodeAt(end);
      if (code >= 0x80) isAscii = false;
      else if (!isUnreservedCode(code)) break;
    }
    const run = text.slice(start, end);
    escaped += isAscii ? run : encodeURIComponent(run.toWellFormed());
    if (end < text.length) escaped += escapeAscii(text[end]!);
  }
  return escaped;
}

/** `%XX` for an ASCII character. */
export function escapeAscii(character: string): string {
  return ASCII_ESCAPES[character.charCodeAt(0)]!;
}
