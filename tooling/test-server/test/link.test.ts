import { expect, test } from '@jest/globals';
import { Link, pattern, sha256, startServer } from '../src/index.js';

test('a link delays a new connection by two round trips, and shares its rate', async () => {
  await using server = await startServer();
  await using link = new Link({ rttMs: 50, bytesPerSecond: 2e6 });
  const far = await link.to(server.origin);
  const startMs = performance.now();
  const bodies = [1, 2].map(async () => (await fetch(far.url('/?size=200000'))).arrayBuffer());
  for (const body of await Promise.all(bodies))
    expect(sha256(Buffer.from(body))).toBe(sha256(pattern(200_000)));
  expect(performance.now() - startMs).toBeGreaterThan(290);
});

test('a link leads to loopback only', async () => {
  await expect(new Link().to('http://elsewhere.invalid')).rejects.toThrow('loopback only');
});
