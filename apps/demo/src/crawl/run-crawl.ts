import { existsSync } from 'node:fs';
import { clearInterval, describeCause, NetError, setInterval } from '@netweir/core/internal';
import {
  type Crawl,
  crawl,
  type CrawlOptions,
  CrawlIncompleteError,
  type Frontier,
  type Page,
  removeState,
  type Row,
} from '@netweir/crawler/internal';
import { Fetcher } from '@netweir/scheduler';
import { closeCache, openCache } from '../cache-flag.js';
import { UsageError } from '../run-command.js';
import { explain, readSharedFlags, type SharedSettings } from '../shared-settings.js';
import { showStatus, writeErr } from '../terminal/status.js';
import { counted, formatMs, plain } from '../terminal/text.js';
import { asUsageError, parseStartUrl, withFlags } from './usage.js';
import { type Field, parseFields, selectFields } from './fields.js';
import type { CrawlFlags } from './flags.js';
import { OutFile } from './out-file.js';
import { Output } from './output.js';
import { formatOf, rowFormat } from './row.js';
import { gapsOf } from './summary.js';

/** For a crawl that several processes share. */
export interface SharedCrawl {
  readonly frontier: Frontier;
  /** Whether this process writes the rows. */
  readonly collect: boolean;
  /** Added to the live line. */
  readonly status?: () => string;
}

/** `netweir crawl`. Gives whether it succeeded. */
export async function runCrawl(
  urls: string[],
  flags: CrawlFlags,
  signal: AbortSignal,
  shared?: SharedCrawl,
): Promise<boolean> {
  if (flags.resume && flags.out === undefined) throw new UsageError('--resume needs --out');
  if (flags.resume && urls.length === 0) throw new UsageError('--resume needs the start URLs of the crawl');
  const site = urls.length > 0 ? undefined : await (await import('../site/server.js')).startSite();
  try {
    const settings = readSharedFlags(site ? { ...flags, proxy: false } : flags);
    return await crawlSites(site ? [site.origin] : urls, flags, settings, signal, shared);
  } catch (error) {
    throw asUsageError(error);
  } finally {
    site?.close();
  }
}

async function crawlSites(
  urls: string[],
  flags: CrawlFlags,
  settings: SharedSettings,
  signal: AbortSignal,
  shared: SharedCrawl | undefined,
): Promise<boolean> {
  const starts = urls.map(parseStartUrl);
  const fields = await parseFields(flags.select ?? []);
  const format = await rowFormat(
    formatOf(flags),
    fields.map(({ name }) => name),
  );
  const warn = (message: string): void => {
    if (settings.logger.isLevelEnabled('warn')) writeErr(`warning: ${plain(withFlags(message))}\n`);
  };
  const file = flags.out === undefined ? undefined : new OutFile(flags.out, formatOf(flags));
  if (file?.size !== undefined && !flags.resume)
    throw new Error(`${file.path} exists. Add --resume to go on with its crawl, or delete it to begin again`);
  const state = file && !shared ? `${file.path}.state` : undefined;
  // Deleting the output is the way to begin again.
  if (state !== undefined && !flags.resume) await removeState(state);
  const stateName = state ?? 'the shared queue';
  const hasState = state !== undefined && existsSync(state);
  const output = new Output({
    file,
    format,
    resume: flags.resume ?? false,
    stateName,
    hasState,
    warn,
    signal,
  });
  const collector = shared?.collect === false ? undefined : output;
  const httpCache = flags.cache === undefined ? undefined : await openCache(flags.cache);
  const fetcher = new Fetcher({ ...settings.config, httpCache, maxRetryAfterMs: 0 }, settings.context);
  try {
    const options = { ...crawlOptions(flags, settings), fetcher, signal, state, collector, onWarning: warn };
    const pages = crawl(starts, { ...options, frontier: shared?.frontier });
    return await follow(pages, { flags, fields, output, signal, shared });
  } finally {
    file?.close();
    await fetcher.close();
    const warning = httpCache && (await closeCache(httpCache));
    if (warning) warn(warning);
  }
}

