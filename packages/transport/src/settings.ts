import { lookup } from 'node:dns';
import { HeaderLayer, type HeadersInput, layerHeaders } from '@netweir/core/internal';
import { classifyAddress } from './connect/private-addresses.js';
import { parseProxy, type ProxyOption } from './connect/proxy-choice.js';
import { type TlsOptions, TlsProfile } from './connect/tls-profile.js';
import { identityOf } from './identity.js';
import { TRANSPORT_RULES, type TransportOptions } from './options.js';
import type { CookieJarLike } from './request/cookie-jar.js';
import { RequestHeaders } from './request/request-headers.js';
import type { BeforeSend } from './request/sending-hop.js';
import { ACCEPTED_CODINGS } from './response/decoding.js';

/** The options whose value is kept in another form than it is given in, or has no default. */
interface Resolved extends Pick<TransportOptions, 'network' | 'referrerPolicy'> {
  readonly proxy: Exclude<ProxyOption, URL> | undefined;
  readonly cookieJar: CookieJarLike | undefined;
  readonly referrer: string | undefined;
  readonly tls: TlsProfile;
  /** The client's hook, then the request's. */
  readonly beforeSend: readonly BeforeSend[];
}
type Plain = Omit<TransportOptions, 'headers' | 'userAgent' | keyof Resolved>;
type Values = { readonly [Name in keyof Plain]-?: NonNullable<Plain[Name]> } & Resolved;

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
  referrer: undefined,
  referrerPolicy: undefined,
  proxy: undefined,
  cookieJar: undefined,
  redirectCookies: false,
  privateAddresses: 'deny-redirect',
  classifyAddress,
  trustProxy: false,
  tls: TlsProfile.of(),
  lookup,
  beforeSend: [],
  network: undefined,
};

const VALUE_NAMES: ReadonlySet<string> = new Set(
  Object.keys(TRANSPORT_RULES).filter((name) => name in DEFAULTS),
);

/**
 * Checked options with their defaults filled in. They are copies, so what the caller changes later does not count.
 * Immutable, so that any number of requests share one.
 */
export class Settings {
  static readonly defaults = new Settings(DEFAULTS, new HeaderLayer(), '');

  readonly values: Values;
  readonly headers: RequestHeaders;
  /** Equal for settings whose connections are interchangeable. */
  readonly connectionKey: string;
  /** How these differ from the settings that they were derived from, unambiguously. */
  readonly difference: string;
  readonly #layered: HeaderLayer;
  #lastDerived: { readonly spelt: string; readonly settings: WeakRef<Settings> } | undefined;

  private constructor(values: Values, layered: HeaderLayer, difference: string) {
    if (typeof values.proxy === 'string') parseProxy(values.proxy, '`proxy`');
    this.values = values;
    this.difference = difference;
    this.#layered = layered;
    // `fetch` undoes content codings without saying so. Only with gzip can that be seen from the bytes.
    const codings = !values.decode ? 'identity' : values.network ? 'gzip' : ACCEPTED_CODINGS;
    this.headers = new RequestHeaders(layered, codings);
    const resolver = values.lookup === lookup ? '' : identityOf(values.lookup);
    this.connectionKey =
      values.tls.key === '' && resolver === '' && values.http2
        ? ''
        : ` ${values.tls.key} ${resolver} ${values.http2}`;
  }

  /**
   * These settings under `options`, whose values have been checked; other properties are ignored.
   * `implied` headers go over these settings' and under the options' own. Gives `this` if nothing changes.
   */
  derive(options: TransportOptions, implied?: HeadersInput): Settings {
    let changes: Record<string, unknown> | undefined;
    const differences: string[] = [];
    for (const name in options) {
      if (!VALUE_NAMES.has(name)) continue;
      const given = options[name as keyof Values];
      const before = this.values[name as keyof Values];
      if (given === undefined || given === before) continue;
      const value = resolve(name, given, this.values);
      const print = fingerprint(value);
      if (print === fingerprint(before)) continue;
      (changes ??= {})[name] = value;
      differences.push(`${name}=${print}`);
    }
    const { headers, userAgent } = options;
    let layer: HeaderLayer | undefined;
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
    const spelt = layer?.spellings ? [...layer.spellings.values()].join() : '';
    const last = this.#lastDerived?.spelt === spelt ? this.#lastDerived.settings.deref() : undefined;
    if (last?.difference === difference) return last;
    const layered = layer ? layerHeaders(this.#layered, layer) : this.#layered;
    const derived = new Settings(changes ? { ...this.values, ...changes } : this.values, layered, difference);
    this.#lastDerived = { spelt, settings: new WeakRef(derived) };
    return derived;
  }
}

/** An option's value as it is kept. Those that protect a request add to the client's, and never replace them. */
function resolve(name: string, given: unknown, base: Values): unknown {
  switch (name) {
    case 'tls':
      return TlsProfile.of(given as TlsOptions);
    case 'sensitiveHeaders':
      return [...new Set([...base.sensitiveHeaders, ...(given as string[]).map((one) => one.toLowerCase())])];
    case 'beforeSend':
      return [...new Set([...base.beforeSend, given])];
    case 'cookieJar':
      return given || undefined;
    default:
      return given instanceof URL ? given.href : given;
  }
}

/** One line that is equal for two values of an option only if they mean the same. */
function fingerprint(value: unknown): string {
  if (value instanceof TlsProfile) return value.key;
  if (typeof value === 'string') return JSON.stringify(value);
  if (Array.isArray(value)) return `[${value.map(fingerprint).join()}]`;
  return Object(value) === value ? identityOf(value as object) : String(value);
}
