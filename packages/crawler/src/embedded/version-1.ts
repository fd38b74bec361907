import { originOf } from '@netweir/scheduler/internal';
import type { Entry, Finding } from '../frontier.js';
import type { Plan } from '../plan.js';
import type { StoredStep } from './state-format.js';

type Version1Plan = Omit<Plan, 'tags' | 'followTraps'> & {
  maxPages: number | null;
  select: string[];
  format: string;
};

interface Version1Step {
  readonly origins?: string[];
  readonly found: Finding[];
  readonly seen: string[];
  readonly counts: { rows: number; disallowed: number };
  readonly problems: unknown[];
  readonly cookies: { url: string; cookie: string }[];
  readonly out: unknown;
}

/** Reads the steps of a version 1 state, which had one queue for all origins, as steps of today's. */
export class Version1 {
  readonly plan: Plan;
  readonly #maxPages: number;
  readonly #entries: Entry[] = [];
  #counts = { rows: 0, disallowed: 0 };
  #cookies = 0;

  /** Version 1 knew no traps, so `followTraps` is taken as it is given now. */
  constructor(stored: unknown, followTraps: boolean) {
    const { maxPages, select, format, ...plan } = stored as Version1Plan;
    this.plan = { ...plan, followTraps, tags: { select, format } };
    this.#maxPages = maxPages ?? Infinity;
  }

  /** The first of the steps has the checkpoint. */
  convert(stored: unknown): StoredStep[] {
    const { origins, found, seen, counts, problems, cookies, out } = stored as Version1Step;
    const notes: [string, string][] = cookies.map(({ url, cookie }) => [
      `cookie ${this.#cookies++} ${url}`,
      cookie,
    ]);
    if (origins) for (const url of this.plan.urls) notes.push([`scope ${originOf(url)}`, 'left']);
    for (const origin of origins ?? [])
      notes.push([`scope ${origin}`, 'landed'], [`sitemaps ${origin}`, 'read']);
    for (const { from, depth, urls } of found)
      for (const url of urls) this.#entries.push({ url, depth, from });
    const done = new Map<string, number>();
    for (const { url } of this.#entries.slice(this.#counts.rows, counts.rows))
      done.set(originOf(url), (done.get(originOf(url)) ?? 0) + 1);
    const step: StoredStep = {
      found,
      seen: seen.map((url) => [url, 0]),
      notes,
      pages: counts.rows - this.#counts.rows,
      counts: { robots: counts.disallowed - this.#counts.disallowed },
      checkpoint: { out, counts, problems },
    };
    this.#counts = counts;
    return [step, ...[...done].map((each) => ({ done: each }))];
  }

  /** Version 1 dropped the links that it found past its limit of pages. To go further, those pages are read again. */
  lastStep(): StoredStep {
    if (this.#entries.length < this.#maxPages) return {};
    const read = this.#entries.slice(0, this.#counts.rows);
    return {
      found: read.map(({ url, depth, from }) => ({ from, depth, urls: [url], again: true })),
      notes: [...new Set(read.map(({ url }) => originOf(url)))].map((origin) => [`sitemaps ${origin}`, null]),
    };
  }
}
