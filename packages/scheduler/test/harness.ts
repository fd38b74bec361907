import { startServer, until } from '@netweir/test-server';
import { Fetcher } from '../src/index.js';

export const MiB = 2 ** 20;
export const same = (actual, expected) => expect(Buffer.compare(actual, expected)).toBe(0);
export const codeOf = (promise) =>
  promise.then(
    () => 'resolved',
    (error) => error.code,
  );
export const pathsOf = (server) => server.requests.map(({ url }) => url.split('?')[0].slice(1));

const opened = [];
afterEach(() => Promise.all(opened.splice(0).map((thing) => thing.close())));

/** Closes it after the test. */
export function owned(thing) {
  opened.push(thing);
  return thing;
}

export const serve = async (options) => owned(await startServer(options));

/** A server, a Fetcher that trusts it, and every event of that Fetcher. */
export async function setUp(config = {}, { protocol, ...context } = {}) {
  const server = await serve({ protocol });
  const events = [];
  const fetcher = owned(
    new Fetcher(
      { tls: server.tls, proxy: false, ...config },
      { observerFor: () => (event) => events.push(event), ...context },
    ),
  );
  const typesOf = (id) => events.filter((event) => event.id === id).map(({ type }) => type);
  const seen = (type, count = 1) =>
    until(() => events.filter((event) => event.type === type).length >= count);
  const get = (path, options) => fetcher.fetch(server.url(path), options);
  const stream = (path, options) => fetcher.stream(server.url(path), options);
  return { server, fetcher, events, typesOf, seen, get, stream };
}

const NOTHING = { pending: 0, queued: 0, active: 0, origins: 0, heldBytes: 0, spilledBytes: 0 };

export async function expectAtRest(fetcher) {
  await until(() => fetcher.stats().spilledBytes === 0);
  expect(fetcher.stats()).toMatchObject(NOTHING);
}
