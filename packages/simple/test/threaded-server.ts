import { once } from 'node:events';
import { Worker } from 'node:worker_threads';

const SOURCE = `
  const { parentPort } = require('node:worker_threads');
  import('@netweir/test-server').then(async ({ certificates, startHttpProxy, startServer }) => {
    const [http, h2, mutual, proxy] = await Promise.all([
      startServer(),
      startServer({ protocol: 'h2' }),
      startServer({ protocol: 'https', requestClientCert: true }),
      startHttpProxy(),
    ]);
    http.route('/stats', (request, response) => response.end(JSON.stringify({
      urls: http.requests.map(({ url }) => url),
      active: http.active - 1,
      connections: http.connections,
      secureConnections: mutual.connections,
      proxied: proxy.requests.map(({ url }) => url),
    })));
    http.route('/raw-headers', (request, response) => response.end(JSON.stringify(request.rawHeaders)));
    parentPort.postMessage({
      http: http.origin, h2: h2.origin, mutual: mutual.origin, proxy: proxy.origin, ...(await certificates()),
    });
  });`;

/** Servers on a thread of their own, which answer while this one is blocked. */
export async function startThreadedServers() {
  const worker = new Worker(SOURCE, { eval: true, execArgv: [] });
  const [servers] = await once(worker, 'message');
  return {
    ...servers,
    stats: async () => (await fetch(`${servers.http}/stats`)).json(),
    close: () => worker.terminate(),
  };
}

export async function failureOf(action) {
  try {
    await action();
  } catch (error) {
    return error;
  }
  throw new Error('It did not fail');
}
