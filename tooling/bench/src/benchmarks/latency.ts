import { setTimeout as sleep } from 'node:timers/promises';
import { type Contender, defineBenchmark, expectEqual, type Target } from '../harness/benchmark.js';
import { median } from '../harness/verdicts.js';
import type { Site } from '../inputs/site.js';
import { assembleStack } from '../work/peer-clients.js';
import { timed } from '../work/timed.js';

const SERVICE_MS = 50;
const STALL_MS = 400;
/** netweir's defaults. */
const [GLOBAL_SLOTS, PER_ORIGIN] = [32, 6];
const PROBES = 5;

interface Origins {
  readonly text: string;
  readonly quickUrl: string;
  readonly stalledUrl: string;
}

type Priority = 'high' | 'normal' | 'low';
type Send = (url: string, priority: Priority) => Promise<Uint8Array>;
/** Makes a checked request and gives the time that it took. */
type Probe = (url: string, priority: Priority) => Promise<number>;

async function prepare(site: Site): Promise<Origins> {
  const text = `served ${site.pick(1e9)}`;
  return {
    text,
    quickUrl: await site.slowUrl(text, SERVICE_MS),
    stalledUrl: await site.slowUrl(text, STALL_MS),
  };
}

async function netweir(): Promise<Send> {
  const fetcher = new (await import('@netweir/scheduler')).Fetcher();
  return async (url, priority) => (await fetcher.fetch(url, { priority })).body;
}

async function assembled(globalSlots: number): Promise<Send> {
  const get = await assembleStack(globalSlots, PER_ORIGIN);
  return (url, priority) => get(url, { high: 1, normal: 0, low: -1 }[priority]);
}

/** Times a request to the quick origin alone, then lets `underLoad` time one. The backlog is left unfinished. */
function waiting(
  make: () => Promise<Send>,
  underLoad: (
    probe: Probe,
    backlog: (url: string, priority: Priority) => void,
    input: Origins,
  ) => Promise<number>,
): Contender<Origins> {
  return async ({ input }) => {
    const send = await make();
    let serial = 0;
    let answered = 0;
    const probe: Probe = async (url, priority) => {
      const startMs = performance.now();
      const body = await send(url.replace('/?', `/${serial++}?`), priority);
      expectEqual(Buffer.from(body).toString(), input.text, 'The body');
      answered++;
      return performance.now() - startMs;
    };
    await Promise.all(Array.from({ length: 4 * PER_ORIGIN }, () => probe(input.quickUrl, 'normal')));
    const alone: number[] = [];
    while (alone.length < PROBES) alone.push(await probe(input.quickUrl, 'normal'));

    let loadedMs = NaN;
    const { cpuUs } = await timed(async () => {
      answered = 0;
      loadedMs = await new Promise((resolve, reject) => {
        underLoad(probe, (url, priority) => void probe(url, priority).catch(reject), input).then(
          resolve,
          reject,
        );
      });
      return answered;
    });
    return { aloneMs: median(alone), loadedMs, cpuUs };
  };
}

/** The slowest of several high requests, sent at different points in the service of the low ones. */
function behindLow(make: () => Promise<Send>): Contender<Origins> {
  return waiting(make, async (probe, backlog, { quickUrl }) => {
    // Enough that 1,000 still wait at the last probe.
    for (let at = 0; at < 1000 + 3 * PROBES * PER_ORIGIN; at++) backlog(quickUrl, 'low');
    let slowestMs = 0;
    for (let at = 0; at < PROBES; at++) {
      await sleep((SERVICE_MS * (at + 1)) / (PROBES + 1));
      slowestMs = Math.max(slowestMs, await probe(quickUrl, 'high'));
    }
    return slowestMs;
  });
}

function besideStalled(make: () => Promise<Send>): Contender<Origins> {
  return waiting(make, async (probe, backlog, { quickUrl, stalledUrl }) => {
    for (let at = 0; at < 2 * GLOBAL_SLOTS; at++) backlog(stalledUrl, 'normal');
    await sleep(SERVICE_MS);
    return probe(quickUrl, 'normal');
  });
}

function serviceTimes(goal: number): Target {
  const label = 'netweir, under load / alone';
  return { label, of: ['netweir', 'loadedMs'], over: ['netweir', 'aloneMs'], bound: 'at most', goal };
}

export const priority = defineBenchmark({
  name: 'priority',
  title: `A high request behind 1,000 low ones, each served in ${SERVICE_MS} ms`,
  prepare,
  // With more tasks than connections, the assembled stack would queue inside undici, which has no priorities.
  contenders: { netweir: behindLow(netweir), assembled: behindLow(() => assembled(PER_ORIGIN)) },
  targets: [serviceTimes(2)],
});

export const stalledOrigin = defineBenchmark({
  name: 'stalled-origin',
  title: `A ${SERVICE_MS} ms request, after ${2 * GLOBAL_SLOTS} to another origin that takes ${STALL_MS} ms for each`,
  prepare,
  contenders: { netweir: besideStalled(netweir), assembled: besideStalled(() => assembled(GLOBAL_SLOTS)) },
  // No added wait, give or take the timers of the server.
  targets: [serviceTimes(1.1)],
});
