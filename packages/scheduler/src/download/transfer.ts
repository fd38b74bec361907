import {
  clearTimeout,
  httpStatusError,
  NetError,
  type ResponseInfo,
  setTimeout,
} from '@netweir/core/internal';
import { tooLarge } from '@netweir/reader/internal';
import { backoffMs, isTransientError } from '@netweir/transport/internal';
import type { StreamResponse } from '../sharing/stream-response.js';
import { retryChoiceOf } from '../should-retry.js';
import type { PartFile } from './part-file.js';
import { answersRange, type ContentRange, continuationIn, rangeHeaders, representationOf } from './ranges.js';
import type { DownloadRequests } from './requests.js';

/** What can go wrong with a body on its way. */
const BODY_FAULTS = new Set(['RESET', 'TRUNCATED', 'IDLE_TIMEOUT', 'PROTOCOL', 'DECODE']);
/** Successes that carry no file. Firewalls and servers that are still building one answer 202. */
const WITHOUT_FILE = new Set([202, 204, 205]);

/** Fills a part with one whole version of a file, over as many requests as that takes. */
export class Transfer {
  /** The bytes of an earlier run that are still in the part. */
  resumedBytes: number;
  readonly #requests: DownloadRequests;
  readonly #part: PartFile;
  /** The first response whose bytes are in the part. */
  #head: ResponseInfo | undefined;
  /** Failures since a range last brought new bytes. */
  #failures = 0;
  /** Counted apart and never renewed, or a file that keeps changing would be fetched for ever. */
  #restarts = 0;

  constructor(requests: DownloadRequests, part: PartFile) {
    this.#requests = requests;
    this.#part = part;
    this.resumedBytes = part.resumeOffset;
  }

  /** Gives the response that describes the file. `first`, if given, answers a request without a range. */
  async run(first?: StreamResponse): Promise<ResponseInfo> {
    for (let live = first; ; live = undefined) {
      const offset = live ? 0 : this.#part.resumeOffset;
      try {
        live ??= await this.#requests.send(
          offset > 0 ? rangeHeaders(this.#part.representation!, offset) : undefined,
        );
        const isWhole = offset > 0 ? await this.#takeRest(live, offset) : await this.#takeAll(live);
        if (isWhole) return this.#head!;
      } catch (error) {
        if (!(error instanceof NetError) || !this.#isOursToRetry(error, live !== undefined)) throw error;
        await this.#backOff(error);
      }
    }
  }

  async #takeAll(live: StreamResponse): Promise<true> {
    const requests = this.#requests;
    checkWholeFile(live, requests.hasOwnRange);
    if (this.#head) this.#restarts++;
    this.#head = live;
    this.resumedBytes = 0;
    const canContinue = requests.isGet && live.status === 200 && !requests.hasOwnRange;
    await this.#part.restart(
      canContinue ? representationOf(live, requests.options.decode === true) : undefined,
    );
    requests.reportProgress(0, undefined);
    await this.#part.write(live.body, 0);
    return true;
  }

  /** False if there is more to ask for. */
  async #takeRest(live: StreamResponse, offset: number): Promise<boolean> {
    const part = this.#part;
    checkHasFile(live);
    if (!answersRange(live)) return this.#takeAll(live);
    const range = continuationIn(live, part.representation!, offset);
    if (range === undefined) {
      await part.discard();
      return false;
    }
    if (range.totalBytes > this.#requests.maxBytes) throw tooLarge(this.#requests.maxBytes, live);
    this.#head ??= live;
    this.#requests.reportProgress(offset, range.totalBytes);
    const sizeBefore = part.size;
    try {
      await part.write(exactly(range, live), offset);
    } finally {
      if (part.size > sizeBefore) this.#failures = 0;
    }
    return range.end === range.totalBytes;
  }

  /** Before a head, the Fetcher has made its own retries. Those do not cover a server that has gone silent. */
  #isOursToRetry({ code }: NetError, hasHead: boolean): boolean {
    if (!this.#requests.isGet) return false;
    return hasHead ? BODY_FAULTS.has(code) : code === 'HEADERS_TIMEOUT' && this.#head !== undefined;
  }

  /** Waits for the next try, or throws `error` if there is to be none. */
  async #backOff(error: NetError): Promise<void> {
    const { retries, shouldRetry, signal } = this.#requests;
    const attempt = this.#failures++;
    const delayMs = backoffMs(attempt);
    if (attempt >= retries || this.#restarts > retries || !this.#requests.outlasts(delayMs)) throw error;
    const context = { method: 'GET', url: error.url!, attempt, response: undefined, error };
    const isAdvised = isTransientError(error) || error.code.endsWith('_TIMEOUT');
    if (!(retryChoiceOf(() => shouldRetry?.(context)) ?? isAdvised)) throw error;
    signal.throwIfAborted();
    await new Promise<void>((resolve) => {
      const timer = setTimeout(wake, delayMs);
      signal.addEventListener('abort', wake);
      function wake(): void {
        clearTimeout(timer);
        signal.removeEventListener('abort', wake);
        resolve();
      }
    });
  }
}

/** Refuses a response whose body is not the file. */
export function checkWholeFile(response: StreamResponse, wantsRange: boolean): void {
  if (!response.ok) throw httpStatusError(response);
  if (response.status === 206 && !wantsRange)
    throw new NetError(
      'PROTOCOL',
      'The server sent a part of the file (206), but no range was asked for',
      response,
    );
}

/** For a response that is to take the place of bytes that we have. */
export function checkHasFile(response: StreamResponse): void {
  if (WITHOUT_FILE.has(response.status)) throw httpStatusError(response);
}

/** The body of a 206, which must be as long as its `Content-Range` says. */
async function* exactly(
  { start, end }: ContentRange,
  live: StreamResponse,
): AsyncGenerator<Uint8Array, void> {
  let position = start;
  for await (const chunk of live.body) {
    position += chunk.length;
    if (position > end) throw new NetError('PROTOCOL', 'The body is longer than its Content-Range', live);
    yield chunk;
  }
  if (position < end) throw new NetError('TRUNCATED', 'The body is shorter than its Content-Range', live);
}
