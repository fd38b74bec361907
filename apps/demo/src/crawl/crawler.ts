import { NetError } from '@netweir/core';
import { explain } from '../shared-settings.js';
import { formatMs } from '../terminal/text.js';
import { originOf } from './bare-url.js';
import { type Client, MAX_URL_LENGTH } from './client.js';
import type { Field } from './fields.js';
import { type Entry, type Finding, Frontier } from './frontier.js';
import { curbHeapGrowth } from './heap-growth.js';
import { inOrder } from './in-order.js';
import type { Output, Step } from './output.js';
import type { Plan } from './plan.js';
import type { RowFormat } from './row.js';
import { Tally, type Verdict, verdictOf } from './tally.js';
import { type Visit, visit } from './visit.js';

export interface CrawlerOptions {
  readonly plan: Plan;
  readonly fields: readonly Field[];
  readonly format: RowFormat;
  readonly client: Client;
  /** How many requests the `Fetcher` runs at once. */
  readonly slots: number;
  readonly warn: (message: string) => void;
}

/** A visit that waits for its turn. It holds no part of the page's text, which would keep all of it in memory. */
interface Outcome {
  readonly line: Buffer;
  readonly verdict: Verdict;
  readonly landedOn: string | undefined;
  readonly finding: Finding;
  readonly weight: number;
}

/**
 * A breadth-first crawl. Pages are fetched side by side, but each is taken in, with its links, in the order of the
 * frontier. So rows, depths and the cut of `--max-pages` follow from the site alone, not from which answer came
 * first or where the crawl was stopped.
 */
export class Crawler {
  readonly frontier: Frontier;
  readonly tally = new Tally();
  readonly #options: CrawlerOptions;
  readonly #client: Client;

  constructor(options: CrawlerOptions) {
    this.#options = options;
    this.#client = options.client;
    this.frontier = new Frontier(options.plan.maxPages ?? Infinity);
  }

  /** Takes up one step of an earlier run. */
  async restore(step: Step): Promise<void> {
    if (step.origins) this.#client.scope.origins = new Set(step.origins);
    this.frontier.restore(step);
    this.tally.restore(step);
    curbHeapGrowth(this.frontier.entries.length);
    for (const cookie of step.cookies) await this.#client.cookies.restore(cookie);
  }

  /** Runs to the end. Rejects once the client's signal is aborted, and writes no row after that. */
  async run(output: Output): Promise<void> {
    if (this.tally.counts.rows === 0) await this.#start(output);
    else await this.#reloadRobots();
    this.#warnOfSurprises();
    const batches = inOrder(this.frontier.entries, (entry) => this.#follow(entry), {
      first: this.tally.counts.rows,
      // Enough that a slot which frees finds a request waiting.
      maxRunning: 4 * this.#options.slots,
    });
    for await (const outcomes of batches) await this.#takeIn(outcomes, output);
  }

  /** No link can be judged until every start URL has landed, so all of this is one step. */
  async #start(output: Output): Promise<void> {
    const { plan, fields, format, warn } = this.#options;
    const { frontier } = this;
    frontier.add({ from: null, depth: 0, urls: [...plan.urls] });
    const visits = await Promise.all(frontier.entries.map((entry) => visit(this.#client, entry, fields)));
    this.#client.signal.throwIfAborted();
    for (const { row } of visits) if (row.skipped === 'robots') warn(`robots.txt disallows ${row.finalUrl}`);
    const origins = new Set(
      visits.map(({ row }) => originOf(row.finalUrl)).filter((origin) => this.#client.mayCrawl(origin)),
    );
    this.#client.scope.origins = origins;
    const outcomes = visits.map((visited) => this.#outcomeOf(visited));
    if (plan.sitemap) {
      for (const { row } of visits) frontier.see(row.finalUrl);
      const { sitemapPages } = await import('./sitemaps.js');
      for await (const { sitemap, urls } of sitemapPages(this.#client, warn)) {
        this.#queue({ from: sitemap, depth: 0, urls: this.#worthQueueing(urls) });
        if (frontier.isFull) break;
      }
    }
    await this.#takeIn(outcomes, output, format.header, [...origins]);
  }

  /** Going on without a robots.txt would turn all that is left into errors, for good. */
  async #reloadRobots(): Promise<void> {
    const left = this.frontier.entries.slice(this.tally.counts.rows);
    if (left.length === 0) return;
    const needed = new Set(left.map(({ url }) => originOf(url)));
    const reload = async (origin: string): Promise<void> => {
      const rules = await this.#client.robots.load(origin);
      if (!(rules instanceof NetError) || !needed.has(origin)) return;
      throw new Error(`${origin}/robots.txt is unreachable, so try --resume again later. ${explain(rules)}`);
    };
    await Promise.all([...this.#client.scope.origins].map(reload));
  }

  #warnOfSurprises(): void {
    const { warn } = this.#options;
    for (const origin of this.#client.scope.origins) {
      const delayMs = this.#client.robots.loaded(origin)?.delayMs ?? 0;
      if (delayMs >= 1000) warn(`${origin}/robots.txt asks for ${formatMs(delayMs)} between requests`);
      if (this.#client.withholdsCredentials(origin)) {
        warn(`A start URL led to ${origin}, which gets no credentials or --header. Start there to send them`);
      }
    }
  }

  async #follow(entry: Entry): Promise<Outcome> {
    return this.#outcomeOf(await visit(this.#client, entry, this.#options.fields));
  }

  #outcomeOf({ row, links }: Visit): Outcome {
    const { plan, format } = this.#options;
    const line = Buffer.from(format.line(row));
    const urls = row.depth === plan.depth ? [] : this.#worthQueueing(links);
    return {
      line,
      verdict: verdictOf(row),
      landedOn: row.finalUrl === row.url || row.skipped ? undefined : row.finalUrl,
      finding: { from: row.finalUrl, depth: row.depth + 1, urls },
      weight: urls.reduce((sum, url) => sum + url.length, line.length),
    };
  }

  /** Safe to ask ahead of a page's turn, as what the frontier knows only grows. */
  #worthQueueing(urls: string[]): string[] {
    const { scope } = this.#client;
    if (this.frontier.isFull) return [];
    return urls.filter((url) => scope.hasOrigin(url) && !this.frontier.knows(url) && scope.wants(url));
  }

  #queue(finding: Finding): void {
    this.frontier.add(finding, (url) => {
      // One that is too long is never sent, and gets a row that says so.
      if (url.length > MAX_URL_LENGTH || this.#client.robots.loaded(originOf(url))?.allows(url)) return true;
      this.tally.counts.disallowed++;
      return false;
    });
  }

  async #takeIn(outcomes: Outcome[], output: Output, header = '', origins?: string[]): Promise<void> {
    // The requests that were stopped have failed, which says nothing about their URLs.
    this.#client.signal.throwIfAborted();
    for (const { verdict, landedOn, finding } of outcomes) {
      this.tally.count(verdict);
      if (landedOn !== undefined) this.frontier.see(landedOn);
      this.#queue(finding);
    }
    curbHeapGrowth(this.frontier.entries.length);
    await output.write(Buffer.concat([Buffer.from(header), ...outcomes.map(({ line }) => line)]), {
      origins,
      ...this.frontier.takeGrowth(),
      ...this.tally.take(),
      cookies: this.#client.cookies.take(),
    });
  }
}
