import type { LeftOutReason } from './findings.js';
import type { Progress } from './frontier.js';

const MAX_LISTED_ORIGINS = 5;

/** Where a crawl stands, over all its runs and processes. */
export interface Summary {
  readonly pages: number;
  /** URLs that are queued and have not been fetched. */
  readonly pending: number;
  /** The origins that were given up for now, and why. */
  readonly down: Progress['shelved'];
  /** Links that were not followed, by reason. Each time a page has the link counts; for `robots`, each URL. */
  readonly leftOut: Readonly<Record<LeftOutReason, number>>;
  /** The origins out of scope that most links lead to. */
  readonly otherOrigins: readonly { origin: string; links: number }[];
}

export function summarize({ pages, pending, shelved, counts }: Progress): Summary {
  const leftOut = { scope: 0, filter: 0, depth: 0, nofollow: 0, trap: 0, robots: 0 };
  const origins: { origin: string; links: number }[] = [];
  for (const [key, links] of Object.entries(counts)) {
    const [reason, origin] = key.split(' ');
    leftOut[reason as LeftOutReason] += links;
    if (origin !== undefined) origins.push({ origin, links });
  }
  const otherOrigins = origins.sort((a, b) => b.links - a.links).slice(0, MAX_LISTED_ORIGINS);
  return { pages, pending, down: shelved, leftOut, otherOrigins };
}

/** A crawl ended with URLs left to fetch. A resumed crawl fetches them. */
export class CrawlIncompleteError extends Error {
  override readonly name = 'CrawlIncompleteError';
  /** An origin stayed down for longer than `waitMs`, or the site looks endless and there is no `maxPages`. */
  readonly code: 'ORIGIN_DOWN' | 'ENDLESS';

  constructor(code: CrawlIncompleteError['code'], message: string) {
    super(message);
    this.code = code;
  }
}
