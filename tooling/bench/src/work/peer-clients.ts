import type { ExtendOptions } from 'got';
import type { CookieJar } from 'tough-cookie';
import type { Dispatcher } from 'undici';

export interface ClientSetup {
  readonly origin: string;
  readonly ca: string;
  /** Over HTTP/1.1 also the number of connections. HTTP/2 has one. */
  readonly inFlight: number;
}

/** Gives the whole body. No two calls of one `lane` overlap. */
export type Get = (path: string, lane: number) => Promise<Uint8Array> | Uint8Array;
export type Client = (setup: ClientSetup) => Promise<Get>;

/** The deadline of netweir's buffered requests. */
const TOTAL_TIMEOUT_MS = 180_000;

function join(chunks: Buffer[]): Buffer {
  return chunks.length === 1 ? chunks[0]! : Buffer.concat(chunks);
}

function ignore(): void {}

/** The floor: one `Client` a connection, and a handler that only gathers the body. */
export const dispatch: Client = async ({ origin, ca, inFlight }) => {
  const undici = await import('undici');
  const clients = Array.from({ length: inFlight }, () => new undici.Client(origin, { connect: { ca } }));
  return (path, lane) =>
    new Promise((resolve, reject) => {
      const chunks: Buffer[] = [];
      clients[lane]!.dispatch(
        { path, method: 'GET' },
        {
          onRequestStart: ignore,
          onResponseStart: ignore,
          onResponseData: (_, chunk) => void chunks.push(chunk),
          onResponseEnd: () => resolve(join(chunks)),
          onResponseError: (_, error) => reject(error),
        },
      );
    });
};

/** `undici.request`, on the dispatcher that `make` gives. */
export function undiciOn(make: (undici: typeof import('undici'), setup: ClientSetup) => Dispatcher): Client {
  return async (setup) => {
    const undici = await import('undici');
    const dispatcher = make(undici, setup);
    return async (path) => (await undici.request(setup.origin + path, { dispatcher })).body.bytes();
  };
}

export const undiciRequest = undiciOn(
  ({ Agent }, { ca, inFlight }) => new Agent({ connections: inFlight, connect: { ca } }),
);

/** undici multiplexes only as far as `pipelining` allows. */
export const undiciHttp2 = undiciOn(
  ({ Client }, { origin, ca, inFlight }) =>
    new Client(origin, { allowH2: true, pipelining: inFlight, connect: { ca } }),
);

/** What one would put together in place of netweir: undici's interceptors under p-queue, with a deadline. */
export async function assembleStack(
  concurrency: number,
  connections: number,
  ca?: string,
): Promise<(url: string, priority?: number) => Promise<Uint8Array>> {
  const { Agent, interceptors, request } = await import('undici');
  const { default: PQueue } = await import('p-queue');
  const queue = new PQueue({ concurrency });
  const dispatcher = new Agent({ connections, connect: { ca } }).compose(
    interceptors.redirect({ maxRedirections: 20 }),
    interceptors.retry({ maxRetries: 2 }),
    interceptors.decompress(),
    interceptors.deduplicate(),
  );
  async function send(url: string): Promise<Uint8Array> {
    // Cheaper than `AbortSignal.timeout`, whose timer outlives the request.
    const deadline = new AbortController();
    const timer = setTimeout(() => deadline.abort(), TOTAL_TIMEOUT_MS);
    try {
      return await (await request(url, { dispatcher, signal: deadline.signal })).body.bytes();
    } finally {
      clearTimeout(timer);
    }
  }
  return (url, priority = 0) => queue.add(() => send(url), { priority });
}

export const assembled: Client = async ({ origin, ca, inFlight }) => {
  const get = await assembleStack(inFlight, inFlight, ca);
  return (path) => get(origin + path);
};

/** Node's own `fetch`. The dispatcher holds it to the same number of connections as the others. */
export const globalFetch: Client = async ({ origin, ca, inFlight }) => {
  const { Agent } = await import('undici');
  const init = {
    dispatcher: new Agent({ connections: inFlight, connect: { ca } }),
  } as unknown as RequestInit;
  return async (path) => new Uint8Array(await (await fetch(origin + path, init)).arrayBuffer());
};

/** A jar with the five cookies of a signed-in visitor. */
export async function filledJar(origin: string): Promise<CookieJar> {
  const jar = new (await import('tough-cookie')).CookieJar();
  for (const name of ['session', 'csrf', 'theme', 'consent', 'visitor'])
    await jar.setCookie(`${name}=${crypto.randomUUID()}; Path=/`, origin);
  return jar;
}

function gotWith(optionsFor: (setup: ClientSetup) => Promise<ExtendOptions>): Client {
  return async (setup) => {
    const { Agent } = await import('node:http');
    const agent = { http: new Agent({ keepAlive: true, maxSockets: setup.inFlight }) };
    const client = (await import('got')).got.extend(await optionsFor(setup), {
      agent,
      responseType: 'buffer',
    });
    return async (path) => (await client(setup.origin + path)).rawBody;
  };
}

export const got = gotWith(() => Promise.resolve({}));

export const gotWithCookies = gotWith(async ({ origin }) => ({ cookieJar: await filledJar(origin) }));

/** got's forms of a middleware and of `beforeSend`. */
export const gotWithHooks = gotWith(() => {
  let nonce = 0;
  return Promise.resolve({
    handlers: [
      (options, next) => {
        options.headers['x-tenant'] = 'a';
        return next(options);
      },
    ],
    hooks: {
      beforeRequest: [({ headers, method }) => void (headers['x-signature'] = `${method} ${++nonce}`)],
    },
  });
});

export const gotHttp2: Client = async ({ origin, ca }) => {
  const https = { certificateAuthority: ca };
  const client = (await import('got')).got.extend({ http2: true, https, responseType: 'buffer' });
  return async (path) => (await client(origin + path)).rawBody;
};

export const axios: Client = async ({ origin, inFlight }) => {
  const { Agent } = await import('node:http');
  const httpAgent = new Agent({ keepAlive: true, maxSockets: inFlight });
  // Without redirects it leaves out its follow-redirects wrapper.
  const settings = { httpAgent, responseType: 'arraybuffer', maxRedirects: 0, proxy: false } as const;
  const client = (await import('axios')).default.create(settings);
  return async (path) => (await client.get<Buffer>(origin + path)).data;
};

export const rawHttp2: Client = async ({ origin, ca }) => {
  const session = (await import('node:http2')).connect(origin, { ca });
  return (path) =>
    new Promise((resolve, reject) => {
      const chunks: Buffer[] = [];
      session
        .request({ ':path': path })
        .on('data', (chunk: Buffer) => chunks.push(chunk))
        .on('end', () => resolve(join(chunks)))
        .on('error', reject);
    });
};

export const syncRequest: Client = async ({ origin }) => {
  const { createRequire } = await import('node:module');
  const request = createRequire(import.meta.url)('sync-request') as (
    method: string,
    url: string,
  ) => { body: Buffer };
  return (path) => request('GET', origin + path).body;
};

export const syncFetch: Client = async ({ origin }) => {
  const { createRequire } = await import('node:module');
  const request = createRequire(import.meta.url)('sync-fetch') as (url: string) => { buffer(): Buffer };
  return (path) => request(origin + path).buffer();
};
