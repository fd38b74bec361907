import { unwatchAbort, watchAbort } from '@netweir/core/internal';
import { originOf } from '@netweir/scheduler/internal';
import type { Client } from './client.js';
import { LinkFilter } from './findings.js';
import type { Entry, Finding, Turn } from './frontier.js';
import type { Handover } from './handover.js';
import { OriginDown } from './health.js';
import type { Pace } from './pace.js';
import type { Errand } from './sender.js';
import type { StartUrls } from './start-urls.js';
import { StepWriter } from './step-writer.js';
import { pendingReading, visit } from './visit.js';
import { pageOf, type Reading } from './visited-page.js';
import { Condition } from './waiting.js';

/** How far an origin's work may run ahead of one slow page. */
const MAX_AHEAD = 2000;
/** Roughly what a link, or a row, takes in memory. */
const BYTES_PER_LINK = 200;

/** What the turns of one process share. */
export interface Workshop {
  readonly client: Client;
  readonly starts: StartUrls;
  readonly handover: Handover;
  readonly signal: AbortSignal;
  /** Told how many URLs the crawl has met, and how deep it has gone. */
  onProgress(known: number, depth: number): void;
  /** Ends the crawl. */
  fail(error: unknown): void;
}

interface Job {
  readonly entry: Entry;
  reading?: Reading;
  sitemaps?: Finding[] | undefined;
  bytes: number;
}

/**
 * Works through one origin's queue. Pages are fetched side by side, but each is handed over, and its links queued, in
 * the order of the queue. So that order follows from the site alone, not from which answer came first.
 */
export class TurnWorker implements Errand {
  readonly signal: AbortSignal;
  readonly onlyOrigin: string | undefined;
  readonly #stop = new AbortController();
  readonly #turn: Turn;
  readonly #shop: Workshop;
  readonly #pace: Pace;
  readonly #filter: LinkFilter;
  readonly #steps: StepWriter;
  readonly #jobs: Job[] = [];
  readonly #changed = new Condition();
  #fetching = 0;
  #depth = 0;
  /** Counts the steps stored, each of which may have added to the queue. */
  #saves = 0;
  #isFed = false;
  #outage: OriginDown | undefined;

