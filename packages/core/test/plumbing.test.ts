import { getEventListeners } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { Collector, Deadline, notify, pump, Roster, unwatchAbort, watchAbort } from '../src/internal.js';

test('watchers of one signal share one listener, which goes with the last of them', () => {
  const control = new AbortController();
  const heard = [];
  const watchers = Array.from({ length: 50 }, (_, i) => ({
    onAbort: (reason) => heard.push(`${i}${reason}`),
  }));
  for (const watcher of watchers) watchAbort(control.signal, watcher);
  expect(getEventListeners(control.signal, 'abort')).toHaveLength(1);
  for (const watcher of watchers.slice(2)) unwatchAbort(control.signal, watcher);
  control.abort('!');
  expect(heard).toEqual(['0!', '1!']);
  expect(getEventListeners(control.signal, 'abort')).toHaveLength(0);
});

test('notify lets neither a throw nor a rejection out', async () => {
  const seen = [];
  notify((value) => {
    seen.push(value);
    throw new Error('sync');
  }, 1);
  notify(async (value) => {
    seen.push(value);
    throw new Error('async');
  }, 2);
  await sleep(1);
  expect(seen).toEqual([1, 2]);
});

describe('Deadline', () => {
  test('can still be extended by the I/O that follows its timer', async () => {
    const order = [];
    await new Promise((resolve) => {
      const deadline = new Deadline({ onDeadline: () => resolve(order.push('fired')) }, true);
      deadline.start(1);
      setTimeout(() => {
        order.push('extended');
        deadline.extend();
        setImmediate(() => order.push('survived'));
      }, 1);
      // Both timers are due in the same turn after this.
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 10);
    });
    expect(order).toEqual(['extended', 'survived', 'fired']);
  });

  test('that is started lazily counts from the time given, and does not fire once stopped', async () => {
    const fired = [];
    const [overdue, stopped, running] = ['overdue', 'stopped', 'running'].map(
      (name) => new Deadline({ onDeadline: () => fired.push(name) }, true),
    );
    stopped.startLazily(1000, performance.now() - 1000);
    overdue.startLazily(1000, performance.now() - 1000);
    running.startLazily(60_000);
    stopped.stop();
    while (fired.length === 0) await sleep(5);
    running.stop();
    expect(fired).toEqual(['overdue']);
  });

  test.each([Infinity, 2 ** 31])(
    'of %d ms does not fire at once, as a plain timer would',
    async (delayMs) => {
      let fired = false;
      new Deadline({ onDeadline: () => (fired = true) }, true).start(delayMs);
      await sleep(20);
      expect(fired).toBe(false);
    },
  );
});

test('a Collector gives a buffer of its own, and keeps few objects for many tiny chunks', () => {
  const source = Uint8Array.from({ length: 50_000 }, (_, i) => i % 251);
  const collector = new Collector();
  for (let i = 0; i < source.length; i++) collector.write(source.subarray(i, i + 1));
  expect(collector.chunks.length).toBeLessThan(1100);
  expect(collector.bytes()).toEqual(source);
  expect(collector.bytes(10).buffer.byteLength).toBe(10);
});

test('pump waits for resume, and closes its source when cancelled', async () => {
  const log = [];
  async function* source() {
    try {
      yield* ['a', 'b', 'c'];
    } finally {
      log.push('closed');
    }
  }
  const flow = pump(source(), {
    write: (chunk) => !log.push(String(chunk)),
    end: () => log.push('end'),
    fail: () => log.push('fail'),
  });
  await sleep(5);
  expect(log).toEqual(['a']);
  flow.resume();
  await sleep(5);
  flow.cancel();
  await sleep(5);
  expect(log).toEqual(['a', 'b', 'closed']);
});

test('a Collector keeps no large buffers alive for small chunks, and copies no chunks that fill theirs', () => {
  const [sparse, dense] = [new Collector(), new Collector()];
  const full = new Uint8Array(16_384);
  for (let i = 0; i < 512; i++) {
    sparse.write(new Uint8Array(65_536).fill(i).subarray(0, 2048));
    dense.write(full);
  }
  expect(sparse.chunks.reduce((sum, { buffer }) => sum + buffer.byteLength, 0)).toBe(sparse.length);
  expect(sparse.bytes().every((byte, at) => byte === (at >> 11) % 256)).toBe(true);
  expect(dense.chunks.every((chunk) => chunk === full)).toBe(true);
});

test('a Roster loses just the member that is deleted, from any place, and takes it back', () => {
  const roster = new Roster();
  const [a, b, c, d] = [...'abcd'].map((name) => ({ name, rosterIndex: -1 }));
  const names = (members) => members.map(({ name }) => name).sort();
  for (const member of [a, b, c, d]) roster.add(member);
  const before = roster.list();
  expect([a, a, c, d].map((member) => roster.delete(member))).toEqual([true, false, true, true]);
  roster.add(a);
  expect([roster.size, names(roster.list()), names(before)]).toEqual([2, ['a', 'b'], [...'abcd']]);
});
