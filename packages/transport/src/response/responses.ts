import { MIMEType } from 'node:util';
import { legacyHookDecode, normalizeEncoding } from '@exodus/bytes/encoding.js';
import {
  type CacheStatus,
  describeCause,
  NetError,
  type NetHeaders,
  type Redirect,
  type ResponseInfo,
  type Timings,
} from '@netweir/core/internal';

type Mutators = 'set' | 'fill' | 'copyWithin' | 'reverse' | 'sort';

/** Bytes that others may hold too. It goes wherever a `Uint8Array` does, but its type allows no write. */
export type ReadonlyBytes = Uint8Array & { readonly [index: number]: number } & {
  readonly [Name in Mutators]: never;
};

/** Node's parser takes quadratic time, so a `Content-Type` is read no further than this. */
const MAX_MEDIA_TYPE_LENGTH = 1024;
/** Each value that does not parse costs an exception, so only the last few are read. */
const MAX_MEDIA_TYPES = 32;
/** One item of a header's list: a comma within quotes does not end it. */
const LIST_ITEM = /(?:[^",]+|"(?:[^"\\]|\\.?)*"?)+/g;

const utf8 = new TextDecoder();
/** Several stages ask for the type of one response, and the next response mostly has the same. */
let latest: { header: string | null; type: MIMEType | undefined } = { header: null, type: undefined };

/** What every kind of response knows from its head. */
export class BaseResponse implements ResponseInfo {
  readonly method: string;
  readonly url: string;
  readonly status: number;
  readonly statusText: string;
  readonly headers: NetHeaders;
  readonly httpVersion: '1.1' | '2';
  readonly remoteAddress: string | undefined;
  readonly redirects: readonly Redirect[];
  readonly cacheStatus: CacheStatus | undefined;
  readonly timings: Timings;

  constructor(info: ResponseInfo) {
    this.method = info.method;
    this.url = info.url;
    this.status = info.status;
    this.statusText = info.statusText;
    this.headers = info.headers;
    this.httpVersion = info.httpVersion;
    this.remoteAddress = info.remoteAddress;
    this.redirects = info.redirects;
    this.cacheStatus = info.cacheStatus;
    this.timings = info.timings;
  }

  /** Whether the status is 2xx. */
  get ok(): boolean {
    return this.status >= 200 && this.status < 300;
  }
}

/** A response with its whole body. */
export class BufferedResponse extends BaseResponse {
  /** One buffer, shared by all the callers that were coalesced. */
  readonly body: ReadonlyBytes;
  /** Whether `truncate` or `acceptBody` left a part of the body out. */
  readonly truncated: boolean;
  readonly #shared: boolean;

  constructor(info: ResponseInfo, body: Uint8Array, shared = false, truncated = false) {
    super(info);
    this.body = body as ReadonlyBytes;
    this.truncated = truncated;
    this.#shared = shared;
  }

  /** The body as this caller's own, to change or transfer. It is copied only if it is shared. */
  bytes(): Uint8Array<ArrayBuffer> {
    return (this.#shared ? this.body.slice() : this.body) as Uint8Array<ArrayBuffer>;
  }

  /** The body as text: by its BOM, else by the `charset` of its `Content-Type`, else as UTF-8. */
  text(): string {
    const charset = mediaTypeOf(this.headers)?.params.get('charset');
    return legacyHookDecode(this.body, normalizeEncoding(charset ?? '') ?? 'utf-8');
  }

  /** The body parsed as UTF-8 JSON. Throws `INVALID_JSON`. */
  json<T = unknown>(): T {
    try {
      return JSON.parse(utf8.decode(this.body)) as T;
    } catch (cause) {
      const { method, url, status, headers } = this;
      throw new NetError('INVALID_JSON', `The body is not JSON: ${describeCause(cause)}`, {
        method,
        url,
        status,
        headers,
        cause,
      });
    }
  }
}

/** The result is shared, and must not be changed. */
export function mediaTypeOf(headers: NetHeaders): MIMEType | undefined {
  const header = headers.get('content-type');
  if (latest.header !== header) latest = { header, type: extractMediaType(header) };
  return latest.type;
}

/**
 * The Fetch standard's "extract a MIME type". Of several values, on one line or more, the last that parses counts. If
 * it has no charset, it takes that of the first in the run of values with the same type.
 */
function extractMediaType(header: string | null): MIMEType | undefined {
  let last: MIMEType | undefined;
  let charset: string | null = null;
  for (const value of header?.match(LIST_ITEM)?.slice(-MAX_MEDIA_TYPES) ?? []) {
    const type = parseMediaType(value);
    if (type === undefined || type.essence === '*/*') continue;
    if (type.essence !== last?.essence) charset = type.params.get('charset');
    else if (charset !== null && !type.params.has('charset')) type.params.set('charset', charset);
    last = type;
  }
  return last;
}

function parseMediaType(text: string): MIMEType | undefined {
  try {
    return new MIMEType(text.slice(0, MAX_MEDIA_TYPE_LENGTH).trim());
  } catch {
    return undefined;
  }
}
