import { unescape } from 'node:querystring';
import type { Use } from './references.js';
import type { Verdict } from './verdict.js';

/** A URL that is broken or unverified, with its fragment if that is what is missing. */
export interface Finding extends Verdict {
  readonly url: string;
  /** The pages and style sheets that refer to it. */
  readonly from: ReadonlySet<string>;
}

/** A URL without its fragment, and the references to it that may yet have to be reported. */
export class Target {
  readonly url: string;
  /** The first page or style sheet that named it. */
  readonly firstFrom: string;
  /** Whether the crawl has been given it, as a page. */
  isEnqueued = false;
  isProbed = false;
  /** Whether anything uses it as a style sheet. */
  isStyle = false;
  verdict: Verdict | undefined;
  /** `undefined` unless it is a page that was read. */
  #ids: ReadonlySet<string> | undefined;
  /** By fragment; the empty one is for a link without. Those that prove good are dropped, to spare memory. */
  readonly #referrers = new Map<string, Set<string>>();

  constructor(url: string, firstFrom: string) {
    this.url = url;
    this.firstFrom = firstFrom;
  }

  get use(): Use {
    return this.isStyle ? 'style' : this.isEnqueued ? 'page' : 'file';
  }

  addReference(from: string, fragment: string): void {
    if (this.#isGood(fragment)) return;
    const referrers = this.#referrers.get(fragment);
    if (referrers) referrers.add(from);
    else this.#referrers.set(fragment, new Set([from]));
  }

  /** A URL may be both probed and read as a page. What was read stands, as it knows more. */
  settle(verdict: Verdict, ids?: ReadonlySet<string>): void {
    if (this.#ids || (this.verdict?.result === 'ok' && ids === undefined)) return;
    this.verdict = verdict;
    this.#ids = ids;
    for (const fragment of this.#referrers.keys())
      if (this.#isGood(fragment)) this.#referrers.delete(fragment);
  }

  settleAs(other: Target): void {
    const verdict = other.verdict!;
    this.settle(
      { ...verdict, finalUrl: verdict.finalUrl === other.url ? this.url : verdict.finalUrl },
      other.#ids,
    );
  }

  /** Call it once it is settled for good. */
  findings(): Finding[] {
    const { url, verdict } = this;
    if (verdict === undefined || verdict.result === 'skipped') return [];
    if (verdict.result !== 'ok')
      return [{ ...verdict, url, from: new Set([...this.#referrers.values()].flatMap((from) => [...from])) }];
    if (this.#ids === undefined) return [];
    const error = 'FRAGMENT: The page has no element with this id';
    return [...this.#referrers].map(([fragment, from]) => ({
      ...verdict,
      result: 'broken',
      error,
      url: `${url}#${fragment}`,
      from,
    }));
  }

  #isGood(fragment: string): boolean {
    return (
      this.verdict?.result === 'ok' && (fragment === '' || (!!this.#ids && hasAnchor(this.#ids, fragment)))
    );
  }
}

/** As a browser looks for it. A text directive is no id, and `#!` and `#/` are the routes of a script. */
function hasAnchor(ids: ReadonlySet<string>, fragment: string): boolean {
  if (ids.has(fragment)) return true;
  const id = fragment.split(':~:', 1)[0]!;
  return /^(?:top$|[!/]|$)/i.test(id) || ids.has(id) || ids.has(unescape(id));
}
