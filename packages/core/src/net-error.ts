import type { ResponseInfo } from './net-event.js';
import type { NetHeaders } from './net-headers.js';

export type NetErrorCode =
  | 'INVALID_URL'
  | 'INVALID_REQUEST'
  | 'BLOCKED'
  | 'QUEUE_FULL'
  | 'QUEUE_TIMEOUT'
  | 'NOT_CACHED'
  | 'ABORTED'
  | 'SHUTDOWN'
  | 'DNS'
  | 'CONNECT'
  | 'TLS'
  | 'PROXY'
  | 'PROTOCOL'
  | 'RESET'
  | 'TRUNCATED'
  | 'DECODE'
  | 'CONNECT_TIMEOUT'
  | 'HEADERS_TIMEOUT'
  | 'IDLE_TIMEOUT'
  | 'TOTAL_TIMEOUT'
  | 'TOO_LARGE'
  | 'TOO_DEEP'
  | 'TOO_MANY_REDIRECTS'
  | 'REDIRECT_LOOP'
  | 'UNEXPECTED_REDIRECT'
  | 'HTTP_STATUS'
  | 'NOT_HTML'
  | 'INVALID_JSON'
  | 'LAGGED'
  | 'INTEGRITY'
  | 'FILE_EXISTS'
  | 'FILE'
  | 'WORKER';

/** Where an error happened. Any response fits. */
export interface ErrorSite {
  readonly method?: string | undefined;
  readonly url?: string | undefined;
  readonly status?: number | undefined;
  readonly headers?: NetHeaders | undefined;
}

/** The buffered response that an `HTTP_STATUS` error carries. */
export interface ErrorResponse extends ResponseInfo {
  readonly body: Readonly<Uint8Array>;
  bytes(): Uint8Array<ArrayBuffer>;
  text(): string;
  json<T = unknown>(): T;
}

export interface NetErrorDetails extends ErrorSite {
  readonly cause?: unknown;
  readonly response?: ErrorResponse | undefined;
}

const BRAND = Symbol.for('netweir.NetError');

/** The one error of every netweir package. Branch on `code`; the message is for people. */
export class NetError extends Error {
  static {
    Object.defineProperties(this.prototype, {
      name: { value: 'NetError', writable: true, configurable: true },
      [BRAND]: { value: true },
    });
  }

  /** Holds across duplicate copies of this package, and across realms. */
  static override [Symbol.hasInstance](value: unknown): boolean {
    if (this !== NetError) return Function.prototype[Symbol.hasInstance].call(this, value);
    return typeof value === 'object' && value !== null && BRAND in value;
  }

  readonly code: NetErrorCode;
  /** The method of the request that failed. */
  declare readonly method?: string;
  /** The URL that failed (the last of a redirect chain), without credentials. */
  declare readonly url?: string;
  /** Set when the headers had arrived. */
  declare readonly status?: number;
  /** Set when the headers had arrived. Not enumerable, so that a logged error shows no cookie. */
  declare readonly headers?: NetHeaders;
  /** The whole response of an `HTTP_STATUS` error, where it was buffered. Not enumerable. */
  declare readonly response?: ErrorResponse;
  /** The message without the method and the URL. Not enumerable. */
  declare readonly reason: string;

  constructor(code: NetErrorCode, reason: string, details: NetErrorDetails = {}) {
    const { cause, method, status, headers, response } = details;
    const url = details.url === undefined ? undefined : withoutCredentials(details.url);
    super(
      url === undefined ? reason : `${reason} (${method ? `${excerpt(method)} ` : ''}${excerpt(url, 300)})`,
      cause === undefined ? {} : { cause },
    );
    this.code = code;
    if (method !== undefined) this.method = method;
    if (url !== undefined) this.url = url;
    if (status !== undefined) this.status = status;
    Object.defineProperty(this, 'reason', { value: reason });
    if (headers !== undefined) Object.defineProperty(this, 'headers', { value: headers });
    if (response !== undefined) Object.defineProperty(this, 'response', { value: response });
  }

  /** A copy of this error, placed at a request or a response. What `site` leaves out stays as it is. */
  at(site: ErrorSite): NetError {
    const { method = this.method, url = this.url, status = this.status, headers = this.headers } = site;
    const { code, reason, cause, response } = this;
    return new NetError(code, reason, { method, url, status, headers, cause, response });
  }
}

/** The `ABORTED` error for a signal's reason, or for a plain `cancel()`. */
export function aborted(cause?: unknown, site?: ErrorSite): NetError {
  const reason = cause === undefined ? 'The request was cancelled' : `Aborted: ${describeCause(cause)}`;
  return new NetError('ABORTED', reason, {
    method: site?.method,
    url: site?.url,
    status: site?.status,
    headers: site?.headers,
    cause,
  });
}

/** The `HTTP_STATUS` error for a response outside 2xx. */
export function httpStatusError(site: ErrorSite, response?: ErrorResponse): NetError {
  const { method, url, status, headers } = site;
  return new NetError('HTTP_STATUS', `The server answered ${status}`, {
    method,
    url,
    status,
    headers,
    response,
  });
}

/** Passes a `NetError` through, and wraps anything else as its cause. */
export function toNetError(cause: unknown, code: NetErrorCode, reason: string): NetError {
  return cause instanceof NetError
    ? cause
    : new NetError(code, `${reason}: ${describeCause(cause)}`, { cause });
}

/** The error for a callback, given by its option's name, that threw or rejected. */
export function callbackThrew(option: string, cause: unknown): NetError {
  return new NetError('INVALID_REQUEST', `\`${option}\` threw: ${describeCause(cause)}`, { cause });
}

/** One line about anything that was thrown. */
export function describeCause(cause: unknown): string {
  const { message, code } = Object(cause) as { message?: unknown; code?: unknown };
  const text = [cause, message, code].find((part) => typeof part === 'string' && part !== '');
  return excerpt(typeof text === 'string' ? text.trim() : typeof cause, 300);
}

/** Removes `user:password@` from a URL, also from one that does not parse. */
export function withoutCredentials(url: string): string {
  if (!url.includes('@')) return url;
  const parsed = URL.parse(url);
  if (!parsed?.host) return url.replace(/^([^@]{0,32}?\/\/)?.*@/s, '$1');
  if (parsed.username === '' && parsed.password === '') return url;
  parsed.username = parsed.password = '';
  return parsed.href;
}

/** Foreign text made fit for a message: short, on one line, with no terminal controls. */
export function excerpt(text: string, maxLength = 80): string {
  const short = text.length > maxLength ? `${text.slice(0, maxLength)}…` : text;
  return short.replace(/[\p{Cc}\p{Zl}\p{Zp}\p{Bidi_Control}]/gu, (control) => {
    return `\\u${control.charCodeAt(0).toString(16).padStart(4, '0')}`;
  });
}
