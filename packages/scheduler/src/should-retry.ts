import { callbackThrew, ignoreRejection, NetError } from '@netweir/core/internal';

/** What a call of the user's `shouldRetry` decides, if anything. Throws a `NetError` if it misbehaves. */
export function retryChoiceOf(callShouldRetry: () => unknown): boolean | undefined {
  let choice: unknown;
  try {
    choice = callShouldRetry();
  } catch (cause) {
    throw callbackThrew('shouldRetry', cause);
  }
  if (choice === undefined || typeof choice === 'boolean') return choice;
  ignoreRejection(choice);
  throw new NetError('INVALID_REQUEST', '`shouldRetry` must return true, false or undefined, at once');
}
