import { type ErrorSite, NetError } from '@netweir/core';

export function tooLarge(maxBytes: number, site?: ErrorSite): NetError {
  return new NetError('TOO_LARGE', `The body is larger than \`maxBytes\`, ${maxBytes} bytes`, site);
}

export function totalTimeout(timeoutMs: number, site?: ErrorSite): NetError {
  return new NetError('TOTAL_TIMEOUT', `Not finished within \`totalTimeoutMs\`, ${timeoutMs} ms`, site);
}

export function idleTimeout(timeoutMs: number): NetError {
  return new NetError('IDLE_TIMEOUT', `No body data came within \`idleTimeoutMs\`, ${timeoutMs} ms`);
}
