import { describeCause, type NetError, parseHttpUrl } from '@netweir/core/internal';
import { UsageError } from '../run-command.js';
import { bareUrl } from './bare-url.js';
import type { CrawlFlags } from './command.js';

/** Everything that decides which rows a crawl gives, as it is stored. A crawl resumes only under the same plan. */
export interface Plan {
  /** Without credentials or fragment. */
  readonly urls: readonly string[];
  readonly include: readonly string[];
  readonly exclude: readonly string[];
  readonly depth: number | null;
  readonly maxPages: number | null;
  readonly sitemap: boolean;
  readonly select: readonly string[];
  readonly maxPageBytes: number;
  readonly format: 'jsonl' | 'csv';
}

export function parseStartUrl(text: string): URL {
  try {
    return parseHttpUrl(text);
  } catch (error) {
    throw new UsageError(`${(error as NetError).message}. A start URL begins with http:// or https://`);
  }
}

export function makePlan(starts: readonly URL[], flags: CrawlFlags): Plan {
  return {
    urls: starts.map(({ href }) => bareUrl(href)),
    include: flags.include ?? [],
    exclude: flags.exclude ?? [],
    depth: flags.depth ?? null,
    maxPages: flags.maxPages ?? null,
    sitemap: flags.sitemap ?? false,
    select: flags.select ?? [],
    maxPageBytes: flags.maxPageBytes,
    format: flags.format ?? (/\.csv$/i.test(flags.out ?? '') ? 'csv' : 'jsonl'),
  };
}

/** Each setting in which two plans differ, in the words of the command line. */
export function differences(stored: Partial<Plan>, given: Plan): string[] {
  const show = (value: unknown): string =>
    JSON.stringify(value ?? null).replace(/^(null|\[\])$/, 'not given');
  return (Object.keys(given) as (keyof Plan)[])
    .filter((key) => show(stored[key]) !== show(given[key]))
    .map((key) => {
      const flag = key === 'urls' ? 'URL' : `--${key.replace(/[A-Z]/g, '-$&').toLowerCase()}`;
      return `${flag} was ${show(stored[key])} and is now ${show(given[key])}`;
    });
}

/** The test of `--include` and `--exclude`. Throws a `UsageError` for a bad pattern. */
export function urlFilter(plan: Plan): (url: string) => boolean {
  const include = plan.include.map((source) => compile('--include', source));
  const exclude = plan.exclude.map((source) => compile('--exclude', source));
  return (url) =>
    (include.length === 0 || include.some((pattern) => pattern.test(url))) &&
    !exclude.some((pattern) => pattern.test(url));
}

function compile(flag: string, source: string): RegExp {
  if (source === '') throw new UsageError(`${flag}: an empty pattern would match every URL`);
  try {
    return new RegExp(source);
  } catch (error) {
    throw new UsageError(`${flag}: ${describeCause(error)}`);
  }
}
