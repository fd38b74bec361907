import { bareUrl, type Page } from '@netweir/crawler/internal';
import { canonicalUrl, type Link } from '@netweir/utility-fetch';
import { cssReferences } from '../load/css-references.js';
import { inlineCssOf } from '../load/inline-css.js';
import type { Access } from './access.js';
import { Prober } from './prober.js';
import { type Finding, Target } from './targets.js';
import { mayPassLater, notAsked, verdictOfPage } from './verdict.js';

/** On the site, a `page` is crawled and a `style` sheet is read. All else only has to answer. */
type Use = 'page' | 'style' | 'file';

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
  readonly #probes = new Set<Promise<void>>();
  #prober: Prober;
  #pages = 0;

  constructor(access: Access) {
    this.#access = access;
    this.#prober = new Prober(access.fetcher);
  }

  /** The crawl must follow no links by itself: this gives it each new URL, once, through `page.enqueue`. */
  async addPage(page: Page): Promise<void> {
    const { url, finalUrl, html } = page;
    const target = this.#targetOf(url, url);
    const verdict = verdictOfPage(page);
    const ids = html === undefined ? undefined : new Set(page.ids);
    target?.settle(verdict, ids);
    // The crawl stops at a redirect that leaves the site.
    if (target && page.skipped === 'scope' && finalUrl !== url) this.#probe(target, false, finalUrl, url);
    if (html === undefined) return;
    this.#pages++;
    this.#access.addToSite(finalUrl);
    this.#targetOf(finalUrl, url)?.settle(verdict, ids);
    for (const link of page.links) {
      const use = useOf(link);
      if (use) this.#addReference(link.url, use, finalUrl, page);
    }
    const { texts, baseUrl } = await inlineCssOf(html, finalUrl);
    for (const css of texts) this.#addCss(css, baseUrl, finalUrl);
  }

  /**
   * Call it after the crawl. Pages that the crawl never gave are unverified for `whyLeftOut`, or else are probed.
   */
  async finish(whyLeftOut: string | undefined): Promise<Finding[]> {
    await this.#waitForProbes();
    const targets = (): Target[] => [...this.#targets.values()].filter((target) => target !== null);
    const onSite = targets().filter(({ url }) => this.#access.isOnSite(url));
    settleOtherSpellings(onSite);
    // The crawl waits for a site that is down for a while. Its files get a second chance here.
    this.#prober = new Prober(this.#access.fetcher);
    for (const target of onSite) {
      const { url, verdict, isEnqueued, isProbed, isStyle } = target;
      if (!verdict && isEnqueued && whyLeftOut !== undefined) target.settle(notAsked(url, whyLeftOut));
      else if (!verdict || (isProbed && mayPassLater(verdict))) this.#probe(target, isStyle);
    }
    await this.#waitForProbes();
    return targets().flatMap((target) => target.findings());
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

  #addReference(reference: string, use: Use, from: string, page?: Page): void {
    const url = bareUrl(reference);
    const target = this.#targetOf(url, from);
    if (target === null) return;
    const hashAt = reference.indexOf('#');
    target.addReference(from, hashAt < 0 || use !== 'page' ? '' : reference.slice(hashAt + 1));
    if (use === 'page' && !target.isEnqueued) {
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

  #addCss(css: string, baseUrl: string, from: string): void {
    for (const { url, kind } of cssReferences(css, 'all')) {
      const { protocol, href = '' } = URL.parse(url, baseUrl) ?? {};
      if (protocol === 'http:' || protocol === 'https:')
        this.#addReference(href, kind === 'style' ? kind : 'file', from);
    }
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
      .probe(url, access.optionsFor(url, from), readsCss)
      .then(({ verdict, text }) => {
        const { finalUrl } = verdict;
        target.settle(access.mayAsk(finalUrl) ? verdict : { result: 'skipped', status: null, finalUrl });
        if (text !== undefined) this.#addCss(text, finalUrl, finalUrl);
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

function useOf({ kind, rel }: Link): Use | undefined {
  if (kind === 'stylesheet') return 'style';
  if (kind === 'navigation' || kind === 'frame') return 'page';
  if (kind !== 'related') return 'file';
  // These name a host or an endpoint, not something to GET.
  return rel.some((word) => /^(?:preconnect|dns-prefetch|pingback|webmention)$/.test(word))
    ? undefined
    : 'page';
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
