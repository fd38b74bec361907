import { clearTimeout, setTimeout } from '@netweir/core/internal';
import type { CrawlSetup, Finding, Progress, Turn } from '@netweir/crawler';
import { Census } from './census.js';
import type { Joined, Member } from './join.js';
import { inParts, KnownUrls } from './known-urls.js';
import { NoteFeed } from './note-feed.js';
import { RedisTurn, type TurnHost } from './turn.js';
import { TurnJobs } from './turn-jobs.js';

/** How often a process that wants an origin looks for one. */
const IDLE_POLL_MS = 50;
const HEARTBEAT_MS = 200;
const COLLECT_MS = 100;

/** One process's part in a crawl that it has joined. */
export class Membership {
  readonly census: Census;
  readonly #joined: Joined;
  readonly #jobs: TurnJobs;
  readonly #host: TurnHost;
  readonly #turns = new Set<RedisTurn>();
  readonly #timers = new Set<NodeJS.Timeout>();
  #isLeaving = false;
  /** Whether something has happened here, since the last look, that may give `take` its answer. */
  #isStirred = false;
  #wake: (() => void) | undefined;
  /** The totals when the crawl was seen to be over. */
  #outcome: Progress | undefined;

  constructor(joined: Joined, member: Member, setup: CrawlSetup) {
    const { store, isCollected } = joined;
    this.#joined = joined;
    this.#jobs = new TurnJobs(store, member.leaseMs);
    const notes = new NoteFeed(setup.onNotes);
    this.census = new Census(store, member, this.#jobs, notes);
    const known = new KnownUrls(setup);
    const { connection } = store;
    connection.redis.on('close', () => known.forget());
    connection.redis.on(
      'ready',
      () => void notes.withdrawLost(store).catch((error) => connection.fail(error)),
    );
    this.#host = {
      ...member,
      store,
      isCollected,
      known,
      notes,
      shouldEnd: (ageMs, limits) => this.census.shouldEnd(this.#turns.size, ageMs, limits),
      onScheduled: () => this.stir(),
      onEnded: (turn) => {
        this.#turns.delete(turn);
        this.stir();
      },
    };
  }

  async start(): Promise<void> {
    const { collection } = this.#joined;
    await this.#jobs.start();
    this.#repeat(HEARTBEAT_MS, () => this.census.poll());
    if (collection) this.#repeat(COLLECT_MS, () => collection.drain());
  }

  async add(finding: Finding): Promise<void> {
    const { store, known } = this.#host;
    const batch = known.batch();
    batch.find(finding);
    for (const urls of inParts(batch.urls)) await store.run('add', { urls, hasDepth: known.hasDepth });
    batch.confirm();
    this.stir();
  }

  async take(signal: AbortSignal): Promise<Turn | undefined> {
    while (!signal.aborted) {
      this.#isStirred = false;
      await this.census.poll();
      if (this.census.isOver) return void (await this.#conclude());
      const job =
        !signal.aborted && this.census.shouldTake(this.#turns.size) && (await this.#jobs.lockNext());
      const turn = job ? await RedisTurn.claim(this.#host, job) : await this.#idle();
      if (turn === undefined) continue;
      this.#turns.add(turn);
      if (!signal.aborted) return turn;
      await turn.putBack();
    }
    return undefined;
  }

  /** The crawler stops waiting for Redis before it last asks, and a crawl that is over must not fail for that. */
  progress(): Promise<Progress> {
    return this.#readProgress().catch((error: unknown) => {
      if (this.#outcome === undefined) throw error;
      return this.#outcome;
    });
  }

  /** Makes a waiting `take` look again at once. */
  stir(): void {
    this.#isStirred = true;
    this.#wake?.();
  }

  /** Collects what is finished. Never rejects: what cannot be collected now stays in Redis for a resumed crawl. */
  async leave(): Promise<void> {
    const { store, worker } = this.#host;
    this.#isLeaving = true;
    for (const timer of this.#timers) clearTimeout(timer);
    await Promise.allSettled([
      this.#joined.collection?.drain(),
      store.run('leave', { worker }),
      this.#jobs.close(),
    ]);
  }

  async #conclude(): Promise<void> {
    await this.#joined.collection?.drain();
    this.#outcome = await this.#readProgress();
  }

  async #readProgress(): Promise<Progress> {
    const [pages, pending, shelved, namesAndCounts] = await this.#host.store.run('progress', {});
    const counts = namesAndCounts.flatMap((name, at) =>
      at % 2 ? [] : [[name, Number(namesAndCounts[at + 1])]],
    );
    return {
      pages,
      pending,
      shelved: shelved.map(([origin, pending, reason]) => ({ origin, pending, reason })),
      counts: Object.fromEntries(counts) as Record<string, number>,
    };
  }

  async #idle(): Promise<undefined> {
    if (this.#isStirred) return;
    await new Promise<void>((resolve) => {
      const timer = setTimeout(resolve, IDLE_POLL_MS);
      this.#wake = () => resolve(clearTimeout(timer));
    });
  }

  /** Runs `task` again and again, `pauseMs` apart. If it fails, the crawl fails in this process. */
  #repeat(pauseMs: number, task: () => Promise<void>): void {
    if (this.#isLeaving) return;
    const timer = setTimeout(() => {
      this.#timers.delete(timer);
      task().then(
        () => this.#repeat(pauseMs, task),
        (error) => this.#host.store.connection.fail(error),
      );
    }, pauseMs);
    this.#timers.add(timer);
  }
}
