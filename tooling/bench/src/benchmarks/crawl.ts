import type { LinkedSites } from '@netweir/test-server';
import { type Contender, defineBenchmark, expectEqual, faster } from '../harness/benchmark.js';
import { type CrawlSite, serveCrawlSite } from '../inputs/crawl-site.js';
import { runProgram } from '../work/whole-process.js';

const NETWEIR = new URL('bin/netweir.js', import.meta.resolve('@netweir/demo/package.json')).href;

/** A crawler takes its start URL last, and prints a JSON line with `url` and `title` for each page. */
function crawling(program: string, ...args: string[]): Contender<CrawlSite> {
  return async (job) => {
    const urls = Object.keys(job.input);
    const run = await runProgram(job, new URL(program, import.meta.url), [...args, urls[0]!]);
    const lines = run.stdout.split('\n').filter((line) => line !== '');
    const rows = lines.map((line) => JSON.parse(line) as { url: string; title?: string });
    const titles = new Map(rows.map(({ url, title }) => [url, title]));
    for (const url of urls) expectEqual(titles.get(url), job.input[url], `The title of ${url}`);
    expectEqual(rows.length, urls.length, 'The number of rows');
    return { rate: (1000 * urls.length) / run.ms, cpuUs: run.cpuUs / urls.length, peakMiB: run.peakMiB };
  };
}

export const crawl = defineBenchmark({
  name: 'crawl',
  title: 'netweir crawl: 300 gzipped pages, 6 connections, the whole process',
  unit: 'Pages/s',
  prepare: (site) => serveCrawlSite(site, site.quick ? 12 : 300),
  contenders: {
    netweir: crawling(NETWEIR, 'crawl'),
    library: crawling('../programs/library-crawler.js'),
    crawlee: crawling('../programs/crawlee-crawler.js'),
    'fetch+cheerio': crawling('../programs/fetch-crawler.js'),
  },
  targets: ['netweir', 'library'].flatMap((row) => [
    faster(row, 'crawlee', 5),
    faster(row, 'fetch+cheerio', 2),
  ]),
});

const DELAY_MS = 200;

/** Pages a second from the first request to the last, by the servers' own logs. Throws if an origin was rushed. */
function politeRate({ logs, urls }: LinkedSites): number {
  for (const { arrivalsMs } of logs) {
    const meanGapMs = (arrivalsMs.at(-1)! - arrivalsMs[1]!) / (arrivalsMs.length - 2);
    expectEqual(meanGapMs > 0.9 * DELAY_MS, true, `Whether ${meanGapMs} ms between requests is polite`);
  }
  const times = logs.flatMap(({ arrivalsMs }) => arrivalsMs);
  return (1000 * urls.length) / (Math.max(...times) - Math.min(...times));
}

export const crawlOrigins = defineBenchmark({
  name: 'crawl-origins',
  title: `netweir crawl --delay ${DELAY_MS}: 200 origins, beside what that delay allows`,
  unit: 'Pages/s',
  rounds: 1,
  prepare: (site) =>
    Promise.resolve({
      sites: site.quick ? 4 : 200,
      pagesEach: site.quick ? 6 : 60,
      title: site.spoil('Page').toString(),
    }),
  contenders: {
    async netweir(job) {
      const served = await (await import('@netweir/test-server')).startLinkedSites(job.input);
      const args = ['crawl', '--delay', String(DELAY_MS), ...served.starts];
      const run = await runProgram(job, new URL(NETWEIR), args).finally(served.close);
      expectEqual(run.stdout.split('"title":"Page ').length - 1, served.urls.length, 'The number of pages');
      const allowed = { rate: (1000 * job.input.sites) / DELAY_MS };
      const reached = {
        rate: politeRate(served),
        cpuUs: run.cpuUs / served.urls.length,
        peakMiB: run.peakMiB,
      };
      return { cases: { reached, allowed } };
    },
  },
  targets: [faster('netweir: reached', 'netweir: allowed', 0.9)],
});
