import type { RequestView } from './request-view.js';

/** The `Referer` that a request's `referrer` and `referrerPolicy` give for its first URL, if any. */
export function refererFor(request: RequestView): string | undefined {
  const { referrer } = request;
  if (!referrer.startsWith('http')) return undefined;
  const from = new URL(referrer);
  const to = new URL(request.url);
  const origin = `${from.origin}/`;
  const full = `${from.origin}${from.pathname}${from.search}`;
  const sameOrigin = from.origin === to.origin;
  const downgrade = from.protocol === 'https:' && to.protocol !== 'https:';
  switch (request.referrerPolicy as string) {
    case 'no-referrer':
      return undefined;
    case 'unsafe-url':
      return full;
    case 'origin':
      return origin;
    case 'same-origin':
      return sameOrigin ? full : undefined;
    case 'origin-when-cross-origin':
      return sameOrigin ? full : origin;
    case 'strict-origin':
      return downgrade ? undefined : origin;
    case 'no-referrer-when-downgrade':
      return downgrade ? undefined : full;
    default:
      return sameOrigin ? full : downgrade ? undefined : origin;
  }
}
