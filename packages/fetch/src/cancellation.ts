/** The signal of one call, and the errors that the standard gives with and without it. */
export class Cancellation {
  /** The caller's own, which is cheaper to watch than the one that a `Request` derives from it. */
  readonly signal: AbortSignal | null;
  /** Held for as long as the call lasts: once a `Request` is collected, its signal follows nothing. */
  readonly source: Request | undefined;

  constructor(input: string | URL | Request, init: RequestInit | undefined) {
    this.source = input instanceof Request ? input : undefined;
    this.signal = init?.signal === undefined ? (this.source?.signal ?? null) : init.signal;
  }

  /** The signal's reason, or else a `TypeError` with Node's own message, by which SDKs know a network error. */
  rejectionFor(cause: unknown, message: 'fetch failed' | 'terminated'): unknown {
    if (!this.signal?.aborted) return new TypeError(message, { cause });
    const reason: unknown = this.signal.reason;
    // Older polyfills of `AbortController` give no reason.
    return reason === undefined ? new DOMException('This operation was aborted', 'AbortError') : reason;
  }
}
