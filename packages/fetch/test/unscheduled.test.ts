import { mkdtempSync, rmSync, truncateSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { runScript, startServer, until } from '@netweir/test-server';
import { createFetch } from '../src/index.js';
import { useServer } from './fixtures.js';

const t = useServer();
const at = (path) => t.server.url(path);

describe('with no Fetcher', () => {
  test('300 identical calls are all at the server at once', async () => {
    const fetch = createFetch();
    const calls = Array.from({ length: 300 }, async () => (await fetch(at('/same?gate=go'))).text());
    await until(() => t.server.active === 300);
    t.server.release('go');
    expect(new Set(await Promise.all(calls))).toEqual(new Set(['/same']));
  });

  test("a server's limit on HTTP/2 streams holds no call back", async () => {
    const server = await startServer({ protocol: 'h2', maxConcurrentStreams: 2 });
    try {
      const fetch = createFetch(undefined, { tls: server.tls });
      const open = await Promise.all([1, 2, 3, 4].map(() => fetch(server.url('/?stall=body'))));
      expect(server.active).toBe(open.length);
      await createFetch(undefined, { tls: server.tls, http2: true })(server.url('/'));
      expect(server.requests.at(-1).httpVersion).toBe('2.0');
    } finally {
      await server.close();
    }
  });

  test.each([429, 503])('the Retry-After of a %d pauses no later call', async (status) => {
    const fetch = createFetch();
    expect((await fetch(at(`/?status=${status}&header=Retry-After:55`))).status).toBe(status);
    expect((await fetch(at('/'))).status).toBe(200);
  });

  test('a retry that was asked for waits for Retry-After', async () => {
    const startedAt = performance.now();
    const fetch = createFetch(undefined, { retries: 1 });
    expect((await fetch(at('/?status=429&times=1&header=Retry-After:0.6'))).status).toBe(200);
    expect(performance.now() - startedAt).toBeGreaterThan(550);
  });

  test('bodies that nobody reads hold no call back', async () => {
    const fetch = createFetch();
    const held = await Promise.all(Array.from({ length: 40 }, () => fetch(at('/?stall=body'))));
    expect(t.server.active).toBe(held.length);
  });
});

test("a form's file is not read into memory", async () => {
  const dir = mkdtempSync(join(tmpdir(), 'form-'));
  const file = join(dir, 'large');
  writeFileSync(file, '');
  truncateSync(file, 2 ** 30);
  // The server reads nothing, so whatever memory grows by was read ahead of the upload.
  t.server.route('/', () => {});
  const script = `
    import { openAsBlob } from 'node:fs';
    import { createFetch } from '@netweir/fetch';
    const body = new FormData();
    body.set('file', await openAsBlob(process.argv[3]));
    const init = { method: 'POST', body, signal: AbortSignal.timeout(700) };
    await createFetch()(process.argv[2], init).catch((error) => console.log(error.name));
    console.log(process.memoryUsage().arrayBuffers < 2 ** 26);
    process.exit();`;
  const { stdout } = await runScript(script, { args: [at('/'), file] }).finally(() =>
    rmSync(dir, { recursive: true }),
  );
  expect(stdout).toBe('TimeoutError\ntrue\n');
});
