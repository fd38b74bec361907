import { type Contender, defineBenchmark, expectEqual, faster, WrongResult } from '../harness/benchmark.js';
import type { Site } from '../inputs/site.js';
import { timed } from '../work/timed.js';

const MIB = 2 ** 20;
/** A body repeats one block. No buffer size divides this one, so a lost or doubled chunk shows. */
const BLOCK_BYTES = MIB + 1;
/** At these rates one process can be twice as fast as the next, whatever the client. */
const NOISY_ROUNDS = 15;

interface LargeBody {
  readonly url: string;
  readonly blocks: number;
  /** One block long. */
  readonly warmUpUrl: string;
  readonly blockBase64: string;
}

type Chunks = AsyncIterable<Uint8Array>;
/** Starts one download and gives each of its readers. */
type Open = (url: string) => Promise<Chunks[]>;

async function serveLargeBody(site: Site, mebibytes: number): Promise<LargeBody> {
  const block = site.noise(BLOCK_BYTES);
  const blocks = site.quick ? 16 : mebibytes;
  await site.serve('/large', block, { repeat: blocks });
  await site.serve('/block', block);
  const { http } = site.nginx;
  return { url: `${http}/large`, blocks, warmUpUrl: `${http}/block`, blockBase64: block.toString('base64') };
}

/** Comparing every byte costs as much as the download, so a timed pass compares the ends of each chunk. */
async function verify(chunks: Chunks, block: Buffer, blocks: number, depth: 'whole' | 'ends'): Promise<void> {
  let offset = 0;
  let wrongAt: number | undefined;
  for await (const chunk of chunks) {
    const last = chunk.length - 1;
    if (last < 0) continue;
    let isRight =
      chunk[0] === block[offset % BLOCK_BYTES] && chunk[last] === block[(offset + last) % BLOCK_BYTES];
    for (let at = 0, length; depth === 'whole' && isRight && at <= last; at += length) {
      const from = (offset + at) % BLOCK_BYTES;
      length = Math.min(chunk.length - at, BLOCK_BYTES - from);
      isRight = block.compare(chunk, at, at + length, from, from + length) === 0;
    }
    // Leaving the loop would hang: to cancel a clone is to wait for all the others.
    if (!isRight) wrongAt ??= offset;
    offset += chunk.length;
  }
  if (wrongAt !== undefined) throw new WrongResult(`The chunk at byte ${wrongAt} is wrong`);
  expectEqual(offset, blocks * BLOCK_BYTES, 'The length of the body');
}

async function netweir(readers: number): Promise<Open> {
  const fetcher = new (await import('@netweir/scheduler')).Fetcher();
  return async (url) => {
    const live = await fetcher.stream(url);
    return [live.body, ...Array.from({ length: readers - 1 }, () => live.subscribe())];
  };
}

async function undici(): Promise<Open> {
  const { request } = await import('undici');
  return async (url) => [(await request(url)).body];
}

function fetchAndClone(readers: number): Open {
  // A `Response` that is collected cancels its body.
  const responses: Response[] = [];
  return async (url) => {
    const copies = [await fetch(url)];
    // Oldest first, which makes the tree of tees as shallow as it can be.
    for (let at = 1; at < readers; at++) copies.push(copies[at - 2 ** Math.floor(Math.log2(at))]!.clone());
    responses.push(...copies);
    return copies.map(({ body }) => body as Chunks);
  };
}

/** All readers at once. The warm-up is the same download, compared whole. An operation is 1 MiB of the body. */
function reading(make: () => Open | Promise<Open>, passes: number): Contender<LargeBody> {
  return async ({ input: { url, blocks, blockBase64 } }) => {
    const block = Buffer.from(blockBase64, 'base64');
    const open = await make();
    const read = async (depth: 'whole' | 'ends'): Promise<unknown> =>
      Promise.all((await open(url)).map((reader) => verify(reader, block, blocks, depth)));
    await read('whole');
    return timed(async () => {
      for (let pass = 0; pass < passes; pass++) await read('ends');
      return passes * blocks;
    });
  };
}

/** The last reader starts when the others have finished. */
function stalling(make: () => Open | Promise<Open>): Contender<LargeBody> {
  return async ({ input }) => {
    const block = Buffer.from(input.blockBase64, 'base64');
    const open = await make();
    async function read(url: string, blocks: number): Promise<number> {
      const readers = await open(url);
      const stalled = readers.pop()!;
      await Promise.all(readers.map((reader) => verify(reader, block, blocks, 'whole')));
      await verify(stalled, block, blocks, 'whole');
      return blocks;
    }
    await read(input.warmUpUrl, 1);
    // The first response starts a background compilation of undici's parser, which briefly takes tens of MiB.
    await new Promise((resolve) => setTimeout(resolve, 500));
    gc!();
    const sizes = [process.memoryUsage.rss()];
    const sampler = setInterval(() => sizes.push(process.memoryUsage.rss()), 2);
    const speed = await timed(() => read(input.url, input.blocks));
    clearInterval(sampler);
    return { ...speed, growthMiB: (Math.max(...sizes, process.memoryUsage.rss()) - sizes[0]!) / MIB };
  };
}

export const stream = defineBenchmark({
  name: 'stream',
  title: 'Fetcher.stream: one 1 GiB body',
  unit: 'MiB/s',
  rounds: NOISY_ROUNDS,
  prepare: (site) => serveLargeBody(site, 1024),
  contenders: {
    netweir: reading(() => netweir(1), 1),
    undici: reading(undici, 1),
    fetch: reading(() => fetchAndClone(1), 1),
  },
  targets: [faster('netweir', 'fetch', 1), faster('netweir', 'undici', 0.95)],
});

export const readers = defineBenchmark({
  name: 'readers',
  title: 'One 200 MiB body to 8 readers, beside undici with one reader',
  unit: 'MiB/s',
  rounds: NOISY_ROUNDS,
  prepare: (site) => serveLargeBody(site, 200),
  contenders: {
    netweir: reading(() => netweir(8), 3),
    undici: reading(undici, 3),
    clone: reading(() => fetchAndClone(8), 3),
  },
  targets: [faster('netweir', 'undici', 0.9), faster('netweir', 'clone', 2.5)],
});

export const stalledReader = defineBenchmark({
  name: 'stalled-reader',
  title: 'One 200 MiB body to 8 readers, one of which waits for the others to finish',
  unit: 'MiB/s',
  prepare: (site) => serveLargeBody(site, 200),
  contenders: { netweir: stalling(() => netweir(8)), clone: stalling(() => fetchAndClone(8)) },
  targets: [{ label: 'netweir, MiB of growth', of: ['netweir', 'growthMiB'], bound: 'at most', goal: 64 }],
});
