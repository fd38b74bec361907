import { setImmediate as tick } from 'node:timers/promises';
import { expect, test } from '@jest/globals';
import { inOrder } from '../../src/crawl/in-order.js';

const ITEMS = Array.from({ length: 5000 }, (_, index) => index);

test('nothing more is begun while the consumer is busy', async () => {
  let begun = 0;
  const batches = inOrder(ITEMS, async () => ({ weight: ++begun }), { first: 0, maxRunning: 4 });
  await batches.next();
  const before = begun;
  await tick();
  expect([begun, before <= 8]).toEqual([before, true]);
});

test.each([
  [1, 2000],
  [4_000_000, 8],
])('results of weight %d run at most %d ahead of a slow item, and keep their order', async (weight, most) => {
  let [begun, release] = [0, undefined];
  const slow = new Promise((resolve) => (release = resolve));
  const work = async (item) => {
    begun++;
    if (item === 0) await slow;
    return { item, weight };
  };
  const seen = [];
  const consumed = (async () => {
    for await (const batch of inOrder(ITEMS, work, { first: 0, maxRunning: 4 })) seen.push(...batch);
  })();
  await tick();
  expect([begun > 4, begun <= most]).toEqual([true, true]);
  release();
  await consumed;
  expect(seen.map(({ item }) => item)).toEqual(ITEMS);
});
