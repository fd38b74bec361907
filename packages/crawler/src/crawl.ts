import { setImmediate, unwatchAbort, watchAbort } from '@netweir/core/internal';
import { type CookieJarLike, originOf } from '@netweir/scheduler/internal';
import { canonicalUrl } from '@netweir/utility-fetch';
import { Client } from './client.js';
import { EmbeddedFrontier } from './embedded/embedded-frontier.js';
import type { Frontier } from './frontier.js';
import { Handover, type Offer } from './handover.js';
import type { CrawlOptions } from './options.js';
import type { Page } from './page.js';
import { readSettings, type Settings } from './settings.js';
import { StartUrls } from './start-urls.js';
import { CrawlIncompleteError, summarize, type Summary } from './summary.js';
import { keyWithoutSessionId } from './traps.js';
import { TurnWorker, type Workshop } from './turn-worker.js';

/** Past either of these, a crawl without `maxPages` takes its site for an endless one. */
const ENDLESS_URLS = 2_000_000;
const ENDLESS_DEPTH = 10_000;

/** The pages of a crawl. Nothing is sent until a loop asks for the first, and leaving the loop stops the crawl. */
export interface Crawl extends AsyncIterable<Page> {
  /** Where the crawl stands, while the loop runs or after it. */
  summary(): Promise<Summary>;
  /** The crawl's session, for requests of your own. `undefined` if its `fetcher` has a jar. */
  readonly cookieJar: CookieJarLike | undefined;
}

/**
 * Follows the links of sites from their start URLs, politely, and gives a page for each URL. A page is done when the
 * loop asks for the next one. Throws `INVALID_URL` or `INVALID_REQUEST` for a bad argument.
 */
export function crawl(urls: string | URL | Iterable<string | URL>, options: CrawlOptions = {}): Crawl {
  return new Crawler(readSettings(urls, options));
}

class Crawler implements Crawl, Workshop {
  readonly client: Client;
  readonly starts: StartUrls;
  readonly handover = new Handover();
  readonly signal: AbortSignal;
  readonly #stop = new AbortController();
  readonly #settings: Settings;
  readonly #frontier: Frontier;
  readonly #pages = this.#run();
  #failure: { error: unknown } | undefined;
  #isOpen = false;
  #summary = summarize({ pages: 0, pending: 0, shelved: [], counts: {} });

  constructor(settings: Settings) {
    this.signal = this.#stop.signal;
    this.#settings = settings;
    this.#frontier = settings.options.frontier ?? new EmbeddedFrontier(settings.options.state);
    this.client = new Client(settings);
    this.starts = new StartUrls(this.client);
  }

  get cookieJar(): CookieJarLike | undefined {
    return this.client.sender.cookies;
  }

  [Symbol.asyncIterator](): AsyncIterator<Page> {
    return this.#pages;
  }

  async summary(): Promise<Summary> {
    if (this.#isOpen) this.#summary = summarize(await this.#frontier.progress());
    return this.#summary;
  }

  onProgress(known: number, depth: number): void {
    const { limits, options, plan } = this.#settings;
    if (limits.maxPages !== null) return;
    // A frontier of the caller's own is there for crawls too large for one process.
    const isWide = known > ENDLESS_URLS * (options.frontier ? 50 : 1);
    if (!isWide && (depth < ENDLESS_DEPTH || plan.depth !== null)) return;
    const sign = isWide ? `has met ${known.toLocaleString('en')} URLs` : `is ${depth} links deep`;
    const message = `The crawl ${sign}, so the site may be endless. To go on, resume it with \`maxPages\``;
    this.fail(new CrawlIncompleteError('ENDLESS', message));
  }

  fail(error: unknown): void {
    this.#failure ??= { error };
    this.#halt();
  }

  async *#run(): AsyncGenerator<Page, void> {
    const { plan, limits, options } = this.#settings;
    const { signal, collector } = options;
    const watcher = { onAbort: (reason: unknown): void => this.fail(reason) };
    /** Origins whose failure the loop has been told of by a page. */
    const reported = new Set<string>();
    let work: Promise<void> | undefined;
    let offer: Offer | undefined;
    signal?.throwIfAborted();
    if (signal) watchAbort(signal, watcher);
    try {
      const keyOf = plan.followTraps ? canonicalUrl : keyWithoutSessionId;
      await this.#frontier.open({
        plan,
        limits,
        keyOf,
        collector,
        signal: this.signal,
        onNotes: (notes) => this.client.notebook.receive(notes),
      });
      this.#isOpen = true;
      await this.#frontier.add({ from: null, depth: 0, urls: plan.urls });
      work = this.#takeTurns();
      while ((offer = await this.handover.next())) {
        if (offer.page.pending) reported.add(originOf(offer.page.url));
        yield offer.page;
        offer.settle(true);
      }
    } catch (error) {
      this.fail(error);
    } finally {
      offer?.settle(false);
      this.#halt();
      await work;
      if (signal) unwatchAbort(signal, watcher);
      await this.summary().catch((error: unknown) => this.fail(error));
      this.#isOpen = false;
      await Promise.all([this.#frontier.close(), this.client.sender.close()]);
    }
    if (this.#failure) throw this.#failure.error;
    const { down, pages } = this.#summary;
    const missed = down.filter(({ origin }) => !reported.has(origin));
    if (missed.length > 0 && pages < (limits.maxPages ?? Infinity)) {
      const list = missed.map(
        ({ origin, pending, reason }) => `${origin} is down, with ${pending} URLs pending. ${reason}`,
      );
      throw new CrawlIncompleteError('ORIGIN_DOWN', list.join('; '));
    }
  }

  /** Takes on origins while there are few, or while those in hand leave slots unused. Never rejects. */
  async #takeTurns(): Promise<void> {
    const { concurrency } = this.#settings;
    const { handover, signal } = this;
    const turns = new Set<Promise<void>>();
    const hasRoom = (): boolean =>
      turns.size < concurrency || (this.client.sender.running < concurrency && !handover.isFull);
    try {
      while (!signal.aborted) {
        if (!hasRoom()) {
          await handover.room.wait();
          continue;
        }
        const turn = await this.#frontier.take(signal);
        if (turn === undefined) break;
        const work = new TurnWorker(turn, this)
          .run()
          .catch((error: unknown) => this.fail(error))
          .finally(() => {
            turns.delete(work);
            handover.room.notify();
          });
        turns.add(work);
        // Lets the turn make its first requests, which `hasRoom` must count.
        if (turns.size >= concurrency) await new Promise((resolve) => setImmediate(resolve));
      }
    } catch (error) {
      this.fail(error);
    }
    await Promise.all(turns);
    handover.close();
  }

  #halt(): void {
    this.#stop.abort();
    this.handover.close();
  }
}
