import type { Hop } from './hop.js';
import { CREDENTIAL_HEADERS } from './request/credentials.js';

/**
 * APIs tell their callers apart by headers that hold a name or a secret, such as `X-Tenant-Id` and `Private-Token`, and
 * seldom say so in `Vary`. An `Idempotency-Key` names a request, not a caller.
 */
const NAMES_A_CALLER = new RegExp(
  [
    'tenant|organi[sz]ation|account|customer|workspace|project|session|user(?!-agent)',
    'auth|token|secret|password|credential|jwt|client[-_]?id',
    '(?<![a-z])org(id)?(?![a-z])',
    '(?<!idempotency[-_]?)key(?![a-z])',
  ].join('|'),
);

/**
 * Who a hop says it is: the headers that are credentials or name a caller, and its client certificate. Equal for hops with
 * the same credentials, and empty for none. It holds secrets, so it must not be stored or shown.
 * `except` names a header to leave out.
 */
export function credentialsOf({ headers, settings }: Hop, except?: string): string {
  const { sensitiveHeaders, tls } = settings.values;
  const found = tls.clientCertificate ? [tls.clientCertificate] : [];
  for (let i = 0; i < headers.length; i += 2) {
    const name = headers[i]!;
    if (name === except) continue;
    if (CREDENTIAL_HEADERS.includes(name) || sensitiveHeaders.includes(name) || NAMES_A_CALLER.test(name))
      found.push(`${name}: ${headers[i + 1]}`);
  }
  return found.sort().join('\n');
}
