import { clearTimeout, describeCause, setTimeout } from '@netweir/core/internal';
import { Redis } from 'ioredis';
import { addressOf, type BullmqFrontierOptions, type RedisAddress } from './options.js';

/** A Redis that takes longer to connect, or to answer, counts as away. */
const SILENCE_MS = 10_000;
const LONGEST_TIMER_MS = 2 ** 31 - 1;

/**
 * One connection to Redis. While Redis is away, commands wait. Those without an answer are then sent again, so each
 * must be safe to run twice.
 */
export class Connection {
  readonly redis: Redis;
  readonly #address: RedisAddress;
  readonly #options: BullmqFrontierOptions;
  /** Rejects each call that is waiting for Redis. */
  readonly #waiting = new Set<(error: unknown) => void>();
  #failure: { readonly error: unknown } | undefined;
  #isPatient = false;
  #giveUp: NodeJS.Timeout | undefined;

  /** Checks the options, and does not connect yet. */
  constructor(options: BullmqFrontierOptions) {
    this.#address = addressOf(options);
    this.#options = options;
    this.redis = new Redis({
      ...this.#address.options,
      lazyConnect: true,
      maxRetriesPerRequest: null,
      connectTimeout: SILENCE_MS,
      socketTimeout: SILENCE_MS,
      disconnectTimeout: 0,
      retryStrategy: (tries) => Math.min(tries * 50, 1000),
    });
    this.redis.on('error', (error) => {
      if (!this.#isPatient) this.fail(this.#error(`cannot be used: ${describeCause(error)}`));
    });
    this.redis.on('close', () => this.#onAway());
    this.redis.on('ready', () => {
      clearTimeout(this.#giveUp);
      this.#giveUp = undefined;
    });
  }

  /** Tries once. */
  async open(): Promise<void> {
    await this.run(() => this.redis.connect());
    this.#isPatient = true;
  }

  /** Rejects unless Redis is new enough and keeps every key. */
  async checkServer(): Promise<void> {
    const info = await this.run(() => this.redis.info());
    const field = (name: string): string | undefined => new RegExp(`^${name}:(.*)`, 'm').exec(info)?.[1];
    const policy = field('maxmemory_policy');
    if (policy !== 'noeviction') {
      const cause = `its maxmemory-policy is ${policy ?? 'unknown'}, and a crawl needs noeviction`;
      throw this.#error(`may evict keys, which would lose pages: ${cause}`);
    }
    if (field('cluster_enabled') === '1')
      throw this.#error('is a cluster, and a crawl needs a single server');
    const version = field('redis_version') ?? '';
    if (parseFloat(version) < 6.2) throw this.#error(`is version ${version}, and a crawl needs 6.2 or later`);
  }

  /** Runs commands of ioredis or BullMQ. Its errors have no `cause`, since ioredis puts a command's arguments there. */
  run<T>(commands: () => Promise<T>): Promise<T> {
    return new Promise((resolve, reject) => {
      if (this.#failure) throw this.#failure.error;
      this.#waiting.add(reject);
      commands()
        .then(resolve, (error) => reject(this.#error(`answered: ${describeCause(error)}`)))
        .finally(() => this.#waiting.delete(reject));
    });
  }

  /** From now on, a Redis that is away is not waited for. */
  stopWaiting(): void {
    this.#isPatient = false;
    if (this.redis.status !== 'ready') this.#onAway();
  }

  /** Disconnects. Every call of `run`, waiting or yet to come, rejects with `error`. */
  fail(error: unknown): void {
    if (this.#failure) return;
    this.#failure = { error };
    clearTimeout(this.#giveUp);
    for (const reject of this.#waiting) reject(error);
    this.redis.disconnect();
  }

  close(): void {
    this.fail(new Error('The frontier is closed'));
  }

  #onAway(): void {
    if (!this.#isPatient) this.fail(this.#error('has closed the connection'));
    if (this.#failure || this.#giveUp) return;
    const { reconnectMs = 300_000, onWarning } = this.#options;
    const giveUp = (): void => this.fail(this.#error(`has been away for ${reconnectMs / 1000} s`));
    this.#giveUp = setTimeout(giveUp, Math.min(reconnectMs, LONGEST_TIMER_MS));
    onWarning?.(`Redis at ${this.#address.label} is away; the crawl waits for it`);
  }

  #error(what: string): Error {
    const { label, options } = this.#address;
    // A server that does not know a command repeats its arguments.
    const isEcho = options.password !== undefined && /unknown command/i.test(what);
    return new Error(`Redis at ${label} ${isEcho ? what.replace(/, with args.*/s, '') : what}`);
  }
}
