import { type Contender, defineBenchmark, faster } from '../harness/benchmark.js';
import {
  type Bodies,
  requestsFor,
  serveBodies,
  serveRealReplies,
  serveSmallBodies,
} from '../inputs/bodies.js';
import { loadPages } from '../inputs/pages.js';
import { sustain } from '../work/load.js';
import * as netweir from '../work/netweir-clients.js';
import * as peers from '../work/peer-clients.js';

const GZIP_PAGE_BYTES = 100 * 1024;

/** Each client fetches distinct URLs, and every body is compared whole. */
function fetching(
  inFlight: number,
  clients: Record<string, peers.Client>,
): Record<string, Contender<Bodies>> {
  const contend =
    (client: peers.Client): Contender<Bodies> =>
    async (job) => {
      const { pathOf, check } = requestsFor(job.input);
      const get = await client({ origin: job.input.origin, ca: job.input.ca, inFlight });
      return sustain(job, {
        inFlight,
        operation: async (serial, lane) => check(serial, await get(pathOf(serial), lane)),
      });
    };
  return Object.fromEntries(Object.entries(clients).map(([name, client]) => [name, contend(client)]));
}

const SMALL_CLIENTS = {
  netweir: netweir.buffered,
  dispatch: peers.dispatch,
  undici: peers.undiciRequest,
  assembled: peers.assembled,
  fetch: peers.globalFetch,
};

const SMALL_TARGETS = [
  faster('netweir', 'dispatch', 0.85),
  faster('netweir', 'undici', 1.2),
  faster('netweir', 'assembled', 3),
  faster('netweir', 'fetch', 5),
];

export const small = defineBenchmark({
  name: 'small',
  title: 'Fetcher.fetch: 1 KiB, distinct URLs, 32 in flight',
  unit: 'Requests/s',
  prepare: serveSmallBodies,
  contenders: fetching(32, { ...SMALL_CLIENTS, got: peers.got, axios: peers.axios }),
  targets: SMALL_TARGETS,
});

export const realReplies = defineBenchmark({
  name: 'real-replies',
  title: 'Fetcher.fetch: 1,500 bytes and 16 headers in two packets, 32 in flight',
  unit: 'Requests/s',
  prepare: (site) => serveRealReplies(site),
  contenders: fetching(32, SMALL_CLIENTS),
  targets: SMALL_TARGETS,
});

export const tls = defineBenchmark({
  name: 'tls',
  title: 'The same replies over HTTP/1.1 and TLS',
  unit: 'Requests/s',
  prepare: (site) => serveRealReplies(site, 'https'),
  contenders: fetching(32, SMALL_CLIENTS),
  targets: [faster('netweir', 'undici', 1), faster('netweir', 'assembled', 2), faster('netweir', 'fetch', 2)],
});

export const cookies = defineBenchmark({
  name: 'cookies',
  title: 'The same replies, with five cookies in a tough-cookie jar',
  unit: 'Requests/s',
  prepare: (site) => serveRealReplies(site),
  contenders: fetching(32, { netweir: netweir.withCookies, got: peers.gotWithCookies }),
  targets: [faster('netweir', 'got', 2)],
});

export const hooks = defineBenchmark({
  name: 'hooks',
  title: 'With one middleware and one beforeSend: 1 KiB, 32 in flight',
  unit: 'Requests/s',
  prepare: serveSmallBodies,
  contenders: fetching(32, { netweir: netweir.withHooks, got: peers.gotWithHooks }),
  targets: [faster('netweir', 'got', 4)],
});

const INTERFACES = {
  observed: netweir.observed,
  stream: netweir.streamed,
  get: netweir.get,
  HttpClient: netweir.httpClient,
};

export const interfaces = defineBenchmark({
  name: 'interfaces',
  title: 'With a signal and an observer, and through stream, get and HttpClient: 1 KiB, 32 in flight',
  unit: 'Requests/s',
  prepare: serveSmallBodies,
  contenders: fetching(32, { ...INTERFACES, assembled: peers.assembled }),
  targets: Object.keys(INTERFACES).map((name) => faster(name, 'assembled', 2)),
});

export const createFetch = defineBenchmark({
  name: 'create-fetch',
  title: 'createFetch: 1 KiB, 32 in flight',
  unit: 'Requests/s',
  prepare: serveSmallBodies,
  contenders: fetching(32, { netweir: netweir.createFetch, fetch: peers.globalFetch }),
  targets: [faster('netweir', 'fetch', 1.5)],
});

export const http2 = defineBenchmark({
  name: 'http2',
  title: 'Fetcher.fetch over HTTP/2: 1 KiB, 32 in flight',
  unit: 'Requests/s',
  prepare: (site) => serveSmallBodies(site, '/h2/'),
  contenders: fetching(32, {
    netweir: netweir.buffered,
    raw: peers.rawHttp2,
    undici: peers.undiciHttp2,
    got: peers.gotHttp2,
  }),
  targets: [faster('netweir', 'raw', 0.8), faster('netweir', 'got', 2)],
});

export const gzip = defineBenchmark({
  name: 'gzip',
  title: 'Fetcher.fetch: 100 KiB pages sent as gzip, 32 in flight',
  unit: 'Pages/s',
  async prepare(site) {
    // A longer page is cut and a shorter one is filled up from those after it.
    const pages = await loadPages(site);
    const bodies = pages.map((_, at) => Buffer.alloc(GZIP_PAGE_BYTES, pages.slice(at).join('')));
    return serveBodies(site, '/gzip/', bodies, true);
  },
  contenders: fetching(32, {
    netweir: netweir.buffered,
    undici: peers.undiciOn(({ Agent, interceptors }, { inFlight }) =>
      new Agent({ connections: inFlight }).compose(interceptors.decompress()),
    ),
    async 'undici+gunzipSync'(setup) {
      const { gunzipSync } = await import('node:zlib');
      const get = await peers.undiciRequest(setup);
      return async (path, lane) => gunzipSync(await get(path, lane));
    },
    fetch: peers.globalFetch,
  }),
  targets: [
    faster('netweir', 'fetch', 1),
    faster('netweir', 'undici', 0.95),
    faster('netweir', 'undici+gunzipSync', 0.95),
  ],
});

export const sync = defineBenchmark({
  name: 'sync',
  title: 'syncGet: 1 KiB, one at a time. The helper processes of the peers are not in their CPU or memory',
  unit: 'Requests/s',
  prepare: serveSmallBodies,
  contenders: fetching(1, {
    syncGet: netweir.syncGet,
    get: netweir.get,
    'sync-request': peers.syncRequest,
    'sync-fetch': peers.syncFetch,
  }),
  targets: [faster('syncGet', 'sync-request', 300), faster('syncGet', 'get', 0.5)],
});
