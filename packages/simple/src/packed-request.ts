import { isAnyArrayBuffer } from 'node:util/types';
import { checkOptions, layerHeaders, NetError, toNetError } from '@netweir/core/internal';
import {
  FETCH_RESPONSE_RULES,
  type FetchResponseOptions,
  type RequestBodyInput,
  toJson,
} from '@netweir/transport/internal';
import { type SyncOptions, THREAD_BOUND } from './options.js';

type Fields = [name: string, value: string][];
type PackedBody = string | ArrayBuffer | { readonly params: string } | { readonly form: Fields };

/** A request in a form that structured cloning keeps whole. It shares no memory with the caller's values. */
export interface PackedRequest {
  readonly url: string;
  /** All but the body. */
  readonly options: FetchResponseOptions;
  readonly body: PackedBody | undefined;
}

/** Throws `INVALID_REQUEST` for a bad option, or one that cannot cross threads. */
export function packRequest(input: string | URL, given: SyncOptions): PackedRequest {
  checkOptions<FetchResponseOptions>(given, FETCH_RESPONSE_RULES);
  const url = String(input);
  try {
    const options = packOptions(given);
    const { body, json } = given;
    if (json === undefined) return { url, options, body: packBody(body) };
    if (body != null) throw new NetError('INVALID_REQUEST', 'Give `body` or `json`, not both');
    // Serialised here, as a clone has no `toJSON`.
    const headers = layerHeaders({ 'content-type': 'application/json' }, options.headers).spelled();
    return { url, options: { ...options, headers }, body: toJson(json) };
  } catch (cause) {
    throw toNetError(cause, 'INVALID_REQUEST', 'The request cannot be made').at({ url });
  }
}

export function unpackBody(body: PackedBody | undefined): RequestBodyInput | undefined {
  if (typeof body !== 'object' || isAnyArrayBuffer(body)) return body;
  if ('params' in body) return new URLSearchParams(body.params);
  const form = new FormData();
  for (const [name, value] of body.form) form.append(name, value);
  return form;
}

/** The error for a request that cloning refused. It names the option. */
export function uncloneable({ url, options }: PackedRequest, cause: unknown): NetError {
  for (const [name, value] of Object.entries(options)) {
    try {
      structuredClone(value);
    } catch {
      return cannotCross(`\`${name}\` with a function or a live object in it`).at({ url });
    }
  }
  return toNetError(cause, 'WORKER', 'The request could not be passed to the worker thread').at({ url });
}

function packOptions(given: FetchResponseOptions): FetchResponseOptions {
  const options: Record<string, unknown> = {};
  for (const name in given) {
    const value = given[name as keyof FetchResponseOptions];
    if (value == null || name === 'body' || name === 'json') continue;
    if (name === 'cookieJar' && value === false) continue;
    if ((THREAD_BOUND as readonly string[]).includes(name)) throw cannotCross(`\`${name}\``);
    if (typeof value === 'function') throw cannotCross(`A \`${name}\` function`);
    if (name === 'headers') options[name] = layerHeaders(given.headers).spelled();
    else options[name] = value instanceof URL ? value.href : value;
  }
  return options;
}

function packBody(body: SyncOptions['body']): PackedBody | undefined {
  if (body == null || typeof body === 'string') return body ?? undefined;
  // Only the bytes in view are copied: a clone would take the whole buffer behind them.
  if (ArrayBuffer.isView(body))
    return new Uint8Array(body.buffer, body.byteOffset, body.byteLength).slice().buffer;
  if (isAnyArrayBuffer(body)) return packBody(new Uint8Array(body));
  const tag = (body as { [Symbol.toStringTag]?: string })[Symbol.toStringTag];
  if (tag === 'URLSearchParams') return { params: (body as URLSearchParams).toString() };
  // No Blob crosses: one with a part from `fs.openAsBlob` clones, and then crashes the process when it is read.
  if (tag === 'FormData') {
    const form = [...(body as FormData)];
    if (form.every(([, value]) => typeof value === 'string')) return { form: form as Fields };
  }
  throw new NetError(
    'INVALID_REQUEST',
    '`body` of a blocking call must be a string, bytes, URLSearchParams or FormData without files; ' +
      'use `get` for a Blob or a stream, and `json` for an object',
  );
}

function cannotCross(what: string): NetError {
  return new NetError(
    'INVALID_REQUEST',
    `${what} cannot cross to the thread of a blocking call; use \`get\``,
  );
}
