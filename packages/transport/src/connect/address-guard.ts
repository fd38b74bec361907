import { describeCause, NetError } from '@netweir/core/internal';
import type { Hop } from '../hop.js';
import { bareHost } from '../request/target.js';
import { isPrivateHost } from './private-addresses.js';

/**
 * Why this hop may not go to an address, if it may not. Behind a proxy that resolves names, `address` is the
 * URL's host, and only a literal or `localhost` can be judged.
 */
export function refusalOf(hop: Hop, address: string): NetError | undefined {
  const { privateAddresses, classifyAddress } = hop.settings.values;
  if (privateAddresses === 'allow') return undefined;
  if (privateAddresses === 'deny-redirect' && hop.redirects.length === 0) return undefined;
  try {
    if (!isPrivateHost(address, classifyAddress)) return undefined;
    if (privateAddresses === 'deny')
      return blocked(`${address} is a private address, and \`privateAddresses\` is 'deny'`);
    if (isPrivateHost(hop.firstAddress!, classifyAddress)) return undefined;
    return blocked(
      `A public address redirected to ${address}, a private one; \`privateAddresses: 'allow'\` permits that`,
    );
  } catch (cause) {
    return blocked(`\`classifyAddress\` threw: ${describeCause(cause)}`, cause);
  }
}

/** As `refusalOf`, for a hop whose host name is resolved by someone else. `resolver` names them in the error. */
export function refusalOfName(hop: Hop, resolver: string): NetError | undefined {
  const { privateAddresses, trustProxy } = hop.settings.values;
  if (privateAddresses !== 'deny' || trustProxy) return refusalOf(hop, bareHost(new URL(hop.origin)));
  const reason = `${resolver} resolves names itself, so \`privateAddresses: 'deny'\` cannot be checked`;
  return blocked(`${reason}; set \`trustProxy\` if it refuses private addresses`);
}

function blocked(reason: string, cause?: unknown): NetError {
  return new NetError('BLOCKED', reason, { cause });
}
