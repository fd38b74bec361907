import type { Limits, Plan } from './plan.js';

/**
 * Where a crawl keeps its URLs: every URL that it has met, and a first-in, first-out queue for each origin. A frontier
 * only stores and hands out. Scope, robots.txt, politeness and outages are the crawler's, which works on an origin only
 * while it holds that origin's turn.
 */
export interface Frontier {
  /** Begins the crawl, or joins or resumes the stored one. Rejects if that has another plan. Called first, and once. */
  open(crawl: CrawlSetup): Promise<void>;
  /** Queues the URLs that are new. Every process adds the start URLs this way. */
  add(finding: Finding): Promise<void>;
  /**
   * Waits for an origin that has URLs queued and that nobody holds. Gives `undefined` once `signal` is aborted, or the
   * crawl is over: no turn is held anywhere, every queue is empty or shelved or `maxPages` is reached, and the collector
   * has been given every record. The crawler makes one call at a time.
   */
  take(signal: AbortSignal): Promise<Turn | undefined>;
  /** The totals over all processes and all runs. */
  progress(): Promise<Progress>;
  /** Called last, once every turn has been put back, and also if `open` failed. */
  close(): Promise<void>;
}

export interface CrawlSetup {
  readonly plan: Plan;
  readonly limits: Limits;
  /** URLs with the same key are the same page. A key is its own key. */
  readonly keyOf: (url: string) => string;
  /** Given the notes of earlier runs and other processes, before `take` or `next` hands out a URL found with them. */
  readonly onNotes: (notes: Notes) => void;
  /** Only in the one process that collects the records. */
  readonly collector: Collector | undefined;
  /** Aborted when the crawl stops, after which `open` and `add` should not wait for a store that is away. */
  readonly signal?: AbortSignal;
}

/** The sole right to work on one origin. The crawler makes one call of `next`, and one of `finish`, at a time. */
export interface Turn {
  readonly origin: string;
  /** Whether other processes may hold other origins. A redirect to another origin is then a `Result.forward`. */
  readonly isShared?: boolean;
  /** The limits that rule, which are those of the process that began or resumed the crawl. */
  readonly limits: Limits;
  /** What is left of the last `restMs` given for this origin, by the frontier's clock. */
  readonly restMs: number;
  /** Whether the last holder lost its turn without putting it back, so that it may have sent a request just now. */
  readonly wasAbandoned: boolean;
  /** Aborted if the turn is lost to another process. From then on its methods change nothing, and do not reject. */
  readonly signal: AbortSignal;
  /** Asked right before each request, as a frozen process may wake before `signal` is aborted. False aborts it. */
  isHeld(): boolean;
  /**
   * Up to `count` further entries from the queue, where they stay until they are finished. It gives none if there are
   * none just now, if the pages finished and the entries handed out add up to `maxPages`, or to bring the turn to an end.
   */
  next(count: number): Promise<Entry[]>;
  /** Stores a step, all of it or none. Gives how many URLs the crawl has met. */
  finish(step: Step): Promise<number>;
  /**
   * Ends the turn. Entries that were not finished stay at the front of the queue. With `shelve`, which says why, the
   * origin is not handed out again until the crawl is resumed.
   */
  putBack(shelve?: string): Promise<void>;
}

/** A queued URL. */
export interface Entry {
  readonly url: string;
  readonly depth: number;
  /** The page or sitemap that led here; `null` for a start URL. */
  readonly from: string | null;
  /** The URL was queued before, at a greater depth. It is read again for its links, and is no page of its own. */
  readonly again?: boolean;
  /** Of a forwarded entry: the URLs that redirected to `url`, the page's own first, and the last one's status. */
  readonly via?: { readonly urls: readonly string[]; readonly status: number; readonly ms: number };
}

/**
 * The URLs that one page or sitemap leads to, in order, each for its own origin's queue. One whose key is known is left
 * out, unless the plan has a `depth` and the key is known only at a greater depth: then it is queued with `again`.
 */
export interface Finding {
  readonly from: string | null;
  readonly depth: number;
  readonly urls: readonly string[];
}

/** What a turn has done since its last step. */
export interface Step {
  /** One for each of the oldest unfinished entries of the turn, in order. There may be none. */
  readonly results: readonly Result[];
  readonly notes: Notes;
  /** To add to `Progress.counts`. */
  readonly counts: Readonly<Record<string, number>>;
  /** How long from now the origin must be left alone. */
  readonly restMs: number;
}

export interface Result {
  /** Whether the entry counts as a page. One that robots.txt disallows does not, for example. */
  readonly isPage: boolean;
  /** For the collector. It survives JSON. */
  readonly record?: unknown;
  /** Where redirects led. It becomes known, at the entry's depth and before `found` is added, but is not queued. */
  readonly landedOn?: string | undefined;
  readonly found: readonly Finding[];
  /** The rest of a redirect to an origin that is down, or that another process may hold. It is queued at its own origin whether or not its key is known. */
  readonly forward?: Entry | undefined;
}

/** What the processes of a crawl tell each other, such as cookies, by name. The last write wins, and `null` deletes. */
export type Notes = ReadonlyMap<string, string | null>;

export interface Progress {
  /** Results with `isPage`. */
  readonly pages: number;
  /** Entries that are not finished. */
  readonly pending: number;
  readonly shelved: readonly { origin: string; pending: number; reason: string }[];
  readonly counts: Readonly<Record<string, number>>;
}

/**
 * Takes each page's record exactly once, whatever is killed and when. The frontier stores the checkpoint of each write,
 * and on resuming the collector drops whatever it wrote after the last one.
 */
export interface Collector {
  /** Given stored checkpoints, oldest first, ending with the last. False if it no longer has what that one stands for. */
  replay(checkpoint: unknown): boolean;
  /** Called once, after `replay` and before `write`. `isNew` says that no crawl was stored. It may refuse by rejecting. */
  begin(isNew: boolean): Promise<void>;
  /** One call at a time. Gives a checkpoint that survives JSON. */
  write(records: readonly unknown[]): Promise<unknown>;
}
