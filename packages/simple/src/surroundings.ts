import dns from 'node:dns';
import type { Surroundings } from './protocol.js';

const PROXY_VARIABLES = ['http_proxy', 'https_proxy', 'all_proxy', 'no_proxy'];
const VARIABLES = [
  ...PROXY_VARIABLES,
  ...PROXY_VARIABLES.map((name) => name.toUpperCase()),
  'REQUEST_METHOD',
  'NODE_TLS_REJECT_UNAUTHORIZED',
];

/**
 * This thread's surroundings, unless they are still `known`. They are read at each call, and not shared by
 * `SHARE_ENV`, which misses a `process.env` that was replaced, as it is under jest.
 */
export function changedSurroundings(known: Surroundings | undefined): Surroundings | undefined {
  const { env } = process;
  const dnsOrder = dns.getDefaultResultOrder();
  if (known?.dnsOrder === dnsOrder && VARIABLES.every((name) => known.env[name] === env[name]))
    return undefined;
  return { dnsOrder, env: Object.fromEntries(VARIABLES.map((name) => [name, env[name]])) };
}

export function adoptSurroundings({ env, dnsOrder }: Surroundings): void {
  dns.setDefaultResultOrder(dnsOrder);
  for (const [name, value] of Object.entries(env)) {
    if (value === undefined) delete process.env[name];
    else process.env[name] = value;
  }
}
