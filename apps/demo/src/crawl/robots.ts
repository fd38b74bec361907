import { httpStatusError, NetError } from '@netweir/core/internal';
import type { BufferedResponse, FetchOptions } from '@netweir/scheduler';
import { RobotsRules } from './robots-rules.js';

/** RFC 9309 asks for at least 500 KiB, and for a fresh copy after a day. */
const MAX_BYTES = 512 * 1024;
const MAX_AGE_MS = 86_400_000;

type Fetch = (url: string, from: string | undefined, options: FetchOptions) => Promise<BufferedResponse>;

/** The robots.txt of each origin. One that is unreachable, and so allows nothing, is the error that says why. */
export class Robots {
  readonly #fetch: Fetch;
  readonly #loads = new Map<string, { atMs: number; result: Promise<RobotsRules | NetError> }>();
  readonly #loaded = new Map<string, RobotsRules>();

  constructor(fetch: Fetch) {
    this.#fetch = fetch;
  }

  /** `from` is the URL that led to this origin, if any. */
  load(origin: string, from?: string): Promise<RobotsRules | NetError> {
    let load = this.#loads.get(origin);
    if (load === undefined || Date.now() - load.atMs > MAX_AGE_MS) {
      this.#loads.set(origin, (load = { atMs: Date.now(), result: this.#refresh(origin, from) }));
    }
    return load.result;
  }

  /** The rules that `load` has given for an origin, if any. */
  loaded(origin: string): RobotsRules | undefined {
    return this.#loaded.get(origin);
  }

  async #refresh(origin: string, from: string | undefined): Promise<RobotsRules | NetError> {
    try {
      const rules = new RobotsRules(origin, await this.#read(origin, from));
      this.#loaded.set(origin, rules);
      return rules;
    } catch (error) {
      if (!(error instanceof NetError)) throw error;
      return this.#loaded.get(origin) ?? error;
    }
  }

  /** Empty if there is no such file. */
  async #read(origin: string, from: string | undefined): Promise<string> {
    let response: BufferedResponse;
    try {
      response = await this.#fetch(`${origin}/robots.txt`, from, {
        priority: 'high',
        maxBytes: MAX_BYTES,
        truncate: true,
      });
    } catch (error) {
      const { code } = error as NetError;
      if (code === 'TOO_MANY_REDIRECTS' || code === 'REDIRECT_LOOP') return '';
      throw error;
    }
    if (response.status >= 500) throw httpStatusError(response);
    const text = response.text();
    // Half a rule is another rule.
    const lastBreak = Math.max(text.lastIndexOf('\n'), text.lastIndexOf('\r'), 0);
    return response.truncated ? text.slice(0, lastBreak) : text;
  }
}
