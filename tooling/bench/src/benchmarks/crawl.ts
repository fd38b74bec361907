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
    crawlee: crawling('../programs/crawlee-crawler.js'),
    'fetch+cheerio': crawling('../programs/fetch-crawler.js'),
  },
  targets: [faster('netweir', 'crawlee', 5), faster('netweir', 'fetch+cheerio', 2)],
});
