import { toNetError } from '@netweir/core/internal';
import { checkHeader } from './request-headers.js';

/** The part of tough-cookie's `CookieJar` that is used. */
export interface CookieJarLike {
  getCookieString(url: string): Promise<string>;
  setCookie(cookie: string, url: string, options: { ignoreError: boolean }): Promise<unknown>;
  getCookieStringSync?(url: string): string;
}

/** Reads and writes a jar along one chain, and remembers what each hop sent. */
export class ChainCookies {
  readonly #jar: CookieJarLike | Promise<CookieJarLike>;
  readonly #sent = new Map<string, string>();

  /** Without a jar, one is made that lasts as long as the chain. */
  constructor(jar: CookieJarLike | undefined) {
    this.#jar =
      jar ?? import('tough-cookie').then(({ CookieJar }) => new CookieJar(undefined, { looseMode: true }));
  }

  /** The `Cookie` value for a URL; empty for none. */
  async load(url: string): Promise<string> {
    const cookies = await this.#use((jar) => jar.getCookieString(url));
    checkHeader('cookie', cookies);
    if (!this.#sent.has(url)) this.#sent.set(url, cookies);
    return cookies;
  }

  /** A cookie that is malformed, or not this URL's to set, is ignored, as in a browser. */
  store(url: string, setCookies: readonly string[]): Promise<void> {
    return this.#use(async (jar) => {
      for (const cookie of setCookies) await jar.setCookie(cookie, url, { ignoreError: true });
    });
  }

  /** Whether the jar would send the same again on every hop so far. False if that cannot be told at once. */
  unchanged(): boolean {
    const jar = this.#jar as CookieJarLike;
    try {
      return [...this.#sent].every(([url, cookies]) => jar.getCookieStringSync?.(url) === cookies);
    } catch {
      return false;
    }
  }

  async #use<T>(action: (jar: CookieJarLike) => Promise<T>): Promise<T> {
    try {
      return await action(await this.#jar);
    } catch (cause) {
      throw toNetError(cause, 'INVALID_REQUEST', '`cookieJar` failed');
    }
  }
}
