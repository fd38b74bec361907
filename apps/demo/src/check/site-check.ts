import { withoutCredentials } from '@netweir/core/internal';
import { bareUrl, type Page } from '@netweir/crawler/internal';
import { canonicalUrl } from '@netweir/utility-fetch';
import { plain } from '../terminal/text.js';
import type { Access } from './access.js';
import type { OutageWatch } from './outage.js';
import { Prober } from './prober.js';
import { readCss, readPage, type Reference } from './references.js';
import { type Finding, Target } from './targets.js';
import { invalidUrl, mayPassLater, notAsked, SITE_DOWN, verdictOfPage } from './verdict.js';

export interface CheckCounts {
  /** Pages that were read. */
  readonly pages: number;
  /** URLs that were asked for. */
  readonly checked: number;
  readonly excluded: number;
  /** Left out by `--offline`. */
  readonly offSite: number;
}

/** Takes the pages of a crawl, and finds out about everything that they refer to. */
export class SiteCheck {
  readonly #access: Access;
  /** `null` for an excluded URL. */
  readonly #targets = new Map<string, Target | null>();
  /** For each URL that cannot be parsed, what refers to it. */
  readonly #invalid = new Map<string, Set<string>>();
  readonly #probes = new Set<Promise<void>>();
  #prober: Prober;
  #pages = 0;
  /** The URL of the first page that was read. */
  #firstPage: string | undefined;

  constructor(access: Access) {
    this.#access = access;
    this.#prober = new Prober(access.fetcher);
  }

  /** The crawl must follow no links by itself: this gives it each new URL, once, through `page.enqueue`. */
  async addPage(page: Page): Promise<void> {
    const { url, finalUrl, html } = page;
    const target = this.#targetOf(url, url);
    const verdict = this.#access.withinBounds(verdictOfPage(page));
    const { references = [], ids } = html === undefined ? {} : await readPage(page, html);
    target?.settle(verdict, ids);
    // The crawl stops at a redirect that leaves the site.
    if (target && page.skipped === 'scope' && finalUrl !== url) this.#probe(target, false, finalUrl, url);
    if (html === undefined) return;
    this.#pages++;
    this.#firstPage ??= finalUrl;
    this.#access.addToSite(finalUrl);
    this.#targetOf(finalUrl, url)?.settle(verdict, ids);
    for (const reference of references) this.#addReference(reference, finalUrl, page);
  }

  /**
   * Call it after the crawl. Pages that the crawl never gave are unverified for `whyLeftOut`, or else are probed.
   */
  async finish(whyLeftOut: string | undefined, watch: OutageWatch): Promise<Finding[]> {
    await this.#waitForProbes();
    const onSite = this.#onSite();
    settleOtherSpellings(onSite);
    for (const target of onSite.filter(({ verdict }) => !verdict)) {
      if (target.isEnqueued && whyLeftOut !== undefined) target.settle(notAsked(target.url, whyLeftOut));
      else this.#probe(target, target.isStyle);
    }
    await this.#waitForProbes();
    await this.#retryFiles(watch);
    const invalid = [...this.#invalid].map(([url, from]) => ({ ...invalidUrl(url), url, from }));
    // A pattern may name a fragment, which the URL of a target lacks.
    return [...[...this.#targets.values()].flatMap((target) => target?.findings() ?? []), ...invalid].filter(
      ({ url }) => !this.#access.isExcluded(url),
    );
  }

  counts(): CheckCounts {
    const counts = { pages: this.#pages, checked: 0, excluded: 0, offSite: 0 };
    for (const target of this.#targets.values()) {
      if (target === null) counts.excluded++;
      else if (target.verdict) counts.checked++;
      else if (!this.#access.mayAsk(target.url)) counts.offSite++;
    }
    return counts;
  }

  /** The crawl waits out an outage for its pages. This does it for the files: a failure counts only on a site that is up. */
  async #retryFiles(watch: OutageWatch): Promise<void> {
    const doubtful = (): Target[] =>
      this.#onSite().filter(({ isProbed, verdict }) => isProbed && verdict && mayPassLater(verdict));
    for (let isRetried = false; this.#firstPage !== undefined && doubtful().length > 0; isRetried = true) {
      if ((await watch.isUpOrWait(this.#firstPage)) && isRetried) return;
      if (watch.hasGivenUp)
        return doubtful().forEach((target) => target.settle(notAsked(target.url, SITE_DOWN)));
      this.#prober = new Prober(this.#access.fetcher);
      for (const target of doubtful()) this.#probe(target, target.isStyle);
      await this.#waitForProbes();
    }
  }

  #onSite(): Target[] {
    return [...this.#targets.values()].filter(
      (target): target is Target => target !== null && this.#access.isOnSite(target.url),
    );
  }

  #addReference({ url: reference, use }: Reference, from: string, page?: Page): void {
    if (use === 'invalid') return this.#addInvalid(reference, from);
    const url = bareUrl(reference);
    const target = this.#targetOf(url, from);
    if (target === null) return;
    const hashAt = reference.indexOf('#');
    target.addReference(from, hashAt < 0 || use !== 'page' ? '' : reference.slice(hashAt + 1));
    if (use === 'page' && !target.isEnqueued && this.#access.mayAsk(url)) {
      target.isEnqueued = true;
      page?.enqueue(url);
    }
    if (use === 'style' && !target.isStyle) {
      target.isStyle = true;
      if (this.#access.isOnSite(url)) return this.#probe(target, true);
    }
    if (target.isProbed || target.verdict || (use === 'page' && this.#access.isOnSite(url))) return;
    this.#probe(target, false);
  }

  #addInvalid(reference: string, from: string): void {
    // No parser has escaped its controls, and JSON would not escape them all.
    const url = plain(withoutCredentials(reference.trim()));
    this.#invalid.set(url, (this.#invalid.get(url) ?? new Set<string>()).add(from));
  }

  #targetOf(url: string, from: string): Target | null {
    let target = this.#targets.get(url);
    if (target === undefined)
      this.#targets.set(url, (target = this.#access.isExcluded(url) ? null : new Target(url, from)));
    return target;
  }

  #probe(target: Target, readsCss: boolean, url = target.url, from = target.firstFrom): void {
    const access = this.#access;
    target.isProbed = true;
    if (!access.mayAsk(url)) return;
    const probe = this.#prober
      .probe(url, access.optionsFor(url, from, target.use), readsCss)
      .then(({ verdict, text }) => {
        const { finalUrl } = verdict;
        target.settle(access.withinBounds(verdict));
        if (text !== undefined)
          for (const reference of readCss(text, finalUrl)) this.#addReference(reference, finalUrl);
        this.#probes.delete(probe);
      });
    // One that fails stays in the set, for `finish` to throw.
    probe.catch(() => {});
    this.#probes.add(probe);
  }

  /** A style sheet may begin further probes. */
  async #waitForProbes(): Promise<void> {
    while (this.#probes.size > 0) await Promise.all(this.#probes);
  }
}

/** The crawl asks for only one spelling of a URL, such as one order of its query. */
function settleOtherSpellings(targets: readonly Target[]): void {
  const open = targets.filter(({ verdict }) => verdict === undefined);
  if (open.length === 0) return;
  const settled = new Map(
    targets.filter(({ verdict }) => verdict).map((target) => [canonicalUrl(target.url), target]),
  );
  for (const target of open) {
    const same = settled.get(canonicalUrl(target.url));
    if (same) target.settleAs(same);
  }
}
