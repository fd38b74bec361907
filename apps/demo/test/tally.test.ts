import { expect, test } from '@jest/globals';
import { seededRandom } from '@netweir/test-server';
import { Tally } from '../src/get/tally.js';

test('counts as a Map does, in memory and over several levels of its file', () => {
  const random = seededRandom(1);
  const tally = new Tally(100);
  const counts = new Map();
  let wrong = 0;
  for (let i = 0; i < 100_000; i++) {
    const key = String(Math.floor(random() * 80_000));
    counts.set(key, (counts.get(key) ?? 0) + 1);
    if (tally.add(key) !== counts.get(key)) wrong++;
  }
  tally.close();
  expect(counts.size).toBeGreaterThan(50_000);
  expect(wrong).toBe(0);
});
