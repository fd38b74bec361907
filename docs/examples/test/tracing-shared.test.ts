import { expect, test } from '@jest/globals';
import { startServer } from '@netweir/test-server';
import { runWith } from './run-example.js';

test('traced calls for one URL still share one request', async () => {
  const server = await startServer();
  try {
    const { code } = await runWith('tracing', { args: Array(3).fill(server.url('/same')) });
    expect([code, server.requests.map(({ headers }) => typeof headers.traceparent)]).toEqual([0, ['string']]);
  } finally {
    await server.close();
  }
});
