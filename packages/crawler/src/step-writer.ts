import { now, setImmediate } from '@netweir/core/internal';
import type { Client } from './client.js';
import type { LinkFilter } from './findings.js';
import type { Result, Turn } from './frontier.js';

/** Results are stored together once the event loop turns. These bound how many a crash can make come twice. */
const MAX_UNSAVED = 100;
const MAX_UNSAVED_MS = 100;

export interface StepListener {
  /** Given how many URLs the crawl has met. */
  onSaved(known: number): void;
  onError(error: unknown): void;
}

/** Gathers the results of one turn into steps, and stores one step at a time. */
export class StepWriter {
  readonly #turn: Turn;
  readonly #client: Client;
  readonly #filter: LinkFilter;
  readonly #listener: StepListener;
  #results: Result[] = [];
  #sitemapsOf: string[] = [];
  #oldestAtMs = 0;
  #isDirty = false;
  #saving: Promise<void> | undefined;

  constructor(turn: Turn, client: Client, filter: LinkFilter, listener: StepListener) {
    this.#turn = turn;
    this.#client = client;
    this.#filter = filter;
    this.#listener = listener;
  }

  /** Whether all is stored. */
  get isIdle(): boolean {
    return this.#saving === undefined;
  }

  /** `sitemapsOf` is the origin whose sitemaps the result holds. Gives a promise if the caller should wait. */
  add(result: Result, sitemapsOf?: string): Promise<void> | undefined {
    if (this.#results.push(result) === 1) this.#oldestAtMs = now();
    if (sitemapsOf !== undefined) this.#sitemapsOf.push(sitemapsOf);
    const saving = this.save();
    return this.#results.length >= MAX_UNSAVED || now() - this.#oldestAtMs > MAX_UNSAVED_MS
      ? saving
      : undefined;
  }

  /** Stores a step soon, even one without results. Never rejects. */
  save(): Promise<void> {
    this.#isDirty = true;
    return (this.#saving ??= this.#drain());
  }

  async #drain(): Promise<void> {
    try {
      await new Promise((resolve) => setImmediate(resolve));
      while (this.#isDirty) {
        this.#isDirty = false;
        const known = await this.#store();
        if (!this.#isDirty) this.#saving = undefined;
        this.#listener.onSaved(known);
        if (this.#saving === undefined) return;
      }
    } catch (error) {
      // `#saving` stays, as no later step may be stored without this one.
      this.#listener.onError(error);
    }
  }

  async #store(): Promise<number> {
    const { notebook, origins } = this.#client;
    const { origin, signal } = this.#turn;
    const results = this.#results;
    this.#results = [];
    origins.writeNotes(origin);
    const shared = notebook.takeUnsaved();
    // This note is true only if this very step is stored.
    const read = this.#sitemapsOf.splice(0).map((each): [string, string] => [`sitemaps ${each}`, 'read']);
    const notes = read.length > 0 ? new Map([...shared, ...read]) : shared;
    const { restMs } = origins.paceOf(origin);
    const known = await this.#turn.finish({ results, notes, counts: this.#filter.takeCounts(), restMs });
    if (signal.aborted) notebook.keepUnsaved(shared);
    return known;
  }
}
