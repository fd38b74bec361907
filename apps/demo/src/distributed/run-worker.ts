import { findCrawl, type StoredCrawl } from '@netweir/crawler-bullmq';
import type { CrawlFlags } from '../crawl/flags.js';
import { runCrawl } from '../crawl/run-crawl.js';
import { UsageError } from '../run-command.js';
import type { WorkerFlags } from './flags.js';
import { frontierOf, warn } from './frontier.js';
import { liveProgress } from './live-progress.js';
import { locationOf } from './location.js';

/** What a crawl stores when it is given no `--per-origin`, and so keeps to 6 on HTTP/1.1. */
const DEFAULT_PER_ORIGIN = 16;

/** `netweir worker`. */
export async function runWorker(flags: WorkerFlags, signal: AbortSignal): Promise<boolean> {
  if (flags.perOrigin !== undefined)
    throw new UsageError('--per-origin holds for all workers; give it to `netweir crawl`');
  const frontier = await frontierOf(flags);
  const stored = await findCrawl(locationOf(flags), {
    waitMs: flags.wait ?? 300_000,
    signal,
    onWarning: (message) => warn(flags, message),
  });
  if (stored === undefined) throw new Error(`There is no crawl "${flags.name}" in this Redis`);
  if (!stored.isCollected || !Array.isArray(stored.plan.tags.select)) {
    throw new Error(`The crawl "${flags.name}" was begun by a program, so only that program can work on it`);
  }
  const shared = { frontier, collect: false, status: liveProgress(frontier) };
  return runCrawl([...stored.plan.urls], { ...flags, ...flagsOf(stored) }, signal, shared);
}

/** The flags that the crawl was given. */
function flagsOf({ plan, limits }: StoredCrawl): CrawlFlags {
  const { select, format } = plan.tags as Required<Pick<CrawlFlags, 'select' | 'format'>>;
  return {
    select,
    format,
    include: [...plan.include],
    exclude: [...plan.exclude],
    depth: plan.depth ?? undefined,
    sitemap: plan.sitemap || undefined,
    followTraps: plan.followTraps || undefined,
    maxPageBytes: plan.maxPageBytes,
    maxPages: limits.maxPages ?? undefined,
    delay: limits.delayMs,
    wait: limits.waitMs,
    perOrigin: limits.perOrigin === DEFAULT_PER_ORIGIN ? undefined : limits.perOrigin,
  };
}
