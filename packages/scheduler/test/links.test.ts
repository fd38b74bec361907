import { expect, test } from '@jest/globals';
import { codeOf, setUp } from './harness.js';

test('preconnect opens the connection that the next request uses', async () => {
  const { server, fetcher, get } = await setUp({}, { protocol: 'h2' });
  expect([await fetcher.preconnect(server.origin), server.hits()]).toEqual([true, 0]);
  expect(fetcher.stats().idleConnections).toBe(1);
  await get('/');
  expect([server.connections, await codeOf(fetcher.preconnect('nowhere'))]).toEqual([1, 'INVALID_URL']);
});

test('preconnect dials nothing against the URL policy, with a `network`, or after close', async () => {
  const all = [
    await setUp({}, { isUrlAllowed: () => false }),
    await setUp({ network: fetch }),
    await setUp(),
  ];
  await all[2].fetcher.close();
  for (const { server, fetcher } of all)
    expect([await fetcher.preconnect(server.origin), server.connections]).toEqual([false, 0]);
});

test.each([
  ['h2', ['u=1', undefined, 'u=5', 'u=7']],
  ['https', [undefined, undefined, undefined, undefined]],
])('over %s the Priority headers are %j, unless the caller sets one', async (protocol, expected) => {
  const { server, get } = await setUp({}, { protocol });
  for (const priority of ['high', 'normal', 'low', 'idle']) await get('/', { priority });
  for (const priority of ['u=0, i', null]) await get('/', { priority: 'low', headers: { priority } });
  expect(server.requests.map(({ headers }) => headers.priority)).toEqual([...expected, 'u=0, i', undefined]);
});
