import { type NetError, now } from '@netweir/core/internal';
import { describeResponse, type RetryOffer } from '@netweir/transport/internal';
import { retryChoiceOf } from '../should-retry.js';
import type { Caller } from './caller.js';

/** Whether one caller wants the retry that is offered. A `shouldRetry` that misbehaves fails its caller. */
export function wantsRetry(caller: Caller, { hop, head, error, advised, delayMs }: RetryOffer): boolean {
  // A stream that has been handed over cannot start again.
  if (caller.ended || caller.share || !caller.timeouts.outlasts(delayMs, now())) return false;
  const { shouldRetry } = caller.settings;
  if (shouldRetry === undefined) return advised;
  const { method, url, attempt } = hop;
  const response = head && describeResponse(head, caller.submittedAtMs);
  const context = { method, url, attempt, response, error };
  try {
    return retryChoiceOf(() => caller.runInAsyncScope(shouldRetry, undefined, context)) ?? advised;
  } catch (failure) {
    caller.fail(failure as NetError);
    return false;
  }
}
