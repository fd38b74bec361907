import { expect, test } from '@jest/globals';
import { until } from '@netweir/test-server';
import {
  A,
  B,
  collectorInto,
  describeWithRedis,
  finding,
  NEVER,
  step,
  urlsOf,
  useRedis,
  work,
} from './harness.js';

const pages = (origin, count) => Array.from({ length: count }, (_, page) => `${origin}/${page}`);

describeWithRedis('several processes', () => {
  const context = useRedis();
  const { join } = context;

  test('an origin has one holder at a time, and the next hears what is left of its rest', async () => {
    const [first, second] = [await join(), await join()];
    await first.add(finding(...pages(A, 3)));
    const turn = await first.take(NEVER);
    expect(await second.take(AbortSignal.timeout(150))).toBeUndefined();
    const [done] = await turn.next(2);
    await turn.finish(step([done], { restMs: 60_000 }));
    await turn.putBack();

    const next = await second.take(NEVER);
    expect(next.wasAbandoned).toBe(false);
    expect(next.restMs).toBeGreaterThan(30_000);
    expect(next.restMs).toBeLessThanOrEqual(60_000);
    expect(urlsOf(await next.next(9))).toEqual([`${A}/1`, `${A}/2`]);
  });

  test('a frozen process loses its turn at once on waking, and adds nothing', async () => {
    const rows = [];
    const other = await join({ collector: collectorInto(rows), leaseMs: 500 });
    const frozen = await join({ leaseMs: 500 });
    await frozen.add(finding(`${A}/`));
    const turn = await frozen.take(NEVER);
    const entries = await turn.next(1);
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 550);
    expect(turn.isHeld()).toBe(false);
    expect(turn.signal.aborted).toBe(true);
    await turn.finish(step(entries, { links: [`${A}/late`] }));
    await turn.putBack();

    expect(await work(other)).toEqual([`${A}/`]);
    expect(rows).toEqual([`${A}/`]);
  });

  test("a dead process's origin is taken up when its own lease ends, however long the others' are", async () => {
    const [living, dead] = [await join({ leaseMs: 3_600_000 }), await join({ leaseMs: 500 })];
    await dead.add(finding(`${A}/`));
    await dead.take(NEVER);
    await dead.close();
    expect(await work(living)).toEqual([`${A}/`]);
  });

  test('Redis refuses the step of a process that does not know it has lost its lock', async () => {
    const other = await join({ leaseMs: 500 });
    const unaware = await join({ leaseMs: 60_000 });
    await unaware.add(finding(`${A}/`));
    const turn = await unaware.take(NEVER);
    const entries = await turn.next(1);
    const { command } = context.redis;
    command('del', command('keys', `*:${context.location().name}:*:lock`));
    const taken = await other.take(NEVER);
    expect(taken.wasAbandoned).toBe(true);

    expect(turn.isHeld()).toBe(true);
    await turn.finish(step(entries, { links: [`${A}/late`] }));
    expect(turn.signal.aborted).toBe(true);
    expect(await other.progress()).toMatchObject({ pages: 0, pending: 1 });
  });

  test('maxPages holds over all processes, and what a dead one had reserved is fetched', async () => {
    const options = { limits: { maxPages: 5 }, leaseMs: 500 };
    const [dead, living] = [await join(options), await join(options)];
    await dead.add(finding(...pages(A, 9), ...pages(B, 9)));
    expect(await (await dead.take(NEVER)).next(9)).toHaveLength(5);
    await dead.close();
    expect(await work(living)).toHaveLength(5);
    expect(await living.progress()).toMatchObject({ pages: 5, pending: 13 });
  });

  test("another's notes arrive before the URLs found with them, and one's own never come back", async () => {
    const heard = [[], []];
    const [first, second] = [
      await join({ onNotes: (notes) => heard[0].push(...notes) }),
      await join({ onNotes: (notes) => heard[1].push(...notes) }),
    ];
    await first.add(finding(`${A}/`, `${B}/`));
    const turns = [await first.take(NEVER), await second.take(NEVER)];
    const [ours, theirs] = [await turns[0].next(1), await turns[1].next(1)];
    const notes = new Map([
      ['cookie', 'a b \ud800'],
      ['gone', null],
    ]);
    await turns[0].finish(step(ours, { links: [`${turns[1].origin}/members`], notes }));
    await turns[1].finish(step(theirs));
    expect(await turns[1].next(1)).toHaveLength(1);
    await turns[0].next(1);
    await turns[1].next(1);
    expect(heard).toEqual([[], [...notes]]);
  });

  test("a process that joins keeps to the crawl's limits; one that resumes it sets them", async () => {
    await (await join({ collector: collectorInto([]), limits: { delayMs: 500 } })).add(finding(`${A}/`));
    const warnings = [];
    const joiner = await join({ limits: { delayMs: 0 }, onWarning: (text) => warnings.push(text) });
    const turn = await joiner.take(NEVER);
    expect(turn.limits).toMatchObject({ delayMs: 500, waitMs: 1000 });
    expect(warnings).toEqual([expect.stringContaining('"delayMs":500')]);
    await turn.putBack();

    await join({ collector: collectorInto([]), limits: { delayMs: 900 } });
    expect((await joiner.take(NEVER)).limits.delayMs).toBe(900);
  });

  test('a process that holds every origin gives some up to one that joins', async () => {
    const first = await join();
    await first.add(finding(...pages(A, 5000), ...pages(B, 5000)));
    const [turn] = [await first.take(NEVER), await first.take(NEVER)];
    const second = await join();
    await until(async () => (await turn.next(1)).length === 0);
    await turn.putBack();
    expect((await second.take(NEVER)).origin).toBe(turn.origin);
    expect(second.status).toEqual({ pages: 0, pending: 10_000, workers: 2 });
  });

  test('an origin gets its job though the process that found it died first', async () => {
    const [dead, living] = [await join(), await join()];
    await dead.add(finding(`${A}/`));
    await dead.close();
    expect(await work(living)).toEqual([`${A}/`]);
  });

  test('a page with more links than one script takes keeps them all, in order', async () => {
    const frontier = await join();
    await frontier.add(finding(`${A}/`));
    const turn = await frontier.take(NEVER);
    const links = pages(A, 10_001);
    expect(await turn.finish(step(await turn.next(1), { links }))).toBe(10_002);
    await turn.putBack();
    expect(await work(frontier)).toEqual(links);
  });

  test('records wait for a collector that has left, and then leave Redis', async () => {
    const rows = [];
    await (await join({ collector: collectorInto(rows) })).close();
    const worker = await join();
    await worker.add(finding(...pages(A, 3)));
    await work(worker);
    const stream = context.redis.command('keys', `*:${context.location().name}:*:records`);
    expect([rows, context.redis.command('xlen', stream)]).toEqual([[], '1']);

    await work(await join({ collector: collectorInto(rows) }));
    expect([rows, context.redis.command('xlen', stream)]).toEqual([pages(A, 3), '0']);
    await expect(join({ collector: collectorInto([]) })).rejects.toThrow('lacks rows');
  });

  test('a collector that another has replaced stops', async () => {
    const replaced = await join({ collector: collectorInto([]) });
    await join({ collector: collectorInto([]) });
    await expect(work(replaced)).rejects.toThrow('another process has resumed');
  });

  test('a collector that fails ends the crawl in its process, and its records stay', async () => {
    const full = { ...collectorInto([]), write: () => Promise.reject(new Error('The disk is full')) };
    const frontier = await join({ collector: full });
    await frontier.add(finding(`${A}/`));
    await expect(work(frontier)).rejects.toThrow('The disk is full');
    const rows = [];
    await work(await join({ collector: collectorInto(rows) }));
    expect(rows).toEqual([`${A}/`]);
  });

  test('processes that begin at the same moment share one crawl, which keeps no records', async () => {
    const frontiers = await Promise.all([join(), join(), join()]);
    await Promise.all(frontiers.map((frontier) => frontier.add(finding(`${A}/`))));
    expect((await Promise.all(frontiers.map(work))).flat()).toEqual([`${A}/`]);
    expect(context.redis.command('keys', `*:${context.location().name}:*:records`)).toBe('');
    await expect(join({ collector: collectorInto([]) })).rejects.toThrow('without a collector');
  });
});
