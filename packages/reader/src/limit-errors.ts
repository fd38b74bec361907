import { type ErrorSite, NetError } from '@netweir/core';

/** The largest buffer that Node 20 makes. */
const MAX_BUFFERED_BYTES = 2 ** 32;

/** The size cap that holds for a body: one that is buffered must fit in one buffer. */
export function sizeCap(maxBytes: number, streaming: boolean): number {
  return streaming || maxBytes < MAX_BUFFERED_BYTES ? maxBytes : MAX_BUFFERED_BYTES;
}

export function tooLarge(maxBytes: number, site?: ErrorSite): NetError {
  const note = maxBytes === MAX_BUFFERED_BYTES ? '; only a streamed body may be larger' : '';
  return new NetError('TOO_LARGE', `The body is larger than \`maxBytes\`, ${maxBytes} bytes${note}`, site);
}

export function totalTimeout(timeoutMs: number, site?: ErrorSite): NetError {
  return new NetError('TOTAL_TIMEOUT', `Not finished within \`totalTimeoutMs\`, ${timeoutMs} ms`, site);
}

export function idleTimeout(timeoutMs: number): NetError {
  return new NetError('IDLE_TIMEOUT', `No body data came within \`idleTimeoutMs\`, ${timeoutMs} ms`);
}
