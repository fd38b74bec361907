import { HttpCache } from '@netweir/cache';
import { Fetcher } from '@netweir/scheduler';
import { PageLoad } from '../load/page-load.js';
import type { SharedFlags } from '../shared-flags.js';
import { readSharedFlags } from '../shared-settings.js';
import { startSite } from '../site/server.js';
import { writeOut } from '../terminal/stdout.js';
import { counted, painter } from '../terminal/text.js';
import { drawWaterfall } from '../waterfall/draw.js';
import { isAnsweredLocally, type Row, summarise, toRows } from '../waterfall/rows.js';

const INTRODUCTION = `Tabs A, B and C open three pages of a local site at once, on one Fetcher.
Tab C is closed half-way. Then tab D opens B's page again, from the cache.
All that follows is drawn from the Fetcher's events.`;

const NEXT = `  netweir load --report report.html   one page's waterfall, as a web page
  netweir crawl                       every page of a site, and its broken links
  netweir get URL... -d DIR           files, many at once
Give load or crawl a URL to leave the embedded site.`;

/** The repository's `demo` script puts no command on the PATH. */
const IN_CLONE =
  process.env.npm_package_name === 'netweir'
    ? '\nIn this clone, `netweir` is `node apps/demo/bin/netweir.js`.'
    : '';

/** True if all the pages were reached. */
export async function tour(flags: SharedFlags, signal: AbortSignal): Promise<boolean> {
  const { config, context, siteHeaders } = readSharedFlags({ ...flags, proxy: flags.proxy ?? false });
  const paint = painter(process.stdout);
  await writeOut(`${paint('bold', "netweir: a browser's network stack")}\n${INTRODUCTION}\n\n`, signal);

  const site = await startSite();
  const fetcher = new Fetcher({ ...config, httpCache: new HttpCache(), signal }, context);
  const options = { headers: config.headers, siteHeaders, totalTimeoutMs: flags.timeout };
  const closing: PageLoad = new PageLoad(fetcher, new URL('/gallery', site.origin), {
    ...options,
    observer({ type }) {
      const { requests } = closing;
      const ended = requests.filter(({ trace }) => trace.outcome).length;
      if (type === 'finished' && requests.length > 1 && ended >= requests.length / 2)
        setImmediate(() => fetcher.cancelRef(closing));
    },
  });
  const tabs = {
    A: new PageLoad(fetcher, new URL('/', site.origin), options),
    B: new PageLoad(fetcher, new URL('/weirs', site.origin), options),
    C: closing,
    D: new PageLoad(fetcher, new URL('/weirs', site.origin), options),
  };
  await Promise.all([tabs.A.run(), tabs.B.run(), tabs.C.run()])
    .then(() => tabs.D.run())
    .finally(() => site.close());
  signal.throwIfAborted();

  const requests = Object.entries(tabs)
    .flatMap(([label, tab]) => tab.requests.map(({ trace }) => ({ trace, label })))
    .sort((a, b) => a.trace.id - b.trace.id);
  const rows = toRows(requests, site.origin);
  const lessons = explainRows(rows, site.hits).map(
    ([topic, text]) => `${paint('bold', topic.padEnd(12))}${text}`,
  );
  const sections = [
    drawWaterfall(rows, 'tab') + summarise(rows),
    lessons.join('\n'),
    `${paint('bold', 'Next')}\n${NEXT}${IN_CLONE}`,
  ];
  await writeOut(`${sections.join('\n\n')}\n`, signal);
  return Object.values(tabs).every((tab) => tab.title !== undefined);
}

function explainRows(
  rows: readonly Row[],
  hits: ReadonlyMap<string, number>,
): [topic: string, text: string][] {
  const count = (test: (row: Row) => boolean): number => rows.filter(test).length;
  const waited = (priority: Row['priority']): string => {
    const lane = rows.filter((row) => row.priority === priority);
    const spans = lane.flatMap((row) => row.spans).filter(({ phase }) => phase === 'queued');
    const ms = spans.reduce((sum, span) => sum + span.endMs - span.startMs, 0);
    return `${priority} ${Math.round(ms / (lane.length || 1))}`;
  };
  const shared = '/css/site.css';
  const allHits = [...hits.values()].reduce((sum, each) => sum + each, 0);
  return [
    [
      'Server',
      `${counted(rows.length, 'request')} made, ${counted(allHits, 'hit')} counted by the server itself.`,
    ],
    [
      'Coalescing',
      `${counted(
        count((row) => row.name === shared && !row.cached),
        'tab',
      )} asked for ${shared}, and the server saw ${hits.get(shared) ?? 0}.`,
    ],
    [
      'Priority',
      `Mean wait for a slot, in ms: ${(['high', 'normal', 'low'] as const).map(waited).join(', ')}.`,
    ],
    [
      'Closing',
      `Tab C's ${counted(
        count((row) => row.state === 'cancelled'),
        'request',
      )} stopped; those shared with A or B went on.`,
    ],
    [
      'Cache',
      `Tab D: ${counted(
        count((row) => row.label === 'D' && isAnsweredLocally(row)),
        'hit',
      )} with no request, and ${counted(
        count((row) => row.label === 'D' && row.cached === 'revalidated'),
        'revalidation',
      )} with no body.`,
    ],
  ];
}
