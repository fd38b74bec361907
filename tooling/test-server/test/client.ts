import http from 'node:http';
import http2 from 'node:http2';
import https from 'node:https';

/** Starts a request with Node's own client. The result fills in as the reply arrives. */
export function send(url, { h2 = false, method = 'GET', headers = {}, body = undefined, ...options } = {}) {
  const chunks = [];
  let settle;
  const reply = {
    status: undefined,
    headers: undefined,
    complete: false,
    get body() {
      return Buffer.concat(chunks);
    },
    done: new Promise((resolve) => (settle = () => resolve(reply))),
  };
  if (h2) {
    const { origin, pathname, search } = new URL(url);
    const session = http2.connect(origin, { maxSendHeaderBlockLength: 1 << 20, ...options });
    session.on('error', () => {});
    const stream = session.request({ ':path': pathname + search, ':method': method, ...headers });
    stream.on('response', (head) => Object.assign(reply, { status: head[':status'], headers: head }));
    stream.on('data', (chunk) => chunks.push(chunk)).on('error', () => {});
    stream.on('close', () => {
      reply.complete = stream.rstCode === 0;
      session.close();
      settle();
    });
    stream.end(body);
  } else {
    const client = url.startsWith('https') ? https : http;
    const request = client.request(url, { method, headers, agent: false, ...options }, (response) => {
      Object.assign(reply, { status: response.statusCode, headers: response.headers });
      response.on('data', (chunk) => chunks.push(chunk)).on('error', () => {});
      response.on('close', () => settle((reply.complete = response.complete)));
    });
    request.on('error', () => reply.status ?? settle()).end(body);
  }
  return reply;
}
