import type { RedisServer } from '@netweir/test-server';
import { type Contender, defineBenchmark, expectEqual, faster, type Job } from '../harness/benchmark.js';
import { type CrawlSite, serveCrawlSite } from '../inputs/crawl-site.js';
import { redisUsage, withRedis } from '../work/redis-server.js';
import { runProgram } from '../work/whole-process.js';

const NETWEIR = new URL('bin/netweir.js', import.meta.resolve('@netweir/demo/package.json'));

const redisFlags = ({ url }: RedisServer): string[] => ['--redis', url, '--name', 'bench'];

/** Throws unless the rows are one for each URL of `titles`, with its title. */
function checkRows(stdout: string, titles: CrawlSite): number {
  const lines = stdout.split('\n').slice(0, -1);
  const rows = lines.map((line) => JSON.parse(line) as { url: string; title: string });
  const found = new Map(rows.map(({ url, title }) => [url, title]));
  for (const [url, title] of Object.entries(titles))
    expectEqual(found.get(url), title, `The title of ${url}`);
  expectEqual(rows.length, Object.keys(titles).length, 'The number of rows');
  return rows.length;
}

/** The input is the word that the sites put in their titles. */
function withWorkers(count: number): Contender<string> {
  return (job) =>
    withRedis(async (redis) => {
      const { startLinkedSites } = await import('@netweir/test-server');
      const [siteCount, pagesEach] = job.quick ? [8, 5] : [64, 60];
      const sites = await startLinkedSites({ sites: siteCount, pagesEach, latencyMs: 50, title: job.input });
      const flags = [...redisFlags(redis), '--slots', '4'];
      const unprofiled: Job = { ...job, profileFile: undefined };
      const [first] = await Promise.all([
        runProgram(job, NETWEIR, ['crawl', ...sites.starts, ...flags]),
        ...Array.from({ length: count - 1 }, () => runProgram(unprofiled, NETWEIR, ['worker', ...flags])),
      ]).finally(sites.close);
      const titles = Object.fromEntries(sites.urls.map((url, index) => [url, `Page ${index % pagesEach}`]));
      const pages = checkRows(first.stdout, titles);
      const arrivalsMs = sites.logs.flatMap((log) => log.arrivalsMs);
      const ms = Math.max(...arrivalsMs) - Math.min(...arrivalsMs);
      return { rate: (1000 * pages) / ms, redisCpuUs: redisUsage(redis).cpuUs / pages };
    });
}

export const workers = defineBenchmark({
  name: 'workers',
  title: 'netweir worker: 3,840 pages on 64 origins that take 50 ms, 4 slots a worker, first request to last',
  unit: 'Pages/s',
  rounds: 1,
  prepare: (site) => Promise.resolve(site.spoil('Page').toString()),
  contenders: { 'one worker': withWorkers(1), 'four workers': withWorkers(4) },
  targets: [faster('four workers', 'one worker', 3.6)],
});

async function crawlPages(job: Job<CrawlSite>, flags: string[]): ReturnType<Contender<CrawlSite>> {
  const run = await runProgram(job, NETWEIR, ['crawl', Object.keys(job.input)[0]!, ...flags]);
  const pages = checkRows(run.stdout, job.input);
  return { rate: (1000 * pages) / run.ms, cpuUs: run.cpuUs / pages, peakMiB: run.peakMiB };
}

export const crawlRedis = defineBenchmark({
  name: 'crawl-redis',
  title: 'netweir crawl with and without --redis: 2,000 gzipped pages, one whole process',
  unit: 'Pages/s',
  prepare: (site) => serveCrawlSite(site, site.quick ? 12 : 2000),
  contenders: {
    embedded: (job) => crawlPages(job, []),
    redis: (job) => withRedis((redis) => crawlPages(job, redisFlags(redis))),
  },
  targets: [faster('redis', 'embedded', 0.7)],
});

/** The input is a word of the URLs. */
function loading(urls: number, pagesPerStep: number): Contender<string> {
  return (job) =>
    withRedis(async (redis) => {
      const { loadFrontier } = await import('../work/frontier-load.js');
      const count = job.quick ? 1000 : urls;
      const before = redisUsage(redis);
      const startMs = performance.now();
      await loadFrontier(redis.url, { word: job.input, urls: count, pagesPerStep });
      const ms = performance.now() - startMs;
      const after = redisUsage(redis);
      return {
        rate: (1000 * count) / ms,
        redisCpuUs: (after.cpuUs - before.cpuUs) / count,
        redisBytes: (after.bytes - before.bytes) / count,
        redisPeakBytes: (after.peakBytes - before.bytes) / count,
      };
    });
}

export const redisLoad = defineBenchmark({
  name: 'redis-load',
  title: 'What a URL costs Redis: 200 origins, four workers that fetch nothing, 19 links a page',
  unit: 'URLs/s',
  rounds: 1,
  prepare: (site) => Promise.resolve(site.spoil('articles').toString()),
  contenders: {
    '100k single pages': loading(100_000, 1),
    '100k batched': loading(100_000, 16),
    '1M batched': loading(1_000_000, 16),
  },
  targets: [],
});
