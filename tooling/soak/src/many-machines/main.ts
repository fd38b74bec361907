// Crawls the same sites twice: in one process, and in four that share a Redis and are killed and frozen meanwhile.
import { existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import { type RedisServer, seededRandom, startRedis } from '@netweir/test-server';
import { findings } from '../findings.js';
import { Fleet } from './fleet.js';
import { gapsOf, judgePoliteness, PROCESS_HEADER, secondOf, type Sites, SLOTS, startSites } from './sites.js';

const { values } = parseArgs({
  options: { seed: { type: 'string', default: '1' }, short: { type: 'boolean', default: false } },
});
const seed = Number(values.seed);
const [siteCount, pagesEach, leaseMs, rounds] = values.short ? [16, 20, 1000, 1] : [200, 500, 20_000, 3];
const FAULTS = ['kill a worker', 'freeze', 'stop', 'kill the first'] as const;
const HOUR_MS = 3_600_000;

const random = seededRandom(seed);
const pick = <T>(choices: readonly T[]): T | undefined => choices[Math.floor(random() * choices.length)];
const dir = mkdtempSync(join(tmpdir(), 'netweir-soak-'));
const fleet = new Fleet();
process.on('exit', () => {
  fleet.killAll();
  rmSync(dir, { recursive: true });
});
process.on('SIGINT', () => process.exit(130)).on('SIGTERM', () => process.exit(143));

const embedded = await crawl('One process', (sites, args) => {
  fleet.start(0, args);
  return fleet.allExited();
});
const redis = await startRedis({ config: { appendonly: 'yes' } });
const distributed = await crawl('Four processes', (sites, args) => withFaults(sites, args, redis)).finally(
  redis.close,
);
if (embedded.join() !== distributed.join()) findings.push('The two crawls gave different rows');

for (const finding of findings.slice(0, 30)) console.log(finding);
console.log(`${findings.length} findings`);
if (findings.length > 0) process.exitCode = 1;

/** Runs one crawl on new sites, and gives its rows in a form that does not depend on the sites' ports. */
async function crawl(title: string, run: (sites: Sites, args: string[]) => Promise<void>): Promise<string[]> {
  const sites = await startSites(siteCount, pagesEach, seed);
  const out = join(dir, `${title}.jsonl`);
  const startMs = performance.now();
  await run(sites, ['crawl', ...sites.starts, '--per-origin', `${SLOTS}`, '--out', out, '--resume']);
  const seconds = (performance.now() - startMs) / 1000;
  await sites.close();

  const indexes = new Map(sites.urls.map((url, index) => [url, index]));
  const lines = (existsSync(out) ? readFileSync(out, 'utf8') : '').split('\n').slice(0, -1);
  const rows = lines.map((line) => JSON.parse(line) as { url: string; status: number; title: string });
  const missing =
    sites.urls.length - new Set(rows.filter(({ status }) => status === 200).map(({ url }) => url)).size;
  if (missing !== 0 || rows.length !== sites.urls.length) {
    findings.push(`${title}: ${rows.length} rows, and ${missing} of ${sites.urls.length} pages missing`);
  }
  const { summary, breaches } = judgePoliteness(sites, fleet.interruptionsMs);
  findings.push(...breaches.map((breach) => `${title}: ${breach}`));
  const silenceMs = Math.max(...sites.logs.map(({ arrivalsMs }) => Math.max(...gapsOf(arrivalsMs))));
  if (silenceMs > 60_000) findings.push(`${title}: a site was left alone for over a minute`);
  console.log(
    `${title}: ${rows.length} rows from ${requestsTo(sites)} requests in ${seconds.toFixed(1)} s; ${summary}; ` +
      `no site left alone for over ${(silenceMs / 1000).toFixed(1)} s`,
  );
  return rows.map(({ url, status, title }) => `${indexes.get(url)} ${status} ${title}`).sort();
}

/** Spreads the faults evenly over the crawl's pages, in a seeded order, with Redis killed halfway. */
async function withFaults(sites: Sites, crawlArgs: string[], redis: RedisServer): Promise<void> {
  const shared = ['--redis', redis.url, '--name', 'soak', '--lease', `${leaseMs}ms`];
  const start = (place: number): void => {
    const args = [...(place === 0 ? crawlArgs : ['worker']), ...shared, '-H', `${PROCESS_HEADER}: ${place}`];
    fleet.start(place, args, (place - 1.5) * HOUR_MS);
  };
  for (const place of [0, 1, 2, 3]) start(place);

  const faults: string[] = Array.from({ length: rounds }, () =>
    FAULTS.map((fault) => ({ fault, order: random() })),
  )
    .flatMap((round) => round.sort((one, other) => one.order - other.order))
    .map(({ fault }) => fault);
  faults.splice(faults.length / 2, 0, 'kill Redis');
  const freezes: Promise<void>[] = [];
  for (const [index, fault] of faults.entries()) {
    const due = (0.8 * sites.urls.length * (index + 1)) / faults.length;
    while (requestsTo(sites) < due && !fleet.hasFailed) await sleep(5);
    if (fleet.hasFailed) return fleet.killAll();
    const workers = fleet.awake.filter((place) => place > 0);
    const place =
      fault === 'kill the first' ? 0 : (pick(fault === 'kill a worker' ? workers : fleet.awake) ?? 1);
    console.log(
      `  at ${secondOf(performance.now())}, after ${requestsTo(sites)} requests: ${fault}${fault === 'kill Redis' ? '' : ` (process ${place})`}`,
    );
    if (fault === 'freeze') {
      freezes.push(fleet.freeze(place, 1.6 * leaseMs, () => sites.onWaking(`${place}`)));
    } else if (fault === 'kill Redis') {
      await fleet.restartRedis(redis, leaseMs / 10);
    } else {
      await fleet.stop(place, fault === 'stop' ? 'SIGTERM' : 'SIGKILL');
      start(place);
    }
  }
  await Promise.all([...freezes, fleet.allExited()]);
}

function requestsTo({ logs }: Sites): number {
  return logs.reduce((sum, { arrivalsMs }) => sum + arrivalsMs.length, 0);
}
