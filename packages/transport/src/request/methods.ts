import { excerpt, NetError } from '@netweir/core/internal';
import { TOKEN } from './request-headers.js';

/** The method in capitals. Throws `INVALID_REQUEST` for one that cannot be sent. */
export function checkMethod(given: string): string {
  const method = given.toUpperCase();
  if (TOKEN.test(given) && method !== 'CONNECT') return method;
  throw new NetError('INVALID_REQUEST', `\`method\` cannot be "${excerpt(given)}"`);
}

/** Whether a method only reads. */
export function isSafeMethod(method: string): boolean {
  return (
    method === 'GET' || method === 'HEAD' || method === 'OPTIONS' || method === 'TRACE' || method === 'QUERY'
  );
}

/** Whether a response has no body, whatever its headers say. */
export function isBodiless(method: string, status: number): boolean {
  return method === 'HEAD' || status === 204 || status === 304;
}
