import { expect, test } from '@jest/globals';
import { Backlog } from '../src/stores/backlog.js';

const MiB = 2 ** 20;

test('readers are held only while the disk is far behind', async () => {
  const backlog = new Backlog();
  backlog.take(32 * MiB);
  expect(backlog.hold).toBeUndefined();
  backlog.take(MiB);
  const { hold } = backlog;
  expect(hold).toBeDefined();
  backlog.giveBack(MiB);
  await hold;
  expect(backlog.hold).toBeUndefined();
});

test('a disk that has stopped holds nobody for long, and takes no more', async () => {
  const backlog = new Backlog();
  backlog.take(60 * MiB);
  await backlog.hold;
  expect([backlog.hold, backlog.take(5 * MiB)]).toEqual([undefined, false]);
  backlog.giveBack(60 * MiB);
  backlog.take(60 * MiB);
  expect(backlog.hold).toBeDefined();
  backlog.giveBack(60 * MiB);
});
