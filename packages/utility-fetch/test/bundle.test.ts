import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { runScript, startServer } from '@netweir/test-server';
import { build } from 'rolldown';

test('a CommonJS bundle builds documents with nothing installed beside it', async () => {
  const dir = mkdtempSync(join(tmpdir(), 'bundle-'));
  const server = await startServer();
  try {
    server.route('/', (_, response) =>
      response.writeHead(200, { 'content-type': 'text/html' }).end('<h1>Hi'),
    );
    const output = { dir, format: 'cjs', entryFileNames: 'app.cjs', chunkFileNames: '[name].cjs' };
    await build({ input: 'dist/index.js', platform: 'node', logLevel: 'silent', output });
    const script = `
      const { fetchDocument } = (await import(process.argv[2])).default;
      console.log((await fetchDocument(process.argv[3]))('h1').text());`;
    const { stdout, stderr } = await runScript(script, {
      args: [join(dir, 'app.cjs'), server.url('/')],
      env: { NODE_PATH: undefined, NETWEIR_LOG_LEVEL: undefined },
    });
    expect([stdout, stderr]).toEqual(['Hi\n', '']);
  } finally {
    await server.close();
    rmSync(dir, { recursive: true });
  }
});
