import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { startServer } from '@netweir/test-server';
import { run } from './run-example.js';

test('the cache example misses once, also over two runs', async () => {
  const server = await startServer();
  const dir = mkdtempSync(join(tmpdir(), 'netweir-example-'));
  server.route('/', ({ headers }, response) =>
    response
      .writeHead(headers['if-none-match'] ? 304 : 200, { etag: '"1"', 'cache-control': 'max-age=600' })
      .end('page'),
  );
  try {
    for (const first of ['miss', 'hit'])
      expect((await run('cache', server.url('/'), dir)).stdout).toBe(
        `200 ${first} 4\n200 hit 4\n200 revalidated 4\n`,
      );
  } finally {
    await server.close();
    rmSync(dir, { recursive: true });
  }
});
