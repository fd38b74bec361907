import { isAnyArrayBuffer } from 'node:util/types';
import { layerHeaders } from '@netweir/core/internal';
import { isFormStream, type TlsOptions, TlsProfile, toJson } from '@netweir/transport/internal';
import type { FetchOptions, MiddlewareRequest } from '../options.js';

/**
 * A request for the middleware. One may wait before it calls `next`, so all that the caller could change
 * meanwhile is copied. Throws `INVALID_REQUEST`.
 */
export function copyRequest(url: string | URL, options: FetchOptions, streaming: boolean): MiddlewareRequest {
  const request: Record<string, unknown> = {};
  for (const name in options) {
    const value = options[name as keyof FetchOptions];
    if (value !== undefined && name !== 'middleware') request[name] = copyOption(name, value);
  }
  request.url = String(url);
  if (streaming) request.streaming = true;
  return request as unknown as MiddlewareRequest;
}

/** An option's value as it is now. Throws `INVALID_REQUEST` for one that cannot be used. */
export function copyOption(name: string, value: unknown): unknown {
  switch (name) {
    case 'headers':
      return Object.fromEntries(layerHeaders(value as FetchOptions['headers']).spelled());
    case 'json':
      return JSON.parse(toJson(value));
    case 'body':
      return copyBody(value);
    case 'tls':
      return TlsProfile.of(value as TlsOptions).options;
    case 'sensitiveHeaders':
      return [...(value as string[])];
    case 'proxy':
    case 'referrer':
      return value instanceof URL ? value.href : value;
    default:
      return value;
  }
}

function copyBody(body: unknown): unknown {
  if (body === null || isFormStream(body)) return body;
  if (isAnyArrayBuffer(body)) return body.slice(0);
  if (ArrayBuffer.isView(body))
    return Buffer.from(new Uint8Array(body.buffer, body.byteOffset, body.byteLength));
  switch ((body as { [Symbol.toStringTag]?: string } | null)?.[Symbol.toStringTag]) {
    case 'URLSearchParams':
      return new URLSearchParams((body as URLSearchParams).toString());
    case 'FormData': {
      const form = new FormData();
      for (const [name, value] of body as FormData) form.append(name, value);
      return form;
    }
    default:
      return body;
  }
}
