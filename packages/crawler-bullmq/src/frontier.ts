import type { CrawlSetup, Finding, Frontier, Progress, Turn } from '@netweir/crawler';
import type { CrawlStatus } from './census.js';
import { Connection } from './connection.js';
import { join } from './join.js';
import { Membership } from './membership.js';
import type { BullmqFrontierOptions } from './options.js';
import { newId } from './stored-crawl.js';

export interface BullmqFrontier extends Frontier {
  /** The whole crawl as of a moment ago, without asking Redis. `undefined` until this process has joined. */
  readonly status: CrawlStatus | undefined;
}

/**
 * A frontier for one call of `crawl()`. Every process that names the same Redis and `name` works on the same crawl.
 * Throws `INVALID_REQUEST` for a bad option. It connects when the crawl starts.
 */
export function bullmqFrontier(options: BullmqFrontierOptions): BullmqFrontier {
  return new RedisFrontier(options);
}

class RedisFrontier implements BullmqFrontier {
  readonly #options: BullmqFrontierOptions;
  readonly #connection: Connection;
  #membership: Membership | undefined;
  #stopSignal: AbortSignal | undefined;

  constructor(options: BullmqFrontierOptions) {
    this.#options = options;
    this.#connection = new Connection(options);
  }

  get status(): CrawlStatus | undefined {
    return this.#membership?.census.status;
  }

  async open(setup: CrawlSetup): Promise<void> {
    const { name, leaseMs = 20_000, onWarning } = this.#options;
    await this.#connection.open();
    this.#stopOn(setup.signal);
    await this.#connection.checkServer();
    const member = { worker: newId(), leaseMs };
    const joined = await join(this.#connection, name, member, setup);
    this.#membership = new Membership(joined, member, setup);
    await this.#membership.start();
    if (joined.limits !== JSON.stringify(setup.limits)) {
      onWarning?.(`The crawl "${name}" is running with other limits, which hold here too: ${joined.limits}`);
    }
  }

  add(finding: Finding): Promise<void> {
    return this.#membership!.add(finding);
  }

  take(signal: AbortSignal): Promise<Turn | undefined> {
    this.#stopOn(signal);
    return this.#membership!.take(signal);
  }

  progress(): Promise<Progress> {
    return this.#membership!.progress();
  }

  async close(): Promise<void> {
    this.#stopOn(undefined);
    this.#connection.stopWaiting();
    await this.#membership?.leave();
    this.#connection.close();
  }

  #stopOn(signal: AbortSignal | undefined): void {
    this.#stopSignal?.removeEventListener('abort', this.#onStop);
    this.#stopSignal = signal;
    if (signal?.aborted) this.#onStop();
    else signal?.addEventListener('abort', this.#onStop);
  }

  /** A process that is told to stop must not hang on a Redis that is away. */
  readonly #onStop = (): void => {
    this.#connection.stopWaiting();
    this.#membership?.stir();
  };
}
