import { isIP } from 'node:net';
import { checkOptions, is, NetError, type OptionRules } from '@netweir/core/internal';

/** Names one crawl in one Redis. */
export interface CrawlLocation {
  /** `redis://[user[:password]@]host[:port][/database]`, or `rediss://` for TLS. */
  readonly redis: string;
  /** Up to 64 letters, digits, dots, dashes and underscores. The crawl's keys begin with `netweir:NAME:`. */
  readonly name: string;
  /** Used if `redis` holds no password. Default: none. */
  readonly password?: string | undefined;
}

export interface BullmqFrontierOptions extends CrawlLocation {
  /**
   * How long this process may be silent before it loses its origins. Others take them up about a second later.
   * It must be longer than anything that blocks your event loop. Default 20 s; at least 500 ms.
   */
  readonly leaseMs?: number | undefined;
  /** How long Redis may be away in the middle of a crawl before the crawl fails. Default 5 minutes; may be `Infinity`. */
  readonly reconnectMs?: number | undefined;
  /** Hears when Redis goes away, and when the crawl's limits overrule this process's. */
  readonly onWarning?: ((message: string) => void) | undefined;
}

/** Where Redis is, in the terms of ioredis. */
export interface RedisAddress {
  /** The URL without credentials, for messages. */
  readonly label: string;
  readonly options: {
    readonly host: string;
    readonly port: number;
    readonly db: number;
    readonly username?: string;
    readonly password?: string;
    readonly tls?: object;
  };
}

const RULES: OptionRules<BullmqFrontierOptions> = {
  // These two are checked by `addressOf`, whose errors never show a value.
  redis: is.anything,
  password: is.anything,
  name: is.anything,
  leaseMs: {
    expected: 'a whole number of milliseconds from 500 to an hour',
    test: (ms) => Number.isInteger(ms) && (ms as number) >= 500 && (ms as number) <= 3_600_000,
  },
  reconnectMs: is.timeout,
  onWarning: is.function,
};

/** Checks the options. Throws `INVALID_REQUEST`, and never shows the URL, which may hold a password. */
export function addressOf(options: BullmqFrontierOptions): RedisAddress {
  checkOptions(options, RULES);
  const { name, redis, password = '' } = options;
  if (typeof name !== 'string' || !/^[\w.-]{1,64}$/.test(name)) {
    throw invalid('`name` must be 1 to 64 letters, digits, dots, dashes or underscores');
  }
  if (typeof password !== 'string') throw invalid('`password` must be a string');
  try {
    return parseRedisUrl(new URL(redis), password);
  } catch {
    throw invalid(
      '`redis` must be redis://[user:password@]host[:port][/database], or rediss:// for TLS, ' +
        'with any special character of the password percent-encoded',
    );
  }
}

function parseRedisUrl(url: URL, fallbackPassword: string): RedisAddress {
  const { protocol, hostname, pathname } = url;
  if (
    !/^rediss?:$/.test(protocol) ||
    hostname === '' ||
    !/^\/?\d{0,9}$/.test(pathname + url.search + url.hash)
  ) {
    throw new TypeError('Not a Redis URL');
  }
  const username = decodeURIComponent(url.username);
  const password = decodeURIComponent(url.password) || fallbackPassword;
  const host = hostname.replace(/^\[|\]$/g, '');
  return {
    label: `${protocol}//${url.host}${pathname}`,
    options: {
      host,
      port: Number(url.port || 6379),
      db: Number(pathname.slice(1)),
      ...(username && { username }),
      ...(password && { password }),
      ...(protocol === 'rediss:' && { tls: isIP(host) ? {} : { servername: host } }),
    },
  };
}

function invalid(message: string): NetError {
  return new NetError('INVALID_REQUEST', message);
}
