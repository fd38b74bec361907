import { isIP } from 'node:net';
import { describeCause, NetError } from '@netweir/core/internal';
import ipaddr from 'ipaddr.js';
import type { RequestChain } from '../request/request-chain.js';
import { bareHost } from '../request/target.js';

/** Is given an IP address; an IPv4-mapped one comes in its IPv4 form. */
export type AddressClassifier = (address: string) => 'public' | 'private';

const GLOBAL_UNICAST = ipaddr.parseCIDR('2000::/3');
const NAT64 = ipaddr.parseCIDR('64:ff9b::/96');

/** Public is a globally routed unicast address. Loopback, link-local, shared, reserved and the rest are private. */
export function classifyAddress(address: string): 'public' | 'private' {
  const ip = ipaddr.process(address);
  if (ip instanceof ipaddr.IPv6) {
    // On an IPv6-only network every IPv4 host has such an address.
    if (ip.match(NAT64)) return classifyAddress(ip.toByteArray().slice(12).join('.'));
    if (!ip.match(GLOBAL_UNICAST)) return 'private';
  }
  return ip.range() === 'unicast' ? 'public' : 'private';
}

/**
 * Why this hop may not go to an address, if it may not. Behind a proxy that resolves names, `address` is the
 * URL's host, and only a literal or `localhost` can be judged.
 */
export function refusalOf(chain: RequestChain, address: string): NetError | undefined {
  const { privateAddresses, classifyAddress } = chain.settings.values;
  if (privateAddresses === 'allow') return undefined;
  if (privateAddresses === 'deny-redirect' && chain.redirects.length === 0) return undefined;
  try {
    if (!isPrivateHost(address, classifyAddress)) return undefined;
    if (privateAddresses === 'deny')
      return blocked(`${address} is a private address, and \`privateAddresses\` is 'deny'`);
    if (isPrivateHost(chain.firstAddress, classifyAddress)) return undefined;
    return blocked(
      `A public address redirected to ${address}, a private one; \`privateAddresses: 'allow'\` permits that`,
    );
  } catch (cause) {
    return blocked(`\`classifyAddress\` threw: ${describeCause(cause)}`, cause);
  }
}

/** Judges an IP address or a URL's `hostname`, without a lookup. Of names, only `localhost` is known to be private. */
export function isPrivateHost(hostname: string, classify: AddressClassifier = classifyAddress): boolean {
  const host = bareHost({ hostname });
  if (isIP(host) === 0) return /(^|\.)localhost\.?$/.test(host) && isPrivateHost('127.0.0.1', classify);
  return classify(ipaddr.process(host.replace(/%.*/, '')).toString()) !== 'public';
}

function blocked(reason: string, cause?: unknown): NetError {
  return new NetError('BLOCKED', reason, { cause });
}
