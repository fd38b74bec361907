import { UsageError } from '../run-command.js';
import { readSharedFlags, type SharedSettings } from '../shared-settings.js';
import { showStatus, writeErr } from '../terminal/status.js';
import { formatMs, plain } from '../terminal/text.js';
import { Client } from './client.js';
import type { CrawlFlags } from './command.js';
import { Crawler } from './crawler.js';
import { parseFields } from './fields.js';
import { type Output, toStdout } from './output.js';
import { makePlan, parseStartUrl, urlFilter } from './plan.js';
import { rowFormat } from './row.js';
import { Scope } from './scope.js';

/** `netweir crawl`. Gives whether it succeeded. */
export async function runCrawl(urls: string[], flags: CrawlFlags, signal: AbortSignal): Promise<boolean> {
  if (flags.resume && flags.out === undefined) throw new UsageError('--resume needs --out');
  if (flags.resume && urls.length === 0) throw new UsageError('--resume needs the start URLs of the crawl');
  if (urls.length > 0) return crawl(urls, flags, readSharedFlags(flags), signal);
  const settings = readSharedFlags({ ...flags, proxy: false });
  const site = await (await import('../site/server.js')).startSite();
  try {
    return await crawl([site.origin], flags, settings, signal);
  } finally {
    site.close();
  }
}

async function crawl(
  urls: string[],
  flags: CrawlFlags,
  settings: SharedSettings,
  signal: AbortSignal,
): Promise<boolean> {
  const starts = urls.map(parseStartUrl);
  const plan = makePlan(starts, flags);
  const scope = new Scope(urlFilter(plan));
  const fields = parseFields(plan.select);
  const format = await rowFormat(
    plan.format,
    fields.map(({ name }) => name),
  );
  const { maxPageBytes } = plan;
  const client = new Client({
    settings,
    starts,
    scope,
    delayMs: flags.delay ?? 0,
    maxPageBytes,
    document: fields.length > 0,
    signal,
  });
  const warn = (message: string): void => {
    if (settings.logger.isLevelEnabled('warn')) writeErr(`warning: ${plain(message)}\n`);
  };
  const crawler = new Crawler({ plan, fields, format, client, slots: flags.slots ?? 32, warn });

  let output: Output = toStdout(signal);
  if (flags.out !== undefined) {
    const { openOutFile } = await import('./out-file.js');
    const restore = crawler.restore.bind(crawler);
    output = await openOutFile(flags.out, { plan, resume: flags.resume ?? false, restore, warn });
  }

  const { tally, frontier } = crawler;
  const startedAtMs = performance.now();
  const elapsed = (): string => formatMs(performance.now() - startedAtMs);
  const queued = (): number => frontier.entries.length - tally.counts.rows;
  const hideStatus = showStatus(() => [`${tally.headline()}; ${queued()} queued; ${elapsed()}`]);
  let summary: string[];
  try {
    await crawler.run(output);
    summary = [`Crawled ${tally.headline()}, in ${elapsed()}.`];
    if (frontier.isFull) summary.push('The crawl reached --max-pages.');
  } catch (error) {
    if (!signal.aborted) throw error;
    summary = [`Stopped after ${tally.headline()}.`];
    if (flags.out !== undefined) summary.push('To go on, run the same command with --resume.');
  } finally {
    hideStatus();
    output.close();
    await client.close();
  }
  if (flags.logLevel !== 'silent') writeErr(`${[...summary, ...tally.details()].join('\n')}\n`);
  const { ok, broken, unread } = tally.counts;
  return ok > 0 && !(flags.fail && broken + unread > 0);
}
