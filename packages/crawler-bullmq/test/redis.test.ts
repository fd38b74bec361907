import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { fileURLToPath } from 'node:url';
import { inspect } from 'node:util';
import { expect, test } from '@jest/globals';
import { crawl } from '@netweir/crawler';
import { closedPort, until } from '@netweir/test-server';
import { bullmqFrontier, findCrawl, removeCrawl } from '../src/index.js';
import {
  A,
  B,
  collectorInto,
  describeWithRedis,
  finding,
  LIMITS,
  NEVER,
  PLAN,
  step,
  useRedis,
  work,
} from './harness.js';

const SECRET = 'hunter2/secret';

/** A way to Redis. `fateOf` is asked for each new connection, and for each write with its bytes. */
async function startRelay(redis, fateOf) {
  const relay = createServer((client) => {
    client.on('error', () => {});
    let fate = fateOf();
    if (fate === 'cut') return client.destroy();
    const server = connect(redis.port, '127.0.0.1').on('error', () => {});
    client.on('data', (bytes) => {
      if (fate === 'pass') fate = fateOf(bytes);
      if (fate === 'cut') client.destroy();
      else server.write(bytes);
    });
    server.on('data', (bytes) => (fate === 'pass' ? client.write(bytes) : client.destroy()));
    client.on('close', () => server.end());
  });
  await once(relay.listen(0, '127.0.0.1').unref(), 'listening');
  return { url: `redis://127.0.0.1:${relay.address().port}`, close: () => relay.close() };
}

test.each([
  [{ redis: `redis://:${SECRET}@127.0.0.1:1` }, '`redis` must be'],
  [{ redis: 'http://:hunter2@127.0.0.1:1' }, '`redis` must be'],
  [{ redis: 'redis://127.0.0.1:1?password=hunter2' }, '`redis` must be'],
  [{ redis: 'hunter2' }, '`redis` must be'],
  [{ redis: undefined }, '`redis` must be'],
  [{ name: 'a:*' }, '`name` must be'],
  [{ name: undefined }, '`name` must be'],
  [{ leaseMs: 5 }, '`leaseMs` must be'],
  [{ lease: 5000 }, 'did you mean `leaseMs`'],
])('refuses %j without showing a password', (options, message) => {
  const make = () => bullmqFrontier({ redis: 'redis://127.0.0.1:1', name: 'docs', ...options });
  expect(make).toThrow(message);
  expect(make).not.toThrow('hunter2');
});

test('a Redis that is down is one clear error', async () => {
  const address = `127.0.0.1:${await closedPort()}`;
  await expect(findCrawl({ redis: `redis://:hunter2@${address}`, name: 'docs' })).rejects.toThrow(
    `Redis at redis://${address} cannot be used: connect ECONNREFUSED`,
  );
});

describeWithRedis('a Redis with a password', () => {
  const context = useRedis({ config: { requirepass: SECRET } });

  test('takes it from the URL or from `password`', async () => {
    await context.join({ password: SECRET });
    const redis = context.redis.url.replace('//', `//:${encodeURIComponent(SECRET)}@`);
    expect(await findCrawl({ ...context.location(), redis })).toEqual({
      plan: PLAN,
      limits: LIMITS,
      isCollected: false,
    });
  });

  test.each([
    [undefined, 'NOAUTH'],
    ['hunter2', 'WRONGPASS'],
  ])('refuses %s, and shows it nowhere in the error', async (password, message) => {
    const error = await context.join({ password }).catch((error) => error);
    expect(error.message).toContain(message);
    expect(inspect(error, { depth: 9, showHidden: true })).not.toContain('hunter2');
  });
});

