import { getEventListeners } from 'node:events';
import { setImmediate as turn, setTimeout as sleep } from 'node:timers/promises';
import { createHook } from 'node:async_hooks';
import { pattern } from '@netweir/test-server';
import fc from 'fast-check';
import { Fetcher } from '../src/index.js';
import { expectAtRest, serve } from './harness.js';

const priority = fc.constantFrom('high', 'normal', 'low', 'idle');
const submit = fc.record({
  kind: fc.constant('submit'),
  origin: fc.nat(2),
  seed: fc.nat(2),
  cue: fc.constantFrom(
    '',
    '',
    'chunked',
    'coding=gzip',
    'delay=3',
    'cut=100',
    'reset',
    'status=503',
    'header=Set-Cookie:a=1',
    'redirect',
  ),
  options: fc.record(
    {
      priority,
      streaming: fc.boolean(),
      ref: fc.nat(2),
      maxBytes: fc.constant(1000),
      method: fc.constantFrom('GET', 'GET', 'POST'),
    },
    { requiredKeys: [] },
  ),
});
const change = fc.record({
  kind: fc.constantFrom('cancel', 'cancelRef', 'reprioritise', 'turn', 'turn', 'sleep'),
  which: fc.nat(40),
  priority,
});
/** A step happens in its turn, or from inside the next event of a type, so that every callback is re-entered. */
const step = fc.tuple(
  fc.oneof(submit, change),
  fc.constantFrom(
    ...Array(8).fill('now'),
    'coalesced',
    'started',
    'redirected',
    'retrying',
    'headers',
    'progress',
    'finished',
    'failed',
    'cancelled',
  ),
);
const LAST = ['finished', 'failed', 'cancelled'];

/** Finds the timers that the scheduler's own deadlines have left running. */
function watchTimers() {
  const timers = [];
  const hook = createHook({
    init: (_id, type, _trigger, timer) => type === 'Timeout' && timers.push(timer),
  }).enable();
  return () => {
    hook.disable();
    return timers.filter(
      (timer) =>
        !timer._destroyed &&
        (timer._repeat === 200 || timer._timerArgs?.[0]?.constructor?.name === 'Deadline'),
    );
  };
}

test('under any interleaving, limits hold, each caller settles once with the right bytes, and all returns to zero', async () => {
  const servers = [await serve(), await serve(), await serve({ protocol: 'h2' })];
  const sizeOf = (seed) => [300, 5000, 200_000][seed];
  const urlOf = ({ origin, seed, cue }) => {
    const plain = `/?size=${sizeOf(seed)}&seed=${seed}`;
    return servers[origin].url(
      cue === 'redirect'
        ? `/?redirect=${encodeURIComponent(servers[(origin + 1) % 3].url(plain))}`
        : `${plain}&${cue}`,
    );
  };
  let resolved = 0;

  const property = fc.asyncProperty(
    fc.array(step, { minLength: 15, maxLength: 60 }),
    fc.integer({ min: 1, max: 4 }),
    fc.constantFrom(0, 0, 0, 0, 1),
    async (steps, globalSlots, retries) => {
      const runningTimers = watchTimers();
      const { signal } = new AbortController();
      const [handles, outcomes, deferred, faults, events, activeRefs] = [
        [],
        [],
        [],
        [],
        new Map(),
        new Set(),
      ];
      const check = (holds, fault) => holds || faults.push(fault);
      const observer = (event) => {
        events.set(event.id, [...(events.get(event.id) ?? []), event.type]);
        const { active, origins } = fetcher.stats();
        check(active <= globalSlots && active <= 2 * origins, `${active} active at ${origins} origins`);
        const due = deferred.findIndex(([, when]) => when === event.type);
        if (due >= 0) void run(deferred.splice(due, 1)[0][0]);
      };
      const fetcher = new Fetcher(
        { globalSlots, h1PerOrigin: 2, h2PerOrigin: 2, retries, tls: servers[2].tls },
        {
          observerFor: () => observer,
          onRefActive: (ref) => check(!activeRefs.has(ref), 'ref active twice') && activeRefs.add(ref),
          onRefDone: (ref) => check(activeRefs.delete(ref), 'ref done twice'),
        },
      );
      const cancellable = steps.some(([{ kind }]) => kind.startsWith('cancel'));
      const settle = async ({ seed, cue, options }, { result }) => {
        const allowed = [
          cancellable && 'ABORTED',
          cue === 'reset' && 'RESET',
          cue === 'cut=100' && 'TRUNCATED',
          options.maxBytes < sizeOf(seed) && 'TOO_LARGE',
        ];
        const bytes = await result
          .then(({ body }) => (options.streaming ? body.bytes() : body))
          .catch((error) => void check(allowed.includes(error.code), error));
        if (bytes)
          check(++resolved && Buffer.compare(bytes, pattern(sizeOf(seed), seed)) === 0, 'wrong bytes');
      };
      const run = async (action) => {
        const handle = handles[action.which % handles.length];
        if (action.kind === 'submit') {
          const added = fetcher.submit({ url: urlOf(action), signal, ...action.options });
          handles.push(added);
          outcomes.push(settle(action, added));
        } else if (action.kind === 'cancel') handle?.cancel();
        else if (action.kind === 'cancelRef') fetcher.cancelRef(action.which % 3);
        else if (action.kind === 'reprioritise') handle?.setPriority(action.priority);
        else await (action.kind === 'turn' ? turn() : sleep(2));
      };

      for (const [action, when] of steps) {
        if (when === 'now') await run(action);
        else deferred.push([action, when]);
      }
      while (outcomes.length > 0) await outcomes.pop();
      expect(faults).toEqual([]);
      await expectAtRest(fetcher);
      await fetcher.close();
      expect(events.size).toBe(handles.length);
      for (const types of events.values())
        expect(types.filter((type) => LAST.includes(type))).toEqual([types.at(-1)]);
      expect([activeRefs.size, getEventListeners(signal, 'abort'), runningTimers()]).toEqual([0, [], []]);
    },
  );
  await fc.assert(property, {
    seed: Number(process.env.NETWEIR_SEED ?? 3),
    numRuns: Number(process.env.NETWEIR_RUNS ?? 60),
    endOnFailure: true,
  });
  expect(resolved).toBeGreaterThan(100);
}, 600_000);
