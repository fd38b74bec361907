import {
  type HeadersInput,
  type HeaderValue,
  isPlainObject,
  layerHeaders,
  removedFrom,
} from '@netweir/core/internal';
import type { MiddlewareRequest } from '../options.js';

/**
 * The request that a middleware passed to `next`, with the headers that it meant. Both usual ways to add one lose
 * something: `mergeHeaders` drops removals and letter case, and a spread keeps an old value under another spelling.
 */
export function withMeantHeaders(given: MiddlewareRequest, passed: MiddlewareRequest): MiddlewareRequest {
  const removed = removedFrom(passed.headers);
  if ((given.headers === undefined && removed.length === 0) || passed.headers === given.headers)
    return passed;
  const before = layerHeaders(given.headers);
  const after = layerHeaders(...layersOf(passed.headers));
  for (const name of removed) before.set(name, null);
  for (const [name, value] of before) if (value === null && !after.has(name)) after.set(name, null);
  after.spellings = new Map([...(before.spellings ?? []), ...(after.spellings ?? [])]);
  return { ...passed, headers: Object.fromEntries(after.spelled()) };
}

/** Each property of a record is a layer of its own, so the later of two spellings wins. */
function layersOf(headers: HeadersInput | undefined): (HeadersInput | undefined)[] {
  if (typeof headers !== 'object' || headers === null || !isPlainObject(headers)) return [headers];
  return Object.entries(headers as Record<string, HeaderValue>).map((entry) => [entry]);
}
