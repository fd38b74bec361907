import { callbackThrew, NetError, now } from '@netweir/core/internal';
import { describeResponse, type RetryOffer } from '@netweir/transport/internal';
import type { Caller } from './caller.js';

/** Whether one caller wants the retry that is offered. A `shouldRetry` that misbehaves fails its caller. */
export function wantsRetry(caller: Caller, { hop, head, error, advised, delayMs }: RetryOffer): boolean {
  // A stream that has been handed over cannot start again.
  if (caller.ended || caller.share || !caller.timeouts.outlasts(delayMs, now())) return false;
  const { shouldRetry } = caller.settings;
  if (shouldRetry === undefined) return advised;
  const { method, url, attempt } = hop;
  const response = head && describeResponse(head, caller.submittedAtMs);
  let choice: unknown;
  try {
    choice = caller.runInAsyncScope(shouldRetry, undefined, { method, url, attempt, response, error });
  } catch (cause) {
    caller.fail(callbackThrew('shouldRetry', cause));
    return false;
  }
  if (choice === undefined || typeof choice === 'boolean') return choice ?? advised;
  // It may be a promise, whose rejection nobody else would catch.
  Promise.resolve(choice).catch(() => {});
  caller.fail(new NetError('INVALID_REQUEST', '`shouldRetry` must return true, false or undefined, at once'));
  return false;
}
