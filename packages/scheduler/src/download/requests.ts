import {
  aborted,
  type AbortWatcher,
  layerHeaders,
  NetError,
  type NetEvent,
  notify,
  now,
  type Progress,
  unwatchAbort,
  watchAbort,
} from '@netweir/core/internal';
import { totalTimeout } from '@netweir/transport/internal';
import type { Fetcher } from '../fetcher.js';
import type { RequestOptions } from '../options.js';
import type { StreamResponse } from '../sharing/stream-response.js';

/** The requests of one download, which share its signal, its `ref`, its total timeout and its progress. */
export class DownloadRequests implements AbortWatcher {
  readonly options: RequestOptions;
  readonly retries: number;
  readonly shouldRetry: RequestOptions['shouldRetry'];
  readonly maxBytes: number;
  /** Whether the caller set a `Range` of their own, and so wants a 206 saved as it is. */
  readonly hasOwnRange: boolean;
  readonly isGet: boolean;
  readonly #fetcher: Fetcher;
  readonly #url: string | URL;
  readonly #totalTimeoutMs: number;
  readonly #stop = new AbortController();
  readonly #release: () => void;
  /** When the total timeout ends. Waits for a slot move it on. */
  #endsAtMs: number | undefined;
  #live: StreamResponse | undefined;
  #progress: Progress | undefined;
  #onProgress: ((progress: Progress) => void) | undefined;

  constructor(fetcher: Fetcher, url: string | URL, options: RequestOptions) {
    const defaults = fetcher.streamDefaults;
    this.#fetcher = fetcher;
    this.#url = url;
    // A copy, as the caller may change theirs before the last request is made.
    const headers = layerHeaders(options.headers);
    this.options = { ...options, headers };
    this.retries = options.retries ?? defaults.retries;
    this.shouldRetry = options.shouldRetry ?? defaults.shouldRetry;
    this.maxBytes = options.maxBytes ?? defaults.maxBytes;
    this.#totalTimeoutMs = options.totalTimeoutMs ?? defaults.totalTimeoutMs;
    this.hasOwnRange = headers.get('range') != null;
    this.isGet = (options.method ?? 'GET').toUpperCase() === 'GET';
    this.#release = fetcher.hold(options.ref, (error) => this.#stop.abort(error));
    const { signal } = options;
    if (signal?.aborted) this.onAbort(signal.reason);
    else if (signal) watchAbort(signal, this);
  }

  /** For the work between requests. Its reason is the `NetError` that ends the download. */
  get signal(): AbortSignal {
    return this.#stop.signal;
  }

  onAbort(reason: unknown): void {
    this.#stop.abort(aborted(reason));
  }

  /** Sends the download's request with `headers` added, and lets go of the response before it. */
  async send(headers?: Record<string, string>): Promise<StreamResponse> {
    const { options } = this;
    this.signal.throwIfAborted();
    this.#live?.cancel();
    this.#progress = this.#onProgress = undefined;
    this.#live = await this.#fetcher.stream(this.#url, {
      ...options,
      ...(headers && { headers: layerHeaders(options.headers, headers) }),
      ...(this.#totalTimeoutMs < Infinity && this.#timeLeft()),
      onProgress: options.onProgress && ((progress) => this.#noteProgress(progress)),
    });
    return this.#live;
  }

  /** Tells `onProgress` of the latest response, as the bytes from `offset` on of a file of `totalBytes`. */
  reportProgress(offset: number, totalBytes: number | undefined): void {
    const { onProgress } = this.options;
    if (onProgress === undefined) return;
    this.#onProgress = (progress) =>
      notify(onProgress, {
        receivedBytes: offset + progress.receivedBytes,
        totalBytes: totalBytes ?? progress.totalBytes,
        decodedBytes: offset + progress.decodedBytes,
      });
    if (this.#progress) this.#onProgress(this.#progress);
  }

  /** Whether the total timeout leaves time for a request after this delay. */
  outlasts(delayMs: number): boolean {
    return (this.#endsAtMs ?? Infinity) - now() > delayMs;
  }

  /** The error as the caller should see it, who knows of one timeout and one signal. */
  explain(error: unknown): unknown {
    if (error instanceof NetError)
      return error.code === 'TOTAL_TIMEOUT' ? totalTimeout(this.#totalTimeoutMs, error) : error;
    return this.signal.aborted ? this.signal.reason : error;
  }

  close(): void {
    this.#live?.cancel();
    if (this.options.signal) unwatchAbort(this.options.signal, this);
    this.#release();
  }

  /** Bytes can arrive before the head has been looked at, which says where in the file they belong. */
  #noteProgress(progress: Progress): void {
    this.#progress = progress;
    this.#onProgress?.(progress);
  }

  #timeLeft(): Pick<RequestOptions, 'totalTimeoutMs' | 'observer'> {
    const sentAtMs = now();
    const leftMs = (this.#endsAtMs ??= sentAtMs + this.#totalTimeoutMs) - sentAtMs;
    const observer = (event: NetEvent): unknown => {
      if (event.type === 'started') this.#endsAtMs = now() + leftMs;
      return this.options.observer?.(event);
    };
    return { totalTimeoutMs: Math.max(leftMs, 1), observer };
  }
}
