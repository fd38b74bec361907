import type { LookupFunction } from 'node:net';
import { setImmediate as nextTurn } from 'node:timers/promises';
import type { BufferedResponse, RequestHandle } from '@netweir/scheduler';
import {
  type Benchmark,
  type Contender,
  defineBenchmark,
  expectEqual,
  type Figures,
  type Target,
} from '../harness/benchmark.js';
import { medians } from '../harness/verdicts.js';
import { type Bodies, requestsFor, serveSmallBodies } from '../inputs/bodies.js';
import { timed } from '../work/timed.js';

/** The newest entries of a queue are really sent, to show that it still works. */
const SENT = 10;
const COSTS = { submit: 'submitUs', admit: 'admitUs', cancel: 'cancelUs' } as const;

function liveHeapBytes(): number {
  gc!();
  return process.memoryUsage().heapUsed;
}

/** The cost of one step, with the promises and ticks that it causes. */
async function costOf(count: number, step: (at: number) => unknown): Promise<{ us: number; cpuUs: number }> {
  const { rate, cpuUs } = await timed(async () => {
    for (let at = 0; at < count; at++) {
      step(at);
      if (at % 500 === 499) await nextTurn();
    }
    await nextTurn();
    return count;
  });
  return { us: 1e6 / rate, cpuUs };
}

/** Fills a queue, admits from its front and cancels the rest. Lookups are held, so no network time counts. */
async function cycle(bodies: Bodies, depth: number, origins: number): Promise<Figures> {
  const { Fetcher } = await import('@netweir/scheduler');
  const { loopbackLookup } = await import('@netweir/test-server');
  const { pathOf, check } = requestsFor(bodies);
  const { port } = new URL(bodies.origin);
  let held: Parameters<LookupFunction>[] | undefined = [];
  const lookup: LookupFunction = (...query) => (held ? held.push(query) : loopbackLookup(...query));
  const fetcher = new Fetcher({ lookup, connectTimeoutMs: 300_000 });

  const handles = Array<RequestHandle<BufferedResponse> | undefined>(depth).fill(undefined);
  function cancel(at: number): void {
    handles[at]!.cancel();
    handles[at] = undefined;
  }

  const emptyBytes = liveHeapBytes();
  const submit = await costOf(depth, (at) => {
    handles[at] = fetcher.submit({ url: `http://o${at % origins}.netweir.test:${port}${pathOf(at)}` });
  });
  const bytes = (liveHeapBytes() - emptyBytes) / depth;
  const { active } = fetcher.stats();
  expectEqual(fetcher.stats().queued, depth - active, 'The length of the full queue');

  // The oldest request holds a slot, so ending it admits another.
  const admitted = Math.min(depth / 2, 20_000);
  const admit = await costOf(admitted, cancel);
  expectEqual(fetcher.stats().active, active, 'The number of slots in use');
  expectEqual(fetcher.stats().queued, depth - admitted - active, 'The length of the queue after admitting');

  // From the middle outwards, which a scan from either end would show.
  const [first, end] = [admitted + active, depth - SENT];
  const middle = (first + end) >> 1;
  const cancelled = await costOf(end - first, (at) => cancel(middle + at < end ? middle + at : end - at - 1));
  expectEqual(fetcher.stats().queued, SENT, 'The length of the queue after cancelling');

  for (let at = admitted; at < first; at++) cancel(at);
  const queries = held;
  held = undefined;
  for (const query of queries) loopbackLookup(...query);
  for (let at = end; at < depth; at++) check(at, (await handles[at]!.result).body);
  await fetcher.close();
  return { submitUs: submit.us, admitUs: admit.us, cancelUs: cancelled.us, cpuUs: submit.cpuUs, bytes };
}

function netweir(depth: number, origins: number): Contender<Bodies> {
  return async ({ input, quick }) => {
    const scale = quick ? 50 : 1;
    const samples: Figures[] = [];
    for (let warmUp = 0; warmUp < 2; warmUp++) await cycle(input, 10_000 / scale, origins);
    do samples.push(await cycle(input, depth / scale, origins));
    while (samples.length < 3 && depth < 1_000_000);
    return medians(samples);
  };
}

const pQueue: Contender<Bodies> = async ({ input, quick }) => {
  const { default: PQueue } = await import('p-queue');
  const { request } = await import('undici');
  const { pathOf, check } = requestsFor(input);
  async function run(depth: number): Promise<Figures> {
    const queue = new PQueue({ concurrency: 32, autoStart: false });
    const results = Array<Promise<string> | undefined>(depth).fill(undefined);
    const emptyBytes = liveHeapBytes();
    const submit = await costOf(depth, (at) => {
      const url = input.origin + pathOf(at);
      results[at] = queue.add(() => url);
    });
    const bytes = (liveHeapBytes() - emptyBytes) / depth;
    const admit = await costOf(1, () => queue.start());
    expectEqual(queue.size, 0, 'The length of the queue after admitting');
    for (let at = depth - SENT; at < depth; at++) {
      check(at, await (await request(await results[at]!)).body.bytes());
    }
    return { submitUs: submit.us, admitUs: admit.us / depth, cpuUs: submit.cpuUs, bytes };
  }
  await run(quick ? 200 : 10_000);
  return run(quick ? 2000 : 100_000);
};

function queueOver(name: string, origins: number, peers: Record<string, Contender<Bodies>>): Benchmark {
  const [deep, shallow] = ['netweir-1M', 'netweir-10k'];
  return defineBenchmark({
    name,
    title: `1,000,000 and 10,000 queued requests over ${origins === 1 ? 'one origin' : '10,000 origins'}. CPU and bytes are those of submitting`,
    prepare: serveSmallBodies,
    contenders: { [deep]: netweir(1_000_000, origins), [shallow]: netweir(10_000, origins), ...peers },
    targets: [
      { label: `${deep}, bytes an entry`, of: [deep, 'bytes'], bound: 'at most', goal: 800 },
      ...Object.entries(COSTS).map(([step, metric]): Target => ({
        label: `${step}, ${deep} / ${shallow}`,
        of: [deep, metric],
        over: [shallow, metric],
        bound: 'at most',
        goal: 1.5,
      })),
    ],
  });
}

export const queue = queueOver('queue', 1, { 'p-queue-100k': pQueue });
export const queueOrigins = queueOver('queue-origins', 10_000, {});
