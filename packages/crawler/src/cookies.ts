import type { CookieJarLike } from '@netweir/scheduler';
import type * as Tough from 'tough-cookie';
import type { Notebook } from './notebook.js';

/** As in browsers. */
const MAX_COOKIE_BYTES = 4096;
const MAX_COOKIES_PER_HOST = 180;
/** Many servers refuse a header line of 8 KiB, and Node a head of 16. */
const MAX_BYTES_PER_HOST = 7000;

interface Library {
  readonly tough: typeof Tough;
  readonly jar: Tough.CookieJar;
}

/**
 * A cookie jar with limits, kept in the notes so that a resumed crawl keeps its session. tough-cookie takes longer to
 * load than a small site to crawl, so it waits for the first cookie.
 */
export class Cookies implements CookieJarLike {
  readonly #notebook: Notebook;
  /** For each domain, its cookies by note name, the oldest first. */
  readonly #domains = new Map<string, Map<string, Tough.Cookie>>();
  /** Every change is chained to this, so that changes and reads keep their order. */
  #ready: Promise<Library> | undefined;

  constructor(notebook: Notebook) {
    this.#notebook = notebook;
    notebook.subscribe(
      'cookie',
      (name, value) => void this.#change((library) => this.#copy(library, name, value)),
    );
  }

  async getCookieString(url: string): Promise<string> {
    return this.#ready === undefined ? '' : (await this.#ready).jar.getCookieString(url);
  }

  async setCookie(header: string, url: string): Promise<void> {
    if (header.split(';', 1)[0]!.length <= MAX_COOKIE_BYTES)
      await this.#change((library) => this.#set(library, header, url));
  }

  #change(change: (library: Library) => Promise<void>): Promise<Library> {
    this.#ready ??= import('tough-cookie').then((tough) => ({
      tough,
      jar: new tough.CookieJar(null, { looseMode: true }),
    }));
    return (this.#ready = this.#ready.then(async (library) => {
      await change(library);
      return library;
    }));
  }

  async #set({ jar }: Library, header: string, url: string): Promise<void> {
    const cookie = await jar.setCookie(header, url, { ignoreError: true }).catch(() => undefined);
    if (cookie === undefined) return;
    const name = JSON.stringify([cookie.domain, cookie.path, cookie.key]);
    this.#track(name, cookie);
    const cookies = this.#cookiesOf(new URL(url).hostname, cookie.domain!);
    this.#notebook.set('cookie', name, JSON.stringify({ ...cookie.toJSON(), lastAccessed: undefined }));
    const sizeOf = ({ key, value }: Tough.Cookie): number => key.length + value.length + '=; '.length;
    let bytes = [...cookies.values()].reduce((sum, each) => sum + sizeOf(each), 0);
    const isOver = (): boolean => cookies.size > MAX_COOKIES_PER_HOST || bytes > MAX_BYTES_PER_HOST;
    if (!isOver()) return;
    // A session's cookie is often the oldest of all, so those that no script could have read go last.
    const byWorth = [...cookies].sort(([, a], [, b]) => worthOf(a) - worthOf(b));
    for (const [oldName, old] of byWorth) {
      if (!isOver()) break;
      bytes -= sizeOf(old);
      cookies.delete(oldName);
      this.#domains.get(old.domain!)!.delete(oldName);
      this.#notebook.set('cookie', oldName, null);
      await jar.store.removeCookie(old.domain, old.path, old.key);
    }
  }

  /** Takes over a note. One from a version 1 state is a `Set-Cookie` value, named by a number and its URL. */
  async #copy(library: Library, name: string, value: string | null): Promise<void> {
    const { tough, jar } = library;
    if (!name.startsWith('[')) {
      this.#notebook.set('cookie', name, null);
      if (value !== null) await this.#set(library, value, name.slice(name.indexOf(' ') + 1));
      return;
    }
    const [domain, path, key] = JSON.parse(name) as [string, string, string];
    const cookie = value === null ? undefined : tough.Cookie.fromJSON(value);
    if (cookie) {
      this.#track(name, cookie);
      await jar.store.putCookie(cookie);
    } else {
      this.#domains.get(domain)?.delete(name);
      await jar.store.removeCookie(domain, path, key);
    }
  }

  /** Those of a host and of the domains above it, which share its `Cookie` header. */
  #cookiesOf(host: string, domain: string): Map<string, Tough.Cookie> {
    const domains = [domain, ...host.split('.').map((_, at, labels) => labels.slice(at).join('.'))];
    return new Map(domains.flatMap((each) => [...(this.#domains.get(each) ?? [])]));
  }

  #track(name: string, cookie: Tough.Cookie): void {
    const cookies = this.#domains.get(cookie.domain!) ?? new Map<string, Tough.Cookie>();
    this.#domains.set(cookie.domain!, cookies);
    cookies.delete(name);
    cookies.set(name, cookie);
  }
}

function worthOf(cookie: Tough.Cookie): number {
  if (cookie.TTL() <= 0) return 0;
  return cookie.httpOnly ? 2 : 1;
}
