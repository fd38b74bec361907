import { setTimeout as sleep } from 'node:timers/promises';
import type { Access } from './access.js';
import { Prober } from './prober.js';

const FIRST_PAUSE_MS = 250;
const LONGEST_PAUSE_MS = 15_000;

/** Tells files that fail from a site that is down, by asking for a page that worked before. */
export class OutageWatch {
  /** Whether the site was still down when the time to wait had passed. */
  hasGivenUp = false;
  readonly #access: Access;
  readonly #signal: AbortSignal;
  /** For all outages together, so that a site that keeps going down is given up too. */
  #waitLeftMs: number;

  constructor(access: Access, waitMs: number, signal: AbortSignal) {
    this.#access = access;
    this.#waitLeftMs = waitMs;
    this.#signal = signal;
  }

  /** True if the site is up at once. Otherwise it waits until the site is back or given up. */
  async isUpOrWait(pageUrl: string): Promise<boolean> {
    const startMs = performance.now();
    const leftMs = (): number => this.#waitLeftMs - (performance.now() - startMs);
    let pauses = 0;
    while (!this.hasGivenUp && !(await this.#answers(pageUrl))) {
      const pauseMs = Math.min(FIRST_PAUSE_MS * 2 ** pauses++, LONGEST_PAUSE_MS, leftMs());
      if (pauseMs <= 0) this.hasGivenUp = true;
      else await sleep(pauseMs, undefined, { signal: this.#signal });
    }
    this.#waitLeftMs = leftMs();
    return pauses === 0 && !this.hasGivenUp;
  }

  async #answers(url: string): Promise<boolean> {
    // Without its `ref`, as the page may be a start URL that `--exclude` matches.
    const options = {
      ...this.#access.optionsFor(url, url, 'page'),
      ref: undefined,
      redirect: 'manual',
      retries: 0,
    } as const;
    const { status } = (await new Prober(this.#access.fetcher).probe(url, options, false)).verdict;
    return status !== null && status < 500 && status !== 429;
  }
}
