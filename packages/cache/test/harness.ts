import { mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, jest } from '@jest/globals';
import { Fetcher } from '@netweir/scheduler';
import { startServer } from '@netweir/test-server';
import { HttpCache } from '../src/index.js';

const cleanups = [];
afterEach(async () => {
  jest.restoreAllMocks();
  for (const cleanup of cleanups.splice(0).reverse()) await cleanup();
});

/** Closes it after the test. */
export function owned(thing) {
  cleanups.push(() => thing.close());
  return thing;
}

export function newFolder() {
  const dir = mkdtempSync(join(tmpdir(), 'netweir-cache-test-'));
  cleanups.push(async () => {
    await new HttpCache({ dir }).flush();
    rmSync(dir, { recursive: true, force: true, maxRetries: 5 });
  });
  return dir;
}

export const filesIn = (dir) =>
  readdirSync(dir, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name));

export const entryFilesIn = (dir) => filesIn(dir).filter((file) => /[\da-f]{32}-[\da-f]{32}/.test(file));

export const codeOf = (promise) =>
  promise.then(
    () => 'resolved',
    (error) => error.code,
  );

/** Stops `Date.now()`, and gives a function that moves it by so many seconds. */
export function stopClock() {
  let nowMs = Math.floor(Date.now() / 1000) * 1000;
  jest.spyOn(Date, 'now').mockImplementation(() => nowMs);
  return (seconds) => void (nowMs += seconds * 1000);
}

export const httpDate = (seconds = 0) => new Date(Date.now() + seconds * 1000).toUTCString();

export const STORES = ['memory', 'disk'];

/** A server, a cache, and a Fetcher that has both. */
export async function setUp(store = 'memory', { maxBytes, protocol, ...config } = {}) {
  const server = owned(await startServer({ protocol }));
  const dir = store === 'disk' ? newFolder() : undefined;
  const httpCache = new HttpCache({ dir, maxBytes });
  const fetcher = owned(new Fetcher({ httpCache, proxy: false, tls: server.tls, retries: 0, ...config }));
  const get = (path = '/', options?) => fetcher.fetch(server.url(path), options);
  return {
    server,
    dir,
    httpCache,
    fetcher,
    get,
    stream: (path = '/', options?) => fetcher.stream(server.url(path), options),
    /** The `cacheStatus` and the text of a response. */
    async ask(path = '/', options?) {
      const response = await get(path, options);
      return `${response.cacheStatus} ${response.text()}`;
    },
    statusOf: async (path = '/', options?) => (await get(path, options)).cacheStatus,
    /**
     * Serves a resource that the test may change. Its body is the number of the request. It answers 304 if its ETag
     * matches, and waits for `held` first.
     */
    resource(headers, path = '/') {
      const resource = { headers, status: 200, body: undefined, held: undefined };
      server.route(path, async (request, response) => {
        const { headers, status, held, body = String(server.hits(path)) } = resource;
        if (request.method === 'GET') await held;
        if (status === 0) return response.destroy();
        const isUnchanged =
          status === 200 && headers.etag && request.headers['if-none-match'] === headers.etag;
        response.writeHead(isUnchanged ? 304 : status, { date: httpDate(), ...headers }).end(body);
      });
      return resource;
    },
  };
}

/** A promise with its `open`. */
export function gate() {
  let open;
  return Object.assign(new Promise((resolve) => (open = resolve)), { open });
}

export const FRESH = { 'cache-control': 'max-age=60' };
/** The test server's cue for the same. */
export const FRESH_CUE = 'header=cache-control:max-age=600';
