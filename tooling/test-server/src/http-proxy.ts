import {
  createServer,
  type IncomingHttpHeaders,
  type IncomingMessage,
  request as sendRequest,
  type ServerResponse,
  STATUS_CODES,
} from 'node:http';
import { createServer as createHttpsServer } from 'node:https';
import { type Duplex, pipeline } from 'node:stream';
import { certificates } from './certificates.js';
import { listen, type Listener } from './listener.js';
import { loopbackAddress } from './loopback.js';
import { HTTP1_OPTIONS } from './server.js';
import { refuse, stall, tunnel } from './tunnel.js';

export interface HttpProxyOptions {
  /** The proxy itself is reached over TLS. Default false. */
  readonly tls?: boolean;
  /** `user:pass`. Other credentials get 407. Default: none needed. */
  readonly auth?: string;
  /** `stall` never answers; `refuse` answers 403. Default: it relays. */
  readonly behaviour?: 'stall' | 'refuse';
}

export interface HttpProxy extends Listener {
  readonly tls: { readonly ca: string | undefined };
  /** `line` is the request line, such as `CONNECT a.netweir.test:443 HTTP/1.1`; `url` is its target. */
  readonly requests: { line: string; method: string; url: string; headers: IncomingHttpHeaders }[];
}

const CHALLENGE = 'Basic realm="netweir"';

/** Starts a proxy for absolute-form requests and CONNECT. A target outside loopback gets 403, a dead one 502. */
export async function startHttpProxy(options: HttpProxyOptions = {}): Promise<HttpProxy> {
  const { auth, behaviour } = options;
  const credentials = auth === undefined ? undefined : `Basic ${Buffer.from(auth).toString('base64')}`;
  const requests: HttpProxy['requests'] = [];

  /** Records the request, and returns the status that refuses it, if any. */
  function admit({ method = '', url = '', headers, httpVersion }: IncomingMessage): number | undefined {
    requests.push({ line: `${method} ${url} HTTP/${httpVersion}`, method, url, headers: { ...headers } });
    if (credentials !== undefined && headers['proxy-authorization'] !== credentials) return 407;
    return behaviour === 'refuse' ? 403 : undefined;
  }

  const pem = options.tls ? await certificates() : undefined;
  const server = pem
    ? createHttpsServer({ ...HTTP1_OPTIONS, cert: pem.cert, key: pem.key })
    : createServer(HTTP1_OPTIONS);
  server.on('request', (request: IncomingMessage, response: ServerResponse) => {
    const status = admit(request);
    if (behaviour === 'stall') return void request.resume();
    if (status === undefined) return relay(request, response);
    response.writeHead(status, status === 407 ? { 'proxy-authenticate': CHALLENGE } : {}).end();
  });
  server.on('connect', (request: IncomingMessage, client: Duplex, early: Buffer) => {
    client.on('error', () => client.destroy());
    const status = admit(request);
    if (behaviour === 'stall') return stall(client);
    if (status !== undefined) return refuse(client, refusal(status));
    const [, host = '', port] = /^(.+):(\d+)$/.exec(request.url ?? '') ?? [];
    client.unshift(early);
    tunnel(client, host, Number(port), {
      open: 'HTTP/1.1 200 Connection Established\r\n\r\n',
      forbidden: refusal(403),
      unreachable: refusal(502),
    });
  });
  return Object.assign(await listen(server, pem ? 'https' : 'http'), { requests, tls: { ca: pem?.ca } });
}

function refusal(status: number): string {
  const challenge = status === 407 ? `Proxy-Authenticate: ${CHALLENGE}\r\n` : '';
  return `HTTP/1.1 ${status} ${STATUS_CODES[status]}\r\n${challenge}Content-Length: 0\r\nConnection: close\r\n\r\n`;
}

function relay(request: IncomingMessage, response: ServerResponse): void {
  const { method, url = '' } = request;
  if (!url.startsWith('http://') || !URL.canParse(url)) return void response.writeHead(400).end();
  const target = new URL(url);
  const host = loopbackAddress(target.hostname);
  if (host === undefined) return void response.writeHead(403).end();

  const onward = sendRequest({
    host,
    port: target.port,
    method,
    path: url.replace(/^http:\/\/[^/?]*\/?/, '/'),
    headers: endToEnd(request),
    agent: false,
    maxHeaderSize: HTTP1_OPTIONS.maxHeaderSize,
  });
  onward.on('response', (reply) => {
    response.writeHead(reply.statusCode ?? 502, endToEnd(reply)).flushHeaders();
    pipeline(reply, response, () => {});
  });
  onward.on('error', () => (response.headersSent ? response.destroy() : response.writeHead(502).end()));
  response.on('close', () => onward.destroy());
  request.pipe(onward);
}

function endToEnd({ headers }: IncomingMessage): IncomingHttpHeaders {
  const hopByHop = /^(connection|keep-alive|proxy-.*)$/;
  return Object.fromEntries(Object.entries(headers).filter(([name]) => !hopByHop.test(name)));
}
