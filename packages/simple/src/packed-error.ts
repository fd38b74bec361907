import { NetError, type NetErrorCode, NetHeaders } from '@netweir/core';
import { packHeaders } from './packed-response.js';

/** An error between threads. Cloning alone would lose its `code` and every other field. */
export interface PackedError {
  readonly name: string;
  readonly message: string;
  readonly stack: string | undefined;
  /** Those that hold a plain value, such as `code`, `errno` and `port`. */
  readonly fields: Readonly<Record<string, unknown>>;
  readonly headers: string[] | undefined;
  readonly cause: PackedError | undefined;
  /** Of an `AggregateError`. */
  readonly errors: PackedError[] | undefined;
}

/** Ends a chain of causes that goes in a circle. */
const MAX_DEPTH = 8;

export function packError(thrown: unknown, depth = 0): PackedError {
  const error = thrown instanceof Error ? thrown : new Error(String(thrown));
  const net = error instanceof NetError ? error : undefined;
  const deeper = depth < MAX_DEPTH;
  const pack = (inner: unknown): PackedError => packError(inner, depth + 1);
  return {
    name: error.name,
    message: net?.reason ?? error.message,
    stack: error.stack,
    fields: Object.fromEntries(Object.entries(error).filter(([, value]) => Object(value) !== value)),
    headers: net?.headers && packHeaders(net.headers),
    cause: deeper && error.cause !== undefined ? pack(error.cause) : undefined,
    errors: deeper && error instanceof AggregateError ? error.errors.map(pack) : undefined,
  };
}

/** A `NetError` gets the stack of this thread, which leads to the caller. Any other error keeps the worker's. */
export function unpackError(packed: PackedError): Error {
  const { name, message, stack, fields, errors } = packed;
  const cause = packed.cause && unpackError(packed.cause);
  if (name === 'NetError') {
    const headers = packed.headers && NetHeaders.fromList(packed.headers);
    return new NetError(fields.code as NetErrorCode, message, { ...fields, headers, cause });
  }
  const options = cause && { cause };
  const error = errors
    ? new AggregateError(errors.map(unpackError), message, options)
    : new Error(message, options);
  Object.defineProperty(error, 'name', { value: name, writable: true, configurable: true });
  return Object.assign(error, fields, { stack });
}
