import { createHash } from 'node:crypto';
import { createSecureContext, type SecureContext, type SecureContextOptions } from 'node:tls';
import { checkOptions, is, oneOf, type OptionRules, toNetError } from '@netweir/core/internal';

/** As in `tls.connect`. */
export interface TlsOptions extends Pick<
  SecureContextOptions,
  'ca' | 'cert' | 'key' | 'pfx' | 'passphrase' | 'minVersion'
> {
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
  rejectUnauthorized: is.boolean,
};

const NAMES = Object.keys(RULES) as (keyof TlsOptions)[];
const NONE: TlsOptions = {};
const profiles = new WeakMap<TlsOptions, TlsProfile>();

/** TLS options, with a key that is equal for equal contents, so that they share connections. */
export class TlsProfile {
  /** Empty for the defaults. */
  readonly key: string;
  readonly rejectUnauthorized: boolean | undefined;
  readonly #options: TlsOptions;
  #context: SecureContext | undefined;
  #anonymous: TlsProfile | undefined;

  static of(options: TlsOptions = NONE): TlsProfile {
    let profile = profiles.get(options);
    if (profile === undefined) profiles.set(options, (profile = new TlsProfile(options)));
    return profile;
  }

  private constructor(options: TlsOptions) {
    checkOptions(options, RULES);
    // By name, so that an inherited option counts too. The key and the handshake must see the same values.
    const given = NAMES.map((name) => [name, options[name]] as const).filter(
      ([, value]) => value !== undefined,
    );
    this.#options = Object.fromEntries(given);
    this.rejectUnauthorized = this.#options.rejectUnauthorized;
    this.key =
      given.length === 0
        ? ''
        : createHash('sha256').update(JSON.stringify(given, withBytes)).digest('base64');
  }

  get context(): SecureContext {
    try {
      return (this.#context ??= createSecureContext(this.#options));
    } catch (cause) {
      throw toNetError(cause, 'INVALID_REQUEST', '`tls` cannot be used');
    }
  }

  /** The same trust without the client certificate, which is meant for the origin and not for a proxy. */
  get anonymous(): TlsProfile {
    const { ca, minVersion, rejectUnauthorized } = this.#options;
    return (this.#anonymous ??= new TlsProfile({ ca, minVersion, rejectUnauthorized }));
  }
}

/** JSON alone shows every `DataView` as `{}`. */
function withBytes(_name: string, value: unknown): unknown {
  return ArrayBuffer.isView(value)
    ? Buffer.from(value.buffer, value.byteOffset, value.byteLength).toJSON()
    : value;
}