describeWithRedis('what is stored', () => {
  const context = useRedis();
  const { join, location } = context;
  const keys = () => context.redis.command('keys', '*').split('\n').sort();

  test('a Redis that may evict keys is refused', async () => {
    context.redis.command('config', 'set', 'maxmemory-policy', 'volatile-lru');
    await expect(join()).rejects.toThrow('may evict keys');
    context.redis.command('config', 'set', 'maxmemory-policy', 'noeviction');
  });

  test('a database that does not exist is refused, not swapped for the first', async () => {
    await expect(join({ redis: `${context.redis.url}/99` })).rejects.toThrow('out of range');
  });

  test('another plan, or a later format, is refused', async () => {
    await join();
    await expect(join({ plan: { depth: 2 } })).rejects.toThrow('`depth` was not given and is now 2');
    context.redis.command('set', `netweir:${location().name}:crawl`, '{"version":2}');
    await expect(join()).rejects.toThrow('stored in format 2');
  });

  test('a collector that refuses leaves no crawl behind', async () => {
    const collector = { ...collectorInto([]), begin: () => Promise.reject(new Error('The file exists')) };
    await expect(join({ collector })).rejects.toThrow('The file exists');
    expect(await findCrawl(location())).toBeUndefined();
  });

  test('removal takes all keys of a crawl that nobody works on, and no others', async () => {
    const { name } = location();
    await (await join({ name: `${name}0` })).close();
    context.redis.command('mset', `netweir:${name}:mine`, '1', `bull:${name}:wait`, '1');
    const before = keys();
    const frontier = await join({ collector: collectorInto([]) });
    await frontier.add(finding(`${A}/`, `${A}/2`, `${B}/`));
    const turn = await frontier.take(NEVER);
    await turn.finish(
      step(await turn.next(1), { notes: new Map([['a', 'b']]), counts: { c: 1 }, restMs: 9e4 }),
    );
    await expect(removeCrawl(location())).rejects.toThrow('still has workers (1)');
    await turn.putBack('down');
    await frontier.close();

    expect(await removeCrawl(location())).toBe(true);
    // BullMQ's check for stalled jobs leaves a key that expires.
    const lasting = (names) =>
      names.filter((key) => !key.endsWith('stalled-check') || key.includes(`:${name}:`));
    expect(lasting(keys())).toEqual(lasting(before));
    expect(await removeCrawl(location())).toBe(false);
  });

  test('a step whose answer is lost with the connection counts once', async () => {
    let isCutting = false;
    const relay = await startRelay(context.redis, (bytes) => {
      if (!isCutting || !bytes?.includes('"step":1')) return 'pass';
      isCutting = false;
      return 'lose the answer';
    });
    const rows = [];
    const frontier = await join({ redis: relay.url, collector: collectorInto(rows) });
    await frontier.add(finding(`${A}/1`, `${A}/2`));
    const turn = await frontier.take(NEVER);
    const [first] = await turn.next(2);
    isCutting = true;
    await turn.finish(step([first], { counts: { seen: 1 } }));
    expect(isCutting).toBe(false);
    expect(await frontier.progress()).toMatchObject({ pages: 1, pending: 1, counts: { seen: 1 } });
    await turn.putBack();
    await work(frontier);
    expect(rows).toEqual([`${A}/1`, `${A}/2`]);
    relay.close();
  });

  test('a crawl that is over gives its totals though Redis has just gone', async () => {
    let fate = 'pass';
    const relay = await startRelay(context.redis, () => fate);
    const frontier = await join({ redis: relay.url });
    await frontier.add(finding(`${A}/`));
    await work(frontier);
    const stop = new AbortController();
    await frontier.take(stop.signal);
    stop.abort();
    fate = 'cut';
    expect(await frontier.progress()).toMatchObject({ pages: 1, pending: 0 });
    relay.close();
  });

  test('a process that is stopped while it joins does not wait for a Redis that is away', async () => {
    let isAway = false;
    const relay = await startRelay(context.redis, (bytes) => {
      isAway ||= bytes?.includes('headKey');
      return isAway ? 'cut' : 'pass';
    });
    const stop = new AbortController();
    const frontier = bullmqFrontier({
      ...location(),
      redis: relay.url,
      onWarning: () => stop.abort(new Error('Stopped')),
    });
    const pages = crawl(`${A}/`, { frontier, signal: stop.signal });
    await expect(pages[Symbol.asyncIterator]().next()).rejects.toThrow('Stopped');
    relay.close();
  });

  test('a process that has reached Redis outlives a cut at any point of its start', async () => {
    const outcomes = [];
    for (let cutAt = 1, isPastStart = false; !isPastStart; cutAt++) {
      let events = 0;
      const relay = await startRelay(context.redis, () => (++events === cutAt ? 'cut' : 'pass'));
      const frontier = await join({ redis: relay.url, name: `cut-${cutAt}` }).catch(String);
      isPastStart = events < cutAt;
      outcomes.push(typeof frontier === 'string' ? frontier : await frontier.close().then(() => 'joined'));
      relay.close();
    }
    const reachedAt = outcomes.indexOf('joined');
    expect(outcomes.length - reachedAt).toBeGreaterThan(4);
    expect(new Set(outcomes.slice(reachedAt))).toEqual(new Set(['joined']));
    for (const outcome of outcomes.slice(0, reachedAt)) expect(outcome).toMatch(/cannot be used|has closed/);
  });
});

describeWithRedis('a crawl that format 1 stored', () => {
  const { join } = useRedis({ dataFrom: fileURLToPath(new URL('format-1', import.meta.url)) });

  test('resumes whole', async () => {
    const rows = [`${A}/`, 'half a row'];
    const notes = [];
    const onNotes = (changed) => notes.push(...changed);
    const frontier = await join({ name: 'stored', collector: collectorInto(rows), onNotes, leaseMs: 500 });
    await frontier.add(finding(`${A}/`, `${A}/1`));
    expect((await work(frontier)).sort()).toEqual([`${A}/2`, `${A}/3`, `${B}/`]);
    expect(rows.sort()).toEqual([`${A}/`, `${A}/1`, `${A}/2`, `${A}/3`, `${B}/`]);
    expect(notes).toEqual([['cookie', 'session=1']]);
    expect(await frontier.progress()).toEqual({ pages: 5, pending: 0, shelved: [], counts: { offSite: 7 } });
  });
});

