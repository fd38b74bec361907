import { originOf } from '@netweir/scheduler/internal';
import type { Answer } from './answer.js';
import { OriginDown } from './health.js';
import { Notebook } from './notebook.js';
import { Origins } from './origins.js';
import type { SkipReason } from './page.js';
import { type Arrival, followRedirects } from './redirects.js';
import { RobotsRules } from './robots-rules.js';
import { NO_ROBOTS, Robots } from './robots.js';
import { Scope } from './scope.js';
import { type Errand, type Read, Sender } from './sender.js';
import type { Settings } from './settings.js';

/** What RFC 9110 asks servers to take. It also bounds the cost of matching a URL against robots.txt. */
const MAX_URL_LENGTH = 8000;

/** A start URL may lead anywhere, as it sets the scope. So may a sitemap that robots.txt names. */
export type Kind = 'start' | 'link' | 'sitemap' | 'named sitemap';

/** An answer is that of a robots.txt that could not be read. `forward` leaves a page to the holder of its origin. */
export type Refusal = SkipReason | Answer | 'forward';

/** Fetches a URL for a crawl, checking scope, filters and robots.txt at every hop. */
export class Client {
  readonly settings: Settings;
  readonly notebook = new Notebook();
  readonly scope: Scope;
  readonly sender: Sender;
  readonly origins: Origins;
  readonly robots: Robots;

  constructor(settings: Settings) {
    const { notebook } = this;
    this.settings = settings;
    this.scope = new Scope(settings.plan, notebook);
    this.sender = new Sender(settings, notebook);
    this.origins = new Origins(settings, notebook, this.sender, (origin) => this.scope.hasLandedOn(origin));
    this.robots = new Robots(this.origins, notebook, this.sender, settings.warn);
  }

  readonly #isAllowed = (url: string): boolean => this.robots.loaded(originOf(url))?.allows(url) ?? false;

  /** Throws `OriginDown`. */
  async get<Body>(
    kind: Kind,
    url: string,
    from: string,
    read: Read<Body>,
    errand: Errand,
    earlier?: readonly string[],
  ): Promise<Arrival<Body, Refusal>> {
    const isStart = kind === 'start';
    // The private-address rule must know whether the origin that led here is public.
    if (!isStart && !this.sender.hasHeardFrom(originOf(from)))
      await this.robots.load(originOf(from), { from, isStart, errand });
    // A redirect to an origin that is down waits in that origin's queue, so that this one can go on.
    const forwardIfDown = (hop: string, error: unknown): 'forward' => {
      if (error instanceof OriginDown && kind === 'link' && originOf(hop) !== originOf(url)) return 'forward';
      throw error;
    };
    return followRedirects<Body, Refusal>(
      url,
      from,
      (hop, from) =>
        this.#refusal(kind, hop, from, errand).catch((error: unknown) => forwardIfDown(hop, error)),
      (hop, from) =>
        this.origins
          .fetch({ url: hop, from, isStart, errand, read, mayProbe: this.#isAllowed })
          .catch((error: unknown) => forwardIfDown(hop, error)),
      earlier,
    );
  }

  /** `CODE: reason` for a robots.txt that could not be read. */
  describeRobots(answer: Answer): string {
    return this.origins.describe(answer, NO_ROBOTS);
  }

  async #refusal(kind: Kind, url: string, from: string, errand: Errand): Promise<Refusal | undefined> {
    const origin = originOf(url);
    if ((kind === 'link' || kind === 'sitemap') && !this.scope.has(origin)) return 'scope';
    if (url.length > MAX_URL_LENGTH) return 'length';
    if (kind === 'link' && !this.scope.wants(url)) return 'filter';
    if ((kind === 'link' || kind === 'start') && origin !== (errand.onlyOrigin ?? origin)) return 'forward';
    const rules =
      this.robots.loaded(origin) ??
      (await this.robots.load(origin, { from, isStart: kind === 'start', errand }));
    if (rules instanceof RobotsRules) return rules.allows(url) ? undefined : 'robots';
    // The file could be read when the crawl began, so the queue is kept until it can be again.
    if (kind === 'link' && this.scope.hasLandedOn(origin) && rules.error?.code !== 'BLOCKED')
      throw new OriginDown(rules, NO_ROBOTS);
    return rules;
  }
}
