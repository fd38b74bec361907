import { clearTimeout, now, setTimeout } from '@netweir/core/internal';
import { originOf } from '@netweir/scheduler/internal';
import type { Client } from './client.js';
import type { Entry, Finding } from './frontier.js';
import { leadsToPage } from './page-links.js';
import type { Errand } from './sender.js';
import { visit } from './visit.js';
import type { Reading } from './visited-page.js';
import { Condition, sleep } from './waiting.js';

/** How long links to other origins wait to be judged while a start URL that may lead there is slow. */
const SETTLING_MS = 10_000;

/** Visits start URLs, which set the scope and bring in the sitemaps. */
export class StartUrls {
  readonly #client: Client;
  readonly #landed = new Condition();
  /** For each origin, the start URL that reads its sitemaps. */
  readonly #sitemapReaders = new Map<string, string>();
  #underWay = 0;
  #timer: NodeJS.Timeout | undefined;
  #isOverdue = false;
  #othersDueAtMs: number | undefined;

  constructor(client: Client) {
    this.#client = client;
  }

  async visit(entry: Entry, errand: Errand): Promise<Reading> {
    const { scope, robots, sender, settings } = this.#client;
    if (this.#underWay++ === 0) this.#timer = setTimeout(() => this.#stopWaiting(), SETTLING_MS);
    try {
      const reading = await visit(this.#client, entry, errand);
      if (reading.forward) return reading;
      const { url, finalUrl, skipped } = reading.row;
      const origin = originOf(finalUrl);
      if (skipped === 'robots') settings.warn(`robots.txt disallows ${finalUrl}`);
      // An origin that was never reached may be a private one.
      if (robots.loaded(origin) === undefined) return reading;
      scope.land(originOf(url), origin);
      // Other processes may be waiting for this note, and this page for theirs.
      if (errand.onlyOrigin !== undefined) errand.saveSoon();
      if (sender.withholdsCredentials(origin))
        settings.warn(
          `A start URL led to ${origin}, which gets no credentials or \`headers\`. Start there to send them`,
        );
      return reading;
    } finally {
      if (--this.#underWay === 0) clearTimeout(this.#timer);
      this.#landed.notify();
    }
  }

  /** What the sitemaps list, for one start URL of each origin. Its step must note `sitemaps` for the origin. */
  async sitemapsOf({ row }: Reading, errand: Errand): Promise<Finding[] | undefined> {
    const { scope, settings, notebook } = this.#client;
    const origin = originOf(row.finalUrl);
    if (!settings.plan.sitemap || !scope.hasLandedOn(origin) || notebook.get('sitemaps', origin))
      return undefined;
    if ((this.#sitemapReaders.get(origin) ?? row.url) !== row.url) return undefined;
    this.#sitemapReaders.set(origin, row.url);
    const found = await (await import('./sitemaps.js')).readSitemaps(this.#client, origin, errand);
    await this.#settled(errand);
    return found;
  }

  /** Waits for the start URLs under way, if where they land could decide about a link of this page. */
  settledFor({ found }: Reading, errand: Errand): Promise<void> | undefined {
    const { scope } = this.#client;
    const leadsTo = (test: (origin: string) => boolean): boolean | undefined =>
      found?.links.some((link) => leadsToPage(link) && test(originOf(link.url)));
    const isOpen =
      (this.#underWay > 0 && !this.#isOverdue && leadsTo((origin) => !scope.hasLandedOn(origin))) ||
      (this.#awaitsOthers(errand) && leadsTo((origin) => !scope.has(origin)));
    return isOpen ? this.#settled(errand) : undefined;
  }

  async #settled(errand: Errand): Promise<void> {
    while (this.#underWay > 0 && !this.#isOverdue) await this.#landed.wait();
    while (this.#awaitsOthers(errand)) await sleep(20, errand.signal);
  }

  /** Other processes visit start URLs too, and tell where they landed in their notes. */
  #awaitsOthers({ onlyOrigin }: Errand): boolean {
    if (onlyOrigin === undefined || this.#client.scope.isSettled) return false;
    return now() < (this.#othersDueAtMs ??= now() + SETTLING_MS);
  }

  #stopWaiting(): void {
    this.#isOverdue = true;
    this.#landed.notify();
  }
}
