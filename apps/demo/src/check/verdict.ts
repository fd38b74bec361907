import { isChallenge, type Page } from '@netweir/crawler/internal';
import type { NetHeaders } from '@netweir/scheduler';

/** What came of asking for a URL. `skipped` is for one that redirects to where the check may not go. */
export interface Verdict {
  readonly result: 'ok' | 'broken' | 'unverified' | 'skipped';
  /** Of the last response, if there was one. */
  readonly status: number | null;
  /** Where its redirects led. */
  readonly finalUrl: string;
  /** `CODE: reason`, unless it is `ok` or `skipped`. */
  readonly error?: string | undefined;
}

export const SITE_DOWN = 'The site stopped answering';

/** LinkedIn's status for a client that is no browser. */
const REQUEST_DENIED = 999;

/** The errors that come of our own rules, and say nothing about the link. */
const OUR_LIMITS = /^(?:BLOCKED|TOO_LARGE):/;

/** Tells a link that is broken from one that the server, or we, would not let be checked. */
export function failure(
  finalUrl: string,
  error: string,
  status: number | null = null,
  headers?: NetHeaders,
): Verdict {
  const isThrottled =
    status === 429 || status === REQUEST_DENIED || (status === 503 && headers?.has('retry-after'));
  const isUnverified = isThrottled || (headers && isChallenge(headers)) || OUR_LIMITS.test(error);
  return { result: isUnverified ? 'unverified' : 'broken', status, finalUrl, error };
}

export function notAsked(url: string, reason: string): Verdict {
  return { result: 'unverified', status: null, finalUrl: url, error: `NOT_ASKED: ${reason}` };
}

export function invalidUrl(url: string): Verdict {
  return { result: 'broken', status: null, finalUrl: url, error: 'INVALID_URL: Not a valid URL' };
}

export function verdictOfPage({ finalUrl, status, error, skipped, headers }: Page): Verdict {
  if (skipped === 'robots') return notAsked(finalUrl, 'robots.txt disallows it');
  if (skipped === 'length') return notAsked(finalUrl, 'The URL is too long');
  if (skipped) return { result: 'skipped', status, finalUrl };
  return error === undefined ? { result: 'ok', status, finalUrl } : failure(finalUrl, error, status, headers);
}

/** Whether a failure may have been the server's bad moment. */
export function mayPassLater({ result, status }: Verdict): boolean {
  return result === 'unverified' || (result === 'broken' && (status === null || status >= 500));
}
