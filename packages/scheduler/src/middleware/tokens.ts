import { AsyncLocalStorage } from 'node:async_hooks';
import { clearTimeout, NetError, setTimeout } from '@netweir/core/internal';
import { RecentMap } from '@netweir/transport/internal';

export type GetToken = (context: {
  readonly refresh: boolean;
}) => string | undefined | PromiseLike<string | undefined>;

/** How many refused tokens are remembered with what replaced them, and how many that have worked. */
const MAX_REMEMBERED = 10_000;
/** A refresh that takes longer may never end, so later requests begin another. */
const MAX_REFRESH_MS = 10_000;

/** The user's `token` function, and what it has replaced each refused token with. */
export class Tokens {
  readonly #get: GetToken;
  readonly #replaced = new RecentMap<Promise<string>>(MAX_REMEMBERED, Infinity);
  /** The replacements that the server has taken, and not refused since. */
  readonly #working = new RecentMap<true>(MAX_REMEMBERED, Infinity);
  readonly #callback = new AsyncLocalStorage<{ running: boolean }>();

  constructor(get: GetToken) {
    this.#get = get;
  }

  /** A request that `token` makes must not wait for that same token. */
  get isInsideCallback(): boolean {
    return this.#callback.getStore()?.running === true;
  }

  /** The user's token, or the latest that has replaced it. */
  async current(): Promise<string> {
    return this.#latest(await this.#ask(false));
  }

  /** The latest token that has replaced a refused one. The first to ask begins the refresh. */
  replace(refused: string): Promise<string> {
    if (this.#replaced.get(refused) === undefined) this.#refresh(refused);
    return this.#latest(refused);
  }

  hasWorked(token: string): boolean {
    return this.#working.get(token) ?? false;
  }

  onAccepted(token: string): void {
    this.#working.set(token, true);
  }

  async #latest(given: string): Promise<string> {
    let token = given;
    for (let next; (next = this.#replaced.get(token));) {
      const isLaterStep = token !== given;
      token = await next;
      // The next request skips the steps between.
      if (isLaterStep && token !== given) this.#replaced.set(given, next);
    }
    return token;
  }

  #refresh(refused: string): void {
    const fresh = this.#ask(true);
    this.#working.delete(refused);
    this.#replaced.set(refused, fresh);
    const forget = (): unknown => this.#replaced.get(refused) === fresh && this.#replaced.delete(refused);
    const overdue = setTimeout(forget, MAX_REFRESH_MS).unref();
    // A token that is given out again has not been replaced, and a refresh that failed is tried anew.
    void fresh.then((token) => this.#replaced.delete(token), forget).then(() => clearTimeout(overdue));
  }

  async #ask(refresh: boolean): Promise<string> {
    const call = { running: true };
    try {
      const token = await this.#callback.run(call, this.#get, { refresh });
      if (typeof token === 'string' && token !== '') return token;
      if (!token && !refresh) return await this.#ask(true);
      throw new NetError('INVALID_REQUEST', '`token` of `bearerAuth` must give a string that is not empty');
    } finally {
      call.running = false;
    }
  }
}
