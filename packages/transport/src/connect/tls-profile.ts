import { createHash } from 'node:crypto';
import { isIP } from 'node:net';
import tls, { createSecureContext, type SecureContext, type SecureContextOptions } from 'node:tls';
import { checkOptions, is, oneOf, type OptionRules, toNetError } from '@netweir/core/internal';

/** As in `tls.connect`. */
export interface TlsOptions extends Pick<
  SecureContextOptions,
  'ca' | 'cert' | 'key' | 'pfx' | 'passphrase' | 'minVersion' | 'ciphers' | 'secureOptions'
> {
  /** The name to ask for and to verify, in place of the URL's host. A redirect to another host drops it. */
  readonly servername?: string | undefined;
  /** False accepts any certificate, and so any eavesdropper. Default true. */
  readonly rejectUnauthorized?: boolean | undefined;
}

const pem = {
  expected: 'a string, a Buffer or an array',
  test: (value: unknown) => is.string.test(value) || is.object.test(value),
};

const RULES: OptionRules<TlsOptions> = {
  ca: pem,
  cert: pem,
  key: pem,
  pfx: pem,
  passphrase: is.string,
  minVersion: oneOf('TLSv1', 'TLSv1.1', 'TLSv1.2', 'TLSv1.3'),
  ciphers: is.string,
  secureOptions: { expected: 'SSL_OP_ flags of crypto.constants', test: Number.isSafeInteger },
  servername: {
    expected: 'a host name',
    test: (value) => typeof value === 'string' && /^[\w.-]+$/.test(value) && isIP(value) === 0,
  },
  rejectUnauthorized: is.boolean,
};

const NAMES = Object.keys(RULES) as (keyof TlsOptions)[];
const NONE: TlsOptions = {};
/** Spares the hashing when the same object is given again with the same contents. */
const profiles = new WeakMap<TlsOptions, TlsProfile>();

/** A copy of TLS options, with a key that is equal for equal contents, so that they share connections. */
export class TlsProfile {
  /** Empty for the defaults. */
  readonly key: string;
  /** A digest of the client certificate; empty without one. */
  readonly clientCertificate: string;
  readonly rejectUnauthorized: boolean | undefined;
  /** The copy, which is frozen. */
  readonly options: TlsOptions;
  #context: SecureContext | undefined;
  /** The default authorities that `#context` was made with. */
  #authorities: object | undefined;
  #anonymous: TlsProfile | undefined;

  static of(options: TlsOptions = NONE): TlsProfile {
    checkOptions(options, RULES);
    const known = profiles.get(options);
    if (known && NAMES.every((name) => isSame(known.options[name], options[name]))) return known;
    const profile = new TlsProfile(options);
    profiles.set(options, profile);
    return profile;
  }

  private constructor(options: TlsOptions) {
    // By name, so that an inherited option counts too.
    const given = NAMES.map((name) => [name, copyOf(options[name])]).filter(
      ([, value]) => value !== undefined,
    );
    this.options = Object.freeze(Object.fromEntries(given) as TlsOptions);
    profiles.set(this.options, this);
    const { cert, pfx, rejectUnauthorized } = this.options;
    this.rejectUnauthorized = rejectUnauthorized;
    this.key = given.length === 0 ? '' : digestOf(given);
    this.clientCertificate = (cert ?? pfx) === undefined ? '' : digestOf([cert, pfx]);
  }

  /**
   * The process's default authorities, if this profile trusts them and Node lets them change.
   * It is another object after each `tls.setDefaultCACertificates()`.
   */
  get defaultAuthorities(): object | undefined {
    if (this.options.ca || !('setDefaultCACertificates' in tls)) return undefined;
    return (tls as unknown as { getCACertificates(): object }).getCACertificates();
  }

  get context(): SecureContext {
    const authorities = this.defaultAuthorities;
    if (authorities !== this.#authorities) [this.#context, this.#authorities] = [undefined, authorities];
    try {
      return (this.#context ??= createSecureContext(this.options));
    } catch (cause) {
      throw toNetError(cause, 'INVALID_REQUEST', '`tls` cannot be used');
    }
  }

  /** The same trust without the client certificate, which is meant for the origin and not for a proxy. */
  get anonymous(): TlsProfile {
    const { ca, minVersion, ciphers, secureOptions, rejectUnauthorized } = this.options;
    return (this.#anonymous ??= new TlsProfile({
      ca,
      minVersion,
      ciphers,
      secureOptions,
      rejectUnauthorized,
    }));
  }
}

/** A deep copy, in which all bytes are Buffers. */
function copyOf(value: unknown): unknown {
  if (ArrayBuffer.isView(value)) return Buffer.from(bytesOf(value));
  if (typeof value !== 'object' || value === null) return value;
  if (Array.isArray(value)) return value.map(copyOf);
  return Object.fromEntries(Object.entries(value).map(([name, part]) => [name, copyOf(part)]));
}

/** Whether `value` still has the contents that `copy` was made of. */
function isSame(copy: unknown, value: unknown): boolean {
  if (Buffer.isBuffer(copy)) return ArrayBuffer.isView(value) && copy.equals(bytesOf(value));
  if (typeof copy !== 'object' || copy === null || typeof value !== 'object' || value === null)
    return copy === value;
  const parts = Object.entries(copy);
  return (
    parts.length === Object.keys(value).length &&
    parts.every(([name, part]) => isSame(part, (value as Record<string, unknown>)[name]))
  );
}

function bytesOf({ buffer, byteOffset, byteLength }: ArrayBufferView): Uint8Array {
  return new Uint8Array(buffer, byteOffset, byteLength);
}

function digestOf(value: unknown): string {
  return createHash('sha256').update(JSON.stringify(value)).digest('base64');
}