describeWithRedis('a Redis with an append-only file', () => {
  const context = useRedis({ config: { appendonly: 'yes', appendfsync: 'always' } });

  test('may restart while `findCrawl` waits for the crawl to begin', async () => {
    const warnings = [];
    const stop = new AbortController();
    const find = (signal) =>
      findCrawl(context.location(), { waitMs: Infinity, signal, onWarning: (text) => warnings.push(text) });
    const [found, stopped] = [find(NEVER), find(stop.signal)];
    await until(() => warnings.length === 2);
    await context.redis.stop();
    stop.abort(new Error('Enough'));
    await expect(stopped).rejects.toThrow('Enough');
    await context.redis.start();
    await context.join();
    expect(await found).toMatchObject({ plan: PLAN });
  });

  test('is waited for while it restarts, and loses nothing', async () => {
    const [rows, warnings] = [[], []];
    const frontier = await context.join({
      collector: collectorInto(rows),
      onWarning: (text) => warnings.push(text),
    });
    await frontier.add(finding(`${A}/1`, `${A}/2`, `${B}/`));
    const turn = await frontier.take(NEVER);
    await turn.finish(step(await turn.next(1)));
    const entries = await turn.next(1);
    await context.redis.stop();
    const finished = turn.finish(step(entries));
    await context.redis.start();
    await finished;
    await turn.putBack();
    await work(frontier);
    expect(rows.sort()).toEqual([`${A}/1`, `${A}/2`, `${B}/`]);
    expect(warnings).toEqual([expect.stringContaining('is away')]);
  });
});

describeWithRedis('a Redis that loses writes', () => {
  const context = useRedis();
  const { join } = context;
  const restart = () => context.redis.stop().then(context.redis.start);

  test('the crawl is gone if nothing was saved, and says so', async () => {
    const frontier = await join();
    await restart();
    await expect(frontier.take(NEVER)).rejects.toThrow('no longer in Redis');
  });

  test('a worker does again what Redis has forgotten', async () => {
    const frontier = await join({ leaseMs: 1500 });
    await frontier.add(finding(`${A}/`));
    context.redis.command('save');
    const turn = await frontier.take(NEVER);
    await turn.finish(step(await turn.next(1), { links: [`${A}/found`] }));
    const entries = await turn.next(1);
    await restart();
    await turn.finish(step(entries));
    expect(turn.signal.aborted).toBe(true);
    await turn.putBack();

    const again = await frontier.take(NEVER);
    await again.finish(step(await again.next(1), { links: [`${A}/found`] }));
    await again.putBack();
    expect(await work(frontier)).toEqual([`${A}/found`]);
  });

  test('a note that Redis has forgotten is withdrawn from its writer and from those who heard it', async () => {
    const heard = new Map();
    const onNotes = (notes) => notes.forEach((value, name) => heard.set(name, value));
    const withdrawn = [];
    const writer = await join({ leaseMs: 600_000, onNotes: (notes) => withdrawn.push(...notes) });
    await join({ onNotes });
    await writer.add(finding(`${A}/`));
    const turn = await writer.take(NEVER);
    await turn.finish(step([], { notes: new Map([['kept', 'yes']]) }));
    context.redis.command('save');
    await turn.finish(step([], { notes: new Map([['sitemaps', 'read']]) }));
    await until(() => heard.has('sitemaps'));
    await restart();
    await until(() => heard.get('sitemaps') === null && withdrawn.length > 0);
    expect(heard.get('kept')).toBe('yes');
    expect(withdrawn).toEqual([['sitemaps', null]]);
  });

  test('the collector stops rather than write a row twice, and resuming mends it', async () => {
    const rows = [];
    const frontier = await join({ collector: collectorInto(rows) });
    await frontier.add(finding(`${A}/`));
    context.redis.command('save');
    await work(frontier);
    await restart();
    await expect(work(frontier)).rejects.toThrow('lost its last writes');
    await frontier.close();
    await work(await join({ collector: collectorInto(rows), leaseMs: 500 }));
    expect(rows).toEqual([`${A}/`]);
  });

  test('one that stays away ends the crawl after `reconnectMs`, or at once when it is stopped', async () => {
    const warnings = [];
    const [brief, patient] = [
      await join({ reconnectMs: 100 }),
      await join({ onWarning: (text) => warnings.push(text) }),
    ];
    await context.redis.stop();
    await expect(brief.take(NEVER)).rejects.toThrow('has been away for 0.1 s');
    await until(() => warnings.length > 0);
    await expect(patient.take(AbortSignal.timeout(10))).rejects.toThrow('closed the connection');
  });
});
