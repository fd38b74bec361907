import type { NetError, NetHeaders, ResponseInfo } from '@netweir/core';
import { isTransientError, retryAfterMs } from '@netweir/scheduler/internal';

/** A longer `Retry-After` is checked by a probe this often, as it may speak for one page only. */
const LONGEST_RETRY_AFTER_MS = 60_000;
const CACHE_STATUS_HEADERS = ['cache-status', 'x-cache', 'x-cache-status', 'cf-cache-status'];

/** How one request ended. Redirects are not followed. */
export interface Answer<Body = unknown> {
  head?: ResponseInfo;
  body?: Body;
  error?: NetError;
  ms: number;
}

/** Whether a firewall answered in the site's place, with a test for browsers. */
export function isChallenge(headers: NetHeaders): boolean {
  return headers.has('cf-mitigated') || headers.has('x-amzn-waf-action');
}

/** Whether the server asks for fewer requests. */
export function isRefusal({ head }: Answer): boolean {
  return head?.status === 429 || head?.status === 503;
}

/** Whether the server took the request, and then too long. */
export function isTimeout({ error }: Answer): boolean {
  return /^(?:HEADERS|IDLE|TOTAL)_TIMEOUT$/.test(error?.code ?? '');
}

/** Whether an answer may say more about the moment than about the URL. */
export function isFault({ head, error }: Answer): boolean {
  if (head && isChallenge(head.headers)) return false;
  if (head && head.status >= 400) return head.status >= 500 || head.status === 429 || head.status === 408;
  return (
    error !== undefined && (isTransientError(error) || /^(?:DNS|TLS|PROXY|\w+_TIMEOUT)$/.test(error.code))
  );
}

/** Whether a cache on the way says that it answered, as it may while the site behind it is down. */
export function isFromCache({ head }: Answer): boolean {
  const says = (name: string): boolean => /hit|stale|updating/i.test(head?.headers.get(name) ?? '');
  return head !== undefined && (head.headers.has('age') || CACHE_STATUS_HEADERS.some(says));
}

/** Whether the answer asks for a pause too long to impose on an origin without a look at another page. */
export function asksLongPause({ head }: Answer): boolean {
  return head !== undefined && retryAfterMs(head.status, head.headers) > LONGEST_RETRY_AFTER_MS;
}

/** How long the answer asks to be left alone; 0 if it does not say. */
export function askedPauseMs({ head }: Answer): number {
  return head ? Math.min(retryAfterMs(head.status, head.headers), LONGEST_RETRY_AFTER_MS) : 0;
}
