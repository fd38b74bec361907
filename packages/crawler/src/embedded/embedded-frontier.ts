import { now, unwatchAbort, watchAbort } from '@netweir/core/internal';
import type { CrawlSetup, Entry, Finding, Frontier, Progress, Step, Turn } from '../frontier.js';
import { Condition } from '../waiting.js';
import { StateFile } from './state-file.js';
import type { StoredStep } from './state-format.js';
import { type Queued, UrlStore } from './url-store.js';

/** How long a turn lasts while other origins wait for one. */
const TURN_MS = 1000;
const NEVER_LOST = new AbortController().signal;

interface Lease {
  readonly origin: string;
  readonly takenAtMs: number;
  /** Entries that are handed out and not finished. */
  out: number;
}

/** The frontier of a crawl in one process: in memory, and in a state file if it is given a path. */
export class EmbeddedFrontier implements Frontier {
  readonly #path: string | undefined;
  #setup!: CrawlSetup;
  #store!: UrlStore;
  #file: StateFile | undefined;
  /** Origins that have URLs and wait for a turn, the longest waiting first. */
  readonly #ready = new Set<string>();
  readonly #leases = new Map<string, Lease>();
  readonly #shelved = new Map<string, string>();
  readonly #restUntilMs = new Map<string, number>();
  readonly #changed = new Condition();
  #out = 0;
  /** Steps are stored one after another. Once one has failed, so do all. */
  #stored: Promise<unknown> = Promise.resolve();

  constructor(path?: string) {
    this.#path = path;
  }

  async open(setup: CrawlSetup): Promise<void> {
    this.#setup = setup;
    this.#store = new UrlStore(setup.keyOf, setup.plan.depth !== null, (origin) => this.#offer(origin));
    if (this.#path === undefined) return setup.collector?.begin(true);
    const notes = new Map<string, string | null>();
    this.#file = new StateFile(this.#path);
    await this.#file.open(setup, (step) => this.#replay(step, notes));
    setup.onNotes(notes);
  }

  add(finding: Finding): Promise<void> {
    return this.#inOrder(() => {
      const found = this.#store.add(finding);
      if (found.length > 0) this.#file?.append({ found });
    });
  }

  async take(signal: AbortSignal): Promise<Turn | undefined> {
    const watcher = { onAbort: (): void => this.#changed.notify() };
    watchAbort(signal, watcher);
    try {
      for (; !signal.aborted; await this.#changed.wait()) {
        const [origin] = this.#room > 0 ? this.#ready : [];
        if (origin !== undefined) return this.#lease(origin);
        if (this.#leases.size === 0) break;
      }
      return undefined;
    } finally {
      unwatchAbort(signal, watcher);
    }
  }

  progress(): Promise<Progress> {
    const { pages, queues, counts } = this.#store;
    const pending = [...queues.values()].reduce((sum, { length }) => sum + length, 0);
    const shelved = [...this.#shelved].map(([origin, reason]) => ({
      origin,
      reason,
      pending: queues.get(origin)!.length,
    }));
    return Promise.resolve({ pages, pending, shelved, counts: Object.fromEntries(counts) });
  }

  async close(): Promise<void> {
    await this.#file?.close();
  }

  /** How many more entries `maxPages` lets out. */
  get #room(): number {
    return (this.#setup.limits.maxPages ?? Infinity) - this.#store.pages - this.#out;
  }

  #offer(origin: string): void {
    const hasWork = this.#store.queues.get(origin)!.length > 0;
    if (hasWork && !this.#leases.has(origin) && !this.#shelved.has(origin)) this.#ready.add(origin);
    else this.#ready.delete(origin);
    this.#changed.notify();
  }

  #lease(origin: string): Turn {
    const lease: Lease = { origin, takenAtMs: now(), out: 0 };
    this.#ready.delete(origin);
    this.#leases.set(origin, lease);
    return {
      origin,
      limits: this.#setup.limits,
      restMs: Math.max(0, (this.#restUntilMs.get(origin) ?? 0) - now()),
      wasAbandoned: false,
      signal: NEVER_LOST,
      isHeld: () => true,
      next: (count) => Promise.resolve(this.#next(lease, count)),
      finish: (step) => this.#inOrder(() => this.#finish(lease, step)),
      putBack: (shelve) => {
        this.#out -= lease.out;
        this.#leases.delete(origin);
        if (shelve !== undefined) this.#shelved.set(origin, shelve);
        return Promise.resolve(this.#offer(origin));
      },
    };
  }

  #next(lease: Lease, count: number): Entry[] {
    if (this.#ready.size > 0 && now() - lease.takenAtMs > TURN_MS) return [];
    const entries = this.#store.queues
      .get(lease.origin)!
      .peek(lease.out, Math.max(0, Math.min(count, this.#room)));
    lease.out += entries.length;
    this.#out += entries.length;
    return entries;
  }

  async #finish(lease: Lease, { results, notes, counts, restMs }: Step): Promise<number> {
    const store = this.#store;
    this.#restUntilMs.set(lease.origin, now() + restMs);
    this.#file?.checkLock();
    const records = results.filter(({ isPage }) => isPage).map(({ record }) => record);
    const checkpoint = records.length > 0 ? await this.#setup.collector?.write(records) : undefined;

    const entries = store.queues.get(lease.origin)!.shift(results.length);
    const found: Queued[] = [];
    const seen: [string, number][] = [];
    let forwarded: Entry[] | undefined;
    for (const [index, result] of results.entries()) {
      const { depth } = entries[index]!;
      if (result.landedOn !== undefined && store.see(result.landedOn, depth))
        seen.push([result.landedOn, depth]);
      for (const finding of result.found) found.push(...store.add(finding));
      if (result.forward) (forwarded ??= []).push(result.forward);
    }
    for (const entry of forwarded ?? []) store.push(entry);
    lease.out -= results.length;
    this.#out -= results.length;
    store.pages += records.length;
    store.count(counts);
    this.#changed.notify();
    if (this.#file) {
      // A resumed crawl reads robots.txt afresh, and begins at full speed.
      const kept = [...notes].filter(([key]) => !/^(?:robots|slowdown) /.test(key));
      const done = [lease.origin, results.length] as const;
      if (results.length + kept.length > 0)
        this.#file.append({
          done,
          pages: records.length,
          found,
          forwarded,
          seen,
          notes: kept,
          counts,
          checkpoint,
        });
    }
    return store.known;
  }

  #replay(step: StoredStep, notes: Map<string, string | null>): void {
    const store = this.#store;
    for (const [url, depth] of step.seen ?? []) store.see(url, depth);
    for (const queued of step.found ?? []) {
      for (const url of queued.urls) store.see(url, queued.depth);
      store.enqueue(queued);
    }
    for (const entry of step.forwarded ?? []) store.push(entry);
    if (step.done) {
      store.queues.get(step.done[0])!.shift(step.done[1]);
      this.#offer(step.done[0]);
    }
    store.pages += step.pages ?? 0;
    store.count(step.counts ?? {});
    for (const [key, value] of step.notes ?? []) {
      if (value === null) notes.delete(key);
      else notes.set(key, value);
    }
  }

  #inOrder<T>(action: () => T | Promise<T>): Promise<T> {
    const result = this.#stored.then(action);
    this.#stored = result;
    return result;
  }
}
