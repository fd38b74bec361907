import type { Collector, CrawlSetup, Entry, Frontier, Result } from '@netweir/crawler';
import { bullmqFrontier } from '@netweir/crawler-bullmq';
import { seededRandom } from '@netweir/test-server';
import { expectEqual } from '../harness/benchmark.js';

const ORIGINS = 200;
const WORKERS = 4;
/** A page links to its children, to its site's menu, and to pages met earlier. */
const [CHILDREN, MENU, EARLIER] = [4, 10, 5];

export interface Load {
  /** A part of every path. The collector expects `articles`. */
  readonly word: string;
  readonly urls: number;
  /** How many pages a worker finishes at once: 1 at a slow origin, more at a fast one. */
  readonly pagesPerStep: number;
}

/** Drives frontiers on Redis as crawlers would, over made-up sites with URLs of 70 characters. Nothing is fetched. */
export async function loadFrontier(redis: string, { word, urls, pagesPerStep }: Load): Promise<void> {
  const pagesEach = urls / ORIGINS;
  const random = seededRandom(1);
  const urlOf = (origin: string, page: number): string =>
    `${origin}/${word}/2024/a-title-of-some-words/${page}`;
  const starts = Array.from({ length: ORIGINS }, (_, site) => urlOf(`https://site-${site}.netweir.test`, 0));

  function visit(origin: string, { url, depth, from }: Entry): Result {
    const page = Number(url.slice(url.lastIndexOf('/') + 1));
    const linked = [
      ...Array.from({ length: MENU }, (_, item) => item),
      ...Array.from({ length: EARLIER }, () => Math.floor(random() * page)),
      ...Array.from({ length: CHILDREN }, (_, child) => page * CHILDREN + child + 1),
    ];
    const links = linked.filter((other) => other < pagesEach).map((other) => urlOf(origin, other));
    const record = {
      url,
      finalUrl: url,
      status: 200,
      contentType: 'text/html',
      title: `Page ${page}`,
      depth,
      from,
    };
    return { isPage: true, record, found: [{ from: url, depth: depth + 1, urls: links }] };
  }

  async function work(frontier: Frontier): Promise<void> {
    const { signal } = new AbortController();
    for (let turn; (turn = await frontier.take(signal)); await turn.putBack()) {
      const { origin } = turn;
      for (let entries; (entries = await turn.next(pagesPerStep)).length > 0;) {
        const results = entries.map((entry) => visit(origin, entry));
        await turn.finish({ results, notes: new Map(), counts: { scope: results.length }, restMs: 1 });
      }
    }
  }

  let collected = 0;
  const collector: Collector = {
    replay: () => true,
    begin: async () => {},
    write(records) {
      collected += (records as Entry[]).filter(({ url }) => url.includes('/articles/')).length;
      return Promise.resolve(collected);
    },
  };
  const frontiers = Array.from({ length: WORKERS }, () => bullmqFrontier({ redis, name: 'bench' }));
  try {
    for (const [index, frontier] of frontiers.entries()) {
      await frontier.open(setupOf(starts, index === 0 ? collector : undefined));
      await frontier.add({ from: null, depth: 0, urls: starts });
    }
    await Promise.all(frontiers.map(work));
  } finally {
    await Promise.all(frontiers.map((frontier) => frontier.close()));
  }
  expectEqual(collected, urls, 'The number of records');
}

function setupOf(urls: string[], collector: Collector | undefined): CrawlSetup {
  const filters = { include: [], exclude: [], depth: null, sitemap: false, followTraps: false };
  return {
    plan: { urls, ...filters, maxPageBytes: 2 ** 25, tags: {} },
    limits: { maxPages: null, delayMs: 0, perOrigin: 16, waitMs: 300_000 },
    keyOf: (url) => url,
    onNotes() {},
    collector,
  };
}
