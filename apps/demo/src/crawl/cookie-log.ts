import type { CookieJarLike } from '@netweir/scheduler';
import type { CookieJar } from 'tough-cookie';

/** A `Set-Cookie` as it arrived. */
export interface CookieRecord {
  readonly url: string;
  readonly cookie: string;
}

/**
 * A cookie jar that remembers what it was given, so that a resumed crawl keeps its session. tough-cookie takes
 * longer to load than a small site to crawl, so it waits for the first cookie.
 */
export class CookieLog implements CookieJarLike {
  #jar: Promise<CookieJar> | undefined;
  #records: CookieRecord[] = [];

  async getCookieString(url: string): Promise<string> {
    return this.#jar === undefined ? '' : (await this.#jar).getCookieString(url);
  }

  setCookie(cookie: string, url: string): Promise<void> {
    this.#records.push({ url, cookie });
    return this.restore({ url, cookie });
  }

  async restore({ url, cookie }: CookieRecord): Promise<void> {
    this.#jar ??= import('tough-cookie').then(({ CookieJar }) => new CookieJar(null, { looseMode: true }));
    await (await this.#jar).setCookie(cookie, url, { ignoreError: true });
  }

  /** The cookies set since the last call. */
  take(): CookieRecord[] {
    return this.#records.splice(0);
  }
}
