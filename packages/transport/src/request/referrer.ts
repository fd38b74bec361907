import { isHttpUrl } from '@netweir/core/internal';
import type { NetHeaders } from '@netweir/core';
import { type HeaderList, withHeader, withoutHeaders } from './request-headers.js';

type Disclosure = 'url' | 'origin' | 'nothing';

/** What each policy sends to the referrer's own origin, to another origin, and from https to plain http. */
const POLICIES = {
  'no-referrer': ['nothing', 'nothing', 'nothing'],
  'no-referrer-when-downgrade': ['url', 'url', 'nothing'],
  'same-origin': ['url', 'nothing', 'nothing'],
  origin: ['origin', 'origin', 'origin'],
  'strict-origin': ['origin', 'origin', 'nothing'],
  'origin-when-cross-origin': ['url', 'origin', 'origin'],
  'strict-origin-when-cross-origin': ['url', 'origin', 'nothing'],
  'unsafe-url': ['url', 'url', 'url'],
} as const satisfies Record<string, readonly [Disclosure, Disclosure, Disclosure]>;

/** As in the Referrer Policy standard. */
export type ReferrerPolicy = keyof typeof POLICIES;

export const REFERRER_POLICIES = Object.keys(POLICIES) as ReferrerPolicy[];

/** As in browsers, a longer referrer is cut to its origin. */
const MAX_REFERER_LENGTH = 4096;

/** The headers of a hop to `targetOrigin`, with the `Referer` that the policy allows, if any. */
export function withReferer(
  headers: HeaderList,
  referrer: string,
  policy: ReferrerPolicy | undefined,
  targetOrigin: string,
): HeaderList {
  const from = URL.parse(referrer);
  if (!from || !isHttpUrl(from)) return withoutHeaders(headers, ['referer']);
  const [sameOrigin, crossOrigin, downgrade] = POLICIES[policy ?? 'strict-origin-when-cross-origin'];
  const isDowngrade = from.protocol === 'https:' && !targetOrigin.startsWith('https:');
  const disclosure = from.origin === targetOrigin ? sameOrigin : isDowngrade ? downgrade : crossOrigin;
  if (disclosure === 'nothing') return withoutHeaders(headers, ['referer']);
  const url = `${from.origin}${from.pathname}${from.search}`;
  const whole = disclosure === 'url' && url.length <= MAX_REFERER_LENGTH;
  return withHeader(headers, 'referer', whole ? url : `${from.origin}/`);
}

/** The policy that a response's `Referrer-Policy` header names: the last one that is known. */
export function referrerPolicyOf(headers: NetHeaders): ReferrerPolicy | undefined {
  const named = headers.get('referrer-policy')?.toLowerCase().split(',') ?? [];
  return named
    .map((name) => name.trim())
    .findLast((name): name is ReferrerPolicy => Object.hasOwn(POLICIES, name));
}
