import { resolve } from 'node:path';
import { unescape } from 'node:querystring';
import { layerHeaders, type NetError, parseHttpUrl } from '@netweir/core/internal';
import { redactText } from '@netweir/logger';
import { basicCredentials, Fetcher } from '@netweir/scheduler/internal';
import { CookieJar } from 'tough-cookie';
import { report, UsageError } from '../run-command.js';
import { explain, readSharedFlags, type SharedSettings } from '../shared-settings.js';
import { startSite } from '../site/server.js';
import { showStatus, writeErr } from '../terminal/status.js';
import { writeOut } from '../terminal/stdout.js';
import { counted, painter, plain } from '../terminal/text.js';
import { drawWaterfall } from '../waterfall/draw.js';
import { summarise, toRows } from '../waterfall/rows.js';
import type { LoadFlags } from './command.js';
import { toHar } from './har.js';
import { prepareOutput } from './output-file.js';
import { PageLoad } from './page-load.js';
import { renderReport } from './report.js';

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

  const site = given ? undefined : await startSite();
  const url = given ?? new URL(site!.origin);
  const isUrlAllowed = flags.sameOrigin
    ? (target: string) => new URL(target).origin === url.origin
    : undefined;
  const context = { ...settings.context, isUrlAllowed };
  const page = await loadPage(url, flags, { ...settings, context }, signal).finally(() => site?.close());

  const rows = toRows(
    page.requests.map(({ trace, kind }) => ({ trace, label: kind })),
    url.origin,
    isUrlAllowed,
  );
  const [first] = rows;
  if (first === undefined) throw new UsageError(explain(page.faults[0]!));
  const title = page.title || first.url;
  const heading =
    (page.title ? `${painter(process.stdout)('bold', plain(page.title, 200))}\n` : '') + plain(first.url);
  await writeOut(`${heading}\n\n${drawWaterfall(rows, 'type')}\n${summarise(rows)}\n`, signal);
  signal.throwIfAborted();

  const warnings = page.faults.map((fault) => fault.message);
  if (page.leftOut > 0)
    warnings.push(`${counted(page.leftOut, 'reference')} left out, past --max-requests or nested too deep`);
  for (const warning of warnings) writeErr(`warning: ${plain(warning)}\n`);

  const secrets = flags.redact ? settings.siteHeaders.map(([name]) => name.toLowerCase()) : undefined;
  await writeHar?.(`${JSON.stringify(toHar(page.requests, title, secrets), null, 2)}\n`);
  await writeReport?.(
    renderReport({ title, url: first.url, rows, warnings }, flags.redact ? redactText : undefined),
  );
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

async function loadPage(
  url: URL,
  flags: LoadFlags,
  settings: SharedSettings,
  signal: AbortSignal,
): Promise<PageLoad> {
  const { config, context, siteHeaders } = settings;
  const fetcher = new Fetcher({ ...config, cookieJar: new CookieJar(), signal }, context);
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
