import { createServer, type IncomingHttpHeaders } from 'node:http';
import { createSecureServer, type ServerHttp2Session } from 'node:http2';
import { createServer as createHttpsServer } from 'node:https';
import type { Server } from 'node:net';
import { certificates } from './certificates.js';
import { answerByCues, splitTarget, type TestRequest, type TestResponse } from './cues.js';
import { listen, type Listener } from './listener.js';
import { until } from './until.js';

export interface ServerOptions {
  /** Default `http`. `https` speaks HTTP/1.1 only; `h2` offers HTTP/2 and HTTP/1.1 by ALPN. */
  readonly protocol?: 'http' | 'https' | 'h2';
  /** A loopback address. Default 127.0.0.1. */
  readonly host?: string;
  /** The stream limit that `h2` announces. Default: none. */
  readonly maxConcurrentStreams?: number;
  /** Refuses clients that lack a certificate from the test CA. Default false. */
  readonly requestClientCert?: boolean;
}

export interface RequestRecord {
  readonly method: string;
  /** The path and query, as sent. */
  readonly url: string;
  readonly headers: IncomingHttpHeaders;
  /** Node's own: `1.0`, `1.1` or `2.0`. */
  readonly httpVersion: string;
}

type Handler = (request: TestRequest, response: TestResponse) => unknown;

export interface TestServer extends Listener {
  /** What a client needs to trust this server. `ca` is undefined for `http`. */
  readonly tls: { readonly ca: string | undefined };
  /** In order of arrival. A long run may empty it; `hits` keeps its own count. */
  readonly requests: RequestRecord[];
  /** Requests in progress, and the most that there have been at once. */
  readonly active: number;
  readonly peak: number;
  /** Answers `pathname` with `handler` instead of by cues. */
  route(this: void, pathname: string, handler: Handler): void;
  /** Counts all requests; those to a pathname; or, given a query too, those to that exact URL. */
  hits(this: void, urlOrPathname?: string): number;
  readonly until: typeof until;
  /** Opens a gate for good. */
  release(this: void, gate: string): void;
  /** Sends a graceful GOAWAY on every HTTP/2 session. Accepted streams run on. */
  goaway(this: void): void;
}

const MAX_HEAD_BYTES = 1024 * 1024;

/** No timeouts: only a cue or the client ends a connection. */
export const HTTP1_OPTIONS = {
  maxHeaderSize: MAX_HEAD_BYTES,
  keepAliveTimeout: 0,
  headersTimeout: 0,
  requestTimeout: 0,
};

/** Starts a server that answers by the cues in each query string. The README lists them. */
export async function startServer(options: ServerOptions = {}): Promise<TestServer> {
  const { protocol = 'http' } = options;
  const routes = new Map<string, Handler>();
  const hitsByUrl = new Map<string, number>();
  const gates = new Map<string, { opened: Promise<void>; open: () => void }>();
  const sessions = new Set<ServerHttp2Session>();

  function gate(name: string): { opened: Promise<void>; open: () => void } {
    let found = gates.get(name);
    if (!found) {
      let open!: () => void;
      const opened = new Promise<void>((resolve) => (open = resolve));
      gates.set(name, (found = { opened, open }));
    }
    return found;
  }

  async function answer(request: TestRequest, response: TestResponse): Promise<void> {
    const { method = '', url = '', headers, httpVersion } = request;
    const hit = (hitsByUrl.get(url) ?? 0) + 1;
    hitsByUrl.set(url, hit);
    self.requests.push({ method, url, headers: { ...headers }, httpVersion });
    self.peak = Math.max(self.peak, ++self.active);
    response.once('close', () => self.active--);
    try {
      const route = routes.get(splitTarget(url)[0]);
      await (route ? route(request, response) : answerByCues(request, response, hit, (n) => gate(n).opened));
    } catch (error) {
      if (response.headersSent) return void response.destroy();
      for (const name of response.getHeaderNames()) response.removeHeader(name);
      response.statusCode = 500;
      response.end(`test server: ${String(error)}`);
    }
  }

  function hits(urlOrPathname?: string): number {
    const wanted = urlOrPathname?.replace(/^https?:\/\/[^/]*|#.*/g, '');
    if (wanted?.includes('?')) {
      const parsed = new URL(`http://localhost${wanted}`);
      return hitsByUrl.get(wanted) ?? hitsByUrl.get(parsed.pathname + parsed.search) ?? 0;
    }
    let total = 0;
    for (const [url, count] of hitsByUrl) {
      if (wanted === undefined || splitTarget(url)[0] === wanted) total += count;
    }
    return total;
  }

  /** Not `close()`: Node then refuses the streams on their way from inside nghttp2, and corrupts its heap. */
  function goaway(): void {
    for (const session of sessions) if (!session.destroyed) session.goaway();
    // A second GOAWAY could name a later stream than the first, which HTTP/2 forbids.
    sessions.clear();
  }

  const server = await create(options);
  server.on('request', (request: TestRequest, response: TestResponse) => void answer(request, response));
  server.on('session', (session: ServerHttp2Session) => {
    sessions.add(session);
    session.on('close', () => sessions.delete(session));
  });
  const tls = { ca: protocol === 'http' ? undefined : (await certificates()).ca };
  const self = Object.assign(await listen(server, protocol === 'http' ? 'http' : 'https', options.host), {
    tls,
    requests: [] as RequestRecord[],
    active: 0,
    peak: 0,
    route: (pathname: string, handler: Handler) => void routes.set(pathname, handler),
    hits,
    until,
    release: (name: string) => gate(name).open(),
    goaway,
  });
  return self;
}

async function create(options: ServerOptions): Promise<Server> {
  const { protocol = 'http', maxConcurrentStreams, requestClientCert = false } = options;
  if (protocol === 'http') return createServer(HTTP1_OPTIONS);
  const { ca, cert, key } = await certificates();
  const tls = { ca, cert, key, requestCert: requestClientCert };
  if (protocol === 'https') return createHttpsServer({ ...HTTP1_OPTIONS, ...tls });
  const http2 = {
    ...tls,
    allowHTTP1: true,
    maxHeaderListPairs: 10_000,
    maxSendHeaderBlockLength: MAX_HEAD_BYTES,
    maxSessionMemory: 1024,
    // Tests cancel streams far faster than nghttp2 allows by default. Node 20 ignores these two.
    streamResetBurst: 1e9,
    streamResetRate: 1e9,
    settings: {
      maxHeaderListSize: MAX_HEAD_BYTES,
      ...(maxConcurrentStreams === undefined ? {} : { maxConcurrentStreams }),
    },
  };
  // The HTTP/1.1 fallback reads its limits from the server object.
  return Object.assign(createSecureServer(http2), HTTP1_OPTIONS);
}
