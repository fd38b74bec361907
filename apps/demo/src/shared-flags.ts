import type { LogLevel } from '@netweir/logger';
import { type Command, Option } from 'commander';
import { duration, pathName, repeated, wholeNumber } from './flag-values.js';

/** The commands load other people's sites, so they are gentler than a `Fetcher` is by default. */
export const DEFAULT_SLOTS = 32;
export const DEFAULT_H2_PER_ORIGIN = 16;

/** As commander gives them. `readSharedFlags` turns them into settings. */
export interface SharedFlags {
  readonly header?: string[];
  readonly proxy?: string | false;
  readonly allowPrivate?: true;
  readonly cacert?: string;
  readonly 'http1.1'?: true;
  readonly timeout?: number;
  readonly connectTimeout?: number;
  readonly headersTimeout?: number;
  readonly idleTimeout?: number;
  readonly retries?: number;
  readonly slots?: number;
  readonly perOrigin?: number;
  readonly logLevel?: LogLevel;
}

/**
 * Adds the flags of every command that fetches; call it after the command's own. `-H` and `--proxy` are checked
 * later, because commander would repeat a bad value, password and all.
 */
export function addSharedFlags(command: Command): Command {
  return command
    .optionsGroup('Network options:')
    .option('-H, --header <line>', 'send "Name: value", or the lines of @FILE; repeatable', repeated)
    .option('--proxy <url>', 'an http, https, socks5 or socks5h proxy')
    .option('--no-proxy', 'ignore HTTP_PROXY, HTTPS_PROXY and ALL_PROXY')
    .option('--allow-private', 'let a public site lead to private addresses')
    .option('--cacert <file>', 'trust only the certificates of this PEM file', pathName)
    .option('--http1.1', 'do not use HTTP/2')
    .option('--timeout <time>', 'for a whole request: 500ms, 30s, 2m or none', duration)
    .option('--connect-timeout <time>', 'for DNS, TCP and TLS (default: 10s)', duration)
    .option('--headers-timeout <time>', 'for the response headers (default: 60s)', duration)
    .option('--idle-timeout <time>', 'for a silence in a body (default: 15s)', duration)
    .option('--retries <n>', 'further tries after a transient fault (default: 2)', wholeNumber(0))
    .option('--slots <n>', 'requests at once (default: 32)', wholeNumber(1))
    .option(
      '--per-origin <n>',
      'requests at once at one origin (default: 6, or 16 on HTTP/2)',
      wholeNumber(1),
    )
    .addOption(
      new Option('--log-level <level>', 'debug logs every request on stderr').choices([
        'debug',
        'info',
        'warn',
        'error',
        'silent',
      ]),
    );
}
