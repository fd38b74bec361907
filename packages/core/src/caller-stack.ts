import type { NetError } from './net-error.js';

/**
 * Rejects with `error`, whose stack then shows who awaits the promise that is resolved with this one. An error
 * is made in a socket's or a timer's callback, where the stack says nothing of the caller. Capturing one at every
 * call would slow the requests that succeed; V8 can find the awaiting functions afterwards.
 */
export async function rejectWithCallerStack(error: NetError): Promise<never> {
  // It takes two turns for the caller's promise to be linked to this one.
  await Promise.resolve().then();
  Error.captureStackTrace(error);
  throw error;
}
