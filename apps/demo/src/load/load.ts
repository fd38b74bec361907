import { resolve } from 'node:path';
import { layerHeaders, type NetError, parseHttpUrl } from '@netweir/core/internal';
import { redactText } from '@netweir/logger';
import { basicCredentials, Fetcher } from '@netweir/scheduler/internal';
import { CookieJar } from 'tough-cookie';
import { closeCache, openCache } from '../cache-flag.js';
import { report, UsageError } from '../run-command.js';
import { explain, readSharedFlags, type SharedSettings } from '../shared-settings.js';
import { startSite } from '../site/server.js';
import { showStatus, writeErr } from '../terminal/status.js';
import { writeOut } from '../terminal/stdout.js';
import { counted, painter, plain } from '../terminal/text.js';
import { drawWaterfall } from '../waterfall/draw.js';
import { type Row, summarise, toRows } from '../waterfall/rows.js';
import type { LoadFlags } from './command.js';
import { toHar } from './har.js';
import { prepareOutput } from './output-file.js';
import { PageLoad } from './page-load.js';
import { renderReport, VIEW_NAMES } from './report.js';

/** True if the page itself loaded. What it refers to may have failed. */
export async function load(
  text: string | undefined,
  flags: LoadFlags,
  signal: AbortSignal,
): Promise<boolean> {
  const given = text === undefined ? undefined : parsePageUrl(text);
  const settings = readSharedFlags(given ? flags : { ...flags, proxy: flags.proxy ?? false });
  if (flags.har !== undefined && flags.report !== undefined && resolve(flags.har) === resolve(flags.report))
    throw new UsageError('--har and --report name the same file');
  const writeHar = await prepareOutput('--har', flags.har, flags.force);
  const writeReport = await prepareOutput('--report', flags.report, flags.force);
  const httpCache = flags.repeat || flags.cache !== undefined ? await openCache(flags.cache) : undefined;

  const site = given ? undefined : await startSite();
  const url = given ?? new URL(site!.origin);
  const isUrlAllowed = flags.sameOrigin
    ? (target: string) => new URL(target).origin === url.origin
    : undefined;
  const context = { ...settings.context, isUrlAllowed };
  const config = { ...settings.config, cookieJar: new CookieJar(), httpCache, signal };
  const pages = await loadViews(url, flags, { ...settings, config, context }).finally(() => site?.close());
  const cacheWarning = httpCache && (await closeCache(httpCache));

  const views = pages.map(({ requests }) =>
    toRows(
      requests.map(({ trace, kind }) => ({ trace, label: kind })),
      url.origin,
      isUrlAllowed,
    ),
  );
  const page = pages[0]!;
  const first = views[0]![0];
  if (first === undefined) throw new UsageError(explain(page.faults[0]!));
  const title = page.title || first.url;
  const paint = painter(process.stdout);
  const heading = (page.title ? `${paint('bold', plain(page.title, 200))}\n` : '') + plain(first.url);
  const waterfalls = views.map((rows, index) => {
    const name = flags.repeat ? `${paint('bold', VIEW_NAMES[index]!)}\n` : '';
    return `${name}${drawWaterfall(rows, 'type')}\n${summarise(rows)}\n`;
  });
  await writeOut(`${heading}\n\n${waterfalls.join('\n')}`, signal);
  signal.throwIfAborted();

  const warnings = [...new Set([...pages.flatMap(warningsOf), ...(cacheWarning ? [cacheWarning] : [])])];
  for (const warning of warnings) writeErr(`warning: ${plain(warning)}\n`);

  const secrets = flags.redact ? settings.siteHeaders.map(([name]) => name.toLowerCase()) : undefined;
  const requests = pages.map((view) => view.requests);
  await writeHar?.(`${JSON.stringify(toHar(requests, title, secrets), null, 2)}\n`);
  await writeReport?.(
    renderReport({ title, url: first.url, views, warnings }, flags.redact ? redactText : undefined),
  );
  return views.every(([top]) => hasLoaded(top!));
}

/** Reports why not, if the page of this row did not load. */
function hasLoaded(first: Row): boolean {
  if (first.state === 'skipped')
    report('The page redirects to another origin, which --same-origin rules out');
  else if (first.state !== 'ok')
    report(`The page did not load. ${first.fault ?? `The server answered ${first.status}`}`);
  return first.state === 'ok';
}

function parsePageUrl(text: string): URL {
  try {
    return parseHttpUrl(text);
  } catch (error) {
    throw new UsageError((error as NetError).message);
  }
}

function warningsOf({ faults, leftOut }: PageLoad): string[] {
  const warnings = faults.map((fault) => fault.message);
  if (leftOut > 0)
    warnings.push(`${counted(leftOut, 'reference')} left out, past --max-requests or nested too deep`);
  return warnings;
}

/** The repeat view has the cache and the cookies of the first, and new connections, as after a browser's restart. */
async function loadViews(url: URL, flags: LoadFlags, settings: SharedSettings): Promise<PageLoad[]> {
  const first = await loadPage(url, flags, settings);
  if (!flags.repeat || settings.config.signal?.aborted) return [first];
  return [first, await loadPage(url, flags, settings)];
}

async function loadPage(url: URL, flags: LoadFlags, settings: SharedSettings): Promise<PageLoad> {
  const { config, context, siteHeaders } = settings;
  const fetcher = new Fetcher(config, context);
  const page = new PageLoad(fetcher, url, {
    headers: config.headers,
    // As in a browser, a password in the page's URL also opens the rest of its origin.
    siteHeaders: layerHeaders({ authorization: basicCredentials(url) }, siteHeaders),
    addresses: config,
    maxRequests: flags.maxRequests,
    totalTimeoutMs: flags.timeout,
  });
  const hideStatus = showStatus(() => {
    const { submitted, pending } = fetcher.stats();
    return [`${submitted - pending} of ${counted(submitted, 'request')} done`];
  });
  await page.run().finally(hideStatus);
  return page;
}
