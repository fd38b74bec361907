import { isIP } from 'node:net';
import { ipaddr } from '#ipaddr';
import { bareHost, portOf } from '../request/target.js';

/**
 * Whether a `NO_PROXY` list covers a URL. Entries are parted by commas or spaces: `*`, a domain (with its
 * subdomains), an address or a CIDR range. A domain or an address may have a port.
 */
export function bypassesProxy(list: string, url: URL): boolean {
  const host = bareHost(url).replace(/\.$/, '');
  return list
    .toLowerCase()
    .split(/[\s,]+/)
    .some((entry) => {
      const [, name = entry, port] = /^(\[.*\]|[^:]*):(\d+)$/.exec(entry) ?? [];
      return (port === undefined || Number(port) === portOf(url)) && covers(name.replace(/[[\]]/g, ''), host);
    });
}

function covers(pattern: string, host: string): boolean {
  if (pattern === '*') return true;
  if (isIP(host) === 0) {
    const domain = pattern.replace(/^\*?\.|\.$/g, '');
    return domain !== '' && (host === domain || host.endsWith(`.${domain}`));
  }
  const address = ipaddr.process(host);
  if (isIP(pattern) !== 0) return ipaddr.process(pattern).toString() === address.toString();
  if (!ipaddr.isValidCIDR(pattern)) return false;
  const [network, bits] = ipaddr.parseCIDR(pattern);
  return network.kind() === address.kind() && address.match(network, bits);
}
