import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { startServer } from '@netweir/test-server';
import { runWith } from './run-example.js';

test.each(['http', 'h2'])(
  'over %s, each hop and try has a span in the trace of its call',
  async (protocol) => {
    const server = await startServer({ protocol });
    const dir = mkdtempSync(join(tmpdir(), 'tracing-'));
    try {
      const ca = join(dir, 'ca.pem');
      writeFileSync(ca, server.tls.ca ?? '');
      const paths = ['/a?redirect=/a', '/b?status=503&times=1', '/c', '/d', '/e'];
      const { stdout, code } = await runWith('tracing', {
        args: paths.map((path) => server.url(path)),
        env: { NODE_EXTRA_CA_CERTS: server.tls.ca && ca },
      });
      const sent = server.requests.map(({ url, headers }) => [
        url[1],
        ...headers.traceparent.split('-').slice(1, 3),
      ]);
      const distinct = (pick) => new Set(sent.map(pick)).size;
      expect([code, sent.length]).toEqual([0, 7]);
      expect(distinct(([, , spanId]) => spanId)).toBe(7);
      expect([distinct(([, traceId]) => traceId), distinct(([call, traceId]) => call + traceId)]).toEqual([
        5, 5,
      ]);
      for (const [, , spanId] of sent) expect(stdout).toContain(`id: '${spanId}'`);
    } finally {
      await server.close();
      rmSync(dir, { recursive: true });
    }
  },
);
