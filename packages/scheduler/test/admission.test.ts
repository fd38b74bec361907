import { Admission } from '../src/admission/admission.js';

const [HIGH, NORMAL, LOW, IDLE] = [0, 1, 2, 3];

/** Drives the admission step by hand. */
function bench(globalSlots, perOrigin) {
  const admission = new Admission(globalSlots, () => perOrigin);
  const started = [];
  const running = [];
  let count = 0;
  const add = (origin, lane, seq = ++count, more = {}) => {
    const start = () => started.push(ticket) && running.push(ticket);
    const ticket = {
      origin,
      lane,
      seq,
      group: '',
      kind: 'normal',
      state: 'idle',
      heapIndex: -1,
      start,
      ...more,
    };
    admission.enqueue(ticket);
    return ticket;
  };
  const finish = async (origin) => {
    const [ticket] = running.splice(
      Math.max(
        0,
        running.findIndex((other) => other.origin === origin),
      ),
      1,
    );
    admission.release(ticket);
  };
  /** Takes every global slot, so that the tickets that follow all wait. The result lets them go. */
  const block = () => {
    const blockers = Array.from({ length: globalSlots }, (_, i) =>
      add(`blocker${i}`, HIGH, 0, { start() {} }),
    );
    return async () => blockers.forEach((blocker) => admission.release(blocker));
  };
  const open = block();
  const runAll = async () => {
    for (await open(); running.length > 0;) await finish();
  };
  return { admission, started, add, finish, open, runAll };
}

test.each([
  ['one origin', 1],
  ['three origins', 3],
])('waiting lanes get turns at 8:4:2:1, highest first, over %s', async (_, origins) => {
  const { started, add, runAll } = bench(1, 6);
  for (const lane of [IDLE, LOW, NORMAL, HIGH]) for (let i = 0; i < 40; i++) add(`o${i % origins}`, lane);
  await runAll();
  expect(
    started
      .slice(0, 30)
      .map(({ lane }) => lane)
      .join(''),
  ).toBe('000000001111223'.repeat(2));
});

test('a lane is first in, first out, across origins, and an old place is kept', async () => {
  const { started, add, runAll } = bench(1, 6);
  for (const [origin, seq] of [
    ['a', 10],
    ['b', 11],
    ['a', 14],
    ['b', 12],
    ['a', 3],
    ['a', 13],
    ['b', 1],
  ])
    add(origin, NORMAL, seq);
  await runAll();
  expect(started.map(({ seq }) => seq)).toEqual([1, 3, 10, 11, 12, 13, 14]);
});

test('a lane that ran alone has spent no turns when a rival arrives', async () => {
  const { open, started, add, finish } = bench(1, 6);
  for (let i = 0; i < 40; i++) add('a', HIGH);
  await open();
  for (let i = 0; i < 20; i++) await finish();
  add('a', LOW);
  for (let i = 0; i < 9; i++) await finish();
  expect(
    started
      .slice(21)
      .map(({ lane }) => lane)
      .join(''),
  ).toBe('000000002');
});

test('a high request behind a thousand low ones is next', async () => {
  const { open, started, add, finish } = bench(6, 6);
  for (let i = 0; i < 1000; i++) add('a', LOW);
  await open();
  const high = add('a', HIGH);
  await finish();
  expect(started.at(-1)).toBe(high);
});

test("an origin's low lane does not starve because another origin takes the low turns", async () => {
  const { open, started, add, finish } = bench(2, 1);
  for (let i = 0; i < 100; i++)
    for (const [origin, lane] of [
      ['a', HIGH],
      ['b', LOW],
    ])
      add(origin, lane);
  const low = add('a', LOW);
  await open();
  for (let i = 0; i < 9; i++) for (const origin of ['b', 'a']) await finish(origin);
  expect(started).toContain(low);
});

test('a request that waits for its origin holds no global slot', async () => {
  const { open, started, add } = bench(4, 2);
  for (let i = 0; i < 50; i++) add('stalled', HIGH);
  add('quick', IDLE);
  await open();
  expect(started.map(({ origin }) => origin).sort()).toEqual(['quick', 'stalled', 'stalled']);
});

test('origins are forgotten when nothing holds them', async () => {
  const { admission, add, runAll } = bench(8, 2);
  for (let i = 0; i < 500; i++) add(`o${i % 100}`, i % 4);
  await runAll();
  expect(admission).toMatchObject({ origins: 0, queued: 0, active: 0 });
});
