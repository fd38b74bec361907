import { now } from '@netweir/core/internal';
import type { Entry, Limits, Step, Turn } from '@netweir/crawler';
import { originOf } from '@netweir/crawler/internal';
import { entryText, parseEntry } from './entry-text.js';
import { inParts, type KnownUrls, type MetUrl } from './known-urls.js';
import { Lease, moment } from './lease.js';
import type { NoteFeed } from './note-feed.js';
import type { Store } from './store.js';
import type { LockedJob } from './turn-jobs.js';

/** About 30 years. Redis refuses an expiry that is too far off. */
const LONGEST_REST_MS = 1e12;
/** Redis serves nobody else while it hands out entries. */
const MOST_AT_ONCE = 5000;

const EMPTY_STEP: Step = { results: [], notes: new Map(), counts: {}, restMs: 0 };

/** What a turn needs of its process. */
export interface TurnHost {
  readonly store: Store;
  readonly worker: string;
  readonly leaseMs: number;
  readonly isCollected: boolean;
  readonly known: KnownUrls;
  readonly notes: NoteFeed;
  /** Whether a turn of this age, under these limits as JSON, should make way. */
  shouldEnd(ageMs: number, limits: string): boolean;
  /** Told when an origin gets a job. */
  onScheduled(): void;
  onEnded(turn: RedisTurn): void;
}

type Claim = Pick<Turn, 'restMs' | 'wasAbandoned'> & { readonly limits: string; readonly lease: Lease };

/** One BullMQ job's worth of work on an origin. Every write is refused by Redis unless the job's lock is still ours. */
export class RedisTurn implements Turn {
  readonly isShared = true;
  readonly origin: string;
  readonly restMs: number;
  readonly wasAbandoned: boolean;
  readonly limits: Limits;
  readonly signal: AbortSignal;
  readonly #host: TurnHost;
  readonly #job: LockedJob;
  readonly #claim: Claim;
  readonly #identity: object;
  readonly #beganAtMs = now();
  readonly #unfinished: Entry[] = [];
  #handed = 0;
  #steps = 0;
  #met = 0;
  #isEnding = false;

  /** Gives `undefined`, and completes the job, if that no longer stands for a turn. */
  static async claim(host: TurnHost, job: LockedJob): Promise<RedisTurn | undefined> {
    const { id, origin, token } = job;
    const sentAt = moment();
    const args = { origin, token, job: id, worker: host.worker, notesAfter: host.notes.tick };
    const reply = await host.store.run('claim', args);
    if (reply === null) return void (await job.complete());
    const [validMs, restMs, wasAbandoned, limits, notes] = reply;
    host.notes.deliver(notes);
    const lease = new Lease(job, host.leaseMs, sentAt, validMs);
    return new RedisTurn(host, job, { restMs, wasAbandoned: wasAbandoned === 1, limits, lease });
  }

  private constructor(host: TurnHost, job: LockedJob, claim: Claim) {
    this.origin = job.origin;
    this.restMs = claim.restMs;
    this.wasAbandoned = claim.wasAbandoned;
    this.limits = JSON.parse(claim.limits) as Limits;
    this.signal = claim.lease.signal;
    this.#host = host;
    this.#job = job;
    this.#claim = claim;
    this.#identity = { origin: job.origin, token: job.token, worker: host.worker };
  }

  isHeld(): boolean {
    return this.#claim.lease.isHeld();
  }

  async next(count: number): Promise<Entry[]> {
    const { store, notes } = this.#host;
    // Each turn hands out something, so that a crawl moves however often its turns end.
    this.#isEnding ||= this.#handed > 0 && this.#host.shouldEnd(now() - this.#beganAtMs, this.#claim.limits);
    if (this.#isEnding || !this.isHeld()) return [];
    const reply = await store.run('next', {
      ...this.#identity,
      count: Math.min(count, MOST_AT_ONCE),
      handed: this.#handed,
      notesAfter: notes.tick,
    });
    if (reply === null) this.#claim.lease.lose();
    if (reply === null || !this.isHeld()) return [];
    notes.deliver(reply[1]);
    const entries = reply[0].map(parseEntry);
    this.#handed += entries.length;
    for (const entry of entries) this.#unfinished.push(entry);
    return entries;
  }

  async finish(step: Step): Promise<number> {
    const batch = this.#host.known.batch();
    const entries = this.#unfinished.splice(0, step.results.length);
    step.results.forEach(({ landedOn, found }, index) => {
      if (landedOn !== undefined) batch.landOn(landedOn, entries[index]!.depth);
      for (const finding of found) batch.find(finding);
    });
    // If the process dies between parts, the page is fetched again and finds the same URLs known. Nothing is lost.
    const parts = inParts(batch.urls);
    const lastPart = parts.pop()!;
    for (const part of parts)
      await this.#store({ ...EMPTY_STEP, notes: step.notes, restMs: step.restMs }, part);
    if (await this.#store(step, lastPart)) batch.confirm();
    return this.#met;
  }

  async putBack(shelve?: string): Promise<void> {
    const isHeld = this.isHeld();
    this.#claim.lease.stopRenewing();
    try {
      if (!isHeld) return;
      const reply = await this.#host.store.run('putBack', {
        ...this.#identity,
        shelve: shelve?.toWellFormed(),
      });
      // Without its turn, the job may still be the origin's. Completing it would leave the origin with none.
      if (reply !== null) await this.#job.complete();
    } finally {
      this.#host.onEnded(this);
    }
  }

  /** Gives whether Redis took the step. */
  async #store({ results, notes, counts, restMs }: Step, urls: MetUrl[]): Promise<boolean> {
    if (!this.isHeld()) return false;
    const { store, known, isCollected } = this.#host;
    const args = {
      ...this.#identity,
      step: ++this.#steps,
      finished: results.length,
      pages: results.filter(({ isPage }) => isPage).length,
      restMs: Math.min(Math.ceil(restMs), LONGEST_REST_MS),
      counts: Object.entries(counts).map(([name, count]) => [name.toWellFormed(), `${count}`]),
      notes: [...notes].map(([name, value]) => [name.toWellFormed(), JSON.stringify(value)]),
      hasDepth: known.hasDepth,
      urls,
      forwards: results.flatMap(({ forward }) =>
        forward ? [[originOf(forward.url), entryText(forward)]] : [],
      ),
    };
    const records = isCollected
      ? results.map(({ record }) => record).filter((record) => record !== undefined)
      : [];
    const reply = await store.run('finish', args, JSON.stringify(records));
    if (reply === null) {
      this.#claim.lease.lose();
      return false;
    }
    this.#host.notes.onStored(notes);
    this.#met = reply[0];
    if (reply[1] > 0) this.#host.onScheduled();
    return true;
  }
}
