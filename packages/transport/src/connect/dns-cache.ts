import type { LookupAddress } from 'node:dns';
import { closeSync, openSync } from 'node:fs';
import { devNull } from 'node:os';
import { isIP, type LookupFunction } from 'node:net';
import { describeCause, NetError, setTimeout } from '@netweir/core/internal';
import { identityOf } from '../identity.js';
import { isOutOfDescriptors } from './connection-limit.js';

const CACHE_MS = 10_000;

/** Merges the lookups for one host, and keeps an answer briefly. A failure is not kept. */
export class DnsCache {
  readonly #answers = new Map<string, Promise<string[]>>();

  /** At least one address, in the resolver's order. */
  resolve(host: string, lookup: LookupFunction): Promise<string[]> {
    if (isIP(host) !== 0) return Promise.resolve([host]);
    const key = `${identityOf(lookup)} ${host}`;
    const known = this.#answers.get(key);
    if (known) return known;
    const answer = ask(host, lookup);
    const forget = (): void => {
      if (this.#answers.get(key) === answer) this.#answers.delete(key);
    };
    this.#answers.set(key, answer);
    setTimeout(forget, CACHE_MS).unref();
    answer.catch(forget);
    return answer;
  }
}

async function ask(host: string, lookup: LookupFunction): Promise<string[]> {
  try {
    const found = await new Promise<string | LookupAddress[]>((resolve, reject) => {
      lookup(host, { all: true }, (error, addresses) => (error ? reject(error) : resolve(addresses)));
    });
    const addresses = typeof found === 'string' ? [found] : found.map(({ address }) => address);
    if (addresses.length === 0 || !addresses.every(isIP)) throw new Error('`lookup` gave no IP address');
    return addresses;
  } catch (error) {
    const cause = lackOfDescriptors() ?? error;
    throw new NetError('DNS', `Could not resolve ${host}: ${describeCause(cause)}`, { cause });
  }
}

/** With no file descriptor to be had, the system's resolver says that the name does not exist. This tells the truth. */
function lackOfDescriptors(): unknown {
  try {
    closeSync(openSync(devNull, 'r'));
    return undefined;
  } catch (error) {
    return isOutOfDescriptors(error) ? error : undefined;
  }
}
