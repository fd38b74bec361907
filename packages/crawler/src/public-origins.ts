import {
  type FetcherConfig,
  isPrivateHost,
  type NetEvent,
  type RequestOptions,
  type ResponseInfo,
} from '@netweir/scheduler';

/** The options of a `Fetcher` that say what is private, and whether that matters. */
export type AddressConfig = Pick<FetcherConfig, 'privateAddresses' | 'classifyAddress'>;

/** Behind a proxy that resolves names, literals and `localhost` are still refused, and the rest is up to the proxy. */
const PUBLIC_ONLY = { privateAddresses: 'deny', trustProxy: true } as const;

/**
 * Keeps a public site from sending us to private addresses. The transport sees to that within one chain of redirects;
 * this does it for the new requests that a page, a style sheet or a sitemap leads to.
 */
export class PublicOrigins {
  readonly #config: AddressConfig;
  /** An origin stays here, so one whose name later resolves to a private address is refused. */
  readonly #public = new Set<string>();
  #lastPrivateAddress: string | undefined;

  constructor(config: AddressConfig = {}) {
    this.#config = config;
  }

  /** Must hear the events of every request. */
  observe(event: NetEvent): void {
    if (event.type === 'headers' || event.type === 'redirected') this.learn(event.response);
  }

  /** In place of `observe`: must be given every response, redirects included. */
  learn({ url, remoteAddress }: ResponseInfo): void {
    if (remoteAddress !== undefined && remoteAddress === this.#lastPrivateAddress) return;
    const { origin, hostname } = new URL(url);
    if (this.#public.has(origin)) return;
    if (isPrivateHost(remoteAddress ?? hostname, this.#config.classifyAddress))
      this.#lastPrivateAddress = remoteAddress;
    else this.#public.add(origin);
  }

  has(origin: string): boolean {
    return this.#public.has(origin);
  }

  /** For an origin that an earlier run or another process found to be public. */
  add(origin: string): void {
    this.#public.add(origin);
  }

  /** For a request to `url` that the answer from `from` led to. Empty unless either is on a public origin. */
  guard(url: string, from = url): Pick<RequestOptions, 'privateAddresses' | 'trustProxy'> {
    if (this.#public.size === 0 || this.#config.privateAddresses === 'allow') return {};
    return [url, from].some((each) => this.#public.has(new URL(each).origin)) ? PUBLIC_ONLY : {};
  }
}
