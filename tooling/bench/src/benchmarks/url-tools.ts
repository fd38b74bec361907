import {
  type Contender,
  defineBenchmark,
  expectEqual,
  faster,
  type Rows,
  type Target,
  WrongResult,
} from '../harness/benchmark.js';
import { medians } from '../harness/verdicts.js';
import {
  LONG_CASES,
  makeUrlCases,
  meaningOf,
  SHORT_CASES,
  type UrlCases,
  type UrlInput,
} from '../inputs/urls.js';
import { type Speed, timed } from '../work/timed.js';

type Tool = (input: UrlInput) => string;

function attempt(tool: Tool, input: UrlInput): string | undefined {
  try {
    return tool(input);
  } catch {
    return undefined;
  }
}

/** What `work` takes from the JavaScript heap, garbage included. Native memory is not seen. */
async function allocatedBytes(work: () => void): Promise<number> {
  const { GCProfiler, getHeapStatistics } = await import('node:v8');
  const collections = new GCProfiler();
  collections.start();
  const before = getHeapStatistics().used_heap_size;
  work();
  let bytes = getHeapStatistics().used_heap_size - before;
  for (const { beforeGC, afterGC } of collections.stop().statistics) {
    bytes += beforeGC.heapStatistics.usedHeapSize - afterGC.heapStatistics.usedHeapSize;
  }
  return bytes;
}

/** The first result for each input is checked for its meaning, and every later one against the first. */
function applying(make: () => Tool | Promise<Tool>, { sorts }: { sorts: boolean }): Contender<UrlCases> {
  return async ({ input: allCases, quick }) => {
    const tool = await make();
    const [operations, warmUps, sampleCount] = quick ? [200, 1, 1] : [20_000, 2, 9];
    const cases: Rows = {};
    for (const [name, inputs] of Object.entries(allCases)) {
      const results = inputs.map((input) => {
        const result = attempt(tool, input);
        expectEqual(result && meaningOf(result), input.meaning, `The result for ${input.url}`);
        if (sorts && result) expectSortedKeys(result);
        return result;
      });
      const run = (count = operations): number => {
        for (let done = 0; done < count; done++) {
          const at = done % inputs.length;
          expectEqual(attempt(tool, inputs[at]!), results[at], 'A repeated result');
        }
        return count;
      };
      for (let warmUp = 0; warmUp < warmUps; warmUp++) run();
      const samples: Speed[] = [];
      while (samples.length < sampleCount) samples.push(await timed(run));
      const bytes = (await allocatedBytes(() => run(inputs.length))) / inputs.length;
      cases[name] = { ...medians(samples), bytes };
    }
    return { cases };
  };
}

/** Tools order other scripts differently, so only ASCII keys count. */
function expectSortedKeys(url: string): void {
  const keys = [...new URL(url).searchParams.keys()].filter((key) => /^\w+$/.test(key));
  if (keys.join() !== keys.toSorted().join()) throw new WrongResult(`The keys of ${url} are not sorted`);
}

/** `goal` from 8 params up, and never behind. Invalid URLs and the cases in `except` are measured without a goal. */
function aheadOf(peer: string, goal: number, except: string[] = []): Target[] {
  const target = (name: string, times: number): Target => ({
    ...faster(`netweir: ${name}`, `${peer}: ${name}`, times),
    label: `netweir / ${peer}, ${name}`,
  });
  const hasGoal = (name: string): boolean => name !== 'invalid' && !except.includes(name);
  return [
    ...LONG_CASES.filter(hasGoal).map((name) => target(name, goal)),
    ...SHORT_CASES.filter(hasGoal).map((name) => target(name, 1)),
  ];
}

export const canonicalUrl = defineBenchmark({
  name: 'canonical-url',
  title: 'canonicalUrl: 20,000 operations, 2 warm-ups, 9 samples',
  unit: 'URLs/s',
  rounds: 1,
  prepare: (site) => Promise.resolve(makeUrlCases(site, 'canonical')),
  contenders: {
    netweir: applying(
      async () => {
        const { canonicalUrl } = await import('@netweir/utility-fetch');
        return ({ url }) => canonicalUrl(url);
      },
      { sorts: true },
    ),
    URL: applying(() => canonicalByUrl, { sorts: true }),
    'normalize-url': applying(
      async () => {
        const { default: normalizeUrl } = await import('normalize-url');
        const options = { stripHash: true, stripWWW: false, removeQueryParameters: false };
        return ({ url }) => normalizeUrl(url, options);
      },
      { sorts: true },
    ),
  },
  targets: [...aheadOf('URL', 2), ...aheadOf('normalize-url', 5)],
});

/** normalize-url takes no params, so it has no part in this one. */
export const buildUrl = defineBenchmark({
  name: 'build-url',
  title: 'buildUrl: 20,000 operations, 2 warm-ups, 9 samples',
  unit: 'URLs/s',
  rounds: 1,
  prepare: (site) => Promise.resolve(makeUrlCases(site, 'build')),
  contenders: {
    netweir: applying(
      async () => {
        const { buildUrl } = await import('@netweir/utility-fetch');
        return ({ url, params }) => buildUrl(url, params);
      },
      { sorts: false },
    ),
    URL: applying(() => buildByUrl, { sorts: false }),
  },
  targets: aheadOf('URL', 2, ['0 params', '64 params']),
});

function canonicalByUrl({ url }: UrlInput): string {
  const parsed = new URL(url);
  if (parsed.search !== '') parsed.searchParams.sort();
  if (parsed.hash !== '') parsed.hash = '';
  return parsed.href;
}

function buildByUrl({ url, params }: UrlInput): string {
  const parsed = new URL(url);
  const keys = Object.keys(params);
  if (keys.length === 0) return parsed.href;
  // A list apart from the URL, so that the query is written once and not at every change.
  const query = new URLSearchParams();
  for (const [key, value] of parsed.searchParams) if (!Object.hasOwn(params, key)) query.append(key, value);
  for (const key of keys) {
    const value = params[key]!;
    if (typeof value === 'string') query.append(key, value);
    else for (const item of value) query.append(key, item);
  }
  query.sort();
  parsed.search = query.toString();
  return parsed.href;
}
