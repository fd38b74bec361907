import { createRequire } from 'node:module';
import type robotsParserModule from 'robots-parser';

// Its types describe an ES module, which it is not.
const robotsParser = createRequire(import.meta.url)('robots-parser') as typeof robotsParserModule.default;

export const PRODUCT_TOKEN = 'netweir';
const LONGEST_DELAY_MS = 86_400_000;
const RECORD = /^\s*(user-agent|allow|disallow|crawl-delay|sitemap)\s*:([^#]*)/i;
/** An escape, or a character that may not stand in a URL as it is. */
const RESPELLED = /%[\da-f]{2}|[^\w.~:/?@!$&()*+,;=-]/giu;

/**
 * One robots.txt. robots-parser finds the group and the longest match. It departs from RFC 9309 in comparing escapes
 * as they are spelt, in ending a group at any other record, and in dropping a last group that has no rules, so it is
 * given a file in which none of that matters.
 */
export class RobotsRules {
  readonly sitemaps: string[] = [];
  readonly delayMs: number;
  readonly #origin: string;
  readonly #hasRules: boolean;
  readonly #parsed: ReturnType<typeof robotsParser>;

  constructor(origin: string, text: string) {
    const lines: string[] = [];
    // robots-parser ends a group's agents at a Crawl-delay, so the delays go into a file of their own.
    const delayLines: string[] = [];
    for (const line of text.split(/[\r\n]+/)) {
      const [, name = '', rest = ''] = RECORD.exec(line) ?? [];
      const value = rest.trim();
      if (/^sitemap/i.test(name)) this.sitemaps.push(value);
      else if (/allow/i.test(name)) {
        lines.push(`${name}:${oneSpelling(value).replace(/\$(?!$)/g, '%24')}`);
        delayLines.push('allow:');
      } else if (name !== '') {
        if (/agent/i.test(name)) lines.push(`${name}:${value}`);
        // Sites also write `10s` and `0,5`.
        delayLines.push(`${name}:${/agent/i.test(name) ? value : parseFloat(value.replace(',', '.'))}`);
      }
    }
    this.#origin = origin;
    const parse = (records: string[]): ReturnType<typeof robotsParser> =>
      robotsParser(`${origin}/robots.txt`, [...records, 'allow:'].join('\n'));
    this.#parsed = parse(lines);
    this.#hasRules = lines.some((line) => /^disallow:./i.test(line));
    const seconds = parse(delayLines).getCrawlDelay(PRODUCT_TOKEN) ?? 0;
    this.delayMs = Math.min(Math.max(seconds * 1000, 0), LONGEST_DELAY_MS);
  }

  /** For a bare URL of this origin. */
  allows(url: string): boolean {
    if (!this.#hasRules) return true;
    const path = oneSpelling(url.slice(this.#origin.length)).replace(/[*$]/g, escaped);
    return path === '/robots.txt' || this.#parsed.isAllowed(this.#origin + path, PRODUCT_TOKEN) === true;
  }
}

/** RFC 9309, 2.2.2: unreserved characters are compared plain, and those outside a URL's alphabet escaped. */
function oneSpelling(path: string): string {
  return path.replace(RESPELLED, (match) => {
    if (match.length < 3) return escaped(match);
    const character = String.fromCharCode(parseInt(match.slice(1), 16));
    return /[\w.~-]/.test(character) ? character : match;
  });
}

function escaped(character: string): string {
  return Buffer.from(character).toString('hex').replace(/../g, '%$&');
}
