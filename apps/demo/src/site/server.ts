import { once } from 'node:events';
import { createServer, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { NOT_FOUND, type Resource, siteContent } from './content.js';

export interface EmbeddedSite {
  /** Such as `http://127.0.0.1:41234`. Fetch it with `proxy: false`: no proxy can reach it. */
  readonly origin: string;
  /** The requests that reached the server, by path. */
  readonly hits: ReadonlyMap<string, number>;
  close(): void;
}

const BODY_PIECES = 4;

/** Serves a small site on loopback, about as slowly as one across a real network. */
export async function startSite(): Promise<EmbeddedSite> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const origin = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  const content = siteContent(origin);
  const hits = new Map<string, number>();
  server.on('request', ({ url = '/', headers }, response) => {
    const path = url.split('?', 1)[0]!;
    hits.set(path, (hits.get(path) ?? 0) + 1);
    const resource = content.get(path);
    const { etag } = resource?.headers ?? {};
    const isUnchanged = etag !== undefined && etag === headers['if-none-match'];
    void send(resource ?? NOT_FOUND, isUnchanged, response);
  });
  return { origin, hits, close: () => server.close().closeAllConnections() };
}

async function send(resource: Resource, isUnchanged: boolean, response: ServerResponse): Promise<void> {
  const { status = 200, headers, waitMs, sendMs = 0 } = resource;
  const body = Buffer.from(resource.body);
  const pieceBytes = Math.ceil(body.length / BODY_PIECES);
  await sleep(waitMs);
  if (isUnchanged) return void response.writeHead(304, headers).end();
  response.writeHead(status, { ...headers, 'content-length': body.length }).flushHeaders();
  for (let sent = 0; sent < body.length && !response.destroyed; sent += pieceBytes) {
    await sleep(sendMs / BODY_PIECES);
    response.write(body.subarray(sent, sent + pieceBytes));
  }
  response.end();
}
