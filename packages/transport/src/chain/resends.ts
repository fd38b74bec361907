import type { Hop, Loss } from '../hop.js';
import { isRepeatable } from './retry-policy.js';

/**
 * How often one hop is resent to a server that is serving others. A server that closes each connection after one
 * request turns all the other waiting requests away each time, so the last of them needs many resends.
 */
const MAX_RESENDS = 32;

/**
 * The hop to send again at once, after it was lost or got a 421; `undefined` if that is unsafe or useless.
 * Such a resend is no retry: it has no backoff, and `retries` does not count it.
 */
export function resentHop(hop: Hop, why: Loss | 'misdirected', resendsSoFar: number): Hop | undefined {
  if (hop.body?.spent || resendsSoFar >= MAX_RESENDS) return undefined;
  switch (why) {
    case 'unsent':
      return hop;
    case 'refused':
      // Once, for a server that was restarting. One that refuses everything is left to the retries.
      return resendsSoFar === 0 && hop.attempt === 0 ? hop : undefined;
    case 'stale':
      return isRepeatable(hop) && !hop.newConnection ? { ...hop, newConnection: true } : undefined;
    case 'misdirected':
      return hop.newConnection || hop.settings.values.network ? undefined : { ...hop, newConnection: true };
    case 'http1-required':
      return hop.http1Only ? undefined : { ...hop, http1Only: true };
    case 'http2-unreadable':
      return isRepeatable(hop) && !hop.http1Only ? { ...hop, http1Only: true } : undefined;
  }
}
