import { callbackThrew, isPlainObject, NetError } from '@netweir/core/internal';
import type { Hop } from '../hop.js';
import { type BeforeSend, MutableHeaders, type SendingHop } from '../request/sending-hop.js';

/**
 * Runs a hop's `beforeSend` hooks in order, and gives the hop to send: at once, unless a hook is async. The hop that
 * was passed in stays as it is, so a retry or a redirect carries nothing of what the hooks added.
 */
export function runBeforeSend(hop: Hop): Hop | Promise<Hop> {
  const { url, method, body, attempt, redirects } = hop;
  const headers = new MutableHeaders(hop.headers);
  const view = Object.freeze({ url, method, headers, body: body?.content, attempt, redirects });
  const signed = (): Hop => {
    const { list, spellings } = MutableHeaders.snapshot(headers);
    return { ...hop, headers: list, spellings };
  };
  return runHooks(hop.settings.values.beforeSend, 0, view)?.then(signed) ?? signed();
}

function runHooks(hooks: readonly BeforeSend[], from: number, view: SendingHop): Promise<void> | undefined {
  for (let i = from; i < hooks.length; i++) {
    let result: unknown;
    try {
      result = hooks[i]!(view);
    } catch (cause) {
      hookThrew(cause);
    }
    if (typeof (result as Partial<PromiseLike<unknown>> | undefined)?.then === 'function') {
      return Promise.resolve(result).then((value) => {
        checkResult(value, view);
        return runHooks(hooks, i + 1, view);
      }, hookThrew);
    }
    checkResult(result, view);
  }
  return undefined;
}

function hookThrew(cause: unknown): never {
  throw callbackThrew('beforeSend', cause);
}

/** Other clients' hooks return the new request or headers. Ignoring such a result would send the hop unsigned. */
function checkResult(result: unknown, view: SendingHop): void {
  if (typeof result !== 'object' || result === null || result === view) return;
  const tag = (result as { [Symbol.toStringTag]?: string })[Symbol.toStringTag];
  if (isPlainObject(result) || tag === 'Headers' || tag === 'Request' || tag === 'Response')
    throw new NetError(
      'INVALID_REQUEST',
      '`beforeSend` must return nothing; it changes `hop.headers` in place',
    );
}
