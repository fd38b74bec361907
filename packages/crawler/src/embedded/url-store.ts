import { originOf } from '@netweir/scheduler/internal';
import type { Entry, Finding } from '../frontier.js';
import { EntryQueue } from './entry-queue.js';
import { KeyTable } from './key-table.js';

/** Past this many, links to further origins are counted without their origin. */
const MAX_COUNTS = 10_000;

/** URLs that were queued together. */
export interface Queued extends Finding {
  readonly again?: boolean;
}

/** Every URL that a crawl has met, a queue for each origin, and the totals. */
export class UrlStore {
  readonly queues = new Map<string, EntryQueue>();
  readonly counts = new Map<string, number>();
  pages = 0;
  readonly #keys = new KeyTable();
  readonly #keyOf: (url: string) => string;
  readonly #mindsDepth: boolean;
  readonly #onQueued: (origin: string) => void;

  /** `onQueued` hears of each origin whose queue was empty and no longer is. */
  constructor(keyOf: (url: string) => string, mindsDepth: boolean, onQueued: (origin: string) => void) {
    this.#keyOf = keyOf;
    this.#mindsDepth = mindsDepth;
    this.#onQueued = onQueued;
  }

  get known(): number {
    return this.#keys.size;
  }

  /** Queues the URLs that are new, or nearer to a start than was known, and gives those. */
  add({ from, depth, urls }: Finding): Queued[] {
    const fresh: string[] = [];
    const nearer: string[] = [];
    const isSettled = (known: number | undefined): boolean =>
      known !== undefined && (known <= depth || !this.#mindsDepth);
    for (const url of urls) {
      // Most links are written as their key.
      if (isSettled(this.#keys.get(url))) continue;
      const key = this.#keyOf(url);
      const known = this.#keys.get(key);
      if (isSettled(known)) continue;
      this.#keys.set(key, depth);
      (known === undefined ? fresh : nearer).push(url);
    }
    const queued: Queued[] = [];
    if (fresh.length > 0) queued.push({ from, depth, urls: fresh });
    if (nearer.length > 0) queued.push({ from, depth, urls: nearer, again: true });
    for (const each of queued) this.enqueue(each);
    return queued;
  }

  /** Keeps a URL from being queued at this depth or deeper. False if it was known. */
  see(url: string, depth: number): boolean {
    const key = this.#keyOf(url);
    if ((this.#keys.get(key) ?? Infinity) <= depth) return false;
    this.#keys.set(key, depth);
    return true;
  }

  /** Queues URLs whatever is known of them. */
  enqueue({ from, depth, urls, again }: Queued): void {
    for (const url of urls) this.push(again ? { url, depth, from, again } : { url, depth, from });
  }

  push(entry: Entry): void {
    const origin = originOf(entry.url);
    let queue = this.queues.get(origin);
    if (queue === undefined) this.queues.set(origin, (queue = new EntryQueue()));
    queue.push(entry);
    if (queue.length === 1) this.#onQueued(origin);
  }

  count(counts: Readonly<Record<string, number>>): void {
    for (const [name, count] of Object.entries(counts)) {
      const key = this.counts.has(name) || this.counts.size < MAX_COUNTS ? name : name.split(' ', 1)[0]!;
      this.counts.set(key, (this.counts.get(key) ?? 0) + count);
    }
  }
}
