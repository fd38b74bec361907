import { canonicalUrl } from '@netweir/utility-fetch';

/** A URL that is to get a row. */
export interface Entry {
  readonly url: string;
  readonly depth: number;
  /** The page or sitemap that first led here. */
  readonly from: string | null;
}

/** The new URLs of one page or sitemap. */
export interface Finding {
  readonly from: string | null;
  readonly depth: number;
  readonly urls: string[];
}

/** How a frontier has grown. */
export interface Growth {
  readonly found: Finding[];
  /** URLs that are known and get no row: those that a redirect landed on, and those that robots.txt disallows. */
  readonly seen: string[];
}

/** Every URL that a crawl has met, once, and those that get a row in the order of their rows. */
export class Frontier {
  readonly entries: Entry[] = [];
  readonly #maxEntries: number;
  readonly #known = new Set<string>();
  #growth: Growth = { found: [], seen: [] };

  constructor(maxEntries: number) {
    this.#maxEntries = maxEntries;
  }

  get isFull(): boolean {
    return this.entries.length >= this.#maxEntries;
  }

  knows(url: string): boolean {
    // A canonical URL is its own key, and most links are written so.
    return this.#known.has(url) || this.#known.has(canonicalUrl(url));
  }

  /** Queues those of the URLs that are new and pass `admit`, while there is room. */
  add(finding: Finding, admit: (url: string) => boolean = () => true): void {
    const { from, depth } = finding;
    const urls: string[] = [];
    for (const url of finding.urls) {
      if (this.isFull) break;
      if (!this.#learn(url)) continue;
      if (admit(url)) {
        this.entries.push({ url, depth, from });
        urls.push(url);
      } else this.#growth.seen.push(url);
    }
    if (urls.length > 0) this.#growth.found.push({ from, depth, urls });
  }

  /** Keeps a URL from being queued. */
  see(url: string): void {
    if (this.#learn(url)) this.#growth.seen.push(url);
  }

  /** What has been added since the last call. */
  takeGrowth(): Growth {
    const growth = this.#growth;
    this.#growth = { found: [], seen: [] };
    return growth;
  }

  /** Repeats what `takeGrowth` gave in an earlier run. A URL that was queued then is queued now, whatever its key. */
  restore({ found, seen }: Growth): void {
    for (const url of seen) this.#learn(url);
    for (const { from, depth, urls } of found) {
      for (const url of urls) {
        this.#learn(url);
        this.entries.push({ url, depth, from });
      }
    }
  }

  #learn(url: string): boolean {
    return this.#known.size < this.#known.add(canonicalUrl(url)).size;
  }
}
