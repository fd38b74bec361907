import { httpStatusError, NetError } from '@netweir/core/internal';
import { originOf } from '@netweir/crawler/internal';
import type { BufferedResponse, Fetcher, FetchOptions } from '@netweir/scheduler';
import { decodeText } from '@netweir/utility-fetch/internal';
import { explain } from '../shared-settings.js';
import { failure, notAsked, type Verdict } from './verdict.js';

/** After this many links in a row that were refused or got no answer, the rest of an origin is not asked for. */
const MAX_FAILURES_IN_A_ROW = 12;
const MAX_STYLE_BYTES = 16_000_000;

interface Origin {
  failuresInARow: number;
  /** Its reason is the text for the report. */
  readonly giveUp: AbortController;
}

export interface ProbeResult {
  readonly verdict: Verdict;
  /** The text, if it was asked for. */
  readonly text?: string;
}

/** Finds out whether URLs answer, without crawling them. */
export class Prober {
  readonly #fetcher: Fetcher;
  readonly #origins = new Map<string, Origin>();

  constructor(fetcher: Fetcher) {
    this.#fetcher = fetcher;
  }

  async probe(url: string, options: FetchOptions, wantsText: boolean): Promise<ProbeResult> {
    const origin = this.#originOf(url);
    const request = { ...options, signal: origin.giveUp.signal };
    let result: ProbeResult;
    try {
      const response = await (wantsText ? this.#read(url, request) : this.#touch(url, request));
      if (!response.ok) throw httpStatusError(response);
      const verdict = { result: 'ok', status: response.status, finalUrl: response.url } as const;
      result = wantsText ? { verdict, text: decodeText(response).text } : { verdict };
    } catch (error) {
      if (!(error instanceof NetError) || error.code === 'SHUTDOWN') throw error;
      if (error.code === 'ABORTED') return { verdict: notAsked(url, origin.giveUp.signal.reason as string) };
      if (leadsToApp(error)) return { verdict: { result: 'skipped', status: null, finalUrl: url } };
      const message = `${error.code}: ${explain(error)}`;
      result = { verdict: failure(error.url ?? url, message, error.status, error.headers) };
    }
    countFailures(origin, url, result.verdict);
    return result;
  }

  /** Many servers get HEAD wrong, so only its success is believed. The GET goes ahead of links not yet begun. */
  async #touch(url: string, options: FetchOptions): Promise<BufferedResponse> {
    const head = await this.#fetcher
      .fetch(url, { ...options, method: 'HEAD', retries: 0, priority: 'low' })
      .catch(() => {});
    return head?.ok ? head : this.#fetcher.fetch(url, { ...options, acceptBody: () => false });
  }

  #read(url: string, options: FetchOptions): Promise<BufferedResponse> {
    const acceptBody = ({ status }: { status: number }): boolean => status < 300;
    return this.#fetcher.fetch(url, { ...options, acceptBody, maxBytes: MAX_STYLE_BYTES });
  }

  #originOf(url: string): Origin {
    const name = originOf(url);
    let origin = this.#origins.get(name);
    if (origin === undefined)
      this.#origins.set(name, (origin = { failuresInARow: 0, giveUp: new AbortController() }));
    return origin;
  }
}

/** Whether it failed at a redirect to another scheme, such as `mailto:`, which a browser hands to an app. */
function leadsToApp({ code, headers }: NetError): boolean {
  return code === 'INVALID_URL' && /^(?!https?:)[a-z][a-z\d+.-]*:/i.test(headers?.get('location') ?? '');
}

/** A host that is dead or throttles us would otherwise cost a timeout or a pause for each of its links. */
function countFailures(origin: Origin, url: string, verdict: Verdict): void {
  const isOwn = verdict.finalUrl.startsWith(`${originOf(url)}/`);
  const isFailure = isOwn && (verdict.result === 'unverified' || verdict.status === null);
  origin.failuresInARow = isFailure ? origin.failuresInARow + 1 : 0;
  if (origin.failuresInARow < MAX_FAILURES_IN_A_ROW) return;
  origin.giveUp.abort(
    `${MAX_FAILURES_IN_A_ROW} links in a row to this host failed, the last with ${verdict.error}`,
  );
}
