import { httpStatusError, type ResponseInfo } from '@netweir/core/internal';
import { mediaTypeOf, originOf } from '@netweir/scheduler/internal';
import { type Answer, isChallenge, isFault, isFromCache } from './answer.js';
import type { Turn } from './frontier.js';
import { Health, OriginDown } from './health.js';
import type { Notebook } from './notebook.js';
import { Pace } from './pace.js';
import type { Errand, Read, Sender } from './sender.js';
import type { Settings } from './settings.js';

/** A twin that has never answered may well not exist, so it is not waited for as a site that is down would be. */
const WAIT_FOR_STRANGER_MS = 3000;
const MAX_CONTROLS = 5;

export interface Request<Body> {
  readonly url: string;
  /** The URL whose answer led to this request; its own if there is none. */
  readonly from: string;
  /** Whether it serves a start URL, which is not waited for unless its origin has worked before. */
  readonly isStart: boolean;
  readonly errand: Errand;
  readonly read: Read<Body>;
  /** Whether another URL of the origin may be asked for, to see if the origin is up. By default none may. */
  readonly mayProbe?: (url: string) => boolean;
}

interface Origin {
  readonly pace: Pace;
  readonly health: Health;
  /** The last page that answered well, or any URL until there is one. */
  control?: string | undefined;
  /** Why an origin that never answered was given up. */
  absence?: Answer<never>;
  /** Why the origin was given up. Redirects that lead here do not wait for it again. */
  outage?: OriginDown | undefined;
}

/** The pace and health of each origin. Every request of a crawl passes through here. */
export class Origins {
  readonly #origins = new Map<string, Origin>();
  readonly #settings: Settings;
  readonly #notebook: Notebook;
  readonly #sender: Sender;
  readonly #isExpected: (origin: string) => boolean;

  /** `isExpected` says whether an origin is known to exist. */
  constructor(
    settings: Settings,
    notebook: Notebook,
    sender: Sender,
    isExpected: (origin: string) => boolean,
  ) {
    this.#settings = settings;
    this.#notebook = notebook;
    this.#sender = sender;
    this.#isExpected = isExpected;
  }

  paceOf(origin: string): Pace {
    return this.#get(origin).pace;
  }

  /** Takes over from the last holder of an origin's turn. */
  beginTurn(turn: Turn): Pace {
    const origin = this.#get(turn.origin);
    const { pace } = origin;
    origin.outage = undefined;
    pace.limits = turn.limits;
    pace.slowdownMs = Number(this.#notebook.get('slowdown', turn.origin) ?? 0);
    origin.control ??= this.#notebook.get('control', turn.origin);
    pace.pause(turn.restMs);
    return pace;
  }

  /** Leaves what the next holder of the turn needs. */
  writeNotes(origin: string): void {
    const { pace, control } = this.#get(origin);
    const slowdownMs = pace.slowdownMs < 1 ? null : String(2 ** Math.floor(Math.log2(pace.slowdownMs)));
    this.#notebook.set('slowdown', origin, slowdownMs);
    if (control !== undefined && this.#notebook.get('control', origin) === undefined)
      this.#notebook.set('control', origin, control);
  }

  /** One URL's answer, after any retries and outages. Throws `OriginDown`. */
  async fetch<Body>({ url, from, isStart, errand, read, mayProbe }: Request<Body>): Promise<Answer<Body>> {
    const name = originOf(url);
    const origin = this.#get(name);
    const { pace, health, absence, outage } = origin;
    if (absence && !isStart) return absence;
    if (outage && !isStart) throw outage;
    const isStranger = (): boolean => !isStart && !this.#sender.hasHeardFrom(name) && !this.#isExpected(name);
    const waitMs = (): number => {
      if (isStart && origin.control === undefined) return 0;
      return Math.min(pace.limits.waitMs, isStranger() ? WAIT_FOR_STRANGER_MS : Infinity);
    };
    let sends = 0;
    const send = async (target: string, isProbe: boolean): Promise<Answer<Body>> => {
      const answer = await this.#sender.send(target, from, read, {
        errand,
        pace,
        isProbe,
        isRetry: sends++ > 0,
      });
      if (target === url || isFault(answer) || !isFromCache(answer)) return answer;
      // Only a URL that no cache has shows whether the site is up.
      const unseen = `${target}${target.includes('?') ? '&' : '?'}netweir-probe=${Date.now()}`;
      if (!mayProbe?.(unseen)) return answer;
      return this.#sender.send(unseen, from, read, { errand, pace, isProbe, isRetry: true });
    };
    try {
      const answer = await health.fetch({
        url,
        signal: errand.signal,
        retries: this.#settings.retries,
        waitMs,
        controls: () => (mayProbe ? this.#controls(name, url, from, isStart).filter(mayProbe) : []),
        send,
        onPause: (outage) => {
          errand.saveSoon();
          if (outage && !isStranger())
            this.#settings.warn(`Waiting for ${name}, which is down. ${this.describe(outage)}`);
        },
      });
      // robots.txt and other files are often served while the site's pages are down.
      if (mayProbe && !isFault(answer) && answer.head && answer.head.status < 300) {
        if (isHtml(answer.head) || origin.control === undefined) origin.control = url;
      }
      return answer;
    } catch (error) {
      if (!(error instanceof OriginDown)) throw error;
      if (isStranger()) return (origin.absence = error.answer as Answer<never>);
      if (!isStart) origin.outage = error;
      throw error;
    }
  }

  /** `CODE: reason` for an answer that is no success. `preface` goes before the reason. */
  describe({ head, error }: Answer, preface = ''): string {
    if (head && isChallenge(head.headers))
      return `CHALLENGE: ${preface}A firewall answered ${head.status} with a test for browsers`;
    const cause = error ?? httpStatusError(head!);
    return `${cause.code}: ${preface}${this.#settings.explain(cause)}`;
  }

  #controls(origin: string, url: string, from: string, isStart: boolean): string[] {
    const { control = url } = this.#get(origin);
    if (control !== url) return [control];
    const starts = this.#settings.plan.urls.filter((start) => start !== url && originOf(start) === origin);
    if (isStart) return starts.slice(-MAX_CONTROLS);
    return [originOf(from) === origin && from !== url ? from : (starts[0] ?? `${origin}/robots.txt`)];
  }

  #get(name: string): Origin {
    let origin = this.#origins.get(name);
    if (origin === undefined) {
      const pace = new Pace(this.#settings.limits);
      this.#origins.set(name, (origin = { pace, health: new Health(pace) }));
    }
    return origin;
  }
}

function isHtml({ headers }: ResponseInfo): boolean {
  return mediaTypeOf(headers)?.essence.includes('html') ?? true;
}
