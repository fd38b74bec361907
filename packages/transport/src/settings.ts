import { lookup } from 'node:dns';
import { type HeadersInput, layerHeaders } from '@netweir/core';
import { classifyAddress } from './connect/address-guard.js';
import { parseProxy } from './connect/proxy-choice.js';
import { type TlsOptions, TlsProfile } from './connect/tls-profile.js';
import { identityOf } from './identity.js';
import { TRANSPORT_RULES, type TransportOptions } from './options.js';
import { RequestHeaders } from './request/request-headers.js';

type Unset = 'proxy' | 'cookieJar' | 'tls';
type Plain = Omit<TransportOptions, 'headers' | 'userAgent'>;
type Values = { readonly [Name in Exclude<keyof Plain, Unset>]-?: NonNullable<Plain[Name]> } & Pick<
  Plain,
  Unset
>;

const DEFAULTS: Values = {
  keepAlive: true,
  http2: true,
  decode: true,
  connectTimeoutMs: 10_000,
  headersTimeoutMs: 60_000,
  idleTimeoutMs: 15_000,
  redirect: 'follow',
  maxRedirects: 20,
  sensitiveHeaders: [],
  proxy: undefined,
  cookieJar: undefined,
  redirectCookies: false,
  privateAddresses: 'deny-redirect',
  classifyAddress,
  trustProxy: false,
  tls: undefined,
  lookup,
};

const SETTING_NAMES: ReadonlySet<string> = new Set(Object.keys(TRANSPORT_RULES));

/** Checked options with their defaults filled in. Immutable, so that any number of requests share one. */
export class Settings {
  static readonly defaults = new Settings(DEFAULTS, new Map(), '');

  readonly values: Values;
  readonly headers: RequestHeaders;
  readonly tls: TlsProfile;
  /** Equal for settings whose connections are interchangeable. */
  readonly connectionKey: string;
  /** How these differ from the settings that they were derived from, unambiguously. */
  readonly difference: string;
  readonly #layered: ReadonlyMap<string, string | null>;
  #lastDerived: WeakRef<Settings> | undefined;

  private constructor(values: Values, layered: ReadonlyMap<string, string | null>, difference: string) {
    const { proxy } = values;
    if (typeof proxy === 'string' || proxy instanceof URL) parseProxy(proxy, '`proxy`');
    this.values = values;
    this.difference = difference;
    this.#layered = layered;
    this.headers = new RequestHeaders(layered, values.decode);
    this.tls = TlsProfile.of(values.tls);
    const resolver = values.lookup === lookup ? '' : identityOf(values.lookup);
    this.connectionKey =
      this.tls.key === '' && resolver === '' && values.http2
        ? ''
        : ` ${this.tls.key} ${resolver} ${values.http2}`;
  }

  /**
   * These settings under `options`, whose values have been checked; other properties are ignored.
   * `implied` headers go over these settings' and under the options' own. Gives `this` if nothing changes.
   */
  derive(options: TransportOptions, implied?: HeadersInput): Settings {
    let changes: Record<string, unknown> | undefined;
    const differences: string[] = [];
    for (const name in options) {
      if (!SETTING_NAMES.has(name) || name === 'headers' || name === 'userAgent') continue;
      const value = options[name as keyof Values];
      const before = this.values[name as keyof Values];
      if (value === undefined || value === before) continue;
      const print = fingerprint(name, value);
      if (print === fingerprint(name, before)) continue;
      (changes ??= {})[name] = value instanceof URL ? value.href : value;
      differences.push(`${name}=${print}`);
    }
    const { headers, userAgent } = options;
    let layer: Map<string, string | null> | undefined;
    if (headers !== undefined || userAgent !== undefined || implied !== undefined) {
      layer = layerHeaders(
        implied,
        userAgent === undefined ? undefined : { 'user-agent': userAgent },
        headers,
      );
      for (const header of layer) {
        if (this.#layered.get(header[0]) !== header[1]) differences.push(JSON.stringify(header));
      }
    }
    if (differences.length === 0) return this;
    const difference = `${differences.sort().join('\n')}\n`;
    // Runs of requests with the same options are the common case, and then share one object.
    const last = this.#lastDerived?.deref();
    if (last?.difference === difference) return last;
    const layered = layer ? new Map([...this.#layered, ...layer]) : this.#layered;
    const derived = new Settings({ ...this.values, ...changes }, layered, difference);
    this.#lastDerived = new WeakRef(derived);
    return derived;
  }
}

/** One line that is equal for two values of an option only if they mean the same. */
function fingerprint(name: string, value: unknown): string {
  if (name === 'tls') return TlsProfile.of(value as TlsOptions | undefined).key;
  if (typeof value === 'string' || Array.isArray(value) || value instanceof URL) return JSON.stringify(value);
  return Object(value) === value ? identityOf(value as object) : String(value);
}
