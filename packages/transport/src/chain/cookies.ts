import { now, toNetError } from '@netweir/core/internal';
import type { Hop } from '../hop.js';
import { type CookieJarLike, mergeCookies, storeCookie } from '../request/cookie-jar.js';
import { checkHeader, valueIn, withHeader, withoutHeaders } from '../request/request-headers.js';
import { WaitLimit } from './wait-limit.js';

/** A hop that has been queued for longer reads the jar again, as a cookie may have expired or been removed. */
const MAX_COOKIE_AGE_MS = 250;

/** How often each jar has been written to by a response. */
const writesTo = new WeakMap<CookieJarLike, number>();

/** Reads and writes a jar along one chain. */
export class ChainCookies {
  #jar: CookieJarLike | undefined;
  /** What the jar held for each URL of the chain; `undefined` if it could not tell at once. */
  readonly #sent = new Map<string, string | undefined>();
  /** The caller's own `Cookie` header for the present hop. */
  #handSet: string | undefined;
  #loadedAtMs = 0;
  #writesAtLoad: number | undefined;
  /** Of the latest call to the jar. */
  #limit: WaitLimit | undefined;

  /** Without a jar, one is made that lasts as long as the chain. */
  constructor(jar: CookieJarLike | undefined) {
    this.#jar = jar;
  }

  /** The hop with the jar's cookies. */
  addTo(hop: Hop): Promise<Hop> {
    this.#handSet = valueIn(hop.headers, 'cookie');
    return this.#load(hop);
  }

  /** For a hop that `addTo` gave: that hop with today's cookies, if they may have changed while it was queued. */
  reloadIfStale(hop: Hop, nowMs: number): Promise<Hop> | undefined {
    const changed = writesTo.get(this.#jar!) !== this.#writesAtLoad;
    return changed || nowMs - this.#loadedAtMs > MAX_COOKIE_AGE_MS ? this.#load(hop) : undefined;
  }

  store(hop: Hop, setCookies: readonly string[]): Promise<void> {
    return this.#use(hop, async () => {
      const jar = (this.#jar ??= new (await import('tough-cookie')).CookieJar(undefined, {
        looseMode: true,
      }));
      for (const cookie of setCookies) await storeCookie(jar, cookie, hop.url);
      writesTo.set(jar, (writesTo.get(jar) ?? 0) + 1);
    });
  }

  /** Whether the jar would send the same again on every hop so far. False if that cannot be told at once. */
  unchanged(): boolean {
    return [...this.#sent].every(
      ([url, cookies]) => cookies !== undefined && cookies === peekCookies(this.#jar!, url),
    );
  }

  /** The chain is over, so a jar that hangs must not keep the process alive. */
  cancel(): void {
    this.#limit?.cancel();
  }

  async #load(hop: Hop): Promise<Hop> {
    const jar = this.#jar!;
    this.#writesAtLoad = writesTo.get(jar);
    this.#loadedAtMs = now();
    // Noted before the jar has answered, as a newcomer may ask meanwhile. A URL that the chain visits again keeps
    // the cookies of its first visit, which are those that a newcomer would send.
    if (!hop.redirects.some(({ url }) => url === hop.url)) this.#sent.set(hop.url, peekCookies(jar, hop.url));
    const cookies = await this.#use(hop, () => jar.getCookieString(hop.url));
    checkHeader('cookie', cookies);
    const value = cookies === '' ? this.#handSet : mergeCookies(this.#handSet, cookies);
    if (value === valueIn(hop.headers, 'cookie')) return hop;
    const headers =
      value === undefined
        ? withoutHeaders(hop.headers, ['cookie'])
        : withHeader(hop.headers, 'cookie', value);
    return { ...hop, headers };
  }

  /** The jar may be the user's own code, so it may throw or hang. */
  async #use<T>(hop: Hop, action: () => Promise<T>): Promise<T> {
    try {
      const work = Promise.resolve(action());
      return await (this.#limit = new WaitLimit('cookieJar', hop)).race(work);
    } catch (cause) {
      throw toNetError(cause, 'INVALID_REQUEST', '`cookieJar` failed');
    }
  }
}

/** What a jar holds for a URL, if it can tell at once. */
export function peekCookies(jar: CookieJarLike, url: string): string | undefined {
  try {
    return jar.getCookieStringSync?.(url);
  } catch {
    // A jar on an asynchronous store.
    return undefined;
  }
}
