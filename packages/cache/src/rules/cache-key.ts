import { hash, randomUUID } from 'node:crypto';
import { lookup as systemLookup } from 'node:dns';
import type { NetHeaders } from '@netweir/core';
import {
  chooseProxy,
  credentialsOf,
  type HeaderList,
  type Hop,
  identityOf,
  type Settings,
  TlsProfile,
  valueIn,
} from '@netweir/transport/internal';

/** Where an entry is kept. A write invalidates all the keys of a URL. */
export interface EntryKey {
  readonly url: string;
  /** Digests of all else that the answer depends on. Empty for a plain, anonymous request. */
  readonly variant: string;
}

/** Headers in whose values neither letter case nor white space has a meaning. */
const CASELESS = ['accept-encoding', 'accept-language', 'accept-charset'];
const NO_CLIENT_CERTIFICATE = { cert: undefined, key: undefined, pfx: undefined, passphrase: undefined };

const partitions = new WeakMap<Settings, string>();
let processId: string | undefined;

export function digestOf(text: string): string {
  return text === '' ? '' : hash('sha256', text).slice(0, 32);
}

/** Equal for equal keys only. */
export function idOf({ url, variant }: EntryKey): string {
  return variant === '' ? url : `${url} ${variant}`;
}

/** The key that requests without credentials use, and under which `public` responses are kept for everybody. */
export function sharedKeyOf(hop: Hop): EntryKey {
  const { url, settings, headers } = hop;
  let partition = partitions.get(settings);
  if (partition === undefined) partitions.set(settings, (partition = partitionOf(settings)));
  const host = valueIn(headers, 'host');
  const proxy = proxyOf(hop);
  const isDirect = host === undefined && proxy === undefined;
  return { url, variant: isDirect ? partition : digestOf(JSON.stringify([partition, host, proxy])) };
}

/** The key for requests with the hop's credentials. It is `shared` itself if there are none. */
export function privateKeyOf(hop: Hop, shared: EntryKey): EntryKey {
  const credentials = credentialsOf(hop);
  if (credentials === '') return shared;
  return { url: shared.url, variant: `${shared.variant} as ${digestOf(credentials)}` };
}

/** The key of a further variant, where `key` holds one for other request headers. */
export function variantKeyOf({ url, variant }: EntryKey, selection: string): EntryKey {
  return { url, variant: `${variant} for ${selection}` };
}

/** The items of a header that lists names, in lower case. */
export function namesIn(header: string | null): string[] {
  return header?.toLowerCase().match(/[^\s,]+/g) ?? [];
}

/** The names of the request headers that chose this response, sorted. Servers often forget to name `Accept-Encoding`. */
export function varyOf(headers: NetHeaders): string[] {
  const names = namesIn(headers.get('vary'));
  if (headers.has('content-encoding')) names.push('accept-encoding');
  return names.length < 2 ? names : [...new Set(names)].sort();
}

/** A digest of the request's headers of these names, as they may hold secrets (RFC 9111, section 4.1). */
export function selectionOf(headers: HeaderList, vary: readonly string[]): string {
  let text = '';
  for (const name of vary) {
    const value = valueIn(headers, name);
    text += value === undefined ? `${name}\n` : `${name}: ${normalized(name, value)}\n`;
  }
  return digestOf(text);
}

function normalized(name: string, value: string): string {
  if (CASELESS.includes(name)) return value.toLowerCase().replace(/[\t ]/g, '');
  if (!value.includes(',') || value.includes('"')) return value;
  // Lines of one header may be joined with or without a space after the comma.
  return value
    .split(',')
    .map((item) => item.trim())
    .join();
}

/**
 * The settings that can change who answers, or what the stored bytes are. A function cannot be recognized in another
 * process, so what was fetched through one serves only that same function.
 */
function partitionOf({ values }: Settings): string {
  const { tls, decode, network, lookup, proxy, beforeSend } = values;
  const functions = [network, lookup === systemLookup ? undefined : lookup, proxy, ...beforeSend].map(
    (value) => (typeof value === 'function' ? `${(processId ??= randomUUID())}${identityOf(value)}` : ''),
  );
  // A client certificate is a credential, and so no part of this.
  const trust = TlsProfile.of({ ...tls.options, ...NO_CLIENT_CERTIFICATE });
  const parts = [trust.key, decode ? '' : 'undecoded', ...functions];
  return parts.some(Boolean) ? digestOf(parts.join()) : '';
}

function proxyOf({ url, settings: { values } }: Hop): string | undefined {
  if (values.network || typeof values.proxy === 'function') return undefined;
  try {
    return chooseProxy(values.proxy, url, 0)?.href;
  } catch {
    // The request will fail with this error when it is sent.
    return 'invalid';
  }
}
