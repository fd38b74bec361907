import type { LookupFunction, Socket } from 'node:net';
import { afterEach, expect } from '@jest/globals';
import {
  certificates,
  Link,
  type LinkOptions,
  loopbackLookup,
  type RawReply,
  type ServerOptions,
  runScript,
  startRawServer,
  startServer,
  until,
} from '@netweir/test-server';
import {
  ConnectionPool,
  fetchResponseComplete,
  type FetchResponseOptions,
  fetchResponseTop,
  NetError,
} from '../src/index.js';

export const { ca, cert, key, client: clientCertificate } = await certificates();
export const pool = new ConnectionPool();
/** Trusts the test CA, and knows no name outside loopback. */
export const base = { pool, tls: { ca }, lookup: loopbackLookup, proxy: false } as FetchResponseOptions;

const opened: { close(): unknown }[] = [];

afterEach(async () => {
  for (const thing of [pool, ...opened.splice(0)]) await thing.close();
  await until(() => pool.stats().connections === 0);
});

/** Closes it after the test. */
export function closing<T extends { close(): unknown }>(thing: T): T {
  opened.push(thing);
  return thing;
}

export const serve = async (options?: ServerOptions) => closing(await startServer(options));
export const serveRaw = async (reply: RawReply, options = {}) =>
  closing(await startRawServer(reply, options));

export const get = (url: string, options: FetchResponseOptions = {}) =>
  fetchResponseComplete(url, { ...base, ...options });
export const top = (url: string, options: FetchResponseOptions = {}) =>
  fetchResponseTop(url, { ...base, ...options });

export interface Echo {
  method: string;
  url: string;
  headers: Record<string, string>;
  body: string;
  bodyLength: number;
  bodySha256: string;
}

export const echo = async (url: string, options?: FetchResponseOptions) =>
  (await get(url, options)).json<Echo>();

/** The `NetError` that it rejects with, which must have this code. */
export async function failure(promise: Promise<unknown>, code: string): Promise<NetError> {
  const error = await promise.then(
    () => 'no error',
    (thrown) => thrown,
  );
  expect(error instanceof NetError && error.code === code ? code : String(error)).toBe(code);
  return error;
}

export const to = (url: string, status = 302) => `/hop?status=${status}&redirect=${encodeURIComponent(url)}`;
export const turn = () => new Promise((resolve) => setImmediate(resolve));
export const ok = (body: string, headers = '') =>
  `HTTP/1.1 200 OK\r\n${headers}Content-Length: ${body.length}\r\n\r\n${body}`;

/** Cuts bytes at the given offsets, which wrap around. */
export function split(bytes: Buffer, offsets: number[]): Buffer[] {
  const cuts = [...new Set([0, ...offsets.map((at) => at % (bytes.length + 1)), bytes.length])].sort(
    (a, b) => a - b,
  );
  return cuts.slice(1).map((end, i) => bytes.subarray(cuts[i], end));
}

/** Writes each piece so that the client reads it by itself. */
export async function writeApart(socket: Socket, pieces: Buffer[]): Promise<void> {
  for (const piece of pieces) {
    if (socket.writable) socket.write(piece);
    await turn();
    await turn();
  }
}

/** A server whose reply is set anew for each request. It closes the connection after it. */
export async function scriptedServer() {
  let pieces: Buffer[] = [];
  const server = await serveRaw((socket) => writeApart(socket, pieces).then(() => socket.end()));
  return (reply: Buffer[], options?: FetchResponseOptions) => {
    pieces = reply;
    return get(server.url(), { keepAlive: false, ...options });
  };
}

/** The body as latin1, or the error's code. */
export const outcome = (response: ReturnType<typeof get>) =>
  response.then(
    ({ body }) => Buffer.from(body).toString('latin1'),
    (error) => (error instanceof NetError ? error.code : Promise.reject(error)),
  );

/** A stream that gives `first`, and then does what `then` does. */
export async function* streamOf(first: string | Uint8Array, then: () => unknown = () => {}) {
  yield first;
  await then();
}

export const never = () => new Promise<never>(() => {});

export const resolvingTo =
  (...addresses: string[]): LookupFunction =>
  (_host, _options, done) =>
    done(
      null,
      addresses.map((address) => ({ address, family: 4 })),
    );

/** The server at `origin`, as it is reached over a link of its own. */
export async function across(origin: string, options: LinkOptions) {
  const link = closing(new Link(options));
  return Object.assign(await link.to(origin), { link });
}

/** Runs a script against the built package, with `get(url, options?)` and `args` in scope, and gives its output. */
export async function printed(source: string, ...args: string[]): Promise<string> {
  const { stdout, stderr, timedOut } = await runScript(
    `import { fetchResponseComplete } from '@netweir/transport';
    const [ca, ...args] = process.argv.slice(2);
    const get = (url, options) => fetchResponseComplete(url, { tls: { ca }, proxy: false, ...options });
    ${source}`,
    { args: [ca, ...args] },
  );
  expect({ stderr, timedOut }).toEqual({ stderr: '', timedOut: false });
  return stdout.trim();
}
