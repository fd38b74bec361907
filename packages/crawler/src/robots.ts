import type { BufferedResponse } from '@netweir/scheduler';
import { type Answer, isChallenge, isFault } from './answer.js';
import { OriginDown } from './health.js';
import type { Notebook } from './notebook.js';
import type { Origins, Request } from './origins.js';
import { followRedirects } from './redirects.js';
import { RobotsRules } from './robots-rules.js';
import type { Read, Sender } from './sender.js';

/** RFC 9309 asks for at least 500 KiB, and for a fresh copy after a day. */
const MAX_BYTES = 512 * 1024;
const MAX_AGE_MS = 86_400_000;

export const NO_ROBOTS = 'robots.txt is unreachable, so nothing is allowed. ';

type Purpose = Pick<Request<unknown>, 'from' | 'isStart' | 'errand'>;

/** The robots.txt of each origin. One that cannot be read, and so allows nothing, is the answer that says why. */
export class Robots {
  readonly #origins: Origins;
  readonly #notebook: Notebook;
  readonly #read: Read<BufferedResponse>;
  readonly #warn: (message: string) => void;
  readonly #loaded = new Map<string, { atMs: number; rules: RobotsRules }>();
  readonly #loading = new Map<string, Promise<RobotsRules | Answer>>();

  constructor(origins: Origins, notebook: Notebook, sender: Sender, warn: (message: string) => void) {
    this.#origins = origins;
    this.#notebook = notebook;
    this.#warn = warn;
    this.#read = (url, options) =>
      sender.fetcher.fetch(url, { ...options, priority: 'high', maxBytes: MAX_BYTES, truncate: true });
    notebook.subscribe('robots', (origin, note) => {
      if (note !== null) this.#adopt(origin, ...(JSON.parse(note) as [number, string]));
    });
  }

  /** The rules of an origin, if they are at hand and fresh. */
  loaded(origin: string): RobotsRules | undefined {
    const loaded = this.#loaded.get(origin);
    return loaded && Date.now() - loaded.atMs <= MAX_AGE_MS ? loaded.rules : undefined;
  }

  /** Throws `OriginDown`. */
  async load(origin: string, purpose: Purpose): Promise<RobotsRules | Answer> {
    const rules = this.loaded(origin);
    if (rules) return rules;
    const shared = this.#loading.get(origin);
    if (shared === undefined) {
      const loading = this.#fetch(origin, purpose).finally(() => this.#loading.delete(origin));
      this.#loading.set(origin, loading);
      return loading;
    }
    // What befell another's request, such as the private-address rule or the end of its turn, may not hold for this one.
    await shared.catch((error: unknown) => {
      if (error instanceof OriginDown) throw error;
    });
    purpose.errand.signal.throwIfAborted();
    return this.load(origin, purpose);
  }

  async #fetch(origin: string, purpose: Purpose): Promise<RobotsRules | Answer> {
    const arrival = await followRedirects(
      `${origin}/robots.txt`,
      purpose.from,
      () => Promise.resolve(undefined),
      (url, from) => this.#origins.fetch({ ...purpose, url, from, read: this.#read }),
    ).catch((error: unknown) => {
      throw error instanceof OriginDown ? new OriginDown(error.answer, NO_ROBOTS) : error;
    });
    const answer = arrival.answer!;
    const isEndless = answer.error?.code === 'TOO_MANY_REDIRECTS' || answer.error?.code === 'REDIRECT_LOOP';
    const isUnread = isFault(answer) || answer.error !== undefined || isChallenge(answer.head!.headers);
    if (isUnread && !isEndless) {
      const stale = this.#loaded.get(origin);
      if (stale) stale.atMs = Date.now();
      return stale?.rules ?? answer;
    }
    const text = answer.body?.ok ? wholeLines(answer.body) : '';
    const atMs = Date.now();
    this.#notebook.set('robots', origin, JSON.stringify([atMs, text]));
    return this.#adopt(origin, atMs, text);
  }

  #adopt(origin: string, atMs: number, text: string): RobotsRules {
    const rules = new RobotsRules(origin, text);
    this.#loaded.set(origin, { atMs, rules });
    this.#origins.paceOf(origin).crawlDelayMs = rules.delayMs;
    if (rules.delayMs >= 1000)
      this.#warn(`${origin}/robots.txt asks for ${rules.delayMs / 1000} s between requests`);
    return rules;
  }
}

/** The file is UTF-8 whatever its header says. Half a rule is another rule, so a line that was cut is dropped. */
function wholeLines({ body, truncated }: BufferedResponse): string {
  const text = new TextDecoder().decode(body);
  return truncated ? text.slice(0, Math.max(text.lastIndexOf('\n'), text.lastIndexOf('\r'), 0)) : text;
}
