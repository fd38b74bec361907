import type { CrawlSetup } from '@netweir/crawler';
import { checkSamePlan } from '@netweir/crawler/internal';
import { Collection } from './collection.js';
import type { Connection } from './connection.js';
import { Store } from './store.js';
import { FORMAT_VERSION, type Head, headKeyOf, newId, readHead } from './stored-crawl.js';

/** A process, as the scripts know it. */
export interface Member {
  readonly worker: string;
  readonly leaseMs: number;
}

export interface Joined {
  readonly store: Store;
  readonly isCollected: boolean;
  readonly collection: Collection | undefined;
  /** The limits that rule, as JSON. */
  readonly limits: string;
}

/**
 * Begins the crawl called `name`, or joins it. A process that collects, or that finds no other at work, resumes the
 * crawl: its limits rule from now on, and shelved origins are tried again.
 */
export async function join(
  connection: Connection,
  name: string,
  member: Member,
  setup: CrawlSetup,
): Promise<Joined> {
  const { plan, limits, collector } = setup;
  const stored = await readHead(connection, name);
  if (stored !== undefined) checkSamePlan(stored.plan, plan);
  const head: Head = stored ?? {
    version: FORMAT_VERSION,
    id: newId(),
    plan,
    isCollected: collector !== undefined,
  };
  if (collector !== undefined && !head.isCollected) {
    throw new Error(`The crawl "${name}" began without a collector, so its records were not kept`);
  }

  const store = new Store(connection, name, head.id);
  const collection = collector && new Collection(store, member.worker, collector);
  const isNew = stored === undefined;
  await collection?.begin(isNew);
  const args = {
    ...member,
    isNew,
    headKey: headKeyOf(name),
    collected: collection?.collected,
    limits: JSON.stringify(limits),
    maxPages: `${limits.maxPages ?? ''}`,
  };
  const ruling = await store.run('join', args, JSON.stringify(head));
  if (ruling !== null) return { store, isCollected: head.isCollected, collection, limits: ruling };
  if (collection === undefined && isNew) return join(connection, name, member, setup);
  throw new Error(`Another process has just begun the crawl "${name}", or is collecting it`);
}
