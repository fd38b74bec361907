import { afterAll, afterEach, beforeAll, describe } from '@jest/globals';
import { hasProgram, startRedis } from '@netweir/test-server';
import { bullmqFrontier } from '../src/index.js';

export const describeWithRedis = hasProgram('redis-server') ? describe : describe.skip;

export const A = 'http://a.netweir.test';
export const B = 'http://b.netweir.test';
export const PLAN = {
  urls: [`${A}/`],
  include: [],
  exclude: [],
  depth: null,
  sitemap: false,
  followTraps: false,
  maxPageBytes: 1000,
  tags: {},
};
export const LIMITS = { maxPages: null, delayMs: 0, perOrigin: 6, waitMs: 1000 };
export const NEVER = new AbortController().signal;

export const finding = (...urls) => ({ from: null, depth: 0, urls });
export const urlsOf = (entries) => entries.map(({ url }) => url);

/** A step that finishes `entries`, each with its URL as its record. The first one finds `links`. */
export function step(entries, { links = [], ...rest } = {}) {
  const results = entries.map(({ url }, index) => ({
    isPage: true,
    record: url,
    found: index === 0 ? [{ from: url, depth: 1, urls: links }] : [],
  }));
  return { results, notes: new Map(), counts: {}, restMs: 0, ...rest };
}

/** Keeps records in `rows`, as a file would: they outlive the collector. */
export function collectorInto(rows) {
  let kept = 0;
  return {
    replay: (length) => (kept = length) <= rows.length,
    begin: async () => void (rows.length = kept),
    write: async (records) => rows.push(...records),
  };
}

/** Finishes every URL, and gives them in order. */
export async function work(frontier) {
  const urls = [];
  for (let turn; (turn = await frontier.take(NEVER)); await turn.putBack()) {
    for (let entries; (entries = await turn.next(2000)).length > 0; urls.push(...urlsOf(entries))) {
      await turn.finish(step(entries));
    }
  }
  return urls;
}

/** One Redis for the tests of a block, a new crawl name for each, and frontiers that close after it. */
export function useRedis(redisOptions?) {
  let frontiers = [];
  let count = 0;
  const context = {
    redis: undefined,
    location: () => ({ redis: context.redis.url, name: `crawl-${count}` }),
    async join({ plan, limits, collector, onNotes = () => {}, ...options } = {}) {
      const frontier = bullmqFrontier({ ...context.location(), ...options });
      frontiers.push(frontier);
      const setup = { plan: { ...PLAN, ...plan }, limits: { ...LIMITS, ...limits }, collector, onNotes };
      await frontier.open({ ...setup, keyOf: (url) => url });
      return frontier;
    },
  };
  beforeAll(async () => {
    context.redis = await startRedis(redisOptions);
  });
  afterEach(async () => {
    await Promise.all(frontiers.map((frontier) => frontier.close()));
    frontiers = [];
    count++;
  });
  afterAll(() => context.redis.close());
  return context;
}
