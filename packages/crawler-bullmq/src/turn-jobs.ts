import { createRedisBackend, type Job, Queue, Worker } from 'bullmq';
import type { Connection } from './connection.js';
import type { Store } from './store.js';

/** One process's check for stalled jobs holds off all others' until its next, so a long lease must not make it rare. */
const LONGEST_STALLED_INTERVAL_MS = 500;

/** A BullMQ job that this process has locked: the right to one turn at `origin`. */
export interface LockedJob {
  readonly id: string;
  readonly token: string;
  readonly origin: string;
  /** Gives whether the lock was still ours. */
  extendLock(): Promise<boolean>;
  complete(): Promise<void>;
}

interface JobData {
  readonly origin: string;
}

/**
 * The BullMQ queue of a crawl, with one job for each origin that has work. BullMQ orders the jobs, locks them, and
 * hands those of a dead process to another. The crawler asks for each job, so they are fetched by hand.
 */
export class TurnJobs {
  readonly #connection: Connection;
  readonly #queue: Queue<JobData>;
  readonly #worker: Worker<JobData>;
  readonly #leaseMs: number;
  #tokens = 0;

  constructor({ connection, prefix }: Store, leaseMs: number) {
    this.#connection = connection;
    this.#leaseMs = leaseMs;
    const shared = { connection: connection.redis, prefix: prefix.slice(0, -1) };
    this.#queue = new Queue('turns', { ...shared, streams: { events: { maxLen: 100 } } });
    const options = {
      ...shared,
      lockDuration: leaseMs,
      stalledInterval: Math.min(Math.ceil(leaseMs / 5), LONGEST_STALLED_INTERVAL_MS),
      maxStalledCount: Number.MAX_SAFE_INTEGER,
    };
    // By default a worker opens a second connection, for blocking calls, and fails if Redis is away just then.
    this.#worker = new Worker('turns', null, options, (name) => createRedisBackend(name, options));
    // Both repeat the errors of the connection, which deals with them.
    this.#queue.on('error', () => {});
    this.#worker.on('error', () => {});
  }

  async start(): Promise<void> {
    await this.#connection.run(async () => {
      await Promise.all([this.#queue.waitUntilReady(), this.#worker.waitUntilReady()]);
      await this.#worker.startStalledCheckTimer();
    });
  }

  /** BullMQ ignores an id that it already has. */
  async add(jobs: readonly [id: string, origin: string][]): Promise<void> {
    const add = ([jobId, origin]: [string, string]): Promise<Job> =>
      this.#queue.add('turn', { origin }, { jobId, removeOnComplete: true });
    await this.#connection.run(() => Promise.all(jobs.map(add)));
  }

  /** Locks the job that has waited longest, if there is one. */
  async lockNext(): Promise<LockedJob | undefined> {
    const token = `${this.#worker.id}:${this.#tokens++}`;
    const connection = this.#connection;
    const job: Job<JobData> | undefined = await connection.run(() =>
      this.#worker.getNextJob(token, { block: false }),
    );
    if (job === undefined) return undefined;
    return {
      id: job.id!,
      token,
      origin: job.data.origin,
      extendLock: async () => (await connection.run(() => job.extendLock(token, this.#leaseMs))) === 1,
      // This fails if the lock is lost. The job then stalls, and whoever gets it next finds it spent and completes it.
      complete: () => connection.run(() => job.moveToCompleted(null, token, false).then(ignore, ignore)),
    };
  }

  async close(): Promise<void> {
    await Promise.all([this.#worker.close(true), this.#queue.close()]);
  }
}

function ignore(): void {}
