import { randomBytes } from 'node:crypto';
import { now, setTimeout } from '@netweir/core/internal';
import type { Limits, Plan } from '@netweir/crawler';
import { Connection } from './connection.js';
import type { CrawlLocation } from './options.js';
import { namespaceOf, Store } from './store.js';

/** Covers every key of a crawl, and the plan. */
export const FORMAT_VERSION = 1;

const ID_DIGITS = 12;
const ID_PATTERN = '[0-9a-f]'.repeat(ID_DIGITS);

/** What is stored once, when a crawl begins. */
export interface Head {
  readonly version: number;
  readonly id: string;
  readonly plan: Plan;
  /** Whether the pages' records are kept for a collector. */
  readonly isCollected: boolean;
}

/** What a process needs to know in order to join a crawl. */
export interface StoredCrawl {
  readonly plan: Plan;
  readonly limits: Limits;
  /** Whether it began with a `collector`. If not, a page is seen only by the process that fetched it. */
  readonly isCollected: boolean;
}

export interface FindOptions {
  /** How long to wait for the crawl to begin. Redis may restart meanwhile. Default 0; may be `Infinity`. */
  readonly waitMs?: number | undefined;
  /** Ends the wait, and rejects with its reason. */
  readonly signal?: AbortSignal | undefined;
  /** Hears when the crawl is slow to begin, and when Redis goes away. */
  readonly onWarning?: ((message: string) => void) | undefined;
}

export function headKeyOf(name: string): string {
  return `${namespaceOf(name)}crawl`;
}

/** Rejects if the crawl is stored in a format that this release does not know. */
export async function readHead(connection: Connection, name: string): Promise<Head | undefined> {
  const text = await connection.run(() => connection.redis.get(headKeyOf(name)));
  if (text === null) return undefined;
  const head = parseHead(text);
  if (head?.version === undefined)
    throw new Error(`The key ${headKeyOf(name)} in Redis holds no netweir crawl`);
  if (head.version === FORMAT_VERSION) return head as Head;
  throw new Error(
    `The crawl "${name}" is stored in format ${head.version}, and this netweir reads format ${FORMAT_VERSION}; upgrade it`,
  );
}

/** Gives the crawl of that name, or `undefined` if it has not begun. */
export function findCrawl(
  location: CrawlLocation,
  options: FindOptions = {},
): Promise<StoredCrawl | undefined> {
  const { waitMs = 0, onWarning } = options;
  const { name } = location;
  return connected(location, options, async (connection) => {
    const dueAtMs = now() + waitMs;
    await connection.checkServer();
    for (let tries = 1; ; tries++) {
      const stored = await readCrawl(connection, name);
      if (stored !== undefined || !(now() < dueAtMs)) return stored;
      if (tries === 10) onWarning?.(`There is no crawl "${name}" in this Redis yet; waiting for it to begin`);
      await new Promise((resolve) => setTimeout(resolve, Math.min(20 * tries, 500)));
    }
  });
}

/**
 * Deletes every key of the crawl, uncollected records included, and no other key. Gives whether there was any. Rejects
 * while a process works on the crawl. If it is interrupted, call it again.
 */
export function removeCrawl(location: CrawlLocation): Promise<boolean> {
  return connected(location, {}, async (connection) => {
    const { name } = location;
    const head = await readHead(connection, name);
    if (head !== undefined) {
      // `isNew` lets the script run even if the crawl's other keys are missing.
      const args = { headKey: headKeyOf(name), isNew: true };
      const workers = await new Store(connection, name, head.id).run('unlist', args);
      if (workers > 0) {
        throw new Error(
          `The crawl "${name}" still has workers (${workers}); stop them first. One that was killed counts until its lease ends`,
        );
      }
    }
    const hadKeys = await connection.run(() => unlinkAll(connection, `${namespaceOf(name)}${ID_PATTERN}:*`));
    return hadKeys || head !== undefined;
  });
}

/** The id of a crawl or of a process. */
export function newId(): string {
  return randomBytes(ID_DIGITS / 2).toString('hex');
}

async function readCrawl(connection: Connection, name: string): Promise<StoredCrawl | undefined> {
  const head = await readHead(connection, name);
  if (head === undefined) return undefined;
  const { prefix } = new Store(connection, name, head.id);
  const limits = await connection.run(() => connection.redis.hget(`${prefix}state`, 'limits'));
  if (limits === null) return undefined;
  return { plan: head.plan, limits: JSON.parse(limits) as Limits, isCollected: head.isCollected };
}

async function unlinkAll({ redis }: Connection, match: string): Promise<boolean> {
  let removed = 0;
  for await (const keys of redis.scanStream({ match, count: 1000 }) as AsyncIterable<string[]>) {
    if (keys.length > 0) removed += await redis.unlink(keys);
  }
  return removed > 0;
}

function parseHead(text: string): Partial<Head> | null {
  try {
    return JSON.parse(text) as Partial<Head> | null;
  } catch {
    return null;
  }
}

async function connected<T>(
  location: CrawlLocation,
  { waitMs, signal, onWarning }: FindOptions,
  work: (connection: Connection) => Promise<T>,
): Promise<T> {
  signal?.throwIfAborted();
  const connection = new Connection({ ...location, onWarning });
  const onAbort = (): void => connection.fail(signal!.reason);
  signal?.addEventListener('abort', onAbort);
  try {
    await connection.open();
    if (!waitMs) connection.stopWaiting();
    return await work(connection);
  } finally {
    signal?.removeEventListener('abort', onAbort);
    connection.close();
  }
}
