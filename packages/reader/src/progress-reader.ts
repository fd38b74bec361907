import {
  aborted,
  type AbortWatcher,
  ByteReader,
  type ByteSource,
  checkOptions,
  collect,
  is,
  notify,
  type OptionRules,
  PEEK_BYTES,
  type Progress,
  pump,
  type ReadResult,
  type Sink,
  unwatchAbort,
  watchAbort,
} from '@netweir/core/internal';
import { BodyGuard, type BodyLimits } from './body-guard.js';
import { ByteQueue } from './byte-queue.js';

export interface ProgressReaderOptions extends BodyLimits {
  /** Ends the read with `ABORTED`, a pending one too. */
  readonly signal?: AbortSignal | null | undefined;
  /** Called for each chunk that the source gives. What it throws is ignored. */
  readonly onProgress?: ((progress: Progress) => void) | undefined;
  /** The expected length, which is only passed on to `onProgress`. */
  readonly totalBytes?: number | undefined;
}

const RULES: OptionRules<ProgressReaderOptions> = {
  idleTimeoutMs: is.timeout,
  totalTimeoutMs: is.timeout,
  maxBytes: is.count,
  signal: is.signal,
  onProgress: is.function,
  totalBytes: is.count,
};

/** Reads a source under limits, one chunk ahead of its consumer. It owns the source and closes it on every exit. */
export class ProgressReader extends ByteReader {
  readonly #queue: ByteQueue;
  readonly #guard: BodyGuard;
  readonly #signal: AbortSignal | null | undefined;
  readonly #watcher: AbortWatcher = { onAbort: (reason) => this.cancel(reason) };

  constructor(source: ByteSource, options: ProgressReaderOptions = {}) {
    super();
    checkOptions(options, RULES);
    const { signal, onProgress, totalBytes } = options;
    // The flow is opened first, so that a bad source throws before any timer runs.
    const inlet: Sink = {
      write: (chunk) => this.#guard.write(chunk),
      end: () => this.#guard.end(),
      fail: (error) => this.#guard.fail(error),
    };
    const flow = pump(source, inlet);
    const outlet: Sink = {
      write: (chunk) => {
        const wantsMore = this.#queue.write(chunk);
        const { receivedBytes } = this;
        if (onProgress) notify(onProgress, { receivedBytes, totalBytes, decodedBytes: receivedBytes });
        return wantsMore;
      },
      end: () => this.#queue.end(),
      fail: (error) => {
        this.#unwatch();
        this.#queue.fail(error);
      },
    };
    this.#guard = new BodyGuard(flow, outlet, options);
    this.#guard.setAwaited(false);
    this.#queue = new ByteQueue(this.#guard, 0);
    this.#signal = signal;
    if (signal?.aborted) this.cancel(signal.reason);
    else if (signal) watchAbort(signal, this.#watcher);
  }

  /** Bytes that the source has given so far. */
  get receivedBytes(): number {
    return this.#guard.receivedBytes;
  }

  /** The next 5 KiB, or all of a shorter body. Consumes nothing: reading goes on from the same byte. */
  async peek(length: number = PEEK_BYTES): Promise<Uint8Array> {
    checkOptions({ length }, { length: is.count });
    return this.#queue.peek(length);
  }

  /** All that is unread, as one buffer. */
  bytes(): Promise<Uint8Array> {
    return collect(this);
  }

  /** Closes the source. A pending read, and any later one, throws `ABORTED`. */
  cancel(reason?: unknown): void {
    this.#unwatch();
    this.#queue.abort(aborted(reason));
  }

  async next(): Promise<ReadResult> {
    const value = await this.#queue.read();
    if (value !== undefined) return { done: false, value };
    this.#unwatch();
    return { done: true, value };
  }

  #unwatch(): void {
    if (this.#signal) unwatchAbort(this.#signal, this.#watcher);
  }
}
