import type { Hop } from './hop.js';
import { CREDENTIAL_HEADERS } from './request/credentials.js';

/**
 * Who a hop says it is: its credential headers, its sensitive ones and its client certificate. Equal for hops with
 * the same credentials, and empty for none. It holds secrets, so it must not be stored or shown.
 * `except` names a header to leave out.
 */
export function credentialsOf({ headers, settings }: Hop, except?: string): string {
  const { sensitiveHeaders, tls } = settings.values;
  const found = tls.clientCertificate ? [tls.clientCertificate] : [];
  for (let i = 0; i < headers.length; i += 2) {
    const name = headers[i]!;
    if (name !== except && (CREDENTIAL_HEADERS.includes(name) || sensitiveHeaders.includes(name)))
      found.push(`${name}: ${headers[i + 1]}`);
  }
  return found.sort().join('\n');
}
