import { getEventListeners } from 'node:events';
import { setImmediate as turn, setTimeout as sleep } from 'node:timers/promises';
import { AsyncLocalStorage, AsyncResource, createHook } from 'node:async_hooks';
import { pattern, until } from '@netweir/test-server';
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
    'stall=head',
    'echo',
    'echo',
  ),
  tenant: fc.constantFrom('a', 'a', 'b'),
  way: fc.constantFrom('plain', 'plain', 'plain', 'middleware', 'beforeSend'),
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

/** Finds the timers that were started by netweir's code and are still running. Idle connections have none once closed. */
function watchTimers() {
  const running = new Map();
  const isOurs = () =>
    /[/\\]packages[/\\]/.test(
      new Error().stack
        .split('\n')
        .slice(3)
        .find((line) => !line.includes('node:')),
    );
  const hook = createHook({
    init: (id, type) => type === 'Timeout' && isOurs() && running.set(id, new Error().stack),
    destroy: (id) => running.delete(id),
  }).enable();
  return async () => {
    await until(() => running.size === 0).catch(() => {});
    hook.disable();
    return [...running.values()];
  };
}

test('under any interleaving, limits hold, each caller gets an outcome that it could have had alone, in its own context, and all returns to zero', async () => {
  const servers = [await serve(), await serve(), await serve({ protocol: 'h2' })];
  const caller = new AsyncLocalStorage();
  const sizeOf = (seed) => [300, 5000, 200_000][seed];
  const urlOf = ({ origin, seed, cue }) => {
    const plain = `/?size=${sizeOf(seed)}&seed=${seed}`;
    return servers[origin].url(
      cue === 'redirect'
        ? `/?redirect=${encodeURIComponent(servers[(origin + 1) % 3].url(plain))}`
        : `${plain}&${cue}`,
    );
  };
  const headers = () => ({ 'x-tenant': caller.getStore().tenant });
  const beforeSend = async (hop) => hop.headers.set('x-tenant', (await headers())['x-tenant']);
  /** The tenant reaches the request as a header, through a middleware or a hook that reads the async context. */
  const optionsOf = ({ way, tenant, cue, options }) => {
    const ways = {
      plain: { headers: { 'x-tenant': tenant } },
      middleware: { middleware: [(request, next) => next({ ...request, headers: headers() })] },
      beforeSend: { beforeSend },
    };
    return { ...options, ...ways[way], headersTimeoutMs: cue === 'stall=head' ? 25 : undefined };
  };
  let resolved = 0;

  const property = fc.asyncProperty(
    fc.array(step, { minLength: 15, maxLength: 60 }),
    fc.integer({ min: 1, max: 4 }),
    fc.constantFrom(0, 0, 0, 0, 1),
    async (steps, globalSlots, retries) => {
      const runningTimers = watchTimers();
      const { signal } = new AbortController();
      const [calls, outcomes, deferred, faults, events, activeRefs] = [[], [], [], [], new Map(), new Set()];
      const check = (holds, fault) => holds || faults.push(fault);
      const observer = (event) => {
        events.set(event.id, [...(events.get(event.id) ?? []), event.type]);
        check(caller.getStore()?.id === event.id, `${event.type} ran in another caller's context`);
        const { active, origins } = fetcher.stats();
        check(active <= globalSlots && active <= 2 * origins, `${active} active at ${origins} origins`);
        const due = deferred.findIndex(([, when]) => when === event.type);
        // In a scope of its own, as on Node 20 `caller.run` changes the scope that it is called in while it runs.
        if (due >= 0)
          void new AsyncResource('step').runInAsyncScope(run, null, deferred.splice(due, 1)[0][0]);
      };
      const fetcher = new Fetcher(
        { globalSlots, h1PerOrigin: 2, h2PerOrigin: 2, retries, tls: servers[2].tls },
        {
          observerFor: () => observer,
          onRefActive: (ref) => check(!activeRefs.has(ref), 'ref active twice') && activeRefs.add(ref),
          onRefDone: (ref) => check(activeRefs.delete(ref), 'ref done twice'),
        },
      );
      const [handedOver, cookiesSeen] = [new Set(), new Set()];
      // Callers who share an answer share its `headers` object.
      const checkHead = ({ headers, status }, { cue }, handedOverBefore) => {
        check(status === (cue === 'status=503' ? 503 : 200), `status ${status}`);
        check(!handedOverBefore.has(headers), 'an answer that was handed over before the call');
        check(!cookiesSeen.has(headers), 'a shared Set-Cookie');
        if (headers.has('set-cookie')) cookiesSeen.add(headers);
        handedOver.add(headers);
      };
      const settle = async (action, { result }, handedOverBefore) => {
        const { seed, cue, options } = action;
        const allowed = () => [
          action.cancelled && 'ABORTED',
          cue === 'stall=head' && 'HEADERS_TIMEOUT',
          cue === 'reset' && 'RESET',
          cue === 'cut=100' && 'TRUNCATED',
          options.maxBytes < sizeOf(seed) && 'TOO_LARGE',
        ];
        const bytes = await result
          .then((response) => {
            checkHead(response, action, handedOverBefore);
            return options.streaming ? response.body.bytes() : response.body;
          })
          .catch((error) => void check(allowed().includes(error.code), error));
        if (bytes && cue === 'echo')
          check(
            JSON.parse(Buffer.from(bytes)).headers['x-tenant'] === action.tenant,
            "another tenant's answer",
          );
        else if (bytes)
          check(++resolved && Buffer.compare(bytes, pattern(sizeOf(seed), seed)) === 0, 'wrong bytes');
      };
      const run = async (action) => {
        const chosen = calls[action.which % calls.length];
        const handle = chosen?.handle;
        if (action.kind === 'submit') {
          const call = { ...action, id: fetcher.stats().submitted + 1 };
          const handedOverBefore = new Set(handedOver);
          calls.push(call);
          call.handle = caller.run(call, () =>
            fetcher.submit({ url: urlOf(call), signal, ...optionsOf(call) }),
          );
          outcomes.push(settle(call, call.handle, handedOverBefore));
        } else if (action.kind === 'cancel' && handle) {
          chosen.cancelled = true;
          handle.cancel();
        } else if (action.kind === 'cancelRef') {
          for (const call of calls) call.cancelled ||= call.options.ref === action.which % 3;
          fetcher.cancelRef(action.which % 3);
        } else if (action.kind === 'reprioritise') handle?.setPriority(action.priority);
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
      expect(events.size).toBe(calls.length);
      for (const types of events.values())
        expect(types.filter((type) => LAST.includes(type))).toEqual([types.at(-1)]);
      expect([activeRefs.size, getEventListeners(signal, 'abort'), await runningTimers()]).toEqual([
        0,
        [],
        [],
      ]);
    },
  );
  await fc.assert(property, {
    seed: Number(process.env.NETWEIR_SEED ?? 3),
    numRuns: Number(process.env.NETWEIR_RUNS ?? 60),
    endOnFailure: true,
  });
  expect(resolved).toBeGreaterThan(100);
}, 600_000);
