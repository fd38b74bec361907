import type { Collector } from '@netweir/crawler';
import type { Store } from './store.js';

/** Steps in one write. A step is a few dozen records at most. */
const STEPS_AT_ONCE = 100;

/** Moves records from Redis to the collector. A record leaves Redis together with the checkpoint that covers it. */
export class Collection {
  /** The stream id of the last step that was collected. */
  collected = '0';
  readonly #store: Store;
  readonly #worker: string;
  readonly #collector: Collector;
  #draining: Promise<void> = Promise.resolve();

  constructor(store: Store, worker: string, collector: Collector) {
    this.#store = store;
    this.#worker = worker;
    this.#collector = collector;
  }

  /** Brings the collector to where Redis says that it stopped. */
  async begin(isNew: boolean): Promise<void> {
    const { connection, prefix } = this.#store;
    const [collected, checkpoint] = await connection.run(() =>
      connection.redis.hmget(`${prefix}state`, 'collected', 'checkpoint'),
    );
    this.collected = collected ?? '0';
    if (checkpoint != null && !this.#collector.replay((JSON.parse(checkpoint) as unknown[])[0])) {
      throw new Error(
        'This crawl has begun already, and the output lacks rows that were collected from it. They have left Redis, ' +
          'so resume with the output that holds them, or begin again under another name',
      );
    }
    await this.#collector.begin(isNew);
  }

  /** Collects until Redis has no more, after any call before it. Once one has failed, so do all later ones. */
  drain(): Promise<void> {
    return (this.#draining = this.#draining.then(async () => {
      while ((await this.#collectSome()) === STEPS_AT_ONCE);
    }));
  }

  async #collectSome(): Promise<number> {
    const args = { worker: this.#worker, after: this.collected };
    const steps = (await this.#store.run('readRecords', { ...args, count: STEPS_AT_ONCE })) ?? outOfStep();
    if (steps.length === 0) return 0;
    const checkpoint = await this.#collector.write(
      steps.flatMap(([, [, json]]) => JSON.parse(json) as unknown[]),
    );
    const [last] = steps.at(-1)!;
    if ((await this.#store.run('dropRecords', { ...args, last }, JSON.stringify([checkpoint]))) === null)
      outOfStep();
    this.collected = last;
    return steps.length;
  }
}

function outOfStep(): never {
  throw new Error(
    'Redis no longer agrees with the rows collected here: another process has resumed the crawl, ' +
      'or Redis lost its last writes. In that case resume the crawl, which mends it',
  );
}
