import { NetError } from '@netweir/core';
import { originOf } from '@netweir/scheduler/internal';
import { bareUrl } from './bare-url.js';
import type { Client } from './client.js';
import type { Finding } from './frontier.js';
import { leadsToPage } from './page-links.js';
import type { Page } from './page.js';
import { hasRepeatingSegments, withoutSessionId } from './traps.js';
import type { Reading } from './visited-page.js';

/** Why a link was not followed. */
export type LeftOutReason = 'scope' | 'filter' | 'depth' | 'nofollow' | 'trap' | 'robots';

/** Decides which links are followed, and counts the others by reason. A link out of scope counts as `scope ORIGIN`. */
export class LinkFilter {
  readonly #client: Client;
  #counts: Record<string, number> = {};
  #hasSeenSessionId = false;

  constructor(client: Client) {
    this.#client = client;
  }

  /** The links of a page that are to be queued, and the URLs given to its `enqueue`. */
  ofPage({ row, found, enqueued = [] }: Reading, page: Page): Finding {
    const { follow } = this.#client.settings.options;
    const depth = row.depth + 1;
    const urls: string[] = [];
    for (const link of found?.links ?? []) {
      if (!leadsToPage(link)) continue;
      const url = bareUrl(link.url);
      if (url === row.finalUrl) continue;
      let reason = this.#objection(url, depth);
      if (reason === undefined && found!.robots.nofollow) reason = 'nofollow';
      if (reason === undefined && follow && !isYes(follow(link, page))) reason = 'filter';
      if (reason === undefined) urls.push(url);
      else this.count(reason);
    }
    return {
      from: row.finalUrl,
      depth,
      urls: urls.concat(this.of({ from: null, depth, urls: enqueued }).urls),
    };
  }

  /** The URLs of a list, such as a sitemap, that are to be queued. */
  of(finding: Finding): Finding {
    const urls = finding.urls.filter((url) => {
      const reason = this.#objection(url, finding.depth);
      if (reason !== undefined) this.count(reason);
      return reason === undefined;
    });
    return { ...finding, urls };
  }

  count(reason: string): void {
    this.#counts[reason] = (this.#counts[reason] ?? 0) + 1;
  }

  /** The counts since the last call. */
  takeCounts(): Record<string, number> {
    const counts = this.#counts;
    this.#counts = {};
    return counts;
  }

  #objection(url: string, depth: number): string | undefined {
    const { scope, settings } = this.#client;
    const origin = originOf(url);
    if (!scope.has(origin)) return `scope ${origin}`;
    if (!scope.wants(url)) return 'filter';
    if (depth > (settings.plan.depth ?? Infinity)) return 'depth';
    if (settings.plan.followTraps) return undefined;
    if (hasRepeatingSegments(url)) {
      settings.warn(
        `Links on ${origin} that repeat a path segment over 3 times are left out; \`followTraps\` follows them`,
      );
      return 'trap';
    }
    if (!this.#hasSeenSessionId && withoutSessionId(url) !== url) {
      this.#hasSeenSessionId = true;
      settings.warn(
        `URLs that differ only in a session id, as on ${origin}, count as one; \`followTraps\` tells them apart`,
      );
    }
    return undefined;
  }
}

/** A promise would pass for a yes, whatever it came to. */
function isYes(answer: unknown): boolean {
  if (typeof (answer as Partial<Promise<unknown>> | undefined)?.then === 'function')
    throw new NetError(
      'INVALID_REQUEST',
      '`follow` must not be async. Call `page.enqueue` in the loop instead',
    );
  return Boolean(answer);
}
