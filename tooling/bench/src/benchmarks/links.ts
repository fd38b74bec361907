import { spawn } from 'node:child_process';
import { text } from 'node:stream/consumers';
import { crc32 } from 'node:zlib';
import {
  type Benchmark,
  type Contender,
  defineBenchmark,
  expectEqual,
  faster,
} from '../harness/benchmark.js';
import { timed } from '../work/timed.js';

const MB = 1e6;
const DOWNLOAD_BYTES_PER_SECOND = 60 * MB;
const PAGE_BYTES_PER_SECOND = 12.5 * MB;
const [ORIGINS, ASSETS, ASSET_BYTES] = [5, 100, 10_000];

interface Files {
  readonly urls: string[];
  readonly checksums: number[];
  readonly ca: string;
  readonly caFile: string;
}

type Body = AsyncIterable<Uint8Array>;
/** Makes a client with default settings, but for the certificate authority. */
type Client = (files: Files) => Promise<(url: string) => Promise<Body> | Body>;

const netweir: Client = async ({ ca }) => {
  const fetcher = new (await import('@netweir/scheduler')).Fetcher({ tls: { ca } });
  return async (url) => (await fetcher.stream(url)).body;
};

const undici =
  (options: object): Client =>
  async ({ ca }) => {
    const { Agent, request } = await import('undici');
    const dispatcher = new Agent({ connect: { ca }, ...options });
    return async (url) => (await request(url, { dispatcher })).body;
  };

const globalFetch: Client = async ({ ca }) => {
  const init = {
    dispatcher: new (await import('undici')).Agent({ connect: { ca } }),
  } as unknown as RequestInit;
  // Node loads its `fetch` at the first call.
  await fetch('data:,');
  return async (url) => (await fetch(url, init)).body!;
};

const got: Client = async ({ ca }) => {
  const client = (await import('got')).default;
  return (url) => client.stream(url, { https: { certificateAuthority: ca } });
};

/** Reads a body, and gives its length. */
async function check(body: Body, expected: number): Promise<number> {
  let [checksum, length] = [0, 0];
  for await (const chunk of body) [checksum, length] = [crc32(chunk, checksum), length + chunk.length];
  expectEqual(checksum, expected, 'The checksum');
  return length;
}

/** Asks for all files at once, on no open connection. `count` turns a body's length into units of the rate. */
function fetchingAll(client: Client, count: (length: number) => number): Contender<Files> {
  return async ({ input }) => {
    const open = await client(input);
    return timed(async () => {
      const lengths = input.urls.map(async (url, i) => check(await open(url), input.checksums[i]!));
      return (await Promise.all(lengths)).reduce((sum, length) => sum + count(length), 0);
    });
  };
}

/** By curl's own clock, so that its start does not count. */
const curl: Contender<Files> = async ({ input }) => {
  const args = ['-sS', '--http2', '--cacert', input.caFile, '-w', '%{stderr}%{time_total}', input.urls[0]!];
  const { stdout, stderr } = spawn('curl', args, { stdio: ['ignore', 'pipe', 'pipe'] });
  const [length, seconds] = await Promise.all([check(stdout, input.checksums[0]!), text(stderr)]);
  return { rate: length / MB / Number(seconds) };
};

function download(rttMs: number): Benchmark {
  const contend = (client: Client): Contender<Files> => fetchingAll(client, (length) => length / MB);
  const window = 32 * 2 ** 20;
  return defineBenchmark<Files>({
    name: `far-download-${rttMs}`,
    title: `One download from a cold start, over ${DOWNLOAD_BYTES_PER_SECOND / MB} MB/s and ${rttMs} ms`,
    unit: 'MB/s',
    async prepare(site) {
      const [part, repeat] = [site.noise(MB), site.quick ? 2 : 100];
      await site.serve('far/file', part, { repeat });
      const [origin] = await site.across([site.nginx.h2], {
        rttMs,
        bytesPerSecond: DOWNLOAD_BYTES_PER_SECOND,
      });
      const checksum = Array<Buffer>(repeat)
        .fill(part)
        .reduce((sum, bytes) => crc32(bytes, sum), 0);
      return {
        urls: [`${origin}/far/file`],
        checksums: [checksum],
        ...site.nginx.tls,
        caFile: site.nginx.caFile,
      };
    },
    contenders: {
      netweir: contend(netweir),
      curl,
      undici: contend(undici({})),
      'undici-h2': contend(
        undici({ allowH2: true, initialWindowSize: window, connectionWindowSize: window }),
      ),
    },
    targets: ['curl', 'undici', 'undici-h2'].map((peer) => faster('netweir', peer, 0.95)),
  });
}

function coldOrigins(rttMs: number, protocol: 'h2' | 'https'): Benchmark {
  const contend = (client: Client): Contender<Files> => fetchingAll(client, () => 1);
  const offer = protocol === 'h2' ? 'offer HTTP/2' : 'speak only HTTP/1.1';
  return defineBenchmark<Files>({
    name: `cold-origins-${protocol === 'h2' ? '' : 'h1-'}${rttMs}`,
    title: `${ASSETS} assets from ${ORIGINS} cold origins that ${offer}, over 100 Mbit/s and ${rttMs} ms`,
    unit: 'Assets/s',
    async prepare(site) {
      const servers = Array<string>(ORIGINS).fill(site.nginx[protocol]);
      const origins = await site.across(servers, { rttMs, bytesPerSecond: PAGE_BYTES_PER_SECOND });
      const assets = Array.from({ length: ASSETS }, () => site.noise(ASSET_BYTES));
      await Promise.all(assets.map((bytes, i) => site.serve(`far/${i}`, bytes)));
      return {
        urls: assets.map((_, i) => `${origins[i % ORIGINS]}/far/${i}`),
        checksums: assets.map((bytes) => crc32(bytes)),
        ...site.nginx.tls,
        caFile: site.nginx.caFile,
      };
    },
    contenders: {
      netweir: contend(netweir),
      fetch: contend(globalFetch),
      undici: contend(undici({})),
      got: contend(got),
    },
    // Over HTTP/1.1 netweir opens six connections to an origin, as browsers do, and its peers one for each asset.
    targets: protocol === 'h2' ? ['fetch', 'undici', 'got'].map((peer) => faster('netweir', peer, 1)) : [],
  });
}

export const links: readonly Benchmark[] = [
  download(50),
  download(200),
  coldOrigins(50, 'h2'),
  coldOrigins(200, 'h2'),
  coldOrigins(50, 'https'),
];
