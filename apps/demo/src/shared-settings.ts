import { X509Certificate } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { validateHeaderName, validateHeaderValue } from 'node:http';
import { describeCause, type NetError } from '@netweir/core/internal';
import { createLogger, type Logger, logObserver } from '@netweir/logger';
import { Fetcher, type FetcherConfig, type FetcherContext } from '@netweir/scheduler';
import { UsageError } from './run-command.js';
import { DEFAULT_H2_PER_ORIGIN, DEFAULT_SLOTS, type SharedFlags } from './shared-flags.js';
import { writeErr } from './terminal/status.js';

type Header = [name: string, value: string | null];

export interface SharedSettings {
  /** For `new Fetcher`. It holds only what the flags set, and of `-H` only the headers that any origin may see. */
  readonly config: FetcherConfig;
  /** For `new Fetcher`. Logs each request at `debug`. */
  readonly context: FetcherContext;
  /**
   * The other `-H` headers, any of which may be a credential. Pass them as the `headers` of each request to an origin
   * that the user named; `config` drops them when a redirect leaves it.
   */
  readonly siteHeaders: readonly Header[];
  readonly logger: Logger;
}

const HARMLESS_HEADERS = new Set(['accept', 'accept-encoding', 'accept-language', 'user-agent']);

const FLAG_OF_OPTION = new Map([
  ['headers', '--header'],
  ['proxy', '--proxy'],
  ['tls', '--cacert'],
  ['tls.ca', '--cacert'],
  ['totalTimeoutMs', '--timeout'],
  ['connectTimeoutMs', '--connect-timeout'],
  ['headersTimeoutMs', '--headers-timeout'],
  ['idleTimeoutMs', '--idle-timeout'],
  ['resume', '--continue'],
  ['update', '--update'],
  ['retries', '--retries'],
  ['overwrite', '--force'],
]);

/** Throws a `UsageError` that names a bad flag. */
export function readSharedFlags(flags: SharedFlags): SharedSettings {
  const headers = (flags.header ?? []).flatMap(headerLines).map(parseHeader);
  const isHarmless = ([name]: Header): boolean => HARMLESS_HEADERS.has(name.toLowerCase());
  const siteHeaders = headers.filter((header) => !isHarmless(header));
  const options: FetcherConfig = {
    headers: headers.filter(isHarmless),
    sensitiveHeaders: siteHeaders.map(([name]) => name),
    proxy: flags.proxy,
    tls: flags.cacert === undefined ? undefined : { ca: readCertificates(flags.cacert) },
    http2: flags['http1.1'] ? false : undefined,
    totalTimeoutMs: flags.timeout,
    connectTimeoutMs: flags.connectTimeout,
    headersTimeoutMs: flags.headersTimeout,
    idleTimeoutMs: flags.idleTimeout,
    retries: flags.retries,
    privateAddresses: flags.allowPrivate ? 'allow' : undefined,
    globalSlots: flags.slots ?? DEFAULT_SLOTS,
    h1PerOrigin: flags.perOrigin,
    h2PerOrigin: flags.perOrigin ?? DEFAULT_H2_PER_ORIGIN,
  };
  const config = Object.fromEntries(Object.entries(options).filter(([, value]) => value !== undefined));
  checkFlag('--header', { headers });
  checkFlag('--proxy', { proxy: flags.proxy });
  const logger = createLogger({ level: flags.logLevel, destination: { write: writeErr } });
  const observer = logObserver(logger);
  const context = logger.isLevelEnabled('debug') ? { observerFor: () => observer } : {};
  return { config, context, siteHeaders, logger };
}

/**
 * Why a request failed, without its URL, and with flags in place of the options that they set. Not for a refusal by
 * a command's own policy, which is no failure.
 */
export function explain(error: NetError): string {
  if (error.code === 'BLOCKED') return 'A public site led to a private address; --allow-private permits that';
  return withFlagNames(error.reason);
}

/** A library's message, with flags in place of the options that they set. */
export function withFlagNames(message: string): string {
  return message.replace(/`([\w.]+)`/g, (quoted, option: string) => FLAG_OF_OPTION.get(option) ?? quoted);
}

function checkFlag(flag: string, config: FetcherConfig): void {
  try {
    void new Fetcher(config).close();
  } catch (error) {
    const reason = explain(error as NetError);
    throw new UsageError(reason.startsWith(flag) ? reason : `${flag}: ${reason}`);
  }
}

function headerLines(argument: string): string[] {
  if (!argument.startsWith('@')) return [argument];
  const lines = readFlagFile('--header', argument.slice(1)).split(/\r\n?|\n/);
  return lines.filter((line) => !/^\s*(#|$)/.test(line));
}

/** `Name:` removes a built-in header. An error never shows the line, which may be a secret. */
function parseHeader(line: string, index: number): Header {
  const colon = line.indexOf(':');
  const name = line.slice(0, Math.max(colon, 0)).trim();
  // The wire takes one byte for each character, and the shell gave UTF-8.
  const value = Buffer.from(line.slice(colon + 1).trim()).toString('latin1');
  try {
    validateHeaderName(name);
    validateHeaderValue(name, value);
  } catch {
    throw new UsageError(`--header: header ${index + 1} must be "Name: value", on one line`);
  }
  return [name, value || null];
}

/** TLS itself takes any text for a list of authorities, and would then just trust nobody. */
function readCertificates(path: string): string {
  const pem = readFlagFile('--cacert', path);
  try {
    new X509Certificate(pem);
  } catch {
    throw new UsageError(`--cacert: ${path} holds no PEM certificate`);
  }
  return pem;
}

function readFlagFile(flag: string, path: string): string {
  try {
    return new TextDecoder().decode(readFileSync(path));
  } catch (error) {
    throw new UsageError(`${flag}: ${describeCause(error)}`);
  }
}
