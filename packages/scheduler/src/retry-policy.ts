import type { NetError, NetHeaders } from '@netweir/core';

const FIRST_BACKOFF_MS = 200;
const LONGEST_BACKOFF_MS = 10_000;

export function isPassingStatus(status: number): boolean {
  return status === 408 || status === 429 || (status >= 502 && status <= 504);
}

/** Whether another try may well succeed. */
export function isPassingError({ code, status, cause }: NetError): boolean {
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
