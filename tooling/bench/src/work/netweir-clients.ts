import type { Fetcher, FetcherContext } from '@netweir/scheduler';
import { WrongResult } from '../harness/benchmark.js';
import type { Client, ClientSetup } from './peer-clients.js';

/** Everything at its default but the slots of the origin. */
async function makeFetcher(
  { origin, ca, inFlight }: ClientSetup,
  context?: FetcherContext,
): Promise<Fetcher> {
  const { Fetcher } = await import('@netweir/scheduler');
  const isHttp2 = origin.startsWith('https:');
  return new Fetcher(isHttp2 ? { h2PerOrigin: inFlight, tls: { ca } } : { h1PerOrigin: inFlight }, context);
}

export const buffered: Client = async (setup) => {
  const fetcher = await makeFetcher(setup);
  return async (path) => (await fetcher.fetch(setup.origin + path)).body;
};

/** Each request has a signal of its own. */
export const observed: Client = async (setup) => {
  let finished = 0;
  let answered = 0;
  const observer = ({ type }: { type: string }): void => void (type === 'finished' && finished++);
  const fetcher = await makeFetcher(setup, { observerFor: () => observer });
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
