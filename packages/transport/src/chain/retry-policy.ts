import type { NetError, NetHeaders } from '@netweir/core';
import type { Hop } from '../hop.js';
import { isSafeMethod } from '../request/methods.js';
import { valueIn } from '../request/request-headers.js';
import type { ResponseHead } from '../response/response-head.js';
import type { ChainOwner, RetryOffer } from './chain-owner.js';

const FIRST_BACKOFF_MS = 200;
const LONGEST_BACKOFF_MS = 10_000;

/** The retry that could follow a response or an error, if there is one to offer. */
export function retryOffer(
  hop: Hop,
  head: ResponseHead | undefined,
  error: NetError | undefined,
  { plan, overridesRetries }: ChainOwner,
): RetryOffer | undefined {
  if (hop.attempt >= plan.retries || hop.body?.spent || error?.code === 'SHUTDOWN') return undefined;
  const advised = (head ? isTransientStatus(head.status) : isTransientError(error!)) && isRepeatable(hop);
  if (!advised && !overridesRetries) return undefined;
  const askedMs = head ? retryAfterMs(head.status, head.headers) : 0;
  if (askedMs > plan.maxRetryAfterMs) return undefined;
  return { hop, head, error, advised, delayMs: Math.max(askedMs, backoffMs(hop.attempt)) };
}

/** Whether a hop may be sent again although the server may have acted on it. */
export function isRepeatable({ method, headers }: Hop): boolean {
  if (isSafeMethod(method) || method === 'PUT' || method === 'DELETE') return true;
  return (method === 'POST' || method === 'PATCH') && Boolean(valueIn(headers, 'idempotency-key'));
}

function isTransientStatus(status: number): boolean {
  return status === 408 || status === 429 || (status >= 502 && status <= 504);
}

/** Whether another try may well succeed. */
export function isTransientError({ code, status, cause }: NetError): boolean {
  if (code === 'DNS') return (cause as NodeJS.ErrnoException | undefined)?.code === 'EAI_AGAIN';
  // A proxy that could not be reached, not one that answered.
  if (code === 'PROXY') return status === undefined && (cause as NetError | undefined)?.code === 'CONNECT';
  return code === 'CONNECT' || code === 'CONNECT_TIMEOUT' || code === 'RESET' || code === 'TRUNCATED';
}

/** 200 to 300 ms before the first retry, and twice as long before each further one. */
export function backoffMs(retriesSoFar: number): number {
  return Math.min(FIRST_BACKOFF_MS * 2 ** retriesSoFar, LONGEST_BACKOFF_MS) * (1 + Math.random() / 2);
}

/** How long a 429 or 503 asks to be left alone; 0 if it does not say. */
export function retryAfterMs(status: number, headers: NetHeaders): number {
  if (status !== 429 && status !== 503) return 0;
  const [value = ''] = headers.getAll('retry-after');
  if (/^\d+(\.\d+)?$/.test(value)) return Number(value) * 1000;
  // By the server's own clock where it gives it, so that a skew between the two does not matter.
  return Math.max(0, parseDate(value) - (parseDate(headers.get('date') ?? '') || Date.now())) || 0;
}

/** HTTP dates are in GMT, also in the one form that does not say so. */
function parseDate(text: string): number {
  if (!/\d:\d\d:\d\d/.test(text)) return NaN;
  return Date.parse(/:\d\d \d{4}$/.test(text) ? `${text} GMT` : text);
}