/** The options of `crawl` that the flags set. */
function crawlOptions(flags: CrawlFlags, { config, siteHeaders }: SharedSettings): CrawlOptions {
  const {
    include,
    exclude,
    depth,
    maxPages,
    sitemap,
    followTraps,
    maxPageBytes,
    perOrigin,
    retries,
    select = [],
  } = flags;
  return {
    ...{ include, exclude, depth, maxPages, sitemap, followTraps, maxPageBytes, perOrigin, retries },
    delayMs: flags.delay,
    waitMs: flags.wait,
    concurrency: flags.slots,
    headers: siteHeaders.length > 0 ? siteHeaders : undefined,
    addresses: { privateAddresses: config.privateAddresses },
    document: select.length > 0,
    tags: { select, format: formatOf(flags) },
    explain: (error) => withFlags(explain(error)),
  };
}

interface Run {
  readonly flags: CrawlFlags;
  readonly fields: readonly Field[];
  readonly output: Output;
  readonly signal: AbortSignal;
  readonly shared: SharedCrawl | undefined;
}

/** Runs the crawl, with a live line and a closing summary. */
async function follow(pages: Crawl, { flags, fields, output, signal, shared }: Run): Promise<boolean> {
  const { tally } = output;
  const isWorker = shared?.collect === false;
  const startedAtMs = performance.now();
  const elapsed = (): string => formatMs(performance.now() - startedAtMs);
  let queued = 0;
  const poll = setInterval(
    () =>
      void pages.summary().then(
        ({ pending }) => (queued = pending),
        () => {},
      ),
    1000,
  );
  const hideStatus = showStatus(() => [
    `${tally.headline()}; ${shared?.status?.() ?? `${queued} queued`}; ${elapsed()}`,
  ]);
  const pendingRows: Row[] = [];
  let stop: CrawlIncompleteError | undefined;
  try {
    for await (const page of pages) {
      if (fields.length > 0 && page.html !== undefined) page.record = withFields(page, fields);
      if (page.pending) pendingRows.push(page.toJSON());
      else if (isWorker) tally.count(page.record as Row);
    }
  } catch (error) {
    if (error instanceof CrawlIncompleteError) stop = error;
    else if (!signal.aborted) throw error;
  } finally {
    clearInterval(poll);
    hideStatus();
  }
  // No checkpoint covers these rows, so --resume drops them and tries their URLs again.
  if (pendingRows.length > 0 && !isWorker) await output.write(pendingRows);

  const summary = await pages.summary();
  const isFull = summary.pages >= (flags.maxPages ?? Infinity);
  const isCut = signal.aborted || stop !== undefined || (summary.down.length > 0 && !isFull);
  const lines = [
    signal.aborted ? `Stopped after ${tally.headline()}.` : `Crawled ${tally.headline()}, in ${elapsed()}.`,
  ];
  lines.push(...gapsOf(summary), ...(isWorker ? [] : tally.details()));
  if (isFull)
    lines.push(`The crawl reached --max-pages, with ${counted(summary.pending, 'URL')} still queued.`);
  if (stop?.code === 'ENDLESS') lines.push(`warning: ${withFlags(stop.message)}.`);
  else if (isCut && flags.out !== undefined) {
    lines.push(
      signal.aborted ? 'To go on, run the same command with --resume.' : 'Try again later with --resume.',
    );
  }
  if (flags.logLevel !== 'silent') writeErr(`${lines.join('\n')}\n`);
  const { ok, broken, unread } = tally.counts;
  return !isCut && (isWorker || (ok > 0 && !(flags.fail && broken + unread > 0)));
}

function withFields(page: Page, fields: readonly Field[]): Row {
  try {
    return { ...page.toJSON(), ...selectFields(page, fields) };
  } catch (cause) {
    const error =
      cause instanceof NetError ? `${cause.code}: ${cause.reason}` : `UNREADABLE: ${describeCause(cause)}`;
    return { ...page.toJSON(), error };
  }
}
