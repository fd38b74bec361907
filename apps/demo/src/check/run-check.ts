import { crawl, CrawlIncompleteError, type Page } from '@netweir/crawler';
import { report } from '../run-command.js';
import { explain, readSharedFlags, withFlagNames } from '../shared-settings.js';
import { showStatus, writeErr } from '../terminal/status.js';
import { writeOut } from '../terminal/stdout.js';
import { painter, plain } from '../terminal/text.js';
import { Access } from './access.js';
import type { CheckFlags } from './command.js';
import { OutageWatch } from './outage.js';
import { progressLine, rowAsText, rowsOf, summary } from './report.js';
import { SiteCheck } from './site-check.js';
import { openSite, type Site } from './site.js';
import { SITE_DOWN } from './verdict.js';

/** The crawl's advice about an option that this command does not have. */
const TRAPS_HINT = /; `followTraps`.*/;

/** True if the site was read to its end, and no link is broken. */
export async function runCheck(target: string, flags: CheckFlags, signal: AbortSignal): Promise<boolean> {
  const startMs = performance.now();
  const settings = readSharedFlags(flags);
  const { exclude = [], offline = false, cleanUrls = false } = flags;
  const matches = (name: string): boolean => exclude.some((pattern) => pattern.test(name));
  const site = await openSite(target, { cleanUrls, isExcluded: matches });
  const isExcluded = (url: string): boolean => matches(site.nameOf(url));
  let hideStatus: (() => void) | undefined;
  try {
    const access = new Access(site, settings, { isExcluded, offline }, signal);
    const check = new SiteCheck(access);
    hideStatus = showStatus(() => [progressLine(check.counts())]);
    const end = await crawlSite(site, access, check, flags, signal);
    // The crawl has waited already for a site that it gave up.
    const watch = new OutageWatch(access, end.whyLeftOut === SITE_DOWN ? 0 : flags.wait, signal);
    const rows = rowsOf(await check.finish(end.whyLeftOut, watch), site.nameOf, cleanUrls);
    const fault = end.fault ?? (watch.hasGivenUp ? `${SITE_DOWN}, for longer than --wait` : undefined);
    hideStatus();

    const paint = painter(process.stdout);
    for (const row of rows)
      await writeOut(flags.format === 'jsonl' ? `${JSON.stringify(row)}\n` : rowAsText(row, paint), signal);
    if (signal.aborted) return false;
    writeErr(`${summary(check.counts(), rows, performance.now() - startMs)}\n`);
    if (fault !== undefined) report(fault);
    return fault === undefined && rows.every(({ result }) => result !== 'broken');
  } finally {
    hideStatus?.();
    site.close();
  }
}

interface CrawlEnd {
  /** Why the site was not read to its end. */
  readonly fault?: string | undefined;
  /** Why the crawl did not ask for some pages, if that holds for a probe too. */
  readonly whyLeftOut?: string | undefined;
}

async function crawlSite(
  site: Site,
  access: Access,
  check: SiteCheck,
  flags: CheckFlags,
  signal: AbortSignal,
): Promise<CrawlEnd> {
  const pages = crawl(site.startUrls, {
    fetcher: access.fetcher,
    headers: access.siteHeaders,
    addresses: { privateAddresses: flags.allowPrivate && 'allow' },
    follow: () => false,
    // For redirects. The patterns of a folder are about its paths, and it redirects only to add a slash.
    exclude: site.isFolder ? undefined : flags.exclude,
    concurrency: flags.slots,
    perOrigin: flags.perOrigin,
    retries: flags.retries,
    waitMs: flags.wait,
    document: false,
    noscript: true,
    explain,
    onWarning: (message) => writeErr(`warning: ${plain(withFlagNames(message.replace(TRAPS_HINT, '')))}\n`),
    signal,
  });
  access.joinSession(pages.cookieJar!);
  let first: Page | undefined;
  try {
    for await (const page of pages) {
      first ??= page;
      await check.addPage(page);
    }
  } catch (error) {
    if (!(error instanceof CrawlIncompleteError)) throw error;
    if (error.code === 'ENDLESS')
      return { fault: 'The site seems endless; use --exclude', whyLeftOut: 'The site seems endless' };
    // A `www.` twin that never answered is a broken link, which its probe reports.
    const { down } = await pages.summary();
    if (down.some(({ origin }) => access.isOnSite(`${origin}/`)))
      return { fault: error.message, whyLeftOut: SITE_DOWN };
  }
  if (check.counts().pages === 0)
    return { fault: `No page could be read. ${whyUnread(first, access, flags)}` };
  const { leftOut } = await pages.summary();
  const trap = leftOut.trap > 0 ? ', or it looks like a trap' : '';
  return { whyLeftOut: leftOut.robots > 0 ? `robots.txt disallows it${trap}` : undefined };
}

function whyUnread(start: Page | undefined, access: Access, { offline }: CheckFlags): string {
  if (start && offline && !access.isOnSite(start.finalUrl))
    return `The start URL redirects to ${start.finalUrl}, and --offline keeps to one origin; start there instead`;
  if (start?.error !== undefined) return start.error;
  return start?.skipped === 'robots'
    ? 'robots.txt disallows the start URL'
    : 'The start URL is not an HTML page';
}
