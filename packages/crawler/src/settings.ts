import {
  checkOptions,
  is,
  NetError,
  type OptionRule,
  type OptionRules,
  parseHttpUrl,
} from '@netweir/core/internal';
import { FETCH_RULES } from '@netweir/scheduler/internal';
import { bareUrl } from './bare-url.js';
import type { CrawlOptions } from './options.js';
import type { Limits, Plan } from './plan.js';
import { patternSource } from './scope.js';

/** The arguments of a crawl, checked and with their defaults. */
export interface Settings {
  readonly options: CrawlOptions;
  /** As the user wrote them, with any credentials. */
  readonly starts: readonly URL[];
  readonly plan: Plan;
  readonly limits: Limits;
  readonly concurrency: number;
  readonly retries: number;
  readonly explain: (error: NetError) => string;
  readonly warn: (message: string) => void;
}

const patterns: OptionRule = {
  expected: 'an array of strings or regular expressions',
  test: (value) =>
    Array.isArray(value) &&
    value.every((each) => typeof ((each as RegExp | null)?.source ?? each) === 'string'),
};
const duration: OptionRule = {
  expected: 'a number of milliseconds from 0',
  test: (value) => typeof value === 'number' && value >= 0,
};

const RULES: OptionRules<CrawlOptions> = {
  depth: is.count,
  maxPages: is.positiveCount,
  include: patterns,
  exclude: patterns,
  follow: is.function,
  sitemap: is.boolean,
  followTraps: is.boolean,
  maxPageBytes: is.positiveCount,
  delayMs: duration,
  concurrency: is.positiveCount,
  perOrigin: is.positiveCount,
  retries: is.count,
  waitMs: duration,
  headers: FETCH_RULES.headers,
  fetcher: {
    expected: 'a Fetcher',
    test: (value) => is.function.test((value as { isConfigured?: unknown })?.isConfigured),
  },
  signal: is.signal,
  explain: is.function,
  addresses: is.object,
  onWarning: is.function,
  document: is.boolean,
  noscript: is.boolean,
  state: is.string,
  frontier: is.object,
  collector: is.object,
  tags: is.object,
};

/** Throws `INVALID_URL` or `INVALID_REQUEST`. */
export function readSettings(urls: string | URL | Iterable<string | URL>, options: CrawlOptions): Settings {
  checkOptions(options, RULES);
  if (options.state !== undefined && options.frontier !== undefined) {
    throw new NetError('INVALID_REQUEST', '`state` cannot go with `frontier`, which keeps the state itself');
  }
  const isList = typeof urls === 'object' && urls !== null && Symbol.iterator in urls;
  const starts = (isList ? [...urls] : [urls]).map((url) => parseHttpUrl(url));
  if (starts.length === 0) throw new NetError('INVALID_REQUEST', 'A crawl needs at least one start URL');
  // Plans and limits are stored as JSON, which has no Infinity.
  const finite = (value: number): number => Math.min(value, Number.MAX_SAFE_INTEGER);
  const warned = new Set<string>();
  return {
    options: { ...options },
    starts,
    plan: {
      urls: starts.map(({ href }) => bareUrl(href)),
      include: (options.include ?? []).map(patternSource),
      exclude: (options.exclude ?? []).map(patternSource),
      depth: Number.isFinite(options.depth) ? options.depth! : null,
      sitemap: options.sitemap ?? false,
      followTraps: options.followTraps ?? false,
      maxPageBytes: finite(options.maxPageBytes ?? 32 * 2 ** 20),
      tags: { ...options.tags },
    },
    limits: {
      maxPages: options.maxPages === undefined ? null : finite(options.maxPages),
      delayMs: Math.min(options.delayMs ?? 0, 86_400_000),
      perOrigin: finite(options.perOrigin ?? 16),
      waitMs: finite(options.waitMs ?? 300_000),
    },
    concurrency: options.concurrency ?? 32,
    retries: options.retries ?? 2,
    explain: options.explain ?? (({ reason }) => reason.replace('`maxBytes`', '`maxPageBytes`')),
    warn(message) {
      if (warned.size < warned.add(message).size) options.onWarning?.(message);
    },
  };
}