  constructor(turn: Turn, shop: Workshop) {
    this.signal = this.#stop.signal;
    this.onlyOrigin = turn.isShared ? turn.origin : undefined;
    this.#turn = turn;
    this.#shop = shop;
    this.#pace = shop.client.origins.beginTurn(turn);
    if (turn.wasAbandoned) this.#pace.pause(this.#pace.delayMs);
    this.#filter = new LinkFilter(shop.client);
    this.#steps = new StepWriter(turn, shop.client, this.#filter, {
      onSaved: (known) => {
        this.#saves++;
        shop.onProgress(known, this.#depth);
        this.#changed.notify();
      },
      onError: (error) => shop.fail(error),
    });
  }

  isHeld(): boolean {
    return this.#turn.isHeld();
  }

  saveSoon(): void {
    void this.#steps.save();
  }

  async run(): Promise<void> {
    const watcher = { onAbort: (): void => this.#halt() };
    const signals = [this.#shop.signal, this.#turn.signal];
    for (const signal of signals) watchAbort(signal, watcher);
    if (signals.some(({ aborted }) => aborted)) this.#halt();
    const fail = (error: unknown): void => this.#shop.fail(error);
    await Promise.all([this.#feed().catch(fail), this.#deliver().catch(fail)]);
    while (this.#fetching > 0) await this.#changed.wait();
    for (const signal of signals) unwatchAbort(signal, watcher);
    const reason = this.#outage && (await this.#reportOutage(this.#outage));
    for (const { bytes } of this.#jobs) this.#shop.handover.hold(-bytes);
    await this.#steps.save();
    await this.#turn.putBack(reason);
  }

  /** Begins visits while there is room, until the queue has no more and nothing under way can add to it. */
  async #feed(): Promise<void> {
    const jobs = this.#jobs;
    for (let emptyAt = -1; !this.signal.aborted;) {
      const room = emptyAt === this.#saves ? 0 : this.#room();
      if (room > 0) {
        const saves = this.#saves;
        const entries = await this.#turn.next(room);
        if (entries.length === 0) emptyAt = saves;
        for (const entry of entries) void this.#begin({ entry, bytes: 0 });
      } else if (jobs.length === 0 && this.#steps.isIdle) break;
      else await this.#changed.wait();
    }
    this.#isFed = true;
    this.#changed.notify();
  }

  #room(): number {
    const jobs = this.#jobs.length;
    // On a slow origin, more would only wait, and keep their share of `maxPages` from other origins.
    const width = Math.min(
      this.#turn.limits.perOrigin,
      this.#pace.delayMs > 0 ? 1 + Math.ceil(1000 / this.#pace.delayMs) : Infinity,
    );
    // Pages that wait behind another origin's slow one must not stop this origin.
    return Math.min(
      width - this.#fetching,
      (this.#shop.handover.isFull ? width : Math.max(width, MAX_AHEAD)) - jobs,
    );
  }

  async #begin(job: Job): Promise<void> {
    const { client, starts, handover } = this.#shop;
    const isStart = job.entry.from === null;
    this.#jobs.push(job);
    this.#fetching++;
    try {
      const reading = await (isStart ? starts.visit(job.entry, this) : visit(client, job.entry, this));
      if (isStart && !reading.forward) job.sitemaps = await starts.sitemapsOf(reading, this);
      job.bytes = (reading.body?.bytes ?? 0) + BYTES_PER_LINK * (1 + (reading.found?.links.length ?? 0));
      handover.hold(job.bytes);
      await starts.settledFor(reading, this);
      job.reading = reading;
    } catch (error) {
      if (error instanceof OriginDown) this.#outage ??= error;
      else if (!this.signal.aborted) this.#shop.fail(error);
      this.#halt();
    }
    this.#fetching--;
    this.#changed.notify();
    handover.room.notify();
  }

  async #deliver(): Promise<void> {
    // After an outage, the pages that had arrived in order still count.
    while (!this.#shop.signal.aborted && !this.#turn.signal.aborted) {
      const job = this.#jobs[0];
      if (job?.reading) {
        if (!(await this.#complete(job, job.reading))) return this.#halt();
      } else if (this.#isFed) return;
      else await this.#changed.wait();
    }
  }

  /** False if the caller's loop has ended. */
  async #complete({ entry, sitemaps, bytes }: Job, reading: Reading): Promise<boolean> {
    const { row, forward } = reading;
    const page = pageOf(reading);
    const wasRefused =
      row.status === null && row.skipped !== undefined && row.skipped !== 'length' && row.from !== null;
    const isPage = !wasRefused && !entry.again && !forward;
    if (isPage && !(await this.#shop.handover.offer(page))) return false;
    if (wasRefused && !entry.again) this.#filter.count(row.skipped!);
    const found = [
      ...(sitemaps ?? []).map((finding) => this.#filter.of(finding)),
      this.#filter.ofPage(reading, page),
    ];
    reading.enqueued = undefined;
    const landedOn = row.finalUrl === row.url || row.skipped || forward ? undefined : row.finalUrl;
    const result = { isPage, record: isPage ? page.record : undefined, landedOn, found, forward };
    const saving = this.#steps.add(result, sitemaps && originOf(row.finalUrl));
    this.#depth = entry.depth;
    this.#jobs.shift();
    this.#shop.handover.hold(-bytes);
    if (saving) await saving;
    return true;
  }

  /** Hands over the start URLs that were hit, and gives the reason to shelve the origin. */
  async #reportOutage(outage: OriginDown): Promise<string | undefined> {
    const readings = this.#jobs.map(({ entry }) => pendingReading(this.#shop.client, entry, outage));
    for (const reading of readings)
      if (reading.row.from === null) await this.#shop.handover.offer(pageOf(reading));
    return readings[0]?.row.error;
  }

  #halt(): void {
    this.#stop.abort();
    this.#changed.notify();
  }
}
