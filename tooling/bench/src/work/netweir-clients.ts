import type { Fetcher, FetcherConfig, FetcherContext } from '@netweir/scheduler';
import { WrongResult } from '../harness/benchmark.js';
import { type Client, type ClientSetup, filledJar } from './peer-clients.js';

/** Everything at its default but the slots of the origin. */
async function makeFetcher(
  { origin, ca, inFlight }: ClientSetup,
  config?: FetcherConfig,
  context?: FetcherContext,
): Promise<Fetcher> {
  const { Fetcher } = await import('@netweir/scheduler');
  const tls = origin.startsWith('https:') ? { ca } : undefined;
  return new Fetcher({ h1PerOrigin: inFlight, h2PerOrigin: inFlight, tls, ...config }, context);
}

function bufferedWith(configFor: (setup: ClientSetup) => Promise<FetcherConfig>): Client {
  return async (setup) => {
    const fetcher = await makeFetcher(setup, await configFor(setup));
    return async (path) => (await fetcher.fetch(setup.origin + path)).body;
  };
}

export const buffered = bufferedWith(() => Promise.resolve({}));

export const withCookies = bufferedWith(async ({ origin }) => ({ cookieJar: await filledJar(origin) }));

/** A middleware adds a header for the tenant, and a hook one that is new for each request. */
export const withHooks = bufferedWith(async () => {
  const { mergeHeaders } = await import('@netweir/utility-fetch');
  let nonce = 0;
  return {
    middleware: [
      (request, next) => next({ ...request, headers: mergeHeaders(request.headers, { 'x-tenant': 'a' }) }),
    ],
    beforeSend: (hop) => hop.headers.set('x-signature', `${hop.method} ${++nonce}`),
  };
});

/** Each request has a signal of its own. */
export const observed: Client = async (setup) => {
  let finished = 0;
  let answered = 0;
  const observer = ({ type }: { type: string }): void => void (type === 'finished' && finished++);
  const fetcher = await makeFetcher(setup, {}, { observerFor: () => observer });
  return async (path) => {
    const { body } = await fetcher.fetch(setup.origin + path, { signal: new AbortController().signal });
    if (finished < ++answered) throw new WrongResult('The observer missed a `finished` event');
    return body;
  };
};

export const streamed: Client = async (setup) => {
  const fetcher = await makeFetcher(setup);
  return async (path) => {
    const chunks: Uint8Array[] = [];
    for await (const chunk of (await fetcher.stream(setup.origin + path)).body) chunks.push(chunk);
    return chunks.length === 1 ? chunks[0]! : Buffer.concat(chunks);
  };
};

export const get: Client = async ({ origin }) => {
  const simple = await import('@netweir/simple');
  return (path) => simple.get(origin + path);
};

export const syncGet: Client = async ({ origin }) => {
  const simple = await import('@netweir/simple');
  return (path) => simple.syncGet(origin + path);
};

export const httpClient: Client = async ({ origin, inFlight }) => {
  const { HttpClient } = await import('@netweir/utility-fetch');
  const client = new HttpClient({ concurrency: inFlight, h1PerOrigin: inFlight });
  return async (path) => (await client.request({ url: origin + path })).body;
};

export const createFetch: Client = async (setup) => {
  const fetch = (await import('@netweir/fetch')).createFetch(await makeFetcher(setup));
  return async (path) => new Uint8Array(await (await fetch(setup.origin + path)).arrayBuffer());
};
