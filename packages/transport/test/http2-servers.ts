import { once } from 'node:events';
import { createSecureServer, type SecureServerOptions, type ServerHttp2Stream } from 'node:http2';
import type { AddressInfo, Socket } from 'node:net';
import { createServer } from 'node:tls';
import { cert, closing, key } from './harness.js';

async function listen(server: ReturnType<typeof createServer>) {
  const sockets: Socket[] = [];
  server.on('connection', (socket) => sockets.push(socket.setNoDelay().on('error', () => {})));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const close = () => (server.close(), sockets.forEach((socket) => socket.destroy()));
  return closing({ url: `https://127.0.0.1:${(server.address() as AddressInfo).port}/`, sockets, close });
}

export function serveStreams(
  onStream: (stream: ServerHttp2Stream) => void,
  options: SecureServerOptions = {},
) {
  const server = createSecureServer({ cert, key, ...options });
  return listen(server.on('stream', (stream: ServerHttp2Stream) => onStream(stream.on('error', () => {}))));
}

const u32 = (value: number) => Buffer.from(value.toString(16).padStart(8, '0'), 'hex');
export const frame = (type: number, flags: number, id: number, payload: Buffer = Buffer.alloc(0)) =>
  Buffer.concat([u32(payload.length).subarray(1), Buffer.of(type, flags), u32(id), payload]);
const literal = (text: string) => Buffer.concat([Buffer.of(text.length), Buffer.from(text)]);
const fields = (record: object) =>
  Object.entries(record).flatMap(([name, value]) => [Buffer.of(0), literal(name), literal(String(value))]);
export const head = (id: number, record = {}) =>
  frame(1, 4, id, Buffer.concat(fields({ ':status': 200, ...record })));
export const data = (id: number, bytes: Buffer) =>
  Buffer.concat([0, 1, 2, 3].map((i) => frame(0, 0, id, bytes.subarray(i * 15_000, (i + 1) * 15_000))));
export const end = (id: number) => frame(0, 1, id);
export const whole = (id: number) => [head(id), frame(0, 1, id, Buffer.from('fine'))];
export const trailers = (id: number) => frame(1, 5, id, Buffer.concat(fields({ 'x-sum': 1 })));
export const reset = (id: number, code: number) => frame(3, 0, id, u32(code));
export const goaway = (lastId: number, code = 0) => frame(7, 0, 0, Buffer.concat([u32(lastId), u32(code)]));

/** Answers each request with exactly the given frames, which Node's own server would not send. */
export async function serveFrames(reply: (id: number, hit: number, socket: Socket) => Buffer[]) {
  const seen = { hits: 0, peer: undefined as unknown as Socket };
  const server = createServer({ cert, key, ALPNProtocols: ['h2', 'http/1.1'] }, (socket) => {
    socket.on('error', () => {});
    if (socket.alpnProtocol !== 'h2')
      return void socket.once('data', () => socket.end('HTTP/1.0 200 OK\r\n\r\nold'));
    (seen.peer = socket).write(frame(4, 0, 0));
    let pending = Buffer.alloc(0);
    let at = 'PRI * HTTP/2.0\r\n\r\nSM\r\n\r\n'.length;
    socket.on('data', (bytes) => {
      pending = Buffer.concat([pending, bytes]);
      for (; at + 9 <= pending.length; at += 9 + pending.readUIntBE(at, 3)) {
        if (pending[at + 3] === 4 && pending[at + 4] === 0) socket.write(frame(4, 1, 0));
        if (pending[at + 3] === 1)
          socket.write(Buffer.concat(reply(pending.readUInt32BE(at + 5), ++seen.hits, socket)));
      }
    });
  });
  return Object.assign(seen, await listen(server));
}
