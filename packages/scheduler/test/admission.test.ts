import { Admission } from '../src/admission/admission.js';

const [HIGH, NORMAL, LOW, IDLE] = [0, 1, 2, 3];

/** Drives the admission step by hand. */
function bench(globalSlots, perOrigin) {
  const admission = new Admission(globalSlots, () => perOrigin);
  const started = [];
  const running = [];
  let count = 0;
  const add = (origin, lane, seq = ++count) => {
    const start = () => started.push(ticket) && running.push(ticket);
    const ticket = { origin, lane, seq, slots: admission.hold(origin), heapIndex: -1, start };
    admission.enqueue(ticket);
    return ticket;
  };
  const finish = (origin) => {
    const [ticket] = running.splice(
      Math.max(
        0,
        running.findIndex((other) => other.origin === origin),
      ),
      1,
    );
    admission.release(ticket.slots);
    admission.letGo(ticket.slots);
    admission.admit();
  };
  const runAll = () => {
    for (admission.admit(); running.length > 0;) finish();
  };
  return { admission, started, add, finish, runAll };
}

test.each([
  ['one origin', 1],
  ['three origins', 3],
])('waiting lanes get turns at 8:4:2:1, highest first, over %s', (_, origins) => {
  const { started, add, runAll } = bench(1, 6);
  for (const lane of [IDLE, LOW, NORMAL, HIGH]) for (let i = 0; i < 40; i++) add(`o${i % origins}`, lane);
  runAll();
  expect(
    started
      .slice(0, 30)
      .map(({ lane }) => lane)
      .join(''),
  ).toBe('000000001111223'.repeat(2));
});

test('a lane is first in, first out, across origins, and an old place is kept', () => {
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
  runAll();
  expect(started.map(({ seq }) => seq)).toEqual([1, 3, 10, 11, 12, 13, 14]);
});

test('a lane that ran alone has spent no turns when a rival arrives', () => {
  const { admission, started, add, finish } = bench(1, 6);
  for (let i = 0; i < 40; i++) add('a', HIGH);
  admission.admit();
  for (let i = 0; i < 20; i++) finish();
  add('a', LOW);
  for (let i = 0; i < 9; i++) finish();
  expect(
    started
      .slice(21)
      .map(({ lane }) => lane)
      .join(''),
  ).toBe('000000002');
});

test('a high request behind a thousand low ones is next', () => {
  const { admission, started, add, finish } = bench(6, 6);
  for (let i = 0; i < 1000; i++) add('a', LOW);
  admission.admit();
  const high = add('a', HIGH);
  finish();
  expect(started.at(-1)).toBe(high);
});

test("an origin's low lane does not starve because another origin takes the low turns", () => {
  const { admission, started, add, finish } = bench(2, 1);
  for (let i = 0; i < 100; i++)
    for (const [origin, lane] of [
      ['a', HIGH],
      ['b', LOW],
    ])
      add(origin, lane);
  const low = add('a', LOW);
  admission.admit();
  for (let i = 0; i < 9; i++) for (const origin of ['b', 'a']) finish(origin);
  expect(started).toContain(low);
});

test('a request that waits for its origin holds no global slot', () => {
  const { admission, started, add } = bench(4, 2);
  for (let i = 0; i < 50; i++) add('stalled', HIGH);
  add('quick', IDLE);
  admission.admit();
  expect(started.map(({ origin }) => origin).sort()).toEqual(['quick', 'stalled', 'stalled']);
});

test('origins are forgotten when nothing holds them', () => {
  const { admission, add, runAll } = bench(8, 2);
  for (let i = 0; i < 500; i++) add(`o${i % 100}`, i % 4);
  runAll();
  expect(admission).toMatchObject({ origins: 0, queued: 0, active: 0 });
});
