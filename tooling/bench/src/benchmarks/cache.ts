import { mkdtemp, rm } from 'node:fs/promises';
import { finished } from 'node:stream/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import {
  type Contender,
  defineBenchmark,
  expectEqual,
  faster,
  type Rows,
  type Target,
} from '../harness/benchmark.js';
import { type Bodies, requestsFor, serveBodies } from '../inputs/bodies.js';
import { loadPages } from '../inputs/pages.js';
import type { Site } from '../inputs/site.js';
import { sustain } from '../work/load.js';

const IN_FLIGHT = 32;
/** So many URLs are hit in turn. They are more than are in flight, so that no two requests coalesce. */
const STORED_URLS = 256;
const CASES = {
  '1.5 kB': { bytes: 1500, gzip: false },
  '1.5 kB gzip': { bytes: 1500, gzip: true },
  '100 kB': { bytes: 100_000, gzip: false },
  '100 kB gzip': { bytes: 100_000, gzip: true },
};

type Input = Record<string, Bodies>;

/** Gives the decoded body, and throws unless the cache took the part that was expected. */
type Get = (url: string, isHit: boolean) => Promise<Uint8Array>;
type Client = (dir: string) => Promise<Get>;

async function prepare(site: Site): Promise<Input> {
  const text = (await loadPages(site)).join('');
  const input: Input = {};
  for (const [name, { bytes, gzip }] of Object.entries(CASES)) {
    const bodies = Array.from({ length: 16 }, () =>
      Buffer.alloc(bytes, text.slice(site.pick(text.length / 2))),
    );
    input[name] = await serveBodies(site, `/cached/${bytes}${gzip ? 'z' : ''}/`, bodies, gzip);
  }
  return input;
}

function expectHit(actual: boolean, expected: boolean): void {
  expectEqual(actual, expected, 'That the cache answered');
}

function netweir(store: 'memory' | 'disk' | 'none'): Client {
  return async (dir) => {
    const { Fetcher } = await import('@netweir/scheduler');
    const { HttpCache } = await import('@netweir/cache');
    const httpCache = store !== 'none' && new HttpCache(store === 'disk' ? { dir } : {});
    const fetcher = new Fetcher({ httpCache, h1PerOrigin: IN_FLIGHT });
    return async (url, isHit) => {
      const { body, cacheStatus } = await fetcher.fetch(url);
      expectHit(cacheStatus === 'hit', isHit);
      return body;
    };
  };
}

/** It keeps bodies as they were on the wire. `gunzipSync` is quicker than its `decompress` interceptor. */
const undici: Client = async () => {
  const { Agent, cacheStores, interceptors, request } = await import('undici');
  const { gunzipSync } = await import('node:zlib');
  const store = new cacheStores.MemoryCacheStore();
  const dispatcher = new Agent({ connections: IN_FLIGHT }).compose(
    interceptors.cache({ store, type: 'private' }),
  );
  return async (url, isHit) => {
    const { headers, body } = await request(url, { dispatcher, headers: { 'accept-encoding': 'gzip' } });
    expectHit('age' in headers, isHit);
    const chunks: Buffer[] = [];
    await finished(body.on('data', (chunk: Buffer) => chunks.push(chunk)));
    const bytes = Buffer.concat(chunks);
    return headers['content-encoding'] === 'gzip' ? gunzipSync(bytes) : bytes;
  };
};

/** The floor: no caller may be given an entry's own bytes, so each hit costs at least a copy of them. */
const copyAlone: Client = () => {
  const bodies = new Map<string, Uint8Array>();
  return Promise.resolve(async (url, isHit) => {
    if (!isHit) bodies.set(url, new Uint8Array(await (await fetch(url)).arrayBuffer()));
    return new Uint8Array(bodies.get(url)!);
  });
};

const makeFetchHappen: Client = async (dir) => {
  const { default: fetch } = await import('make-fetch-happen');
  return async (url, isHit) => {
    const response = await fetch(url, { cachePath: dir, maxSockets: IN_FLIGHT });
    expectHit(response.headers.get('x-local-cache-status') === 'hit', isHit);
    return response.buffer();
  };
};

/** Runs each case with a new client. For `hits` its cache is filled first; otherwise no URL is asked for twice. */
function contend(client: Client, work: 'hits' | 'misses'): Contender<Input> {
  return async (job) => {
    const cases: Rows = {};
    for (const [name, bodies] of Object.entries(job.input)) {
      const { pathOf, check } = requestsFor(bodies);
      const dir = await mkdtemp(join(tmpdir(), 'netweir-bench-'));
      try {
        const get = await client(dir);
        const fetchOne = async (serial: number, isHit: boolean): Promise<void> =>
          check(serial, await get(bodies.origin + pathOf(serial), isHit));
        for (let serial = 0; work === 'hits' && serial < STORED_URLS; serial++) await fetchOne(serial, false);
        cases[name] = await sustain(job, {
          inFlight: IN_FLIGHT,
          operation: (serial) =>
            work === 'hits' ? fetchOne(serial % STORED_URLS, true) : fetchOne(serial, false),
        });
      } finally {
        await rm(dir, { recursive: true, maxRetries: 5 });
      }
    }
    return { cases };
  };
}

function inEachCase(contender: string, peer: string, goal: number): Target[] {
  return Object.keys(CASES).map((name) => faster(`${contender}: ${name}`, `${peer}: ${name}`, goal));
}

export const cacheMemory = defineBenchmark({
  name: 'cache-memory',
  title: 'Hits of a cache in memory, 32 in flight',
  unit: 'Hits/s',
  prepare,
  contenders: {
    netweir: contend(netweir('memory'), 'hits'),
    undici: contend(undici, 'hits'),
    'a copy alone': contend(copyAlone, 'hits'),
  },
  targets: inEachCase('netweir', 'undici', 4),
});

export const cacheDisk = defineBenchmark({
  name: 'cache-disk',
  title: 'Hits of a cache on disk, 32 in flight',
  unit: 'Hits/s',
  prepare,
  contenders: {
    netweir: contend(netweir('disk'), 'hits'),
    'make-fetch-happen': contend(makeFetchHappen, 'hits'),
  },
  targets: inEachCase('netweir', 'make-fetch-happen', 5),
});

export const cacheMisses = defineBenchmark({
  name: 'cache-misses',
  title: 'Misses that are stored in memory, beside the same Fetcher with no cache: 32 in flight',
  unit: 'Requests/s',
  prepare,
  contenders: { stored: contend(netweir('memory'), 'misses'), uncached: contend(netweir('none'), 'misses') },
  targets: inEachCase('stored', 'uncached', 0.8),
});
