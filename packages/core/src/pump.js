import { isUint8Array } from 'node:util/types';
import { NetError } from './net-error.js';
export function isByteSource(value) {
  return (
    typeof value === 'object' && value !== null && (Symbol.asyncIterator in value || 'getReader' in value)
  );
}
/** Pushes a source into a sink, at the sink's pace. The source's own error reaches the sink as it is. */
export function pump(source, sink) {
  const input = open(source);
  let stopped = false;
  let wake;
  async function run() {
    while (!stopped) {
      const { done, value } = await input.next();
      if (stopped) return;
      if (done) {
        stopped = true;
        return sink.end();
      }
      const chunk = toBytes(value);
      if (chunk.length > 0 && !sink.write(chunk) && !stopped) await new Promise((go) => (wake = go));
    }
  }
  function cancel() {
    if (stopped) return;
    stopped = true;
    wake?.();
    // Nobody is left to hear that a source failed to close.
    new Promise((resolve) => resolve(input.close())).catch(() => {});
  }
  run().catch((error) => {
    if (stopped) return;
    cancel();
    sink.fail(error);
  });
  return { resume: () => wake?.(), cancel };
}
/** An iterator's `return()` waits behind a pending read, so streams are closed by their own means. */
function open(source) {
  if (!isByteSource(source)) {
    throw new NetError(
      'INVALID_REQUEST',
      'The source must be an async iterable, a Node stream or a web stream',
    );
  }
  if ('getReader' in source) {
    const reader = source.getReader();
    return { next: () => reader.read(), close: () => reader.cancel() };
  }
  const iterator = source[Symbol.asyncIterator]();
  return {
    next: () => iterator.next(),
    close: () => {
      source.destroy?.();
      return iterator.return?.();
    },
  };
}
function toBytes(value) {
  if (isUint8Array(value)) return value;
  if (typeof value === 'string') return Buffer.from(value);
  throw new NetError(
    'INVALID_REQUEST',
    `The source gave a chunk of type ${typeof value}, not bytes or a string`,
  );
}
