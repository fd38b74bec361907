import { hash } from 'node:crypto';
import type { CrawlSetup, Finding } from '@netweir/crawler';
import { originOf } from '@netweir/crawler/internal';
import { entryText } from './entry-text.js';

/** About 15 MiB. Most links of a site lead to the same few pages, so a cache that starts again soon refills. */
const MOST_CACHED = 100_000;
/** 120 bits: among a billion URLs, the chance that any two share a digest is under 1 in 10^18. */
const DIGEST_CHARACTERS = 20;

/** A URL for the script `meet`. Without origin and entry it only becomes known. */
export type MetUrl = [digest: string, depth: string, origin?: string, entry?: string];

/** Remembers URLs that Redis is sure to know, so that a site's menu is not sent with every page. */
export class KnownUrls {
  readonly hasDepth: boolean;
  readonly #keyOf: (url: string) => string;
  /** The least depth by key; 0 throughout if the plan has no depth. */
  #depths = new Map<string, number>();

  constructor({ plan, keyOf }: CrawlSetup) {
    this.hasDepth = plan.depth !== null;
    this.#keyOf = keyOf;
  }

  /** Also call it when Redis goes away, since it may come back without its last writes. */
  forget(): void {
    this.#depths = new Map();
  }

  /** Gathers the URLs of one step. Call `confirm` once Redis has stored them. */
  batch(): Batch {
    const cache = this.#depths;
    const fresh = new Map<string, number>();
    const urls: MetUrl[] = [];
    const meet = (url: string, depth: number, from?: string | null): void => {
      const rank = this.hasDepth ? depth : 0;
      // Most URLs are their own key, which spares working it out.
      if ((cache.get(url) ?? Infinity) <= rank) return;
      const key = this.#keyOf(url);
      if ((fresh.get(key) ?? cache.get(key) ?? Infinity) <= rank) return;
      fresh.set(key, rank);
      const digest = hash('sha256', key, 'base64').slice(0, DIGEST_CHARACTERS);
      if (from === undefined) urls.push([digest, `${rank}`]);
      else urls.push([digest, `${rank}`, originOf(url), entryText({ url, depth, from })]);
    };
    return {
      urls,
      landOn: (url, depth) => meet(url, depth),
      find({ from, depth, urls }) {
        for (const url of urls) meet(url, depth, from);
      },
      confirm() {
        for (const [key, rank] of fresh) {
          if (cache.size >= MOST_CACHED) cache.clear();
          // A copy, since a slice of a page's text would keep the whole page in memory.
          cache.set(Buffer.from(key).toString(), rank);
        }
      },
    };
  }
}

export interface Batch {
  readonly urls: MetUrl[];
  landOn(url: string, depth: number): void;
  find(finding: Finding): void;
  confirm(): void;
}

/** Redis serves nobody else while a script runs, so the URLs of a large sitemap go in parts. There is at least one. */
export function inParts(urls: readonly MetUrl[]): MetUrl[][] {
  const size = 5000;
  const count = Math.max(Math.ceil(urls.length / size), 1);
  return Array.from({ length: count }, (_, part) => urls.slice(part * size, (part + 1) * size));
}
