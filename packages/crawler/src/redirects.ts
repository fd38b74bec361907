import { isHttpUrl, NetError, type ResponseInfo } from '@netweir/core/internal';
import { escapeHeaderBytes } from '@netweir/scheduler/internal';
import { type Answer, isChallenge } from './answer.js';
import { bareUrl } from './bare-url.js';

const MAX_REDIRECTS = 20;
const REDIRECT_STATUSES = [301, 302, 303, 307, 308];

/** Where a chain of redirects ended. */
export interface Arrival<Body, Refusal> {
  url: string;
  /** The last answer. After a refusal, that of the redirect before it, if any. */
  answer: Answer<Body> | undefined;
  /** Why `url` was not asked for. */
  refusal?: Refusal | 'scope';
  ms: number;
  /** Every URL of the chain, ending with `url`. */
  readonly visited: string[];
}

/**
 * Follows redirects a hop at a time, so that each hop keeps to its own origin's rules and pace, whichever Fetcher sends
 * it. `refuse` and `fetch` are given each URL, and the one that led to it, and either may refuse.
 * `earlier` are the URLs of the chain before `url`, if another turn began it.
 */
export async function followRedirects<Body, Refusal>(
  url: string,
  from: string,
  refuse: (url: string, from: string) => Promise<Refusal | undefined>,
  fetch: (url: string, from: string) => Promise<Answer<Body> | (Refusal & string)>,
  earlier: readonly string[] = [],
): Promise<Arrival<Body, Refusal>> {
  const visited = [...earlier, url];
  const arrival: Arrival<Body, Refusal> = { url, answer: undefined, ms: 0, visited };
  for (;;) {
    const refusal = await refuse(arrival.url, from);
    if (refusal !== undefined) return { ...arrival, refusal };
    const answer = await fetch(arrival.url, from);
    if (typeof answer === 'string') return { ...arrival, refusal: answer };
    arrival.answer = answer;
    arrival.ms += answer.ms;
    const location = answer.head && locationOf(answer.head);
    if (!location) return arrival;
    const target = URL.parse(location, arrival.url);
    // To `mailto:` or an app, say.
    if (target && !isHttpUrl(target)) return { ...arrival, refusal: 'scope' };
    if (target === null || visited.push(bareUrl(target.href)) > MAX_REDIRECTS + 1) {
      answer.error = target
        ? tooMany(visited)
        : new NetError('INVALID_URL', 'The redirect leads to no valid URL');
      return arrival;
    }
    from = arrival.url;
    arrival.url = visited.at(-1)!;
  }
}

function locationOf({ status, headers }: ResponseInfo): string | undefined {
  if (!REDIRECT_STATUSES.includes(status) || isChallenge(headers)) return undefined;
  return escapeHeaderBytes(headers.getAll('location')[0] ?? '');
}

function tooMany(visited: string[]): NetError {
  return new Set(visited).size < visited.length
    ? new NetError('REDIRECT_LOOP', `The redirects go in a circle, past ${MAX_REDIRECTS}`)
    : new NetError('TOO_MANY_REDIRECTS', `There are more redirects than ${MAX_REDIRECTS}`);
}
