import { excerpt, NetError } from './net-error.js';

/** `null` removes a header that a lower layer set; `undefined` leaves it alone. */
export type HeaderValue = string | number | readonly string[] | null | undefined;

/** A record, or `[name, value]` pairs such as a `Headers`, a `NetHeaders` or a `Map`. */
export type HeadersInput = Readonly<Record<string, HeaderValue>> | Iterable<readonly [string, HeaderValue]>;

/** Headers by lower-case name. It remembers how the names were written, as HTTP/1.1 sends them so. */
export class HeaderLayer extends Map<string, string | null> {
  /** By lower-case name, the names that were written with capitals. */
  spellings: Map<string, string> | undefined;

  /** The `[name, value]` pairs, with the names as they were written. */
  spelled(): [string, string | null][] {
    return [...this].map(([name, value]) => [this.spellings?.get(name) ?? name, value]);
  }
}

/**
 * Lays sets of headers over one another, by name in any letter case. Names come out lower-case, and repeats
 * within one set are joined. Removals (`null`) are kept, so the result can go over further defaults.
 */
export function layerHeaders(...layers: (HeadersInput | undefined)[]): HeaderLayer {
  const merged = new HeaderLayer();
  for (const layer of layers) {
    if (layer == null) continue;
    const seen = new Set<string>();
    const spellings = layer instanceof Map ? (layer as HeaderLayer).spellings : undefined;
    for (const entry of Symbol.iterator in layer ? layer : Object.entries(layer)) {
      if (!Array.isArray(entry) || typeof entry[0] !== 'string') {
        throw new NetError('INVALID_REQUEST', '`headers` must be a record or a list of [name, value] pairs');
      }
      const [name, value] = entry as [string, HeaderValue];
      if (value === undefined) continue;
      const key = name.toLowerCase();
      const before = seen.has(key) ? merged.get(key) : null;
      merged.set(key, value === null ? null : join(key, before == null ? value : [before, value].flat()));
      seen.add(key);
      const spelling = spellings?.get(key) ?? name;
      if (spelling !== key) (merged.spellings ??= new Map()).set(key, spelling);
    }
  }
  return merged;
}

const removals = new WeakMap<object, string[]>();

/** `overrides` over `defaults`, by name in any letter case; `null` removes one. Names come out lower-case. */
export function mergeHeaders(defaults?: HeadersInput, overrides?: HeadersInput): Record<string, string> {
  const layer = layerHeaders(defaults, overrides);
  const removed: string[] = [];
  for (const [name, value] of layer) if (value === null) removed.push(name);
  for (const name of removed) layer.delete(name);
  const merged = Object.fromEntries(layer) as Record<string, string>;
  if (removed.length > 0) removals.set(merged, removed);
  return merged;
}

/** The names that `mergeHeaders` left out of this result of its own, because they were `null`. */
export function removedFrom(merged: HeadersInput | undefined): readonly string[] {
  return removals.get(merged as object) ?? [];
}

function join(name: string, value: unknown): string {
  if (typeof value === 'string' || typeof value === 'number') return String(value);
  if (Array.isArray(value))
    return value.map((part) => join(name, part)).join(name === 'cookie' ? '; ' : ', ');
  throw new NetError('INVALID_REQUEST', `The header "${excerpt(name)}" must be a string or a number`);
}
