import { afterEach, expect, test } from '@jest/globals';

const [A, B] = ['http://a.test', 'http://b.test'];
const PLAN = {
  urls: [`${A}/`],
  include: [],
  exclude: [],
  depth: null,
  sitemap: false,
  followTraps: false,
  maxPageBytes: 1000,
  tags: {},
};
const LIMITS = { maxPages: null, delayMs: 0, perOrigin: 16, waitMs: 1000 };
const { signal } = new AbortController();

const urlsOf = (entries) => entries.map(({ url }) => url);
const page = (record, ...urls) => ({ isPage: true, record, found: [{ from: `${A}/`, depth: 1, urls }] });
const step = (results, more = {}) => ({ results, notes: new Map(), counts: {}, restMs: 0, ...more });

/** What every frontier must do. `newStore` makes an empty store, and gives a function that connects to it. */
export function frontierSuite(newStore) {
  const opened = new Set();
  const close = (frontier) => opened.delete(frontier) && frontier.close();
  afterEach(() => Promise.all([...opened].map(close)));

  async function open(connect, { plan = {}, limits = {}, records = [] } = {}) {
    const frontier = await connect();
    const notes = new Map();
    let kept = 0;
    opened.add(frontier);
    await frontier.open({
      plan: { ...PLAN, ...plan },
      limits: { ...LIMITS, ...limits },
      keyOf: (url) => url.toLowerCase(),
      onNotes: (changed) =>
        changed.forEach((value, key) => (value === null ? notes.delete(key) : notes.set(key, value))),
      collector: {
        replay: (count) => ((kept = count), true),
        begin: async () => void records.splice(kept),
        write: async (more) => records.push(...more),
      },
    });
    const add = (urls, depth = 0) => frontier.add({ from: null, depth, urls });
    return { frontier, notes, records, add };
  }

  /** Finishes every entry, each with its URL as its record. */
  async function drain(frontier) {
    const seen = [];
    for (let turn; (turn = await frontier.take(signal)); await turn.putBack()) {
      for (let entries; (entries = await turn.next(100)).length > 0; seen.push(...entries))
        await turn.finish(step(entries.map(({ url }) => page(url))));
    }
    return seen;
  }

  test('each key is queued once, in order, and each record is collected once', async () => {
    const { frontier, add, records } = await open(await newStore());
    const urls = Array.from({ length: 3200 }, (_, i) => `${A}/p${i}`);
    await add([...urls, `${A}/P7`]);
    await add(urls.slice(0, 5));
    expect(urlsOf(await drain(frontier))).toEqual(urls);
    expect(records).toEqual(urls);
    expect(await frontier.progress()).toMatchObject({ pages: 3200, pending: 0, shelved: [] });
  });

  test('an origin that is held does not hold up another', async () => {
    const { frontier, add } = await open(await newStore());
    await add([`${A}/1`, `${A}/2`, `${B}/1`]);
    const turns = [await frontier.take(signal), await frontier.take(signal)];
    expect(turns.map(({ origin }) => origin).sort()).toEqual([A, B]);
    for (const turn of turns) await turn.putBack();
  });

  test('what is put back unfinished comes first again, after what is left of its rest', async () => {
    const { frontier, add } = await open(await newStore());
    await add([`${A}/1`, `${A}/2`, `${A}/3`]);
    const first = await frontier.take(signal);
    await first.next(3);
    await first.finish(
      step([{ ...page(1, `${A}/4`, `${A}/landed`), landedOn: `${A}/landed` }], { restMs: 300 }),
    );
    const restsUntilMs = performance.now() + 300;
    await first.putBack();
    const second = await frontier.take(signal);
    expect(performance.now() + second.restMs).toBeGreaterThan(restsUntilMs - 200);
    expect(urlsOf(await second.next(9))).toEqual([`${A}/2`, `${A}/3`, `${A}/4`]);
    await second.putBack();
  });

  test('under a depth limit, a URL that is met nearer to a start is read again', async () => {
    const { frontier, add } = await open(await newStore(), { plan: { depth: 3 } });
    for (const depth of [2, 3, 1, 1]) await add([`${A}/1`], depth);
    expect((await drain(frontier)).map(({ depth, again }) => [depth, Boolean(again)])).toEqual([
      [2, false],
      [1, true],
    ]);
  });

  test('maxPages holds over all origins, and may be raised on resuming', async () => {
    const connect = await newStore();
    const { frontier, add, records } = await open(connect, { limits: { maxPages: 3 } });
    await add([`${A}/1`, `${A}/2`, `${B}/1`, `${B}/2`]);
    expect(await drain(frontier)).toHaveLength(3);
    await close(frontier);
    expect(await drain((await open(connect, { records })).frontier)).toHaveLength(1);
    expect(records.sort()).toEqual([`${A}/1`, `${A}/2`, `${B}/1`, `${B}/2`]);
  });

  test('a shelved origin waits for the crawl to be resumed, with its notes and counts', async () => {
    const connect = await newStore();
    const { frontier, add, records } = await open(connect);
    await add([`${A}/1`, `${A}/2`]);
    const turn = await frontier.take(signal);
    await turn.next(2);
    await turn.finish(
      step([page(1)], {
        notes: new Map([
          ['a b', '1'],
          ['c d', '2'],
        ]),
        counts: { depth: 2 },
      }),
    );
    await turn.finish(step([], { notes: new Map([['c d', null]]), counts: { depth: 1 } }));
    await turn.putBack('down');
    expect(await frontier.take(signal)).toBeUndefined();
    expect((await frontier.progress()).shelved).toEqual([{ origin: A, pending: 1, reason: 'down' }]);
    await close(frontier);
    const resumed = await open(connect, { records });
    expect(urlsOf(await drain(resumed.frontier))).toEqual([`${A}/2`]);
    expect([[...resumed.notes], (await resumed.frontier.progress()).counts]).toEqual([
      [['a b', '1']],
      { depth: 3 },
    ]);
  });

  test('another plan is refused', async () => {
    const connect = await newStore();
    await close((await open(connect)).frontier);
    await expect(open(connect, { plan: { depth: 1 } })).rejects.toThrow('`depth` was not given and is now 1');
  });
}
