import { isIP } from 'node:net';
import { ipaddr } from '#ipaddr';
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

/** Judges an IP address or a URL's `hostname`, without a lookup. Of names, only `localhost` is known to be private. */
export function isPrivateHost(hostname: string, classify: AddressClassifier = classifyAddress): boolean {
  const host = bareHost({ hostname });
  if (isIP(host) === 0) return /(^|\.)localhost\.?$/.test(host) && isPrivateHost('127.0.0.1', classify);
  return classify(ipaddr.process(host.replace(/%.*/, '')).toString()) !== 'public';
}
