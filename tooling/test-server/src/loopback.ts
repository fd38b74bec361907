import type { LookupAddress, LookupOptions } from 'node:dns';
import { isIPv4 } from 'node:net';

/** The loopback address that `host` stands for, without asking DNS. Undefined for every other host. */
export function loopbackAddress(host: string): string | undefined {
  if (/^(localhost|.+\.netweir\.test)\.?$/i.test(host)) return '127.0.0.1';
  if (host === '::1' || host === '[::1]') return '::1';
  return isIPv4(host) && host.startsWith('127.') ? host : undefined;
}

type LookupCallback = (
  error: NodeJS.ErrnoException | null,
  address: string | LookupAddress[],
  family?: number,
) => void;

/** A `dns.lookup` that knows `*.netweir.test`, localhost and loopback literals. The rest is ENOTFOUND. */
export function loopbackLookup(
  hostname: string,
  ...rest: [LookupCallback] | [LookupOptions | number, LookupCallback]
): void {
  const [options, callback] = rest.length === 1 ? [0, rest[0]] : rest;
  const address = loopbackAddress(hostname);
  process.nextTick(() => {
    if (address === undefined) {
      const details = { code: 'ENOTFOUND', syscall: 'getaddrinfo', hostname };
      return callback(Object.assign(new Error(`getaddrinfo ENOTFOUND ${hostname}`), details), []);
    }
    const family = isIPv4(address) ? 4 : 6;
    if (typeof options === 'object' && options.all) callback(null, [{ address, family }]);
    else callback(null, address, family);
  });
}
