import type { Fetcher } from '@netweir/scheduler';
import { DEFAULT_H2_PER_ORIGIN, DEFAULT_SLOTS } from '../shared-flags.js';

/** Jobs that are running for each slot: enough to keep it busy while files are opened and synced. */
const JOBS_PER_SLOT = 4;
/** With very many paused origins, memory comes before the rest of the list. */
const MAX_RUNNING = 10_000;
const MAX_WAITING = 200_000;
/** Past this many waiting jobs, more are taken only while nothing is getting done. */
const READ_AHEAD = 5000;
/** No job ends when an origin is paused, so free slots are also looked for on a timer. */
const POLL_MS = 50;

interface Waiting<Job> {
  readonly job: Job;
  next?: Waiting<Job>;
}

interface OriginQueue<Job> {
  readonly origin: string;
  running: number;
  first?: Waiting<Job> | undefined;
  last?: Waiting<Job> | undefined;
}

export interface QueueLimits {
  readonly slots?: number | undefined;
  readonly perOrigin?: number | undefined;
}

/**
 * Feeds a long list of jobs to a Fetcher, a few at a time. Each origin has a queue of its own, so the jobs of one that
 * is paused or slow wait here, where they cost little, while the list goes on past them.
 */
export class OriginQueues<Job> {
  readonly #fetcher: Fetcher;
  readonly #run: (job: Job) => Promise<void>;
  readonly #slots: number;
  readonly #maxPerOrigin: number;
  readonly #queues = new Map<string, OriginQueue<Job>>();
  /** Origins with a job that could start, in turn. */
  readonly #ready = new Set<OriginQueue<Job>>();
  readonly #poll = setInterval(() => this.#startJobs(), POLL_MS).unref();
  #running = 0;
  #waiting = 0;
  #lastEndAtMs = performance.now();
  #isStopped = false;
  #failure: { readonly error: unknown } | undefined;
  #onChange: (() => void) | undefined;

  constructor(fetcher: Fetcher, limits: QueueLimits, run: (job: Job) => Promise<void>) {
    this.#fetcher = fetcher;
    this.#run = run;
    this.#slots = Math.min(limits.slots ?? DEFAULT_SLOTS, 256);
    this.#maxPerOrigin = Math.min(limits.perOrigin ?? DEFAULT_H2_PER_ORIGIN, this.#slots) * JOBS_PER_SLOT;
  }

  /** Resolves when there is a use for another job. */
  async add(origin: string, job: Job): Promise<void> {
    const queue = this.#queues.get(origin) ?? { origin, running: 0 };
    this.#queues.set(origin, queue);
    const waiting = { job };
    if (queue.last) queue.last.next = waiting;
    else queue.first = waiting;
    queue.last = waiting;
    this.#waiting++;
    this.#offer(queue);
    this.#startJobs();
    await this.#until(() => this.#isStopped || this.#wantsMore());
  }

  /** Starts no more jobs. */
  stop(): void {
    this.#isStopped = true;
    this.#onChange?.();
  }

  /** Waits for every job that will run, and throws if one threw. */
  async finish(): Promise<void> {
    await this.#until(() => this.#running === 0 && (this.#isStopped || this.#waiting === 0));
    clearInterval(this.#poll);
    if (this.#failure) throw this.#failure.error;
  }

  async #until(isMet: () => boolean): Promise<void> {
    while (!isMet()) await new Promise<void>((resolve) => (this.#onChange = resolve));
  }

  #wantsMore(): boolean {
    if (this.#ready.size > 0 || this.#waiting >= MAX_WAITING) return false;
    return this.#waiting < READ_AHEAD || performance.now() - this.#lastEndAtMs > POLL_MS;
  }

  #offer(queue: OriginQueue<Job>): void {
    if (queue.first && queue.running < this.#maxPerOrigin) this.#ready.add(queue);
    else if (queue.running === 0) this.#queues.delete(queue.origin);
  }

  #startJobs(): void {
    for (const queue of this.#ready) {
      if (this.#isStopped || !this.#hasRoom()) break;
      const { job, next } = queue.first!;
      queue.first = next;
      if (next === undefined) queue.last = undefined;
      this.#waiting--;
      void this.#runJob(queue, job);
      this.#ready.delete(queue);
      this.#offer(queue);
    }
    this.#onChange?.();
  }

  /** Requests that wait while slots are free are held back by their origins, and do not count. */
  #hasRoom(): boolean {
    const limit = this.#slots * JOBS_PER_SLOT;
    if (this.#running < limit) return true;
    const { pending, active } = this.#fetcher.stats();
    return active < this.#slots && this.#running - (pending - active) < limit && this.#running < MAX_RUNNING;
  }

  async #runJob(queue: OriginQueue<Job>, job: Job): Promise<void> {
    this.#running++;
    queue.running++;
    await this.#run(job).catch((error: unknown) => (this.#failure ??= { error }));
    this.#lastEndAtMs = performance.now();
    this.#running--;
    queue.running--;
    this.#offer(queue);
    this.#startJobs();
  }
}
