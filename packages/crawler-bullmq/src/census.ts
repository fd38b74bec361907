import { now } from '@netweir/core/internal';
import type { Member } from './join.js';
import type { NoteFeed } from './note-feed.js';
import type { Store } from './store.js';
import type { TurnJobs } from './turn-jobs.js';

/** A turn lasts at least this long, since a change of turn leaves the origin idle for a moment. */
const SHORTEST_TURN_MS = 1000;
/** How long a process that has its share leaves a waiting origin to the others. They look several times as often. */
const COURTESY_MS = 250;

/** The state of a crawl, over all its processes. */
export interface CrawlStatus {
  readonly pages: number;
  /** URLs that are queued or being fetched. */
  readonly pending: number;
  /** Processes at work, this one included. One that was killed counts until its lease ends. */
  readonly workers: number;
}

/** What this process last heard of the whole crawl, and so whether it should take an origin or give one up. */
export class Census {
  status: CrawlStatus | undefined;
  /** Nobody holds an origin, and none can be handed out. */
  isOver = false;
  readonly #store: Store;
  readonly #member: Member;
  readonly #jobs: TurnJobs;
  readonly #notes: NoteFeed;
  #limits = '';
  /** An even part of the origins that have work. */
  #share = Infinity;
  /** Since when every poll has found an origin that could be handed out. */
  #waitingSinceMs: number | undefined;

  constructor(store: Store, member: Member, jobs: TurnJobs, notes: NoteFeed) {
    this.#notes = notes;
    this.#store = store;
    this.#member = member;
    this.#jobs = jobs;
  }

  /** Tells Redis that this process lives, hears the others' notes, and gives BullMQ the jobs that it lacks. */
  async poll(): Promise<void> {
    const [pages, pending, workers, origins, heldOrigins, waitingJobs, isFull, limits, missingJobs, notes] =
      await this.#store.run('poll', { ...this.#member, notesAfter: this.#notes.tick });
    this.#notes.deliver(notes);
    this.status = { pages, pending, workers };
    this.isOver = heldOrigins === 0 && (origins === 0 || isFull === 1);
    this.#limits = limits;
    this.#share = Math.ceil(origins / workers);
    const isWaiting = waitingJobs + missingJobs.length > 0 && !isFull;
    this.#waitingSinceMs = isWaiting ? (this.#waitingSinceMs ?? now()) : undefined;
    if (missingJobs.length > 0) await this.#jobs.add(missingJobs);
  }

  shouldTake(turnsHeld: number): boolean {
    if (this.#waitingSinceMs === undefined) return false;
    return turnsHeld < this.#share || now() - this.#waitingSinceMs > COURTESY_MS;
  }

  /** A turn goes on for as long as nobody gains by its end. */
  shouldEnd(turnsHeld: number, ageMs: number, limits: string): boolean {
    if (ageMs < SHORTEST_TURN_MS) return false;
    return this.#waitingSinceMs !== undefined || turnsHeld > this.#share || limits !== this.#limits;
  }
}
