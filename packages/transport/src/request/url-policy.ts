import { describeCause, NetError } from '@netweir/core/internal';

/** Asked for the first URL (hop 0) and for each redirect target. Anything but `true`, or a throw, blocks it. */
export type UrlPolicy<Request> = (
  url: string,
  context: { readonly request: Request; readonly hop: number },
) => boolean | PromiseLike<boolean>;

/** Asks a policy, and calls `done` with its refusal, if any: at once if it answers at once. */
export function askPolicy<Request>(
  policy: UrlPolicy<Request>,
  url: string,
  context: Parameters<UrlPolicy<Request>>[1],
  done: (refusal: NetError | undefined) => void,
): void {
  const answered = (allowed: unknown): void =>
    done(allowed === true ? undefined : new NetError('BLOCKED', '`isUrlAllowed` refused the URL', { url }));
  const threw = (cause: unknown): void =>
    done(new NetError('BLOCKED', `\`isUrlAllowed\` threw: ${describeCause(cause)}`, { url, cause }));
  let answer: boolean | PromiseLike<boolean>;
  try {
    answer = policy(url, context);
  } catch (cause) {
    return threw(cause);
  }
  if (typeof answer === 'boolean') answered(answer);
  else Promise.resolve(answer).then(answered, threw);
}
